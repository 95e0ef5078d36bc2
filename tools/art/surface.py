"""A relief to paint on. `light.bake` turns it into a texture.

All the art uses only arithmetic and square roots, which give the same bits on every machine.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from math import ceil, floor, sqrt
from random import Random

from tools.art.shapes import Shape

SIDE = 128
AREA = SIDE * SIDE
Colour = tuple[float, float, float]  # linear light, where 1 is white
Field = list[float]  # one number for each pixel
BLACK: Colour = (0, 0, 0)


def rgb(code: int, strength: float = 1) -> Colour:
    """From 0xRRGGBB, with a gamma of 2."""
    red, green, blue = (code >> 16) / 255, (code >> 8 & 255) / 255, (code & 255) / 255
    return red * red * strength, green * green * strength, blue * blue * strength


def mix(old: Colour, new: Colour, share: float) -> Colour:
    return (old[0] + (new[0] - old[0]) * share, old[1] + (new[1] - old[1]) * share,
            old[2] + (new[2] - old[2]) * share)


def clamp(value: float) -> float:
    return 0 if value < 0 else 1 if value > 1 else value


def noise(seed: int, across: int, down: int, octaves: int = 3) -> Field:
    """Smooth blotches from 0 to 1 that tile, so many across and down at the coarsest."""
    random = Random(seed)
    total = [0.5] * AREA
    for octave in range(octaves):
        columns, rows = across << octave, down << octave
        knots = [[(random.random() - 0.5) / (1 << octave) * 0.7 for _ in range(columns)]
                 for _ in range(rows)]
        by_column = zip(*(_stretch(row) for row in knots))
        by_row = zip(*(_stretch(list(column)) for column in by_column))
        total = [old + new for old, new in zip(total, (value for row in by_row for value in row))]
    return total


def _stretch(knots: Field) -> Field:
    line = []
    for i in range(SIDE):
        whole, part = divmod(i * len(knots), SIDE)
        share = part / SIDE
        start, end = knots[whole], knots[(whole + 1) % len(knots)]
        line.append(start + (end - start) * share * share * (3 - 2 * share))
    return line


@dataclass(frozen=True)
class Material:
    colour: Colour
    gloss: float = 0.2
    glow: Colour = BLACK


class Surface:
    """It wraps round at its edges, so that what is painted on it tiles. Heights are in pixels."""

    def __init__(self, ground: Material | None = None) -> None:
        """Without a ground it starts clear, for a sprite."""
        self.colour = [ground.colour if ground else BLACK] * AREA
        self.gloss = [ground.gloss if ground else 0.0] * AREA
        self.glow = [BLACK] * AREA
        self.height = [0.0] * AREA
        self.solid = [ground is not None] * AREA

    def paint(self, shape: Shape, material: Material, opacity: float = 1) -> None:
        """Change the material and leave the relief."""
        for i, depth in covered(shape):
            self._cover(i, material, clamp(depth + 0.5) * opacity)

    def plate(self, shape: Shape, material: Material, height: float, bevel: float = 1.5) -> None:
        """A flat face at `height`, which may be below what is round it."""
        for i, depth in covered(shape):
            self._cover(i, material, clamp(depth + 0.5))
            self.height[i] += (height - self.height[i]) * clamp((depth + 0.5) / bevel)

    def dome(self, shape: Shape, material: Material, base: float, radius: float) -> None:
        """Rounded like a pipe or a ball of that radius, with its middle at `base`."""
        for i, depth in covered(shape):
            share, inset = clamp(depth + 0.5), min(max(depth, 0), radius)
            self._cover(i, material, share)
            self.height[i] += (base + sqrt(inset * (2 * radius - inset)) - self.height[i]) * share

    def stain(self, amounts: Field, colour: Colour, above: float, strength: float) -> None:
        """Dirt, wherever `amounts` passes `above`."""
        for i, amount in enumerate(amounts):
            share = clamp((amount - above) * 4) * strength
            self.colour[i] = mix(self.colour[i], colour, share)
            self.gloss[i] *= 1 - share

    def roughen(self, amounts: Field, depth: float) -> None:
        self.height = [old + (amount - 0.5) * depth for old, amount in zip(self.height, amounts)]

    def _cover(self, i: int, material: Material, share: float) -> None:
        if not self.solid[i]:
            self.solid[i], share = share >= 0.5, 1
        self.colour[i] = mix(self.colour[i], material.colour, share)
        self.glow[i] = mix(self.glow[i], material.glow, share)
        self.gloss[i] += (material.gloss - self.gloss[i]) * share


def covered(shape: Shape) -> Iterator[tuple[int, float]]:
    for y in range(floor(shape.top), ceil(shape.bottom)):
        for x in range(floor(shape.left), ceil(shape.right)):
            depth = shape.depth(x + 0.5, y + 0.5)
            if depth > -0.5:
                yield y % SIDE * SIDE + x % SIDE, depth
