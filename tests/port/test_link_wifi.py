"""Three units and a router on the kernel's simulated radios, all with WPA2.

One guest holds them all. The first unit is the card image itself; each of the others runs the
image's game and Wi-Fi scripts in namespaces of its own, with its own screen and buttons.
"""

import re
import time

import pytest

from tests.support.buttons import Buttons
from tests.support.screen_text import CHOSEN
from tools import vm, vm_image
from tools.qemu import wait_until

pytestmark = pytest.mark.long

HOME = "[wifi]\nname = Burrow\npassword = carrots and peas\n"
SETTINGS = "handheld = game-hat\n{wifi}[gpio]\nchip = unit{number}\n[display]\ndevice = {card}\n"
ARROWS = {"u": "up", "d": "down", "l": "left", "r": "right"}
OTHER_UNIT = """#!/bin/sh
mount -t tmpfs run /run
until [ -e /tmp/unit$1/radio ]; do usleep 100000; done
mount -t sysfs sysfs /sys
ip link set lo up
/etc/init.d/wifi &
WARREN_CONFIG=/tmp/unit$1/warren.ini XDG_STATE_HOME=/tmp/unit$1 exec warren
"""


class Unit(Buttons):
    def __init__(self, guest, number):
        super().__init__(guest, f"unit{number}", f"screen{number}", pause=0.4)
        self.read_to, self.job = 0, vm.Job(guest, 0, vm_image.GAME_LOG)
        self.state, self.radio = "/data", "phy0"
        if number:
            self.state, self.radio = f"/tmp/unit{number}", f"phy{number + 1}"
            guest.run(f"mkdir {self.state}")
            guest.write(f"{self.state}/warren.ini", settings(number))
            self.job = guest.start(f"setsid unshare -nm /etc/other-unit {number}")
            guest.wait_for(f"grep -q ^/bin/sh /proc/{self.job.pid}/cmdline")
            guest.run(f"iw phy {self.radio} set netns {self.job.pid} && : >{self.state}/radio")

    def run(self, command):
        return self.guest.run(f"nsenter -t {self.job.pid or 1} -n {command}")

    def set_in_range(self, near):
        """Radios hear each other only if their groups share a bit."""
        group = f"/sys/kernel/debug/ieee80211/{self.radio}/hwsim/group"
        self.guest.run(f"echo {1 if near else 2} >{group}")

    def expect(self, pattern):
        """Wait for a line of the log that comes after the last one expected."""
        def look():
            log.write_text(self.job.output())
            return re.compile(pattern).search(log.read_text(), self.read_to)

        log = self.folder / f"{self.display}.log"
        found = wait_until(look, f"{pattern!r} in {log}")
        self.read_to = found.end()
        return found

    def open(self, row):
        if row == "Match":
            self.follow("y: Resume", "down: Match", "a")
        else:
            self.open_title()
            self.follow("up " * {"Host": 4, "Join": 3}[row] + f": {row}", "a")

    def leave(self):
        self.open("Match")
        self.follow(": Play", "down down: Leave", "a")
        self.see("Maps")
        self.follow("y")

    def code(self):
        self.guest.wait_for(f"grep -q hotspot.code=[udlr] {self.state}/warren/*")
        stored = self.guest.run(f"strings {self.state}/warren/*")
        return re.search(r"hotspot\.code=(\w+)", stored)[1]

    def press_code(self, code):
        self.see("Press the arrows")
        self.follow(" ".join(ARROWS[letter] for letter in code))


def settings(number):
    return SETTINGS.format(wifi=HOME * (number < 2), number=number, card=f"/dev/dri/card{number}")


@pytest.fixture(scope="module")
def units(tmp_path_factory):
    folder = tmp_path_factory.mktemp("units")
    screens = [f"virtio-gpu-pci,xres=240,yres=240,id=screen{number}" for number in range(3)]
    with vm_image.boot(folder, vm_image.new_card(folder, {"warren.ini": settings(0)}),
                       devices=screens, files={"etc/other-unit": OTHER_UNIT}) as guest:
        guest.start_access_point("Burrow", "carrots and peas", radios=4)
        guest.run("mount -t debugfs debugfs /sys/kernel/debug")
        made = [Unit(guest, number) for number in range(3)]
        for unit in made[:2]:
            unit.expect("joined Burrow, address")
        yield made


def test_a_match_is_found_and_played_on_home_wifi(units):
    host, guest, _ = units
    host.open("Host")
    host.see("Burrow")
    host.follow("a: Play", "a")
    name = host.expect("Playing .* as (.*), slot 0")[1]
    guest.open("Join")
    guest.see(name, CHOSEN)
    guest.follow("a")
    other_name = guest.expect("Playing .* as (.*), slot 1")[1]
    host.expect(f"{other_name} joined")
    guest.leave()
    host.expect(f"{other_name} left")
    host.leave()


def test_a_unit_makes_the_network_and_the_match_outlives_it(units):
    host, second, third = units
    host.open("Host")
    host.follow(": Start", "up right: Make one", "down: Start", "a: Play")
    network = host.expect("made (Warren .*), address")[1]
    host.see("Code for")
    assert "country 00" in host.run("iw reg get")
    code = host.code()

    for slot, unit in enumerate([second, third], 1):
        unit.open("Join")
        unit.see(network.removeprefix("Warren "), CHOSEN)
        unit.follow("a")
        if unit is third:
            unit.press_code(code[:-1] + ("u" if code[-1] != "u" else "d"))
            unit.see("not the code")
        unit.press_code(code)
        unit.expect(f"Playing .*, slot {slot}")
    status = third.run(f"wpa_cli -p /proc/{third.job.pid}/root/run/wpa_supplicant status")
    assert "key_mgmt=WPA2-PSK" in status and "pairwise_cipher=CCMP" in status

    # As when its battery dies, the host says goodbye to nobody.
    host.set_in_range(False)
    gone = time.monotonic()
    second.expect(f"made {network}, address")
    third.expect(f"joined {network}")
    third.expect("Playing .*, slot 2")
    print(f"The match carried on after {time.monotonic() - gone:.1f} s")

    # The first unit is switched on again, and knows the code of what was its own network.
    host.guest.run("for pid in $(pidof warren); do [ $(readlink /proc/$pid/ns/net) !="
                   " $(readlink /proc/1/ns/net) ] || kill -KILL $pid; done; true")
    host.expect("joining Burrow")
    host.set_in_range(True)
    host.expect("joined Burrow, address")
    host.follow(": Resume", "a")
    host.open("Join")
    host.see(network.removeprefix("Warren "), CHOSEN)
    host.follow("a")
    host.expect("Playing ")

    # A guest that leaves goes home, or nowhere, and needs no code to come back.
    third.leave()
    third.open("Join")
    third.see("Its code is known")
    third.follow("a")
    third.expect("Playing ")
    third.leave()
    host.leave()
    second.leave()
    for unit in host, second:
        unit.expect("joined Burrow, address 192.168.77")
        assert not re.search("^(tcp|udp)", unit.run("netstat -ltun"), re.MULTILINE)


def test_a_guest_that_was_out_of_range_finds_its_way_back(units):
    host, guest, _ = units
    host.open("Host")
    host.follow(": Start", "up right: Make one", "down: Start", "a: Play", "a")
    network = host.expect("made (Warren .*), address")[1]
    guest.open("Join")
    guest.see("Its code is known")
    guest.follow("a")
    guest.expect("Playing .*, slot 1")

    guest.set_in_range(False)
    guest.expect(f"made {network}")
    guest.set_in_range(True)
    guest.expect(f"joined {network}")
    host.expect("is back")
