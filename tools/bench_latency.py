"""From a pad's button to the picture, in the virtual handheld, on vkms for its vblank.

The guest's clock counts its instructions, at a thousand million a second, so the figures do not
depend on the host's speed or load.
"""

import re
import tempfile
from pathlib import Path

from tools import vm
from tools.bench_report import heading, limited, percentile, row
from tools.shell import ToolError

PRESSES = 1000
SIZE, HERTZ = "320x240", 60
PATIENCE = 600
GAME = ("LD_PRELOAD=/usr/lib/presses_shim.so PRESSES={} warren /usr/share/warren/maps/warren.cub"
        " --no-overlay --format rgb565 --threads 1")


def boot(folder: Path) -> vm.Handheld:
    """The kernel makes no valid mode so small at this rate unless MR asks for CVT's timings."""
    return vm.boot(folder, modules=["vkms", "evdev", "uinput"], devices=[],
                   qemu_arguments=["-icount", "shift=0,sleep=off"],
                   kernel_arguments=f"video=Virtual-1:{SIZE}MR@{HERTZ}")


def press(guest: vm.Handheld, count: int) -> dict[str, list[float]]:
    """In milliseconds, by the names of tests/port/guest/presses_shim.c."""
    times: dict[str, list[float]] = {}
    for name, microseconds in re.findall(r"(\w+)=(\d+)", guest.run(GAME.format(count), PATIENCE)):
        times.setdefault(name, []).append(int(microseconds) / 1000)
    return times


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, boot(Path(folder)) as guest:
        if f"{SIZE} at" not in guest.attempt("warren --doctor")[1]:
            raise ToolError(f"vkms did not take a mode of {SIZE}")
        times = press(guest, PRESSES)
    heading(f"{PRESSES} presses, {SIZE} RGB565, ms at an instruction a ns", "median", "99%")
    for name, label in (("refresh", "one refresh"),
                        ("cost", "the frame's cost, from waking to submitting"),
                        ("submitted", "from the press to a submitted frame that shows it"),
                        ("shown", "from the press to that frame's vblank")):
        row(label, percentile(times[name], 50), percentile(times[name], 99))
    waits = [submitted - cost for submitted, cost in zip(times["submitted"], times["cost"])]
    limited("to a submitted frame, less its cost: 99%", percentile(waits, 99),
            most=percentile(times["refresh"], 50))
