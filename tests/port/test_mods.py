"""Mods, installed as a user installs them, and seen through the real program."""

import os
import shutil

import pytest
from PIL import Image

from tests.support.scenes import ROOT

EXAMPLE = ROOT / "maps/example-mod"
ROOM = """\
WARREN 1
ROOM wall=rock floor=dirt ceiling=rock-roof light=255
FADE 0
CELL X exit
CELL d drone
MAP
######
XE..d#
######
"""


def install(data_home, name, files):
    for path, content in files.items():
        target = data_home / "warren/mods" / name / path
        target.parent.mkdir(parents=True, exist_ok=True)
        if isinstance(content, Image.Image):
            content.save(target)
        else:
            target.write_bytes(content.encode() if isinstance(content, str) else content)


@pytest.fixture
def data(tmp_path):
    return tmp_path / "data"


@pytest.fixture
def room(tmp_path):
    (tmp_path / "room.cub").write_text(ROOM)
    return tmp_path / "room.cub"


@pytest.fixture
def view(warren, tmp_path):
    """The colours in a level's first view, and what was said meanwhile."""
    def draw(level, *options, **settings):
        done = warren(level, "--save", "view.png", "--size", "96x64", *options, **settings)
        assert done.returncode == 0, done.stderr
        return set(Image.open(tmp_path / "view.png").convert("RGB").getdata()), done.stderr
    return draw


def plain(colour, size=(64, 64)):
    return Image.new("RGB", size, colour)


def test_the_example_works_once_it_is_installed(warren, view, data):
    done = warren(EXAMPLE / "hive.cub", "--check")
    assert done.returncode == 1
    assert "no wall is called 'example-mod:comb'; is its mod installed?" in done.stderr

    installed = shutil.copytree(EXAMPLE, data / "warren/mods/example-mod")
    done = warren(installed / "hive.cub", "--check", "--strict")
    assert (done.returncode, done.stderr) == (0, "")
    honey = (0xFF, 0xB0, 0x30)
    assert honey in view(installed / "hive.cub", "--pose", "9.5,3.5,30")[0]


def test_the_last_pack_that_has_a_file_gives_it(view, data, room):
    install(data, "a", {"art/walls/rock.png": plain((255, 1, 2)),
                        "art/planes/dirt.png": plain((3, 255, 4))})
    install(data, "B", {"art/walls/rock.png": plain((5, 6, 255))})
    install(data, ".c", {"art/walls/rock.png": plain((255, 7, 255))})
    colours, said = view(room)
    assert {(3, 255, 4), (5, 6, 255)} <= colours and said == ""
    assert not {(255, 1, 2), (255, 7, 255)} & colours


def test_on_a_card_mods_lie_beside_the_settings(view, tmp_path, room):
    install(tmp_path / "card", "a", {"art/walls/rock.png": plain((255, 1, 2))})
    card = os.environ | {"WARREN_CONFIG": str(tmp_path / "card/warren/warren.ini")}
    assert (255, 1, 2) in view(room, env=card)[0]


@pytest.mark.parametrize("name, first", [("00-mine.cub", True), ("99-mine.cub", False),
                                         (min(os.listdir(ROOT / "maps/arenas")).upper(), True)])
def test_a_mode_goes_through_the_levels_of_all_packs(warren, data, name, first):
    install(data, "a", {f"arenas/{'' if first else 'z'}{name}": "WARREN 9\n"})
    done = warren("--mode", "deathmatch", "--check")
    assert (name in done.stderr) == first


def test_definitions_may_be_saved_in_any_way(view, data, room):
    text = "[Wall BASE:Rock] ; grey\r\n\tIMAGE\t=\tred.png \r\n[wall empty]\r\n like: rock # too"
    install(data, "a", {"definitions/A.INI": "\ufeff" + text, "red.png": plain((255, 1, 2)),
                        "definitions/._A.INI": b"\0\5\x16\7", "definitions/notes.txt": "notes"})
    colours, said = view(room)
    assert (255, 1, 2) in colours and said == ""


@pytest.mark.parametrize("name, text, reason", [
    ("a", "\n[enemy x]\nlike = dorne", "a/definitions/x.ini:3: no enemy is called `dorne`"),
    ("a", "[wall x]\nimage = x.png", "a/definitions/x.ini:2: no pack has x.png, for `image`"),
    ("a", "[wall x]\n\x1b[2J = 1", "a/definitions/x.ini:2: the kind wall has no key `?[2J`"),
    ("a", "[wall x]".encode("utf-16"), "a/definitions/x.ini: it is not UTF-8 text"),
    ("a", "#" * 70000, "a/definitions/x.ini: it is larger than 64 KB"),
    ("my mod", "", "rename its folder, with 1 to 20 letters"),
    ("Base", "", "another pack has that name"),
], ids=["reference", "image", "escape", "utf-16", "large", "space", "base"])
def test_a_broken_mod_is_left_out_whole(view, data, room, name, text, reason):
    install(data, name, {"definitions/x.ini": text, "art/walls/rock.png": plain((255, 1, 2))})
    install(data, "sound", {"art/planes/dirt.png": plain((3, 255, 4))})
    colours, said = view(room)
    assert said.startswith(f"warren: The mod {name} is left out: {reason}")
    assert (3, 255, 4) in colours and (255, 1, 2) not in colours


@pytest.mark.parametrize("files, reason", [
    ({"campaign/00.cub": ROOM.replace("d#", "d.")}, "00.cub:8:6: the walls are open"),
    ({"campaign/00.cub": ROOM.replace("drone", "b:x"), "definitions/x.ini": "[enemy x]\nlike = y"},
     "b/definitions/x.ini:2: no enemy"),
    ({"definitions/x.ini": "[wall base:exit]\nuse = none"}, "the grid has no exit"),
], ids=["its-level", "its-definitions", "our-level"])
def test_no_mod_keeps_the_game_from_starting(warren, data, files, reason):
    install(data, "a", {"notes.txt": "harmless"})
    install(data, "b", files)
    done = warren("--bot", "--display", "none", "--size", "64x48", "--until", 1)
    assert done.returncode == 0 and f"playing {ROOT}" in done.stderr
    complaint, = (line for line in done.stderr.splitlines() if "is left out" in line)
    assert complaint.startswith("warren: The mod b is left out: ") and reason in complaint


def test_a_broken_mod_fails_a_strict_check_but_no_plain_scene(warren, data, room, scene):
    install(data, "a", {"definitions/x.ini": "[enemy]"})
    assert warren(room, "--check").returncode == 0
    assert warren(room, "--check", "--strict").returncode == 1
    done = warren(scene, "--check", "--strict")
    assert (done.returncode, done.stderr) == (0, "")


@pytest.mark.parametrize("picture", [b"junk", plain("red", (50, 50))], ids=["junk", "size"])
def test_a_bad_picture_does_not_stop_the_game(view, data, room, picture):
    install(data, "a", {"art/walls/rock.png": picture})
    assert view(room)[1].startswith("warren: Cannot use a/art/walls/rock.png: ")


def test_the_reference_shows_a_sound_level(warren, tmp_path):
    (tmp_path / "pump.cub").write_text((ROOT / "docs/cub.md").read_text().split("```")[1])
    done = warren("pump.cub", "--check", "--strict")
    assert (done.returncode, done.stderr) == (0, "")


@pytest.mark.parametrize("mode", ["walk", "deathmatch"])
def test_a_designed_level_plays_in_the_other_modes(warren, room, mode):
    done = warren(room, "--mode", mode, "--bot", "--display", "none", "--size", "64x48",
                  "--until", 20)
    assert done.returncode == 0 and done.stdout.splitlines()[-1].startswith("tick 20 hash ")
