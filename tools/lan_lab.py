"""Machines and cables made of network namespaces, which no broadcast leaves. Needs no root."""

import contextlib
import os
import pty
import socket
import sys
import termios
import threading

from tools.link_lab import Lab, Process, Words
from tools.shell import run

UP, DOWN, ENTER = "\033[A", "\033[B", "\r"
HAND_OVER_A_SOCKET = ("import socket; made = socket.socket(type=socket.SOCK_DGRAM); "
                      "socket.send_fds(socket.socket(fileno={}), [b'.'], [made.fileno()])")


class Machine:
    """It has no default route. One that is to be cabled to another is made `beside` it."""

    def __init__(self, lab: Lab, beside: "Machine | None" = None) -> None:
        self.lab, self.cables = lab, 0
        outside = [*beside.prefix, "unshare"] if beside else ["unshare", "--map-root-user"]
        holder = lab.start(*outside, "--net", "sh", "-ec",
                           "ip link set lo up; echo ready; exec sleep 3600")
        holder.wait_for("ready")
        self.pid = holder.popen.pid
        self.prefix: list[str] = ["nsenter", f"--target={self.pid}", "--user", "--net",
                                  "--preserve-credentials"]

    def ip(self, words: str) -> str:
        return run(*self.prefix, "ip", *words.split())

    def cable(self, address: str, other: "Machine", other_address: str) -> None:
        self.ip(f"link add eth{self.cables} type veth peer eth{other.cables} netns {other.pid}")
        for end, own in (self, address), (other, other_address):
            end.ip(f"address add {own} dev eth{end.cables}")
            end.ip(f"link set eth{end.cables} up")
            end.cables += 1

    def relay(self, *options: str | int) -> Process:
        relay = self.lab.start(*self.prefix, self.lab.build / "warren-relay", *options)
        relay.wait_for("listening")
        return relay

    def datagram_socket(self) -> socket.socket:
        ours, theirs = socket.socketpair()
        with ours, theirs:
            script = HAND_OVER_A_SOCKET.format(theirs.fileno())
            theirs.set_inheritable(True)
            command = [*self.prefix, sys.executable, "-c", script]
            os.waitpid(os.posix_spawnp(command[0], command, os.environ), 0)
            theirs.close()
            return socket.socket(fileno=socket.recv_fds(ours, 1, 1)[1][0])


class Player:
    """The launcher in a terminal of a machine, on its first page."""

    def __init__(self, machine: Machine, options: Words = ()) -> None:
        self.keys, terminal = pty.openpty()
        termios.tcsetwinsize(terminal, (24, 80))
        self.process = machine.lab.start(
            *machine.prefix, "sh", "-c", 'exec "$@" <"$0" >"$0"', os.ttyname(terminal),
            machine.lab.build / "warren", "--display", "terminal", *options)
        threading.Thread(target=self._drain, daemon=True).start()
        try:
            self.process.wait_for("launcher: Title")
        finally:
            os.close(terminal)

    def _drain(self) -> None:
        with contextlib.suppress(OSError), open(self.keys, "rb", buffering=0) as picture:
            while picture.read(1 << 16):
                pass

    def type(self, keys: str, expected: str) -> str:
        """Return the part of the log that matches `expected`."""
        os.write(self.keys, keys.encode())
        return self.process.wait_for(expected)[0]

    def host(self) -> None:
        self.type(UP * 4 + ENTER, "launcher: Host")
        self.type(ENTER, "Playing .*, slot 0")

    def look(self, expected: str = r"found a match at \S+") -> str:
        return self.type(UP * 3 + ENTER, expected)
