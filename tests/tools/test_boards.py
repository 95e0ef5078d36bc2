"""Boards and handhelds as data: each one that we have, and one more by the book."""

import configparser
import re
import subprocess

import pytest

from tests.support.checkout import copy_checkout, succeed
from tests.support.scenes import PLAIN, ROOT
from tools import card, image
from tools.board import Board
from tools.shell import ToolError, make

GUIDE = (ROOT / "docs/boards.md").read_text()
SETTINGS = (ROOT / "docs/settings.md").read_text()
HANDHELDS = sorted(image.HANDHELDS.glob("*.ini"))
CROSS_BOARDS = sorted({path.parent.name for path in ROOT.glob("boards/*/board.mk")} - {"host"})
IN_CI = ("virt", "pi-zero-w", "armv7")

VIEWS = [
    ("warren", "--size", "320x240"),
    ("warren", "--size", "333x201", "--format", "rgb565", "--rotate", "90"),
    ("diggings", "--size", "640x480", "--scale", "2", "--rotate", "180", "--threads", "2"),
    ("cold-store", "--size", "480x320", "--rotate", "270"),
    ("campaign/01-intake", "--size", "320x240", "--format", "rgb565"),
    ("campaign/06-foundry", "--size", "400x300"),
]


def pictures(folder, *program):
    for name, *options in VIEWS:
        subprocess.run([*program, ROOT / f"maps/{name}.cub", *options, "--save", folder / "a.bmp"],
                       check=True)
        yield (folder / "a.bmp").read_bytes()


def assert_draws_as_the_host(folder, emulator, build):
    theirs = pictures(folder, *emulator.split(), "-L", build / "sysroot", build / "warren")
    assert [a == b for a, b in zip(theirs, pictures(folder, PLAIN))] == [True] * len(VIEWS)


@pytest.mark.parametrize("name", [
    pytest.param(name, marks=pytest.mark.vm if name in IN_CI else pytest.mark.long)
    for name in CROSS_BOARDS])
def test_a_board_draws_the_same_bytes_as_the_host(tmp_path, name):
    board = Board(name)
    make("-j2", f"BOARD={name}")
    assert_draws_as_the_host(tmp_path, board["EMULATOR"], board.out)


@pytest.mark.vm
def test_the_guide_adds_a_board_and_a_handheld(tmp_path):
    checkout = copy_checkout(tmp_path)
    before = {path: path.read_bytes() for path in checkout.rglob("*") if path.is_file()}
    succeed(checkout, re.search(r"```sh\n(.*?)```", GUIDE, re.DOTALL)[1], CFLAGS="-O0")
    assert all(path.read_bytes() == content for path, content in before.items())

    boot = card.copy_out(checkout / "build/cm4/warren.img", tmp_path / "boot")
    assert (boot / "bcm2711-rpi-cm4-io.dtb").exists()
    assert b"\r\nhandheld = shoebox\r\n" in (boot / "warren.ini").read_bytes()
    assert (boot / "cmdline.txt").read_text().endswith(" video=HDMI-A-1:800x480M@60D\n")
    assert "handhelds/shoebox.ini" in succeed(boot, "zstd -dc initramfs | cpio --list")
    assert_draws_as_the_host(tmp_path, Board("pi4")["EMULATOR"], checkout / "build/cm4")


@pytest.mark.vm
def test_a_given_toolchain_fetches_nothing(tmp_path):
    make("-j2", "BOARD=virt")
    sysroot = Board("virt").sysroot
    libraries = sysroot / "usr/lib/aarch64-linux-gnu"
    checkout = copy_checkout(tmp_path)
    succeed(checkout, "make -j2 BOARD=pi4 PYTHON=false install DESTDIR=target",
            CROSS_COMPILE="aarch64-linux-gnu-", CFLAGS=f"-O0 --sysroot={sysroot}",
            PKG_CONFIG_SYSROOT_DIR=str(sysroot), PKG_CONFIG_LIBDIR=f"{libraries}/pkgconfig")
    assert not (checkout / "build/pi4/sysroot").exists()
    assert "AArch64" in succeed(checkout, "readelf -h target/usr/local/bin/warren")


def test_the_guide_has_every_board_and_key():
    files = "".join(path.read_text() for path in ROOT.glob("boards/**/*.mk"))
    for word in *CROSS_BOARDS, *re.findall(r"BOARD_\w+", files):
        assert f"`{word}`" in GUIDE


@pytest.mark.parametrize("path", HANDHELDS, ids=lambda path: path.stem)
def test_the_game_accepts_a_handheld(warren, tmp_path, scene, path):
    (tmp_path / "warren.ini").write_text((ROOT / "boards/warren.ini").read_text().replace(
        "handheld =", f"handheld = {path.stem}") + "chip = none-on-this-machine\n")
    done = warren(scene, "--display", "none", "--until", 1, env={"WARREN_CONFIG": "warren.ini"})
    assert done.returncode == 0 and ".ini:" not in done.stderr

    keys = configparser.ConfigParser()
    keys.read(path)
    for section in keys.values():
        assert len(set(section.values())) == len(section)
        assert all(f"`{key}`" in SETTINGS for key in section)


@pytest.mark.parametrize("board, handheld, complaint", [
    ("pi3", "gamehat", "Choose from: game-hat"),
    ("pi3", "gamepi20", "needs its maker's kernel"),
])
def test_an_image_that_could_not_work_is_refused(board, handheld, complaint):
    with pytest.raises(ToolError, match=complaint):
        image.make_image(Board(board), handheld)
