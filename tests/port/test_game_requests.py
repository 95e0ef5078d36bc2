"""What the core does for any game: seen through counting_game.c, in real processes."""

import re
import shutil
import subprocess
from collections import namedtuple

import pytest

from tests.support.link import assert_one_ending
from tests.support.mods import write_mod
from tests.support.scenes import ROOT, SANITIZED
from tests.support.terminal import DOWN, ENTER, ESC, RIGHT, UP
from tools.lan_lab import Machine, Player

COUNTING = ("--game", "counting")
LONG = pytest.mark.long
State = namedtuple("State", "depth carried held_start gifts")


@pytest.fixture(scope="module")
def module(tmp_path_factory):
    path = tmp_path_factory.mktemp("counting") / "counting.so"
    subprocess.run(["cc", "-shared", "-fPIC", f"-I{ROOT}", ROOT / "tests/port/counting_game.c",
                    "-o", path], check=True)
    return path


@pytest.fixture(autouse=True)
def installed(module, tmp_path):
    """For the test's own runs, and for the first units of its lab."""
    for home in "data", *(f"home{number}" for number in range(4)):
        (tmp_path / home / "warren/modules").mkdir(0o755, parents=True)
        shutil.copyfile(module, tmp_path / home / "warren/modules/counting.so")
        (tmp_path / home / "warren/modules/counting.so").chmod(0o755)


def state_of(line):
    return State(*bytes.fromhex(re.search(r"hash (\w{8})", line)[1]))


def faulty(fault):
    return ["env", f"COUNTING_FAULT={fault}", SANITIZED]


def test_alone_each_level_is_generated_and_carried_into(warren):
    done = warren(*COUNTING, "--display", "none", "--until", 50)
    assert done.stdout == "tick 50 hash 0303000000000005\n"


@pytest.mark.parametrize("fault", ["die-carrying", pytest.param("die-loading", marks=LONG),
                                   pytest.param("die-playing", marks=LONG)])
def test_what_is_carried_outlives_a_reference_that_dies_between_levels(lab, fault):
    """The second to join, who is next in line, is slow to load that level."""
    port = lab.relay().port
    units = []
    for program in faulty(fault), faulty("dawdle"), ():
        units.append(lab.join(port, *COUNTING, "--mode", "gathering", "--until", 170,
                              program=program))
        units[-1].playing()
    assert_one_ending(units[1:], 170)
    assert units[0].finish() < 0
    assert state_of(units[1].lines[-1])[:2] == (5, 5)


@LONG
@pytest.mark.parametrize("fault", ["die-carrying", "die-loading"])
def test_what_is_carried_outlives_a_host_that_dies_between_levels(lab, fault):
    host = lab.host(*COUNTING, "--mode", "gathering", program=faulty(fault))
    guests = [lab.join(host.port, "--until", 170) for _ in range(2)]
    assert_one_ending(guests, 170)
    assert state_of(guests[0].lines[-1])[:2] == (5, 5)
    assert "Getting" not in guests[0].log  # It generates the levels for itself.


def test_a_match_that_is_over_begins_again_with_nothing_carried(lab):
    host = lab.host(*COUNTING, "--mode", "short")
    host.wait_for("The game is over")
    guest = lab.join(host.port)
    for title in "Level 2", "Level 1":
        guest.wait_for(f"Playing {title}")
    alone = lab.unit(*COUNTING, "--mode", "short", "--until", 35)
    assert alone.finish() == 0 and alone.lines[-1] == "tick 35 hash 0000000000000005"


def test_alone_a_game_that_is_over_is_forgotten_and_the_title_shown(play, tmp_path):
    with play(*COUNTING, "--mode", "short") as run:
        run.expect("launcher: Title")
        run.type(ENTER, "saved at tick")
        run.expect("The game is over")
        run.expect("launcher: Title")
        run.type(ESC)
    assert not list(tmp_path.glob("state/warren/counting.*"))


def test_dying_goes_back_to_the_players_own_save_and_never_to_where_they_left(play):
    deadly = (*COUNTING, "--mode", "deadly")

    def give(run):
        run.type("`", "launcher: Console")
        run.type("give" + ENTER, "gifts")
        run.type(ESC, "playing")

    with play(*deadly, "--resume") as run:
        run.expect("saved at tick")
        give(run)
        run.type("q", "launcher: Pause")
        run.type(DOWN + ENTER, "saved at tick")
        run.type(ESC, "playing")
        give(run)
        run.process.terminate()
    with play(*deadly, "--resume") as run:
        run.expect("playing")
        run.type("`", "launcher: Console")
        run.type("count" + ENTER, "count: 2 gifts")
        run.type(ESC, "playing")
        run.type(ENTER, "back to tick")
        run.type("`", "launcher: Console")
        run.type("count" + ENTER, "count: 1 gifts")
        run.type(ESC, "playing")

        run.type("q", "launcher: Pause")
        run.type(DOWN * 3 + ENTER, "launcher: Question")
        run.type(DOWN + ENTER, "back to tick 0")
        run.expect("playing")
        run.type("`", "launcher: Console")
        run.type("count" + ENTER, "count: 0 gifts")
        run.process.terminate()


def test_in_a_match_a_menu_holds_start_and_the_console_changes_nothing(play, lab):
    with play(*COUNTING, "--mode", "deadly", "--host", "--bind", "127.0.0.1", "--port", 0) as run:
        port = int(run.expect("Hosting on 127.0.0.1:"))
        run.expect("playing")
        before = lab.join(port, "--until", 1)
        assert before.finish() == 0 and state_of(before.lines[-1]) == (0, 0, 0, 0)
        run.type("`", "launcher: Console")
        for line in "give", "map 1":
            run.type(line + ENTER, f"{line}: The console cannot change a match")
        run.type("timings" + ENTER, "Timings are shown")
        after = lab.join(port, "--until", 1)
        assert after.finish() == 0 and state_of(after.lines[-1]) == (0, 0, 1, 0)
        run.process.terminate()


def test_host_offers_every_game_and_join_loads_the_one_of_the_match(lab, tmp_path):
    machine = Machine(lab)
    host = Player(machine)
    host.type(UP * 4 + ENTER, "launcher: Host")
    host.type(DOWN + RIGHT * 2 + DOWN + RIGHT * 2 + UP * 2 + ENTER, "Playing Deadly")
    guest = Player(machine)
    guest.look()
    guest.type(ENTER, "Playing Deadly .*, slot 1")


@pytest.mark.parametrize("arguments, complaint", [
    (["--mode", "coop"], "is played together"),
    (["--mode", "campaign", "--host", "--bind", "127.0.0.1", "--port", 0], "is played alone"),
    ([*COUNTING, "--mode", "deadly", "any.cub"], "without a map"),
    (["--generate", "-1"], "a seed is a number"),
    (["--generate", "18446744073709551616"], "a seed is a number"),
    (["--game", "blocks", "--generate", 1], "generates no levels")])
def test_what_cannot_be_played_so_is_a_wrong_command_line(warren, arguments, complaint):
    done = warren(*arguments, "--display", "none")
    assert done.returncode == 2 and complaint in done.stderr


def test_a_printed_level_is_the_first_that_its_seed_plays(warren, tmp_path):
    (tmp_path / "made.cub").write_text(warren("--generate", 7).stdout)
    for name, source in ("printed", ["made.cub"]), ("played", []), ("other", ["--seed", 8]):
        assert warren("--mode", "endless", "--seed", 7, *source, "--size", "64x48",
                      "--save", f"{name}.bmp").returncode == 0
    printed, played, other = ((tmp_path / f"{name}.bmp").read_bytes()
                              for name in ("printed", "played", "other"))
    assert printed == played != other


def test_units_whose_definitions_differ_are_told_the_mods_on_each_side(lab, tmp_path):
    for home, name, health in (0, "tough", 77), (1, "frail", 1), (2, "tough", 78), (3, "same", 77):
        write_mod(tmp_path / f"home{home}/warren/mods", name,
                  f"[enemy base:drone]\nhealth = {health}\n")
    host = lab.host("--mode", "coop")
    other, newer, same = (lab.join(host.port) for _ in range(3))
    assert other.finish() == 1 and "The match: tough. This unit: frail." in other.log
    assert newer.finish() == 1 and "though both have tough" in newer.log
    same.playing()
