"""The WAV files in maps/ are what the generator makes, and are fit to be played."""

import re
import subprocess
import sys

import numpy as np
import pytest

from tests.support.scenes import ROOT
from tests.support.sounds import read_wav
from tools.sound.__main__ import MAKERS

MAPS = ROOT / "maps"


@pytest.mark.parametrize("beginning", ["sounds/", "music/machinery",
                                       pytest.param("music/", marks=pytest.mark.long)])
def test_committed_files_match_the_generator(tmp_path, beginning):
    subprocess.run([sys.executable, "-m", "tools.sound", "--into", tmp_path, beginning], cwd=ROOT,
                   check=True)
    for name in (name for name in MAKERS if name.startswith(beginning)):
        made, committed = (read_wav(folder / f"{name}.wav")[0] for folder in (tmp_path, MAPS))
        # Processors round a sine differently, which now and then moves a sample by one step.
        assert np.abs(made - committed).mean() < 1e-5, name


def test_the_generator_makes_every_file_and_they_are_small():
    files = [*MAPS.glob("sounds/**/*.wav"), *MAPS.glob("music/*.wav")]
    assert {str(path.relative_to(MAPS).with_suffix("")) for path in files} == set(MAKERS)
    assert sum(path.stat().st_size for path in files) < 6_000_000


def test_every_file_that_the_code_names_is_there():
    sources = [*ROOT.glob("engine/**/*.c"), ROOT / "port/sound.h"]
    named = {name for path in sources
             for name in re.findall(r'"((?:sounds|music)/[\w/-]+)\.wav"', path.read_text())}
    assert named and named <= set(MAKERS)


def test_nothing_clips_clicks_or_is_lost_on_a_small_speaker():
    for name in MAKERS:
        samples, rate = read_wav(MAPS / f"{name}.wav")
        power = np.abs(np.fft.rfft(samples)) ** 2
        assert 0.15 < np.abs(samples).max() < 0.95, name
        assert power[300 * len(samples) // rate:].sum() > 0.25 * power.sum(), name
        if name.startswith("music/"):
            assert 30 <= len(samples) / rate <= 60, name
            usual_step = np.percentile(np.abs(np.diff(samples)), 75)
            assert abs(samples[0] - samples[-1]) <= usual_step, name
        else:
            assert samples[0] == samples[-1] == 0, name
