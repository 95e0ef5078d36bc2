"""The card image with no keyboard: from game to game, and display to display, on buttons alone."""

import pytest

from tests.support.buttons import Buttons
from tests.support.screen_text import CHOSEN, shows
from tools import vm, vm_image
from tools.qemu import wait_until

pytestmark = pytest.mark.vm

GAME = "/proc/$(grep -lsx warren /proc/[0-9]*/comm | cut -d/ -f3)"
HOLDINGS = f"ls {GAME}/fd | wc -l; ls {GAME}/task | wc -l; grep -c ' /' {GAME}/maps"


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
    unit.screen().save(unit.folder / "games.png")
    unit.follow("down: Blocks")  # the copy on the card
    unit.see("None yet")
    unit.follow("down: Warren", "a: Continue", "a")
    unit.guest.wait_for(f"tail -1 {vm_image.GAME_LOG} | grep -q 'playing .*cub'")
    unit.guest.wait_for("[ -s /data/warren/high-scores.0 ]")
    assert "blocks.so" not in unit.guest.run(f"cat {GAME}/maps")


@pytest.mark.parametrize("times", [2, pytest.param(100, marks=pytest.mark.long)])
def test_between_drm_and_fbdev(unit, times):
    unit.follow("y: Resume", "up up up: Settings", "a: Effects", "down " * 5 + ": Display", "a: drm")
    before = None
    for count in range(times + 2):
        wanted = "drm" if count % 2 else "fbdev"
        unit.follow(f"down: {wanted}", "a")
        wait_until(lambda: shows(unit.screen(), "In use", CHOSEN), f"a picture from {wanted}")
        assert ("/dev/fb0" in unit.guest.run(f"ls -l {GAME}/fd")) == (wanted == "fbdev")
        before = unit.guest.run(HOLDINGS) if count == 1 else before
    assert unit.guest.run(HOLDINGS) == before
    unit.tap("y")
    unit.guest.wait_for(f"tail -1 {vm_image.GAME_LOG} | grep -q playing")
