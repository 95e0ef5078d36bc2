"""Time the renderer through `warren --bench`, and count its instructions on ARM."""

import argparse
import collections
import re
import subprocess
import tempfile
from pathlib import Path

from tools import bench_scenes, shell
from tools.bench_scenes import Scene
from tools.board import Board
from tools.shell import ToolError

SIZES = ("320x240", "640x480", "1920x1080")
PATHS = ("", "--kernel portable", "--format rgb565", "--rotate 90", "--rotate 180",
         "--rotate 270 --format rgb565", "--scale 2", "--scale 4", "--threads 2")
ARM_BOARDS = ("pi3", "pi-zero-w")
ARM_PATHS = ("", "--format rgb565")
ROUNDS = 5


def command(board: Board, scene: Scene, poses: list[str], size: str, path: str) -> list[str]:
    poses_file = scene.path.with_suffix(".poses")
    poses_file.write_text("".join(poses))
    return [str(board.out / "warren"), str(scene.path), "--bench", str(poses_file), "--size", size,
            "--threads", "1", *path.split()]


def time_frames(scene: Scene, size: str, path: str) -> str:
    """The best mean of several runs, and how many plain fills of the buffer that is."""
    runs = [re.findall(r"([\d.]+) us", shell.run(*command(Board("host"), scene, scene.poses, size,
                                                          path))) for _ in range(ROUNDS)]
    frame, fill = (min(float(run[i]) for run in runs) for i in (0, 2))
    return f"{frame:8.1f} /{fill:6.1f} {frame / fill:6.1f}x"


def count_instructions(board: Board, arguments: list[str]) -> int:
    """QEMU logs each block of instructions once, and then its address each time that it runs."""
    emulator = [*board["EMULATOR"].split(), "-L", str(board.sysroot),
                "-d", "in_asm,exec,nochain", "-D", "/dev/stdout"]
    lengths: dict[int, int] = {}
    runs: collections.Counter[bytes] = collections.Counter()
    block = None
    with subprocess.Popen(emulator + arguments, stdout=subprocess.PIPE) as process:
        for line in process.stdout or ():
            if line.startswith(b"Trace"):
                runs[line.split(b"/")[1]] += 1
            elif line.startswith(b"IN:"):
                block = None
            elif line.startswith(b"0x"):
                if block is None:
                    block = int(line.split(b":")[0], 16)
                    lengths[block] = 0
                lengths[block] += 1
    if process.returncode or not runs:
        raise ToolError(f"{board.name}'s warren did not run under {emulator[0]}")
    return sum(count * lengths[int(address, 16)] for address, count in runs.items())


def instructions_per_frame(board: Board, scene: Scene, path: str) -> int:
    """Twice the poses less once the poses, which leaves out the start-up."""
    poses = scene.poses[::10]
    once, twice = (count_instructions(board, command(board, scene, poses * laps, SIZES[0], path))
                   for laps in (1, 2))
    return (twice - once) // len(poses)


def print_row(label: str, cells: list[str]) -> None:
    print(f"{label:44}" + "".join(f"{cell:>26}" for cell in cells), flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--host-only", action="store_true", help="count nothing on ARM")
    host_only = parser.parse_args().host_only
    with tempfile.TemporaryDirectory() as folder:
        scenes = bench_scenes.write_all(Path(folder))
        print_row("Microseconds a frame / a plain fill", list(SIZES))
        for index, scene in enumerate(scenes):
            for path in PATHS if index < 2 else PATHS[:1]:
                print_row(f"  {path}" if path else scene.name,
                          [time_frames(scene, size, path) for size in SIZES])
        if host_only:
            return
        for name in ARM_BOARDS:
            shell.make(f"BOARD={name}")
        print()
        print_row(f"Instructions a frame at {SIZES[0]}", list(ARM_BOARDS))
        for scene in scenes[:2]:
            for path in ARM_PATHS:
                print_row(f"  {path}" if path else scene.name,
                          [f"{instructions_per_frame(Board(name), scene, path):,}"
                           for name in ARM_BOARDS])


if __name__ == "__main__":
    shell.main(main)
