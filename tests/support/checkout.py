"""A copy of the source tree, in which a test may run make as a user would."""

import os
import shutil
import subprocess

from tests.support.scenes import ROOT
from tools.debian import CACHE


def copy_checkout(folder):
    return shutil.copytree(ROOT, folder / "checkout",
                           ignore=shutil.ignore_patterns("build", ".git", "__pycache__"))


def shell(checkout, script, **environment):
    """Run commands with none of the flags of the make that runs the tests, but its downloads."""
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("MAKE")}
    return subprocess.run(["sh", "-ec", script], cwd=checkout, text=True, timeout=1800,
                          stdout=subprocess.PIPE, stderr=subprocess.STDOUT,
                          env=inherited | {"WARREN_CACHE": str(CACHE)} | environment)


def succeed(checkout, script, **environment):
    done = shell(checkout, script, **environment)
    assert done.returncode == 0, done.stdout
    return done.stdout
