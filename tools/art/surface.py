"""A relief to paint on. `light.py` turns it into a picture.

All the art uses only arithmetic and square roots, which give the same bits on every machine.
"""

from collections.abc import Sequence
from math import ceil, floor
from random import Random

import numpy as np
from numpy.typing import NDArray

from tools.art.frames import CELL
from tools.art.materials import BLACK, Material
from tools.art.palette import Colour, Field, Mask
from tools.art.shapes import Shape

Places = tuple[NDArray[np.int64], NDArray[np.int64]]  # rows and columns


def mix(old: Colour, new: Colour, share: float) -> Colour:
    return (old[0] + (new[0] - old[0]) * share, old[1] + (new[1] - old[1]) * share,
            old[2] + (new[2] - old[2]) * share)


def clamp(values: Field) -> Field:
    return np.clip(values, 0, 1)


def scatter(seed: int, *counts: int) -> Field:
    """An array of numbers from 0 to 1. Python keeps `random()` the same in every version."""
    random = Random(seed)
    return np.array([random.random() for _ in range(np.prod(counts))]).reshape(counts)


def noise(seed: int, across: int, down: int, octaves: int = 3,
          size: tuple[int, int] = (CELL, CELL)) -> Field:
    """Smooth blotches from 0 to 1 that tile, so many across and down at the coarsest."""
    total = np.full(size[::-1], 0.5)
    for octave in range(octaves):
        knots = scatter(seed * 8 + octave, across << octave, down << octave)
        total += (_stretch(_stretch(knots, size[0]).T, size[1]) - 0.5) / (1 << octave) * 0.7
    return total


def _stretch(knots: Field, rows: int) -> Field:
    whole, part = np.divmod(np.arange(rows) * len(knots), rows)
    share = (part / rows)[:, None]
    start, end = knots[whole], knots[(whole + 1) % len(knots)]
    line: Field = start + (end - start) * share * share * (3 - 2 * share)
    return line


class Surface:
    """It wraps round at its edges, so that what is painted on it tiles. Heights are in pixels."""

    def __init__(self, ground: Material | None = None, width: int = CELL, height: int = 0) -> None:
        """Without a ground it starts clear. It is square unless told."""
        self.size = width, height or width
        self.y, self.x = np.indices(self.size[::-1]) + 0.5
        self.colour = np.full((*self.x.shape, 3), ground.colour if ground else BLACK, float)
        self.gloss = np.full(self.x.shape, ground.gloss if ground else 0, float)
        self.glow = np.full(self.colour.shape, ground.glow if ground else BLACK, float)
        self.height = np.zeros(self.x.shape)
        self.tone = np.ones(self.x.shape)  # lightens or darkens, and leaves the hue to the palette
        self.solid = np.full(self.x.shape, ground is not None)

    def noise(self, seed: int, across: int, down: int, octaves: int = 3) -> Field:
        return noise(seed, across, down, octaves, self.size)

    def paint(self, where: Shape | Mask, material: Material, opacity: float = 1) -> None:
        """Change the material and leave the relief."""
        places, _ = self._covered(where)
        self.colour[places] += (material.colour - self.colour[places]) * opacity
        self.glow[places] += (material.glow - self.glow[places]) * opacity
        self.gloss[places], self.tone[places], self.solid[places] = material.gloss, 1, True

    def plate(self, where: Shape | Mask, material: Material, height: float,
              bevel: float = 1) -> None:
        """A flat face at `height`, which may be below what is round it."""
        self.paint(where, material)
        places, depth = self._covered(where)
        self.height[places] += (height - self.height[places]) * clamp((depth + 0.5) / bevel)

    def dome(self, shape: Shape, material: Material, base: float, radius: float) -> None:
        """Rounded like a pipe or a ball of that radius, with its middle at `base`."""
        self.paint(shape, material)
        places, depth = self._covered(shape)
        inset = np.minimum(depth, radius)
        self.height[places] = base + np.sqrt(inset * (2 * radius - inset))

    def shade(self, where: Shape | Mask, factor: float) -> None:
        self.tone[self._covered(where)[0]] *= factor

    def mottle(self, amounts: Field, strength: float) -> None:
        """Lighter where `amounts` is above a half, and darker below."""
        self.tone *= np.maximum(1 + (amounts - 0.5) * 2 * strength, 0)

    def stain(self, amounts: Field, colour: Colour, above: float, strength: float) -> None:
        """Dirt, wherever `amounts` passes `above`."""
        share = clamp((amounts - above) * 4) * strength
        self.colour += (colour - self.colour) * share[..., None]
        self.gloss *= 1 - share

    def roughen(self, amounts: Field, depth: float) -> None:
        self.height += (amounts - 0.5) * depth

    def stencil(self, left: int, top: int, rows: Sequence[str], zoom: int = 1) -> Mask:
        """Where the rows have a '#'."""
        marks = np.array([[mark == "#" for mark in row] for row in rows])
        marks = marks.repeat(zoom, axis=0).repeat(zoom, axis=1)
        mask = np.zeros(self.x.shape, bool)
        mask[top:top + marks.shape[0], left:left + marks.shape[1]] = marks
        return mask

    def inside(self, shape: Shape) -> Mask:
        mask = np.zeros(self.x.shape, bool)
        mask[self._covered(shape)[0]] = True
        return mask

    def _covered(self, where: Shape | Mask) -> tuple[Places, Field]:
        """The pixels, and how deep inside each lies."""
        if not isinstance(where, Shape):
            rows, columns = np.nonzero(where)
            return (rows, columns), np.full(len(rows), 0.5)
        (width, height), left, top = self.size, floor(where.left), floor(where.top)
        y, x = np.mgrid[top:min(ceil(where.bottom), top + height),
                        left:min(ceil(where.right), left + width)]
        depth = where.depth(x + 0.5, y + 0.5)
        within = depth > 0
        return (y[within] % height, x[within] % width), depth[within]
