"""Hydroponics: pale tiles, overgrown under violet lamps."""

from random import Random

from tools.art.fittings import (animated, bolts, courses, crack, foliage, grime, light_fitting,
                                liquid, ripples)
from tools.art.frames import CELL
from tools.art.light import emboss
from tools.art.materials import IRON, LIME, PURPLE, SCARLET, STEEL, glowing, matt
from tools.art.palette import Picture
from tools.art.shapes import band, box, disc, path, post
from tools.art.surface import Surface, scatter


def tiled() -> Surface:
    wall = Surface(matt("jade", 0.5))
    courses(wall, range(0, 40, 8), 16, matt("jade", 0.76), 70, 8, 0.09)
    courses(wall, range(40, 64, 8), 16, matt("jade", 0.5), 71, 8, 0.14)
    wall.plate(band(38, 41), matt("teal", 0.4), 1.2)
    wall.paint(wall.noise(72, 8, 4) + (wall.y - 62) / 20 > 0.55, matt("leaf", 0.3))
    return grime(wall, 73, 0.6, 0.2)


def tiles() -> Picture:
    return emboss(tiled())


def tiles_secret() -> Picture:
    """Two tiles have dropped off."""
    wall = tiled()
    for left, top in ((16, 16), (24, 24)):
        wall.plate(box(left, top, left + 15, top + 7), matt("stone", 0.5), -0.3)
    crack(wall, (31, 16), (35, 11), (34, 6))
    return emboss(wall)


def tiles_vines() -> Picture:
    wall, random = tiled(), Random(74)
    for x, bottom in ((6, 44), (19, 22), (31, 54), (45, 30), (56, 16)):
        stem = [(x + random.random() * 5, y) for y in range(0, bottom, 5)]
        wall.plate(path(0.8, *stem), matt("leaf", 0.2), 1.5)
        for i, joint in enumerate(stem):
            foliage(wall, random, joint, 30 + i % 2 * 110 + random.random() * 20, 8)
    return emboss(wall)


def grow_rack() -> Picture:
    wall, random = Surface(matt("violet", 0.2)), Random(75)
    for top in (0, 30):
        wall.shade(band(top, top + 14), 1.4)
        for x in range(11, 60, 14):
            for degrees in (-160, -20, -125, -55, -90):
                foliage(wall, random, (x, top + 24), degrees, 9 + random.random() * 4)
            wall.dome(disc(x - 3 + random.random() * 6, top + 19, 1.7), SCARLET, 4, 1.5)
        wall.plate(band(top + 24, top + 31), matt("jade", 0.7), 4)
        wall.plate(band(top, top + 3), IRON, 4)
        wall.paint(box(6, top + 3, 58, top + 5), glowing(PURPLE, 1.5))
    wall.plate(band(60, 64), IRON, 3)
    wall.plate(post(-2, 2), STEEL, 5)
    return emboss(wall)


def algae_tank() -> Picture:
    def draw(frame: int) -> Surface:
        wall = tiled()
        for x in (17, 47):
            glass = box(x - 11, 8, x + 11, 54)
            wall.plate(glass, matt("leaf", 0.5), 2)
            wall.tone *= 1 + wall.inside(glass) * (0.5 - abs(wall.x - x + 2) / 10)
            wall.shade(wall.inside(glass) & (ripples(wall, 76, frame) > 0.6), 1.25)
            wall.shade(box(x - 7, 10, x - 5, 52), 2)
            for dx, dy in scatter(x, 2, 2) * (14, 16):
                for y in range(0, 64, 16):
                    bubble = disc(x - 5 + dx, y + dy - frame * 4, 1.3)
                    wall.paint(wall.inside(bubble) & wall.inside(glass), glowing(LIME, 2))
            for top in (3, 53):
                wall.plate(box(x - 13, top, x + 13, top + 7, 1), STEEL, 4)
                bolts(wall, [(x + dx, top + 3.5) for dx in (-8, 0, 8)], 4)
        return wall
    return animated(draw)


def floor_tiles() -> Surface:
    ground = Surface(matt("stone", 0.3))
    courses(ground, range(0, CELL, 16), 16, matt("stone", 0.46), 77, variety=0.12)
    return grime(ground, 78, 0.8)


def wet_tiles() -> Picture:
    ground = floor_tiles()
    ground.paint(ground.noise(79, 3, 3) > 0.66, matt("jade", 0.45))
    return emboss(ground)


def moss() -> Picture:
    ground = floor_tiles()
    ground.plate(ground.noise(80, 4, 4, 4) > 0.44, matt("jade", 0.36), 1)
    ground.paint(ground.noise(80, 4, 4, 4) > 0.56, matt("leaf", 0.36))
    ground.mottle(ground.noise(81, 16, 16, 2), 0.3)
    return emboss(ground)


def sludge() -> Picture:
    return liquid(82, matt("leaf", 0.55), glowing(LIME))


def lattice() -> Surface:
    roof, random = Surface(matt("jade", 0.32)), Random(83)
    for start in range(0, CELL, 32):
        roof.plate(band(start - 2, start + 2), matt("jade", 0.58), 1)
        roof.plate(post(start - 2, start + 2), matt("jade", 0.58), 1)
    for x, y, degrees in scatter(84, 18, 3) * (CELL, CELL, 360):
        foliage(roof, random, (x, y), degrees, 10)
    roof.tone *= 0.7
    return roof


def trellis() -> Picture:
    return emboss(lattice())


def grow_lamp() -> Picture:
    roof = lattice()
    for left in (18, 38):
        light_fitting(roof, left, 12, left + 8, 52, PURPLE)
    return emboss(roof)


WALLS = (tiles, tiles_secret, tiles_vines, grow_rack, algae_tank)
PLANES = (wet_tiles, moss, sludge, trellis, grow_lamp)
