"""Make build/BOARD/sysroot. Usage: python3 -m tools.sysroot BOARD"""

import shutil
import sys

from tools import shell
from tools.board import Board

PACKAGES = ("libasound2-dev", "libc6-dev", "libdrm-dev", "libevdev-dev", "libgpiod-dev",
            "libinih-dev", "libpng-dev", "libxxhash-dev", "linux-libc-dev")


def main() -> None:
    board = Board(sys.argv[1])
    files = board.archive.unpack(PACKAGES, needs=True)
    shutil.rmtree(board.sysroot, ignore_errors=True)
    shutil.copytree(files, board.sysroot, symlinks=True)


if __name__ == "__main__":
    shell.main(main)
