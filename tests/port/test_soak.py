"""Half an hour of play, or SOAK_MINUTES, while links and pads come and go.

Four bots go round the campaign together, through a relay on loopback. Pads need uinput, so a fifth
unit plays in the virtual handheld meanwhile. The first lap is the first to use much of the code and
the heap, so memory is compared between later visits to a level. The third lap begins at 26 minutes.
"""

import itertools
import os
import re
import signal
import statistics
import time

import pytest

from tests.support.devices import Pad
from tests.support.link import BadNetwork, assert_one_ending
from tests.support.scenes import PLAIN
from tools import vm
from tools.link_lab import Lab, free_port

SECONDS = round(float(os.environ.get("SOAK_MINUTES", 30)) * 60)
CALM_SECONDS = 5  # between one upset and the next
LAST_SECONDS = 40  # in which nothing more is upset
GROWTH_KIB_MAX = 256
COOP = ("--mode", "coop", "--size", "160x120")


def stall(witness, unit):
    unit.popen.send_signal(signal.SIGSTOP)
    witness.wait_for("dropped out")
    unit.popen.send_signal(signal.SIGCONT)
    witness.wait_for("is back")


def cut(witness, network):
    network.up.clear()
    witness.wait_for("dropped out")
    network.up.set()
    witness.wait_for("is back")


def visit(lab, witness, relay, ending):
    visitor = lab.join(relay.port, "--port", free_port())
    witness.wait_for("joined")
    visitor.popen.send_signal(ending)
    assert visitor.finish() in (0, -ending) and "resync" not in visitor.log, visitor.log
    witness.wait_for("left|dropped out")


def plug_and_play(guest, game):
    """The pad goes with a button still down. Returns the game's KiB and descriptors with it."""
    with Pad(guest) as pad:
        pad.wait_until_opened_by(game)
        pad.send("BTN_EAST 1", "BTN_EAST 0", "ABS_HAT0X 1", "ABS_HAT0X 0", "ABS_HAT0Y -1")
        resident = guest.run(f"grep VmRSS /proc/{game.pid}/status").split()[1]
        return int(resident), len(guest.run(f"ls /proc/{game.pid}/fd").split())


def levels_of(unit):
    return re.findall(r"warren: playing (.*) at \d+x", unit.log)


def growth_between_visits(levels, samples):
    """For each level seen thrice, the KiB at its last visit less those at the one before."""
    visits = {}
    for number, group in itertools.groupby(samples, lambda sample: sample[0]):
        visits.setdefault(levels[number - 1], []).append(min(kib for _, kib, _ in group))
    return [kibs[-1] - kibs[-2] for kibs in visits.values() if len(kibs) > 2]


def assert_flat(levels, samples):
    growth = growth_between_visits(levels, samples)
    _, kibs, descriptors = zip(*samples)
    print(f"{len(levels)} levels, at most {max(kibs)} KiB, growth by level {growth}, "
          f"{descriptors[0]} descriptors and then {descriptors[-1]}")
    assert growth, "no level came round three times"
    assert statistics.median(growth) <= GROWTH_KIB_MAX
    assert min(descriptors[-10:]) <= max(descriptors[:10])


@pytest.mark.long
def test_soak(tmp_path):
    end = ("--until", SECONDS * 60)
    with Lab(PLAIN.parent, tmp_path) as lab, vm.boot(tmp_path) as guest:
        guest.run("ip link set lo up")
        game = guest.start("warren --mode deathmatch --host --bind 127.0.0.1 --size 160x120")
        game.wait_for_output("Playing")
        last_upset = time.monotonic() + SECONDS - LAST_SECONDS
        relay = lab.relay()
        with BadNetwork(relay.port, round_trip=0.06, jitter=0.04, loss=0.002) as network:
            units = []
            for port in relay.port, relay.port, relay.port, network.port:
                units.append(lab.join(port, "--port", free_port(), *COOP, *end))
                units[-1].playing()
            steady = units[1]
            steady.wait_for(re.search(r"Playing .* as (.*), slot", units[-1].log)[1] + " joined")
            upsets = itertools.cycle([
                lambda: stall(steady, units[0]), lambda: visit(lab, steady, relay, signal.SIGTERM),
                lambda: cut(steady, network), lambda: visit(lab, steady, relay, signal.SIGKILL)])
            samples, with_pads = {unit: [] for unit in (*units, relay)}, []
            while time.monotonic() < last_upset:
                next(upsets)()
                with_pads.append(plug_and_play(guest, game))
                time.sleep(CALM_SECONDS)
                for unit in samples:
                    assert unit.popen.poll() is None and "resync" not in unit.log, unit.log
                    samples[unit].append((len(levels_of(steady)), unit.resident_kib(),
                                          unit.descriptors()))
            assert_one_ending(units, end[1], patience=SECONDS)
        assert game.stop() == 0, game.output()

    kibs, descriptors = zip(*with_pads)
    half = len(kibs) // 2
    print(f"\n{len(kibs)} upsets and pads; the handheld had {kibs[half]} KiB, then {kibs[-1]}")
    for each in samples.values():
        assert_flat(levels_of(steady), each)
    assert kibs[-1] - kibs[half] <= GROWTH_KIB_MAX and descriptors[-1] <= descriptors[0]
