"""Pulls the plug on the card image while it saves, on its own ext4 partition and on FAT.

What the guest had not yet sent to the card is lost. A card's torn sectors are not modelled here:
tests/hal/test_storage.c tears a slot at every byte.
"""

import random
import re
import shutil
import time

import pytest

from tools import vm, vm_image
from tools.qemu import wait_until

FOLDERS = ("/data/warren", "/boot/warren")


def told(word, text):
    """The last number that was given for each folder."""
    return {folder: int(number) for folder, number in re.findall(rf"{word} (\S+) (-?\d+)\n", text)}


@pytest.mark.parametrize("cuts", [pytest.param(3, marks=pytest.mark.vm),
                                  pytest.param(50, marks=pytest.mark.long)])
def test_a_power_cut_loses_only_the_save_in_progress(tmp_path, cuts):
    card = vm_image.new_card(tmp_path)
    moments = random.Random(cuts)
    safe = dict.fromkeys(FOLDERS, 0)
    for cut in range(cuts + 1):
        folder = tmp_path / f"boot{cut}"
        folder.mkdir()
        with vm_image.boot(folder, card, devices=[vm.SCREEN]) as guest:
            begun = f"grep -E 'warren: (playing|launcher: Pause)' {vm_image.GAME_LOG}"
            wait_until(lambda: guest.attempt(begun)[0] == 0,
                       "the game, which is paused once it has a save to resume")
            assert "saved settings" not in guest.game_log()
            guest.run("mount -o remount,rw /boot")
            guest.send(f"save_forever {' '.join(FOLDERS)}")
            found = told("found", guest.expect(rf"saved {FOLDERS[-1]} \d+\n"))
            time.sleep(moments.uniform(0, 0.3))
        for place in FOLDERS:
            assert found[place] in (safe[place], safe[place] + 1), f"{place} after cut {cut}"
        log = (folder / "serial.log").read_text()
        assert not told("failed", log)
        safe = told("saved", log)
        shutil.rmtree(folder)
