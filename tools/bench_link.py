"""Measure linked play: listing, joining, a change of host, traffic, and the relay's cost."""

import random
import signal
import statistics
import tempfile
import time
from pathlib import Path

from tools.bench_report import HOST, heading, limited
from tools.lan_lab import Machine, Player
from tools.link_client import Client, Command, Type
from tools.link_lab import Lab, free_port
from tools.shell import ToolError

ROUNDS = 5
SECONDS = 10


def seconds_to_list(lab: Lab) -> float:
    """From pressing Join, between two network namespaces; the longest of the rounds."""
    host = Machine(lab)
    guest = Machine(lab, host)
    host.cable("10.1.0.1/24", guest, "10.1.0.2/24")
    Player(host).host()
    times = []
    for _ in range(ROUNDS):
        player = Player(guest)
        start = time.monotonic()
        player.look()
        times.append(time.monotonic() - start)
        player.process.popen.terminate()
    return max(times)


def seconds_to_join(lab: Lab) -> float:
    """From starting the program, with a map that it has."""
    host = lab.host()
    times = []
    for _ in range(ROUNDS):
        start = time.monotonic()
        unit = lab.join(host.port)
        unit.playing()
        times.append(time.monotonic() - start)
        unit.popen.terminate()
    return statistics.median(times)


def seconds_to_carry_on(lab: Lab, silently: bool) -> float:
    """Until the last of three others plays again. A stopped host is as silent as a flat battery."""
    host = lab.host()
    units = [lab.join(host.port, "--port", free_port()) for _ in range(3)]
    slots = [unit.playing() for unit in units]
    start = time.monotonic()
    host.popen.send_signal(signal.SIGSTOP if silently else signal.SIGKILL)
    if [unit.playing() for unit in units] != slots:
        raise ToolError("a unit lost its slot")
    return time.monotonic() - start


def fidget(client: Client, chance: random.Random) -> None:
    """Change every field in every command, as no hand could."""
    client.command(Command(0, chance.getrandbits(12), chance.randint(-127, 127), 0,
                           chance.randint(-999, 999), client.sequence * 2, chance.getrandbits(8)))


def measure_match(lab: Lab, bots: int, fidgets: int) -> tuple[float, float, float]:
    """Return KB/s to one unit, and the relay's MB resident and per cent of a core."""
    relay = lab.relay()
    for _ in range(bots):
        lab.join(relay.port).playing()
    clients = [lab.client(relay.port).join().play() for _ in range(fidgets)]
    meter, chance = clients[-1], random.Random(1)
    start, cpu, received = time.monotonic(), relay.scheduling()[0], meter.received
    for _ in range(60 * SECONDS):
        for client in clients:
            client.expect(Type.TICK)
            fidget(client, chance)
    elapsed = time.monotonic() - start
    if meter.present.bit_count() != bots + fidgets:
        raise ToolError(f"not everybody stayed:\n{relay.log}")
    return ((meter.received - received) / elapsed / 1000, relay.resident_kib() * 1024 / 1e6,
            (relay.scheduling()[0] - cpu) / elapsed * 100)


def main() -> None:
    heading("Playing together")
    with tempfile.TemporaryDirectory() as name:
        def new_lab() -> Lab:
            return Lab(HOST.out, Path(name))

        with new_lab() as lab:
            limited("seconds to see a match in the list", seconds_to_list(lab), most=1)
        with new_lab() as lab:
            limited("seconds to start and join, with the map at hand", seconds_to_join(lab),
                    most=0.5)
        for silently, how in (False, "is killed"), (True, "falls silent"):
            with new_lab() as lab:
                limited(f"seconds to carry on after the host {how}",
                        seconds_to_carry_on(lab, silently), most=5)
        for players, limit in (4, 3), (16, 10):
            for bots in players - 1, 0:
                with new_lab() as lab:
                    traffic, memory, load = measure_match(lab, bots, players - bots)
                limited(f"KB/s to a unit: {bots} bots and {players - bots} fidgeting", traffic,
                        most=limit)
                if bots == 15:
                    limited("MB resident in the relay with those 16", memory, most=3)
                    limited("% of a core for the relay with those 16", load, most=2)
