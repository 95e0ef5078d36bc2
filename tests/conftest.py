"""Fixtures for every end-to-end test."""

import functools
import os
import subprocess

import pytest

from tests.support.scenes import SANITIZED, write_scene
from tests.support.terminal import running
from tools import vm
from tools.link_lab import Lab

# A sanitizer exits with 1 by default, which would pass for a refusal.
os.environ |= {"ASAN_OPTIONS": "exitcode=99", "UBSAN_OPTIONS": "exitcode=99"}
# With no configuration ALSA knows no device, so no test plays on the speakers of whoever runs it.
os.environ["ALSA_CONFIG_PATH"] = os.devnull


@pytest.fixture(autouse=True)
def own_settings(tmp_path, monkeypatch):
    """Keep every test away from the settings, maps and saves of whoever runs it."""
    for kind in "CONFIG", "DATA", "STATE":
        monkeypatch.setenv(f"XDG_{kind}_HOME", str(tmp_path / kind.lower()))
    for name in "WARREN_CONFIG", "WARREN_KIOSK", "WARREN_OWNS_WIFI":
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
def warren(tmp_path):
    """Run the sanitizer build in the test's own folder, and return the finished process."""
    def run(*args, program=SANITIZED, **options):
        return subprocess.run([program, *map(str, args)], cwd=tmp_path, capture_output=True,
                              text=True, timeout=60, **options)
    return run


@pytest.fixture
def play(tmp_path):
    """Runs the sanitizer build on a terminal, for a `with` block."""
    return functools.partial(running, tmp_path / "log")


@pytest.fixture
def lab(tmp_path):
    """Starts units and relays of the sanitizer build on loopback, and ends them after the test."""
    with Lab(SANITIZED.parent, tmp_path) as started:
        yield started
    assert not [process.log for process in started.processes if process.popen.returncode == 99]


@pytest.fixture
def scene(tmp_path):
    """A small, valid scene with a sprite and a door."""
    return write_scene(tmp_path)


@pytest.fixture(scope="module")
def handheld(tmp_path_factory):
    """A virtual handheld that a module's tests share, with the usual scene in /scene."""
    folder = tmp_path_factory.mktemp("scene")
    write_scene(folder)
    with vm.boot(tmp_path_factory.mktemp("handheld"), files={"/scene": folder}) as guest:
        yield guest
