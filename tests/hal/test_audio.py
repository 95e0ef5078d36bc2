"""The card image's sound, on the kernel's own drivers. QEMU records what its sound card plays."""

import pytest

from tests.support.scenes import ROOT
from tests.support.sounds import RATE, find, read_recording
from tools import vm, vm_image
from tools.qemu import wait_until

pytestmark = pytest.mark.vm

WAV_HEADER = 44
SHOT = ROOT / "maps/sounds/sentry-attack.wav"
DRIVER = "/sys/bus/pci/drivers/snd_hda_intel"
# A sentry on the player's left, which the mod makes harmless.
CARD = {
    "warren.ini": "start = range.cub\n",
    "mods/blanks/definitions/enemies.ini": "[enemy base:sentry]\ndamage = 0\nspeed = 0\n",
    "maps/range.cub": """WARREN 1
EXIT none
ROOM wall=concrete floor=slabs ceiling=concrete-roof
CELL s sentry facing=south
MAP
###
#s#
#.#
#.#
#E#
###
"""}


@pytest.fixture(scope="module")
def unit(tmp_path_factory):
    """Its sound card's driver is loaded after the game has started, and leaves the card muted."""
    folder = tmp_path_factory.mktemp("unit")
    recorder = f"wav,id=out,path={folder}/heard.wav,out.frequency={RATE}"
    card = vm_image.new_card(folder, CARD)
    with vm_image.boot(folder, card, qemu_arguments=["-audiodev", recorder],
                       devices=[*vm.DEVICES, "intel-hda", "hda-output,audiodev=out"]) as guest:
        guest.wait_for_game("playing /boot/maps/range.cub")
        yield guest


def heard(unit):
    return read_recording(unit.folder / "heard.wav", WAV_HEADER)


def wait_to_hear(unit, path, **stretch):
    """Return its loudness on the left and the right, from what is recorded after now."""
    before = len(heard(unit))

    def sides():
        likeness, *found = find(path, heard(unit)[before:][-4 * RATE:], **stretch)
        return likeness > 0.95 and found
    return wait_until(sides, path.name)


def test_music_is_heard_and_then_an_enemy_on_its_side(unit):
    wait_until(lambda: heard(unit).any(), "any sound")
    wait_to_hear(unit, ROOT / "maps/music/title.wav", start=6, seconds=0.03)
    # The first press of A chooses the difficulty; any more fire at the wall.
    wait_until(lambda: unit.press("spc") or abs(heard(unit)[-RATE:] @ [1, -1]).max() > 2000,
               "a sound to one side")
    left, right = wait_to_hear(unit, SHOT, seconds=0.02)
    assert 0.1 < left < 1 and 0 < right < left / 3


def test_a_card_that_goes_and_comes_back_is_heard_again_and_nothing_is_said(unit):
    said = unit.game_log()
    address = unit.run(f"basename {DRIVER}/0*").strip()
    unit.run(f"echo {address} >{DRIVER}/unbind")  # which waits for the game to let go
    assert "! Device default: there is no such device" in unit.run("warren --doctor")
    picture = unit.screen()
    unit.key("left", True)
    wait_until(lambda: unit.screen() != picture, "the player to turn")
    unit.key("left", False)
    unit.run(f"echo {address} >{DRIVER}/bind")
    wait_to_hear(unit, SHOT, seconds=0.02)
    assert unit.game_log() == said


def test_the_doctor_tells_of_a_busy_and_a_muted_card(unit):
    unit.run("amixer set Master mute")
    report = unit.run("warren --doctor")
    assert "! Device default: another program is using it" in report
    assert "device = sysdefault:Intel" in report and "! Intel is muted" in report


def test_a_stalled_device_holds_up_neither_the_game_nor_its_exit(unit):
    # This card goes by the clock of another's capture side, which never runs.
    unit.run("modprobe snd-aloop id=Idle,Stalled enable=1,1 timer_source=,Idle.0.1")
    unit.write("/tmp/stalled.ini", "[sound]\ndevice = hw:Stalled\n")
    stalled = "WARREN_CONFIG=/tmp/stalled.ini XDG_STATE_HOME=/tmp WARREN_KIOSK=0 warren"
    assert "! Device hw:Stalled: it has stopped taking sound" in unit.run(f"{stalled} --doctor")

    unit.run("kill -STOP $(pidof warren) && modprobe vkms")
    game = unit.start(f"{stalled} --device /dev/dri/card1 --size 160x120 --bot --until 180")
    unit.wait_for("grep -q RUNNING /proc/asound/Stalled/pcm0p/sub0/status")
    assert game.wait() == 0
    assert "tick 180 hash" in game.output() and "ALSA" not in game.output()
