"""Running other programs, and failing with one clear message."""

import os
import shlex
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]

# depmod, sfdisk and mkfs need no root to work on files, but only root has them on its path.
os.environ["PATH"] += ":/usr/sbin:/sbin"


class ToolError(Exception):
    """A failure whose message is all that the user needs."""


def run(*command: str | Path, cwd: str | Path | None = None, stdin: str = "") -> str:
    """Return what a command prints. Its messages are shown only if it fails."""
    words = [str(word) for word in command]
    done = subprocess.run(words, cwd=cwd, input=stdin, capture_output=True, text=True,
                          env=os.environ | {"LC_ALL": "C.UTF-8"})
    if done.returncode:
        raise ToolError(f"{shlex.join(words)} failed:\n{done.stdout}{done.stderr}".rstrip())
    return done.stdout


def make(*arguments: str | Path) -> str:
    return run("make", "--silent", "--no-print-directory", *arguments, cwd=ROOT)


def main(function: Callable[[], None]) -> None:
    try:
        function()
    except ToolError as error:
        sys.exit(f"error: {error}")
