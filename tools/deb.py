"""Make build/BOARD/warren_VERSION_ARCH.deb. Usage: python3 -m tools.deb BOARD VERSION"""

import gzip
import os
import shutil
import sys
from pathlib import Path

from tools import shell
from tools.board import Board
from tools.shell import ROOT, ToolError, make, run

# The unit's rules call on these: for power-off, and for Wi-Fi power saving.
RECOMMENDS = "iw, polkitd"


def panel_firmware(source: Path) -> bytes:
    """Turn a panel.txt into the panel.bin that Linux's panel-mipi-dbi driver loads."""
    commands = b""
    for number, line in enumerate(source.read_text("utf-8-sig").splitlines(), 1):
        try:
            match line.partition("#")[0].split():
                case ["wait", milliseconds]:
                    commands += bytes([0, 1, int(milliseconds)])
                case [command, *parameters]:
                    commands += bytes([int(command, 16), len(parameters),
                                       *(int(parameter, 16) for parameter in parameters)])
        except ValueError:
            raise ToolError(f"{source}:{number}: expected bytes in hexadecimal, or `wait` and "
                            "up to 255 ms") from None
    if not commands:
        raise ToolError(f"{source} has no commands")
    return b"MIPI DBI" + bytes(7) + b"\x01" + commands


def add_handhelds(folder: Path) -> None:
    for files in ROOT.glob("boards/handhelds/*/package"):
        installed = folder / files.parent.name
        shutil.copytree(files, installed, ignore=shutil.ignore_patterns("panel.txt"))
        if (files / "panel.txt").exists():
            (installed / "panel.bin").write_bytes(panel_firmware(files / "panel.txt"))


def dependencies(board: Board, programs: list[Path], work: Path) -> str:
    """Name the packages of the libraries that `programs` were linked with."""
    (work / "debian").mkdir(exist_ok=True)
    (work / "debian/control").touch()
    command: list[str | Path] = ["dpkg-shlibdeps", "-O", *programs]
    if triplet := board["TRIPLET"]:
        command = ["env", f"DEB_HOST_ARCH={board['ARCH']}", f"DEB_HOST_GNU_TYPE={triplet}",
                   *command, f"-L{board.sysroot}/shlibs", f"-l{board.sysroot}/lib/{triplet}",
                   f"-l{board.sysroot}/usr/lib/{triplet}"]
    return run(*command, cwd=work).strip().removeprefix("shlibs:Depends=")


def make_package(board: Board, version: str) -> Path:
    work = board.out / "deb"
    root = work / "root"
    shutil.rmtree(work, ignore_errors=True)
    shutil.copytree(ROOT / "boards/package", root)
    make(f"BOARD={board.name}", "SANITIZE=", "install", "PREFIX=/usr", f"DESTDIR={root}")
    add_handhelds(root / "usr/share/warren/handhelds")
    run("install", "-D", ROOT / "boards/warren.ini", root / "etc/warren/warren.ini")
    run("install", "-D", ROOT / "LICENSE", root / "usr/share/doc/warren/copyright")
    for page in list(root.glob("usr/share/man/*/*")):
        Path(f"{page}.gz").write_bytes(gzip.compress(page.read_bytes(), mtime=0))
        page.unlink()

    programs = [*root.glob("usr/bin/*"), *root.glob("usr/lib/warren/*.so")]
    run(f"{board['TRIPLET']}-strip".lstrip("-"), *programs)
    # A handheld needs no SDL, nor the desktop that comes with it.
    window = [program for program in programs if program.name == "window.so"]
    arch = board["ARCH"] or run("dpkg", "--print-architecture").strip()
    control = root / "DEBIAN/control"
    control.write_text(control.read_text().format(
        version=version, arch=arch, kilobytes=run("du", "-sk", root).split()[0],
        depends=dependencies(board, sorted(set(programs) - set(window)), work),
        recommends=RECOMMENDS + (f"\nSuggests: {dependencies(board, window, work)}"
                                 if window else "")))

    # Modes are set here, so that the checkout's umask does not reach the package.
    runnable = [*root.glob("usr/bin/*"), *root.glob("DEBIAN/p*")]
    for path in [root, *root.rglob("*")]:
        os.chmod(path, 0o755 if path.is_dir() or path in runnable else 0o644)
    package = board.out / f"warren_{version}_{arch}.deb"
    run("dpkg-deb", "--root-owner-group", "-Zxz", "--build", root, package)
    return package


def main() -> None:
    print(f"  PACKAGE {make_package(Board(sys.argv[1]), sys.argv[2]).relative_to(ROOT)}")


if __name__ == "__main__":
    shell.main(main)
