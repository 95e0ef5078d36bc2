"""The terminal display on a pseudo-terminal, read by an independent emulator."""

import contextlib
import fcntl
import os
import select
import signal
import struct
import subprocess
import termios
import time

import pyte
import pytest
from PIL import Image, ImageChops

from tests.support.devices import BARE, CORNER, START
from tests.support.scenes import SANITIZED

DOWN = b"\033[B"
ASK_STATUS = b"\033[5n"


class Terminal:
    def __init__(self, scene, colours="truecolor", answers=True, options=BARE):
        self.ours, self.theirs = os.openpty()
        self.modes = termios.tcgetattr(self.theirs)
        self.received = b""
        self.screen = pyte.Screen(1, 1)
        if answers:
            self.screen.write_process_input = lambda text: self.send(text.encode())
        self.stream = pyte.ByteStream(self.screen)
        self.resize(80, 24)
        self.game = subprocess.Popen(
            [SANITIZED, scene, "--display", "terminal", *options], stdin=self.theirs,
            stdout=self.theirs, env=os.environ | {"TERM": "xterm", "COLORTERM": colours})

    def close(self):
        self.game.kill()
        self.game.wait()
        os.close(self.theirs)
        if self.ours:
            os.close(self.ours)

    def resize(self, columns, rows):
        self.screen.resize(rows, columns)
        fcntl.ioctl(self.ours, termios.TIOCSWINSZ, struct.pack("4H", rows, columns, 0, 0))

    def send(self, data):
        os.write(self.ours, data)

    def receive(self, patience=0.05):
        ready = select.select([self.ours], [], [], patience)[0]
        data = os.read(self.ours, 1 << 16) if ready else b""
        self.received += data
        self.stream.feed(data)
        return data

    def wait_until(self, condition, holding=b""):
        deadline = time.monotonic() + 60
        while not condition():
            assert time.monotonic() < deadline
            self.send(holding)
            while self.receive():
                assert time.monotonic() < deadline

    def picture(self):
        picture = Image.new("RGB", (self.screen.columns, 2 * self.screen.lines), "magenta")
        for row, line in self.screen.buffer.items():
            for column, cell in line.items():
                for half, colour in enumerate([cell.fg if cell.data == "▀" else cell.bg, cell.bg]):
                    with contextlib.suppress(ValueError, IndexError):
                        picture.putpixel((column, 2 * row + half), tuple(bytes.fromhex(colour)))
        return picture

    def wait_for(self, picture, holding=b""):
        self.wait_until(lambda: self.picture() == picture, holding)

    def check_given_back(self, status):
        self.wait_until(lambda: self.game.poll() is not None)
        self.wait_until(lambda: self.received.endswith(b"\033[?1049l"))
        assert self.game.returncode == status
        assert not self.screen.cursor.hidden
        assert termios.tcgetattr(self.theirs) == self.modes
        assert os.get_blocking(self.theirs)


@pytest.fixture
def open_terminal(scene):
    with contextlib.ExitStack() as stack:
        yield lambda **ways: stack.enter_context(contextlib.closing(Terminal(scene, **ways)))


def test_a_walk_a_resize_and_the_way_out(open_terminal, view):
    terminal = open_terminal()
    terminal.wait_for(view(START, (80, 48)))
    # Alt+X, Page Up and an accented letter mean nothing, and none of them is Esc.
    terminal.send(b"\033x\033[5~\xc3\xa9")
    terminal.wait_for(view(CORNER, (80, 48)), holding=DOWN)
    terminal.resize(101, 33)
    terminal.game.send_signal(signal.SIGWINCH)
    terminal.wait_for(view(CORNER, (101, 66)))
    terminal.send(b"\033")
    terminal.check_given_back(0)


def test_a_key_lets_go_by_itself_and_a_still_picture_sends_nothing(open_terminal, view):
    terminal = open_terminal()
    first = view(START, (80, 48))
    terminal.wait_for(first)
    terminal.send(b"\033OC")
    terminal.wait_until(lambda: terminal.picture() != first)
    terminal.wait_until(lambda: not terminal.receive(patience=1))


def test_the_launcher_lives_through_any_size(open_terminal):
    terminal = open_terminal(options=())
    terminal.wait_until(lambda: ASK_STATUS in terminal.received)
    terminal.send(b"p")
    for columns, rows in (1, 1), (2, 90), (300, 1), (17, 5), (80, 24):
        terminal.resize(columns, rows)
        terminal.received = b""
        terminal.game.send_signal(signal.SIGWINCH)
        terminal.wait_until(lambda: ASK_STATUS in terminal.received)
    terminal.send(b"\003")
    terminal.check_given_back(0)


def test_256_colours_come_close(open_terminal, view):
    terminal = open_terminal(colours="")
    terminal.wait_until(lambda: ASK_STATUS in terminal.received)
    error = ImageChops.difference(terminal.picture(), view(START, (80, 48)))
    assert max(high for _, high in error.getextrema()) <= 64
    assert b"38;2;" not in terminal.received


def test_a_terminal_that_never_answers_is_asked_once_and_still_plays(open_terminal, view):
    terminal = open_terminal(answers=False)
    terminal.wait_for(view(START, (80, 48)))
    terminal.wait_for(view(CORNER, (80, 48)), holding=b"s")
    assert terminal.received.count(ASK_STATUS) == 1
    terminal.send(b"\003")
    terminal.check_given_back(0)


@pytest.mark.parametrize("number, status", [(signal.SIGTERM, 0), (signal.SIGABRT, -signal.SIGABRT)])
def test_a_signal_gives_the_terminal_back(open_terminal, number, status):
    terminal = open_terminal()
    terminal.wait_until(lambda: ASK_STATUS in terminal.received)
    terminal.game.send_signal(number)
    terminal.check_given_back(status)


def test_a_dropped_connection_ends_the_game(open_terminal):
    terminal = open_terminal()
    terminal.wait_until(lambda: ASK_STATUS in terminal.received)
    os.close(terminal.ours)
    terminal.ours = None
    assert terminal.game.wait(60) == 0


@pytest.mark.parametrize("display, reason", [
    ("terminal", "not a terminal"), ("teletype", "teletype: Not available"),
    ("raycaster", "signature 404"), ("../warren", "no display called")])
def test_a_display_that_cannot_be_had_says_why(warren, scene, display, reason):
    result = warren(scene, "--display", display)
    assert result.returncode == 1
    assert reason in result.stderr
    assert "--save" in result.stderr
