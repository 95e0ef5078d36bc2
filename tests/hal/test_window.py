"""The window display, on an X server of its own."""

import ctypes
import os
import select
import struct
import subprocess

import pytest
from PIL import ImageGrab

from tests.support.devices import BARE, CORNER, START
from tests.support.scenes import SANITIZED
from tools.qemu import wait_until

DESKTOP = (800, 600)


@pytest.fixture(scope="module")
def desktop():
    """The value of DISPLAY."""
    with subprocess.Popen(["Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen",
                           "0", "{}x{}x24".format(*DESKTOP)], stdout=subprocess.PIPE) as server:
        yield f":{int(server.stdout.readline())}"
        server.terminate()


class Window:
    def __init__(self, desktop, scene):
        self.desktop = desktop
        # OpenGL drivers and the session's message bus keep memory that would count as leaked.
        self.environment = os.environ | {
            "DISPLAY": desktop, "SDL_VIDEODRIVER": "x11", "SDL_RENDER_DRIVER": "software",
            "SDL_FRAMEBUFFER_ACCELERATION": "0", "LSAN_OPTIONS": "detect_leaks=0"}
        self.game = subprocess.Popen([SANITIZED, scene, *BARE], env=self.environment,
                                     stderr=subprocess.PIPE, text=True)
        assert "playing" in self.game.stderr.readline()
        self.id = int(self.xdotool("search", "--onlyvisible", "--pid", self.game.pid))
        self.xdotool("windowfocus", "--sync", self.id)

    def xdotool(self, *arguments):
        return subprocess.run(["xdotool", *map(str, arguments)], env=self.environment, text=True,
                              check=True, capture_output=True, timeout=60).stdout

    def picture(self):
        lines = self.xdotool("getwindowgeometry", "--shell", self.id).split()
        at = {name: int(value) for name, value in (line.split("=") for line in lines)}
        return ImageGrab.grab((at["X"], at["Y"], at["X"] + at["WIDTH"], at["Y"] + at["HEIGHT"]),
                              xdisplay=self.desktop)

    def wait_for(self, picture):
        wait_until(lambda: self.picture() == picture, "the picture in the window", 60)

    def click_close_button(self):
        """Send what a window manager would: an XClientMessageEvent."""
        x11 = ctypes.CDLL("libX11.so.6")
        x11.XOpenDisplay.restype = ctypes.c_void_p
        server = ctypes.c_void_p(x11.XOpenDisplay(self.desktop.encode()))
        protocols, delete = (x11.XInternAtom(server, name, 0)
                             for name in (b"WM_PROTOCOLS", b"WM_DELETE_WINDOW"))
        event = struct.pack("iLiPLLil", 33, 0, 0, 0, self.id, protocols, 32, delete)
        x11.XSendEvent(server, ctypes.c_ulong(self.id), 0, ctypes.c_long(0),
                       event.ljust(192, b"\0"))
        x11.XCloseDisplay(server)


@pytest.fixture
def open_window(desktop, scene):
    windows = []

    def open_with(wish):
        scene.write_text(f"R {wish}\n{scene.read_text()}")
        windows.append(Window(desktop, scene))
        return windows[-1]
    yield open_with
    for window in windows:
        window.game.kill()
        window.game.communicate()


def test_a_walk_a_resize_and_the_close_button(open_window, view):
    window = open_window("321 203")
    window.wait_for(view(START, (321, 203)))
    window.xdotool("keydown", "s")
    window.wait_for(view(CORNER, (321, 203)))
    window.xdotool("keyup", "s", "windowsize", window.id, 200, 150)
    window.wait_for(view(CORNER, (200, 150)))
    window.click_close_button()
    assert window.game.wait(60) == 0


def test_the_mouse_turns_and_escape_quits(open_window, view):
    window = open_window("160 120")
    first = view(START, (160, 120))
    window.wait_for(first)
    wait_until(lambda: window.xdotool("mousemove_relative", 20, 0) or window.picture() != first,
               "a turn", 60)
    window.xdotool("key", "Escape")
    assert window.game.wait(60) == 0


def test_the_console_key_is_heard(open_window):
    window = open_window("160 120")
    window.xdotool("key", "grave")
    assert select.select([window.game.stderr], [], [], 60)[0]
    assert "launcher: Console" in window.game.stderr.readline()


def test_a_wish_is_clamped_to_the_desktop(open_window, view):
    open_window("9999 10").wait_for(view(START, (DESKTOP[0], 64)))


def test_a_desktop_that_has_gone_is_explained(warren, scene, tmp_path):
    gone = {"DISPLAY": "", "WAYLAND_DISPLAY": str(tmp_path / "gone"), "SDL_VIDEODRIVER": "wayland",
            "LSAN_OPTIONS": "detect_leaks=0"}
    result = warren(scene, "--display", "window", env=os.environ | gone)
    assert result.returncode == 1
    assert "The desktop gives no window" in result.stderr
