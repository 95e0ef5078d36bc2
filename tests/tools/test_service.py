"""The package on Debian's own systemd, udev, logind and polkit, in the virtual handheld."""

import pytest

from tools import vm
from tools.board import Board
from tools.kernel import Kernel
from tools.machines import VIRT
from tools.rootfs import RootFs
from tools.shell import make, run

pytestmark = pytest.mark.long

SYSTEM = ("base-files", "base-passwd", "bash", "coreutils", "dash", "dbus", "diffutils", "dpkg",
          "grep", "iw", "kmod", "libc-bin", "libdrm2", "libevdev2", "libgpiod2", "libinih1",
          "libpng16-16", "libxxhash0", "polkitd", "sed", "systemd-sysv", "udev", "util-linux")

# The system's packages are only unpacked, so this does the little of their set-up that matters,
# and then what the owner does.
INIT = """#!/bin/sh -e
export PATH=/usr/sbin:/usr/bin:/sbin:/bin
mount -t proc proc /proc
mount -t devtmpfs devtmpfs /dev
cp /usr/share/base-passwd/passwd.master /etc/passwd
cp /usr/share/base-passwd/group.master /etc/group
rmdir /var/run && ln -s /run /var/run
systemd-sysusers
systemd-machine-id-setup
dpkg --force-depends --install /warren.deb 2>/dev/null
systemctl enable warren
echo 'a = 26' >>/etc/warren/warren.ini
exec /sbin/init
"""
GPIO_CHIP = """[Service]
Type=oneshot
WorkingDirectory=/sys/kernel/config/gpio-sim
ExecStart=sh -ec 'mkdir -p pi/bank; echo 28 >pi/bank/num_lines; \\
    echo pinctrl-bcm2835 >pi/bank/label; echo 1 >pi/live; udevadm settle'
[Unit]
Before=warren.service
"""
SHELL = f"""[Service]
ExecStart=/bin/busybox sh -c "{vm.SERIAL_SHELL}"
StandardInput=tty
TTYPath=/dev/ttyAMA0
"""


def test_the_enabled_package_boots_into_the_game_without_root(tmp_path):
    board = Board("virt")
    make("deb", "BOARD=virt")
    kernel = Kernel(board)
    root = RootFs(tmp_path / "root", board)
    run("cp", "-a", f"{board.archive.unpack(SYSTEM, needs=True)}/.", root.folder)
    root.add("bin/busybox", board.archive.unpack(["busybox-static"]) / "bin/busybox")
    root.add_modules(kernel, [*vm.MODULES, "configfs", "mac80211_hwsim"], kernel.test_drivers())
    root.add("warren.deb", max(board.out.glob("warren_*.deb")))
    root.add("init", INIT)
    root.add("etc/modules-load.d/test.conf", "gpio-sim\nmac80211_hwsim\n")
    for name, unit in ("shell", SHELL), ("gpio-chip", GPIO_CHIP):
        root.add(f"etc/systemd/system/{name}.service", unit)

    command = VIRT.command(kernel.image, root.pack(tmp_path / "initramfs"),
                           "systemd.wants=shell.service systemd.wants=gpio-chip.service "
                           "systemd.mask=serial-getty@ttyAMA0.service systemd.show_status=0 "
                           "systemd.firstboot=0")
    with vm.Handheld(tmp_path, [*command, "-m", "1024", *vm.device_arguments(vm.DEVICES)]) as guest:
        guest.wait_for("journalctl -u warren | grep 'playing .* at 320x240'")
        pid = int(guest.run("systemctl show --value -p MainPID warren"))
        assert guest.run(f"stat -c %U /proc/{pid}") == "warren\n"
        for node in "dri/card0", "input/event0", "gpio-event":
            guest.wait_for(f"ls -l /proc/{pid}/fd | grep {node}")
        assert guest.run("stat -c %U /var/lib/warren") == "warren\n"
        assert guest.run("iw dev wlan0 get power_save") == "Power save: off\n"

        guest.run(f"kill -KILL {pid}")
        guest.wait_for("[ $(journalctl -u warren | grep -cE 'playing|resumed') = 2 ]")

        guest.send("systemd-run --uid=warren -p NoNewPrivileges=yes poweroff")
        guest.wait_for_power_off()
