"""Units in a match, as real processes on loopback."""

import os
import random
import re
import shutil
import signal
import socket
import struct
import threading

import pytest
from PIL import Image

from tests.support.link import BadNetwork, assert_one_ending
from tests.support.scenes import PLAIN, SANITIZED, write_scene
from tools.board import Board
from tools.link_client import LEVEL, SNAPSHOT, Closed, Command, Label, Reason, Type, frame
from tools.link_lab import Lab, free_port
from tools.shell import make, run

DEATHMATCH = ("--mode", "deathmatch")


def probe(script):
    return [SANITIZED.parent / "probe_unit", script]


def open_room(folder, side):
    rows = ["1" * (side + 2), *["1" + "0" * side + "1"] * side, "1" * (side + 2)]
    rows[1] = "1E" + rows[1][2:]
    return write_scene(folder, "\n".join(rows) + "\n")


def make_heavy(scene):
    """Give it a texture of 750 KiB."""
    noise = Image.frombytes("RGB", (512, 512), random.Random(1).randbytes(3 * 512 * 512))
    noise.save(scene.parent / "NO.png")
    return scene


def scores_of(unit):
    return [tuple(map(int, line.split()[1:])) for line in unit.lines if line.startswith("scores")]


def assert_scores_never_fell(unit, but_in_slot):
    """A new host may be a few ticks behind, so a frag at the very moment may be scored again."""
    best = (0, 0, 0)
    for scores in scores_of(unit):
        falls = [was - now for slot, (was, now) in enumerate(zip(best, scores))
                 if now < was and slot != but_in_slot]
        assert sum(falls) <= 1, unit.log
        best = tuple(map(max, best, scores))
    assert sum(best) >= 3


def wait_for_frags(unit, count=3):
    while sum(map(int, unit.wait_for(r"scores (.*)")[1].split())) < count:
        pass


def test_sixteen_bots_end_on_one_hash(tmp_path):
    ticks = 480
    with Lab(PLAIN.parent, tmp_path) as lab:
        host = lab.host("--until", ticks)
        units = [host, *(lab.join(host.port, "--until", ticks) for _ in range(15))]
        assert_one_ending(units, ticks)
    assert {re.search(r"slot (\d+)", unit.log)[1] for unit in units} == set(map(str, range(16)))
    assert len({re.search(r" as (.*), slot", unit.log)[1] for unit in units}) == 16


@pytest.mark.parametrize("ticks, others", [pytest.param(600, 0, marks=pytest.mark.vm),
                                           pytest.param(36000, 13, marks=pytest.mark.long)])
def test_three_architectures_end_on_one_hash(tmp_path, ticks, others):
    programs = []
    for board in map(Board, ["pi-zero-w", "virt"]):
        make("-j2", f"BOARD={board.name}")
        programs.append([*board["EMULATOR"].split(), "-L", board.sysroot, board.out / "warren"])
    with Lab(PLAIN.parent, tmp_path) as lab:
        host = lab.host("--until", ticks, program=programs[0])
        units = [host, *(lab.join(host.port, "--until", ticks, program=program)
                         for program in [programs[1], *[()] * (1 + others)])]
        assert_one_ending(units, ticks, 60 + ticks / 50)
    print(host.log)


def test_the_first_at_a_relay_chooses_and_any_split_of_the_stream_will_do(lab, scene):
    relay = lab.relay()
    first = lab.join(relay.port, scene, "--mode", "walk", "--until", 240)
    first.wait_for("Playing scene")
    with BadNetwork(relay.port, piece=1) as network:
        second = lab.unit("--join", f"localhost:{network.port}", *DEATHMATCH, "--until", 240)
        assert_one_ending([first, second], 240)


def test_a_missing_map_is_fetched_with_progress_and_one_at_hand_is_not(lab, scene, tmp_path):
    host = lab.host(make_heavy(scene), *DEATHMATCH)
    lacking = lab.join(host.port, program=probe("watch"))
    lacking.wait_for("Playing scene")
    progress = [int(step) for step in re.findall(r"Getting scene \((\d+)\)", lacking.log)]
    assert len(set(progress)) > 5 and progress == sorted(progress)

    for home, same in (tmp_path / "same", True), (tmp_path / "other", False):
        folder = home / "warren/maps/from a friend"
        folder.mkdir(parents=True)
        write_scene(folder, name="renamed.cub")
        if same:
            shutil.copy(scene.parent / "NO.png", folder)
        before = sorted(home.rglob("*"))
        unit = lab.join(host.port, home=home)
        unit.playing()
        assert ("Getting" not in unit.log) == same
        assert sorted(home.rglob("*")) == before
    assert "dropped" not in host.log


def parts(*contents):
    return b"".join(struct.pack("<I", len(content)) + content for content in contents)


def test_a_bundle_holds_the_text_and_the_images_and_no_other_file(lab, tmp_path):
    (tmp_path / "secret.png").write_text("a password")
    scene = write_scene(tmp_path, header="F 90,80,70\nC 20,30,40\nDO ./secret.png\n")
    client = lab.client(lab.host(scene).port).join()
    images = [part for key in ("NO", "SO", "WE", "EA", "S")
              for part in (f"./{key}.png".encode(), (tmp_path / f"{key}.png").read_bytes())]
    assert client.fetch(LEVEL, client.round) == parts(scene.read_bytes(), *images)


def test_a_map_too_large_to_share_is_refused_at_once(lab, scene):
    with open(scene.parent / "NO.png", "ab") as image:
        image.truncate(33 << 20)
    host = lab.unit(scene, "--host", "--port", 0)
    assert host.finish() == 1 and "32 MiB" in host.log and "Hosting" not in host.log


def label_for(bundle, tmp_path, **fields):
    (tmp_path / "bundle").write_bytes(bundle)
    digest = int(run("xxhsum", "-H1", tmp_path / "bundle").split()[0], 16)
    return Label(**{"hash": digest, "size": len(bundle), "game": b"raycaster", "mode": b"walk",
                    **fields})


@pytest.mark.parametrize("case, complaint", [
    ("paths", "cannot use the image"), ("hash", "damaged"), ("form", "damaged"),
    ("size", "no sense"), ("game", "lacks the game"), ("display", "lacks the game"),
    ("snapshot", "another version of this game")])
def test_what_a_bad_reference_sends_is_refused(lab, scene, tmp_path, case, complaint):
    text = scene.read_bytes().replace(b"./", f"{tmp_path}/".encode())
    images = [part for path in tmp_path.glob("*.png") for part in (bytes(path), path.read_bytes())]
    bundle = {"paths": parts(text), "form": parts(text, *images)[:-1]}.get(case,
                                                                           parts(text, *images))
    changes = {"hash": {"hash": 1}, "game": {"game": b"chess"}, "display": {"game": b"none"}}
    relay = lab.relay()
    reference = lab.client(relay.port).join()
    reference.offer(label_for(bundle, tmp_path, **changes.get(case, {})))
    reference.play()
    unit = lab.join(relay.port)
    if case not in ("game", "display"):
        reference.supply(bundle, 2**31 if case == "size" else 0)
    if case == "snapshot":
        reference.supply(bytes(100))
    assert unit.finish() == 1 and complaint in unit.log


def test_a_unit_that_drifts_is_put_right(lab):
    host = lab.host("--until", 240)
    drifter = lab.join(host.port, "--until", 240, program=probe("drift"))
    assert drifter.finish() == 0 and host.finish() == 0
    assert drifter.log.count("resync") == 1 and drifter.lines[-1] == host.lines[-1]


def test_everybody_follows_to_the_next_arena(lab):
    follower = lab.join(lab.host(program=probe("hurry")).port)
    titles = [follower.wait_for(r"Playing (\S+) as")[1] for _ in range(4)]
    assert len(set(titles)) == 3 and "Getting" not in follower.log and "resync" not in follower.log


def test_a_map_of_ones_own_is_played_again_and_fetched_once(lab, scene):
    follower = lab.join(lab.host(scene, program=probe("hurry")).port)
    for _ in range(3):
        follower.wait_for("Playing scene as")
    assert follower.log.count("Getting") == 1


def test_alone_the_next_level_comes_at_the_same_tick_every_time(lab):
    units = [lab.unit(*DEATHMATCH, "--until", 90, program=probe("hurry")) for _ in range(2)]
    assert_one_ending(units, 90)
    assert re.fullmatch(r"map .*/arenas/freezer.cub", units[0].lines[-2])


def test_alone_there_is_no_socket(lab):
    unit = lab.unit()
    unit.wait_for("playing")
    folder = f"/proc/{unit.popen.pid}/fd"
    assert not [name for name in os.listdir(folder) if "socket" in os.readlink(f"{folder}/{name}")]


def run_in_circles(client):
    try:
        while True:
            client.expect(Type.TICK)
            client.command(Command(buttons=1, turn=200))
    except (Closed, OSError, ValueError):
        pass


def test_on_a_poor_link_movement_is_at_once_and_hits_count(lab, tmp_path):
    relay = lab.relay()
    with BadNetwork(relay.port, round_trip=0.1, jitter=0.03, loss=0.02) as network:
        shooter = lab.join(network.port, open_room(tmp_path, 13), program=probe("duel"))
        shooter.playing()
        target = lab.client(relay.port).join().play()
        threading.Thread(target=run_in_circles, args=[target], daemon=True).start()
        assert shooter.finish() == 0
        assert network.losses > 10 and target.received
    print(shooter.log)
    assert "answered 16 unanswered 0 pulled back 0" in shooter.lines
    assert "hits shown 12 counted 12" in shooter.lines


def test_a_stalled_unit_delays_nobody_and_comes_back_to_its_slot(lab):
    host = lab.host()
    stalled = lab.join(host.port)
    slot = stalled.playing()
    watcher = lab.client(host.port).join().play()
    watcher.read_until(lambda: watcher.present >> slot & 1)
    stalled.popen.send_signal(signal.SIGSTOP)
    del watcher.ticks[:]
    watcher.read_until(lambda: not watcher.present >> slot & 1)
    assert sum(who == 0 for tick in watcher.ticks for who, _ in tick.commands) > 200
    stalled.popen.send_signal(signal.SIGCONT)
    watcher.read_until(lambda: watcher.present >> slot & 1)
    assert stalled.playing() == slot and not watcher.ticks[-1].arrived


def test_after_seconds_of_total_loss_a_live_screen_rejoins_with_its_score(lab, tmp_path):
    relay = lab.relay()
    steady = lab.join(relay.port, open_room(tmp_path, 4))
    steady.playing()
    with BadNetwork(relay.port, round_trip=0.12, jitter=0.1, loss=0.01) as network:
        unit = lab.join(network.port, "--port", free_port(), program=probe("watch"))
        slot = unit.playing()
        lab.join(relay.port)
        wait_for_frags(unit)
        before = scores_of(unit)[-1]
        network.up.clear()
        for _ in range(20):
            unit.wait_for("frame: Connection lost")
        unit.wait_for("Hosting")  # for all it knows, the others have gone
        unit.playing()
        steady.wait_for("Probe dropped out")
        network.up.set()
        steady.wait_for("Probe is back")
        assert unit.playing() == slot
        after = tuple(map(int, unit.wait_for("scores (.*)")[1].split()))
    assert all(now >= was for was, now in zip(before, after))
    assert "Probe joined" not in steady.log.partition("Probe dropped out")[2]


@pytest.mark.parametrize("how", [signal.SIGKILL,
                                 pytest.param(signal.SIGSTOP, marks=pytest.mark.long),
                                 pytest.param(signal.SIGTERM, marks=pytest.mark.long)],
                         ids=lambda number: number.name)
def test_the_match_outlives_its_host_with_scores_intact(lab, tmp_path, how):
    host = lab.host(open_room(tmp_path, 4))
    # A stopped host keeps its port, as one that was switched off would keep its address.
    ports = [("--port", free_port()) if how == signal.SIGSTOP else () for _ in range(2)]
    successor = lab.join(host.port, *ports[0])
    successor.playing()
    follower = lab.join(host.port, *ports[1], program=probe("watch"))
    follower.playing()
    wait_for_frags(follower)
    host.popen.send_signal(how)

    port = int(successor.wait_for(r"Hosting on 127.0.0.1:(\d+)")[1])
    assert (successor.playing(), follower.playing()) == (1, 2)
    newcomer = lab.client(port).join()
    assert (newcomer.epoch, newcomer.host) == (1, 1)
    newcomer.play().fetch(SNAPSHOT, newcomer.ticks[0].number - 1)
    told = len(scores_of(follower))
    newcomer.read_until(lambda: len(newcomer.ticks) > 130 and len(scores_of(follower)) > told)
    # A host that quits gives up its slot, and its score with it.
    assert newcomer.slot == (0 if how == signal.SIGTERM else 3)
    assert_scores_never_fell(follower, but_in_slot=newcomer.slot)
    assert "resync" not in follower.log


def test_units_outlive_the_relay_and_then_each_other(lab):
    relay = lab.relay()
    units = []
    for _ in range(4):
        units.append(lab.join(relay.port, "--until", 300))
        units[-1].playing()
    relay.popen.terminate()
    for slot in range(4):
        assert units[slot].playing() == slot
    units[0].popen.kill()
    units[1].popen.kill()
    assert_one_ending(units[2:], 300)


def test_the_host_removes_a_player_and_locks_the_match(lab):
    host = lab.host(program=probe("bounce"))
    for complaint in "removed by the host", "Cannot join: the match is locked":
        unit = lab.join(host.port)
        assert unit.finish() == 1 and complaint in unit.log
    assert re.search(r"\w+ \d\d joined", host.log)


def test_another_version_is_named_and_so_is_a_stranger(lab):
    for words, complaint in [(frame(Type.GREETING, b"WRRN\x02\x00?"), "another version"),
                             (frame(Type.BYE, bytes([Reason.VERSION])), "another version"),
                             (b"SSH-2.0-Something\r\n", "no sense")]:
        with socket.create_server(("127.0.0.1", 0)) as listener:
            listener.settimeout(60)
            unit = lab.join(listener.getsockname()[1])
            with listener.accept()[0] as connection:
                connection.sendall(words)
                assert unit.finish() == 1 and complaint in unit.log


def in_own_network(lab, script):
    """Run a script as root of a new network namespace, which has only loopback."""
    return lab.start("unshare", "--map-root-user", "--net", "sh", "-ec",
                     "ip link set lo up; " + script, "-", lab.build)


def test_only_attached_networks_are_admitted_unless_allowed(lab):
    # This machine has 10.9.0.5 by a route alone, as a peer behind a router would be.
    script = in_own_network(lab, """
        ip route add local 10.9.0.0/24 dev lo
        ip address add 10.1.0.1/24 dev lo
        play="$1/warren --bot --display none --until 1 --join 10.1.0.1"
        for allowed in 10.9.1.0/24 10.9.0.0/24; do
            timeout --foreground 60 "$1/warren-relay" --allow $allowed 2>/dev/null &
            for from in 10.9.0.5 10.1.0.7; do
                $play --bind $from 2>&1 | grep -oE '^tick 1|own network' || true
            done
            kill $!; wait
        done""")
    assert script.finish() == 0
    assert script.lines == ["own network", "tick 1", "tick 1", "tick 1"]


def test_an_address_that_leads_nowhere_is_explained(lab):
    play = '"$1/warren" --display none --join '
    tries = {"Connection refused": "127.0.0.1", "Cannot find a machine": "nowhere.invalid"}
    for unit, complaint in [(in_own_network(lab, play + address), complaint)
                            for complaint, address in tries.items()]:
        assert unit.finish() == 1 and complaint in unit.log


@pytest.mark.parametrize("options", [["--host", "--join", "localhost"], ["--join", "localhost:0"],
                                     ["--join", ""], ["--join", "localhost:port"],
                                     ["--host", "--doctor"], ["--port", "-1"]])
def test_a_wrong_command_line_is_status_2(lab, options):
    assert lab.unit(*options).finish() == 2


def test_a_port_in_use_is_explained(lab):
    unit = lab.unit("--host", "--port", lab.relay().port)
    assert unit.finish() == 1 and "in use" in unit.log
