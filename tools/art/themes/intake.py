"""The surface intake: cast concrete, let into a cliff."""

from tools.art.fittings import (animated, bolts, boulders, cells, corners, courses, crack, fan,
                                grime, light_fitting)
from tools.art.frames import CELL
from tools.art.light import emboss
from tools.art.materials import COPPER, IRON, WARM, glossy, matt
from tools.art.palette import Picture
from tools.art.shapes import band, box, disc, post, rod, stripes
from tools.art.surface import Surface, scatter

CONCRETE = matt("stone", 0.62)


def cast(seed: int) -> Surface:
    """Poured in two lifts, with the holes of the form's ties."""
    wall = Surface(matt("stone", 0.42))
    wall.plate(box(0, 0, 63, 26), CONCRETE, 0.7)
    wall.plate(box(0, 27, 63, 53), CONCRETE, 0.7)
    wall.plate(band(53, 64), matt("stone", 0.46), 2, 2)
    for x, y in corners(12, 13, 52, 40):
        wall.plate(disc(x, y, 1.8), matt("stone", 0.4), -0.5)
        wall.shade(rod((x, y + 2), (x, y + 11), 1.5, 0.4), 0.82)
    wall.mottle(wall.noise(seed, 2, 16, 2), 0.12)
    return grime(wall, seed, 0.9, 0.22)


def concrete() -> Picture:
    return emboss(cast(10))


def concrete_secret() -> Picture:
    wall = cast(10)
    crack(wall, (30, 0), (33, 9), (28, 17), (34, 27), (31, 36), (37, 44), (35, 53))
    crack(wall, (28, 17), (21, 21))
    crack(wall, (31, 36), (24, 42), (23, 47))
    return emboss(wall)


def concrete_hazard() -> Picture:
    wall = cast(10)
    wall.paint(band(29, 39), matt("yellow", 0.62))
    wall.paint(stripes(band(29, 39), 16), matt("stone", 0.2))
    wall.paint((wall.noise(13, 12, 12) > 0.7) & wall.inside(band(29, 39)), CONCRETE)
    wall.mottle(wall.noise(14, 8, 8), 0.1)
    return emboss(wall)


def concrete_fan() -> Picture:
    def draw(frame: int) -> Surface:
        wall = cast(10)
        wall.plate(box(8, 3, 56, 51, 3), glossy("teal", 0.42, 0.1), 2)
        bolts(wall, corners(13, 8, 51, 46), 2)
        fan(wall, (32, 27), 19, frame, COPPER)
        for bar in (box(12, 26, 52, 28), box(31, 7, 33, 47)):
            wall.plate(bar, IRON, 5)
        return grime(wall, 15, 0.5)
    return animated(draw)


def shutter() -> Picture:
    wall = Surface(matt("teal", 0.2))
    for x in range(0, CELL, 8):
        wall.plate(post(x + 0.6, x + 8), matt("teal", 0.5), 1.5, 3)
    grime(wall, 16, 0.8, 0.25)
    wall.paint(wall.noise(17, 8, 8) + (wall.y - 54) / 40 > 0.6, matt("earth", 0.48))
    for top in (0, 57):
        wall.plate(band(top, top + 7), IRON, 3)
        bolts(wall, [(x, top + 3.5) for x in range(4, CELL, 16)], 3)
    return emboss(wall)


def cliff() -> Picture:
    wall = Surface(matt("stone", 0.48))
    wall.mottle(boulders(wall, 18, 2, 5, 5), 0.25)
    wall.paint((wall.noise(19, 5, 6) > 0.68) & (wall.height > -3), matt("jade", 0.38))
    return emboss(grime(wall, 20))


def asphalt() -> Picture:
    ground = Surface(matt("slate", 0.33))
    edge, _, _ = cells(ground, 21, 2, 2, 14)
    ground.shade((edge < 0.04) & (ground.noise(23, 3, 3) > 0.5), 0.6)
    ground.shade(scatter(24, CELL, CELL) > 0.97, 1.35)
    return emboss(grime(ground, 22))


def slabs() -> Picture:
    ground = Surface(matt("stone", 0.32))
    courses(ground, range(0, CELL, 32), 32, matt("stone", 0.48), 25, variety=0.12)
    crack(ground, (40, 32), (44, 39), (52, 42), (55, 49))
    return emboss(grime(ground, 26))


def coffers() -> Surface:
    roof = Surface(matt("stone", 0.48))
    roof.plate(box(6, 6, 58, 58), matt("stone", 0.42), -3, 4)
    return grime(roof, 27)


def concrete_roof() -> Picture:
    return emboss(coffers())


def concrete_lamp() -> Picture:
    roof = coffers()
    light_fitting(roof, 22, 22, 42, 42, WARM, 6)
    return emboss(roof)


WALLS = (concrete, concrete_secret, concrete_hazard, concrete_fan, shutter, cliff)
PLANES = (asphalt, slabs, concrete_roof, concrete_lamp)
