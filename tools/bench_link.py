"""Measure linked play: listing, joining, a change of host, traffic, and the relay's cost."""

import random
import signal
import statistics
import tempfile
import time
from pathlib import Path

from tools import shell
from tools.board import Board
from tools.lan_lab import Machine, Player
from tools.link_client import Client, Command, Type
from tools.link_lab import Lab, Process, free_port
from tools.shell import ToolError

ROUNDS = 5
SECONDS = 10


def report(label: str, value: float, unit: str, limit: float) -> bool:
    print(f"{label:60}{value:9.2f}{limit:9.2f}  {unit}", flush=True)
    return value <= limit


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


def cpu_seconds(process: Process) -> float:
    return int(Path(f"/proc/{process.popen.pid}/schedstat").read_text().split()[0]) / 1e9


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
    start, cpu, received = time.monotonic(), cpu_seconds(relay), meter.received
    for _ in range(60 * SECONDS):
        for client in clients:
            client.expect(Type.TICK)
            fidget(client, chance)
    elapsed = time.monotonic() - start
    if meter.present.bit_count() != bots + fidgets:
        raise ToolError(f"not everybody stayed:\n{relay.log}")
    return ((meter.received - received) / elapsed / 1000, relay.resident_kib() * 1024 / 1e6,
            (cpu_seconds(relay) - cpu) / elapsed * 100)


def main() -> None:
    print(f"{'Linked play':60}{'measured':>9}{'limit':>9}")
    met = []
    with tempfile.TemporaryDirectory() as name:
        def new_lab() -> Lab:
            return Lab(Board("host").out, Path(name))

        with new_lab() as lab:
            met.append(report("see a match in the list", seconds_to_list(lab), "s", 1))
        with new_lab() as lab:
            met.append(report("start and join, with the map at hand", seconds_to_join(lab), "s",
                              0.5))
        for silently, how in (False, "is killed"), (True, "falls silent"):
            with new_lab() as lab:
                met.append(report(f"carry on after the host {how}",
                                  seconds_to_carry_on(lab, silently), "s", 5))
        for players, limit in (4, 3), (16, 10):
            for bots in players - 1, 0:
                with new_lab() as lab:
                    traffic, memory, load = measure_match(lab, bots, players - bots)
                who = f"{players} players, {bots} of them bots and the rest fidgeting"
                met.append(report(f"received: {who}", traffic, "KB/s", limit))
                if bots == 15:
                    met.append(report("relay with those 16: resident", memory, "MB", 3))
                    met.append(report("relay with those 16: processor", load, "% of a core", 2))
    if not all(met):
        raise ToolError("a figure is over its limit")


if __name__ == "__main__":
    shell.main(main)
