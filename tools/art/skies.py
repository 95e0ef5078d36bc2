"""Skies, which join up at their ends."""

import numpy as np

from tools.art.fire import FLARE, graded
from tools.art.frames import layered
from tools.art.materials import CYAN, EMBER, RED
from tools.art.palette import CLEAR, Field, Picture, entry, ramp
from tools.art.shapes import box, disc, polygon, rod
from tools.art.surface import Surface, clamp, scatter

SIZE = (512, 128)
BAYER = np.array([[0, 2], [3, 1]]) / 4


def wash(amounts: Field, steps: Picture) -> Picture:
    """From the first step at 0 to the last at 1, dithered where two meet."""
    y, x = np.indices(amounts.shape)
    place = clamp(amounts) * (len(steps) - 1)
    return np.asarray(steps[(place + 0.3 + BAYER[y % 2, x % 2] * 0.5).astype(int)])


def ridge(sky: Surface, seed: int, peaks: int, level: float, height: float) -> Field:
    """How far each pixel lies under a line of hills."""
    return np.asarray(sky.y - level + (sky.noise(seed, peaks, 1, 5)[0] - 0.5) * 2 * height)


def hills(sky: Surface, depth: Field, steps: Picture, seed: int) -> Picture:
    """Lit along their tops, and on slopes that face left."""
    slope = (np.roll(depth, -2, 1) - np.roll(depth, 2, 1)) * clamp(1 - depth / 14)
    light = 0.55 - depth / 50 + slope / 7 + (sky.noise(seed, 48, 12) - 0.5) * 0.7
    return np.where(depth > 0, wash(light, steps), CLEAR).astype(np.uint8)


def stalactites(sky: Surface, seed: int, level: float, steps: Picture) -> Picture:
    return hills(sky, level + np.square(sky.noise(seed, 40, 1, 2)[0]) * 70 - sky.y, steps, seed)


def clouded(sky: Surface, seed: int, brightness: Field, steps: Picture) -> Picture:
    """Long clouds, dark above and lit from below."""
    cloud = clamp((sky.noise(seed, 8, 8, 4) - 0.55) * 7)
    lining = clamp(cloud - np.roll(cloud, -2, 0))
    return wash(brightness - cloud * 0.13 + lining * 0.4, steps)


def masts(sky: Surface, places: tuple[int, ...], ink: int) -> Picture:
    picture = np.zeros(sky.x.shape, np.uint8)
    for x in places:
        top = 54 + x % 17
        frame = rod((x, top), (x - 5, 127), 0.7) | rod((x, top), (x + 5, 127), 0.7)
        for y in range(top + 8, 124, 9):
            frame |= box(x - 5, y, x + 5, y + 1)
        picture[sky.inside(frame)] = ink
        picture[sky.inside(disc(x, top, 1.5))] = entry(RED)
    return picture


def dusk() -> Picture:
    """No sun, since it would show twice."""
    sky, steps = Surface(None, *SIZE), ramp("dusk")
    glow = sky.y / 92 * (0.55 + 0.45 * sky.y / 92) + (sky.noise(1, 2, 1, 1) - 0.5) * 0.25
    picture = clouded(sky, 2, glow, steps)
    picture[(scatter(3, *sky.x.shape) > 0.996) & (glow < 0.24)] = ramp("violet")[-2]
    return layered(picture, hills(sky, ridge(sky, 4, 9, 84, 26), steps[3:7], 5),
                   masts(sky, (60, 84, 300, 431), steps[0]),
                   hills(sky, ridge(sky, 6, 7, 102, 15), steps[:3], 7))


def cavern() -> Picture:
    sky, steps = Surface(None, *SIZE), ramp("teal")
    picture = wash(sky.y / 170 + (sky.noise(10, 12, 2, 4) - 0.5) * 0.3, steps)
    for seed, level, shades in ((11, 40, steps[2:5]), (13, 12, steps[:3])):
        picture = layered(picture, stalactites(sky, seed, level, shades),
                          hills(sky, ridge(sky, seed + 1, 24, 124 - level / 2, 20), shades, seed))
    glints = (scatter(15, *sky.x.shape) > 0.997) & (picture <= steps[2])
    picture[glints] = entry(CYAN)
    return picture


def inferno() -> Picture:
    """A cavern of falling melt and chimneys."""
    sky, reds = Surface(None, *SIZE), ramp("red")
    picture = clouded(sky, 20, np.square(sky.y / 112) * 0.9 + 0.12,
                      np.concatenate([reds[:9], ramp("orange")[5:8]]))
    streaks = sky.noise(21, 256, 5, 1)
    for x in (40, 178, 196, 330, 452):
        heat = 1 - abs(sky.x - x) / (1.5 + sky.y / 36) + (streaks - 0.5) * 1.6
        picture = np.where(heat > 0, graded(heat, FLARE[:4]), picture)
    picture = layered(picture, hills(sky, ridge(sky, 22, 18, 92, 24), reds[1:5], 22))
    for x in (92, 110, 254, 388, 402):
        top = 50 + x % 23
        stack = sky.inside(polygon((x - 3, top), (x + 3, top), (x + 6, 128), (x - 6, 128)))
        picture[stack] = np.where(sky.x < x - 1, reds[1], reds[0])[stack]
        picture[stack & (sky.y < top + 20) & ((sky.y - top) % 9 < 1)] = entry(EMBER)
    return layered(picture, stalactites(sky, 24, 10, reds[:3]),
                   hills(sky, ridge(sky, 23, 14, 110, 14), reds[:2], 23))


SKIES = (dusk, cavern, inferno)
