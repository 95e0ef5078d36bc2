"""Building from a fresh checkout, `make install` and the host's package."""

import os
import re
import shutil
from pathlib import Path

import pytest

from tests.support.checkout import copy_checkout, shell, succeed
from tests.support.link import assert_one_ending
from tests.support.scenes import ROOT, SANITIZED
from tools.deb import panel_firmware
from tools.link_lab import Lab
from tools.shell import ToolError, run


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """A folder with one tree from `make install` and one from the package. The checkout is gone."""
    folder = tmp_path_factory.mktemp("installed")
    checkout = copy_checkout(folder)
    succeed(checkout, """umask 077
        make -j2 install PREFIX=/opt/games DESTDIR="$PWD/../by make"
        make deb
        dpkg-deb --raw-extract build/host/warren_*.deb ../package""", CFLAGS="-O0")
    shutil.rmtree(checkout)
    return folder


@pytest.mark.parametrize("prefix", ["by make/opt/games", "package/usr"])
def test_the_installed_game_plays_its_own_map(installed, warren, tmp_path, prefix):
    (tmp_path / "warren.ini").write_text("handheld = r36s\nstart = play\n")
    play = ("--display", "none", "--bot", "--until", 30)
    done = warren(*play, program=installed / prefix / "bin/warren",
                  env={"WARREN_CONFIG": "warren.ini"})
    assert done.returncode == 0
    assert str(installed / prefix) in done.stderr and "warren.ini" not in done.stderr
    assert done.stdout.startswith("tick 30 hash ")
    assert done.stdout == warren(*play).stdout


def test_the_package_needs_no_desktop_and_enables_nothing(installed):
    package = installed / "package"
    depends = re.search("^Depends: (.*)", (package / "DEBIAN/control").read_text(), re.M)[1]
    assert "libdrm2" in depends and "libasound2" in depends and "sdl" not in depends
    assert not list(package.rglob("*.wants"))
    assert (package / "usr/share/man/man6/warren.6.gz").exists()
    assert all(path.stat().st_mode & 0o044 == 0o044 for path in package.rglob("*"))


def test_the_relay_is_installed_with_its_unit_and_needs_only_the_c_library(installed, warren):
    usr = installed / "package/usr"
    assert (usr / "share/man/man6/warren-relay.6.gz").exists()
    unit = (usr / "lib/systemd/system/warren-relay.service").read_text()
    assert "ExecStart=/usr/bin/warren-relay\n" in unit
    for relay in usr / "bin/warren-relay", installed / "by make/opt/games/bin/warren-relay":
        assert warren("--help", program=relay).stdout.startswith("Usage: warren-relay")
        assert re.findall(r"NEEDED.*\[(.*)]", run("readelf", "-d", relay)) == ["libc.so.6"]


def test_the_package_has_the_gamepi20s_panel_firmware(installed):
    firmware = installed / "package/usr/share/warren/handhelds/gamepi20/panel.bin"
    assert firmware.read_bytes() == b"MIPI DBI\0\0\0\0\0\0\0\1" + bytes.fromhex(
        "0100 000196 1100 000178 3a0155 3601b0 2100 1300 2900")


@pytest.mark.parametrize("line", ["wait 256", "3a 155", "sleep 5", "wait"])
def test_a_bad_line_of_a_panel_is_named(tmp_path, line):
    (tmp_path / "panel.txt").write_text(f"01\n{line}\n")
    with pytest.raises(ToolError, match="panel.txt:2"):
        panel_firmware(tmp_path / "panel.txt")


@pytest.mark.parametrize("name", ["warren", "warren-relay"])
def test_the_man_page_has_every_option(warren, name):
    page = (ROOT / f"docs/man/{name}.6").read_text().replace("\\-", "-")
    options = re.compile(r"(?<!enable )(?<!warren )--[a-z-]+")
    listed = options.findall(warren("--help", program=SANITIZED.parent / name).stdout)
    assert set(options.findall(page)) == {*listed, "--help"}


def test_sdl_gpio_and_alsa_can_be_left_out(tmp_path):
    output = succeed(copy_checkout(tmp_path), """make -s -j2 SDL=0 GPIO=0 ALSA=0 CFLAGS=-O0
        readelf --dynamic build/host/warren build/host/modules/*""")
    assert "libdrm" in output and "gpiod" not in output and "SDL" not in output
    assert "asound" not in output


def test_plain_make_lists_the_missing_libraries(tmp_path):
    done = shell(copy_checkout(tmp_path), "make", PKG_CONFIG_LIBDIR=str(tmp_path))
    assert done.returncode != 0
    assert "does not find: libdrm libevdev libpng inih libxxhash." in done.stdout


@pytest.mark.parametrize("arguments, complaint", [
    ("BOARD=pi9", "Choose from: armv7"),
    ("image", "host has no card image"),
])
def test_a_wrong_choice_is_explained(tmp_path, arguments, complaint):
    done = shell(copy_checkout(tmp_path), f"make {arguments}")
    assert done.returncode != 0
    assert complaint in done.stdout


@pytest.mark.parametrize("prefix", ["by make/opt/games", "package/usr"])
def test_the_example_builds_as_documented_and_two_units_play_it(installed, tmp_path, prefix):
    usr = tmp_path / "usr"
    usr.symlink_to(installed / prefix)
    guide = (usr / "share/doc/warren/games.md").read_text()
    source = Path(shutil.copy(usr / "share/doc/warren/example/carrots.c", tmp_path))
    assert all(part in source.read_text() for part in re.findall(r"```c\n(.*?)```", guide, re.S))
    script = re.search(r"```sh\n(.*?)```", guide, re.S)[1]
    succeed(tmp_path, script.replace("cc ", "cc -std=c11 -Wall -Wextra -pedantic -Werror "),
            PKG_CONFIG_PATH=f"{usr}/share/pkgconfig", PATH=f"{usr}/bin:{os.environ['PATH']}",
            XDG_DATA_HOME=str(tmp_path / "home0"))
    with Lab(usr / "bin", tmp_path) as lab:
        host = lab.host("--game", "carrots", "--until", 150)
        assert_one_ending([host, lab.join(host.port, "--until", 150, home=tmp_path / "home0")], 150)
