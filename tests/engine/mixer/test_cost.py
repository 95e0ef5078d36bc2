"""The mixer keeps to its budget on the slowest board."""

import pytest

from tools.bench_report import count_instructions
from tools.board import Board
from tools.shell import ROOT, make

SIXTIETHS = 12


def cost(music):
    board = Board("pi-zero-w")
    program = board.out / "tests/engine/mixer/guest/mix_busiest"
    make("-j2", f"BOARD={board.name}", "SANITIZE=", program.relative_to(ROOT))
    once, twice = (count_instructions(board, [str(program), str(music), str(laps * SIXTIETHS)])
                   for laps in (1, 2))
    return (twice - once) // SIXTIETHS


@pytest.mark.vm
def test_the_busiest_sixtieth_of_a_second_takes_at_most_100000_instructions():
    instructions = cost(ROOT / "maps/music/overseer.wav")
    print(f"{instructions:,} instructions")
    assert 0 < instructions <= 100_000
