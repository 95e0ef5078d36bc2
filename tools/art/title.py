"""The logo, and the pictures that open and close the campaign."""

from random import Random

import numpy as np

from tools.art import props, skies
from tools.art.camera import Camera, photograph
from tools.art.enemies.drone import drone
from tools.art.enemies.overseer import overseer
from tools.art.enemies.sentry import sentry
from tools.art.enemies.sheet import Figure, Pose
from tools.art.enemies.skitter import skitter
from tools.art.fire import FLARE, burn
from tools.art.fittings import crack, foliage, grime, hazard
from tools.art.frames import layered, outlined, shifted
from tools.art.light import emboss
from tools.art.materials import (ENAMEL, GREEN, RED, RUBBER, SOOT, STEEL, WARM, YELLOW, glossy,
                                 glowing, matt)
from tools.art.model import Model, ball, join, strut
from tools.art.palette import CLEAR, Picture, ramp
from tools.art.shapes import band, box, disc, length, oval, path, polygon
from tools.art.surface import Surface, clamp, scatter

LANDSCAPE = (320, 316)  # its top is cut off, which leaves grass for the closing words to lie on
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
    sign.plate(word & band(5, 41), matt("slate", 0.95), 2, 2)
    for top, paint in ((19, glossy("yellow", 0.9)), (24, matt("yellow", 0.75)),
                       (31, matt("orange", 0.62))):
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
    camera = Camera((0, 20, 200), 220, (80, 76), size)
    cast = [standing(overseer(Pose())).scaled(1.4).at(0, 0, -30),
            standing(drone(Pose())).scaled(0.62).yawed(-20).rolled(12).at(48, 40, 10),
            standing(drone(Pose(step=1))).scaled(0.5).yawed(25).rolled(-14).at(-56, 54, -6),
            standing(sentry(Pose())).scaled(0.8).yawed(24).at(-44, -6, 22),
            standing(skitter(Pose())).scaled(0.8).pitched(10).yawed(-26).at(42, -7, 30)]
    for x, y, radius in ((80, 98, 46), (26, 109, 22), (134, 111, 25)):
        glare -= wall.inside(oval(x, y, radius, radius / 5)) * 0.25
    return layered(skies.wash(glare, ramp("dusk")), *(photograph(one, camera) for one in cast))


def meadow(land: Surface) -> Picture:
    """At dawn."""
    steps = np.concatenate([ramp("ice")[5:12], ramp("stone")[-2:], ramp("orange")[-1:]])
    sun = length(land.x - 214, land.y - 128)
    sky = skies.clouded(land, 30, (land.y - 20) / 145 + clamp(1 - sun / 110) * 0.4, steps)
    sky = layered(sky, burn([disc(214, 128, 19)], FLARE[2:], 5, size=land.size))
    ranges = ((31, 4, 132, 22, ramp("ice")[7:11]), (33, 3, 150, 14, ramp("jade")[6:11]))
    blades = land.noise(36, 80, 36, 2) * 0.5 + land.noise(37, 5, 12) * 0.6
    grass = skies.wash(blades - abs(land.y - 170) / 200 + 0.15, ramp("leaf")[4:12])
    bank = 1 / (1 + np.square(np.square((land.x - 52) / 76)))
    grass[skies.ridge(land, 35, 2, 168, 10) + bank * 62 < 0] = CLEAR
    hills = [skies.hills(land, skies.ridge(land, seed, peaks, level, height), shades, seed)
             for seed, peaks, level, height, shades in ranges]
    return layered(sky, *hills, grass)


def portal() -> Picture:
    """The way out, let into a bank."""
    front, random = Surface(None, *LANDSCAPE), Random(39)
    face = polygon((30, 122), (102, 122), (114, 196), (18, 196))
    front.plate(face, props.CONCRETE, 4, 3)
    for y in (146, 171):
        front.shade(band(y, y + 1) & face, 0.55)
    front.plate(box(38, 134, 94, 210, 10) & face, RUBBER, 6)
    hazard(front, box(38, 134, 94, 210, 10) & face)
    front.plate(box(44, 140, 88, 210, 8) & face, SOOT, 3)
    for step in range(4):
        front.paint(box(46 + step * 2, 192 - step * 5, 86 - step * 2, 196 - step * 5),
                    matt("stone", 0.5 - step * 0.11))
    front.plate(box(58, 126, 74, 130), glowing(GREEN), 6)
    crack(front, (100, 150), (104, 160), (101, 168), (107, 181))
    for x, y, degrees in scatter(41, 70, 3):
        foliage(front, random, (26 + x * 80, 118 + y * y * abs(x - 0.5) * 60), degrees * 180, 8)
    return outlined(emboss(grime(front, 42, 0.9)))


def rabbit() -> Model:
    fur = matt("earth", 0.84)
    ear = ball(4.6, fur).stretched(0.36, 1, 0.26).at(0, 4, 0).rolled(-14).at(1.2, 12.6, 2)
    return join(ball(5.4, fur).stretched(0.9, 1, 1.1).at(0, 4.5, -1), ear.paired(),
                ball(3.4, fur).stretched(0.9, 0.9, 1.2).at(0, 11, 3.6),
                ball(0.75, SOOT, 8).at(2.3, 11.8, 5.6).paired(), ball(2, ENAMEL).at(0, 2.4, -7),
                ball(0.6, matt("dusk", 0.6), 8).at(0, 10.8, 7.6),
                strut((2, 6, 3), (2, 0, 4.4), 1.4, fur).paired())


def ending() -> Picture:
    """The way out stands open, and the warren has its old owners back."""
    land = Surface(None, *LANDSCAPE)
    camera = Camera((0, 30, 260), 300, (160, 150), land.size)
    wreck = standing(drone(Pose())).centred().unlit().yawed(-25).rolled(-16).pitched(8)
    plants = [props.plant(i, 8, 8 + size * 6, 18).at(x, -3, z) for i, (x, z, size) in enumerate((
        (-82, 112, 1), (-38, 44, 0.3), (14, 110, 0.2), (80, 96, 1), (110, 20, 0.5)))]
    flowers = [ball(0.8, (ENAMEL, YELLOW)[i % 2], 6).at(x * 170 - 85, 0, z * 40 + 50)
               for i, (x, z) in enumerate(scatter(38, 36, 2))]
    fallen = photograph(wreck.scaled(0.85).at(38, 6, 96), camera)
    fallen[land.y > 198 + (land.x - 190) / 7 + land.noise(43, 160, 1, 1) * 14] = CLEAR  # grass
    living = join(rabbit().yawed(-50).at(36, 13, 100), *plants, *flowers,
                  rabbit().scaled(0.8).yawed(60).at(-12, 0, 84))
    return layered(meadow(land), portal(), fallen, photograph(living, camera, 1.15))[-240:]


TITLE = (logo, picture, ending)
