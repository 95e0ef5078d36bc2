"""Draw the logo of Blocks, and its picture for the launcher: python3 -m tools.art.blocks [FOLDER]

Play needs neither, since the game draws its own tiles. Colours and letters are read from there.
"""

import re
import sys
from pathlib import Path

from PIL import Image, ImageChops, ImageDraw

from tools.shell import ROOT

Colour = tuple[int, int, int]

SOURCE = "".join(path.read_text() for path in sorted(ROOT.glob("engine/games/blocks/*.c")))
ORES = [(int(red, 16), int(green, 16), int(blue, 16))
        for red, green, blue in re.findall(r"\[PIECE_\w+] = 0xff(..)(..)(..)", SOURCE)]
LIGHT, SHADE, WELL, ROCK = (255, 244, 220), (36, 12, 48), (16, 12, 22), (48, 36, 60)

WELL_ROWS = ["          ",
             "   1      ",
             "   1      ",
             "   1      ",
             "   1      ",
             "          ",
             "6        3",
             "66      33",
             "564 775553",
             "554 377522",
             "544 333622",
             "888 888888"]


def games_drawing(name: str) -> list[str]:
    return re.findall(r'"([\d ]+)"', SOURCE.partition(f" {name}[] = {{")[2].partition("}")[0])


def mix(colour: Colour, other: Colour, part: float) -> Colour:
    red, green, blue = (round(a + (b - a) * part) for a, b in zip(colour, other))
    return red, green, blue


def shape(rows: list[str], digit: str, side: int) -> Image.Image:
    """A mask of the cells that hold the digit, less a pixel at each right and bottom edge."""
    mask = Image.new("L", (len(rows[0]) * side + 1, len(rows) * side + 1))
    for y, row in enumerate(rows):
        for x in (x for x, cell in enumerate(row) if cell == digit):
            ImageDraw.Draw(mask).rectangle(
                (x * side, y * side, (x + 1) * side - 1, (y + 1) * side - 1), 255)
    return shrunk(mask, -1)


def shrunk(mask: Image.Image, way: int) -> Image.Image:
    for shift in (way, 0), (0, way):
        mask = ImageChops.darker(mask, ImageChops.offset(mask, *shift))
    return mask


def lay(picture: Image.Image, at: tuple[int, int], rows: list[str], side: int,
        strength: float = 1) -> None:
    """Bevelled stones. A `strength` below 1 sinks them into the rock."""
    for digit in sorted(set("".join(rows)) - {" "}):
        ore, mask = ORES[int(digit) - 1], shape(rows, digit, side)
        for colour, part in ((mix(ore, LIGHT, 0.43), mask),
                             (mix(ore, SHADE, 0.43), shrunk(mask, 1)),
                             (ore, shrunk(shrunk(mask, 1), -1))):
            picture.paste((*mix(ROCK, colour, strength), 255), at, part)


def logo() -> Image.Image:
    rows = [row[:-1] for row in games_drawing("TITLE")[:-1]]
    picture = Image.new("RGBA", (200, 42))
    for digit in set("".join(rows)) - {" "}:
        picture.paste((*WELL, 255), (1, 2), shape(rows, digit, 8))
    lay(picture, (0, 0), rows, 8)
    return picture


def launcher_picture() -> Image.Image:
    picture = Image.new("RGBA", (160, 120), (*mix(ROCK, WELL, 0.7), 255))
    lay(picture, (0, 0), [row * 2 for row in games_drawing("WALL") * 2], 10, strength=0.1)
    draw = ImageDraw.Draw(picture)
    draw.rectangle((27, 0, 131, 119), (108, 92, 120))
    draw.rectangle((29, 0, 129, 117), WELL)
    lay(picture, (30, -2), WELL_ROWS, 10)
    draw.rectangle((60, 78, 68, 116), mix(WELL, ORES[0], 0.15), mix(WELL, ORES[0], 0.66))
    return picture


def main() -> None:
    folder = Path(sys.argv[1]) if sys.argv[1:] else ROOT / "maps/art/blocks"
    folder.mkdir(parents=True, exist_ok=True)
    logo().save(folder / "logo.png", optimize=True)
    launcher_picture().save(folder / "picture.png", optimize=True)


if __name__ == "__main__":
    main()
