"""Stores and offices: cream plaster and green paint, as the staff left them."""

from random import Random

from tools.art.fittings import bolts, corners, courses, grime, light_fitting
from tools.art.frames import CELL
from tools.art.light import emboss
from tools.art.materials import CHROME, IRON, SCARLET, SOOT, STEEL, TIMBER, WARM, matt
from tools.art.palette import Picture
from tools.art.shapes import band, box, disc, path, polygon, post, rod
from tools.art.surface import Surface

PAPER = matt("stone", 0.95)


def plaster() -> Surface:
    wall = Surface(matt("stone", 0.76))
    wall.paint(band(40, 64), matt("teal", 0.48))
    for left in (3, 35):
        wall.plate(box(left, 44, left + 26, 55), matt("teal", 0.42), -0.8)
    wall.plate(band(0, 4), matt("stone", 0.62), 1.5)
    wall.plate(band(37, 40), TIMBER, 1.5)
    wall.plate(band(59, 64), matt("earth", 0.3), 1.5)
    wall.shade(box(0, 4, 1, 37), 0.75)
    return grime(wall, 30, 0.55, 0.12)


def office() -> Picture:
    return emboss(plaster())


def office_secret() -> Picture:
    """A picture hangs crooked."""
    wall = plaster()
    frame = polygon((23, 11), (43, 14), (41, 29), (21, 26))
    wall.plate(frame, matt("ice", 0.65), 1)
    wall.paint(disc(28, 34, 13) & frame, matt("leaf", 0.55))
    wall.paint(disc(37, 18, 2), matt("yellow", 0.9))
    wall.plate(frame.rim(1.6), TIMBER, 2)
    return emboss(wall)


def office_board() -> Picture:
    wall = plaster()
    wall.plate(box(8, 8, 56, 34), matt("earth", 0.35), 2)
    wall.plate(box(10, 10, 54, 32), matt("earth", 0.66), 1)
    for left, top, paper in ((13, 12, PAPER), (25, 16, matt("yellow", 0.9))):
        wall.plate(box(left, top, left + 10, top + 14), paper, 1.5)
        for y in range(top + 4, top + 13, 3):
            wall.shade(box(left + 2, y, left + 8 - y % 2 * 2, y + 1), 0.4)
        wall.paint(box(left + 4, top, left + 6, top + 2), SCARLET)
    wall.plate(box(38, 12, 52, 25), PAPER, 1.5)
    wall.paint(path(0.7, (40, 22), (43, 19), (46, 21), (50, 14)), SCARLET)
    return emboss(wall)


def office_window() -> Picture:
    wall = plaster()
    wall.plate(box(5, 7, 59, 36), STEEL, 1.5)
    for left in (7, 33):
        pane = box(left, 9, left + 24, 34)
        wall.plate(pane, matt("ice", 0.18), 0)
        wall.shade(rod((left + 20, 12), (left + 5, 36), 3) & pane, 1.8)
        for y in range(9, 17 + left // 4, 3):
            wall.plate(box(left, y, left + 24, y + 2), matt("stone", 0.62), 0.5)
    return emboss(wall)


def lockers() -> Picture:
    wall = Surface(matt("ice", 0.15))
    for left in range(0, CELL, 16):
        wall.plate(box(left, 4, left + 15, 59), matt("ice", 0.45), 1)
        for y in (9, 12, 15, 50, 53):
            wall.plate(box(left + 4, y, left + 11, y + 1), matt("ice", 0.2), 0.5)
        wall.paint(box(left + 5, 20, left + 10, 23), PAPER)
        wall.plate(box(left + 11, 29, left + 13, 37), CHROME, 2)
        wall.shade(post(left, left + 15), 1 - left * 7 % 5 * 0.06)
    wall.plate(band(0, 3), IRON, 2)
    return emboss(grime(wall, 31, 0.7, 0.15))


def shelves() -> Picture:
    wall, random = Surface(matt("slate", 0.14)), Random(32)
    goods = (matt("earth", 0.7), matt("earth", 0.6), matt("jade", 0.55), matt("ice", 0.42))
    for shelf in (19, 40, 61):
        left = 4
        while left < 52:
            right = min(left + 9 + int(random.random() * 9), 61)
            top = shelf - 8 - int(random.random() * 7)
            wall.plate(box(left, top, right, shelf), goods[int(random.random() * 4)], 2)
            wall.shade(box((left + right) // 2 - 1, top, (left + right) // 2 + 1, top + 4), 1.5)
            wall.paint(box(left + 2, shelf - 4, left + 6, shelf - 2), matt("stone", 0.8))
            left = right + 1 + int(random.random() * 3)
        wall.plate(band(shelf, shelf + 3), matt("rust", 0.62), 3)
    wall.plate(post(-2, 2), STEEL, 4)
    return emboss(grime(wall, 33, 0.6))


def crates() -> Picture:
    wall = Surface(SOOT)
    for i, (left, top) in enumerate(((0, 32), (32, 32), (-12, 0), (20, 0))):
        whole = box(left, top, left + 31, top + 31)
        wall.plate(whole, matt("earth", 0.5), 1)
        for y in range(top + 9, top + 28, 6):
            wall.shade(box(left, y, left + 31, y + 1), 0.5)
        brace = rod((left, top + 31 * (i % 2)), (left + 31, top + 31 - 31 * (i % 2)), 2.4)
        wall.plate(brace & whole, matt("earth", 0.6), 2)
        wall.plate(whole.rim(4), matt("earth", 0.64), 2.5)
        bolts(wall, corners(left + 2.5, top + 2.5, left + 28.5, top + 28.5), 2, 1, IRON)
        wall.shade(whole, 1 - i * 0.07)
    wall.mottle(wall.noise(34, 4, 32, 2), 0.2)
    return emboss(wall)


def lino() -> Picture:
    ground = Surface(matt("stone", 0.56))
    ground.paint((ground.x // 16 + ground.y // 16) % 2 == 0, matt("stone", 0.46))
    return emboss(grime(ground, 35, 0.7))


def carpet() -> Picture:
    ground = Surface(matt("ice", 0.28))
    for x, y in corners(16, 16, 48, 48):
        ground.shade(box(x - 13, y - 13, x + 13, y + 13, 13).rim(2), 1.35)
        ground.shade(box(x - 3, y - 3, x + 3, y + 3, 3), 1.35)
    return emboss(grime(ground, 36, 0.8))


def hung_ceiling() -> Surface:
    roof = Surface(matt("stone", 0.42))
    courses(roof, range(0, CELL, 32), 32, matt("stone", 0.6), 37, variety=0.08)
    return grime(roof, 38, 0.6)


def office_roof() -> Picture:
    return emboss(hung_ceiling())


def office_lamp() -> Picture:
    roof = hung_ceiling()
    for top in (22, 34):
        light_fitting(roof, 14, top, 50, top + 8, WARM)
    return emboss(roof)


WALLS = (office, office_secret, office_board, office_window, lockers, shelves, crates)
PLANES = (lino, carpet, office_roof, office_lamp)
