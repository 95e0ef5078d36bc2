"""Flashes, sparks and fireballs: shapes that are hotter the deeper inside them one goes."""

from collections.abc import Sequence
from random import Random

import numpy as np

from tools.art.frames import CELL
from tools.art.palette import CLEAR, Field, Picture, entry
from tools.art.shapes import Point, Shape, around, disc, path, rod
from tools.art.surface import clamp

Heat = Sequence[int]  # 0xRRGGBB, from the edge inwards
FLARE = (0xFF3C10, 0xFF8420, 0xFFC844, 0xFFF8D0, 0xFFFFFF)
FLAME = (0x52221F, 0xB81E28, 0xFF3C10, 0xFF6818, 0xFFA030, 0xFFC844, 0xFFF8D0)
SMOULDER = (0x242028, 0x3C363C, 0x585054, 0x884028, 0xFF6818, 0xFFB038)
SMOKE = (0x3C363C, 0x585054, 0x787068, 0x968C82)
PLASMA = (0x2858FF, 0x10A8FF, 0x50E4FF, 0xD8FCFF, 0xFFFFFF)
LASER = (0xFF1820, 0xFF4848, 0xFFA898, 0xFFFFFF)
TINTED = (0xFF00FF, 0xFF55FF, 0xFFAAFF, 0xFFFFFF)  # magenta becomes the shooter's colour


def graded(amounts: Field, heat: Heat) -> Picture:
    """From the first colour at 0 to the last at 1."""
    steps = np.array([entry(code) for code in heat], np.uint8)
    return np.asarray(steps[(clamp(amounts) * (len(heat) - 1)).astype(int)])


def burn(shapes: Sequence[Shape], heat: Heat, core: float, flicker: Field | None = None,
         size: tuple[int, int] = (CELL, CELL)) -> Picture:
    """It is hottest `core` pixels inside the shapes."""
    y, x = np.indices(size[::-1]) + 0.5
    depth = np.max([shape.depth(x, y) for shape in shapes], axis=0)
    amounts = depth / core + (0 if flicker is None else (flicker - 0.55) * 1.5)
    return np.where((depth > 0) & (amounts > 0), graded(amounts, heat), CLEAR).astype(np.uint8)


def rays(seed: int, centre: Point, count: int, inner: float, outer: float,
         radius: float) -> list[Shape]:
    random, shapes = Random(seed), []
    for i in range(count):
        degrees, reach = (i + random.random() * 0.7) * 360 / count, 0.6 + 0.4 * random.random()
        shapes.append(rod(around(centre, degrees, inner * reach),
                          around(centre, degrees, outer * reach), radius, 0.4))
    return shapes


def star(seed: int, centre: Point, radius: float, heat: Heat = FLARE,
         size: tuple[int, int] = (CELL, CELL)) -> Picture:
    return burn([disc(*centre, radius * 0.42), *rays(seed, centre, 8, 0, radius, radius * 0.3)],
                heat, radius * 0.28, size=size)


def billows(seed: int, centre: Point, spread: float, radius: float) -> list[Shape]:
    random = Random(seed)
    return [disc(*around(centre, (i + seed) * 137.5, spread * i / 9),
                 radius * (0.6 + 0.4 * random.random())) for i in range(10)]


def lightning(seed: int, start: Point, end: Point, stray: float, radius: float) -> Shape:
    random, (x0, y0), (x1, y1) = Random(seed), start, end
    kinks = [around((x0 + (x1 - x0) * i / 5, y0 + (y1 - y0) * i / 5), random.random() * 360, stray)
             for i in range(1, 5)]
    return path(radius, start, *kinks, end)
