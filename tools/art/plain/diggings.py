"""The diggings: raw rock and pit props, where the machines mine the crystal that they run on."""

from random import Random

from tools.art.fittings import bolts, boulders, corners, hazard, pipe
from tools.art.light import Lamp
from tools.art.materials import (AMBER, COPPER, CYAN, IRON, RED, RUBBER, SOOT, STEEL, YELLOW,
                                 Material, glowing)
from tools.art.palette import Picture, rgb
from tools.art.plain.lighting import SIDE, bake_flat, bake_sprite, bake_wall, weather
from tools.art.shapes import Point, band, box, cable, disc, length, oval, polygon, post, rod
from tools.art.surface import Surface, mix

AMBIENT = rgb(0x7A748C)
SANDSTONE, SLATE = rgb(0x9C7A5A), rgb(0x665C60)
PROP = Material(rgb(0x8C4630), 0.05)


def rock(seed: int, across: int, down: int, relief: float) -> Surface:
    surface = Surface(Material(SLATE, 0), SIDE)
    surface.stain(boulders(surface, seed, across, down, relief) / 4, SANDSTONE, 0, 1)
    return surface


def crystal(surface: Surface, root: Point, tip: Point, half: float) -> None:
    """A prism with a point: a dim side, a bright side and a brighter facet at the top."""
    (x0, y0), (x1, y1) = root, tip
    size = float(length(x1 - x0, y1 - y0))

    def at(along: float, aside: float) -> Point:
        return (x0 + (x1 - x0) * along - (y1 - y0) / size * half * aside,
                y0 + (y1 - y0) * along + (x1 - x0) / size * half * aside)
    body = polygon(at(0, -0.6), at(0.76, -1), tip, at(0.76, 1), at(0, 0.6))
    surface.plate(body, glowing(0x2868E0, 0.25), 6, 1)
    surface.paint(polygon(at(0, -0.6), at(0.76, -1), at(0.7, 0.2), at(0, 0.1)),
                  glowing(0x4898FF, 0.48))
    surface.paint(polygon(at(0.76, -1), tip, at(0.7, 0.2)), glowing(0x90F0FF, 1.0))
    surface.paint(polygon(at(0.7, 0.2), tip, at(0.76, 1)), glowing(CYAN, 0.6))
    surface.paint(rod(at(0.2, 0.13), at(0.7, 0.2), 0.5), glowing(0xB0F8FF, 0.9))


def shore_up(wall: Surface) -> None:
    for side in (-1, 1):
        wall.plate(rod((side * 4, 30), (side * 28, 6), 3), PROP, 4)
    wall.plate(post(-6, 6), PROP, 6)
    wall.plate(post(-3, 3), PROP, 4, 1)
    wall.plate(band(0, 10), PROP, 7)
    wall.plate(box(-8, 112, 8, 128), IRON, 8)
    bolts(wall, [(x, 5) for x in range(8, 128, 16)], 7)


def north() -> Picture:
    wall = rock(200, 4, 6, 5)
    shore_up(wall)
    for start, end in (((0, 12), (64, 20)), ((64, 20), (128, 12))):
        wall.dome(cable(start, end, 9, 1.2), RUBBER, 7, 1.2)
    wall.dome(oval(64, 34, 5.5, 8), glowing(AMBER, 2.8), 6, 5)
    wall.plate(polygon((61, 19), (67, 19), (73, 29), (55, 29)), IRON, 10)
    for bar in (box(63.4, 29, 64.6, 42), box(58, 35, 70, 36), box(60, 41, 68, 43)):
        wall.plate(bar, RUBBER, 10)
    weather(wall, 201, 0.4)
    return bake_wall(wall, AMBIENT, [Lamp((64, 38, 20), rgb(0xFFB868, 4.2), 92)], 1)


def south() -> Picture:
    wall = rock(210, 4, 6, 5)
    for top in (72, 90):
        wall.plate(band(top, top + 15), IRON, 3)
        bolts(wall, corners(14, top + 4, 114, top + 11), 3)
    hazard(wall, band(73, 86))
    shore_up(wall)
    wall.plate(box(54, 30, 74, 50, 5), IRON, 5)
    wall.dome(rod((64, 10), (64, 30), 1.2), RUBBER, 4, 1.2)
    wall.dome(disc(64, 40, 6), glowing(RED, 1.1), 5, 6)
    weather(wall, 211, 0.7)
    return bake_wall(wall, AMBIENT, [Lamp((64, 40, 20), rgb(0xFF6038, 3), 80)], 1)


def west() -> Picture:
    wall = rock(220, 3, 7, 5)
    shore_up(wall)
    pipe(wall, 42, 6, YELLOW, 7, (32, 96))
    pipe(wall, 54, 2, STEEL, 7, (64,))
    wall.dome(cable((0, 62), (128, 62), 16, 1.5), RUBBER, 7, 1.5)
    weather(wall, 221, 0.6)
    return bake_wall(wall, AMBIENT, [], 0.8)


def east() -> Picture:
    wall = rock(230, 3, 7, 5)
    for root, tip, half in (((48, 84), (30, 66), 4), ((56, 84), (72, 62), 4.5),
                            ((51, 86), (49, 50), 6), ((90, 50), (84, 34), 3),
                            ((92, 50), (103, 38), 3), ((96, 102), (99, 90), 2.5)):
        crystal(wall, root, tip, half)
    shore_up(wall)
    return bake_wall(wall, AMBIENT, [Lamp((54, 68, 18), rgb(CYAN, 1.6), 60)], 0.7)


def door() -> Picture:
    """A roller shutter."""
    leaf = Surface(SOOT, SIDE)
    for top in range(14, 108, 12):
        leaf.plate(band(top + 0.5, top + 11.5), STEEL, 2, 3)
    leaf.paint(polygon((64, 35), (88, 77), (40, 77)), YELLOW)
    for mark in (rod((64, 49), (64, 63), 2.6, 1.6), disc(64, 70, 2.4)):
        leaf.paint(mark, RUBBER)
    leaf.plate(band(110, 126), IRON, 3)
    hazard(leaf, band(111, 125))
    leaf.plate(post(-9, 9), PROP, 6)
    leaf.plate(band(0, 15), PROP, 7)
    bolts(leaf, [(x, y) for x in (-4.5, 4.5) for y in range(24, 128, 16)], 6)
    leaf.plate(box(48, 5, 80, 11, 2), glowing(AMBER, 2.4), 8)
    weather(leaf, 240, 1.2)
    return bake_wall(leaf, AMBIENT, [Lamp((64, 14, 28), rgb(0xFFB868, 2.6), 120)], 1)


def floor() -> Picture:
    ground = rock(250, 4, 4, 1.6)
    ground.stain(ground.noise(251, 3, 3, 5), rgb(0x8C6C50), 0.2, 0.8)
    ground.roughen(ground.noise(253, 32, 32, 2), 1.6)
    random = Random(252)
    for _ in range(22):
        radius = 1 + random.random() * 2
        ground.dome(disc(random.random() * SIDE, random.random() * SIDE, radius),
                    Material(mix(SLATE, SANDSTONE, random.random()), 0), -1, radius)
    return bake_flat(ground, rgb(0x6C6878))


def ceiling() -> Picture:
    roof = rock(260, 3, 3, 5)
    roof.plate(band(-6, 6), PROP, 4)
    bolts(roof, [(x, 0) for x in range(8, 128, 16)], 4)
    roof.dome(post(40, 43), COPPER, 4, 1.5)
    return bake_flat(roof, rgb(0x4A4658))


def sprite() -> Picture:
    """An outcrop of crystal, tapped by a probe."""
    heap = Surface(None, SIDE)
    heap.dome(rod((92, 124), (103, 76), 1.5), STEEL, 0, 1.5)
    heap.plate(box(97, 66, 110, 80, 2), YELLOW, 4, 2)
    heap.paint(disc(103.5, 72, 2.4), glowing(RED, 1.4))
    heap.dome(cable((70, 84), (99, 78), 10, 1.1), RUBBER, 3, 1.1)
    for root, tip, half in (((54, 120), (36, 62), 8), ((70, 120), (85, 70), 8),
                            ((62, 122), (61, 36), 12), ((48, 124), (22, 94), 6),
                            ((76, 124), (100, 98), 6), ((66, 124), (73, 88), 6)):
        crystal(heap, root, tip, half)
    for x, across, down in ((34, 11, 7), (92, 12, 7), (78, 12, 11), (50, 14, 12), (65, 10, 7)):
        heap.dome(oval(x, 127, across, down) & band(0, 128), Material(SLATE, 0), 8, 5)
    heap.roughen(heap.noise(270, 16, 16), 4)
    return bake_sprite(heap, AMBER, CYAN)


TEXTURES = (north, south, west, east, door, floor, ceiling, sprite)
