"""A root file system, put together in a folder and packed as an initramfs."""

import lzma
import re
import shutil
import subprocess
from collections.abc import Iterable
from pathlib import Path

from tools.board import Board
from tools.kernel import Kernel
from tools.shell import ToolError, make, run


class RootFs:
    def __init__(self, folder: Path, board: Board) -> None:
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(parents=True)
        self.folder = folder
        self._board = board

    def path(self, inside: str) -> Path:
        """Return where a file of the guest is on the host, with its folder made."""
        path = self.folder / inside.lstrip("/")
        path.parent.mkdir(parents=True, exist_ok=True)
        return path

    def add(self, inside: str, content: Path | str | bytes) -> None:
        """Add a file or folder of the host, or a file with this content."""
        path = self.path(inside)
        if isinstance(content, Path) and content.is_dir():
            shutil.copytree(content, path, dirs_exist_ok=True)
        elif isinstance(content, Path):
            shutil.copy(content, path)
        else:
            path.write_bytes(content.encode() if isinstance(content, str) else content)
            path.chmod(0o755)

    def add_busybox(self) -> None:
        self.add("bin/busybox", self._board.archive.unpack(["busybox-static"]) / "bin/busybox")
        # BusyBox's shell finds the other applets by itself; the kernel and the game start these.
        for applet in "bin/sh", "sbin/modprobe", "sbin/poweroff":
            self.path(applet).symlink_to("/bin/busybox")
        for mount_point in "dev", "proc", "run", "sys", "tmp":
            self.path(mount_point).mkdir()

    def add_game(self) -> None:
        make(f"BOARD={self._board.name}", "SANITIZE=", "install-game", "PREFIX=/usr",
             f"DESTDIR={self.folder}")
        for program in *self.folder.glob("usr/bin/warren*"), *self.folder.glob("usr/lib/warren/*"):
            run(f"{self._board['TRIPLET']}-strip", program)
            self._add_libraries(program, self._board.sysroot)

    def add_sound(self) -> None:
        """Add amixer, and ALSA's configuration. That of most cards only lets programs share them,
        at a cost in delay; a Pi's HDMI cannot do without its own."""
        files = self._board.archive.unpack(["alsa-utils", "libasound2-data"])
        self.add_program("usr/bin/amixer", files / "usr/bin/amixer", self._board.sysroot)
        for name in "alsa.conf", "ctl", "pcm", "cards/aliases.conf", "cards/vc4-hdmi.conf":
            self.add(f"usr/share/alsa/{name}", files / "usr/share/alsa" / name)

    def add_program(self, inside: str, program: Path, libraries: Path) -> None:
        """Add a program, with the shared libraries that it needs from the tree `libraries`."""
        self.add(inside, program)
        self._add_libraries(program, libraries)

    def add_modules(self, kernel: Kernel, names: Iterable[str], extra: Iterable[Path] = ()) -> None:
        home = f"lib/modules/{kernel.version}"
        indexes = [kernel.modules / "modules.order", *kernel.modules.glob("modules.builtin*")]
        for file in kernel.module_files(names) + indexes:
            self.add(str(kernel.installed(file)),
                     lzma.decompress(file.read_bytes()) if file.suffix == ".xz" else file)
        for file in extra:
            self.add(f"{home}/extra/{file.name}", file)
        run("depmod", "-b", self.folder, kernel.version)

    def pack(self, archive: Path) -> Path:
        names = sorted(str(path.relative_to(self.folder)) for path in self.folder.rglob("*"))
        with open(archive, "wb") as output:
            subprocess.run(["cpio", "--create", "--format=newc", "--owner=0:0", "--null",
                            "--reproducible", "--quiet"], input="\0".join(names).encode() + b"\0",
                           stdout=output, cwd=self.folder, check=True)
        return archive

    def _add_libraries(self, program: Path, tree: Path) -> None:
        headers = run("readelf", "--dynamic", "--program-headers", program)
        triplet = self._board["TRIPLET"]
        places = (f"lib/{triplet}", f"usr/lib/{triplet}", "lib")
        wanted = re.findall(r"program interpreter: (\S+)\]", headers)
        wanted += [f"lib/{triplet}/{name}" for name in re.findall(r"NEEDED.*\[(.+)\]", headers)]
        for inside in wanted:
            if self.path(inside).exists():
                continue
            found = [path for place in places
                     if (path := tree / place / Path(inside).name).exists()]
            if not found:
                raise ToolError(f"{program} needs {Path(inside).name}, which is not in {tree}")
            self.add_program(inside, found[0], tree)
