"""tools/setup.sh, with stand-ins for the programs that would change this machine."""

import shutil
import subprocess

import pytest

from tests.support.scenes import ROOT


@pytest.fixture
def setup(tmp_path):
    def stand_in(name, script):
        (tmp_path / name).write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / name).chmod(0o755)

    def run(*wanted, user=1000, has_apt=True):
        for name in "dirname", "env", "grep", "sed", "sort", "tr", "xargs", "echo":
            (tmp_path / name).symlink_to(shutil.which(name))
        stand_in("id", f"echo {user}")
        stand_in("sudo", 'echo sudo >&2; exec "$@"')
        stand_in("dpkg-query", "echo 'installed gcc c-compiler, gcc-aarch64-linux-gnu (= 4:12)'\n"
                               "echo 'installed python3 '; echo 'config-files dpkg-dev '")
        if has_apt:
            stand_in("apt-get", 'echo "apt-get $*" >&2')
        return subprocess.run([ROOT / "tools/setup.sh", *wanted], env={"PATH": str(tmp_path)},
                              check=True, text=True, stdout=subprocess.PIPE,
                              stderr=subprocess.STDOUT).stdout.splitlines()
    return run


def test_it_says_what_is_missing_and_then_installs_it_through_sudo(setup):
    lines = setup("deb", "gcc", "zstd")
    assert lines[:2] == ["Installing with sudo apt-get: dpkg-dev zstd", "sudo"]
    assert lines[-2] == "sudo" and lines[-1].endswith("--no-install-recommends dpkg-dev zstd")


def test_root_needs_no_sudo(setup):
    lines = setup("zstd", user=0)
    assert lines[-1].endswith(" zstd") and "sudo" not in "".join(lines)


def test_a_package_that_another_provides_is_not_missing(setup):
    assert setup("gcc-aarch64-linux-gnu", "python3") == []


def test_without_apt_it_leaves_the_machine_alone(setup):
    assert setup("zstd", has_apt=False) == []
