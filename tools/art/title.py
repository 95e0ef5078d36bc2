"""The logo, and the pictures that open and close the campaign."""

import numpy as np

from tools.art import props, skies
from tools.art.camera import Camera, photograph
from tools.art.enemies.drone import drone
from tools.art.enemies.overseer import overseer
from tools.art.enemies.sentry import sentry
from tools.art.enemies.sheet import Figure, Pose
from tools.art.enemies.skitter import skitter
from tools.art.fire import FLARE, burn
from tools.art.fittings import grime, hazard
from tools.art.frames import layered, outlined, shifted
from tools.art.light import emboss
from tools.art.materials import (ENAMEL, GREEN, ORANGE, RED, RUBBER, SOOT, STEEL, WARM, YELLOW,
                                 glossy, glowing)
from tools.art.model import Model, ball, block, join
from tools.art.palette import CLEAR, Picture, ramp
from tools.art.shapes import band, box, disc, length, oval, path
from tools.art.surface import Surface, clamp, scatter

# Each letter's width, and its strokes on a grid that is 30 high.
_R = (18, [[(0, 30), (0, 0), (13, 0), (18, 5), (18, 11), (13, 16), (0, 16)], [(9, 16), (18, 30)]])
LETTERS: list[tuple[int, list[list[tuple[int, int]]]]] = [
    (32, [[(0, 0), (6, 30), (16, 8), (26, 30), (32, 0)]]),
    (20, [[(-3, 30), (8, 0), (10, 0), (20, 30)], [(2, 22), (16, 22)]]), _R, _R,
    (16, [[(16, 0), (0, 0), (0, 30), (16, 30)], [(0, 15), (12, 15)]]),
    (19, [[(0, 30), (0, 0), (19, 30), (19, 0)]])]


def logo() -> Picture:
    """Hot steel over a hazard stripe, with a machine's eye in the middle of it."""
    sign, left = Surface(None, 200, 60), 9
    word = box(0, 0, 0, 0)
    for width, strokes in LETTERS:
        for stroke in strokes:
            word |= path(4.3, *((left + x, 8 + y) for x, y in stroke))
        left += width + 11
    sign.plate(word & band(5, 41), ENAMEL, 3, 3)
    for top, paint in ((19, glossy("yellow", 0.9)), (24, YELLOW), (30, ORANGE)):
        sign.paint(word & band(top, 41), paint)
    letters = emboss(grime(sign, 1, 0.5))
    shadow = np.where(letters != CLEAR, ramp("rust")[2], CLEAR).astype(np.uint8)

    bar = Surface(None, 200, 60)
    bar.plate(box(5, 48, 195, 55, 2), RUBBER, 1)
    hazard(bar, box(5, 48, 195, 55, 2))
    bar.plate(box(82, 45, 118, 58, 5), STEEL, 3, 2)
    bar.plate(box(86, 48, 114, 55, 2), SOOT, 2)
    bar.paint(oval(100, 51.5, 10, 2.6), glowing(RED))
    bar.paint(oval(100, 51.5, 3, 2), glowing(WARM))
    return outlined(layered(emboss(bar), *(shifted(shadow, step // 2, step) for step in (3, 2, 1)),
                            letters))


def standing(figure: Figure) -> Model:
    return join(*figure.pieces)


def picture() -> Picture:
    """The overseer and its machines, in a tunnel."""
    size = (160, 120)
    wall = Surface(None, *size)
    across, down = abs(wall.x - 80), abs(wall.y - 62) * 1.2
    reach = np.maximum(np.maximum(across, down), (across + down) * 0.72)
    rib = 420 / (reach + 8) % 1
    glare = 1.12 - reach / 88 - (rib < 0.35) * (reach > 30) * 0.22 + (wall.noise(1, 8, 6) - 0.5) / 8
    camera = Camera((0, 24, 150), 200, (80, 74), size)
    cast = [standing(overseer(Pose())).scaled(1.35).at(0, 0, -22),
            standing(sentry(Pose())).scaled(0.8).yawed(28).at(-43, 0, 18),
            standing(drone(Pose())).scaled(0.7).yawed(-25).rolled(12).at(48, 20, 24),
            standing(skitter(Pose())).scaled(0.7).yawed(-30).at(30, 0, 44)]
    return layered(skies.wash(glare, ramp("dusk")), *(photograph(one, camera) for one in cast))


def meadow(land: Surface) -> Picture:
    """At dawn."""
    steps = np.concatenate([ramp("ice")[5:12], ramp("stone")[-2:], ramp("orange")[-1:]])
    sun = length(land.x - 214, land.y - 128)
    sky = skies.clouded(land, 30, land.y / 170 + clamp(1 - sun / 110) * 0.4, steps)
    sky = layered(sky, burn([disc(214, 128, 19)], FLARE[2:], 5, size=land.size))
    ranges = ((31, 4, 136, 26, ramp("ice")[6:10]), (33, 3, 158, 18, ramp("jade")[4:9]),
              (35, 2, 186, 14, ramp("leaf")[3:10]))
    return layered(sky, *(skies.hills(land, skies.ridge(land, seed, peaks, level, height), shades,
                                      seed) for seed, peaks, level, height, shades in ranges))


def ending() -> Picture:
    """The way out stands open, and a drone lies in the grass."""
    land = Surface(None, 320, 240)
    camera = Camera((0, 40, 260), 300, (160, 160), land.size)
    portal = join(block(76, 58, 70, props.CONCRETE, 4, 1.2).at(0, 29, 0),
                  block(44, 46, 4, SOOT, 3).at(0, 22, 41),
                  *(block(6, 5, 3, (YELLOW, RUBBER)[i % 2], 0).at(i * 6 - 21, 48, 41)
                    for i in range(8)), block(12, 3, 3, glowing(GREEN)).at(0, 54, 37),
                  *(props.plant(x, 7, 20, 22).at(x, 56, 24) for x in (-28, -12, 26)))
    wreck = standing(drone(Pose())).centred().unlit().yawed(-25).rolled(-24).pitched(-14)
    plants = [props.plant(i, 8, 11 + size * 9, 16).at(x * 300 - 150, -2, z * 100 + 20)
              for i, (x, z, size) in enumerate(scatter(37, 22, 3))]
    flowers = [ball(1, (ENAMEL, YELLOW)[i % 2], 6).at(x * 260 - 130, 2, z * 110 + 10)
               for i, (x, z) in enumerate(scatter(38, 40, 2))]
    scene = join(portal.yawed(32).at(-92, 0, 0), wreck.scaled(0.9).at(44, 7, 100), *plants,
                 *flowers)
    return layered(meadow(land), photograph(scene, camera, 1.15))


TITLE = (logo, picture, ending)
