"""The Warren itself: steel halls under amber lamps, with the machines' blue light in the walls."""

from random import Random

from tools.art.fittings import bolts, corners, hazard, louvres, pipe
from tools.art.light import Lamp
from tools.art.materials import (AMBER, CHROME, COPPER, CYAN, ENAMEL, GREEN, IRON, RED, RUBBER,
                                 SOOT, STEEL, TEAL, YELLOW, Material, glowing)
from tools.art.palette import Picture, rgb
from tools.art.plain.lighting import SIDE, bake_flat, bake_sprite, bake_wall, weather
from tools.art.shapes import band, box, cable, disc, oval, post, rod
from tools.art.surface import Surface

AMBIENT = rgb(0x7C8CA8)
PANEL = Material(rgb(0x9A9C98), 0.04)
DECK = Material(rgb(0x666A72), 0.05)


def frame(wall: Surface) -> None:
    """The beam, ribs and skirting that carry on round every corner."""
    wall.plate(post(-7, 7), IRON, 6, 2.5)
    wall.plate(post(-1, 1), SOOT, 4, 1)
    bolts(wall, [(x, y) for x in (-3.5, 3.5) for y in range(22, 104, 19)], 6, 1.1)
    wall.plate(band(0, 11), IRON, 8, 2)
    bolts(wall, [(x, 5.5) for x in range(8, 128, 16)], 8)
    wall.plate(band(108, 128), IRON, 7, 2.5)
    wall.plate(band(112, 118), SOOT, 5, 1)
    wall.paint(box(9, 114, 119, 116), glowing(CYAN, 1.3))


def wall_lamp(wall: Surface, code: int) -> Lamp:
    wall.plate(box(43, 9, 85, 23, 4), IRON, 10)
    wall.plate(box(47, 15, 81, 20, 1.5), glowing(code, 2.6), 10)
    return Lamp((64, 24, 26), rgb(code, 3.6), 100)


def north() -> Picture:
    wall = Surface(SOOT, SIDE)
    wall.plate(box(9, 12, 119, 70, 3), PANEL, 2)
    wall.plate(box(20, 30, 108, 62, 7), PANEL, 0, 2)
    wall.plate(box(63.5, 30, 64.5, 62), IRON, -1, 1)
    bolts(wall, corners(14.5, 18, 113.5, 64.5), 2)
    for x in (27, 33, 39):
        wall.paint(rod((x, 55), (x + 5, 49), 1.3), IRON)
    wall.plate(box(80, 38, 100, 54, 1), IRON, 2)
    for y, right in ((41, 96), (45, 91), (49, 94)):
        wall.paint(box(83, y, right, y + 2), STEEL)
    wall.plate(band(71, 80), IRON, 3)
    hazard(wall, band(72, 79))
    for left in (9, 65):
        wall.plate(box(left, 81, left + 54, 108), TEAL, 2)
        louvres(wall, left + 10, 87, left + 44, 101, 2)
    frame(wall)
    lamp = wall_lamp(wall, AMBER)
    weather(wall, 10)
    return bake_wall(wall, AMBIENT, [lamp], 1)


def south() -> Picture:
    wall = Surface(SOOT, SIDE)
    wall.plate(box(9, 12, 119, 108, 3), PANEL, 2)
    wall.paint(box(10, 81, 118, 107), TEAL)
    hazard(wall, box(10, 72, 118, 79))
    bolts(wall, corners(14.5, 18, 113.5, 102), 2)
    wall.plate(box(27, 29, 101, 103, 20), IRON, 5, 2)
    wall.plate(disc(64, 66, 31), glowing(0xFF6420, 0.22), -4, 1)
    wall.paint(disc(64, 66, 22), glowing(0xFF7828, 0.5))
    for dx, dy in ((0, -1), (0.951, -0.309), (0.588, 0.809), (-0.588, 0.809), (-0.951, -0.309)):
        blade = rod((64 - dy * 5, 66 + dx * 5), (64 + dx * 24, 66 + dy * 24), 3, 11)
        wall.plate(blade & disc(64, 66, 29), RUBBER, -1, 4)
    wall.dome(disc(64, 66, 8), STEEL, -1, 8)
    for y in range(42, 92, 12):
        wall.dome(band(y - 1, y + 1) & disc(64, 66, 32), IRON, 6, 1)
    wall.dome(disc(64, 66, 34) - disc(64, 66, 30), STEEL, 5, 2)
    frame(wall)
    lamp = wall_lamp(wall, AMBER)
    weather(wall, 20)
    return bake_wall(wall, AMBIENT, [lamp], 0.85)


def west() -> Picture:
    wall = Surface(SOOT, SIDE)
    for left in range(8, 120, 28):
        wall.plate(box(left + 0.5, 12, left + 27.5, 108), IRON, 1)
        louvres(wall, left + 5, 88, left + 23, 103, 1)
    frame(wall)
    pipe(wall, 22, 3, STEEL, 7, (32, 96))
    pipe(wall, 37, 8, COPPER, 6, (14, 114))
    pipe(wall, 66, 9, TEAL, 6, (28, 100))
    wall.dome(box(34, 60, 94, 72, 3), glowing(CYAN, 0.22), 10, 3)
    wall.paint(box(37, 63, 91, 69, 2), glowing(CYAN, 0.6))
    wall.paint(box(39, 65, 89, 67), glowing(CYAN, 1.8))
    for x in (49, 64, 79):
        wall.plate(box(x - 1, 58, x + 1, 74), IRON, 15, 1)
    pipe(wall, 82, 2, YELLOW, 7, (64,))
    wall.dome(disc(64, 37, 10), IRON, 12, 3)
    wall.plate(disc(64, 37, 7), ENAMEL, 14, 1)
    wall.paint(rod((63, 38), (68, 33), 0.9), Material(rgb(RED)))
    weather(wall, 30)
    return bake_wall(wall, AMBIENT, [], 0.8)


def rack_unit(wall: Surface, left: int, top: int, random: Random) -> None:
    wall.plate(box(left, top, left + 46, top + 10), IRON, 2, 1)
    wall.plate(box(left + 24, top + 3, left + 43, top + 7), SOOT, 1, 1)
    for x in range(left + 3, left + 22, 5):
        code = (CYAN, CYAN, GREEN, AMBER, 0, 0, 0)[int(random.random() * 7)]
        wall.paint(box(x, top + 4, x + 3, top + 6), glowing(code, 1.2))


def east() -> Picture:
    wall = Surface(SOOT, SIDE)
    random = Random(4)
    for left in (10, 66):
        wall.plate(box(left, 13, left + 52, 108), TEAL, 3)
        wall.plate(box(left + 3, 17, left + 49, 104), SOOT, 0, 1)
        for top in range(17, 100, 11):
            if left == 66 or not 38 < top < 70:
                rack_unit(wall, left + 3, top, random)
    wall.plate(box(13, 39, 59, 71), IRON, 3, 1)
    wall.plate(box(16, 42, 56, 68, 2), glowing(CYAN, 0.07), 1, 1)
    for x in range(19, 53, 5):
        wall.paint(box(x, 61 - int(random.random() * 16), x + 3, 65), glowing(CYAN, 0.7))
    frame(wall)
    for start, end, sag, material in (((4, 12), (124, 12), 17, RUBBER),
                                      ((50, 9), (124, 14), 34, COPPER)):
        wall.dome(cable(start, end, sag, 2), material, 8, 2)
    weather(wall, 40, 0.7)
    return bake_wall(wall, AMBIENT, [], 0.8)


def door() -> Picture:
    leaf = Surface(IRON, SIDE)
    leaf.plate(box(11, 11, 117, 122, 14), SOOT, -5, 2)
    orange = Material(rgb(0xC4622A), 0.06)
    leaf.plate(box(14, 14, 114, 120, 13), orange, -1)
    for left in (22, 68):
        leaf.plate(box(left, 24, left + 38, 92, 7), orange, -3, 2)
    hazard(leaf, box(15, 99, 113, 112) & box(15, 15, 113, 119, 13))
    leaf.plate(box(14, 52, 114, 66), IRON, 2)
    bolts(leaf, [(x, 59) for x in (20, 30, 98, 108)], 2, 2)
    leaf.plate(box(40, 35, 88, 83, 14), STEEL, 4, 2)
    leaf.plate(disc(64, 59, 18), SOOT, 1)
    leaf.paint(disc(64, 59, 15) - disc(64, 59, 12) - post(62, 66), glowing(GREEN, 1.2))
    leaf.dome(disc(64, 59, 8), STEEL, 0, 8)
    for x in (4, 121):
        leaf.paint(box(x, 30, x + 3, 98), glowing(AMBER, 1.6))
    leaf.paint(box(46, 4, 82, 7), glowing(AMBER, 1.6))
    weather(leaf, 50)
    return bake_wall(leaf, AMBIENT, [Lamp((64, 10, 40), rgb(0xFFD8A0, 1.6), 130)], 1)


def floor() -> Picture:
    deck = Surface(SOOT, SIDE)
    for left, top in corners(0, 0, 64, 64):
        deck.plate(box(left + 0.7, top + 0.7, left + 63.3, top + 63.3), DECK, 2)
        bolts(deck, corners(left + 6, top + 6, left + 58, top + 58), 2)
    # Anything finer or sharper than this would shimmer at a distance.
    deck.plate(box(24, 24, 104, 104, 17), IRON, 1)
    deck.plate(box(28, 28, 100, 100, 15), DECK, 3, 2)
    for x, y in ((x, y) for x in range(40, 90, 16) for y in range(40, 90, 16)):
        slant = 4 if (x + y) % 32 else -4
        if x not in (40, 88) or y not in (40, 88):
            deck.dome(rod((x - 4, y - slant), (x + 4, y + slant), 2), DECK, 2.6, 2)
    deck.plate(box(-9, -9, 9, 9, 9), IRON, 2)
    deck.paint(box(-4, -4, 4, 4, 4), glowing(CYAN, 0.55))
    weather(deck, 60, 0.6)
    return bake_flat(deck, rgb(0x66728C), [Lamp((64, 64, 50), rgb(0xFFC890, 1.2), 84)])


def ceiling() -> Picture:
    roof = Surface(IRON, SIDE)
    for top in range(12, 116, 26):
        roof.plate(band(top + 2, top + 24), IRON, 1.5, 4)
    for x, radius, material in ((20, 4, COPPER), (29, 2.5, STEEL), (104, 5, TEAL)):
        roof.dome(post(x - radius, x + radius), material, 1, radius)
    roof.plate(band(-9, 9), IRON, 7, 2)
    bolts(roof, [(x, y) for x in range(8, 128, 16) for y in (-4, 4)], 7)
    roof.plate(box(56, 40, 72, 88, 3), IRON, 4)
    roof.plate(box(61, 45, 67, 83, 1), glowing(0xFFD9A0, 1.5), 4)
    weather(roof, 70)
    return bake_flat(roof, rgb(0x485268), [Lamp((64, 64, 22), rgb(AMBER, 1.6), 62)])


def sprite() -> Picture:
    """A sentry: one red eye in an armoured ball, on four legs."""
    bot = Surface(None, SIDE)
    for side in (-1, 1):
        hip, knee, foot = (64 + side * 8, 84), (64 + side * 22, 92), (64 + side * 19, 125)
        bot.dome(rod(hip, knee, 3), IRON, 0, 3)
        bot.dome(rod(knee, foot, 4, 1.2), IRON, 1, 4)
        bot.dome(rod((64 + side * 11, 50), (64 + side * 17, 30 + side * 5), 1), STEEL, 0, 1)
        bot.dome(disc(64 + side * 17, 30 + side * 5, 1.8), glowing(RED, 1.2), 0, 2)
    bot.dome(oval(64, 88, 13, 11), IRON, 2, 11)
    for side in (-1, 1):
        hip, knee = (64 + side * 14, 86), (64 + side * 37, 72)
        ankle, foot = (64 + side * 44, 106), (64 + side * 42, 126)
        bot.dome(rod(hip, knee, 4, 3), STEEL, 6, 4)
        bot.dome(rod(ankle, foot, 3, 1), CHROME, 8, 3)
        bot.dome(rod(knee, ankle, 6.5, 3.5), ENAMEL, 9, 6)
        bot.paint(rod(knee, ankle, 6.5, 3.5) & band(91, 97), COPPER)
        bot.dome(disc(*knee, 4.5), IRON, 14, 4)
        bot.dome(rod((64 + side * 23, 58), (64 + side * 23, 70), 5), IRON, 8, 5)
    hull = disc(64, 64, 23)
    bot.dome(hull, ENAMEL, 8, 23)
    bot.paint(hull & post(60, 68) & band(40, 56), COPPER)
    bot.paint(hull & band(62, 68), RUBBER)
    bot.paint(hull & band(79, 88), IRON)
    weather(bot, 80, 0.6)
    bot.dome(disc(64, 65, 13), IRON, 27, 4)
    bot.plate(disc(64, 65, 9.5), glowing(RED, 0.12), 29, 1)
    bot.paint(disc(64, 65, 6.5), glowing(RED, 1))
    bot.paint(disc(64, 65, 3), glowing(0xFF7840, 3.5))
    return bake_sprite(bot, AMBER, CYAN)


TEXTURES = (north, south, west, east, door, floor, ceiling, sprite)
