"""The core, which the machines built for themselves: dark armour with red light behind it."""

from tools.art.fire import lightning
from tools.art.fittings import FRAMES, animated, bolts, grime, light_fitting, riser
from tools.art.frames import CELL
from tools.art.light import emboss
from tools.art.materials import (AMBER, BLUE, COPPER, CYAN, EMBER, IRON, LILAC, PURPLE, RED, SOOT,
                                 WARM, WHITE, glossy, glowing, matt)
from tools.art.palette import Mask, Picture
from tools.art.shapes import around, band, box, disc, oval, polygon, post, rod
from tools.art.surface import Surface, scatter

ARMOUR, DARK = matt("slate", 0.44), matt("dusk", 0.16)


def armoured(slit: int = RED) -> Surface:
    wall = Surface(DARK)
    wall.plate(box(7, 3, 57, 30, 7), ARMOUR, 2, 3)
    wall.plate(box(7, 34, 57, 61, 7), ARMOUR, 2, 3)
    for top in (12, 43):
        wall.plate(box(18, top, 46, top + 9, 3), matt("slate", 0.36), 1.2)
    wall.plate(post(-5, 5), matt("dusk", 0.38), 3, 3)
    for y in range(4, CELL, 8):
        wall.shade(box(-3, y, 3, y + 1), 0.5)
    bolts(wall, [(x, y) for x in (13, 51) for y in (16.5, 47.5)], 2, 1.6, IRON)
    grime(wall, 130, 0.9, 0.15)
    wall.paint(box(22, 31, 42, 33), glowing(slit))
    return wall


def bastion() -> Picture:
    return emboss(armoured())


def bastion_secret() -> Picture:
    return emboss(armoured(CYAN))


def conduit() -> Picture:
    def draw(frame: int) -> Surface:
        wall = armoured()
        wall.plate(box(15, -4, 49, 60) | box(15, 50, 49, 64), DARK, -1)
        for x in (24, 40):
            riser(wall, x, 6, matt("violet", 0.4), -1)
            wall.paint(post(x - 2, x + 2), matt("violet", 0.6))
            for y in (0, 32):
                top = y + x - frame * 8
                wall.paint(box(x - 2, top, x + 2, top + 16), glowing(PURPLE))
                wall.paint(box(x - 1, top, x + 1, top + 8), glowing(LILAC))
        for top in (5, 53):
            wall.plate(box(13, top, 51, top + 6, 1), ARMOUR, 6)
        return wall
    return animated(draw)


def reactor() -> Picture:
    def draw(frame: int) -> Surface:
        wall, middle = armoured(), (32, 32)
        wall.plate(disc(*middle, 26), matt("slate", 0.54), 4, 3)
        wall.plate(disc(*middle, 20), matt("red", 0.2), 1)
        for arm in range(6):
            degrees = (arm + frame / FRAMES) * 60
            wall.paint(rod(around(middle, degrees, 7), around(middle, degrees + 35, 18), 3.5, 0.6),
                       glowing(EMBER))
        wall.paint(disc(*middle, 10), glowing(AMBER))
        wall.paint(disc(*middle, 6 + frame % 2), glowing(WARM, 1.3))
        for degrees in range(45, 360, 90):
            wall.plate(rod(around(middle, degrees, 27), around(middle, degrees, 16), 4, 2), IRON, 6)
        return wall
    return animated(draw)


def watcher() -> Picture:
    wall = armoured()
    socket = disc(32, 48, 32) & disc(32, 16, 32)
    wall.plate(socket, SOOT, 0)
    wall.plate(socket.rim(3), glossy("yellow", 0.42), 4, 2)
    wall.dome(disc(32, 32, 12), glossy("red", 0.3), 0, 6)
    wall.paint(disc(32, 32, 8), glowing(RED))
    wall.paint(oval(32, 32, 2.4, 7), SOOT)
    return emboss(wall)


def honeycomb(lightness: float) -> tuple[Surface, Mask]:
    """And where its joints are."""
    ground = Surface(DARK)
    for x, y in ((0, 0), (0, 32), (32, 16), (32, 48)):
        ground.plate(polygon((x - 20, y), (x - 10, y - 15), (x + 10, y - 15), (x + 20, y),
                             (x + 10, y + 15), (x - 10, y + 15)), matt("slate", lightness), 1, 2)
    return grime(ground, 131, 0.7), ground.height == 0


def hex() -> Picture:
    return emboss(honeycomb(0.37)[0])


def hex_lit() -> Picture:
    ground, joints = honeycomb(0.37)
    ground.paint(joints, glowing(PURPLE))
    return emboss(ground)


def live_grid() -> Picture:
    def draw(frame: int) -> Surface:
        ground = Surface(matt("blue", 0.12))
        for start in range(8, CELL, 16):
            ground.plate(post(start - 1, start + 1), COPPER, 1)
            ground.plate(band(start - 1, start + 1), COPPER, 1)
        for i, (x, y) in enumerate(scatter(132 + frame, 3, 2) * CELL):
            for radius, light in ((1.8, glowing(BLUE)), (0.8, glowing(WHITE, 1.2))):
                ground.paint(lightning(i + frame, (x, y), around((x, y), x * 40, 36), 5, radius),
                             light)
        return ground
    return animated(draw)


def vault() -> Surface:
    roof = Surface(DARK)
    for y in range(8, CELL, 16):
        roof.plate(band(y - 5, y + 5), matt("slate", 0.33), 2, 3)
    roof.plate(post(-5, 5), matt("dusk", 0.3), 4, 3)
    return grime(roof, 137, 0.7)


def ribs() -> Picture:
    return emboss(vault())


def ribs_lamp() -> Picture:
    roof = vault()
    light_fitting(roof, 20, 20, 44, 44, EMBER, 11)
    return emboss(roof)


WALLS = (bastion, bastion_secret, conduit, reactor, watcher)
PLANES = (hex, hex_lit, live_grid, ribs, ribs_lamp)
