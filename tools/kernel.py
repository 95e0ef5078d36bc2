"""Debian's kernel for a board, and the drivers for tests that Debian does not build."""

import shutil
import tempfile
from collections.abc import Iterable
from pathlib import Path, PurePath

from tools.board import Board
from tools.debian import Archive, cached
from tools.shell import ToolError, run

# Their source is under the GPL, so it is fetched and never kept in this repository.
TEST_DRIVER_SOURCES = ("drivers/gpio/gpio-sim.c", "drivers/gpio/gpiolib.h", "kernel/irq/irq_sim.c",
                       "drivers/gpu/drm/tiny/simpledrm.c", "drivers/gpu/drm/vkms")


class Kernel:
    def __init__(self, board: Board) -> None:
        self._board = board
        self._archive = Archive(board["KERNEL_SUITE"], board["ARCH"])
        package = self._archive.first_dependency(board["KERNEL"])
        self.version = package.removeprefix("linux-image-")
        self._files = self._archive.unpack([package])
        self.image = self._files / f"boot/vmlinuz-{self.version}"
        self.modules = self._files / "lib/modules" / self.version
        cached(f"{self._files.name}-depmod", lambda _: run("depmod", "-b", self._files,
                                                           self.version))

    def device_tree(self, name: str) -> Path:
        for path in (self._files / "usr/lib").rglob(name):
            return path
        raise ToolError(f"Debian's kernel {self.version} has no device tree {name}")

    def module_files(self, names: Iterable[str]) -> list[Path]:
        """Return the modules and those that they need, in loading order. Built-ins are left out."""
        steps = run("modprobe", "--config", "/dev/null", "--dirname", self._files, "--set-version",
                    self.version, "--show-depends", "--all", *names).splitlines()
        return list(dict.fromkeys(Path(step.removeprefix("insmod ").rstrip())
                                  for step in steps if step.startswith("insmod ")))

    def installed(self, file: Path) -> PurePath:
        """Return where an image has a file of `modules`. The image is compressed as a whole, by a
        method that is much quicker to undo than theirs."""
        name = str(file.relative_to(self.modules)).removesuffix(".xz")
        return PurePath("/lib/modules", self.version, name)

    def test_drivers(self) -> list[Path]:
        """Return gpio-sim, vkms and simpledrm, built for this kernel."""
        return sorted(cached(f"test-drivers-{self.version}", self._build_test_drivers).iterdir())

    def _build_test_drivers(self, folder: Path) -> None:
        series = ".".join(self.version.split(".")[:2])
        common = f"linux-headers-{self.version.rpartition('-')[0]}-common"
        headers = self._archive.unpack([f"linux-headers-{self.version}", common])
        host = Archive(self._archive.suite, run("dpkg", "--print-architecture").strip())
        kbuild = host.unpack([f"linux-kbuild-{series}"])
        source = self._archive.unpack([f"linux-source-{series}"])
        print("  BUILD   gpio-sim, vkms and simpledrm", flush=True)

        with tempfile.TemporaryDirectory(dir=folder) as temporary:
            work = Path(temporary)
            # The headers reach the host's kbuild programs through relative links.
            for tree in headers, kbuild:
                shutil.copytree(tree / "usr", work / "usr", symlinks=True, dirs_exist_ok=True,
                                ignore=shutil.ignore_patterns("share"))
            drivers = work / "drivers"
            _extract_test_drivers(source / f"usr/src/linux-source-{series}.tar.xz", drivers)
            tools = f"{self._board['TRIPLET']}-"
            run("make", "-j2", "-C", work / "usr/src" / common,
                f"O={work}/usr/src/linux-headers-{self.version}", f"M={drivers}", "ARCH=arm64",
                f"CROSS_COMPILE={tools}", f"CC={tools}gcc", "CONFIG_DRM_VKMS=m",
                "CONFIG_DEBUG_INFO_BTF_MODULES=", "modules")
            for module in drivers.rglob("*.ko"):
                run(f"{tools}strip", "--strip-debug", "-o", folder / module.name, module)


def _extract_test_drivers(tarball: Path, folder: Path) -> None:
    top = tarball.name.removesuffix(".tar.xz")
    folder.mkdir()
    run("tar", "-xf", tarball, "-C", folder.parent, "--occurrence",
        *(f"{top}/{path}" for path in TEST_DRIVER_SOURCES))
    for path in TEST_DRIVER_SOURCES:
        shutil.move(folder.parent / top / path, folder)

    # irq_sim is written to be built in: as a module it needs a licence and exported calls only.
    irq_sim = folder / "irq_sim.c"
    irq_sim.write_text(
        irq_sim.read_text().replace("irq_to_desc(irqnum)",
                                    "irq_data_to_desc(irq_get_irq_data(irqnum))")
        + '#include <linux/module.h>\nMODULE_LICENSE("GPL");\n')
    (folder / "Kbuild").write_text("obj-m := gpio-sim.o irq_sim.o simpledrm.o vkms/\n")
