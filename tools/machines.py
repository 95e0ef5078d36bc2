"""The machines that QEMU emulates, and what each needs in order to boot Debian's kernel."""

import shutil
from dataclasses import dataclass
from pathlib import Path

from tools.shell import run


@dataclass(frozen=True)
class Machine:
    qemu: str
    card_interface: str
    # Drivers that are built in and must not start, by the name of their init call.
    skipped_drivers: str
    device_tree: str = ""
    frame_buffer: int = 0

    def command(self, kernel: Path, initramfs: Path, kernel_arguments: str = "") -> list[str]:
        return [*self.qemu.split(), "-kernel", str(kernel), "-initrd", str(initramfs), "-append",
                f"{kernel_arguments} console=ttyAMA0 loglevel=1 panic=-1 "
                f"initcall_blacklist={self.skipped_drivers}"]

    def card(self, image: Path, options: str = "") -> list[str]:
        return ["-drive", f"if={self.card_interface},format=raw,file={image}{options}"]

    def firmware(self, device_tree: Path, folder: Path) -> list[str]:
        """QEMU runs no Pi firmware, so do its part: tell the kernel of the 640x480 screen."""
        tree = shutil.copy(device_tree, folder / "patched.dtb")
        node = f"/framebuffer@{self.frame_buffer:x}"
        run("fdtput", "--create", tree, node)
        for name, text in ("compatible", "simple-framebuffer"), ("format", "r5g6b5"):
            run("fdtput", "--type", "s", tree, node, name, text)
        numbers = {"reg": [self.frame_buffer, 1280 * 480], "width": [640], "height": [480],
                   "stride": [1280]}
        for name, values in numbers.items():
            run("fdtput", "--type", "u", tree, node, name, *map(str, values))
        # QEMU's serial port is the one that a real board gives to Bluetooth.
        run("fdtput", "--remove", tree, "/soc/serial@7e201000/bluetooth")
        return ["-dtb", str(tree)]


# With simplefb started, simpledrm cannot load. QEMU lacks the Pi's power manager.
VIRT = Machine("qemu-system-aarch64 -M virt -cpu cortex-a53 -m 512", "virtio",
               "simplefb_driver_init")
PI3 = Machine("qemu-system-aarch64 -M raspi3b", "sd", "bcm2835_pm_driver_init",
              "bcm2837-rpi-3-b.dtb", 0x3c100000)
PI3_SIMPLEDRM = Machine(PI3.qemu, "sd", f"{PI3.skipped_drivers},{VIRT.skipped_drivers}",
                        PI3.device_tree, PI3.frame_buffer)
# Linux reads the Zero's timer and then sets an alarm a little ahead. If the host holds QEMU up in
# between, the alarm is 71 minutes off, so this guest's clock counts instructions.
PI_ZERO_W = Machine("qemu-system-arm -M raspi0 -icount shift=2", "sd", PI3.skipped_drivers,
                    "bcm2835-rpi-zero-w.dtb", 0x1c100000)
