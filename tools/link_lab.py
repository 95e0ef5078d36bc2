"""Units and relays as real processes on loopback, for tests and benchmarks."""

import os
import re
import socket
import subprocess
import threading
from collections.abc import Sequence
from pathlib import Path

from tools.link_client import PATIENCE, Client
from tools.shell import ToolError

Words = Sequence[str | int | Path]
QUIET_BOT: Words = ("--bot", "--display", "none", "--size", "16x16", "--threads", 1)


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return int(listener.getsockname()[1])


class Process:
    """A running program, and the lines that it has written to stdout and stderr."""

    def __init__(self, command: Words, environment: dict[str, str]) -> None:
        self.popen = subprocess.Popen([str(word) for word in command], stdin=subprocess.DEVNULL,
                                      stdout=subprocess.PIPE, stderr=subprocess.STDOUT,
                                      env=environment, errors="replace")
        self.lines: list[str] = []
        self.seen = 0
        self.port = 0
        self.ended = False
        self.news = threading.Condition()
        self.reader = threading.Thread(target=self.read, daemon=True)
        self.reader.start()

    def read(self) -> None:
        assert self.popen.stdout
        with self.popen.stdout as stream:
            for line in stream:
                with self.news:
                    self.lines.append(line.rstrip("\n"))
                    self.news.notify_all()
        with self.news:
            self.ended = True
            self.news.notify_all()

    @property
    def log(self) -> str:
        return "\n".join(self.lines)

    def wait_for(self, pattern: str) -> re.Match[str]:
        """Return the first match in a line after the one that was last waited for."""
        found = None

        def look() -> bool:
            nonlocal found
            while not found and self.seen < len(self.lines):
                found = re.search(pattern, self.lines[self.seen])
                self.seen += 1
            return bool(found) or self.ended

        with self.news:
            self.news.wait_for(look, PATIENCE)
        if not found:
            raise ToolError(f"no line with {pattern!r} in:\n{self.log}")
        return found

    def playing(self) -> int:
        """Wait until the unit is next in step, and return its slot."""
        return int(self.wait_for(r"Playing .*, slot (\d+)")[1])

    def finish(self, patience: float = PATIENCE) -> int:
        try:
            status = self.popen.wait(patience)
        except subprocess.TimeoutExpired:
            raise ToolError(f"still running after:\n{self.log}") from None
        self.reader.join(PATIENCE)
        return status

    def resident_kib(self) -> int:
        status = Path(f"/proc/{self.popen.pid}/status").read_text()
        return int(status.partition("VmRSS:")[2].split()[0])

    def scheduling(self) -> tuple[float, int]:
        """The seconds for which its threads have run, and how often they have been given a core."""
        tasks = [path.read_text().split()
                 for path in Path(f"/proc/{self.popen.pid}/task").glob("*/schedstat")]
        return sum(int(task[0]) for task in tasks) / 1e9, sum(int(task[2]) for task in tasks)

    def descriptors(self) -> int:
        return len(os.listdir(f"/proc/{self.popen.pid}/fd"))


class Lab:
    """Starts things, and ends them all when it is left. Each unit has a home of its own."""

    def __init__(self, build: Path, folder: Path) -> None:
        self.build, self.folder = build, folder
        self.processes: list[Process] = []
        self.clients: list[Client] = []

    def __enter__(self) -> "Lab":
        return self

    def __exit__(self, *_: object) -> None:
        for client in self.clients:
            client.close()
        for process in self.processes:
            process.popen.kill()
        for process in self.processes:
            process.finish()

    def start(self, *command: str | int | Path, home: Path | None = None) -> Process:
        home = home or self.folder / f"home{len(self.processes)}"
        places = {f"XDG_{kind}_HOME": str(home) for kind in ("CONFIG", "DATA", "STATE")}
        self.processes.append(Process(command, os.environ | places))
        return self.processes[-1]

    def relay(self, *options: str | int, prefix: Words = ()) -> Process:
        relay = self.start(*prefix, self.build / "warren-relay", "--bind", "127.0.0.1", "--port", 0,
                           *options)
        relay.port = int(relay.wait_for(r"listening on .*:(\d+)")[1])
        return relay

    def unit(self, *options: str | int | Path, program: Words = (),
             home: Path | None = None) -> Process:
        return self.start(*(program or [self.build / "warren"]), *QUIET_BOT, "--bind", "127.0.0.1",
                          *options, home=home)

    def host(self, *options: str | int | Path, program: Words = ()) -> Process:
        host = self.unit("--host", "--port", 0, *options, program=program)
        host.port = int(host.wait_for(r"Hosting on .*:(\d+)")[1])
        host.playing()
        return host

    def join(self, port: int, *options: str | int | Path, program: Words = (),
             home: Path | None = None) -> Process:
        return self.unit("--join", f"127.0.0.1:{port}", *options, program=program, home=home)

    def client(self, port: int, source: str = "127.0.0.1") -> Client:
        self.clients.append(Client(port, source))
        return self.clients[-1]
