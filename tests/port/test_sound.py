"""Sound from the request to ALSA, which here writes to a file in place of a device."""

import os
import subprocess
from pathlib import Path

import numpy as np
import pytest

from tests.support.scenes import ROOT, SANITIZED
from tests.support.sounds import find, read_recording, write_wav
from tools.qemu import wait_until


class Probe:
    """A program that only makes sound, with a mod of the test's own."""

    def __init__(self, folder):
        self.mod = folder / "data/warren/mods/test"
        self.mod.mkdir(parents=True)
        self.file = folder / "heard.raw"
        self.settings = folder / "config/warren/warren.ini"
        self.settings.parent.mkdir(parents=True)
        self.alsa = folder / "alsa.conf"
        self.alsa.write_text("")
        self.process = None

    def plug_in(self, name="default"):
        self.alsa.write_text(f'pcm.{name} {{ type file; file "{self.file}"; truncate true;'
                             " slave.pcm { type null } }")

    def tell(self, line):
        self.process = self.process or subprocess.Popen(
            [SANITIZED.parent / "probe_sound"], env=os.environ | {"ALSA_CONFIG_PATH": self.alsa},
            stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)
        print(line, file=self.process.stdin, flush=True)
        assert self.process.stdout.readline() == "ok\n"

    def heard(self):
        return read_recording(self.file)

    def wait_for_level(self, left, right):
        wait_until(lambda: self.heard()[-1:].tolist() == [[left, right]], f"{left}, {right}", 30)

    def play_until_heard(self, line, file):
        """An effect that is read too late is dropped, so ask again as a player would."""
        def likeness():
            self.tell(line)
            return find(file, self.heard())[0]
        wait_until(lambda: likeness() > 0.98, line, 30)
        return find(file, self.heard())[1:]

    def finish(self):
        errors = self.process.communicate(timeout=30)[1]
        assert self.process.returncode == 0, errors
        return errors


@pytest.fixture
def probe(tmp_path):
    probe = Probe(tmp_path)
    yield probe
    if probe.process:
        probe.process.kill()
        probe.process.wait()


def test_an_effect_is_heard_on_its_side(probe):
    probe.plug_in()
    sides = probe.play_until_heard("play effect sounds/menu-choose.wav 255 51",
                                   ROOT / "maps/sounds/menu-choose.wav")
    assert sides == pytest.approx((1, 0.2), abs=0.03)
    assert probe.finish() == ""


def test_settings_pick_the_device_and_give_one_speaker_both_sides(probe):
    probe.settings.write_text("[Sound]\r\ndevice = Mine ; the hat\r\nspeakers = MONO\r\n")
    probe.plug_in("Mine")
    write_wav(probe.mod / "flat.wav", [1000] * 100)
    probe.tell("play music flat.wav 0 255")
    probe.wait_for_level(1000, 1000)


def test_music_loops_changes_follows_its_volume_and_ends(probe):
    probe.plug_in()
    write_wav(probe.mod / "music/title.wav", [8000] * 1000)  # over the base game's
    write_wav(probe.mod / "low.wav", [-8000] * 1000)
    probe.tell("play music music/title.wav 255 255")
    wait_until(lambda: (probe.heard()[:, 0] == 8000).sum() > 10 * 2000, "ten times round", 30)
    probe.tell("play music low.wav 255 255")
    probe.wait_for_level(-8000, -8000)
    probe.tell("volumes 10 5")
    probe.wait_for_level(-1975, -1975)
    probe.tell("play")
    probe.wait_for_level(0, 0)
    assert np.abs(np.diff(probe.heard()[:, 0])).max() < 600
    assert probe.finish() == ""


def test_a_pause_holds_the_music_and_lets_only_cues_through(probe):
    probe.plug_in()
    write_wav(probe.mod / "ramp.wav", 1000 + np.arange(60 * 24000) // 240)
    write_wav(probe.mod / "flat.wav", [-500] * 240000)
    probe.tell("play music ramp.wav 255 0")
    wait_until(lambda: probe.heard()[:, 0].max(initial=0) > 1060, "0.6 s of music", 30)
    probe.tell("pause 1")
    probe.tell("play effect flat.wav 255 255")
    probe.wait_for_level(0, 0)
    reached, paused_at = probe.heard().max(), len(probe.heard())
    assert not probe.heard()[:, 1].any()
    wait_until(lambda: len(probe.heard()) > paused_at + 48000, "a second of pause", 30)
    probe.tell("pause 0")
    wait_until(lambda: probe.heard()[paused_at:].max() > reached + 60, "the music again", 30)
    again = probe.heard()[paused_at:, 0]
    after_the_fades = again[np.flatnonzero(again)[0] + 2400]
    assert reached + 35 < after_the_fades < reached + 55

    probe.tell("pause 1")
    probe.tell("cue flat.wav")
    wait_until(lambda: probe.tell("cue flat.wav") or probe.heard().min() <= -500, "the cue", 30)


def test_a_bad_file_is_named_once_and_the_rest_plays(probe):
    probe.plug_in()
    (probe.mod / "song.wav").write_bytes(b"ID3" + bytes(100))
    write_wav(probe.mod / "long.wav", [0] * 44100, 4000)
    os.mkfifo(probe.mod / "pipe.wav")
    bad = " ".join(f"effect {name}.wav 9 9" for name in ("long", "gone", "pipe", "x" * 200))
    probe.play_until_heard(f"play music song.wav 9 9 {bad} effect sounds/menu-back.wav 255 255",
                           ROOT / "maps/sounds/menu-back.wav")
    errors = probe.finish().splitlines()
    assert len(errors) == 4
    for name, words in (("test/song", "not a WAV"), ("test/long", "10 seconds"),
                        ("gone", "No such file"), ("pipe", "")):
        assert any(f"{name}.wav" in line and words in line for line in errors)


def test_a_late_device_is_used_and_nothing_is_said(probe):
    write_wav(probe.mod / "flat.wav", [1000] * 100)
    probe.tell("play music flat.wav 255 255")
    maps = Path(f"/proc/{probe.process.pid}/maps")
    wait_until(lambda: "libasound" in maps.read_text(), "a first try", 30)
    probe.plug_in()
    probe.wait_for_level(1000, 1000)
    assert probe.finish() == ""


def test_a_device_that_never_opens_holds_up_neither_frames_nor_the_exit(probe):
    probe.alsa.unlink()
    os.mkfifo(probe.alsa)
    probe.tell("play music music/title.wav 255 255")
    # This returns once ALSA has opened its configuration, which it then waits to read for ever.
    with open(probe.alsa, "w"):
        for _ in range(1000):
            probe.tell("play music music/title.wav 255 255 effect sounds/blast.wav 255 255")
        assert probe.finish() == ""


@pytest.mark.parametrize("setting, line", [("", "play"), ("device = None", "cue sounds/die.wav")])
def test_silence_starts_no_thread(probe, setting, line):
    probe.settings.write_text(f"[sound]\n{setting}\n")
    probe.tell(line)
    assert len(os.listdir(f"/proc/{probe.process.pid}/task")) == 1
