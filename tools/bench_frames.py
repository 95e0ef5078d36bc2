"""Time the renderer through `warren --bench`, and count its instructions on ARM."""

import re
import tempfile
from pathlib import Path

from tools import bench_scenes, shell
from tools.bench_report import ARM_BOARDS, HOST, build, count_instructions, heading, limited, row
from tools.bench_scenes import Scene
from tools.board import Board

SIZES = ("320x240", "640x480", "1920x1080")
ROTATIONS = ("--rotate 90", "--rotate 180", "--rotate 270")
RGB565, THREADS = "--format rgb565", "--threads 2"
PATHS = ("", "--kernel portable", RGB565, *ROTATIONS, *(f"{RGB565} {turn}" for turn in ROTATIONS),
         "--scale 2", "--scale 4", THREADS)
ARM_PATHS = ("", RGB565, f"{RGB565} {ROTATIONS[0]}")
ROUNDS = 7

Times = dict[tuple[str, str], list[float]]  # by scene and path, for each size


def command(board: Board, scene: Scene, poses: list[str], size: str, path: str) -> list[str]:
    poses_file = scene.path.with_suffix(".poses")
    poses_file.write_text("".join(poses))
    return [str(board.out / "warren"), str(scene.path), "--bench", str(poses_file), "--size", size,
            "--mode", "walk", "--threads", "1", *path.split()]


def time_frames(cases: list[tuple[Scene, str]]) -> Times:
    """The best mean of several runs. They take turns, so that a slow spell harms no ratio."""
    times: Times = {}

    def keep_best(key: tuple[str, str], runs: list[list[str]], column: int) -> None:
        now = [float(run[column]) for run in runs]
        times[key] = [min(pair) for pair in zip(now, times.get(key, now))]

    for scene, path in cases * ROUNDS:
        outputs = (shell.run(*command(HOST, scene, scene.poses, size, path)) for size in SIZES)
        runs = [re.findall(r"([\d.]+) us", output) for output in outputs]
        keep_best((scene.name, path), runs, 0)
        if not path:
            keep_best(("a plain fill of the buffer", ""), runs, 2)
    return times


def report_ratios(times: Times, usual: list[Scene], unlit: Scene, lit: Scene) -> None:
    def ratios(one: tuple[str, str], other: tuple[str, str]) -> list[float]:
        return [a / b for a, b in zip(times[one], times[other])]

    heading("Ratios of those times", *SIZES)
    for label, path in ("lit / unlit", ""), ("lit / unlit, in rgb565", RGB565):
        limited(label, *ratios((lit.name, path), (unlit.name, path)), most=1.5)
    for name in (scene.name for scene in usual):
        for path in (path for path in PATHS if "--rotate" in path):
            upright = RGB565 if RGB565 in path else ""
            limited(f"{name}: {path.replace('--', '')} / upright",
                    *ratios((name, path), (name, upright)), most=1.3)
        limited(f"{name}: one thread / two, at {SIZES[-1]}",
                ratios((name, ""), (name, THREADS))[-1], least=1.6)


def on_host() -> None:
    with tempfile.TemporaryDirectory() as folder:
        default, plain, unlit, lit, *large = bench_scenes.write_all(Path(folder))
        times = time_frames([*((scene, path) for scene in (default, plain) for path in PATHS),
                             *((scene, path) for scene in (unlit, lit) for path in ("", RGB565)),
                             *((scene, "") for scene in large)])
    heading("A frame on the host, microseconds", *SIZES)
    for (name, path), each in sorted(times.items(), key=lambda item: "fill" not in item[0][0]):
        row(f"  {path}" if path else name, *each)
    report_ratios(times, [default, plain], unlit, lit)


def instructions_per_frame(board: Board, scene: Scene, path: str) -> int:
    """Twice the poses less once the poses, which leaves out the start-up."""
    build(board)
    once, twice = (count_instructions(board, command(board, scene, scene.poses * laps, SIZES[0],
                                                     path)) for laps in (1, 2))
    return (twice - once) // len(scene.poses)


def on_arm() -> None:
    heading(f"A frame at {SIZES[0]}, instructions", *(board.name for board in ARM_BOARDS))
    with tempfile.TemporaryDirectory() as folder:
        for index, scene in enumerate(bench_scenes.write_all(Path(folder))):
            for path in ARM_PATHS if index < 4 else ARM_PATHS[:1]:
                row(f"  {path}" if path else scene.name,
                    *(instructions_per_frame(board, scene, path) for board in ARM_BOARDS))
