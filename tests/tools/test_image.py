"""The `virt` card image, from power-on to power-off."""

import re

import pytest

from tests.support.scenes import ROOT, write_scene
from tools import vm_image
from tools.qemu import wait_until

pytestmark = pytest.mark.vm

NETWORK = "Café \"net\"; #2"
PASSWORD = "a\"b' $(reboot) ;c #d \\ `e`"
AS_NOTEPAD_SAVES = ("\ufeff[warren]\r\nstart = mine/scene.cub\r\n[wifi]\r\n"
                    f"name = {NETWORK}\r\npassword = {PASSWORD}\r\ncountry = gb\r\n")


@pytest.fixture(scope="module")
def unit(tmp_path_factory):
    folder = tmp_path_factory.mktemp("unit")
    mine = write_scene(tmp_path_factory.mktemp("mine")).parent
    card = vm_image.new_card(folder, {"warren.ini": AS_NOTEPAD_SAVES, "maps/mine": mine})
    with vm_image.boot(folder, card) as guest:
        guest.wait_for_game("playing /boot/maps/mine/scene.cub at 320x240")
        yield guest


def test_it_joins_the_network_of_warren_ini_and_listens_to_nothing(unit):
    unit.start_access_point(NETWORK, PASSWORD)
    unit.wait_for_game(f"joined {NETWORK}, address 192.168.77.10")
    unit.run("ping -c 1 -W 60 192.168.77.1")
    assert unit.run("iw dev wlan0 get power_save") == "Power save: off\n"
    assert "country GB" in unit.run("iw reg get")
    assert not re.search("^(tcp|udp)", unit.run("netstat -ltun"), re.MULTILINE)
    assert PASSWORD not in unit.game_log()


def test_a_game_that_dies_is_started_again(unit):
    starts = unit.game_log().count("playing")
    unit.run("kill -KILL $(pidof warren)")
    wait_until(lambda: unit.game_log().count("playing") > starts, "another start")


def test_the_boot_partition_is_never_written(unit):
    mounts = unit.run("cat /proc/mounts")
    assert " /boot vfat ro," in mounts and " /data ext4 rw," in mounts


def test_there_is_no_login():
    vm_image.built_image()
    root = vm_image.BOARD.out / "image/root"
    assert not (root / "etc/passwd").exists()
    assert str((root / "etc/init.d/warren").readlink()) == "/usr/bin/warren"
    assert not [script for script in (ROOT / "boards/image/etc/init.d").iterdir()
                if re.search("getty|login|telnetd", script.read_text())]


def test_a_locked_card_plays_our_map_in_little_memory_and_powers_off(tmp_path):
    with vm_image.boot(tmp_path, vm_image.new_card(tmp_path), locked=True) as guest:
        guest.wait_for_game(".cub at 320x240")
        assert guest.attempt("touch /data/file")[0] != 0
        status = guest.run("for pid in $(pidof warren); do cat /proc/$pid/status; done")
        peak = sum(int(size) for size in re.findall(r"VmHWM:\s*(\d+) kB", status))
        assert 0 < peak * 1024 <= 16_000_000
        guest.send("poweroff")
        guest.wait_for_power_off()
