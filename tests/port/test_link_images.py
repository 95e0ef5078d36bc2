"""Two card images on one cable, with no router, find each other by their buttons alone."""

import colorsys
import re
from contextlib import ExitStack

import pytest
from PIL import Image

from tests.support.buttons import PINS, Buttons
from tests.support.screen_text import CHOSEN, shows
from tools import vm_image
from tools.qemu import wait_until

pytestmark = pytest.mark.vm

CELL = "".join(f"{side} grey.png\n" for side in ("NO", "SO", "WE", "EA")) + """F 70,70,70
C 40,40,40

11111
1E001
11111
"""
RED, BLUE = (0xff, 0x40, 0x30), (0x3c, 0x90, 0xff)


def switch_on(folder, name, address, cable, maps):
    folder.mkdir()
    settings = f"name = {name}\nhandheld = game-hat\n"
    card = vm_image.new_card(folder, {"warren.ini": settings, **maps})
    ends = "local.type=unix,local.path={},remote.type=unix,remote.path={}".format(*cable)
    return vm_image.boot(
        folder, card, qemu_arguments=["-netdev", f"dgram,id=cable,{ends}"],
        devices=["virtio-gpu-pci,xres=240,yres=240",
                 f"virtio-net-pci,netdev=cable,romfile=,mac=52:54:00:00:00:0{address}"],
        before_game=f"modprobe virtio_net; ifconfig eth0 172.20.{address}.9 netmask 255.255.240.0")


@pytest.fixture
def units(tmp_path, tmp_path_factory):
    Image.new("RGB", (8, 8), (110, 110, 110)).save(tmp_path / "grey.png")
    maps = {"maps/cell.cub": CELL, "maps/grey.png": tmp_path / "grey.png"}
    cable = [tmp_path_factory.mktemp("end") / "s" for _ in range(2)]
    with ExitStack() as stack:
        guests = [stack.enter_context(switch_on(tmp_path / "kit", "Kit", 1, cable, maps)),
                  stack.enter_context(switch_on(tmp_path / "pip", "Pip", 2, cable[::-1], {}))]
        for guest in guests:
            guest.wait_for_game()
        yield [Buttons(guest, pause=0.25) for guest in guests]


def pixels_of(picture, colour):
    """How many have that hue, in the band that the scores and the hand leave clear."""
    hue = colorsys.rgb_to_hsv(*colour)[0]
    shades = ((count, colorsys.rgb_to_hsv(*pixel))
              for count, pixel in picture.crop((0, 80, 240, 160)).getcolors(1 << 16))
    return sum(count for count, (h, s, v) in shades if abs(h - hue) < 0.02 and s > 0.6 and v > 60)


def turn_until_it_sees(unit, colour):
    unit.chip.button(PINS["right"], True)
    # From the far end of the cell it shows about 400, and the crosshair has 32 red ones.
    wait_until(lambda: pixels_of(unit.screen(), colour) > 200, f"a fighter in {unit.folder}")
    unit.chip.button(PINS["right"], False)


def open_ports(unit):
    return re.findall(r"^(tcp|udp) ", unit.guest.run("netstat -ltun"), re.MULTILINE)


def test_one_hosts_and_the_other_joins_from_the_list(units):
    host, guest = units
    guest.open_title()
    guest.follow("up up up: Join", "a: Type an address")
    host.open_title()
    host.follow("up up up up: Host", "a: Start", "up up: Map", "a: cell.cub", "a: cell",
                "down down: Start")
    assert not open_ports(host)
    host.follow("a: Play")

    guest.see("Kit", CHOSEN)
    guest.see("Deathmatch")
    guest.follow("a")
    guest.guest.wait_for_game("Playing cell")
    host.see("Pip")
    host.follow("a")
    wait_until(lambda: not shows(host.screen(), "Play", CHOSEN), "the lobby to close")
    turn_until_it_sees(host, BLUE)
    turn_until_it_sees(guest, RED)

    host.follow("y: Resume", "down: Match", "a: Play", "down a: Locked", "up up: Pip", "a: Keep",
                "down: Remove from")
    host.follow("a")
    guest.guest.wait_for_game("Out of the match")
    guest.follow(": Continue", "up up up: Join", "a: Locked")

    host.follow(": Kit", "up: Leave", "a")
    host.see("Maps")
    wait_until(lambda: not shows(guest.screen(), "Kit", CHOSEN), "the match to leave the list")
    guest.follow("b: Join")
    assert not open_ports(host) and not open_ports(guest)
