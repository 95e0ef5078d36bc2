"""The cold store: insulated panels under rime."""

from random import Random

from tools.art.fittings import (animated, cells, courses, fan, grime, light_fitting, liquid,
                                louvres, pipe)
from tools.art.frames import CELL
from tools.art.light import emboss
from tools.art.materials import (CYAN, ENAMEL, IRON, SCARLET, SOOT, STEEL, WHITE, glossy, glowing,
                                 matt)
from tools.art.palette import Picture
from tools.art.shapes import band, box, disc, oval, polygon
from tools.art.surface import Surface, clamp

RIME = matt("ice", 0.9)


def panels() -> Surface:
    wall = Surface(matt("ice", 0.36))
    for left in (0, 32):
        wall.plate(box(left, 6, left + 31, 55), matt("ice", 0.7), 1)
        for x in (left + 7, left + 21):
            wall.plate(box(x, 12, x + 3, 49), matt("ice", 0.64), 0.3)
    wall.paint(band(36, 41), matt("ice", 0.42))
    wall.plate(band(0, 6), STEEL, 2.5)
    wall.plate(band(56, 64), IRON, 2)
    rime = wall.noise(39, 8, 4, 4) + abs(wall.y - 30) / 45
    wall.paint((rime > 0.88) & wall.inside(band(6, 56)), matt("ice", 0.78))
    return grime(wall, 40, 0.5, 0.12)


def frozen(wall: Surface, thawed: bool = False) -> Surface:
    """A draught from behind may have thawed the middle."""
    random = Random(41)
    for x in range(2, CELL, 6):
        size = random.random()
        if not (thawed and 12 < x < 52):
            wall.plate(polygon((x - 2, 4), (x + 2, 4), (x, 9 + size * size * 12)), RIME, 3, 2)
    drift = wall.noise(42, 8, 4) + (wall.y - 59) / 9 > 0.5
    wall.plate(drift & ~(wall.inside(oval(32, 56, 19, 16)) & thawed), RIME, 2.5)
    wall.mottle(wall.noise(43, 16, 16, 2), 0.08)
    return wall


def freezer() -> Picture:
    return emboss(frozen(panels()))


def freezer_secret() -> Picture:
    return emboss(frozen(panels(), thawed=True))


def freezer_pipes() -> Picture:
    wall = panels()
    pipe(wall, 25, 4, glossy("slate", 0.62), 1, (10, 54))
    pipe(wall, 38, 3, glossy("blue", 0.5), 1, (20, 44))
    wall.plate(disc(32, 25, 8).rim(2.2) | box(25, 24, 39, 26) | box(31, 18, 33, 32), SCARLET, 7)
    return emboss(frozen(wall))


def freezer_fan() -> Picture:
    def draw(frame: int) -> Surface:
        wall = panels()
        wall.plate(box(5, 14, 59, 50, 2), ENAMEL, 2.5)
        fan(wall, (24, 32), 13, frame, matt("ice", 0.5))
        louvres(wall, 43, 27, 56, 47, 3, slats=STEEL)
        wall.paint(box(43, 18, 56, 24), SOOT)
        wall.paint(wall.stencil(45, 20, ("## ### ##", "   ### ##")), glowing(CYAN))
        return frozen(wall)
    return animated(draw)


def ice() -> Picture:
    wall = Surface(glossy("ice", 0.66, 0.3))
    edge, own, tilt = cells(wall, 44, 4, 2, 0)
    wall.height += tilt * 7
    wall.mottle(own, 0.3)
    wall.mottle(wall.noise(45, 8, 2), 0.25)
    wall.shade(edge < 0.09, 1.45)
    return emboss(wall)


def frost() -> Picture:
    ground = Surface(matt("ice", 0.3))
    courses(ground, range(0, CELL, 32), 32, matt("ice", 0.46), 46, variety=0.1)
    ground.mottle(0.5 + clamp((ground.noise(47, 3, 3, 4) - 0.5) * 5) / 2, 0.6)
    return emboss(grime(ground, 48, 0.5))


def grating() -> Picture:
    ground = Surface(matt("slate", 0.52))
    for x in range(5, 58, 14):
        for y in range(5, 58, 7):
            ground.plate(box(x, y, x + 12, y + 4), matt("slate", 0.33), -1)
    ground.shade(box(0, 0, 64, 64).rim(1), 0.6)
    return emboss(grime(ground, 49, 0.7))


def coolant() -> Picture:
    return liquid(50, matt("teal", 0.55), glowing(CYAN))


def ribbed() -> Surface:
    roof = Surface(matt("slate", 0.3))
    for top in range(0, CELL, 16):
        roof.plate(band(top, top + 15), matt("slate", 0.46), 1, 2)
    return grime(roof, 51, 0.8)


def freezer_roof() -> Picture:
    return emboss(ribbed())


def freezer_lamp() -> Picture:
    roof = ribbed()
    light_fitting(roof, 10, 27, 54, 36, WHITE, 2)
    return emboss(roof)


WALLS = (freezer, freezer_secret, freezer_pipes, freezer_fan, ice)
PLANES = (frost, grating, coolant, freezer_roof, freezer_lamp)
