"""The virtual handheld: Debian's arm64 kernel in QEMU, with the game and a root shell.

Usage: python3 -m tools.vm      fetches and builds all that it needs, and boots nothing
"""

import base64
import itertools
import shlex
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

from tools import shell
from tools.board import Board
from tools.kernel import Kernel
from tools.machines import VIRT, Machine
from tools.qemu import DEADLINE, GuestError, Qemu, wait_until
from tools.rootfs import RootFs

SCREEN = "virtio-gpu-pci,xres=320,yres=240"
DEVICES = (SCREEN, "virtio-keyboard-pci", "qemu-xhci")
MODULES = ("virtio_pci", "virtio-gpu", "evdev", "virtio_input", "uinput", "xhci-pci", "usbhid",
           "hid-generic")
# Every guest can `modprobe` these too, and gpio-sim, vkms and simpledrm.
SPARE_MODULES = ("bochs", "vgem", "configfs", "drm_shmem_helper", "virtio_blk", "ext4", "vfat",
                 "nls_cp437", "nls_ascii", "crc32c_generic")

# The shell reads the serial port as a script, and so prints no prompts.
SERIAL_SHELL = "stty -echo; echo shell is ready; sh /dev/ttyAMA0"
INIT = """#!/bin/sh
export PATH=/usr/bin:/bin:/sbin HOME=/root
/bin/busybox mount -t proc proc /proc
mount -t sysfs sysfs /sys
mount -t devtmpfs devtmpfs /dev
busybox --install -s /bin
mkdir /root
chmod 1777 /tmp
modprobe -a {modules} || poweroff -f
{shell}
"""
Files = Mapping[str, Path | str | bytes]
USERS: Files = {
    "etc/passwd": "root:x:0:0::/root:/bin/sh\nplayer:x:1000:1000::/tmp:/bin/sh\n",
    "etc/group": "root:x:0:\ntty:x:5:\nvideo:x:44:\ninput:x:104:\nplayer:x:1000:\n",
}


class Handheld(Qemu):
    """A guest whose serial port has a shell."""

    def __init__(self, folder: Path, command: Iterable[str | Path]) -> None:
        super().__init__(folder, command)
        self._numbers = itertools.count()
        try:
            self.expect("shell is ready\n")
        except GuestError:
            self.cut_power()
            raise

    def attempt(self, command: str, deadline: float = DEADLINE) -> tuple[int, str]:
        """Run a command in the guest's one shell. Return its status and all that it printed."""
        mark = f"<done {next(self._numbers)}>"
        self.send(f"command eval {shlex.quote(command)} </dev/null 2>&1; echo \"{mark}$?\"")
        output, _, status = self.expect(rf"{mark}\d+\n", deadline).rpartition(mark)
        return int(status), output

    def run(self, command: str, deadline: float = DEADLINE) -> str:
        """As `attempt`, for a command that must succeed."""
        status, output = self.attempt(command, deadline)
        if status:
            raise GuestError(f"{command} gave status {status}:\n{output}")
        return output

    def wait_for(self, command: str) -> None:
        """Repeat a command until it succeeds."""
        wait_until(lambda: self.attempt(command)[0] == 0, command)

    def start(self, command: str) -> "Job":
        """Start one program in the background, with its output in a file."""
        log = f"/tmp/job{next(self._numbers)}.log"
        return Job(self, int(self.run(f": >{log}; (exec env {command}) >>{log} 2>&1 & echo $!")),
                   log)

    def read(self, path: str) -> bytes:
        return base64.b64decode(self.run(f"base64 {shlex.quote(path)}"))

    def write(self, path: str, content: str | bytes) -> None:
        """Write a small file. Large ones go in quicker as `files` of `boot`."""
        text = base64.encodebytes(content.encode() if isinstance(content, str) else content)
        self.run(f"base64 -d >{shlex.quote(path)} <<END\n{text.decode()}END")

    def add_gpio_chip(self, label: str, lines: int = 28) -> "GpioChip":
        chip = f"/sys/kernel/config/gpio-sim/chip{next(self._numbers)}"
        self.run("modprobe gpio-sim && { [ -d /sys/kernel/config/gpio-sim ] ||"
                 " mount -t configfs configfs /sys/kernel/config; }")
        self.run(f"mkdir -p {chip}/bank && echo {lines} >{chip}/bank/num_lines &&"
                 f" printf %s {shlex.quote(label)} >{chip}/bank/label && echo 1 >{chip}/live")
        device, name = self.run(f"cat {chip}/dev_name {chip}/bank/chip_name").split()
        return GpioChip(self, f"/sys/devices/platform/{device}/{name}")


@dataclass
class Job:
    guest: Handheld
    pid: int
    log: str

    def output(self) -> str:
        return self.guest.run(f"cat {self.log}")

    def wait_for_output(self, text: str) -> None:
        try:
            self.guest.wait_for(f"grep -qF -e {shlex.quote(text)} {self.log}")
        except GuestError as error:
            raise GuestError(f"no {text!r} in:\n{self.output()}") from error

    def wait(self) -> int:
        """Return its exit status, which is 128 + N after signal N."""
        return self.guest.attempt(f"wait {self.pid}")[0]

    def stop(self, signal: str = "TERM") -> int:
        self.guest.attempt(f"kill -{signal} {self.pid}")
        return self.wait()


@dataclass
class GpioChip:
    """A chip of the kernel's gpio-sim, with buttons that pull its lines to ground."""
    guest: Handheld
    folder: str

    def button(self, line: int, down: bool) -> None:
        self.guest.run(f"echo pull-{'down' if down else 'up'} >{self.folder}/sim_gpio{line}/pull")

    def is_high(self, line: int) -> bool:
        return self.guest.run(f"cat {self.folder}/sim_gpio{line}/value") == "1\n"


def add_test_programs(root: RootFs, board: Board) -> None:
    """Add the programs of tests/**/guest/ to /usr/bin, and its shims to /usr/lib."""
    for name in shell.make(f"BOARD={board.name}", "SANITIZE=", "list-guest-programs").split():
        program = shell.ROOT / name
        root.add_program(f"usr/{'lib' if program.suffix == '.so' else 'bin'}/{program.name}",
                         program, board.sysroot)


def device_arguments(devices: Iterable[str]) -> list[str]:
    return [word for device in devices for word in ("-device", device)]


def boot(folder: Path, *, devices: Iterable[str] = DEVICES, modules: Iterable[str] = MODULES,
         files: Files = {}, kernel_arguments: str = "", qemu_arguments: Iterable[str] = (),
         board_name: str = "virt", machine: Machine = VIRT) -> Handheld:
    """Build what is out of date, and boot a guest that has the game installed but not started.

    `modules` are loaded in order. `files` maps the guest's paths to the host's, or to content.
    """
    board = Board(board_name)
    kernel = Kernel(board)
    drivers = kernel.test_drivers()
    modules = list(modules)
    in_debian = set(modules) - {driver.stem for driver in drivers}

    root = RootFs(folder / "root", board)
    root.add_busybox()
    root.add_game()
    root.add_modules(kernel, [*MODULES, *SPARE_MODULES, *in_debian], drivers)
    add_test_programs(root, board)
    root.add("init", INIT.format(modules=" ".join(modules), shell=SERIAL_SHELL))
    for inside, content in {**USERS, **files}.items():
        root.add(inside, content)
    command = machine.command(kernel.image, root.pack(folder / "initramfs"), kernel_arguments)
    if machine.device_tree:
        command += machine.firmware(kernel.device_tree(machine.device_tree), folder)
    return Handheld(folder, [*command, *device_arguments(devices), *qemu_arguments])


def main() -> None:
    Kernel(Board("virt")).test_drivers()


if __name__ == "__main__":
    shell.main(main)
