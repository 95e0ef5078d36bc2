"""The whole program, as it is started and left running: menus, games, and the window."""

import os
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tools import shell
from tools.bench_report import HOST, heading, row
from tools.link_lab import Lab, Process, Words

ROUNDS = 5
SETTLING_SECONDS, SECONDS = 1, 3
MAPS = shell.ROOT / "maps"
NOWHERE, WINDOW = ("--display", "none"), ("--display", "window", "--size", "640x480")
SITUATIONS: list[tuple[str, Words]] = [
    ("the title, at rest", NOWHERE),
    ("a plain scene", (MAPS / "warren.cub", "--bot", *NOWHERE)),
    ("the first level", (MAPS / "campaign/01-intake.cub", "--bot", *NOWHERE)),
    ("the last level", (max((MAPS / "campaign").glob("*.cub")), "--bot", *NOWHERE)),
    ("an endless level", ("--mode", "endless", "--bot", *NOWHERE)),
    ("Blocks", ("--game", "blocks", "--bot", *NOWHERE)),
    ("a 640x480 window, no GPU: title, at rest", WINDOW),
    ("a 640x480 window, no GPU: first level", (MAPS / "campaign/01-intake.cub", "--bot", *WINDOW)),
]


@contextmanager
def desktop() -> Iterator[str]:
    """An X server of its own, with no graphics card. Gives the value of DISPLAY."""
    with subprocess.Popen(["Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen",
                           "0", "800x600x24"], stdout=subprocess.PIPE) as server:
        try:
            assert server.stdout
            yield f":{int(server.stdout.readline())}"
        finally:
            server.terminate()


def start(lab: Lab, display: str, options: Words) -> tuple[Process, float]:
    """Returns at the first frame, with the seconds until then. ALSA is told of no device."""
    began = time.monotonic()
    game = lab.start("env", f"DISPLAY={display}", "SDL_VIDEODRIVER=x11",
                     f"ALSA_CONFIG_PATH={os.devnull}", HOST.out / "warren", *options)
    game.wait_for("warren: (playing|launcher:) ")
    return game, time.monotonic() - began


def report(lab: Lab, display: str, name: str, options: Words) -> None:
    starts = []
    for _ in range(ROUNDS - 1):
        game, seconds = start(lab, display, options)
        starts.append(seconds)
        game.popen.terminate()
        game.finish()
    game, seconds = start(lab, display, options)
    time.sleep(SETTLING_SECONDS)
    before = game.scheduling()
    time.sleep(SECONDS)
    busy, turns = ((now - was) / SECONDS for was, now in zip(before, game.scheduling()))
    row(name, min(seconds, *starts) * 1000, busy * 100, round(turns), game.resident_kib() / 1024)


def main() -> None:
    heading("The whole program, silent, at 320x240 unless said", "ms to a frame", "% of a core",
            "wakings/s", "resident MiB")
    with desktop() as display:
        for name, options in SITUATIONS:
            with tempfile.TemporaryDirectory() as folder, Lab(HOST.out, Path(folder)) as lab:
                report(lab, display, name, options)
