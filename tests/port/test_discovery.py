"""Finding matches, between network namespaces that have no router."""

import re
import socket
import struct

import pytest

from tests.support.scenes import SANITIZED
from tools.lan_lab import DOWN, ENTER, Machine, Player
from tools.link_client import PATIENCE, Fields, frame, text
from tools.link_lab import Lab
from tools.shell import run

QUERY, ADVERT, PORT = 22, 23, 7744


def version(number):
    return struct.pack("<4sH", b"WRRN", number)


def query(number=1, size=256):
    return frame(QUERY, version(number)).ljust(size, b"\0")


def advert(port=PORT, players=1, game=b"raycaster", leader=b"Kit"):
    return frame(ADVERT, version(1) + struct.pack("<QHBB", port, port, players, 0) + text(leader)
                 + text(game) + text(b"walk") + text(b"map"))


@pytest.fixture
def pair(tmp_path):
    with Lab(SANITIZED.parent, tmp_path) as lab:
        first = Machine(lab)
        yield first, Machine(lab, first)


@pytest.fixture
def cabled(pair):
    pair[0].cable("10.1.0.1/24", pair[1], "10.1.0.2/24")
    return pair


@pytest.fixture
def datagrams():
    made = []

    def make(machine, address="", port=0):
        made.append(machine.datagram_socket())
        made[-1].setsockopt(socket.SOL_SOCKET, socket.SO_BROADCAST, 1)
        made[-1].bind((address, port))
        made[-1].settimeout(PATIENCE)
        return made[-1]

    yield make
    for each in made:
        each.close()


def assert_silent(listener):
    listener.setblocking(False)
    with pytest.raises(BlockingIOError):
        listener.recv(1024)


def sockets_of(machine):
    return run(*machine.prefix, "ss", "--no-header", "--all", "--tcp", "--udp")


@pytest.mark.parametrize("host_address, address", [
    ("172.16.3.1/12", "172.31.200.9/12"), ("192.168.1.65/30", "192.168.1.66/30")])
def test_a_match_is_found_and_joined_with_no_router_and_any_netmask(pair, host_address, address):
    pair[0].cable(host_address, pair[1], address)
    assert "default" not in pair[1].ip("route")
    host, guest = map(Player, pair)
    assert sockets_of(pair[0]) == sockets_of(pair[1]) == ""
    host.host()
    assert guest.look().endswith(f" {host_address[:-3]}:{PORT}")
    name = guest.type(ENTER, "as .*, slot 1")[3:-8]
    host.process.wait_for(f"{name} joined")
    assert "udp" not in sockets_of(pair[1])


def test_every_network_is_asked_even_one_that_comes_later(cabled):
    near, here = cabled
    far = Machine(near.lab, near)
    near.relay("--port", 8001)
    near.relay("--port", 8002)
    far.relay()
    player = Player(here)
    found = {player.look(), player.type("", r"found a match at \S+")}
    assert found == {f"found a match at 10.1.0.1:{port}" for port in (8001, 8002)}
    far.cable("10.2.0.1/16", here, "10.2.9.9/16")
    player.type("", "found a match at 10.2.0.1:7744")


def test_an_address_can_be_typed_and_is_kept(pair, tmp_path):
    pair[0].relay("--bind", "127.0.0.1", "--port", 8001)
    player = Player(pair[0], ["--bind", "127.0.0.1"])
    player.look()
    player.type(DOWN + ENTER, "launcher: Address")
    player.type(" 127.0.0.1:8001 " + ENTER, "Playing .*, slot 0")
    player.process.popen.terminate()
    assert player.process.finish() == 0
    assert any(b"\0address=127.0.0.1:8001\0" in path.read_bytes()
               for path in tmp_path.glob("home*/warren/preferences.*"))


def test_only_a_whole_query_is_answered_and_with_no_more_bytes(cabled, datagrams):
    cabled[0].relay()
    asker, ignored = datagrams(cabled[1]), datagrams(cabled[1])
    for bad in (b"", b"\xff" * 1400, query(size=0), query()[:8], advert().ljust(256, b"\0"),
                query().replace(b"WRRN", b"WRRX"), frame(QUERY, version(1) + bytes(200))):
        ignored.sendto(bad, ("10.1.0.255", PORT))
    for number in 1, 9:
        asker.sendto(query(number), ("10.1.0.255", PORT))
        answer = asker.recv(1024)
        assert len(answer) <= len(query())
        fields = Fields(answer)
        assert fields.take("<HB4sH8xHBB") == (len(answer) - 2, ADVERT, b"WRRN", 1, PORT, 0, 0)
    assert_silent(ignored)


@pytest.mark.parametrize("options, answered", [([], False), (["--allow", "10.9.0.0/16"], True)])
def test_only_those_who_would_be_admitted_are_answered(cabled, datagrams, options, answered):
    relay, here = cabled
    here.ip("address add 10.9.0.2/32 dev eth0")
    relay.ip("route add default via 10.1.0.2")
    relay.relay(*options)
    stranger, neighbour = datagrams(here, "10.9.0.2"), datagrams(here, "10.1.0.2")
    for asker in stranger, neighbour:
        asker.sendto(query(), ("10.1.0.1", PORT))
    assert neighbour.recv(1024)
    if answered:
        assert stranger.recv(1024)
    else:
        assert_silent(stranger)


def test_a_bound_relay_answers_only_there(cabled, datagrams):
    relay, here = cabled
    relay.cable("10.2.0.1/24", here, "10.2.0.2/24")
    relay.ip("address add 10.2.0.7/24 dev eth1")
    relay.relay("--bind", "10.2.0.7")
    elsewhere, there = datagrams(here), datagrams(here)
    for address in "10.1.0.255", "10.1.0.1", "10.2.0.1":
        elsewhere.sendto(query(), (address, PORT))
    there.sendto(query(), ("10.2.0.255", PORT))
    assert there.recvfrom(1024)[1] == ("10.2.0.7", PORT)
    assert_silent(elsewhere)


def test_queries_are_repeated_and_bad_answers_are_passed_over(cabled, datagrams):
    relay = datagrams(cabled[0], port=PORT)
    player = Player(cabled[1])
    assert_silent(relay)
    relay.settimeout(PATIENCE)
    player.look("launcher: Join")
    for _ in range(3):
        asked, asker = relay.recvfrom(1024)
        assert asked == query()
    for bad in (advert(0), advert(1, players=17), advert(2, game=b"../x"), advert(3)[:-1],
                advert(4, leader=b"n" * 24), query()):
        relay.sendto(bad, asker)
    relay.sendto(frame(ADVERT, version(2) + b"of another form"), asker)
    player.type("", "found a match")
    player.type(ENTER, "launcher: Message")
    assert re.findall(r"found a match at (\S+)", player.process.log) == ["10.1.0.1:7744"]
