"""Switching game and display on real drivers, and on the card image with buttons alone."""

import pytest

from tests.support.buttons import Buttons
from tests.support.screen_text import CHOSEN, shows, wait_for_text
from tools import vm, vm_image
from tools.qemu import wait_until

pytestmark = pytest.mark.vm

GAME = "/proc/$(grep -lsx warren /proc/[0-9]*/comm | cut -d/ -f3)"


@pytest.fixture(scope="module")
def unit(tmp_path_factory):
    folder = tmp_path_factory.mktemp("unit")
    card = vm_image.new_card(folder, {
        "warren.ini": "name = Kit\nhandheld = game-hat\nstart = play\n",
        "modules/spare.so": vm_image.BOARD.out / "modules/blocks.so"})
    with vm_image.boot(folder, card, devices=[vm.SCREEN]) as guest:
        guest.wait_for_game()
        yield Buttons(guest)


def open_games(unit, cursor):
    unit.open_title()
    unit.follow("up up up up up: Games", f"a: {cursor}")


def test_from_the_raycaster_to_blocks_and_back(unit):
    open_games(unit, "Warren")
    unit.follow("down: Blocks")
    unit.see("None yet")
    unit.follow("a: Play", "a: Starting level", "a")
    unit.see("NEXT")
    wait_until(lambda: unit.tap("up") or unit.tap("up") or shows(unit.screen(), "Play again"),
               "the well to fill")

    open_games(unit, "Blocks")
    unit.see("Kit")
    unit.follow("down: Blocks")  # the copy on the card
    unit.see("None yet")
    unit.follow("down: Warren", "a: Continue", "a")
    unit.guest.wait_for(f"tail -1 {vm_image.GAME_LOG} | grep -q 'playing .*cub'")
    unit.guest.wait_for("[ -s /data/warren/high-scores.0 ]")
    assert "blocks.so" not in unit.guest.run(f"cat {GAME}/maps")


def test_a_display_that_the_image_lacks_leaves_the_game_on_the_screen(unit):
    unit.follow("y: Resume", "up up up: Settings", "a: Effects", "down " * 5 + ": Display",
                "a: drm", "down: fbdev", "a")
    unit.see("There is no /dev/fb*.")
    unit.follow("b: fbdev", "down: drm")  # and no terminal is offered


@pytest.mark.parametrize("times", [2, pytest.param(100, marks=pytest.mark.long)])
def test_between_drm_and_fbdev(handheld, times):
    def press(*keys):
        for key in keys:
            handheld.press(key)

    game = handheld.start("warren --game blocks")
    wait_for_text(handheld, "Play", CHOSEN)
    press("ret")
    wait_for_text(handheld, "Starting level", CHOSEN)
    press("ret")
    wait_for_text(handheld, "NEXT")
    press("p", "up", "up", "up", "ret", *["down"] * 4, "ret")
    before = None
    for count in range(times + 2):
        wanted = "drm" if count % 2 else "fbdev"
        press("up" if count % 2 else "down")
        wait_for_text(handheld, wanted, CHOSEN)
        press("ret")
        wait_for_text(handheld, "In use", CHOSEN)
        folder = f"/proc/{game.pid}"
        assert ("/dev/fb0" in handheld.run(f"ls -l {folder}/fd")) == (wanted == "fbdev")
        holdings = handheld.run(f"cd {folder}; ls fd task | wc -l; grep -c ' /' maps; cd /")
        before = holdings if count == 1 else before
    assert holdings == before
    press("p")
    wait_for_text(handheld, "NEXT")  # the round, and not a new game's set-up
    game.stop()
