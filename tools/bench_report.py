"""What the benchmarks share: their tables and limits, and counting instructions on ARM."""

import functools
import subprocess
from pathlib import Path

from tools import shell
from tools.board import Board
from tools.shell import ToolError

HOST = Board("host")
ARM1176, CORTEX_A53 = ARM_BOARDS = Board("pi-zero-w"), Board("pi3")
LABEL_WIDTH, CELL_WIDTH = 56, 14

misses: list[str] = []


def heading(title: str, *columns: str) -> None:
    print()
    row(title, *columns, indent="")


def row(label: str, *cells: str | float, indent: str = "  ") -> None:
    print(f"{indent + label:{LABEL_WIDTH}}"
          + "".join(f"{show(cell):>{CELL_WIDTH}}" for cell in cells), flush=True)


def show(cell: str | float) -> str:
    if isinstance(cell, str):
        return cell
    return f"{cell:,.{0 if isinstance(cell, int) or cell >= 100 else 1 if cell >= 10 else 2}f}"


def limited(label: str, *values: float, most: float = 0, least: float = 0) -> None:
    """A row whose values all have one limit. A miss is remembered, and stops nothing."""
    worst = max(values) if most else min(values)
    missed = worst > most if most else worst < least
    limit = f"at most {show(most)}" if most else f"at least {show(least)}"
    row(label, *values, f"  {limit}{': MISSED' if missed else ''}")
    if missed:
        misses.append(f"{label}: {show(worst)}, and should be {limit}")


@functools.cache
def build(board: Board, *programs: str) -> None:
    shell.make("-j2", f"BOARD={board.name}", "all",
               *(f"build/{board.name}/{program}" for program in programs))


def counter(board: Board, profile: Path | None = None) -> list[str]:
    """The words that run one of the board's programs under tools/instruction_counter.c."""
    build(HOST, "instruction_counter.so")
    plugin = f"{HOST.out}/instruction_counter.so" + (f",profile={profile}" if profile else "")
    return [*board["EMULATOR"].split(), "-L", str(board.sysroot), "-plugin", plugin]


def count_instructions(board: Board, command: list[str]) -> int:
    done = subprocess.run(counter(board) + command, capture_output=True, text=True)
    if done.returncode:
        raise ToolError(f"{command[0]} did not run under the emulator:\n{done.stderr}")
    return int(done.stderr.split()[-2])
