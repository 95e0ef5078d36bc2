"""warren-relay, against clients that are written from docs/protocol.md, and that misbehave."""

import contextlib
import random
import resource
import signal
import socket
import struct
import time

import pytest

from tests.support.scenes import PLAIN
from tools.link_client import (COMMAND, LEVEL, NO_SLOT, PORTION, Client, Closed, Command, Label,
                               Reason, Type, frame, hello)
from tools.link_lab import Lab


@pytest.fixture
def relay(lab):
    """When the test is over it must stop cleanly, which under the sanitizer means with no leak."""
    process = lab.relay()
    yield process
    process.popen.terminate()
    assert process.finish() == 0, process.log


@pytest.fixture
def first(lab, relay):
    return lab.client(relay.port).join(b"First").play()


def assert_served(client):
    """Its next command is applied, and it has been present in every tick."""
    client.command()
    client.read_until(lambda: client.last[client.slot].sequence == client.sequence)
    came = next(i for i, tick in enumerate(client.ticks) if tick.present >> client.slot & 1)
    assert all(tick.present >> client.slot & 1 for tick in client.ticks[came:])


def wait_until(condition, client):
    client.read_until(lambda: client.read() and condition())


def test_everybody_gets_the_same_ticks_with_each_command_once(lab, relay, first):
    second = lab.client(relay.port).join().play()
    chance = random.Random(1)
    sent = []
    for sequence in range(1, 41):
        sent.append(Command(sequence, chance.choice([0, 1, 4095]), chance.choice([0, -127]),
                            chance.choice([0, 127]), chance.choice([0, -32768, 5]),
                            chance.choice([sequence, 300, 2**32 - 2]), chance.choice([0, 255])))
        for _ in range(2):
            second.send(Type.COMMAND, COMMAND, *vars(sent[-1]).values())
    second.read_until(lambda: second.last[1].sequence == 40)
    first.read_until(lambda: first.tick == second.tick)

    assert first.ticks[-len(second.ticks):] == second.ticks
    assert [pair for tick in first.ticks for pair in tick.commands] == [(1, each) for each in sent]
    assert max(len(tick.commands) for tick in first.ticks) == 2
    assert [tick.arrived for tick in first.ticks if tick.arrived] == [1, 2]


def test_sixteen_fit_and_slots_are_used_again(lab, relay, first):
    others = [lab.client(relay.port).join(b"Twin") for _ in range(15)]
    assert [client.slot for client in others] == list(range(1, 16))
    assert len({member.name for member in others[-1].members.values()}) == 16
    extra = lab.client(relay.port)
    extra.socket.sendall(hello())
    assert extra.farewell() == Reason.FULL
    others[4].send(Type.LEAVE)
    assert others[4].farewell() == Reason.LEFT
    assert lab.client(relay.port).join().slot == 5


@pytest.mark.parametrize("words, reason", [
    (frame(Type.HELLO, b"WRRN\x02\x00whatever version 2 may say"), Reason.VERSION),
    (b"GET / HTTP/1.1\r\n\r\n", Reason.NONSENSE),
    (random.Random(1).randbytes(5000), Reason.NONSENSE),
    (b"\0\0", Reason.NONSENSE),
    (struct.pack("<H", 4127), Reason.NONSENSE),
    (frame(Type.LEAVE), Reason.NONSENSE),
    (hello(b"n" * 24), Reason.NONSENSE),
    (hello(slot=16), Reason.NONSENSE),
    (hello() + hello(), Reason.NONSENSE),
    (hello() + frame(Type.COMMAND, bytes(16)), Reason.NONSENSE),
    (hello() + frame(Type.TICK, bytes(3)), Reason.NONSENSE),
    (hello() + frame(Type.OFFER, Label(game=b"../game").pack()), Reason.NONSENSE),
    (hello() + frame(Type.OFFER, Label(size=2**25 + 1).pack()), Reason.NONSENSE),
    (hello() + frame(Type.COMMAND, bytes(15)) * 3000, Reason.FLOOD),
    (hello() + frame(Type.SYNC, b"\1\0\0\0") * 100, Reason.FLOOD),
], ids=lambda value: value.name if isinstance(value, Reason) else "")
def test_a_bad_peer_is_told_why_and_costs_nobody_else(lab, relay, first, words, reason):
    bad = lab.client(relay.port)
    bad.socket.sendall(words)
    assert bad.farewell() == reason
    with pytest.raises(Closed):
        bad.read()
    assert_served(first)
    assert lab.client(relay.port).join().slot == 1


def test_silent_and_deaf_peers_are_dropped_while_the_rest_play_on(lab, relay, first):
    mute = lab.client(relay.port)
    halting = lab.client(relay.port)
    halting.socket.sendall(hello()[:5])
    deaf = lab.client(relay.port).join().play()
    first.read_until(lambda: first.present == 3)
    while first.present == 3:
        first.expect(Type.TICK)
        with contextlib.suppress(OSError):
            deaf.command()
    assert "too far behind" in relay.wait_for("slot 1.*behind")[0]
    assert_served(first)
    for client in mute, halting:
        with pytest.raises(Closed):
            client.expect(Type.WELCOME)


def test_a_peer_that_fetches_and_never_reads_is_dropped(lab, relay, first):
    greedy = lab.client(relay.port).join()
    goods = bytes(2**25)
    for offset in range(0, len(goods), 32768):
        with contextlib.suppress(OSError):
            greedy.send(Type.FETCH, PORTION, 0, LEVEL, 1, offset)
        kind, _ = first.read()
        while kind != Type.FETCH and "behind" not in relay.log:
            kind, _ = first.read()
        if "behind" in relay.log:
            break
        first.answer((1, LEVEL, 1, offset), goods)
        first.expect(Type.TICK)
    assert offset < len(goods) // 2
    assert_served(first)


def test_chunks_that_nobody_asked_for_go_nowhere(lab, relay, first):
    victim = lab.client(relay.port).join().play()
    before = victim.received
    first.answer((1, LEVEL, 0, 0), bytes(32768))
    assert_served(first)
    assert_served(victim)
    assert victim.received - before < 4096


@contextlib.contextmanager
def many_descriptors():
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, 4096), hard))
    yield
    resource.setrlimit(resource.RLIMIT_NOFILE, (soft, hard))


def test_more_connections_than_fd_setsize_push_out_only_each_other(lab, relay, first):
    patient = lab.client(relay.port, "127.0.0.2")
    with many_descriptors(), contextlib.ExitStack() as crowd:
        for count in range(1100):
            crowd.enter_context(socket.create_connection(("127.0.0.1", relay.port), 60)).recv(1)
            if count == 100:
                patient.join()
            if count > 100 and count % 100 == 0:
                assert_served(first)
        assert relay.descriptors() <= 64 + 8
        assert lab.client(relay.port).join().slot != NO_SLOT
    assert patient.slot == 1
    assert_served(first)


@pytest.mark.parametrize("setting", ["ulimit -n 12",
                                     "for n in {3..1015}; do eval \"exec $n</dev/null\"; done"])
def test_running_out_of_descriptors_costs_only_the_newcomers(lab, setting):
    with many_descriptors():
        relay = lab.relay(prefix=["bash", "-c", setting + '; exec "$@"', "-"])
    first = lab.client(relay.port).join().play()
    crowd = [lab.client(relay.port) for _ in range(20)]
    assert_served(first)
    assert_served(first)
    for client in crowd:
        client.close()
    wait_until(lambda: relay.descriptors() % 1013 < 8, first)
    assert lab.client(relay.port).join().slot == 1


def test_only_the_owner_can_reclaim_a_slot(lab, relay, first):
    owner = lab.client(relay.port).join(b"Owner").play()
    thief = lab.client(relay.port).join(b"Thief")
    for key in {0, *(member.key for member in thief.members.values())}:
        attempt = lab.client(relay.port).join(b"Owner", owner.slot, key)
        assert attempt.slot == 3 and attempt.members[3].name != b"Owner"
        attempt.send(Type.LEAVE)
        attempt.farewell()
    assert_served(owner)

    back = lab.client(relay.port).join(b"Other", owner.slot, owner.key()).play()
    assert owner.farewell() == Reason.REPLACED
    assert (back.slot, back.members[1].name, back.sequence) == (1, b"Owner", 1)
    assert not any(tick.arrived for tick in back.ticks)


def test_only_the_leader_kicks_and_locks(lab, relay, first):
    second, third = (lab.client(relay.port).join().play() for _ in range(2))
    second.send(Type.KICK, "B", first.slot)
    second.send(Type.LOCK, "B", 1)
    second.send(Type.OFFER, tail=Label(seed=2).pack())
    assert_served(second)
    assert_served(first)
    assert (first.locked, first.round) == (False, 1)

    first.send(Type.LOCK, "B", 1)
    first.send(Type.KICK, "B", second.slot)
    assert second.farewell() == Reason.KICKED
    again = lab.client(relay.port)
    again.socket.sendall(hello(slot=second.slot, key=second.key()))
    assert again.farewell() == Reason.LOCKED
    third.close()
    assert lab.client(relay.port).join(slot=third.slot, key=third.key()).slot == third.slot


def test_the_longest_present_becomes_the_reference(lab, relay, first):
    loading = lab.client(relay.port).join()
    older, newer = (lab.client(relay.port).join().play() for _ in range(2))
    first.close()
    for client in loading, older, newer:
        client.read_until(lambda: client.reference == older.slot)


def test_names_cannot_steer_a_terminal(lab, relay):
    client = lab.client(relay.port).join(b"\x1b[2J%s%n\n\0\x9b")
    assert client.members[0].name == b"?[2J%s%n??\x9b"
    assert relay.wait_for("slot 0, (.*) at")[1] == "?[2J%s%n???"


def test_a_join_after_a_long_idle_time_into_a_used_slot_is_not_timed_out(lab, relay):
    old = lab.client(relay.port).join().play()
    old.send(Type.LEAVE)
    old.close()
    time.sleep(5.5)
    new = lab.client(relay.port).join().play()
    assert (new.slot, new.round) == (0, 1)
    new.read_until(lambda: new.tick > 60)
    assert_served(new)


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_ends_it_with_a_goodbye(relay, first, number):
    relay.popen.send_signal(number)
    assert first.farewell() == Reason.CLOSING
    assert relay.finish() == 0


def come_and_go(port, count):
    """They leave politely, vanish, or vanish in mid-sentence."""
    for turn in range(count):
        with contextlib.closing(Client(port)) as client:
            client.join(b"Guest")
            client.socket.sendall([frame(Type.LEAVE), b"", frame(Type.LEAVE)[:2]][turn % 3])


def test_a_thousand_joins_and_leaves_leak_nothing(tmp_path, lab, relay, first):
    with Lab(PLAIN.parent, tmp_path) as plain:
        measured = plain.relay()
        watchers = [(relay, first), (measured, plain.client(measured.port).join().play())]
        descriptors = [process.descriptors() for process, _ in watchers]
        memory = []
        for _ in range(10):
            for (process, watcher), count in zip(watchers, descriptors):
                come_and_go(process.port, 100)
                wait_until(lambda: process.descriptors() == count, watcher)
                assert_served(watcher)
            memory.append(measured.resident_kib())
        assert memory[-1] <= memory[0] + 256  # how far the heap is trimmed varies
    assert [lab.client(relay.port).join().slot for _ in range(15)] == list(range(1, 16))


@pytest.mark.parametrize("options", [["--port", 65536], ["--bind", "here"], ["--allow", "10/8"],
                                     ["--allow", "10.0.0.0/33"], ["--allow", "10.0.0.0/"],
                                     ["--allow", "10.0.0.0/8"] * 9, ["map.cub"], ["--what"]])
def test_a_wrong_command_line_is_status_2(lab, options):
    process = lab.start(lab.build / "warren-relay", "--bind", "127.0.0.1", "--port", 0, *options)
    assert process.finish() == 2 and "--help" in process.log


def test_a_port_in_use_is_status_1(lab, relay):
    second = lab.start(lab.build / "warren-relay", "--bind", "127.0.0.1", "--port", relay.port)
    assert second.finish() == 1 and "in use" in second.log
