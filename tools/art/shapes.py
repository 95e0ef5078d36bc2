"""Outlines to paint with, in pixels. Each knows how deep a point lies inside it."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, reduce

import numpy as np

from tools.art.palette import Field

Point = tuple[float, float]
FAR = 512  # beyond the edge of any picture


@cache
def turn(degrees: float) -> Point:
    """The cosine and sine, by their series: the C library's differ from machine to machine."""
    radians = ((degrees + 180) % 360 - 180) * 3.141592653589793 / 180
    sums, term = [0.0, 0.0], 1.0
    for n in range(24):
        sums[n % 2] += -term if n % 4 > 1 else term
        term *= radians / (n + 1)
    return sums[0], sums[1]


def around(centre: Point, degrees: float, distance: float) -> Point:
    cos, sin = turn(degrees)
    return centre[0] + cos * distance, centre[1] + sin * distance


def length(x: Field | float, y: Field | float) -> Field:
    """Not hypot, whose last bit differs between libraries."""
    return np.asarray(np.sqrt(x * x + y * y))


def _least(*fields: Field) -> Field:
    return reduce(np.minimum, fields)


@dataclass(frozen=True)
class Shape:
    left: float
    top: float
    right: float
    bottom: float
    depth: Callable[[Field, Field], Field]  # distance from the edge; negative outside

    def __and__(self, other: "Shape") -> "Shape":
        return Shape(max(self.left, other.left), max(self.top, other.top),
                     min(self.right, other.right), min(self.bottom, other.bottom),
                     lambda x, y: _least(self.depth(x, y), other.depth(x, y)))

    def __or__(self, other: "Shape") -> "Shape":
        return Shape(min(self.left, other.left), min(self.top, other.top),
                     max(self.right, other.right), max(self.bottom, other.bottom),
                     lambda x, y: np.maximum(self.depth(x, y), other.depth(x, y)))

    def __sub__(self, other: "Shape") -> "Shape":
        return Shape(self.left, self.top, self.right, self.bottom,
                     lambda x, y: _least(self.depth(x, y), -other.depth(x, y)))

    def rim(self, width: float) -> "Shape":
        return Shape(self.left, self.top, self.right, self.bottom,
                     lambda x, y: _least(self.depth(x, y), width - self.depth(x, y)))


def box(left: float, top: float, right: float, bottom: float, cut: float = 0) -> Shape:
    """A rectangle with its corners cut off at 45 degrees."""
    def depth(x: Field, y: Field) -> Field:
        across, down = _least(x - left, right - x), _least(y - top, bottom - y)
        return _least(across, down, (across + down - cut) * 0.7071 if cut else down)
    return Shape(left, top, right, bottom, depth)


def band(top: float, bottom: float) -> Shape:
    """Runs right across, with no ends, so that it joins up from cell to cell."""
    return Shape(0, top, FAR, bottom, lambda x, y: _least(y - top, bottom - y))


def post(left: float, right: float) -> Shape:
    """A band from top to bottom."""
    return Shape(left, 0, right, FAR, lambda x, y: _least(x - left, right - x))


def oval(x: float, y: float, across: float, down: float) -> Shape:
    least = min(across, down)
    return Shape(x - across, y - down, x + across, y + down,
                 lambda px, py: (1 - length((px - x) / across, (py - y) / down)) * least)


def disc(x: float, y: float, radius: float) -> Shape:
    return oval(x, y, radius, radius)


def polygon(*points: Point) -> Shape:
    """Convex, with its points given clockwise."""
    edges = [(x0, y0, x1 - x0, y1 - y0)
             for (x0, y0), (x1, y1) in zip(points, points[1:] + points[:1])]
    xs, ys = zip(*points)
    return Shape(min(xs), min(ys), max(xs), max(ys), lambda x, y: _least(
        *((dx * (y - y0) - dy * (x - x0)) / length(dx, dy) for x0, y0, dx, dy in edges)))


def rod(start: Point, end: Point, radius: float, end_radius: float | None = None) -> Shape:
    """A line with round ends, which may taper."""
    (x0, y0), (x1, y1) = start, end
    dx, dy = x1 - x0, y1 - y0
    taper = 0 if end_radius is None else end_radius - radius
    reach = max(radius, radius + taper)

    def depth(x: Field, y: Field) -> Field:
        along = np.clip(((x - x0) * dx + (y - y0) * dy) / (dx * dx + dy * dy), 0, 1)
        return radius + taper * along - length(x - x0 - dx * along, y - y0 - dy * along)
    return Shape(min(x0, x1) - reach, min(y0, y1) - reach, max(x0, x1) + reach,
                 max(y0, y1) + reach, depth)


def path(radius: float, *points: Point) -> Shape:
    return reduce(Shape.__or__, (rod(*ends, radius) for ends in zip(points, points[1:])))


def cable(start: Point, end: Point, sag: float, radius: float) -> Shape:
    """Hangs between two points, the first on the left."""
    (x0, y0), (x1, y1) = start, end

    def depth(x: Field, y: Field) -> Field:
        along = (x - x0) / (x1 - x0)
        middle = y0 + (y1 - y0) * along + 4 * sag * along * (1 - along)
        slope = (y1 - y0 + 4 * sag * (1 - 2 * along)) / (x1 - x0)
        return radius - np.abs(y - middle) / length(1, slope)
    return Shape(x0, min(y0, y1) - radius, x1, max(y0, y1) + sag + radius, depth)


def stripes(within: Shape, period: float, slant: float = 1) -> Shape:
    """The half of a shape that lies under diagonal stripes."""
    def depth(x: Field, y: Field) -> Field:
        stripe = period / 4 - np.abs((x + y * slant + 0.25) % period - period / 2)
        return _least(within.depth(x, y), stripe / length(1, slant))
    return Shape(within.left, within.top, within.right, within.bottom, depth)
