"""Keyboards, mice and pads, through the kernel's evdev."""

import pytest

from tests.support.devices import (CORNER, PLAY, START, Pad, events_of, scene_files,
                                   wait_until_holding)
from tools import vm_image
from tools.qemu import wait_until

pytestmark = pytest.mark.vm


def start_watching(guest, command="watch_controls"):
    watcher = guest.start(command)
    wait_until_holding(watcher, "(0,0)")
    return watcher


def test_a_mouse_turns_and_wasd_walks(guest, view):
    game = guest.start(f"{PLAY} --pose 2.5,2.5,0")
    game.wait_for_output("playing")
    guest.plug("usb-mouse", "mouse")
    guest.wait_for(f"ls -l /proc/{game.pid}/fd | grep -q event1")
    guest.move_mouse(512, 0)
    guest.wait_for_screen(view(START))
    guest.key("s", True)
    guest.wait_for_screen(view(CORNER))
    guest.key("s", False)
    guest.unplug("mouse")


def test_a_pad_that_was_there_first_works_like_a_later_one(guest):
    with Pad(guest) as first:
        watcher = start_watching(guest)
        with Pad(guest) as second:
            second.wait_until_opened_by(watcher)
            first.send("ABS_HAT0X -1", "ABS_Y 999")
            second.send("BTN_SOUTH 1", "ABS_X 0")
            wait_until_holding(watcher, "left a (-127,127)")
        wait_until_holding(watcher, "left (0,127)")


def test_a_pad_reconnects_with_no_stuck_key_though_permission_comes_late(guest):
    guest.run("chmod 666 /dev/dri/card0")
    watcher = start_watching(guest, "su player -c 'exec /usr/bin/watch_controls'")
    for _ in range(2):
        with Pad(guest) as pad:
            guest.run(f"sleep 1; chmod 644 {pad.node}")
            pad.wait_until_opened_by(watcher)
            pad.send("BTN_EAST 1")
            wait_until_holding(watcher, "b (0,0)")
        wait_until_holding(watcher, "(0,0)")
    with Pad(guest) as pad:
        guest.run(f"chmod 644 {pad.node}")
        pad.wait_until_opened_by(watcher)
        pad.send("BTN_SELECT 1", "BTN_START 1")
        assert watcher.wait() == 0
    assert events_of(watcher) == ["b", "b", "select", "start", "quit"]


def test_no_key_sticks_when_the_kernel_drops_events(guest):
    with Pad(guest) as pad:
        watcher = start_watching(guest)
        pad.send("BTN_SOUTH 1")
        wait_until_holding(watcher, "a (0,0)")
        guest.run(f"kill -STOP {watcher.pid}")
        pad.send("BTN_SOUTH 0", "BTN_TL 1")
        pad.send("BTN_EAST 1", "BTN_EAST 0", times=500)
        guest.run(f"kill -CONT {watcher.pid}")
        wait_until_holding(watcher, "l (0,0)")
    assert events_of(watcher).count("b") < 200, "nothing was dropped"


def test_a_mapping_from_the_environment_is_honoured(guest):
    with Pad(guest) as pad:
        mapping = "03000000091200000100000000000000,Any,a:b1,dpup:+a2,"
        watcher = start_watching(guest, f"SDL_GAMECONTROLLERCONFIG={mapping} watch_controls")
        pad.send("BTN_EAST 1", "ABS_RX 255")
        wait_until_holding(watcher, "up a (0,0)")


def test_a_scrambled_pad_is_rebound_by_itself_alone(guest, view):
    """The GamePi20's driver sends Down as Start and Left as Select."""
    up, down, left, right, a, b, x, y = codes = [
        f"BTN_{name}" for name in "TR START SELECT SOUTH TL NORTH EAST WEST".split()]
    chord = left, right, b, x  # None of these moves the player while it is still scrambled.
    with Pad(guest, " ".join(codes)) as pad:
        def tap(*keys):
            pad.send(*(f"{key} {value}" for key in keys for value in (1, 0)))

        game = guest.start(f"XDG_STATE_HOME=/tmp/scrambled {PLAY}")
        game.wait_for_output("playing")
        pad.send(*(f"{key} 1" for key in chord))
        game.wait_for_output("launcher")
        pad.send(*(f"{key} 0" for key in chord))
        tap(up, down, left, right, a, b, x, y, up, up, up, up)
        guest.wait_for_screen(view(START))
        pad.send(f"{down} 1")
        guest.wait_for_screen(view(CORNER))


def test_the_doctor_lists_devices_and_keeps_their_names_harmless(guest):
    with Pad(guest, name="Evil\033[2Jpad"):
        output = guest.attempt("warren --doctor")[1]
    assert "Evil?[2Jpad (1209:0001): usual layout" in output
    assert "QEMU Virtio Keyboard (0627:0001): keyboard" in output
    assert "/dev/dri/card0 Virtual-1: 320x240" in output


def test_the_image_is_played_on_a_portrait_panel_with_a_pad_plugged_in_late(tmp_path, scene, view):
    scene.write_text(scene.read_text().replace("10E0", "10S0"))
    card = vm_image.new_card(tmp_path, {
        "warren.ini": "start = scene/scene.cub\n[display]\nrotation = 90\n",
        **{f"maps{inside}": path for inside, path in scene_files(scene).items()}})
    with vm_image.boot(tmp_path, card, devices=["virtio-gpu-pci,xres=240,yres=320"]) as guest:
        def shows(pose):
            """Above the hints, that is."""
            top = (0, 60, 320, 160)
            return guest.screen().rotate(90, expand=True).crop(top) == wanted[pose].crop(top)

        wanted = {pose: view(pose) for pose in ("2.5,3.5,90", "2.5,1.25,90")}
        guest.wait_for_game("playing")
        wait_until(lambda: shows("2.5,3.5,90"), "the first view")
        guest.run("modprobe uinput")
        with Pad(guest) as pad:
            guest.wait_for(f"ls -l /proc/*/fd | grep -q {pad.node}")
            wait_until(lambda: pad.send("ABS_HAT0Y 0", "ABS_HAT0Y 1") or shows("2.5,1.25,90"),
                       "the view from the wall")
