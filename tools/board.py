"""A board's data, as make reads it from boards/NAME/board.mk."""

import functools
from dataclasses import dataclass
from pathlib import Path

from tools.debian import Archive
from tools.shell import ROOT, make

PRINT_KEYS = "keys: ; @: $(foreach key,$(filter BOARD_%,$(.VARIABLES)),$(info $(key)=$($(key))))"


@dataclass(frozen=True)
class Board:
    name: str

    @functools.cached_property
    def _keys(self) -> dict[str, str]:
        lines = make("-f", self.folder / "board.mk", "--eval", PRINT_KEYS, "keys").splitlines()
        return dict(line.removeprefix("BOARD_").split("=", 1) for line in lines)

    def __getitem__(self, key: str) -> str:
        """Return the value of BOARD_<key>, which is empty if the board does not set it."""
        return self._keys.get(key, "").strip()

    @property
    def folder(self) -> Path:
        return ROOT / "boards" / self.name

    @property
    def out(self) -> Path:
        return ROOT / "build" / self.name

    @property
    def sysroot(self) -> Path:
        return self.out / "sysroot"

    @property
    def archive(self) -> Archive:
        return Archive(self["SUITE"], self["ARCH"])
