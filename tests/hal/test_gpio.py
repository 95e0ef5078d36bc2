"""Buttons on the kernel's gpio-sim, through both versions of libgpiod."""

import pytest

from tests.support.devices import (CORNER, PLAY, START, events_of, scene_files,
                                   wait_until_holding)
from tests.support.scenes import write_scene
from tools import vm

pytestmark = pytest.mark.vm

UP, DOWN, HOGGED, POWER = 5, 6, 13, 26
SETTINGS = f"[gpio]\nup = {UP}\ndown = {DOWN}\nleft = {HOGGED}\nright = 99\npower = {POWER}\n"
CONFIGURED = "WARREN_CONFIG=/tmp/warren.ini"


@pytest.fixture(scope="module", params=[("virt", "libgpiod 1."), ("virt-trixie", "libgpiod 2.")],
                ids=["v1", "v2"])
def handheld(request, tmp_path_factory):
    """The header is the last of several chips, as on a Pi 5, and one of its lines is taken.

    The clock counts instructions, so that a busy host cannot stretch a bounce into several presses.
    """
    board, library = request.param
    files = scene_files(write_scene(tmp_path_factory.mktemp("scene")))
    with vm.boot(tmp_path_factory.mktemp("handheld"), board_name=board, devices=[vm.SCREEN],
                 qemu_arguments=["-icount", "shift=0"],
                 files={**files, "/tmp/warren.ini": SETTINGS}) as guest:
        guest.expander = guest.add_gpio_chip("expander")
        guest.header = guest.add_gpio_chip("pinctrl-rp1")
        guest.run("cd /sys/kernel/config/gpio-sim && cd $(dirname $(grep -l rp1 */bank/label)) &&"
                  f" echo 0 >../live && mkdir -p line{HOGGED}/hog &&"
                  f" echo 'spi0 CS0' >line{HOGGED}/hog/name && echo 1 >../live && cd /")
        assert library in guest.attempt("warren --doctor")[1]
        yield guest


def test_the_game_is_played_on_the_pins_that_are_free(guest, view):
    game = guest.start(f"{CONFIGURED} {PLAY}")
    guest.wait_for_screen(view(START))
    assert guest.header.is_high(DOWN), "no pull-up"
    assert not guest.expander.is_high(DOWN)
    guest.header.button(DOWN, True)
    guest.wait_for_screen(view(CORNER))
    guest.header.button(DOWN, False)
    assert game.stop() == 0
    assert 'Pin 13 (left) is in use by "spi0 CS0"' in game.output()
    assert "Pin 99 (right) on /dev/gpiochip2: no such input" in game.output()


def test_with_no_pins_named_none_is_touched(guest):
    game = guest.start(PLAY)
    game.wait_for_output("playing")
    assert "gpio" not in guest.run(f"ls -l /proc/{game.pid}/fd")


def test_a_bouncing_contact_is_one_press_however_it_ends(guest):
    watcher = guest.start(f"watch_controls {UP}")
    wait_until_holding(watcher, "(0,0)")

    def bounce(last):
        """More edges than the kernel keeps, all at once as the stopped program sees it."""
        pull = f"{guest.header.folder}/sim_gpio{UP}/pull"
        guest.run(f"kill -STOP {watcher.pid}; for i in $(seq 20); do echo pull-down >{pull};"
                  f" echo pull-up >{pull}; done; echo pull-{last} >{pull};"
                  f" kill -CONT {watcher.pid}")

    bounce("down")
    wait_until_holding(watcher, "up (0,0)")
    guest.header.button(UP, False)
    wait_until_holding(watcher, "(0,0)")
    assert events_of(watcher) == ["up"]

    bounce("up")
    guest.wait_for(f"[ $(grep -c 'holding (0,0)' {watcher.log}) = 3 ]")
    assert events_of(watcher) == ["up", "up"]


def test_presses_during_a_slow_frame_keep_their_order_and_number(guest):
    watcher = guest.start(f"watch_controls {UP} {DOWN}")
    wait_until_holding(watcher, "(0,0)")
    guest.run(f"kill -STOP {watcher.pid}; for pin in {DOWN} {UP} {UP} {DOWN}; do"
              f" for pull in down up; do echo pull-$pull >{guest.header.folder}/sim_gpio$pin/pull;"
              f" sleep 0.05; done; done; kill -CONT {watcher.pid}")
    guest.wait_for(f"grep -q 'holding up down' {watcher.log}")
    assert events_of(watcher) == ["down", "up", "up", "down"]


def test_a_chip_is_chosen_by_its_label_even_if_it_comes_late(guest, view):
    guest.write("/tmp/late.ini", f"[gpio]\nchip = late\ndown = {DOWN}\n")
    game = guest.start(f"WARREN_CONFIG=/tmp/late.ini {PLAY}")
    game.wait_for_output("No GPIO chip is labelled late")
    chip = guest.add_gpio_chip("late")
    guest.wait_for(f"ls -l /proc/{game.pid}/fd | grep -q anon_inode:gpio")
    chip.button(DOWN, True)
    guest.wait_for_screen(view(CORNER))


def test_the_power_switch_asks_init_to_shut_down(guest):
    guest.write("/tmp/poweroff", "#!/bin/sh\necho asked to power off\n")
    guest.run("chmod +x /tmp/poweroff")
    game = guest.start(f"PATH=/tmp:/usr/bin {CONFIGURED} {PLAY}")
    game.wait_for_output("playing")
    assert "asked" not in game.output()
    guest.header.button(POWER, True)
    game.wait_for_output("asked to power off")
    guest.header.button(POWER, False)
