"""Fixtures for every end-to-end test."""

import os
import subprocess

import pytest

from tests.support.scenes import SANITIZED, write_scene
from tools import vm

# A sanitizer exits with 1 by default, which would pass for a refusal.
os.environ |= {"ASAN_OPTIONS": "exitcode=99", "UBSAN_OPTIONS": "exitcode=99"}


@pytest.fixture
def warren(tmp_path):
    """Run the sanitizer build in the test's own folder, and return the finished process."""
    def run(*args, program=SANITIZED, **options):
        return subprocess.run([program, *map(str, args)], cwd=tmp_path, capture_output=True,
                              text=True, timeout=60, **options)
    return run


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
