"""The bot finishes the campaign and generated levels, with nothing but a player's commands."""

import subprocess

import pytest

from tests.support.link import assert_one_ending
from tests.support.scenes import PLAIN, ROOT, SANITIZED
from tools.board import Board
from tools.shell import make

CAMPAIGN = sorted((ROOT / "maps/campaign").glob("*.cub"))
EASY, NORMAL, HARD = range(3)
LEGEND = """\
WARREN 1
ROOM wall=concrete floor=slabs ceiling=concrete-roof
CELL X exit
"""


def playthrough(*arguments, build=PLAIN.parent, emulator=()):
    """Return the report on each level, as a dictionary."""
    done = subprocess.run([*emulator, build / "playthrough", *map(str, arguments)],
                          capture_output=True, text=True, timeout=600)
    assert (done.returncode, done.stderr) == (0, ""), done.stdout
    lines = [line.rpartition(": ")[2].split() for line in done.stdout.splitlines()]
    return [{"outcome": outcome, **dict(pair.split("=") for pair in pairs)}
            for outcome, *pairs in lines]


def outcomes(reports):
    return [report["outcome"] for report in reports]


def write_level(folder, legend, grid):
    path = folder / "level.cub"
    path.write_text(LEGEND + "".join(f"CELL {line}\n" for line in legend) + "MAP\n" + grid)
    return path


@pytest.mark.parametrize("difficulty, build", [(EASY, PLAIN), (NORMAL, SANITIZED), (HARD, PLAIN)],
                         ids=["easy", "normal", "hard"])
def test_the_campaign_is_played_to_its_ending(difficulty, build):
    reports = playthrough("--difficulty", difficulty, *CAMPAIGN, build=build.parent)
    assert outcomes(reports) == ["finished"] * 7 + ["ending"]
    assert {report["difficulty"] for report in reports} == {str(difficulty)}


@pytest.mark.parametrize("level", CAMPAIGN, ids=lambda path: path.stem)
def test_a_level_is_finished_within_par_from_a_fresh_start(level):
    [report] = playthrough(level)
    assert int(report["seconds"]) < int(report["par"])


def test_three_play_the_campaign_together():
    assert outcomes(playthrough("--mode", "coop", "--players", 3, *CAMPAIGN))[7:] == ["ending"]


@pytest.mark.parametrize("seed", [100, 201, 302, 403])
def test_an_endless_run_gets_through_five_levels(seed):
    reports = playthrough("--mode", "endless", "--seed", seed, "--levels", 5)
    assert outcomes(reports) == ["finished"] * 5


@pytest.mark.parametrize("legend, grid", [
    (["? secret"], "########\n####...#\n#E.?...X\n####...#\n########\n"),
    (["~ floor=coolant"], "######\n#E.~.X\n######\n"),
    (["^ opens=a", "G gate tag=a"], "#########\n#^..E.G.X\n#########\n"),
    (["d drone opens=a", "% tag=a"], "#######\n#d#E%.X\n#...###\n#####\n"),
], ids=["secret wall", "harmful floor", "plate", "machine with a tag"])
def test_the_bot_finds_the_only_way(tmp_path, legend, grid):
    assert outcomes(playthrough(write_level(tmp_path, legend, grid))) == ["finished"]


@pytest.mark.parametrize("name", [pytest.param("pi-zero-w", marks=pytest.mark.vm),
                                  pytest.param("virt", marks=pytest.mark.long)])
def test_a_board_plays_and_generates_as_the_host_does(name):
    board = Board(name)
    make("-j2", "playthrough")
    make("-j2", f"BOARD={name}", "playthrough")
    emulator = [*board["EMULATOR"].split(), "-L", board.sysroot]
    for arguments in CAMPAIGN, ("--mode", "endless", "--seed", 2**64 - 2, "--levels", 3):
        assert playthrough(*arguments, build=board.out, emulator=emulator) == \
            playthrough(*arguments)


def finish_together(lab, level, tick):
    host = lab.host(level, "--mode", "coop", "--until", tick)
    units = [host, lab.join(host.port, "--until", tick)]
    assert_one_ending(units, tick, patience=60 + tick // 30)
    return units


def test_two_units_finish_a_small_level_with_one_hash(lab, tmp_path):
    level = write_level(tmp_path, ["r red-key", "R red-door", "d drone"],
                        "#########\n#r.E..d.#\n###R#####\n  #.X\n  ###\n")
    for unit in finish_together(lab, level, 420):
        assert unit.log.count("Playing level") > 1  # it is the only one, and so comes again


@pytest.mark.long
def test_two_units_finish_the_first_level_with_one_hash(lab):
    for unit in finish_together(lab, CAMPAIGN[0], 3600):
        assert CAMPAIGN[1].stem in unit.log
