"""Shots in flight, and what they leave. Each is drawn about the middle of its frames."""

from tools.art.camera import photograph
from tools.art.fire import (FLAME, FLARE, PLASMA, SMOKE, SMOULDER, billows, burn, lightning, rays,
                            star)
from tools.art.frames import film, layered
from tools.art.materials import ENAMEL, GOLD, IRON, ORANGE, SCARLET, STEEL, glowing
from tools.art.model import ball, block, drum, join, tube
from tools.art.palette import Picture
from tools.art.shapes import around, disc
from tools.art.surface import noise

MIDDLE = (32, 32)


def bolt() -> Picture:
    """A ball with sparks in orbit."""
    heat = (0xB81E28, 0xFF1820, 0xFF4848, 0xFF7870, 0xFFA898, 0xFFF8D0, 0xFFFFFF)
    return film([burn([disc(*MIDDLE, 7 + frame * 0.6), *(
        disc(*around(MIDDLE, degrees + frame * 45, 9.5), 1.8) for degrees in range(0, 360, 90))],
        heat, 5.5) for frame in range(2)])


def rocket() -> Picture:
    """Head on, as its target sees it."""
    nose = join(ball(4, SCARLET).at(0, 0, 2), tube(5, -6, 1, ENAMEL),
                *(block(17, 2, 3, IRON).rolled(degrees) for degrees in (45, -45)))
    return film([layered(burn([disc(*MIDDLE, 8), *rays(seed, MIDDLE, 9, 0, 15, 4)], FLARE, 4),
                         photograph(nose.rolled(seed * 45).at(0, 32, 0))) for seed in (0, 1)])


def charge() -> Picture:
    return film([photograph(join(
        ball(5.5, ORANGE), drum(5.8, -1.2, 1.2, glowing(GOLD, 1 + frame % 2 * 2)),
        drum(2.4, 4, 7.5, STEEL)).scaled(0.7).rolled(frame * 90 + 20).at(0, 32, 0))
        for frame in range(4)])


def spark() -> Picture:
    return film([star(1, MIDDLE, 7),
                 burn([disc(*MIDDLE, 2.5), *rays(2, MIDDLE, 8, 3, 12, 1.4)], FLARE[1:], 1.4),
                 burn(rays(2, (32, 33), 8, 9, 14, 1.1), FLARE[1:], 1.4),
                 burn(rays(2, (32, 36), 8, 14, 16, 0.9), FLARE, 1.6)])


def zap() -> Picture:
    return film([burn([disc(*MIDDLE, core), *(
        lightning(frame * 5 + i, around(MIDDLE, i * 72 + frame * 31, inner),
                  around(MIDDLE, i * 72 + frame * 31, outer), 2.5, radius) for i in range(5))],
        PLASMA[1:], 1.6) for frame, (core, inner, outer, radius) in enumerate(
            ((5, 0, 12, 1.4), (3.5, 0, 17, 1.3), (2, 4, 18, 1), (0.5, 11, 18, 0.8)))])


def blast() -> Picture:
    flicker = noise(100, 8, 8)
    return film([star(3, MIDDLE, 21),
                 burn(billows(2, MIDDLE, 10, 15) + rays(3, MIDDLE, 10, 0, 31, 4), FLAME, 6),
                 burn(billows(2, MIDDLE, 17, 16), FLAME, 9, flicker),
                 burn(billows(2, (32, 31), 19, 14), FLAME, 15, flicker),
                 burn(billows(2, (32, 30), 21, 11), SMOULDER, 9, flicker),
                 burn(billows(2, (32, 28), 22, 7), SMOULDER, 12, flicker)])


def smoke() -> Picture:
    return film([burn(billows(4, (32, 32 - frame * 2), spread, radius), SMOKE, radius * 0.7,
                      noise(101, 12, 12))
                 for frame, (spread, radius) in enumerate(((3, 4), (6, 5.5), (9, 5), (11, 3)))])


EFFECTS = (bolt, rocket, charge, spark, zap, blast, smoke)
