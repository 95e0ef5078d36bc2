"""Scenes on disk: how they may be saved, where their images lie, and what a refusal looks like."""

import os
import re
import subprocess

import pytest

from tests.support.scenes import PLAIN, ROOM, write_scene

OPEN_ROOM = ROOM.replace("10E000001", "10E000000")


@pytest.fixture
def picture(warren, tmp_path):
    def draw(path):
        done = warren(path, "--save", "view.bmp", "--size", "96x64")
        assert done.returncode == 0, done.stderr
        return (tmp_path / "view.bmp").read_bytes()
    return draw


def refusal(done):
    """The first line after `Error`."""
    assert done.returncode == 1, done.stderr
    lines = done.stderr.splitlines()
    return lines[lines.index("Error") + 1]


def on_keys(replacement):
    return lambda text: re.sub(r"^([A-Z]+) (.*)$", replacement, text, flags=re.M)


SAVED_AS = {
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "cr": lambda text: text.replace("\n", "\r"),
    "byte-order mark": lambda text: "\ufeff" + text,
    "no last newline": str.rstrip,
    "blank lines": lambda text: "\n \t\n" + text + " \n\n",
    "blanks at the ends": lambda text: text.replace("\n", " \t\n"),
    "tabs round keys": on_keys("\t\\1\t\t\\2"),
    "tabs before rows": lambda text: re.sub("^1", "\t1", text, flags=re.M),
    "lower-case keys": on_keys(lambda line: f"{line[1].lower()} {line[2]}"),
    "comment lines": lambda text: "# 111\n" + text.replace("\n", "\n  #NO old.xpm\n"),
    "comments at the ends": lambda text: text.replace("\n", " # why\n"),
    "ragged rows": lambda text: text.replace("10E000001", "10E000001111"),
    "spaced cells": lambda text: re.sub("^1.*", lambda row: " ".join(row[0]), text, flags=re.M),
    "grid first": lambda text: "\n\n".join(reversed(text.split("\n\n"))),
    "spaced colours": lambda text: text.replace("90,80,70", "090 , 80,  070"),
    "hexadecimal colours": lambda text: text.replace("90,80,70", "#5a5046"),
    "private keys": lambda text: "FOG 3\n4 ./lamp.xpm\n" + text,
    "private cells": lambda text: text.replace("10E000001", "10E0X0001"),
}


@pytest.mark.parametrize("form", SAVED_AS)
def test_another_form_gives_the_same_picture(picture, scene, form):
    other = scene.with_name("other.cub")
    other.write_bytes(SAVED_AS[form](scene.read_text()).encode())
    assert other.read_bytes() != scene.read_bytes()
    assert picture(other) == picture(scene)


def test_images_are_sought_beside_the_scene_and_then_in_each_parent(picture, scene, tmp_path):
    deep = tmp_path / "a b/c/d"
    deep.mkdir(parents=True)
    (deep / "SCENE.CUB").write_text(scene.read_text())
    expected = picture(scene)
    assert picture("a b/c/d/SCENE.CUB") == expected
    (tmp_path / "EA.png").rename(tmp_path / "a b/EA.png")
    (tmp_path / "EA.png").write_text("hidden by the nearer one")
    assert picture("a b/c/d/SCENE.CUB") == expected


def test_a_link_to_a_scene_finds_the_images_where_it_leads(picture, tmp_path):
    (tmp_path / "theirs").mkdir()
    scene = write_scene(tmp_path / "theirs")
    (tmp_path / "link.cub").symlink_to(scene)
    assert picture("link.cub") == picture(scene)


@pytest.mark.parametrize("path, cure", [(".\\EA.png", "write /"), ('"./EA.png"', "without quotes")])
def test_a_path_as_windows_gives_it_is_explained(warren, scene, path, cure):
    scene.write_text(scene.read_text().replace("./EA.png", path))
    assert cure in refusal(warren(scene, "--check"))


def test_a_comment_after_a_value_needs_no_second_blank(picture, scene):
    expected = picture(scene)
    scene.write_text(scene.read_text().replace(".png", ".png #wall").replace("70", "70 #floor"))
    assert picture(scene) == expected


@pytest.mark.parametrize("path", ["my art/east wall #2.xpm", "my art/../EA.png", "{}/EA.png"])
def test_a_path_is_the_rest_of_its_line(picture, scene, tmp_path, path):
    expected = picture(scene)
    (tmp_path / "my art").mkdir()
    (tmp_path / "my art/east wall #2.xpm").symlink_to("../EA.png")
    scene.write_text(scene.read_text().replace("./EA.png", path.format(tmp_path)))
    assert picture(scene) == expected


def test_a_refusal_shows_the_place_after_any_warnings(warren, tmp_path):
    write_scene(tmp_path, OPEN_ROOM, "F 1,,2,3\nC 4,5,6\n\tFOG 1\n")
    done = warren("scene.cub", "--check")
    assert (done.returncode, done.stdout) == (1, "")
    assert done.stderr == """\
scene.cub:8:2: warning: 'FOG' is not a key that Warren knows [unknown-key]
     FOG 1
     ^
Error
scene.cub:6:5: a number is missing; a colour is three numbers from 0 to 255, as in 220,100,0 \
[bad-colour]
    F 1,,2,3
        ^
scene.cub:13:9: the walls are open: the outside gets in at cell 8,3, from the east [open-map]
    10E000000
            ^
"""


def test_a_long_line_is_cut_round_the_caret(warren, tmp_path):
    wall = "1" * 1000
    write_scene(tmp_path, f"{wall}\n1N{'0' * 498}X{'0' * 498}1\n{wall}\n")
    message, quote, caret = warren("scene.cub", "--check").stderr.splitlines()
    assert message.startswith("scene.cub:10:501: warning:")
    assert len(quote) < 140 and quote.index("X") == caret.index("^")


def test_repeats_are_counted_but_strict_lists_them_all(warren, tmp_path):
    write_scene(tmp_path, f"{'1' * 103}\n1N{'X' * 100}1\n{'1' * 103}\n", "f 1,2,3\nC 4,5,6\n")
    lenient, strict = warren("scene.cub", "--check"), warren("scene.cub", "--check", "--strict")
    assert lenient.returncode == 0 and lenient.stderr.count("[unknown-cell]") == 6
    assert "scene.cub:10:8: warning: 95 more" in lenient.stderr
    assert refusal(strict).endswith("[loose-syntax]")
    assert strict.stderr.count("[unknown-cell]") == 100 and "warning" not in strict.stderr


@pytest.mark.parametrize("locale", ["C", "C.UTF-8"])
def test_control_characters_never_reach_the_terminal(warren, scene, locale):
    controls = "\x1b[2J\x07\x08\x7f\x9b\u202e"
    path = scene.with_name(f"a\n{controls}.cub")
    path.write_bytes(scene.read_bytes() + f"DO {controls}.png\n{controls}".encode() + b"\x9b\xff")
    done = warren(path, "--check", "--strict", env=os.environ | {"LC_ALL": locale})
    assert "a??[2J" in refusal(done) and "[missing-texture]" in done.stderr
    assert done.stderr.replace("\n", "").isprintable()


def test_the_caret_allows_for_wide_letters(warren, tmp_path):
    write_scene(tmp_path, "11111\n1N洞X1\n11111\n", name="café.cub")
    lines = warren("café.cub", "--check", env=os.environ | {"LC_ALL": "C.UTF-8"}).stderr.split("\n")
    assert lines[3].startswith("café.cub:10:4: ")
    assert lines[4:6] == ["    1N洞X1", "        ^"]


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "utf-16-be"])
def test_utf16_is_named(warren, scene, encoding):
    scene.write_bytes(scene.read_text().encode(encoding))
    assert "UTF-16" in refusal(warren(scene, "--check"))


NOT_SCENES = {
    "folder.cub": (lambda path: path.mkdir(), "it is a directory"),
    "absent.cub": (lambda path: None, "No such file"),
    "loop.cub": (lambda path: path.symlink_to(path), "symbolic links"),
    "fifo.cub": (os.mkfifo, "not a regular file"),
    "zero.cub": (lambda path: path.symlink_to("/dev/zero"), "not a regular file"),
    "map.cub.c": (lambda path: path.symlink_to("scene.cub"), "does not end in .cub"),
    "mapcub": (lambda path: path.symlink_to("scene.cub"), "does not end in .cub"),
}


@pytest.mark.parametrize("name", NOT_SCENES)
def test_what_is_no_scene_file_is_refused(warren, scene, name):
    make, reason = NOT_SCENES[name]
    make(scene.with_name(name))
    line = refusal(warren(name, "--check"))
    assert line.startswith(f"{name}:1:1: ") and reason in line


@pytest.mark.parametrize("name", ["folder.cub", "fifo.cub", "zero.cub"])
def test_what_is_no_image_file_is_refused(warren, scene, name):
    make, reason = NOT_SCENES[name]
    scene.with_name("NO.png").unlink()
    make(scene.with_name("NO.png"))
    assert refusal(warren(scene, "--check")).endswith(("directory [missing-texture]",
                                                       f"{reason} [missing-texture]"))


@pytest.mark.parametrize("name", ["scene.cub", "NO.png"])
def test_an_unreadable_file_is_refused(warren, scene, name):
    scene.with_name(name).chmod(0)
    # Without its capabilities, root too is bound by a file's mode.
    launcher = ["setpriv", "--bounding-set=-all"] if os.geteuid() == 0 else ["env"]
    done = warren(*launcher[1:], PLAIN, scene, "--check", program=launcher[0])
    assert "Permission denied" in refusal(done)


@pytest.mark.parametrize("fault", ["open grid", "cut PNG", "cut XPM"])
def test_valgrind_finds_nothing_after_a_refusal(tmp_path, fault):
    scene = write_scene(tmp_path, OPEN_ROOM if fault == "open grid" else ROOM)
    sprite = tmp_path / "S.png"
    sprite.write_bytes(b'"2 2 1 1", ". c red"' if fault == "cut XPM" else sprite.read_bytes()[:99])
    done = subprocess.run(["valgrind", "-q", "--leak-check=full", "--errors-for-leak-kinds=all",
                           "--error-exitcode=99", PLAIN, scene, "--check"],
                          capture_output=True, text=True, timeout=120)
    assert refusal(done).endswith("[open-map]" if fault == "open grid" else "[bad-texture]")
