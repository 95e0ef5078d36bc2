"""The card image as a Game HAT with no keyboard, worked with a D-pad and four GPIO buttons."""

import pytest

from tests.support.buttons import PINS, Buttons
from tests.support.scenes import write_scene
from tests.support.screen_text import CHOSEN, shows
from tools import vm, vm_image
from tools.qemu import wait_until

pytestmark = pytest.mark.vm

KEYS = ("abcdefghijklmnopqrstuvwxyz0123456789 .,-_!?@#$&*",
        "ABCDEFGHIJKLMNOPQRSTUVWXYZ()[]{}<>/\\ :;+='\"`%^~|")
GAME = "$(grep -lsx warren /proc/[0-9]*/comm | cut -d/ -f3)"
BACKLIGHT = "/sys/class/backlight/panel"

# QEMU has no backlight and no battery, so those two are files that stand in for their drivers'.
FAKE_POWER = f"""
mount -t tmpfs fake /sys/class/backlight && mount -t tmpfs fake /sys/class/power_supply
mkdir {BACKLIGHT} && cd {BACKLIGHT} && echo 200 | tee max_brightness >brightness
mkdir /sys/class/power_supply/cell && cd /sys/class/power_supply/cell && echo Battery >type
echo 64 >capacity && echo Discharging >status && cd /
"""


class Unit(Buttons):
    def __init__(self, guest):
        super().__init__(guest)
        guest.run(FAKE_POWER)

    def restart(self, how="TERM"):
        """Wait until init has started the game anew. It is paused, if it has a save."""
        self.guest.run(f"pid={GAME}; : >{vm_image.GAME_LOG}; kill -{how} $pid")
        self.guest.wait_for("[ ! -e /proc/$pid/exe ]")
        self.guest.wait_for(f"grep -qE 'playing|launcher: Pause' {vm_image.GAME_LOG}")

    def press(self, buttons):
        """Tap each in turn, and wait for the screen to answer."""
        for button in buttons.split():
            before = self.guest.screen()
            self.tap(button)
            wait_until(lambda: self.guest.screen() != before, f"an answer to {button}")

    def go_to(self, label):
        for _ in range(16):
            if shows(self.guest.screen(), label, CHOSEN):
                return
            self.press("down")
        pytest.fail(f"no row is called {label}")

    def choose(self, *labels):
        for label in labels:
            self.go_to(label)
            self.press("a")

    def open_launcher(self, *labels):
        if not shows(self.guest.screen(), "Power off"):
            self.tap("y")
        self.see("Power off")
        self.choose(*labels)

    def type(self, text, cursor=(0, 0, 0)):
        """Return where the cursor is left."""
        for character in text:
            layer = character not in KEYS[0]
            row, column = divmod(KEYS[layer].index(character), 12)
            across = (column - cursor[2]) % 12
            self.press("x " * (layer != cursor[0]) + "down " * ((row - cursor[1]) % 4)
                       + ("right " * across if across < 6 else "left " * (12 - across)) + "a")
            cursor = layer, row, column
        return cursor


@pytest.fixture(scope="module")
def switched_on(tmp_path_factory):
    folder = tmp_path_factory.mktemp("unit")
    scene = tmp_path_factory.mktemp("scene")
    write_scene(scene, header="R 64 64\nF 90,80,70\nC 20,30,40\n", name="tiny.cub")
    write_scene(scene)
    card = vm_image.new_card(folder, {"warren.ini": "name = Kit\r\nhandheld = game-hat\r\n",
                                      "maps/Friends": scene, "maps/bad.cub": "NO none.png\n"})
    with vm_image.boot(folder, card, devices=[vm.SCREEN]) as guest:
        guest.wait_for_game()
        yield Unit(guest)


@pytest.fixture
def unit(switched_on):
    switched_on.guest.run(f"kill -STOP {GAME}; mount -o remount,rw /data &&"
                          " rm -rf /data/warren /data/filler")
    switched_on.restart("KILL")
    return switched_on


def test_the_game_comes_first_and_the_pins_play_it(unit):
    guest = unit.guest
    unit.follow(": Normal", "a")
    while not shows(guest.screen(), "Sidestep"):  # Through the briefing.
        unit.tap("a")
    wait_until(lambda: not shows(guest.screen(), "Sidestep"), "the hint to go")
    unit.press("up right")
    unit.open_launcher()
    unit.see("Resume", CHOSEN)
    unit.see("Kit")
    unit.see("Intake")
    unit.see("64%")


def test_a_still_menu_sleeps(unit):
    unit.open_launcher()
    unit.guest.wait_for_game("saved at tick")
    wakings = f"awk '/^voluntary/ {{ print $2 }}' /proc/{GAME}/status"
    before, after = unit.guest.run(f"sleep 1; {wakings}; sleep 2; {wakings}").split()
    assert int(after) - int(before) <= 2


def test_maps_show_their_errors_and_a_choice_is_kept(unit):
    unit.open_launcher("Main menu", "Maps", "bad.cub")
    unit.see("[missing-texture]")
    unit.press("b")
    unit.choose("Friends", "tiny.cub")
    unit.guest.wait_for_game("playing /boot/maps/Friends/tiny.cub")
    unit.guest.wait_for("ls /data/warren/*.map.0")
    unit.restart()
    unit.see("Resume", CHOSEN)  # It is legible, though the map asks for a tiny picture.
    unit.tap("a")
    unit.guest.wait_for_game("playing /boot/maps/Friends/tiny.cub at 64x64")


def test_backlight_and_rotation_are_kept(unit):
    unit.open_launcher("Settings")
    unit.go_to("Backlight")
    unit.press("left left")
    unit.see("80%", CHOSEN)
    dimmed = unit.guest.run(f"cat {BACKLIGHT}/brightness; echo 200 >{BACKLIGHT}/brightness")
    assert int(dimmed) < 200
    unit.go_to("Rotation")
    unit.press("left")
    unit.see("270", CHOSEN, turned=270)
    unit.restart()
    unit.see("Power off", turned=270)
    assert unit.guest.run(f"cat {BACKLIGHT}/brightness") == dimmed


def test_the_doctor_reports_and_tests_buttons(unit):
    unit.open_launcher("Settings", "Doctor")
    unit.see("In use: drm")
    unit.press("a")
    unit.see("Select")
    unit.chip.button(PINS["y"], True)
    unit.see("Y", CHOSEN)
    unit.see("GPIO buttons:")
    unit.chip.button(PINS["y"], False)
    wait_until(lambda: not shows(unit.guest.screen(), "Y", CHOSEN), "Y to go dark")
    for _ in range(3):
        unit.tap("b")
    unit.see("In use: drm")


def test_scrambled_buttons_are_rebound_with_no_menu_and_stay_so(unit):
    for down in True, False:
        for button in "up", "left", "a", "b":
            unit.chip.button(PINS[button], down)
        unit.see("Press Up")
    unit.press("up down left right y b x a  y y y y")
    unit.tap("a")
    unit.see("Power off")
    unit.restart()
    unit.see("Power off")
    unit.tap("down")
    unit.tap("a")  # As A, it would save.
    unit.guest.wait_for_game("playing")


@pytest.mark.parametrize("spoil, words", [
    ("cat /dev/zero >/data/filler", "is full"),
    ("mount -o remount,ro /data", "is read-only"),
])
def test_a_card_that_cannot_be_written_gives_a_message(unit, spoil, words):
    unit.guest.wait_for_game("saved at tick")
    unit.guest.attempt(spoil)
    unit.open_launcher("Main menu", "Maps", "Friends", "scene.cub")
    unit.see("not saved")
    assert f"the card or disk {words}" in unit.guest.game_log()
    unit.open_launcher()
    unit.see("scene")


def test_wifi_is_picked_and_its_password_typed_on_the_screen(unit):
    guest = unit.guest
    guest.start_access_point("Burrow \"1\"", "$$ ;\"\"##")
    unit.open_launcher("Settings", "Wi-Fi")
    unit.see("Burrow \"1\"", CHOSEN)
    unit.press("a")
    cursor = unit.type("$$ ;\"\"#$")
    unit.press("y")
    unit.see("wrong password")
    assert guest.attempt("grep -q Burrow /data/warren/preferences.*")[0] != 0
    unit.press("b")
    unit.type("#", cursor)
    unit.press("y")
    unit.see("Saved", CHOSEN)
    unit.see("192.168.77.10")
    assert "$$" not in guest.game_log()

    unit.restart()
    guest.wait_for_game("Wi-Fi: joined Burrow")
    unit.open_launcher("Settings", "Wi-Fi")
    unit.see("Saved", CHOSEN)
    unit.press("x")
    unit.see("Not joined")


def test_power_off_from_the_menu(unit):
    """This one comes last, since it ends the guest."""
    unit.open_launcher()
    unit.go_to("Power off")
    unit.tap("a")
    unit.guest.wait_for_power_off()
