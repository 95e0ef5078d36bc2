"""The game on a terminal, typed at as a player would."""

import fcntl
import os
import pty
import struct
import subprocess
import termios
import threading
from contextlib import contextmanager, suppress

from tests.support.scenes import SANITIZED
from tools.qemu import wait_until

UP, DOWN, RIGHT, LEFT, ENTER, ESC = "\033[A", "\033[B", "\033[C", "\033[D", "\r", "\033"


class Run:
    """The game on a terminal of its own, with its log in a file."""

    def __init__(self, log, arguments, program):
        self.log, self.read_to = log, 0
        self.terminal, theirs = pty.openpty()
        fcntl.ioctl(theirs, termios.TIOCSWINSZ, struct.pack("HHHH", 24, 80, 0, 0))
        with log.open("w") as errors:
            self.process = subprocess.Popen([program, "--display", "terminal", *arguments],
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
        """Return the rest of its line."""
        wait_until(lambda: text in self.log.read_text()[self.read_to:], f"{text!r} in {self.log}",
                   pause=0.005)
        self.read_to = self.log.read_text().index(text, self.read_to) + len(text)
        return self.log.read_text()[self.read_to:].partition("\n")[0]


@contextmanager
def running(log, *arguments, program=SANITIZED):
    """Run the game for a `with` block, by the end of which it must be leaving, with status 0."""
    run = Run(log, map(str, arguments), program)
    try:
        yield run
        assert run.process.wait(60) == 0, run.log.read_text()
    finally:
        run.process.kill()
        run.reader.join()
        os.close(run.terminal)
