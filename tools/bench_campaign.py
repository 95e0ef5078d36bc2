"""Have the bot play the whole campaign on the hardest difficulty, and cost every tick of it.

A moment is a tick, its sound, and a frame of 320x240 in RGB565 with light, weapon and HUD.

Usage: python3 -m tools.bench_campaign BOARD FIRST [LAST]     those ticks' instructions by function
"""

import argparse
import collections
import re
import statistics
import tempfile
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tools import shell
from tools.bench_report import (ARM_BOARDS, HOST, build, build_plugin, counter, heading, limited,
                                percentile, row)
from tools.board import Board

CAMPAIGN: list[str | Path] = ["--difficulty", "2",
                              *sorted((shell.ROOT / "maps/campaign").glob("*.cub"))]
PARTS = ("tick", "sound", "frame")
INSTRUCTIONS_MAX = 2_500_000
ROUNDS = 3

Costs = dict[str, int]  # of one tick, as tools/stopwatch.h names them, and its "number"
Levels = dict[str, list[Costs]]


def play(board: Board, what: str, arguments: Sequence[str | Path],
         profile: Path | None = None) -> Levels:
    """In instructions for an ARM board, and in nanoseconds for the host."""
    build(board, "playthrough")
    output = shell.run(*([] if board == HOST else counter(board, profile)),
                       board.out / "playthrough", "--stopwatch", what, *arguments)
    levels: Levels = {}
    ticks = []
    for line in output.splitlines():
        if re.match(r"\d+ tick=", line):
            pairs = (word.split("=") for word in f"number={line}".split())
            ticks.append({name: int(value) for name, value in pairs})
        else:
            levels[line.rpartition(":")[0]], ticks = ticks, []
    return levels | {"unfinished": ticks} if ticks else levels


def play_on_host(what: str, arguments: Sequence[str | Path]) -> Levels:
    """Every round plays the same ticks. The best time for each leaves out the host's hiccups."""
    rounds = [play(HOST, what, arguments) for _ in range(ROUNDS)]
    return {title: [{name: min(costs[name] for costs in same) for name in same[0]}
                    for same in zip(*(levels[title] for levels in rounds))] for title in rounds[0]}


def total(costs: Costs) -> int:
    return sum(costs[part] for part in PARTS)


def report(title: str, levels: Levels, unit: float) -> None:
    def scaled(cost: float) -> float:
        return int(cost) if unit == 1 else cost / unit

    heading(title, "mean", "99%", "busiest", *(f"its {part}" for part in PARTS))
    every = [costs for ticks in levels.values() for costs in ticks]
    for name, ticks in *levels.items(), (f"all {len(every):,} moments", every):
        totals, busiest = sorted(map(total, ticks)), max(ticks, key=total)
        row(f"{name}, busiest at tick {busiest['number']}", scaled(statistics.mean(totals)),
            scaled(percentile(totals, 99)), scaled(totals[-1]),
            *(scaled(busiest[part]) for part in PARTS))
    for part, name in (("tick", "tick alone"), ("sound", "sound alone: listening and the mixer"),
                       ("files", "not in those: first reading of effects, on a thread")):
        each = sorted(costs[part] for costs in every)
        row(name, *map(scaled, (statistics.mean(each), percentile(each, 99), each[-1])))


def on_host() -> None:
    report("The campaign on the host, microseconds", play_on_host("play", CAMPAIGN), 1000)


def on_arm() -> None:
    for board in ARM_BOARDS:
        build(board, "playthrough")
    build_plugin()
    with ThreadPoolExecutor() as pool:
        played = pool.map(lambda board: play(board, "play", CAMPAIGN), ARM_BOARDS)
    for board, levels in zip(ARM_BOARDS, played):
        report(f"The campaign on {board.name}, instructions", levels, 1)
        limited(f"the busiest moment on {board.name}",
                max(total(costs) for ticks in levels.values() for costs in ticks),
                most=INSTRUCTIONS_MAX)


def by_function(board: Board, profile: str) -> collections.Counter[str]:
    """A library that has no symbols goes by its own name."""
    blocks = [(int(count), int(address, 16))
              for count, address in re.findall(r"^(\d+) (0x\w+)$", profile, re.M)]
    counts: collections.Counter[str] = collections.Counter()
    for *numbers, file in re.findall(r"^(\w+)-(\w+) \S+ (\w+) \S+ \d+ +(/.*)", profile, re.M):
        start, end, offset = (int(number, 16) for number in numbers)
        inside = [(count, at - start + offset) for count, at in blocks if start <= at < end]
        if inside and "sysroot" in file:
            counts[Path(file).name] += sum(count for count, _ in inside)
        elif inside:
            places = shell.run(f"{board['TRIPLET']}-addr2line", "-afi", "-e", file,
                               stdin="".join(f"{at:x}\n" for _, at in inside))
            for (count, _), place in zip(inside, re.split(r"^0x\w+\n", places, flags=re.M)[1:]):
                counts[place.splitlines()[-2]] += count  # the outermost of those inlined
    return counts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("board", type=Board)
    parser.add_argument("first", type=int)
    parser.add_argument("last", type=int, nargs="?")
    options = parser.parse_args()
    with tempfile.NamedTemporaryFile("r") as profile:
        levels = play(options.board, f"play:{options.first}-{options.last or options.first}",
                      CAMPAIGN, Path(profile.name))
        counts = by_function(options.board, profile.read())
    ticks = [costs for level in levels.values() for costs in level]
    heading("Instructions a tick")
    for part in PARTS:
        row(part, sum(costs[part] for costs in ticks) // len(ticks))
    heading("By function")
    for function, count in counts.most_common(30):
        row(function, count // len(ticks))


if __name__ == "__main__":
    shell.main(main)
