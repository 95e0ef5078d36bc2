"""The Raspberry Pi images, as they would be flashed."""

import functools
import gzip
import re
from pathlib import Path

import pytest
from PIL import Image, ImageChops

from tests.support.scenes import write_scene
from tools import card, image, machines, vm_image
from tools.board import Board
from tools.kernel import Kernel
from tools.qemu import Qemu, wait_until
from tools.shell import ToolError, make, run

BOARDS = [pytest.param("pi-zero-w", marks=pytest.mark.vm),
          *(pytest.param(name, marks=pytest.mark.long) for name in ("pi-zero2w", "pi3", "pi4"))]

# Devices whose drivers a console can do without.
UNUSED = re.compile("gpio-leds|.*-(bt|spi|pwm|i2s|vchiq|v3d)|.*genet.*|nvmem-rmem|.*-pm-wdt"
                    "|i2c-mux-pinctrl")
WIFI_CHIPS = {"model-zero-w": 43430, "model-zero-2-w": 43430, "3-model-b": 43430,
              "3-model-a-plus": 43455, "3-model-b-plus": 43455, "4-model-b": 43455}


@functools.cache
def built(name):
    make("-j2", f"BOARD={name}")
    return image.make_image(Board(name), "game-hat")


def enabled_devices(tree):
    """Yield the `compatible` names of each node that is not disabled, the root's first."""
    for node in run("dtc", "-q", "-O", "dts", tree).split("{"):
        compatible = re.search(r'\tcompatible = "(.*)";', node)
        if compatible and 'status = "disabled"' not in node:
            yield from compatible[1].split("\\0")


def drivers(kernel, compatible):
    try:
        return kernel.module_files([f"of:NnodeT(null)C{compatible}"])
    except ToolError:
        return []


@pytest.mark.parametrize("name", BOARDS)
def test_an_image_is_small_and_has_what_its_device_trees_ask_for(tmp_path, name):
    assert len(gzip.compress(built(name).read_bytes(), 6)) <= 48_000_000
    boot = card.copy_out(built(name), tmp_path / "boot")
    run("zstd", "-d", boot / "initramfs", "-o", tmp_path / "cpio")
    held = {path.rpartition("/")[2] for path in run("cpio", "-t", "-F", tmp_path / "cpio").split()}
    kernel = Kernel(Board(name))
    # The image loads what its lists name, and follows no soft dependency.
    loaded = {f"{Path(line.split()[0]).stem}.ko"
              for path in Board(name).out.glob("image/root/etc/modules-*") for line in path.open()}
    assert "snd-soc-hdmi-codec.ko" in loaded and loaded <= held

    models = set()
    for tree in boot.glob("*.dtb"):
        devices = list(enabled_devices(tree))
        models.add(devices[0].removeprefix("raspberrypi,"))
        wanted = {module.name.removesuffix(".xz") for device in devices
                  if not UNUSED.fullmatch(device) for module in drivers(kernel, device)}
        assert "vc4.ko" in wanted
        assert wanted - loaded == set()
    assert models & set(WIFI_CHIPS)
    for model in models & set(WIFI_CHIPS):
        chip = f"brcmfmac{WIFI_CHIPS[model]}-sdio"
        assert {"brcmfmac.ko", f"{chip}.bin", f"{chip}.raspberrypi,{model}.txt"} <= held


def likeness(one, other):
    """The share of pixels that are equal, but for the low bits that RGB565 lacks."""
    differences = ImageChops.difference(one, other).getdata()
    return sum(max(pixel) < 8 for pixel in differences) / len(differences)


@pytest.mark.vm
@pytest.mark.parametrize("name, machine, scale",
                         [("pi-zero-w", machines.PI_ZERO_W, 2), ("pi3", machines.PI3, 1)])
def test_an_image_plays_a_map_from_its_card(tmp_path, warren, name, machine, scale):
    (tmp_path / "mine").mkdir()
    scene = write_scene(tmp_path / "mine")
    warren(scene, "--size", "640x480", "--scale", scale, "--save", "first.png").check_returncode()
    first = Image.open(tmp_path / "first.png").convert("RGB")

    settings = "handheld = game-hat\r\nstart = scene.cub\r\n"
    flashed = vm_image.new_card(tmp_path, {"warren.ini": settings, "maps": scene.parent},
                                built(name))
    boot = card.copy_out(flashed, tmp_path / "boot")
    command = machine.command(boot / "kernel", boot / "initramfs",
                              (boot / "cmdline.txt").read_text().strip())
    with Qemu(tmp_path, [*command, *machine.firmware(boot / machine.device_tree, tmp_path),
                         *machine.card(flashed), "-device", "usb-kbd"]) as guest:
        guest.expect("playing /boot/maps/scene.cub", deadline=300)
        # The overlay covers a little of the view.
        wait_until(lambda: likeness(guest.screen(), first) > 0.8, "the map's first view")

        def turned():
            guest.key("left", False)
            guest.key("left", True)
            return likeness(guest.screen(), first) < 0.7
        wait_until(turned, "the USB keyboard to turn the player")
