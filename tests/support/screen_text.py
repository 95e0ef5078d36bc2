"""Finds ASCII text on a screen dump, by the font's own drawings."""

import re

from tests.support.scenes import ROOT
from tools.qemu import wait_until

ROWS, PITCH, PER_STRIP = 11, 9, 8
ART = re.findall(r'"([.# ]{72})"', (ROOT / "engine/ui/font_art.h").read_text())
COLOURS = {name.lower(): tuple(bytes.fromhex(rgb)) for name, rgb in re.findall(
    r"COLOUR_(\w+) 0xff(\w{6})U", (ROOT / "engine/ui/sheet.h").read_text())}
LIGHT = ("text", "quiet", "accent", "trouble")
CHOSEN = ("dark",)  # The row under the cursor, or a lit key.


def art_row(character, row):
    strip, place = divmod(ord(character) - ord(" "), PER_STRIP)
    return ART[strip * ROWS + row][place * PITCH:(place + 1) * PITCH].rstrip()


def shows(picture, text, colours=LIGHT):
    """Whether `text` is on one line of the picture, upright and at one pixel to a dot."""
    rows = ["-".join(art_row(character, row) for character in text).replace(".", "-")
            for row in range(ROWS)]
    pattern = f".{{{picture.width - len(rows[0])}}}".join(rows)
    pixels = list(picture.getdata())
    return any(re.search(pattern, "".join("#" if pixel == ink else "-" for pixel in pixels))
               for ink in map(COLOURS.get, colours))


def wait_for_text(guest, text, colours=LIGHT, turned=0):
    """`turned` is how far the picture is turned clockwise on the screen."""
    wait_until(lambda: shows(guest.screen().rotate(turned, expand=True), text, colours),
               f"{text!r} in {guest.folder}/screen.ppm")
