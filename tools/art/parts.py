"""The palette, and the fittings and lighting that every set of textures shares."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from PIL import Image

from tools.art.light import Lamp, bake
from tools.art.shapes import Point, Shape, band, box, disc, post, stripes
from tools.art.surface import BLACK, SIDE, Colour, Material, Surface, clamp, mix, noise, rgb

SOOT = Material(rgb(0x14171E), 0)
RUBBER = Material(rgb(0x24272F), 0.12)
IRON = Material(rgb(0x414A5A), 0.1)
STEEL = Material(rgb(0x76838F), 0.1)
CHROME = Material(rgb(0xA4AEB6), 0.6)
ENAMEL = Material(rgb(0xCFD4CE), 0.2)
TEAL = Material(rgb(0x3B7079), 0.1)
COPPER = Material(rgb(0xA85C32), 0.25)
YELLOW = Material(rgb(0xDDA426), 0.05)
RUST = rgb(0x5A3420)
GRIME = rgb(0x1E1C1C)

AMBER, CYAN, RED, GREEN, WHITE = 0xFFA53C, 0x30D2FF, 0xFF3020, 0x46FF9A, 0xD8F0FF


def glowing(code: int, strength: float = 1) -> Material:
    return Material(BLACK, 0, rgb(code, strength))


def bolts(surface: Surface, places: Iterable[Point], base: float, radius: float = 1.4) -> None:
    for x, y in places:
        surface.dome(disc(x, y, radius), STEEL, base, radius)


def corners(left: float, top: float, right: float, bottom: float) -> list[Point]:
    return [(x, y) for x in (left, right) for y in (top, bottom)]


def hazard(surface: Surface, shape: Shape, slant: float = 1) -> None:
    surface.paint(shape, YELLOW)
    surface.paint(stripes(shape, 16, slant), RUBBER)


def louvres(surface: Surface, left: int, top: int, right: int, bottom: int, base: float,
            behind: Material = SOOT) -> None:
    surface.plate(box(left, top, right, bottom), behind, base - 3, 1)
    for y in range(top + 1, bottom - 2, 4):
        surface.dome(box(left + 1, y, right - 1, y + 2.6), IRON, base - 1, 1.3)


def pipe(surface: Surface, y: float, radius: float, material: Material, base: float,
         collars: Sequence[float] = ()) -> None:
    surface.dome(band(y - radius, y + radius), material, base, radius)
    for x in collars:
        collar = replace(band(y - radius - 1.5, y + radius + 1.5), left=x - 2, right=x + 2)
        surface.dome(collar, STEEL, base, radius + 1.5)


def barrel(surface: Surface, radius: float, top: int, bottom: int, material: Material) -> None:
    """A slice of an upright cylinder in the middle of a sprite."""
    side = replace(post(64 - radius, 64 + radius), top=top, bottom=bottom)
    surface.dome(side, material, 0, radius)


def weather(surface: Surface, seed: int, strength: float = 1) -> None:
    """Blotches of dirt, streaks of rust and a fine grain."""
    surface.stain(noise(seed, 4, 4, 5), GRIME, 0.45, 0.5 * strength)
    streaks = zip(noise(seed + 1, 32, 2, 2), noise(seed + 2, 4, 4, 2))
    surface.stain([streak * patch * 2 for streak, patch in streaks], RUST, 0.62, 0.6 * strength)
    surface.stain(noise(seed + 3, 64, 64, 2), GRIME, 0.4, 0.16)


def bake_wall(surface: Surface, ambient: Colour, lamps: Sequence[Lamp],
              brightness: float) -> Image.Image:
    """Lit from above, and darker where it meets the floor and the ceiling."""
    shade = [brightness * (0.3 + 0.7 * clamp(y / 14)) * (0.2 + 0.8 * clamp((SIDE - 1 - y) / 22))
             for y in range(SIDE)]
    overhead = Lamp((-0.25, -0.8, 0.6), mix(BLACK, ambient, 2.4))
    return bake(surface, ambient, [overhead, *lamps], shade)


def bake_flat(surface: Surface, ambient: Colour, lamps: Sequence[Lamp] = ()) -> Image.Image:
    return bake(surface, ambient, [Lamp((-0.4, -0.6, 0.7), mix(BLACK, ambient, 1.8)), *lamps])


def bake_sprite(surface: Surface, left: int, right: int) -> Image.Image:
    """A rim of light on each side lifts it off the walls behind."""
    return bake(surface, rgb(0x66707F), [Lamp((-0.4, -0.7, 0.6), rgb(0xFFF0DC, 1.0)),
                                         Lamp((-1, -0.2, 0.05), rgb(left, 0.8)),
                                         Lamp((1, 0.1, 0.05), rgb(right, 1.1))])
