"""The text console is given back however the game ends, and never sees the game's keys."""

import pytest

from tests.support.devices import PLAY, START, back_into_the_corner
from tools.qemu import wait_until

pytestmark = pytest.mark.vm

RED, BLUE = (170, 0, 0), (0, 0, 170)


def paint(guest, terminal, colour):
    guest.run(rf"printf '\033[{41 if colour == RED else 44}m\033[2J' >/dev/tty{terminal}")


def wait_for_console(guest, colour):
    wait_until(lambda: guest.screen().getpixel((300, 230)) == colour, "the text console")


def start_shell(guest, command):
    """As a login on tty1 would: run a command, and then read the next from the keyboard."""
    guest.run("chvt 1; rm -f /tmp/status /tmp/typed /tmp/errors")
    paint(guest, 1, RED)
    guest.write("/tmp/login", f"{command} 2>/tmp/errors; echo $? >/tmp/status\n"
                              "read line; echo \"$line\" >/tmp/typed\n")
    return guest.start("setsid sh -c 'exec sh /tmp/login </dev/tty1 >/dev/tty1'")


def type_keys(guest, *keys):
    for key in keys:
        guest.press(key)


def check_the_shell_is_unharmed(guest, status):
    guest.wait_for("[ -s /tmp/status ] && ! pidof console-guard")
    assert int(guest.run("cat /tmp/status")) == status
    wait_for_console(guest, RED)
    type_keys(guest, "o", "k", "ret")
    guest.wait_for("[ -s /tmp/typed ]")
    assert guest.run("cat /tmp/typed") == "ok\n"


def play_and_type(guest, view):
    guest.wait_for_screen(view(START))
    type_keys(guest, "r", "t", "ret")
    back_into_the_corner(guest, view)


@pytest.mark.parametrize("keys", [["esc"], ["ctrl", "c"]])
def test_after_quitting(guest, view, keys):
    start_shell(guest, PLAY)
    play_and_type(guest, view)
    guest.press(*keys)
    check_the_shell_is_unharmed(guest, 0)


@pytest.mark.parametrize("signal, status", [
    ("TERM", 0), ("HUP", 0), ("SEGV", 139), ("ABRT", 134), ("KILL", 137)])
def test_after_a_signal(guest, view, signal, status):
    start_shell(guest, f"sh -c 'echo $$ >/tmp/pid; exec {PLAY}'")
    play_and_type(guest, view)
    guest.run(f"kill -{signal} $(cat /tmp/pid)")
    check_the_shell_is_unharmed(guest, status)


@pytest.mark.parametrize("display", ["drm", "fbdev"])
def test_another_terminal_has_the_screen_and_the_keys_for_a_while(guest, view, display):
    start_shell(guest, f"{PLAY} --display {display}")
    guest.wait_for_screen(view(START))
    paint(guest, 2, BLUE)
    guest.press("ctrl", "alt", "f2")
    wait_for_console(guest, BLUE)
    type_keys(guest, "up", "esc")
    guest.press("alt", "f1")
    back_into_the_corner(guest, view)
    guest.press("esc")
    check_the_shell_is_unharmed(guest, 0)


@pytest.fixture
def player(guest):
    """A user who may use the screen, but is not in the group that may read input."""
    guest.run("chmod 755 /scene; chmod 666 /dev/dri/card0; chown player /dev/tty1;"
              " chgrp input /dev/input/event*; chmod 660 /dev/input/event*")


@pytest.mark.usefixtures("player")
def test_a_user_who_cannot_read_the_keyboard_is_told_and_can_leave(guest, view):
    start_shell(guest, f"su player -c '/usr/bin/{PLAY}'")
    guest.wait_for("grep -q playing /tmp/errors")
    assert "sudo usermod -aG input $USER" in guest.run("cat /tmp/errors")
    guest.wait_for_screen(view(START))
    type_keys(guest, "r", "t", "ret")
    guest.press("ctrl", "c")
    check_the_shell_is_unharmed(guest, 0)


@pytest.mark.usefixtures("player")
def test_a_game_started_from_afar_keeps_its_keys_from_the_local_login(guest, view):
    guest.run("chmod 666 /dev/input/event*")
    start_shell(guest, "true")
    game = guest.start(f"su player -c 'exec /usr/bin/{PLAY}'")
    play_and_type(guest, view)
    guest.press("esc")
    assert game.wait() == 0
    check_the_shell_is_unharmed(guest, 0)
