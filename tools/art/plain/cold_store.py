"""The cold store: white tiles and frost, where sentries wait in green tanks to be switched on."""

from dataclasses import replace
from random import Random

from tools.art.fittings import bolts, corners, hazard, louvres, pipe
from tools.art.light import Lamp
from tools.art.materials import (CYAN, ENAMEL, FROST, GREEN, IRON, RED, RUBBER, SCARLET, SOOT,
                                 STEEL, TEAL, WHITE, Material, glowing)
from tools.art.palette import Picture, rgb
from tools.art.plain.lighting import SIDE, bake_flat, bake_sprite, bake_wall, weather
from tools.art.shapes import band, box, cable, disc, polygon, post, rod
from tools.art.surface import Surface, mix

AMBIENT = rgb(0x7E96A8)


def tiles(surface: Surface, side: int, rows: range, material: Material, seed: int) -> None:
    random = Random(seed)
    for top in rows[::side]:
        for left in range(0, 128, side):
            colour = mix(material.colour, TEAL.colour, random.random() * 0.22)
            surface.plate(box(left + 0.6, top + 0.6, left + side - 0.6, top + side - 0.6),
                          Material(colour, 0.06), 1, 1.5)


def tiled_wall(seed: int) -> Surface:
    wall = Surface(STEEL, SIDE)
    tiles(wall, 16, range(0, 80), ENAMEL, seed)
    tiles(wall, 16, range(84, 116), TEAL, seed)
    wall.plate(band(79, 85), IRON, 3)
    wall.plate(band(116, 128), IRON, 4, 2)
    wall.plate(band(0, 12), STEEL, 7, 2)
    return wall


def freeze(wall: Surface, seed: int, brightness: float) -> Picture:
    """Finish a wall with its lamp, icicles and rime."""
    weather(wall, seed, 0.3)
    wall.paint(box(24, 5, 104, 8), glowing(WHITE, 1.4))
    random = Random(seed)
    for _ in range(16):
        x, size = random.random() * 128, random.random()
        wall.dome(polygon((x - 2, 11), (x + 2, 11), (x, 16 + size * size * 20)), FROST, 7, 2)
    rime = wall.noise(seed, 8, 8, 4) + (wall.y - 112) / 90
    wall.stain(rime, FROST.colour, 0.42, 0.7)
    return bake_wall(wall, AMBIENT, [Lamp((64, 10, 30), rgb(WHITE, 0.9), 110)], brightness)


def north() -> Picture:
    """A window on the vats."""
    wall = tiled_wall(1)
    wall.plate(box(18, 26, 110, 74, 9), IRON, 4, 2)
    glass = box(23, 31, 105, 69, 7)
    wall.plate(glass, glowing(GREEN, 0.03), 0, 1)
    for y in range(34, 69, 2):
        wall.paint(band(y, 70) & glass, glowing(0x30E8B0, 0.45), 0.06)
    for x, y, radius in ((35, 58, 2), (38, 47, 1.3), (72, 61, 1.5), (90, 52, 2.2), (93, 42, 1.2)):
        wall.paint(disc(x, y, radius), glowing(0xA0FFE0, 0.7))
    for start, end, sag in (((20, 30), (74, 28), 24), ((52, 28), (110, 36), 15)):
        wall.paint(cable(start, end, sag, 1.8) & glass, SOOT, 0.9)
    wall.paint(rod((40, 76), (68, 26), 5) & glass, glowing(WHITE, 0.5), 0.16)
    bolts(wall, [(x, y) for x in range(32, 100, 16) for y in (28.5, 71.5)], 4, 1.1)
    return freeze(wall, 110, 1)


def south() -> Picture:
    """A chiller."""
    wall = tiled_wall(2)
    for x in (44, 54):
        wall.dome(rod((x, 70), (x, 118), 2.5), STEEL, 4, 2.5)
    wall.plate(box(26, 30, 102, 76, 3), STEEL, 6, 2)
    louvres(wall, 31, 35, 83, 71, 6, glowing(CYAN, 0.25))
    wall.paint(box(88, 37, 97, 41), glowing(GREEN))
    wall.dome(disc(92.5, 52, 4), SCARLET, 6, 4)
    return freeze(wall, 120, 0.95)


def west() -> Picture:
    wall = tiled_wall(3)
    pipe(wall, 46, 7, STEEL, 6, (20, 108))
    pipe(wall, 64, 4, TEAL, 6, (40, 88))
    wall.dome(disc(64, 46, 12) - disc(64, 46, 8.5), SCARLET, 14, 2)
    for spoke in (rod((57, 39), (71, 53), 1.3), rod((57, 53), (71, 39), 1.3), disc(64, 46, 3)):
        wall.dome(spoke, SCARLET, 14, 2)
    return freeze(wall, 130, 0.62)


def east() -> Picture:
    """Drawers of spare parts."""
    wall = tiled_wall(4)
    wall.plate(box(12, 24, 116, 114), IRON, 3)
    for n, (left, top) in enumerate((x, y) for x in (15, 48, 81) for y in (27, 56, 85)):
        wall.plate(box(left + 0.5, top, left + 31.5, top + 27, 2), STEEL, 5)
        wall.plate(box(left + 5, top + 5, left + 18, top + 10), ENAMEL, 5)
        wall.paint(box(left + 23, top + 6, left + 27, top + 9), glowing(RED if n == 5 else GREEN))
        wall.dome(rod((left + 9, top + 18), (left + 23, top + 18), 1.6), RUBBER, 8, 1.6)
    return freeze(wall, 140, 0.7)


def door() -> Picture:
    leaf = Surface(IRON, SIDE)
    hazard(leaf, post(-8, 8))
    leaf.plate(box(9, 13, 119, 126, 6), SOOT, -2)
    leaf.plate(box(12, 16, 116, 124, 5), SCARLET, 2, 3)
    leaf.paint(box(14, 80, 114, 88), ENAMEL)
    louvres(leaf, 36, 97, 92, 113, 2)
    leaf.dome(disc(64, 50, 22), STEEL, 2, 4)
    leaf.plate(disc(64, 50, 16), glowing(CYAN, 0.12), 1, 1)
    leaf.paint(rod((54, 58), (68, 36), 3) & disc(64, 50, 15), glowing(WHITE, 0.5), 0.4)
    leaf.dome(rod((103, 52), (103, 74), 2.5), STEEL, 7, 2.5)
    bolts(leaf, corners(20, 25, 108, 116), 2, 2)
    return freeze(leaf, 150, 1)


def floor() -> Picture:
    ground = Surface(IRON, SIDE)
    tiles(ground, 64, range(128), Material(rgb(0x6C8894)), 5)
    ground.plate(box(50, 50, 78, 78, 14), Material(rgb(0x2C4C58), 0.05), 1)
    weather(ground, 160, 0.5)
    ground.stain(ground.noise(161, 4, 4, 5), FROST.colour, 0.55, 0.3)
    return bake_flat(ground, rgb(0x687E90), [Lamp((64, 64, 50), rgb(WHITE, 0.5), 84)])


def ceiling() -> Picture:
    roof = Surface(IRON, SIDE)
    tiles(roof, 64, range(128), STEEL, 6)
    roof.dome(disc(64, 64, 19), IRON, 1, 4)
    roof.plate(disc(64, 64, 13) - disc(64, 64, 8), glowing(WHITE, 1.2), 5)
    weather(roof, 170, 0.3)
    return bake_flat(roof, rgb(0x4E6274))


def barrel(surface: Surface, radius: float, top: int, bottom: int, material: Material) -> None:
    """A slice of an upright cylinder in the middle of a sprite."""
    side = replace(post(64 - radius, 64 + radius), top=top, bottom=bottom)
    surface.dome(side, material, 0, radius)


def sprite() -> Picture:
    """A tank from floor to ceiling, with a sentry folded up in it."""
    tank = Surface(None, SIDE)
    barrel(tank, 9, 0, 8, IRON)
    barrel(tank, 25, 22, 104, glowing(0x18C890, 0.06))
    for half in range(24, 2, -2):
        tank.paint(box(64 - half, 22, 64 + half, 104), glowing(0x40FFB0, 0.6), 0.1)
    sunk = Material(rgb(0x5C9888), 0.1, rgb(GREEN, 0.015))
    tank.paint(rod((64, 22), (64, 48), 1.3), SOOT)
    for side in (-1, 1):
        tank.dome(rod((64 + side * 5, 68), (64 + side * 3, 88), 2.5, 1), RUBBER, 22, 2)
        tank.dome(rod((64 + side * 15, 68), (64 + side * 9, 94), 3.5, 1), sunk, 22, 3)
    tank.dome(disc(64, 57, 14), sunk, 16, 14)
    tank.dome(disc(64, 58, 7), RUBBER, 27, 3)
    tank.paint(disc(64, 58, 2.5), glowing(RED, 0.8))
    for x, y in ((47, 84), (50, 40), (80, 76), (77, 35), (82, 50), (54, 97)):
        tank.paint(disc(x, y, 1.3), glowing(0xC0FFE8))
    tank.paint(box(44, 26, 46, 100), glowing(WHITE, 0.8), 0.5)
    for radius, top, bottom, material in ((22, 7, 12, STEEL), (28, 12, 21, STEEL),
                                          (26, 21, 25, IRON), (26, 101, 105, IRON),
                                          (28, 105, 121, STEEL), (30, 121, 128, IRON)):
        barrel(tank, radius, top, bottom, material)
    tank.paint(box(54, 109, 74, 117), SOOT)
    for x in (56, 62, 68):
        tank.paint(box(x, 112, x + 4, 114), glowing(GREEN))
    return bake_sprite(tank, CYAN, WHITE)


TEXTURES = (north, south, west, east, door, floor, ceiling, sprite)
