"""Find the campaign's busiest frames in a bot's run, and count their instructions on an ARM1176.

A frame is `listen` and `draw` at 320x240 in RGB565, with light, weapon and HUD.
"""

import argparse
import tempfile
from pathlib import Path

from tools import shell
from tools.bench import count_instructions
from tools.board import Board
from tools.contact_sheet import LEVELS, SECOND, Game, Moment, playing, scout

BOARD = "pi-zero-w"
RUN_UP = SECOND  # a save holds no sparks or notes, so it is made this long before


def frame_time(game: Game) -> float:
    game.tell("frames 2")
    return game.frame_ns


def slowest(moments: list[Moment]) -> Moment:
    """A frame counts for the faster of itself and the next, which leaves out the host's hiccups."""
    return max(Moment(min(a.rating, b.rating), a.tick) for a, b in zip(moments, moments[1:]))


def count_frame(board: Board, level: Path, moment: Moment, folder: Path) -> int:
    """Two frames less one. The first of all also brings the dressing up to date."""
    state = folder / "state"
    with playing(LEVELS, []) as game:
        game.tell(f"bot {moment.tick - RUN_UP}")
        game.tell(f"save {state}")
    command = [str(board.out / "photographer"), "campaign", "1", str(level), "--",
               f"load {state}", f"bot {RUN_UP}"]
    once, twice = (count_instructions(board, [*command, f"frames {count}"]) for count in (1, 2))
    return twice - once


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=1, metavar="N",
                        help="count on ARM for the N levels that are slowest here (default: 1)")
    count = parser.parse_args().count
    board = Board(BOARD)
    shell.make("all", "build/host/photographer")
    found = sorted(zip(map(slowest, scout(LEVELS, frame_time)), LEVELS), reverse=True)
    if count:
        shell.make(f"BOARD={BOARD}", "all", f"build/{BOARD}/photographer")
    with tempfile.TemporaryDirectory() as folder:
        for rank, (moment, level) in enumerate(found):
            line = f"{level.stem:16} tick {moment.tick:6} {moment.rating / 1000:6.0f} us here"
            if rank < count:
                line += f" {count_frame(board, level, moment, Path(folder)):12,} on {BOARD}"
            print(line, flush=True)


if __name__ == "__main__":
    shell.main(main)
