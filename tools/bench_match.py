"""Cost the parts of a match, from one player in the first level to 16 among 200 enemies."""

import statistics
import tempfile
from pathlib import Path

from tools import bench_scenes
from tools.bench_campaign import CAMPAIGN, Costs, play, play_on_host
from tools.bench_report import ARM1176, heading, row

TICKS = "300-1800"  # when the fighting has begun
PARTS = (("play", "tick", "a tick"), ("play", "sound", "its sound"), ("play", "frame", "its frame"),
         ("state", "predict", "predicting half a second"), ("state", "hash", "a hash"),
         ("state", "save", "a snapshot or save"), ("state", "load", "loading that"))


def report(title: str, arguments: list[str | Path]) -> None:
    host: dict[str, list[Costs]] = {}
    arm: dict[str, list[Costs]] = {}
    for what in "play", "state":
        lag = ["--lag", "30" if what == "state" else "0"]
        host[what] = sum(play_on_host(f"{what}:{TICKS}", [*lag, *arguments]).values(), [])
        arm[what] = sum(play(ARM1176, f"{what}:{TICKS}", [*lag, *arguments]).values(), [])
    heading(title, "host us: mean", "most", "ARM1176: mean", "most")
    for what, part, name in PARTS:
        times, counts = ([costs[part] for costs in ticks[what] if part in costs]
                         for ticks in (host, arm))
        row(name, statistics.mean(times) / 1000, max(times) / 1000, int(statistics.mean(counts)),
            max(counts))
    row("bytes in the largest snapshot", max(costs.get("bytes", 0) for costs in host["state"]))


def main() -> None:
    report("One player in the first level", CAMPAIGN[:3])
    with tempfile.TemporaryDirectory() as folder:
        report("16 players and 200 enemies in one hall",
               ["--mode", "coop", "--players", "16", bench_scenes.write_battle(Path(folder), 200)])
