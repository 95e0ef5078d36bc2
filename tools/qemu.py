"""A QEMU guest under software emulation, with no network: its serial port, keys and screen."""

import json
import os
import re
import select
import socket
import subprocess
import time
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, TypeVar

from PIL import Image

DEADLINE = 120.0  # Seconds. Generous, since only a failure waits for it.

T = TypeVar("T")


class GuestError(Exception):
    """The guest did not do what was asked of it."""


def wait_until(condition: Callable[[], T], what: str, deadline: float = DEADLINE,
               pause: float = 0.05) -> T:
    """Return the first true result of `condition`."""
    end = time.monotonic() + deadline
    while not (result := condition()):
        if time.monotonic() > end:
            raise GuestError(f"gave up waiting for {what}")
        time.sleep(pause)
    return result


class Qemu:
    """Use it in a `with` block. All that the guest prints is kept in `folder`/serial.log."""

    def __init__(self, folder: Path, command: Iterable[str | Path]) -> None:
        self.folder = folder
        self._unread = b""
        ours, theirs = socket.socketpair()
        with ours, theirs:
            self._process = subprocess.Popen(
                [*command, "-accel", "tcg", "-nic", "none", "-display", "none", "-no-reboot",
                 "-chardev", f"stdio,id=serial,signal=off,logfile={folder}/serial.log",
                 "-serial", "chardev:serial",
                 "-chardev", f"socket,id=qmp,fd={theirs.fileno()}", "-mon", "qmp,mode=control"],
                stdin=subprocess.PIPE, stdout=subprocess.PIPE, pass_fds=[theirs.fileno()])
            ours.settimeout(DEADLINE)
            self._monitor = ours.makefile("rw")
        self.qmp("qmp_capabilities")

    def __enter__(self: T) -> T:
        return self

    def __exit__(self, *_: object) -> None:
        self.cut_power()

    def cut_power(self) -> None:
        """Stop at once: what the guest has not sent to its disks is lost."""
        self._process.kill()
        self._process.communicate()

    def wait_for_power_off(self) -> None:
        self.expect("reboot: Power down")
        self._process.wait(DEADLINE)

    def qmp(self, command: str, **arguments: Any) -> Any:
        print(json.dumps({"execute": command, "arguments": arguments}), file=self._monitor,
              flush=True)
        for line in self._monitor:
            answer = json.loads(line)
            if "error" in answer:
                raise GuestError(f"{command}: {answer['error']['desc']}")
            if "return" in answer:
                return answer["return"]
        raise GuestError(f"QEMU ended before it answered {command}")

    def send(self, line: str) -> None:
        assert self._process.stdin
        self._process.stdin.write(line.encode() + b"\n")
        self._process.stdin.flush()

    def expect(self, pattern: str, deadline: float = DEADLINE) -> str:
        """Read the serial port to the end of the next match of `pattern`, and return it all."""
        port = self._process.stdout
        assert port
        end = time.monotonic() + deadline
        while not (match := re.search(pattern.encode(), self._unread)):
            ready = select.select([port], [], [], max(0, end - time.monotonic()))[0]
            data = os.read(port.fileno(), 1 << 16) if ready and time.monotonic() < end else b""
            if not data:
                raise GuestError(f"no {pattern!r} after:\n"
                                 + self._unread[-2000:].decode(errors="replace"))
            self._unread += data.replace(b"\r", b"")
        text, self._unread = self._unread[:match.end()], self._unread[match.end():]
        return text.decode(errors="replace")

    def key(self, name: str, down: bool) -> None:
        """Move a key of the newest keyboard. Names are QEMU's: w, up, ret, esc, spc, ctrl, f2."""
        self._input("key", {"down": down, "key": {"type": "qcode", "data": name}})

    def press(self, *names: str) -> None:
        """Press keys together, and let go of them."""
        for name in names:
            self.key(name, True)
        for name in reversed(names):
            self.key(name, False)

    def move_mouse(self, x: int, y: int) -> None:
        self._input("rel", {"axis": "x", "value": x}, {"axis": "y", "value": y})

    def mouse_button(self, name: str, down: bool) -> None:
        self._input("btn", {"down": down, "button": name})

    def plug(self, driver: str, name: str) -> None:
        """Plug in a device such as usb-kbd or usb-mouse, under a name for `unplug`."""
        self.qmp("device_add", driver=driver, id=name)

    def unplug(self, name: str) -> None:
        self.qmp("device_del", id=name)

    def screen(self, device: str | None = None) -> Image.Image:
        """Return what the first display shows, or the one with this `id=`."""
        path = self.folder / "screen.ppm"
        self.qmp("screendump", filename=str(path), **({"device": device} if device else {}))
        with Image.open(path) as picture:
            return picture.convert("RGB")

    def wait_for_screen(self, wanted: Image.Image, device: str | None = None) -> None:
        """Wait for exactly this picture. After a failure, compare wanted.png and screen.ppm."""
        pixels = wanted.convert("RGB")
        pixels.save(self.folder / "wanted.png")
        wait_until(lambda: self.screen(device) == pixels, f"{self.folder}/wanted.png on the screen")

    def _input(self, kind: str, *events: dict[str, Any]) -> None:
        self.qmp("input-send-event", events=[{"type": kind, "data": data} for data in events])
