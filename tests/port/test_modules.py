"""Module folders, and switching game and display while running."""

import os
import re
import shutil
from pathlib import Path

import pytest
from PIL import Image

from tests.support.scenes import PLAIN, ROOT, SANITIZED
from tests.support.sounds import find, read_recording
from tests.support.terminal import DOWN, ENTER, ESC, UP
from tools.qemu import wait_until
from tools.shell import run

BLOCKS = PLAIN.parent / "modules/blocks.so"
QUIETLY = ("--display", "none", "--bot", "--until", 1)
TO_GAMES = UP * 5 + ENTER  # from the first row of a title


def module(signature, table):
    return (f"static const int table[64] = {{{table}}};"
            f"int getSignature(void) {{ return {signature}; }}"
            "const void *entryPoint(void) { return table; }")


BAD_MODULES = {
    "signature": (module(405, 1), "has signature 405, not 404"),
    "version": (module(404, 2), "has interface version 2, not 1"),
    "hollow": (module(404, 1), "leaves out part of its table"),
    "symbol": ("int getSignature(void) { return 404; }", "lacks getSignature() or entryPoint()"),
    "needy": ("int absent(void); int getSignature(void) { return absent(); }", "undefined symbol"),
}


@pytest.fixture
def own(tmp_path):
    """The owner's module folder."""
    folder = tmp_path / "data/warren/modules"
    folder.mkdir(parents=True)
    return folder


def build(source, target):
    run("cc", "-std=c11", "-fPIC", "-shared", "-I", ROOT, "-I", ROOT / "engine", source,
        "-o", target)


def test_bad_files_are_skipped_each_with_its_reason(play, own, tmp_path):
    reasons = {"text": "file too short", "raycaster": "has the name of an installed module",
               "a b": "needs a name of up to 23", "open": "could be changed by another user",
               "pipe": "is not a file"}
    for name, (code, reasons[name]) in BAD_MODULES.items():
        (tmp_path / "bad.c").write_text(code)
        build(tmp_path / "bad.c", own / f"{name}.so")
    (own / "text.so").write_text("hello")
    os.mkfifo(own / "pipe.so")
    for name in "raycaster", "a b", "open", "good":
        shutil.copy(BLOCKS, own / f"{name}.so")
    (own / "open.so").chmod(0o666)

    with play() as game:
        game.expect("launcher: Title")
        game.type(TO_GAMES, "launcher: Games")
        game.type(DOWN * 2 + ENTER, "launcher: Title")
        game.type(ENTER, "playing")
        maps = Path(f"/proc/{game.process.pid}/maps").read_text()
        assert set(re.findall(r"modules/(?!alsa)(.*)\.so", maps)) == {"good", "terminal"}
        game.type("\003")
    skipped = [line for line in game.log.read_text().splitlines() if "Skipped" in line]
    assert len(skipped) == len(reasons)
    for name, reason in reasons.items():
        assert [line for line in skipped if f"/{name}.so" in line and reason in line], name


@pytest.mark.parametrize("environment, loads", [
    ({"XDG_DATA_HOME": "{here}"}, True), ({"HOME": "{here}"}, True),
    ({"WARREN_CONFIG": "{here}/warren.ini"}, True), ({}, False),
    ({"XDG_DATA_HOME": ""}, False), ({"XDG_DATA_HOME": "."}, False),
    ({"HOME": ""}, False), ({"HOME": "."}, False),
    ({"WARREN_CONFIG": "warren.ini"}, False), ({"WARREN_CONFIG": "./warren.ini"}, False),
    ({"LD_LIBRARY_PATH": "."}, False)])
def test_only_an_absolute_path_leads_to_the_working_directory(warren, tmp_path, environment, loads):
    for folder in ".", "modules", "warren/modules", ".local/share/warren/modules":
        (tmp_path / folder).mkdir(parents=True, exist_ok=True)
        shutil.copy(BLOCKS, tmp_path / folder / "stray.so")
    done = warren("--game", "stray", *QUIETLY,
                  env={name: value.format(here=tmp_path) for name, value in environment.items()})
    assert done.returncode == (0 if loads else 1)
    assert ("no game called stray is installed" in done.stderr) != loads


def test_a_game_that_only_the_host_has_is_not_fetched(lab, tmp_path):
    folder = tmp_path / "home0/warren/modules"
    folder.mkdir(parents=True)
    shutil.copy(BLOCKS, folder / "private.so")
    guest = lab.join(lab.host("--game", "private").port)
    assert guest.finish() == 1
    assert "private" in guest.log and "Playing" not in guest.log


def test_an_outside_game_brings_its_own_picture_and_sound(play, own, tmp_path, monkeypatch):
    build(ROOT / "docs/example/carrots.c", own / "carrots.so")
    (own / "carrots").mkdir()
    bite = Path(shutil.copy(ROOT / "maps/sounds/pickup.wav", own / "carrots/bite.wav"))
    Image.new("RGB", (161, 120)).save(own / "carrots/picture.png")
    heard, alsa = tmp_path / "heard.raw", tmp_path / "alsa.conf"
    alsa.write_text(f'pcm.default {{ type file; file "{heard}"; slave.pcm {{ type null }} }}')
    monkeypatch.setenv("ALSA_CONFIG_PATH", str(alsa))
    with play("--game", "carrots", "--bot") as game:
        wait_until(lambda: find(bite, read_recording(heard))[0] > 0.9, "a bite")
        game.type("p", "launcher: Pause")
        game.type(UP * 2 + ENTER, "launcher: Title")
        game.type(TO_GAMES, "carrots/picture.png: it is larger than 160x120")
        game.type("\003")


def test_an_outside_game_draws_on_any_canvas(warren, own, tmp_path):
    def picture(*options):
        assert warren("--game", "carrots", "--save", "out.png", *options).returncode == 0
        return Image.open(tmp_path / "out.png").convert("RGB")

    build(ROOT / "docs/example/carrots.c", own / "carrots.so")
    plain = picture("--size", "320x240")
    assert (0xf4, 0xea, 0xd8) in plain.getdata()  # its text
    other = picture("--size", "640x480", "--rotate", 90, "--scale", 2, "--format", "rgb565")
    other = other.rotate(90, expand=True).resize(plain.size, Image.NEAREST)
    assert max(abs(a - b) for a, b in zip(plain.tobytes(), other.tobytes())) < 8


def test_a_display_that_fails_leaves_the_old_one(play, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "absent")
    with play() as game:
        open_displays(game)
        game.type(DOWN + ENTER, "warren: window: ")
        game.expect("launcher: Message")
        game.type(ESC, "launcher: Display")
        game.type("p", "playing")
        game.type("\003")


def open_displays(game):
    """From a title, with the cursor on its first row."""
    game.type(UP * 2 + ENTER, "launcher: Settings")
    game.type(DOWN * 4 + ENTER, "launcher: Display")


def switch_display_twice(game):
    game.type(UP + ENTER, "display: sample")
    game.expect("display: terminal")


def test_a_match_goes_on_through_changes_of_display(play, lab, own):
    build(ROOT / "tests/port/sample_display.c", own / "sample.so")
    host = lab.host("--game", "blocks")
    with play("--join", f"127.0.0.1:{host.port}", "--bind", "127.0.0.1", "--bot") as game:
        game.expect("playing")
        game.type("p", "launcher: Pause")
        game.type(UP * 2 + ENTER, "launcher: Settings")
        game.type(DOWN * 4 + ENTER, "launcher: Display")
        switch_display_twice(game)
        game.type("p", "playing")
        assert "left" not in host.log
        game.type("\003")
    assert game.log.read_text().count("Playing") == 1 and "resync" not in game.log.read_text()


def holdings(pid):
    status = Path(f"/proc/{pid}/status").read_text()
    return {"descriptors": len(os.listdir(f"/proc/{pid}/fd")),
            "threads": len(os.listdir(f"/proc/{pid}/task")),
            "mapped files": len(re.findall(r" /", Path(f"/proc/{pid}/maps").read_text())),
            "kilobytes": int(re.search(r"RssAnon:\s*(\d+)", status)[1])}


@pytest.mark.parametrize("program", [PLAIN, pytest.param(SANITIZED, marks=pytest.mark.long)])
def test_100_switches_of_game_and_of_display_leak_nothing(play, own, program):
    """The sanitizer finds lost memory to the byte, at the end, but its own use of it grows."""
    def switch(times):
        for _ in range(times):
            game.type(TO_GAMES, "launcher: Games")
            game.type(DOWN + ENTER, "launcher: Title")
        open_displays(game)
        for _ in range(times // 2):
            switch_display_twice(game)
        game.type("p", "playing")
        game.type("p", "launcher: Pause")
        game.type(UP * 2 + ENTER, "launcher: Title")

    def is_as_before():
        now = holdings(game.process.pid)
        growth = now.pop("kilobytes") - before["kilobytes"]
        return all(now[key] <= before[key] for key in now) and (growth < 512 or program != PLAIN)

    build(ROOT / "tests/port/sample_display.c", own / "sample.so")
    with play(program=program) as game:
        game.expect("launcher: Title")
        switch(6)
        before = holdings(game.process.pid)
        switch(100)
        print(before, holdings(game.process.pid))
        wait_until(is_as_before, f"no more than {before}")
        game.type("\003")
