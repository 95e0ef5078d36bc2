"""Saved games, through real processes. docs/saves.md gives the rules."""

import ctypes
import shutil
import struct
import subprocess

import pytest

from tests.support.mods import write_mod
from tests.support.scenes import ROOT, SANITIZED, write_scene
from tests.support.terminal import DOWN, ENTER, ESC, UP
from tools.qemu import wait_until

BOT = ("--bot", "--display", "none", "--size", "16x16", "--threads", "1")
CAMPAIGN = "raycaster.campaign"
HEADER = struct.Struct("<8sQQII")


@pytest.fixture
def state(tmp_path):
    return tmp_path / "state/warren"


@pytest.fixture
def mods(tmp_path):
    return tmp_path / "data/warren/mods"


@pytest.fixture
def bot(warren):
    def until(tick, *arguments):
        done = warren(*BOT, "--until", tick, *arguments)
        assert done.returncode == 0, done.stderr
        return done
    return until


def files(state, name=CAMPAIGN):
    return {path: path.read_bytes() for path in state.glob(f"{name}.[01]")}


def newest(state):
    return max(files(state).items(), key=lambda file: HEADER.unpack_from(file[1])[2])[0]


def damage(path):
    contents = bytearray(path.read_bytes())
    contents[HEADER.size + 9] ^= 1
    path.write_bytes(contents)


@pytest.mark.parametrize("arguments, stops", [
    ([], [20, 100, 270]), (["--mode", "endless", "--seed", "5"], [20, 40]),
    (["--game", "blocks", "--mode", "machine"], [20, 40]),
    pytest.param([], [500, 1100, 1500, 2100, 2900, 3400], marks=pytest.mark.long),
    pytest.param(["--mode", "endless"], [700, 1300, 2000], marks=pytest.mark.long),
    pytest.param(["--game", "blocks", "--mode", "machine"], [700, 1500], marks=pytest.mark.long)])
def test_stopping_and_going_on_gives_the_hash_of_never_stopping(bot, mods, arguments, stops):
    write_mod(mods)
    with subprocess.Popen([SANITIZED, *BOT, "--until", str(stops[-1]), *arguments], text=True,
                          stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as unbroken:
        legs = [bot(tick, "--resume", *arguments) for tick in stops]
        assert legs[-1].stdout == unbroken.communicate(timeout=60)[0]
    for tick, leg in zip(stops, legs[1:]):
        assert f" at tick {tick}\n" in leg.stderr.partition("resumed")[2].partition("warren")[0]
    assert arguments or any("01-intake" in leg.stderr for leg in legs)


@pytest.mark.parametrize("end, level_then", [
    (12, "corridor"), pytest.param(330, "01-intake", marks=pytest.mark.long)])
def test_a_save_outlives_its_levels_file(bot, mods, end, level_then):
    level = write_mod(mods)
    bot(10, "--resume")
    level.write_text("spoilt")
    assert "corridor" in bot(11, "--resume").stderr
    shutil.rmtree(mods)
    assert level_then in bot(end, "--resume").stderr


def test_a_signal_saves_and_a_handheld_resumes_paused(play, monkeypatch, state):
    monkeypatch.setenv("WARREN_KIOSK", "1")
    with play() as run:
        run.expect("playing")
        first = int(run.expect("saved at tick "))
        run.type(ENTER + "q", "launcher: Pause")
        run.process.terminate()
    last = int(run.expect("saved at tick "))
    assert last > first
    before = files(state)
    with play() as run:
        run.expect(f"resumed {CAMPAIGN} at tick {last}\n")
        run.expect("launcher: Pause")
        run.process.terminate()
    assert "playing" not in run.log.read_text() and files(state) == before


def test_the_fallen_cannot_replace_their_save(play, bot, mods):
    level = write_mod(mods, definitions="[plane fire]\nlike = slabs\ndamage = 1000\n")
    level.write_text(level.read_text().replace("floor=slabs", "floor=short:fire"))
    bot(100, "--resume")
    with play("--resume") as run:
        run.expect("playing")
        run.type("q", "launcher: Pause")
        run.type(DOWN + ENTER, "launcher: Question")  # Load's; Save would not ask.
        run.process.terminate()


def test_a_damaged_save_falls_back_with_a_message(bot, state):
    bot(5, "--resume")
    bot(9, "--resume")
    damage(newest(state))
    log = bot(6, "--resume").stderr
    assert "The last save was damaged" in log and f"resumed {CAMPAIGN} at tick 5" in log
    damage(next(path for path in files(state) if path != newest(state)))
    assert "damaged" not in bot(6, "--resume").stderr  # That one was only the one before.


def of_a_later_version(state, tmp_path):
    def xxh64(data, seed):
        hashing = ctypes.CDLL("libxxhash.so.0").XXH64
        hashing.restype = ctypes.c_uint64
        return hashing(data, ctypes.c_size_t(len(data)), ctypes.c_uint64(seed))

    for path, contents in files(state).items():
        magic, _, counter, _, size = HEADER.unpack_from(contents)
        covered, record = struct.pack("<QII", counter, 2, size), contents[HEADER.size:][:size]
        path.write_bytes(magic + struct.pack("<Q", xxh64(record, xxh64(covered, 0))) + covered
                         + record)


def both_damaged(state, tmp_path):
    for path in files(state):
        damage(path)


def without_its_mod(state, tmp_path):
    shutil.rmtree(tmp_path / "data/warren/mods")


@pytest.mark.parametrize("spoil, reason", [
    (of_a_later_version, "a newer Warren saved it"), (both_damaged, "both copies are damaged"),
    (without_its_mod, "The save: short. This unit: no mods.")])
def test_a_save_that_cannot_be_loaded_is_explained_and_kept_until_replaced(
        bot, play, state, mods, tmp_path, spoil, reason):
    write_mod(mods, thing="short:stone",
              definitions="[prop stone]\nimage = art/props/barrel.png\nsolid = no\n")
    bot(3, "--resume")
    bot(6, "--resume")
    spoil(state, tmp_path)
    before = files(state)
    assert reason in bot(3, "--resume").stderr
    with play("--resume") as run:
        run.expect("playing")
        run.type("q", "launcher: Pause")
        run.type(DOWN + ENTER, "launcher: Question")
        run.type(ENTER, "launcher: Pause")
        assert files(state) == before
        run.type(ENTER, "launcher: Question")
        run.type(DOWN + ENTER, "saved at tick")
        run.process.terminate()
    assert "resumed" in bot(0, "--resume").stderr


def test_a_map_whose_mod_has_gone_gives_way_to_the_campaign(bot, play, mods):
    bot(3, "--resume")
    level = write_mod(mods, thing="short:stone", definitions="[prop stone]\nlike = barrel\n")
    with play(level) as run:
        run.expect("playing")
        run.type("q", "launcher: Pause")
        run.type(DOWN + ENTER, "saved at tick")
        run.process.terminate()
    shutil.rmtree(mods)
    log = bot(5, "--resume").stderr
    assert "kept under Saved games" in log and "saved at tick 5" in log
    assert "not saved" not in log and "?." not in log


def test_a_game_that_is_not_saved_says_so_after_its_first_level(play, mods, state):
    with play(write_mod(mods)) as run:
        run.expect("playing")
        assert "not being saved" not in run.log.read_text()
        wait_until(lambda: "not being saved" in run.log.read_text() or run.type(UP + ENTER),
                   "the reminder", pause=0.2)
        run.process.terminate()
    assert not files(state, f"{CAMPAIGN}*")


def test_nothing_that_is_only_tried_touches_the_campaign(bot, play, state, scene, tmp_path):
    own = tmp_path / "data/warren/maps"
    own.mkdir(parents=True)
    write_scene(own)
    bot(7, "--resume")
    before = files(state)
    bot(3)
    for arguments, keys in ([scene], ""), (["--seed", 3], ENTER):
        with play(*arguments) as run:
            run.expect("launcher: Title" if keys else "warren: ")
            run.type(keys, "playing")
            run.type(ENTER + "q", "launcher: Pause")
            run.process.terminate()
    with play() as run:
        run.expect("launcher: Title")
        run.type(DOWN + ENTER, "launcher: New game")
        run.type(ENTER, "launcher: Question")
        run.type(ENTER, "launcher: New game")
        run.type(ESC, "launcher: Title")
        run.type(DOWN + ENTER, "launcher: Maps")
        run.type(ENTER, f"playing {own}/scene.cub")
        run.expect("saved at tick")
        run.process.terminate()
    assert files(state) == before

    shutil.rmtree(own)
    with play() as run:
        run.expect(f"resumed {CAMPAIGN}.map")
        run.expect("launcher: Title")
        run.type(DOWN * 2 + ENTER, "launcher: Saved games")
        run.type(ENTER, f"resumed {CAMPAIGN} at tick 7")
        run.expect("launcher: Pause")
        run.type(UP * 2 + ENTER, "launcher: Title")
        run.type(DOWN + ENTER, "launcher: New game")
        run.type(ENTER, "launcher: Question")
        run.type(DOWN + ENTER, "saved at tick")
        run.process.terminate()
    assert files(state) != before


def test_a_game_that_is_resumed_at_its_end_is_not_scored_again(play, state):
    with play("--game", "blocks", "--resume") as run:
        run.expect("playing")
        wait_until(lambda: files(state, "high-scores") or run.type(UP + ENTER), "a score",
                   pause=0.2)
        run.process.terminate()
    before = files(state, "high-scores")
    with play("--game", "blocks", "--resume") as run:
        run.expect("playing")
        run.process.terminate()
    assert files(state, "high-scores") == before


def test_a_forgotten_copy_does_not_undo_another_as_it_ends(bot, play, state):
    bot(3, "--resume")
    with play("--resume") as run:
        run.expect("playing")
        run.type("q", "launcher: Pause")
        run.type(DOWN + ENTER)
        bot(int(run.expect("saved at tick ")) + 2, "--resume")
        before = files(state)
        run.type(ENTER, "launcher: Question")
        run.type(ENTER, "launcher: Pause")
        run.type("q", "playing")
        run.process.terminate()
    assert "Another copy" in run.log.read_text() and files(state) == before


def test_a_folder_that_cannot_be_written_gives_a_message_and_play_goes_on(bot, tmp_path):
    (tmp_path / "state").write_text("a file")
    done = bot(20, "--resume")
    assert "Game not saved" in done.stderr and done.stdout.startswith("tick 20 ")


@pytest.mark.parametrize("name, level", [(CAMPAIGN, "01-intake"), ("blocks.machine", "machine")])
def test_a_save_of_version_1_still_loads(bot, state, name, level):
    """A bot saved these at tick 1000. They hold their levels, and pin no hash."""
    shutil.copytree(ROOT / "tests/port/stored/version-1", state)
    game, mode = name.split(".")
    done = bot(1010, "--resume", "--game", game, "--mode", mode)
    assert f"resumed {name} at tick 1000" in done.stderr and level in done.stderr
    assert "cannot be loaded" not in done.stderr and "damaged" not in done.stderr
    assert done.stdout.startswith("tick 1010 ")
