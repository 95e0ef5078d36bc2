"""The virtual handheld itself: other tests rely on each of these."""

import pytest

from tools.qemu import GuestError, wait_until

pytestmark = pytest.mark.vm


def test_a_failed_command_is_reported_and_the_shell_lives_on(handheld):
    assert handheld.attempt("echo -n 'a $b'; (exit 7)") == (7, "a $b")
    with pytest.raises(GuestError, match="syntax error"):
        handheld.run("if then")
    assert handheld.run("uname -m") == "aarch64\n"


def test_files_cross_unchanged(handheld):
    content = bytes(range(256)) * 64
    handheld.write("/tmp/a file", content)
    assert handheld.read("/tmp/a file") == content


def test_a_job_keeps_its_output_and_status(handheld):
    job = handheld.start("WORD=started sh -c 'echo $WORD; exec sleep 600'")
    job.wait_for_output("started")
    assert job.stop() == 128 + 15


def test_the_screen_dump_shows_the_frame_buffer(handheld):
    handheld.run(r"tr '\0' '\377' </dev/zero | head -c $((320 * 240 * 4)) >/dev/fb0")
    wait_until(lambda: handheld.screen().getpixel((319, 239)) == (255, 255, 255), "white")


def test_a_keyboard_is_plugged_in_and_out(handheld):
    handheld.plug("usb-kbd", "spare")
    handheld.wait_for("grep -q 'USB Keyboard' /proc/bus/input/devices")
    handheld.unplug("spare")
    handheld.wait_for("! grep -q 'USB Keyboard' /proc/bus/input/devices")


def test_gpio_lines_follow_their_buttons(handheld):
    chip = handheld.add_gpio_chip("spare")
    for down in False, True:
        chip.button(5, down)
        assert chip.is_high(5) != down


def test_every_spare_display_driver_loads(handheld):
    handheld.run("modprobe -a vgem vkms bochs simpledrm")
    assert handheld.run("ls /dev/dri").count("card") == 3
