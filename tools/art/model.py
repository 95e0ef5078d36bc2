"""Small solid models, in pixels: x is to the right, y up and z towards the camera."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import sqrt

import numpy as np

from tools.art.light import Vector, unit
from tools.art.materials import Material
from tools.art.palette import Field
from tools.art.shapes import Point, turn


@dataclass(frozen=True)
class Model:
    """Triangles, anticlockwise seen from outside."""
    points: Field  # by axis, triangle and corner
    finish: Field  # for each triangle: its colour, its glow and its gloss

    def __add__(self, other: "Model") -> "Model":
        return join(self, other)

    def _moved(self, x: Field, y: Field, z: Field) -> "Model":
        return replace(self, points=np.array([x, y, z]))

    def at(self, right: float, up: float, forward: float) -> "Model":
        x, y, z = self.points
        return self._moved(x + right, y + up, z + forward)

    def scaled(self, factor: float) -> "Model":
        return self.stretched(factor, factor, factor)

    def stretched(self, across: float, up: float, along: float) -> "Model":
        x, y, z = self.points
        return self._moved(x * across, y * up, z * along)

    def pitched(self, degrees: float) -> "Model":
        """Its top comes forward."""
        (cos, sin), (x, y, z) = turn(degrees), self.points
        return self._moved(x, y * cos - z * sin, z * cos + y * sin)

    def yawed(self, degrees: float) -> "Model":
        """Its front goes to the right."""
        (cos, sin), (x, y, z) = turn(degrees), self.points
        return self._moved(x * cos + z * sin, y, z * cos - x * sin)

    def rolled(self, degrees: float) -> "Model":
        """Its top goes to the left."""
        (cos, sin), (x, y, z) = turn(degrees), self.points
        return self._moved(x * cos - y * sin, y * cos + x * sin, z)

    def mirrored(self) -> "Model":
        x, y, z = self.points[:, :, ::-1]
        return self._moved(-x, y, z)

    def paired(self) -> "Model":
        return self + self.mirrored()

    def ringed(self, count: int) -> "Model":
        """So many copies round the y axis."""
        return join(*(self.yawed(360 * i / count) for i in range(count)))

    def bounds(self) -> tuple[Field, Field]:
        return self.points.min(axis=(1, 2)), self.points.max(axis=(1, 2))

    def middle(self) -> Field:
        low, high = self.bounds()
        return (low + high) / 2

    def centred(self) -> "Model":
        return self.at(*-self.middle())

    def grounded(self) -> "Model":
        return self.at(0, -self.bounds()[0][1], 0)

    def unlit(self) -> "Model":
        """With its lamps out."""
        finish = self.finish.copy()
        finish[:, :3] += finish[:, 3:6].any(axis=1, keepdims=True) * 0.015
        finish[:, 3:6] = 0
        return replace(self, finish=finish)


def join(*models: Model) -> Model:
    return Model(np.concatenate([model.points for model in models], axis=1),
                 np.concatenate([model.finish for model in models]))


def _loft(rings: Sequence[list[Vector]], material: Material) -> Model:
    """A skin over convex level rings, given from the bottom up."""
    sides = [[low[i - 1], low[i], high[i], high[i - 1]]
             for low, high in zip(rings, rings[1:]) for i in range(len(low))]
    triangles = [(face[0], face[i - 1], face[i])
                 for face in (rings[0][::-1], rings[-1], *sides) for i in range(2, len(face))]
    return Model(np.array(triangles, float).transpose(2, 0, 1),
                 np.tile([*material.colour, *material.glow, material.gloss], (len(triangles), 1)))


def block(width: float, height: float, depth: float, material: Material, cut: float = 1,
          base: float = 1) -> Model:
    """A box round the origin with its edges cut off. Its bottom is `base` times its top."""
    cut = min(cut, width / 3, height / 3, depth / 3)

    def ring(y: float, inset: float) -> list[Vector]:
        size = 1 + (base - 1) * (0.5 - y / height)
        x, z = width / 2 * size - inset, depth / 2 * size - inset
        edge = min(cut, x, z) * 0.8
        half = [(x - edge, y, z), (x, y, z - edge), (x, y, edge - z), (x - edge, y, -z)]
        return half + [(-px, y, -pz) for px, _, pz in half]
    top = height / 2
    return _loft([ring(-top, cut), ring(cut - top, 0), ring(top - cut, 0), ring(top, cut)],
                 material)


def slab(outline: Sequence[Point], depth: float, material: Material, bevel: float = 0.12) -> Model:
    """A convex outline in x and y, given anticlockwise round the origin, made thick along z."""
    rings = [[(x * size, z, -y * size) for x, y in outline] for z, size in (
        (-depth / 2, 1 - bevel), (-depth / 4, 1), (depth / 4, 1), (depth / 2, 1 - bevel))]
    return _loft(rings, material).pitched(90)


def lathe(profile: Sequence[Point], material: Material, sides: int = 16) -> Model:
    """Turned about the y axis. The profile is radii and heights, from the bottom up."""
    ways = [turn((i + 0.5) * 360 / sides) for i in range(sides)]
    return _loft([[(radius * sin, y, radius * cos) for cos, sin in ways] for radius, y in profile],
                 material)


def drum(radius: float, bottom: float, top: float, material: Material, sides: int = 16) -> Model:
    edge = min(radius, top - bottom, 6) / 4
    return lathe([(radius - edge, bottom), (radius, bottom + edge), (radius, top - edge),
                  (radius - edge, top)], material, sides)


def tube(radius: float, start: float, end: float, material: Material, sides: int = 16) -> Model:
    """Along the z axis."""
    return drum(radius, start, end, material, sides).pitched(90)


def axle(radius: float, length: float, material: Material, sides: int = 12) -> Model:
    """Along the x axis."""
    return tube(radius, -length / 2, length / 2, material, sides).yawed(90)


def ball(radius: float, material: Material, sides: int = 12) -> Model:
    ways = [turn((i + 0.5) * 360 / sides - 90) for i in range(sides // 2)]
    return lathe([(radius * cos, radius * sin) for cos, sin in ways], material, sides)


def strut(start: Vector, end: Vector, radius: float, material: Material,
          end_radius: float | None = None, sides: int = 8) -> Model:
    """From one point to another. It may taper."""
    dx, dy, dz = (to - at for at, to in zip(start, end))
    up = unit(dx, dy, dz)
    side = unit(up[1], -up[0], 0) if dx or dy else (1, 0, 0)
    front = (side[1] * up[2], -side[0] * up[2], side[0] * up[1] - side[1] * up[0])
    upright = lathe([(radius, 0), (end_radius or radius, sqrt(dx * dx + dy * dy + dz * dz))],
                    material, sides)
    x, y, z = upright.points
    return replace(upright, points=np.array(
        [start[i] + x * side[i] + y * up[i] + z * front[i] for i in range(3)]))


def hose(radius: float, material: Material, *points: Vector) -> Model:
    return join(*(strut(start, end, radius, material) + ball(radius, material, 8).at(*end)
                  for start, end in zip(points, points[1:])))
