"""The main loop and the launcher, in a terminal and with no display at all."""

import re
import signal
import subprocess

import pytest

from tests.support.scenes import SANITIZED, write_scene
from tests.support.screen_text import shows, wait_for_text
from tests.support.terminal import DOWN, ENTER, ESC, RIGHT, UP
from tools import vm, vm_image
from tools.qemu import wait_until


@pytest.fixture
def own_maps(tmp_path):
    folder = tmp_path / "data/warren/maps"
    (folder / "friends").mkdir(parents=True)
    write_scene(folder / "friends")
    (folder / "bad.cub").write_text("NO nothing.png\n")
    return folder


def write_ini(tmp_path, text):
    (tmp_path / "config/warren").mkdir(parents=True)
    (tmp_path / "config/warren/warren.ini").write_text(text)


def last_line(warren, *arguments):
    result = warren(*arguments, "--display", "none")
    assert result.returncode == 0, result.stderr
    return result.stdout.splitlines()[-1]


def test_a_match_ends_at_its_tick_with_a_hash_that_frames_do_not_change(warren, scene):
    line = last_line(warren, scene, "--bot", "--until", 40)
    assert re.fullmatch("tick 40 hash [0-9a-f]{16}", line)
    assert line == last_line(warren, scene, "--bot", "--until", 40, "--size", "1280x720",
                             "--threads", 3, "--no-overlay")
    assert line != last_line(warren, scene, "--until", 40)


def test_a_stall_changes_nothing_in_a_match(warren, scene):
    arguments = [scene, "--bot", "--until", "60"]
    with subprocess.Popen([SANITIZED, *arguments, "--display", "none"], text=True,
                          stdout=subprocess.PIPE, stderr=subprocess.PIPE) as stalled:
        assert "playing" in stalled.stderr.readline()
        stalled.send_signal(signal.SIGSTOP)
        try:
            line = last_line(warren, *arguments)
        finally:
            stalled.send_signal(signal.SIGCONT)
        assert stalled.communicate(timeout=60)[0] == line + "\n"


def test_a_refused_map_ends_with_status_1(warren, own_maps):
    result = warren(own_maps / "bad.cub", "--display", "none", "--until", 1)
    assert (result.returncode, result.stdout) == (1, "")
    assert "Error\n" in result.stderr


def test_a_named_map_plays_at_once_and_esc_quits(play, scene, tmp_path):
    with play(scene) as run:
        run.expect(f"playing {scene}")
        run.type("q", "launcher: Pause")
        run.type("q", "playing")
        run.type(ESC)
    assert not (tmp_path / "state").exists()


def test_the_launcher_opens_a_map_or_says_what_is_wrong_with_it(play, own_maps):
    with play() as run:
        run.expect("launcher: Title")
        run.type(DOWN * 2 + ENTER, "launcher: Maps")
        run.type(DOWN + ENTER, "launcher: Message")
        run.type(ESC, "launcher: Maps")
        run.type(UP + ENTER, "launcher: Folder")
        run.type(ENTER, f"playing {own_maps}/friends/scene.cub")
        run.type(ESC, "launcher: Pause")
        run.type(UP + ENTER)


def test_settings_are_kept_and_every_page_can_be_left(play, tmp_path):
    with play() as run:
        run.expect("launcher: Title")
        run.type(UP * 2 + ENTER, "launcher: Settings")
        run.type(RIGHT * 9 + DOWN + RIGHT + DOWN + RIGHT * 2 + UP * 3 + ENTER, "launcher: Doctor")
        run.type(DOWN * 9 + ENTER, "launcher: Test buttons")
        run.type(ENTER * 3, "launcher: Doctor")
        run.type(ESC, "launcher: Settings")
        run.type(UP + ENTER, "launcher: Console")
        run.type(ESC, "launcher: Settings")
        run.type(UP + ENTER, "launcher: Rebind a pad")
        run.type(ESC, "launcher: Settings")
        run.type(ESC, "launcher: Title")
        run.type(ESC)
    assert any(b"\0effects=11\0music=8\0" in path.read_bytes()
               for path in tmp_path.glob("state/warren/preferences.*"))
    with play() as run:
        run.expect("launcher: Title")
        run.type(ENTER, "at 48x80")
        run.process.terminate()


@pytest.mark.parametrize("start, expected", [
    ("play", ["playing", "/../maps/"]),
    ("maps", ["launcher: Maps"]),
    ("friends/scene.cub", ["playing", "scene.cub"]),
    ("bad.cub", ["bad.cub:1", "playing", "/../maps/"]),
])
def test_start_picks_the_beginning(play, own_maps, tmp_path, start, expected):
    write_ini(tmp_path, f"start = {start}\n")
    with play() as run:
        for text in expected:
            run.expect(text)
        run.process.terminate()


def test_the_doctor_names_a_mistake_in_text_that_is_safe_to_print(warren, tmp_path):
    write_ini(tmp_path, "handheld = game-hat\n[gpio]\n\033]0;up = 3\n")
    result = warren("--doctor")
    assert result.returncode == 0
    assert "Handheld: game-hat" in result.stdout
    assert "warren.ini:3: `?]0;up` is not a key" in result.stdout


@pytest.mark.vm
def test_the_first_screen_gives_the_cures(tmp_path):
    card = vm_image.new_card(tmp_path, {"warren.ini": "# Mine\r\nhandheld = gamehat\r\n"})
    with vm_image.boot(tmp_path, card, devices=[vm.SCREEN, "qemu-xhci"]) as guest:
        wait_for_text(guest, "/boot/warren.ini:2: no handheld")
        wait_for_text(guest, "No controls found")
        guest.plug("usb-kbd", "keyboard")
        wait_until(lambda: not shows(guest.screen(), "No controls found"), "the keyboard")


@pytest.mark.vm
def test_a_refusal_is_shown_on_a_device(handheld):
    handheld.run("sed '$d' /scene/scene.cub >/scene/open.cub")
    game = handheld.start("warren /scene/open.cub")
    wait_for_text(handheld, "[open-map]")
    handheld.press("esc")
    assert game.wait() == 1
