"""Flashes, sparks and fireballs: shapes that are hotter the deeper inside them one goes."""

from collections.abc import Sequence
from random import Random

from PIL import Image

from tools.art.model import turn
from tools.art.shapes import Point, Shape, disc, rod
from tools.art.surface import AREA, SIDE, Field, clamp, covered

Ramp = Sequence[int]  # 0xAARRGGBB, from the edge inwards
FLAME = (0xFF30201C, 0xFFB02C10, 0xFFFF7818, 0xFFFFC848, 0xFFFFFCE0)
SMOKE = (0xFF1C1A1E, 0xFF38343A, 0xFF585058, 0xFFC04818, 0xFFFF9C30)
TINTED = (0xFFE000E0, 0xFFFF50FF, 0xFFFFFFFF)  # the game turns magenta into the shooter's colour
GLARE = (0x00FF6010, 0x60FF8020, 0xE0FFB840, 0xFFFFF0B0, 0xFFFFFFFF)


def burn(shapes: Sequence[Shape], ramp: Ramp, core: float,
         flicker: Field | None = None) -> Image.Image:
    """The ramp ends `core` pixels inside the shapes."""
    heat: dict[int, float] = {}
    for shape in shapes:
        for i, depth in covered(shape):
            heat[i] = max(heat.get(i, 0), depth / core)
    pixels = bytearray(4 * AREA)
    for i, amount in heat.items():
        amount += (flicker[i] - 0.55) * 1.5 if flicker else 0
        if amount > 0:
            step, share = divmod(clamp(amount) * (len(ramp) - 1.001), 1)
            low, high = ramp[int(step)], ramp[int(step) + 1]
            pixels[4 * i:4 * i + 4] = (int((low >> shift & 255) * (1 - share) + 0.5
                                           + (high >> shift & 255) * share)
                                       for shift in (16, 8, 0, 24))
    return Image.frombytes("RGBA", (SIDE, SIDE), bytes(pixels))


def _around(centre: Point, degrees: float, distance: float) -> Point:
    cos, sin = turn(degrees)
    return centre[0] + cos * distance, centre[1] + sin * distance


def rays(seed: int, centre: Point, count: int, inner: float, outer: float,
         radius: float) -> list[Shape]:
    random, shapes = Random(seed), []
    for i in range(count):
        degrees, reach = (i + random.random() * 0.7) * 360 / count, 0.6 + 0.4 * random.random()
        shapes.append(rod(_around(centre, degrees, inner * reach),
                          _around(centre, degrees, outer * reach), radius, 0.4))
    return shapes


def billows(seed: int, centre: Point, spread: float, radius: float) -> list[Shape]:
    random = Random(seed)
    return [disc(*_around(centre, i * 137.5, spread * i / 9),
                 radius * (0.6 + 0.4 * random.random())) for i in range(10)]
