"""The HUD's icons. Most are an item's model made small; what that would blur is set by pixel."""

import numpy as np

from tools.art import items
from tools.art.camera import Camera, photograph
from tools.art.frames import backed, outlined
from tools.art.model import Model
from tools.art.palette import CLEAR, Picture, ramp

SIDE = 16
# A capital is the lighter of a pair.
INKS = {mark: ramp(name)[step] for marks, name, steps in (
    ("Wwsk", "slate", (20, 15, 10, 6)), ("Yy", "yellow", (10, 7)), ("Oo", "orange", (7, 4)),
    ("Bb", "rust", (10, 7)), ("Gg", "leaf", (10, 7)), ("Cc", "teal", (12, 9)),
    ("Rr", "red", (9, 6))) for mark, step in zip(marks, steps)}
SKETCHES = {
    "riveter": (" wWWWWWWw   O ",
                "YYYYYYYYYk  s ",
                "YkYkYYYYYkwBwW",
                "ykykyyyyyksbsw",
                "yyyyyyyyyk    ",
                " sss k wW     ",
                " ssk k bB     ",
                "sskkk  wW     ",
                "ssk    bB     ",
                "skk           "),
    "scatter": ("             O",
                "    wwWWWWWWWW",
                "  BBwsssssssss",
                "BBBBsswwwwwwww",
                "Bbbbsskkkkkkkk",
                "bbb k BBBBB   ",
                "bb kk bbbbb   "),
    "arc": ("           wWC",
            " WWWW B B Bw  ",
            "WWcCWCBCBCB   ",
            "WwwwwcbcbcbCC ",
            "wwwwwcbcbcb   ",
            " ssk rb b bw  ",
            " ssk  rr   wWC",
            "ssk           ",
            "skk           "),
    "lobber": ("            O ",
               "  GGGGGGGYGwww",
               " GOwwwwGGYGsws",
               "sGossssggygsss",
               "sgOwwwwggygkkk",
               "kgossssg      ",
               " gOwwwwg      ",
               " sokkkk       ",
               "ssk           ",
               "skk           "),
    "charges": ("      Rr    ",
                "     wWws   ",
                "     wwss   ",
                "   OOOOooo  ",
                "  OYYOOOooo ",
                "  OYOOOOooo ",
                " kssskkkkkkk",
                " kkkkkkkkkkk",
                "  OOOOOooob ",
                "  ooooooobb ",
                "   oooobbb  ",
                "     bbb    "),
    "overdrive": ("     WYYYy",
                  "    WYYYy ",
                  "   WYYYy  ",
                  "  WYYYy   ",
                  " WYYYYYYYy",
                  "WYYYYYYYy ",
                  "yyyyYYYy  ",
                  "   WYYy   ",
                  "   YYy    ",
                  "  YYy     ",
                  "  Yy      ",
                  " Yy       "),
    "health": ("   WWWWWw   ",
               "   WGGGgw   ",
               "   WGGGgw   ",
               "WWWWGGGgWWWw",
               "WGGGGGGGGGgw",
               "WGGGGGGGGGgw",
               "WGGGGGGGGGgw",
               "WgggGGGggggw",
               "wwwWGGGgwwww",
               "   WGGGgw   ",
               "   Wggggw   ",
               "   wwwwww   ")}


def sketched(rows: tuple[str, ...]) -> Picture:
    picture = np.zeros((SIDE, SIDE), np.uint8)
    top, left = (SIDE - len(rows)) // 2, (SIDE - len(rows[0])) // 2
    picture[top:top + len(rows), left:left + len(rows[0])] = [
        [INKS.get(mark, CLEAR) for mark in row] for row in rows]
    return outlined(picture)


def shrunk(model: Model) -> Picture:
    """As large as fits inside its outline."""
    low, high = model.bounds()
    fitted = model.centred().scaled((SIDE - 2) / float((high - low)[:2].max()))
    camera = Camera((0, 0, 999), 999, (SIDE / 2, SIDE / 2), (SIDE, SIDE))
    return backed(photograph(fitted, camera, 1.2))


def icon(name: str) -> Picture:
    name = "plating" if name == "armour" else name.removesuffix("-gun")
    return sketched(SKETCHES[name]) if name in SKETCHES else shrunk(items.ITEMS[name][0])


NAMES = {*SKETCHES, *items.ITEMS, "armour"}
