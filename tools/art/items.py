"""What can be picked up. Health is green on white, and armour blue."""

from tools.art import guns
from tools.art.camera import sprite
from tools.art.frames import backed
from tools.art.materials import (BRASS, CHROME, COBALT, COPPER, CYAN, ENAMEL, GOLD, GREEN, IRON,
                                 LILAC, ORANGE, RED, RUBBER, SCARLET, SOOT, STEEL, TEAL, glossy,
                                 glowing, matt)
from tools.art.model import Model, ball, block, drum, hose, join, lathe, slab, tube
from tools.art.palette import Picture
from tools.art.shapes import around
from tools.art.themes.doors import LOCKS


def cross(size: float, depth: float) -> Model:
    green = glowing(GREEN)
    return block(size, size / 2.8, depth, green, 0.2) + block(size / 2.8, size, depth, green, 0.2)


def patch() -> Model:
    return join(drum(7, 0, 13, ENAMEL), drum(5, 13, 17, guns.OLIVE),
                block(10, 10, 14, matt("leaf", 0.15)).at(0, 6.5, 0), cross(8, 15).at(0, 6.5, 0))


def medkit() -> Model:
    return join(block(27, 19, 11, ENAMEL, 2), block(16, 15, 12, matt("leaf", 0.15)), cross(12, 13),
                block(2.5, 20, 12, guns.OLIVE).at(10.5, 0, 0).paired(),
                hose(1.2, STEEL, (-5, 9, 0), (-4, 13, 0), (4, 13, 0), (5, 9, 0)))


def plating() -> Model:
    outline = [(0, -11), (7, -5), (9, 7), (0, 9.5), (-9, 7), (-7, -5)]
    return join(slab(outline, 3, CHROME), slab(outline, 6, COBALT).scaled(0.76),
                block(2.4, 9, 5.4, glowing(CYAN, 2)))


def vest() -> Model:
    return join(block(21, 15, 11, COBALT, 2.5, 0.8).at(0, 3, 0),
                block(15, 6, 9, IRON).at(0, -7, 0), block(17, 3, 10.5, CHROME).at(0, -9, 0),
                block(5, 8, 11, COBALT, 1.5).at(6.5, 11, 0).paired(),
                block(7, 6, 12, CHROME, 2).rolled(-28).at(12, 9.5, 0).paired(),
                block(8, 2.6, 2, glowing(CYAN, 2)).rolled(28).at(3.2, 3, 5.4).paired())


def shells() -> Model:
    shell = drum(3, 0, 17, SCARLET, 10) + drum(3.3, 0, 5, BRASS, 10)
    return join(*(shell.at(x, 0, 0) for x in (-7, 0, 7)))


def cells() -> Model:
    cell = join(drum(4.4, 0, 17, TEAL), drum(4.7, 5, 12, glowing(CYAN, 1.4)),
                drum(4.7, 14, 17, ENAMEL), drum(2, 16, 20, COPPER))
    return cell.at(5.2, 0, 0).paired()


def charges() -> Model:
    charge = join(ball(6, ORANGE), drum(6.2, -1.2, 1.2, RUBBER), drum(2.6, 4, 8, STEEL),
                  ball(1.6, glowing(RED), 8).at(0, 8.5, 0))
    return charge.rolled(-14).at(6.4, 0, 0).paired() + charge.at(0, 7, -6)


def key(lock: str) -> Model:
    """Its bow has the shape that is on its door."""
    _, light, sides = LOCKS[lock]
    bow = [around((0, 0), 90 + 360 * i / sides, 6 + 12 / sides) for i in range(sides)]
    metal = glowing(light)
    return join(slab(bow, 1.5, metal), tube(4.4, -1, 1, glowing(light, 3)), tube(2.4, -2, 2, SOOT),
                block(3.4, 18, 1, metal, 0).at(0, -12, 0),
                *(block(7, 2.6, 1, metal, 0).at(3.5, y, 0) for y in (-13.4, -19.7)))


def repair_kit() -> Model:
    jaw = block(2, 4.5, 1, ENAMEL, 0.2).at(2, 7, 0).paired() + block(6, 2.6, 1, ENAMEL, 0.2).at(
        0, 4.6, 0)
    spanner = (jaw + jaw.rolled(180) + block(2.6, 10, 1, ENAMEL, 0.2)).rolled(-75)
    return join(block(25, 13, 11, SCARLET, 1.2), block(26, 4, 12, glossy("red", 0.42)).at(0, 8, 0),
                spanner.at(0, -0.6, 5.8), block(5, 2, 2, glowing(GREEN)).at(0, 8, 6),
                hose(1.2, CHROME, (-6, 9, 0), (-5, 14, 0), (5, 14, 0), (6, 9, 0)))


def pulse() -> Model:
    return join(ball(7.5, glowing(LILAC)), drum(11.5, -1, 1, CHROME).pitched(14).rolled(18),
                drum(4, 6, 9.5, IRON), lathe([(7, -11), (3.5, -6)], IRON))


def overdrive() -> Model:
    stroke = slab([(-7, -2.5), (2, -2.5), (5, 13)], 3, glowing(GOLD, 1.5))
    return join(tube(10, -2, 0, ORANGE), tube(8, -2, 0.5, SOOT),
                (stroke + stroke.rolled(180)).at(0, 0, 1))


def data_core() -> Model:
    """A golden cube on its corner, with a window in each face."""
    gilt, window = glossy("yellow", 0.72, 0.5), block(13.6, 6, 6, glowing(CYAN, 2), 0)
    cube = join(block(13, 13, 13, gilt), window, window.yawed(90), window.rolled(90))
    return cube.yawed(45).pitched(28).rolled(8)


def gun(model: Model) -> Model:
    return model.yawed(-90).stretched(0.38, 0.5, 0.45).rolled(8)


def item(model: Model, hover: float) -> Picture:
    """What hovers is seen square on."""
    turned = model.centred().yawed(0 if hover else -14)
    return backed(sprite(turned.grounded().at(0, hover, 0), 0 if hover else 12))


# And how far above the floor each hovers.
ITEMS: dict[str, tuple[Model, float]] = {
    "patch": (patch(), 0), "medkit": (medkit(), 0), "plating": (plating(), 0), "vest": (vest(), 0),
    "shells": (shells(), 0), "cells": (cells(), 0), "charges": (charges(), 0),
    "repair-kit": (repair_kit(), 0), "pulse": (pulse(), 0), "overdrive": (overdrive(), 4),
    "data-core": (data_core(), 4),
    **{f"{name}-gun": (gun(build()), 5)
       for name, build in (("scatter", guns.scatter), ("arc", guns.arc), ("lobber", guns.lobber))},
    **{f"{lock}-key": (key(lock), 9) for lock in LOCKS}}
