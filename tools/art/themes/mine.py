"""The diggings: brown rock and pit props."""

from tools.art.fittings import bolts, boulders, courses, grime, light_fitting
from tools.art.frames import CELL
from tools.art.light import emboss
from tools.art.materials import AMBER, CYAN, IRON, RUBBER, WARM, Material, glowing, matt
from tools.art.palette import Picture
from tools.art.shapes import (Point, Shape, around, band, box, cable, length, oval, path, polygon,
                              post, rod)
from tools.art.surface import Surface, clamp, scatter


def stone(seed: int = 60, kind: Material = matt("earth", 0.6), down: int = 4) -> Surface:
    wall = Surface(kind)
    wall.mottle(boulders(wall, seed, 3, down, 3.5), 0.22)
    return grime(wall, seed, 0.8)


def beam(wall: Surface, shape: Shape, height: float, upright: bool = False) -> None:
    wall.plate(shape, matt("rust", 0.6), height)
    grain = wall.noise(61, 32, 2, 2) if upright else wall.noise(61, 2, 32, 2)
    wall.shade(wall.inside(shape) & (grain > 0.56), 0.72)


def shored() -> Surface:
    wall = stone()
    for side in (-1, 1):
        beam(wall, rod((side * 3, 20), (side * 17, 5), 2.4), 2)
    beam(wall, post(-5, 5), 3, upright=True)
    beam(wall, band(0, 7), 4)
    for top in (2, 50):
        wall.plate(box(-6, top, 6, top + 6), IRON, 5)
        bolts(wall, [(-3, top + 3), (3, top + 3)], 5)
    return wall


def shard(wall: Surface, root: Point, degrees: float, size: float) -> None:
    tip, shoulder = around(root, degrees, size), around(root, degrees, size * 0.65)
    left, right = (around(shoulder, degrees + side, size / 4) for side in (-90, 90))
    wall.plate(polygon(root, left, tip, right), matt("blue", 0.65), 3)
    wall.paint(polygon(root, left, tip), glowing(CYAN))


def rock() -> Picture:
    return emboss(stone())


def rock_secret() -> Picture:
    """A miner's chalk mark."""
    wall = stone()
    for start, end in (((27, 25), (38, 37)), ((38, 26), (26, 36))):
        wall.paint(rod(start, end, 0.8), matt("stone", 0.92))
    return emboss(wall)


def rock_shored() -> Picture:
    return emboss(shored())


def rock_ore() -> Picture:
    wall = stone()
    wall.shade(path(3, (0, 44), (20, 42), (44, 24), (56, 38), (64, 44)), 0.6)
    for root, degrees, size in (((21, 43), -135, 12), ((22, 43), -40, 11), ((21, 44), -92, 18),
                                ((44, 26), -110, 11), ((45, 26), -45, 9), ((54, 40), -70, 7)):
        shard(wall, root, degrees, size)
    return emboss(wall)


def rock_lamp() -> Picture:
    wall = shored()
    for start, end in (((0, 10), (32, 12)), ((32, 12), (64, 10))):
        wall.plate(cable(start, end, 5, 0.8), RUBBER, 4)
    wall.mottle(0.5 + clamp(1 - length(wall.x - 32, wall.y - 24) / 26) / 2, 1.3)
    wall.plate(oval(32, 22, 4.5, 6), glowing(AMBER), 3)
    wall.paint(oval(32, 22, 3, 4), glowing(WARM, 1.2))
    wall.plate(polygon((30, 11), (34, 11), (39, 18), (25, 18)) | box(29, 27, 35, 29), IRON, 5)
    return emboss(wall)


def soil() -> Surface:
    ground = Surface(matt("earth", 0.46))
    ground.roughen(ground.noise(62, 6, 6, 3), 2.5)
    for x, y, size in scatter(63, 12, 3) * (CELL, CELL, 1.6):
        ground.dome(oval(x, y, size + 1.5, size + 1), matt("stone", 0.45), 0, 1.2)
    return grime(ground, 64)


def dirt() -> Picture:
    return emboss(soil())


def duckboards() -> Picture:
    ground = Surface(matt("earth", 0.2))
    courses(ground, range(0, CELL, 8), 64, matt("earth", 0.56), 65, 24, 0.18)
    ground.mottle(ground.noise(66, 3, 32, 2), 0.25)
    return emboss(ground)


def rock_roof() -> Picture:
    return emboss(stone(67, matt("stone", 0.36), 3))


def timber_lamp() -> Picture:
    roof = stone(67, matt("stone", 0.36), 3)
    beam(roof, band(26, 38), 3)
    light_fitting(roof, 25, 25, 39, 39, AMBER, 4)
    return emboss(roof)


WALLS = (rock, rock_secret, rock_shored, rock_ore, rock_lamp)
PLANES = (dirt, duckboards, rock_roof, timber_lamp)
