"""Pictures on real DRM and fbdev drivers, against what --save draws."""

import re

import pytest
from PIL import Image

from tests.support.devices import CORNER, PLAY, START, back_into_the_corner, scene_files
from tools import machines, vm
from tools.qemu import wait_until

pytestmark = pytest.mark.vm

KEYBOARD = "virtio-keyboard-pci"
NO_SCREEN_YET = ("virtio_pci", "evdev", "virtio_input")


def faulty(fault):
    return f"LD_PRELOAD=/usr/lib/drm_faults_shim.so DRM_FAULT={fault} {PLAY}"


def flips_of(job):
    assert job.wait() == 0, job.output()
    return int(re.search(r"flips: (\d+)", job.output())[1])


@pytest.mark.parametrize("options", ["", "--display fbdev", "--device Virtual-1",
                                     "--format rgb565"])
def test_the_screen_equals_the_saved_picture_after_a_walk(guest, view, options):
    """virtio-gpu has no RGB565, so the wish for it gives way."""
    game = guest.start(f"{PLAY} {options}")
    back_into_the_corner(guest, view)
    guest.press("esc")
    assert game.wait() == 0


def test_a_scale_and_a_wished_size_are_shown_in_whole_pixels(guest, view):
    game = guest.start(f"{PLAY} --scale 2")
    guest.wait_for_screen(view(START, (160, 120)).resize((320, 240), Image.NEAREST))
    assert game.stop() == 0

    def centred(picture):
        screen = Image.new("RGB", (320, 240))
        screen.paste(picture.resize((300, 210), Image.NEAREST), (10, 15))
        return screen

    guest.run("sed '1i R 100 70' /scene/scene.cub >/scene/small.cub")
    game = guest.start(PLAY.replace("scene.cub", "small.cub"))
    back_into_the_corner(guest, view, centred, (100, 70))
    assert game.stop() == 0


@pytest.mark.parametrize("fault, complaints", [
    ("refuse", 1), ("busy", 0), ("always-busy", 1), ("lose", 0), ("always-lose", 1), ("pad", 0)])
def test_frames_keep_coming_from_a_driver_that_misbehaves(guest, view, fault, complaints):
    game = guest.start(faulty(fault))
    if complaints:
        game.wait_for_output("page flips fail")
    back_into_the_corner(guest, view)
    guest.press("esc")
    assert flips_of(game) > 3
    assert game.output().count("page flips fail") == complaints


def test_a_card_with_no_vblank_gets_no_more_frames_than_ticks(guest):
    assert 0 < flips_of(guest.start(f"{faulty('none')} --size 64x64 --scale 1 --until 90")) <= 95


def test_a_slow_panel_gets_fewer_frames_of_the_same_game(guest, warren, scene):
    game = guest.start(f"{faulty('slow')} --bot --until 120")
    assert 0 < flips_of(game) <= 120 * 25 // 60 + 2
    fast = warren(scene, "--pose", START, "--display", "none", "--bot", "--until", 120)
    assert fast.stdout.splitlines()[-1] in game.output()


def test_a_still_menu_draws_nothing_and_sleeps(guest):
    game = guest.start(faulty("none"))
    game.wait_for_output("playing")
    guest.press("p")
    game.wait_for_output("launcher")

    def wakings():
        return guest.run(f"grep ^voluntary /proc/{game.pid}/status")
    wait_until(lambda: wakings() == guest.run("sleep 1") + wakings(), "a second of sleep", 20)
    assert game.stop() == 0


def test_a_screen_that_is_taken_is_explained(guest):
    first = guest.start(PLAY)
    first.wait_for_output("playing")
    status, output = guest.attempt(PLAY)
    assert status == 1
    assert "Another program has /dev/dri/card0" in output
    assert "--save" in output


def test_a_missing_permission_for_the_screen_names_the_group(guest):
    guest.run("chgrp video /dev/dri/card0 && chmod 660 /dev/dri/card0")
    status, output = guest.attempt(f"su player -c '/usr/bin/{PLAY}'")
    assert status == 1
    assert "/dev/dri/card0. Run `sudo usermod -aG video $USER`" in output


def test_the_picture_outlives_the_coming_of_a_card_with_no_outputs(guest, view):
    """As v3d does on a Pi 4. The game chooses again, and so opens its own card a second time."""
    game = guest.start(PLAY)
    game.wait_for_output("playing")
    guest.run("modprobe vgem")
    try:
        back_into_the_corner(guest, view)
        assert game.stop() == 0
    finally:
        guest.attempt("rmmod vgem")


def test_a_television_gets_a_smooth_mode_and_is_taken_however_late(tmp_path, scene):
    with vm.boot(tmp_path, modules=NO_SCREEN_YET, files=scene_files(scene),
                 devices=["virtio-gpu-pci,xres=720,yres=540,max_outputs=2"],
                 kernel_arguments="video=Virtual-2:640x480") as guest:
        guest.run("modprobe drm_kms_helper fbdev_emulation=0 && modprobe virtio-gpu")
        for fault, mode in ("none", "720x540"), ("30hz", "640x480"):
            doctor = faulty(fault).replace(PLAY, "warren --doctor")
            assert f"Virtual-1: {mode}" in guest.attempt(doctor)[1]

        game = guest.start(faulty("composite"))
        guest.wait_for("grep -qx enabled /sys/class/drm/card0-Virtual-1/enabled")
        guest.run("echo on >/sys/class/drm/card0-Virtual-2/status")
        guest.wait_for("grep -qx enabled /sys/class/drm/card0-Virtual-2/enabled")
        assert game.stop() == 0


def test_the_display_is_found_behind_other_cards_and_awaited(tmp_path, scene, view):
    """card0 has no outputs, card1 nothing plugged in, and card2 comes and goes."""
    with vm.boot(tmp_path, modules=NO_SCREEN_YET, files=scene_files(scene),
                 devices=[vm.SCREEN, KEYBOARD, "bochs-display,romfile="]) as guest:
        status, output = guest.attempt(PLAY)
        assert status == 1
        for reason in "window:", "no /dev/dri/card", "no /dev/fb", "not a terminal", "--save":
            assert reason in output

        guest.run("modprobe vgem && modprobe drm_kms_helper fbdev_emulation=0 && modprobe bochs")
        guest.run("echo off >/sys/class/drm/card1-Virtual-1/status")
        game = guest.start(f"WARREN_KIOSK=1 {PLAY}")
        game.wait_for_output("waiting for a display")
        guest.run("modprobe virtio-gpu")
        guest.wait_for_screen(view(START))
        assert "card0: no outputs" in guest.attempt("warren --doctor")[1]

        driver = "/sys/bus/virtio/drivers/virtio_gpu"
        device = guest.run(f"basename {driver}/virtio*").strip()
        guest.run(f"echo {device} >{driver}/unbind")
        game.wait_for_output("lost the display")
        guest.run(f"echo {device} >{driver}/bind")
        guest.wait_for_screen(view(START))

        # Settle for a lesser card meanwhile, and leave it when the better one is back.
        guest.run(f"echo {device} >{driver}/unbind; echo on >/sys/class/drm/card1-Virtual-1/status")
        guest.wait_for(f"grep -q card1 /proc/{game.pid}/maps")
        guest.run(f"echo off >/sys/class/drm/card1-Virtual-1/status; echo {device} >{driver}/bind")
        back_into_the_corner(guest, view)
        assert game.stop() == 0


def test_a_card_with_a_vblank_sets_the_pace(tmp_path, scene):
    with vm.boot(tmp_path, modules=["vkms"], devices=[], files=scene_files(scene),
                 kernel_arguments="video=Virtual-1:320x240@20") as guest:
        game = guest.start(f"{faulty('none')} --format rgb565 --until 120")
        assert 0 < flips_of(game) <= 120 * 20 // 60 + 5
        assert "playing /scene/scene.cub at 320x240" in game.output()
        assert "page flips fail" not in game.output()


def test_a_portrait_panel_is_turned_upright_menus_too(tmp_path, scene, view):
    with vm.boot(tmp_path, devices=["virtio-gpu-pci,xres=240,yres=320", KEYBOARD],
                 kernel_arguments="video=Virtual-1:panel_orientation=left_side_up",
                 files=scene_files(scene)) as guest:
        # PIL turns anticlockwise.
        game = guest.start(PLAY)
        back_into_the_corner(guest, view, lambda picture: picture.rotate(90, expand=True))
        world = guest.screen()
        guest.press("p")
        menu = wait_until(lambda: (shown := guest.screen()) != world and shown, "the menu")
        assert game.stop() == 0

        game = guest.start(f"{PLAY} --rotate 90 --pose {CORNER}")
        guest.wait_for_screen(view(CORNER).rotate(-90, expand=True))
        guest.press("p")
        guest.wait_for_screen(menu.rotate(180))


@pytest.mark.parametrize("machine, modules", [
    (machines.PI3_SIMPLEDRM, ["simpledrm"]), (machines.PI3, ["evdev"])], ids=["drm", "fbdev"])
def test_a_16_bit_screen_shows_the_high_bits_of_the_picture(tmp_path, scene, view, machine,
                                                            modules):
    masks = [value & mask for mask in (0xf8, 0xfc, 0xf8) for value in range(256)]
    with vm.boot(tmp_path, machine=machine, devices=[], modules=modules,
                 files=scene_files(scene)) as guest:
        guest.start(PLAY)
        guest.wait_for_screen(view(START, (640, 480)).point(masks))
