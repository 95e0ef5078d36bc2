"""A walk whose end is known exactly, and pads for the virtual handheld."""

import itertools
import shlex

# Backing away from here ends in the room's corner, however long the key is held.
START = "2.5,2.5,45"
CORNER = "1.25,1.25,45"
BARE = ("--no-overlay", "--pose", START)
PLAY = "warren /scene/scene.cub " + " ".join(BARE)

PAD_CODES = ("BTN_SOUTH BTN_EAST BTN_NORTH BTN_WEST BTN_TL BTN_TR BTN_SELECT BTN_START"
             " ABS_X ABS_Y ABS_RX ABS_HAT0X ABS_HAT0Y")


def scene_files(scene):
    """The `files` that put a scene where PLAY looks for it."""
    return {f"/scene/{path.name}": path for path in scene.parent.iterdir()
            if path.suffix in (".png", ".cub")}


def back_into_the_corner(guest, view, seen=lambda picture: picture, size=(320, 240)):
    """Check the first picture, walk by keyboard, and check the last."""
    guest.wait_for_screen(seen(view(START, size)))
    guest.key("down", True)
    try:
        guest.wait_for_screen(seen(view(CORNER, size)))
    finally:
        guest.key("down", False)


class Pad:
    """A uinput device, plugged in for the length of a `with` block."""

    numbers = itertools.count()

    def __init__(self, guest, codes=PAD_CODES, name="Test pad"):
        self.guest = guest
        self.fifo = f"/tmp/pad{next(self.numbers)}"
        self.sent = 0
        guest.run(f"mkfifo {self.fifo}")
        self.job = guest.start(f"virtual_pad {self.fifo} {shlex.quote(name)} {codes}")
        self.job.wait_for_output("/dev/input/event")
        self.node = self.job.output().strip()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.job.stop()

    def send(self, *events, times=1):
        """Send events such as "BTN_SOUTH 1", and wait until the kernel has them."""
        self.sent += len(events) * times
        self.guest.run(f"for i in $(seq {times}); do echo {' '.join(events)}; done >{self.fifo}")
        self.guest.wait_for(f"[ $(wc -l <{self.job.log}) -gt {self.sent} ]")

    def wait_until_opened_by(self, job):
        self.guest.wait_for(f"ls -l /proc/{job.pid}/fd | grep -q '{self.node}$'")
        # Between opening a node and sleeping again, the program reads the device's state.
        self.guest.wait_for(f"grep -q poll /proc/{job.pid}/wchan")


def wait_until_holding(job, held):
    """Wait for the last word of a watch_controls job, such as "up a (0,0)"."""
    job.guest.wait_for(f"grep ^holding {job.log} | tail -n 1 | grep -qxF 'holding {held}'")


def events_of(job):
    return [line.split()[1] for line in job.output().splitlines() if line.startswith("event ")]
