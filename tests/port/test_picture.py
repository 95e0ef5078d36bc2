"""--save, --bench and the command line."""

import re
import subprocess

import pytest
from PIL import Image, ImageChops

from tests.support.scenes import HUES, PLAIN, write_scene


@pytest.fixture
def picture(warren, tmp_path):
    def save(*arguments, name="out.png"):
        done = warren(*arguments, "--save", name)
        assert done.returncode == 0, done.stderr
        return Image.open(tmp_path / name).convert("RGB")
    return save


def same(a, b):
    return a.size == b.size and ImageChops.difference(a, b).getbbox() is None


@pytest.mark.parametrize("start, key", zip("NSWE", ["NO", "SO", "WE", "EA"]))
def test_each_wall_shows_its_own_texture_the_right_way_round(picture, tmp_path, start, key):
    scene = write_scene(tmp_path, f"11111\n10001\n10{start}01\n10001\n11111\n")
    # At distance 1.5, one cell spans 64 pixels here: a texel each.
    seen = picture(scene, "--size", "128x96")
    assert same(seen.crop((32, 16, 96, 80)), Image.open(tmp_path / f"{key}.png").convert("RGB"))
    assert seen.getpixel((64, 0)) == (20, 30, 40)
    assert seen.getpixel((64, 95)) == (90, 80, 70)


def test_a_sprite_is_clear_where_its_image_is(picture, tmp_path):
    seen = picture(write_scene(tmp_path, "11111\n1E021\n11111\n"), "--size", "320x240")
    assert tuple(map(bool, seen.getpixel((160, 150)))) == HUES["S"]
    assert tuple(map(bool, seen.getpixel((130, 90)))) == HUES["EA"]


def test_bmp_and_png_hold_the_same_picture(picture, scene):
    arguments = scene, "--size", "101x67"
    assert same(picture(*arguments), picture(*arguments, name="a.BMP"))


@pytest.mark.parametrize("order", [["scene.cub", "--save"], ["--save", "scene.cub"]])
def test_save_has_a_default_name_and_size(warren, scene, tmp_path, order):
    text = scene.read_text()
    assert warren(*order).returncode == 0
    assert Image.open(tmp_path / "screenshot.bmp").size == (640, 480)
    assert scene.read_text() == text


@pytest.mark.parametrize("wish, size", [("300 200", (300, 200)), ("1 1", (64, 64)),
                                        ("99999999999 100", (3840, 100))])
def test_r_is_a_wish(picture, tmp_path, wish, size):
    assert picture(write_scene(tmp_path, header=f"R {wish}\nF 1,1,1\nC 2,2,2\n")).size == size


def test_rotation_scale_and_format_reach_the_file(picture, scene):
    upright = picture(scene, "--size", "160x120")
    assert same(picture(scene, "--size", "160x120", "--rotate", 90),
                upright.rotate(-90, expand=True))
    assert same(picture(scene, "--size", "480x360", "--scale", 3),
                upright.resize((480, 360), Image.NEAREST))
    packed = picture(scene, "--size", "160x120", "--format", "rgb565")
    assert 0 < max(high for _, high in ImageChops.difference(packed, upright).getextrema()) < 8


@pytest.mark.parametrize("text", ["1.5 1.5 0\n3.25 2.5 -20\n",
                                  "\ufeff# x y degrees\r\n\r\n 1.5\t1.5 0\r\n3.25,2.5,340"])
def test_bench_draws_each_pose_and_saves_the_last(warren, picture, scene, tmp_path, text):
    (tmp_path / "poses").write_text(text)
    assert re.match(r"2 frames: [\d.]+ us a frame", warren(scene, "--bench", "poses").stdout)
    assert same(picture(scene, "--bench", "poses"), picture(scene, "--pose", "3.25,2.5,340"))


@pytest.mark.parametrize("text, said", [("1.5 1.5 0\n1.5 1.5\n", "line 2: expected"),
                                        ("1,5 1,5 0\n", "line 1: expected"),
                                        ("nan 1 0\n", "line 1: expected"),
                                        ("0.5 0.5 0\n", "in a wall"), ("", "no poses")])
def test_bad_poses_are_named(warren, scene, tmp_path, text, said):
    (tmp_path / "poses").write_text(text)
    done = warren(scene, "--bench", "poses")
    assert done.returncode == 1 and said in done.stderr


@pytest.mark.parametrize("arguments", [
    "--size 0x0", "--size 5000x100", "--size 64", "--size 64x64x", "--pose 1,1", "--pose 0.5,0.5,0",
    "--pose 99,2,0", "--pose -1,2,0", "--threads 0", "--rotate 45", "--format 8", "--kernel mmx",
    "--scale 17", "--mode none", "--game ../x", "--until -1", "--check", "--wrong", "other.cub",
    "--save out.jpg"])
def test_a_wrong_command_line_is_status_2(warren, scene, tmp_path, arguments):
    done = warren(scene, "--save", "out.png", *arguments.split())
    assert done.returncode == 2 and done.stderr
    assert not list(tmp_path.glob("out.*"))


def test_help_and_version_need_no_map(warren):
    assert re.fullmatch(r"warren \d+\.\d+\.\d+\n", warren("--version").stdout)
    assert "--save [FILE]" in warren("--help").stdout


def test_a_picture_that_cannot_be_written_is_status_1(warren, scene, tmp_path):
    (tmp_path / "full.png").symlink_to("/dev/full")
    for name in "full.png", "no/folder.bmp":
        done = warren(scene, "--save", name)
        assert done.returncode == 1 and "cannot write" in done.stderr


def test_valgrind_finds_no_leak_after_a_save(scene, tmp_path):
    done = subprocess.run(["valgrind", "-q", "--leak-check=full", "--errors-for-leak-kinds=all",
                           "--error-exitcode=9", PLAIN, scene, "--size", "645x481", "--rotate",
                           "90", "--save", tmp_path / "out.png"], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
