"""The main loop and the launcher, in a terminal and with no display at all."""

import fcntl
import os
import pty
import re
import signal
import struct
import subprocess
import termios
import threading
from contextlib import contextmanager, suppress

import pytest

from tests.support.scenes import SANITIZED, write_scene
from tests.support.screen_text import shows, wait_for_text
from tools import vm, vm_image
from tools.qemu import wait_until

UP, DOWN, RIGHT, ENTER, ESC = "\033[A", "\033[B", "\033[C", "\r", "\033"


class Run:
    """The game on a terminal of its own, with its log in a file."""

    def __init__(self, log, arguments):
        self.log, self.read_to = log, 0
        self.terminal, theirs = pty.openpty()
        fcntl.ioctl(theirs, termios.TIOCSWINSZ, struct.pack("HHHH", 24, 80, 0, 0))
        with log.open("w") as errors:
            self.process = subprocess.Popen([SANITIZED, "--display", "terminal", *arguments],
                                            stdin=theirs, stdout=theirs, stderr=errors)
        os.close(theirs)
        self.reader = threading.Thread(target=self.drain)
        self.reader.start()

    def drain(self):
        with suppress(OSError):
            while os.read(self.terminal, 1 << 16):
                pass

    def type(self, keys, expected=None):
        os.write(self.terminal, keys.encode())
        if expected:
            self.expect(expected)

    def expect(self, text):
        wait_until(lambda: text in self.log.read_text()[self.read_to:], f"{text!r} in {self.log}")
        self.read_to = self.log.read_text().index(text, self.read_to) + len(text)


@pytest.fixture
def play(tmp_path):
    """Run the game for a `with` block, by the end of which it must be leaving, with status 0."""
    @contextmanager
    def start(*arguments):
        run = Run(tmp_path / "log", arguments)
        try:
            yield run
            assert run.process.wait(60) == 0, run.log.read_text()
        finally:
            run.process.kill()
            run.reader.join()
            os.close(run.terminal)
    return start


@pytest.fixture
def own_maps(tmp_path):
    folder = tmp_path / "data/warren/maps"
    (folder / "friends").mkdir(parents=True)
    write_scene(folder / "friends")
    (folder / "bad.cub").write_text("NO nothing.png\n")
    return folder


def write_ini(tmp_path, text):
    (tmp_path / "config/warren").mkdir(parents=True)
    (tmp_path / "config/warren/warren.ini").write_text(text)


def last_line(warren, *arguments):
    result = warren(*arguments, "--display", "none")
    assert result.returncode == 0, result.stderr
    return result.stdout.splitlines()[-1]


def test_a_match_ends_at_its_tick_with_a_hash_that_frames_do_not_change(warren, scene):
    line = last_line(warren, scene, "--bot", "--until", 40)
    assert re.fullmatch("tick 40 hash [0-9a-f]{16}", line)
    assert line == last_line(warren, scene, "--bot", "--until", 40, "--size", "1280x720",
                             "--threads", 3, "--no-overlay")
    assert line != last_line(warren, scene, "--until", 40)


def test_a_stall_changes_nothing_in_a_match(warren, scene):
    arguments = [scene, "--bot", "--until", "60"]
    with subprocess.Popen([SANITIZED, *arguments, "--display", "none"], text=True,
                          stdout=subprocess.PIPE, stderr=subprocess.PIPE) as stalled:
        assert "playing" in stalled.stderr.readline()
        stalled.send_signal(signal.SIGSTOP)
        try:
            line = last_line(warren, *arguments)
        finally:
            stalled.send_signal(signal.SIGCONT)
        assert stalled.communicate(timeout=60)[0] == line + "\n"


def test_a_refused_map_ends_with_status_1(warren, own_maps):
    result = warren(own_maps / "bad.cub", "--display", "none", "--until", 1)
    assert (result.returncode, result.stdout) == (1, "")
    assert "Error\n" in result.stderr


def test_a_named_map_plays_at_once_and_esc_quits(play, scene, tmp_path):
    with play(scene) as run:
        run.expect(f"playing {scene}")
        run.type("q", "launcher: Home")
        run.type("q", "playing")
        run.type(ESC)
    assert not (tmp_path / "state").exists()


def test_the_launcher_opens_a_map_and_remembers_it(play, own_maps):
    with play() as run:
        run.expect("launcher: Home")
        run.type(DOWN + ENTER, "launcher: Maps")
        run.type(DOWN + ENTER, "launcher: Message")
        run.type(ESC, "launcher: Maps")
        run.type(UP + ENTER, "launcher: Folder")
        run.type(ENTER, f"playing {own_maps}/friends/scene.cub")
        run.type(ESC, "launcher: Home")
        run.type(UP + ENTER)
    with play() as run:
        run.expect("launcher: Home")
        run.type(ENTER, f"playing {own_maps}/friends/scene.cub")
        run.process.terminate()


def test_settings_are_kept_and_every_page_can_be_left(play):
    with play() as run:
        run.expect("launcher: Home")
        run.type(UP * 2 + ENTER, "launcher: Settings")
        run.type(RIGHT * 2 + UP + ENTER, "launcher: Doctor")
        run.type(DOWN * 9 + ENTER, "launcher: Test buttons")
        run.type(ENTER * 3, "launcher: Doctor")
        run.type(ESC, "launcher: Settings")
        run.type(UP + ENTER, "launcher: Rebind a pad")
        run.type(ESC, "launcher: Settings")
        run.process.terminate()
    with play() as run:
        run.expect("launcher: Home")
        run.type(ENTER, "at 48x80")
        run.process.terminate()


@pytest.mark.parametrize("start, expected", [
    ("play", ["playing", "warren.cub"]),
    ("maps", ["launcher: Maps"]),
    ("friends/scene.cub", ["playing", "scene.cub"]),
    ("bad.cub", ["bad.cub:1", "playing", "warren.cub"]),
])
def test_start_picks_the_beginning(play, own_maps, tmp_path, start, expected):
    write_ini(tmp_path, f"start = {start}\n")
    with play() as run:
        for text in expected:
            run.expect(text)
        run.process.terminate()


def test_the_doctor_names_a_mistake_in_text_that_is_safe_to_print(warren, tmp_path):
    write_ini(tmp_path, "handheld = game-hat\n[gpio]\n\033]0;up = 3\n")
    result = warren("--doctor")
    assert result.returncode == 0
    assert "Handheld: game-hat" in result.stdout
    assert "warren.ini:3: `?]0;up` is not a key" in result.stdout


@pytest.mark.vm
def test_the_first_screen_gives_the_cures(tmp_path):
    card = vm_image.new_card(tmp_path, {"warren.ini": "# Mine\r\nhandheld = gamehat\r\n"})
    with vm_image.boot(tmp_path, card, devices=[vm.SCREEN, "qemu-xhci"]) as guest:
        wait_for_text(guest, "/boot/warren.ini:2: no handheld")
        wait_for_text(guest, "No controls found")
        guest.plug("usb-kbd", "keyboard")
        wait_until(lambda: not shows(guest.screen(), "No controls found"), "the keyboard")


@pytest.mark.vm
def test_a_refusal_is_shown_on_a_device(handheld):
    handheld.run("sed '$d' /scene/scene.cub >/scene/open.cub")
    game = handheld.start("warren /scene/open.cub")
    wait_for_text(handheld, "[open-map]")
    handheld.press("esc")
    assert game.wait() == 1
