"""The `virt` card image in QEMU, with a shell added so that a test can look inside."""

import functools
import shlex
import shutil
from collections.abc import Iterable
from pathlib import Path

from tools import card, image, vm
from tools.board import Board
from tools.kernel import Kernel
from tools.machines import VIRT
from tools.rootfs import RootFs
from tools.shell import run

BOARD = Board("virt")
GAME_LOG = "/run/warren.log"
START_GAME = f"""#!/bin/sh
if [ ! -e {GAME_LOG} ]; then
    : >{GAME_LOG}
    /etc/before-game >&2
    setsid /etc/serial-shell </dev/console >&2 &
fi
exec /usr/bin/warren 2>>{GAME_LOG}
"""
# The radios, and the ciphers that mac80211 asks for once there is a key.
WIFI_MODULES = ("mac80211_hwsim", "ccm", "ctr", "cmac", "gcm", "ghash-generic")


@functools.cache
def built_image() -> Path:
    return image.make_image(BOARD)


def new_card(folder: Path, files: vm.Files = {}, original: Path | None = None) -> Path:
    """Flash a card, and put `files` on its FAT partition as its owner would."""
    flashed = folder / "card.img"
    run("cp", "--sparse=always", original or built_image(), flashed)
    if files:
        staged = RootFs(folder / "card", BOARD)
        for name, content in files.items():
            staged.add(name, content)
        card.copy_in(flashed, staged.folder)
    return flashed


class ImageGuest(vm.Handheld):
    def game_log(self) -> str:
        """All that the game has written to stderr since the boot."""
        return self.run(f"cat {GAME_LOG}")

    def wait_for_game(self, text: str = "warren: playing") -> None:
        vm.Job(self, 0, GAME_LOG).wait_for_output(text)

    def start_access_point(self, name: str, password: str, radios: int = 2) -> None:
        """Give the handheld a radio, and the next to a WPA2 router that leases 192.168.77.10 on."""
        self.write("/tmp/hostapd.conf", f"interface=wlan1\nssid2={name.encode().hex()}\n"
                   "hw_mode=g\nchannel=1\nwpa=2\nwpa_key_mgmt=WPA-PSK\nrsn_pairwise=CCMP\n"
                   f"wpa_passphrase={password}\n")
        self.write("/tmp/udhcpd.conf", "interface wlan1\nstart 192.168.77.10\n"
                   f"end 192.168.77.{8 + radios}\n"
                   "lease_file /tmp/leases\noption subnet 255.255.255.0\n")
        self.run(f"modprobe mac80211_hwsim radios={radios} && : >/tmp/leases")
        router = self.start("unshare -n sleep 100000").pid
        self.wait_for(f"grep -q ^sleep /proc/{router}/cmdline")
        self.run(f"iw phy phy1 set netns {router}")
        self.run(f"nsenter -t {router} -n sh -c " + shlex.quote(
            "ifconfig wlan1 192.168.77.1 && hostapd -B /tmp/hostapd.conf &&"
            " udhcpd -a 100 /tmp/udhcpd.conf"))


def boot(folder: Path, flashed: Path, *, devices: Iterable[str] = vm.DEVICES, files: vm.Files = {},
         before_game: str = "", kernel_arguments: str = "", locked: bool = False,
         qemu_arguments: Iterable[str] = ()) -> ImageGuest:
    """Switch the image on with a card from `new_card`, which keeps what is written to it.

    `before_game` is a script to run first, to make devices that a real board would have.
    """
    built_image()
    kernel = Kernel(BOARD)
    extra = RootFs(folder / "extra", BOARD)
    extra.add_modules(kernel, [*image.module_names(BOARD, kernel), *vm.SPARE_MODULES, *WIFI_MODULES,
                               "uinput", "virtio_net", "snd-aloop"], kernel.test_drivers())
    vm.add_test_programs(extra, BOARD)
    hostapd = BOARD.archive.unpack(["hostapd"], needs=True)
    extra.add_program("sbin/hostapd", hostapd / "usr/sbin/hostapd", hostapd)

    extra.add("etc/init.d/warren", START_GAME)
    extra.add("etc/before-game", f"#!/bin/sh -e\nbusybox --install -s /bin\n{before_game}\n")
    extra.add("etc/serial-shell", f"#!/bin/sh\n{vm.SERIAL_SHELL}\n")
    for inside, content in files.items():
        extra.add(inside, content)

    # The kernel unpacks archives that follow one another, the later over the earlier.
    initramfs = shutil.copy(BOARD.out / "initramfs", folder / "initramfs")
    with open(initramfs, "ab") as both:
        both.write(bytes(-both.tell() % 4) + extra.pack(folder / "extra.cpio").read_bytes())
    return ImageGuest(folder, [*VIRT.command(kernel.image, initramfs, kernel_arguments),
                               *VIRT.card(flashed, ",readonly=on" if locked else ""),
                               *qemu_arguments, *vm.device_arguments(devices)])
