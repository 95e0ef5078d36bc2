"""The foundry: sooty brick and riveted iron."""

from tools.art.fittings import (animated, bolts, boulders, cells, courses, grime, hazard,
                                light_fitting, ripples, riser)
from tools.art.frames import CELL
from tools.art.light import emboss
from tools.art.materials import (AMBER, BRASS, COPPER, EMBER, GOLD, SCARLET, SOOT, STEEL, WARM,
                                 glowing, matt)
from tools.art.palette import Picture
from tools.art.shapes import band, box, disc, post, rod
from tools.art.surface import Surface

CAST_IRON = matt("stone", 0.4)


def brickwork() -> Surface:
    wall = Surface(matt("stone", 0.3))
    courses(wall, range(0, CELL, 8), 16, matt("rust", 0.52), 90, 8, 0.3)
    wall.roughen(wall.noise(91, 16, 16, 2), 0.7)
    wall.plate(band(56, 64), CAST_IRON, 2)
    bolts(wall, [(x, 60) for x in range(8, CELL, 16)], 2, material=CAST_IRON)
    return grime(wall, 92, 1.1, 0.35)


def firebrick() -> Picture:
    return emboss(brickwork())


def firebrick_secret() -> Picture:
    """Three bricks are newer than the rest."""
    wall = brickwork()
    for left, top in ((24, 24), (16, 32), (32, 32)):
        wall.plate(box(left, top, left + 15, top + 7), matt("rust", 0.84), 1.4)
    return emboss(wall)


def furnace() -> Picture:
    def draw(frame: int) -> Surface:
        wall = brickwork()
        wall.plate(box(7, 10, 57, 70, 13), CAST_IRON, 3, 2)
        bolts(wall, [(11, 50), (11, 38), (11, 26), (21, 15), (32, 14), (43, 15), (53, 26),
                     (53, 38), (53, 50)], 3)
        mouth = box(15, 19, 49, 64, 9) & band(0, 52)
        wall.plate(mouth, matt("red", 0.15), 0)
        heat = ripples(wall, 93, frame) * 0.3 + wall.noise(94 + frame, 10, 3) + (wall.y - 40) / 26
        for least, fire in ((0.1, matt("red", 0.45)), (0.3, glowing(EMBER)),
                            (0.6, glowing(AMBER)), (0.95, glowing(WARM))):
            wall.paint(wall.inside(mouth) & (heat > least), fire)
        for x in range(22, 44, 6):
            wall.plate(post(x, x + 2) & mouth, SOOT, 2)
        hazard(wall, box(9, 55, 55, 61))
        return wall
    return animated(draw)


def iron_plate() -> Picture:
    wall = Surface(SOOT)
    for left, top in ((0, 0), (32, 0), (-16, 32), (16, 32)):
        wall.plate(box(left, top, left + 31, top + 31), matt("stone", 0.48), 1)
        bolts(wall, [(left + x, top + y) for x in range(4, 32, 8) for y in (4, 27)], 1,
              material=matt("stone", 0.6))
    grime(wall, 98, 1.2, 0.3)
    wall.paint((wall.noise(99, 12, 8, 3) + wall.y % 32 / 100 > 0.92) & (wall.height > 0),
               matt("earth", 0.5))
    return emboss(wall)


def pipes() -> Picture:
    wall = brickwork()
    wall.tone *= 0.55
    riser(wall, 12, 7, COPPER, 0, (10, 50))
    riser(wall, 29, 3, STEEL, 0, (20, 44))
    riser(wall, 47, 8, CAST_IRON, 0, (8, 54))
    wall.plate(disc(47, 29, 7), BRASS, 10)
    wall.plate(disc(47, 29, 5.2), matt("stone", 0.92), 9.5)
    wall.paint(rod((47, 29), (50, 26), 0.8), SCARLET)
    return emboss(grime(wall, 100, 0.8, 0.2))


def tread() -> Picture:
    ground = Surface(matt("stone", 0.22))
    ground.plate(box(0, 0, 63, 63), matt("stone", 0.42), 0.6)
    for x in range(4, CELL, 8):
        for y in range(4, CELL, 8):
            lean = 2 if (x + y) % 16 else -2
            ground.plate(rod((x - 2, y - lean), (x + 2, y + lean), 0.9), matt("stone", 0.48), 1)
    return emboss(grime(ground, 101))


def cinders() -> Picture:
    ground = Surface(matt("stone", 0.35))
    ground.mottle(boulders(ground, 102, 6, 6, 1.5), 0.25)
    ground.paint(ground.height < -1.75, matt("rust", 0.4))
    return emboss(ground)


def melt() -> Picture:
    def draw(frame: int) -> Surface:
        pool = Surface(glowing(EMBER))
        edge, own, _ = cells(pool, 103, 4, 4, 8)
        heat = edge + ripples(pool, 104, frame) * 0.2
        for most, metal in ((0.3, glowing(AMBER)), (0.14, glowing(GOLD, 1.5))):
            pool.paint(heat < most, metal)
        for least, crust in ((0.5, matt("red", 0.45)), (0.62, matt("rust", 0.22))):
            pool.paint((heat > least) & (own > 0.3), crust)
        return pool
    return animated(draw)


def ironwork() -> Surface:
    roof = Surface(matt("stone", 0.26))
    for ends in (((0, 0), (64, 64)), ((64, 0), (0, 64))):
        roof.plate(rod(*ends, 2) & box(0, 0, 64, 64), matt("rust", 0.3), 1.5)
    roof.plate(band(-6, 6), matt("rust", 0.38), 3)
    bolts(roof, [(x, y) for x in range(4, CELL, 8) for y in (-3, 3)], 3, 1.2, matt("rust", 0.45))
    return grime(roof, 105)


def girders() -> Picture:
    return emboss(ironwork())


def girder_lamp() -> Picture:
    roof = ironwork()
    light_fitting(roof, 22, 22, 42, 42, AMBER, 6)
    return emboss(roof)


WALLS = (firebrick, firebrick_secret, furnace, iron_plate, pipes)
PLANES = (tread, cinders, melt, girders, girder_lamp)
