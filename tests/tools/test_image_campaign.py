"""The `virt` card image from power-on to the second level, on GPIO buttons alone."""

import re

import pytest

from tests.support.buttons import PINS, Buttons
from tests.support.mods import write_mod
from tests.support.screen_text import CHOSEN
from tools import vm, vm_image
from tools.qemu import wait_until

pytestmark = pytest.mark.vm


def test_buttons_reach_the_second_level_and_a_power_cycle_resumes_there(tmp_path):
    """A mod on the card puts a corridor before the first level, so no press has to be timed."""
    write_mod(tmp_path / "mods")
    card = vm_image.new_card(tmp_path, {"warren.ini": "handheld = game-hat\r\n",
                                        "mods": tmp_path / "mods"})
    for name in "first", "second":
        (tmp_path / name).mkdir()

    with vm_image.boot(tmp_path / "first", card, devices=[vm.SCREEN]) as guest:
        guest.wait_for_game("playing /boot/mods/short/campaign/00-corridor.cub")
        unit = Buttons(guest)
        unit.follow(": Normal")
        unit.chip.button(PINS["up"], True)
        wait_until(lambda: unit.tap("a") or "01-intake" in guest.game_log(), "the second level")
        unit.chip.button(PINS["up"], False)
        unit.follow("y: Resume", "up: Power off")
        unit.see("Intake")
        autosave = int(re.findall(r"saved at tick (\d+)", guest.game_log())[-1])
        unit.tap("a")
        guest.wait_for_power_off()

    with vm_image.boot(tmp_path / "second", card, devices=[vm.SCREEN]) as guest:
        guest.wait_for_game("launcher: Pause")
        assert int(re.search(r"resumed .* at tick (\d+)", guest.game_log())[1]) > autosave
        unit = Buttons(guest)
        unit.see("Resume", CHOSEN)
        unit.see("Intake")
        unit.tap("a")
        guest.wait_for_game("01-intake.cub at 320x240")


@pytest.mark.long
def test_buttons_play_the_real_first_level(tmp_path):
    """guest/pilot_shim.c decides the presses, frame by frame. Large pixels keep frames coming."""
    card = vm_image.new_card(tmp_path, {"warren.ini": "handheld = game-hat\n[display]\nscale = 4"})
    module = "/usr/lib/warren/raycaster.so"
    with vm_image.boot(tmp_path, card, devices=[vm.SCREEN], before_game=(
            f"mv {module} /usr/lib/piloted.so; cp /usr/lib/pilot_shim.so {module}")) as guest:
        guest.wait_for_game("01-intake.cub")
        guest.run(f"echo {Buttons(guest).chip.folder} >/tmp/pilot")
        guest.run(f"until grep -q 'playing .*campaign/02' {vm_image.GAME_LOG}; do sleep 1; done",
                  deadline=600)
