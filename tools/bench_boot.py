"""Time the `virt` image from init to a playable frame, beside a bare KMS program to its first.

Usage: python3 -m tools.bench_boot      fails if the image takes over LIMIT times as long
"""

import statistics
import sys
import tempfile
import time
from pathlib import Path

from tools import bench_report, shell, vm, vm_image
from tools.kernel import Kernel
from tools.machines import VIRT
from tools.qemu import Qemu
from tools.rootfs import RootFs
from tools.vm_image import BOARD

LIMIT = 3
ROUNDS = 9
DEVICES = ("virtio-gpu-pci,xres=640,yres=480", "virtio-keyboard-pci")


def bare_command(folder: Path) -> list[str]:
    kernel = Kernel(BOARD)
    modules = kernel.module_files(["virtio_pci", "virtio-gpu"])
    program = BOARD.out / "bare_kms"
    shell.make(f"BOARD={BOARD.name}", program.relative_to(shell.ROOT))
    root = RootFs(folder / "bare", BOARD)
    root.add("init", program)
    root.path("dev").mkdir()
    for module in modules:
        root.add(module.name, module)
    command = VIRT.command(kernel.image, root.pack(folder / "bare.cpio"))
    command[-1] += " -- " + " ".join(module.name for module in modules)
    return command


def seconds(folder: Path, command: list[str], first: str, last: str) -> float:
    with Qemu(folder, [*command, *vm.device_arguments(DEVICES)]) as guest:
        guest.expect(first)
        start = time.monotonic()
        guest.expect(last)
        return time.monotonic() - start


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        card = VIRT.card(vm_image.new_card(folder), ",snapshot=on")
        image = VIRT.command(BOARD.out / "kernel", BOARD.out / "initramfs") + card
        bare = bare_command(folder)
        rounds = [(seconds(folder, bare, "bare: starting", "bare: showing"),
                   seconds(folder, image, "warren: starting", "warren: playing"))
                  for _ in range(ROUNDS)]
    least, game = (statistics.median(times) for times in zip(*rounds))
    bench_report.heading(f"From init to the first frame in QEMU, median of {ROUNDS} boots")
    bench_report.row("Bare KMS program at 640x480, s", least)
    bench_report.row("Warren's image, s", game)
    bench_report.limited("Times as long", game / least, most=LIMIT)


if __name__ == "__main__":
    shell.main(main)
    sys.exit(bool(bench_report.misses))
