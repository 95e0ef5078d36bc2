"""What the benchmarks share: their tables and limits, and counting instructions on ARM."""

import functools
import subprocess
from collections.abc import Sequence
from pathlib import Path

from tools import shell
from tools.board import Board
from tools.shell import ToolError

HOST = Board("host")
ARM1176, CORTEX_A53 = ARM_BOARDS = Board("pi-zero-w"), Board("pi3")
LABEL_WIDTH, CELL_WIDTH = 62, 15

misses: list[str] = []


def heading(title: str, *columns: str) -> None:
    print()
    row(title, *columns, indent="")


def row(label: str, *cells: str | float, indent: str = "  ") -> None:
    line = f"{indent + label:{LABEL_WIDTH}}" + "".join(f"{show(c):>{CELL_WIDTH}}" for c in cells)
    print(line.rstrip(), flush=True)


def show(cell: str | float) -> str:
    if isinstance(cell, str):
        return cell
    return f"{cell:,.{0 if isinstance(cell, int) or cell >= 100 else 1 if cell >= 10 else 2}f}"


def limited(label: str, *values: float, most: float = 0, least: float = 0) -> None:
    """A row whose values all have one limit. A miss is remembered, and stops nothing."""
    worst = max(values) if most else min(values)
    missed = worst > most if most else worst < least
    limit = f"at most {show(most)}" if most else f"at least {show(least)}"
    row(label, *values, f"  {limit}{': MISSED' if missed else ''}".ljust(CELL_WIDTH))
    if missed:
        misses.append(f"{label}: {show(worst)}, and should be {limit}")


def percentile(values: Sequence[float], percent: int) -> float:
    """The least of them that so many per cent do not exceed."""
    return sorted(values)[(len(values) * percent - 1) // 100]


@functools.cache
def build(board: Board, *programs: str) -> None:
    shell.make("-j2", f"BOARD={board.name}", "all",
               *(f"build/{board.name}/{program}" for program in programs))


@functools.cache
def build_plugin() -> Path:
    plugin = HOST.out / "instruction_counter.so"
    shell.make("BOARD=host", "SANITIZE=", plugin.relative_to(shell.ROOT))
    return plugin


def counter(board: Board, profile: Path | None = None) -> list[str]:
    """The words that run one of the board's programs under tools/instruction_counter.c."""
    plugin = f"{build_plugin()}" + (f",profile={profile}" if profile else "")
    return [*board["EMULATOR"].split(), "-L", str(board.sysroot), "-plugin", plugin]


def count_instructions(board: Board, command: list[str]) -> int:
    done = subprocess.run(counter(board) + command, capture_output=True, text=True)
    if done.returncode:
        raise ToolError(f"{command[0]} did not run under the emulator:\n{done.stderr}")
    return int(done.stderr.split()[-2])
