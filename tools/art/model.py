"""Small solid models, in pixels: x is to the right, y up and z towards the camera."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache

from tools.art.light import Vector
from tools.art.shapes import Point
from tools.art.surface import Material

Face = tuple[list[Vector], Material]  # convex, and anticlockwise seen from outside


@cache
def turn(degrees: float) -> Point:
    """The cosine and sine, by their series: the C library's differ from machine to machine."""
    radians = ((degrees + 180) % 360 - 180) * 3.141592653589793 / 180
    sums, term = [0.0, 0.0], 1.0
    for n in range(24):
        sums[n % 2] += -term if n % 4 > 1 else term
        term *= radians / (n + 1)
    return sums[0], sums[1]


@dataclass(frozen=True)
class Model:
    faces: Sequence[Face] = ()

    def __add__(self, other: "Model") -> "Model":
        return Model([*self.faces, *other.faces])

    def _mapped(self, move: Callable[[float, float, float], Vector]) -> "Model":
        return Model([([move(*point) for point in points], material)
                      for points, material in self.faces])

    def at(self, right: float, up: float, forward: float) -> "Model":
        return self._mapped(lambda x, y, z: (x + right, y + up, z + forward))

    def scaled(self, factor: float) -> "Model":
        return self._mapped(lambda x, y, z: (x * factor, y * factor, z * factor))

    def pitched(self, degrees: float) -> "Model":
        """Its top comes forward."""
        cos, sin = turn(degrees)
        return self._mapped(lambda x, y, z: (x, y * cos - z * sin, z * cos + y * sin))

    def yawed(self, degrees: float) -> "Model":
        """Its front goes to the right."""
        cos, sin = turn(degrees)
        return self._mapped(lambda x, y, z: (x * cos + z * sin, y, z * cos - x * sin))

    def rolled(self, degrees: float) -> "Model":
        """Its top goes to the left."""
        cos, sin = turn(degrees)
        return self._mapped(lambda x, y, z: (x * cos - y * sin, y * cos + x * sin, z))

    def paired(self) -> "Model":
        """With its mirror image on the other side."""
        return self + Model([([(-x, y, z) for x, y, z in reversed(points)], material)
                             for points, material in self.faces])


def join(*models: Model) -> Model:
    return Model([face for model in models for face in model.faces])


def _loft(rings: Sequence[list[Vector]], material: Material) -> Model:
    """A skin over level rings, given from the bottom up."""
    sides = [[low[i - 1], low[i], high[i], high[i - 1]]
             for low, high in zip(rings, rings[1:]) for i in range(len(low))]
    return Model([(points, material) for points in (rings[0][::-1], rings[-1], *sides)])


def block(width: float, height: float, depth: float, material: Material, cut: float = 1.5,
          base: float = 1) -> Model:
    """A box round the origin with its edges cut off. Its bottom is `base` times its top."""
    def ring(y: float, inset: float) -> list[Vector]:
        size = 1 + (base - 1) * (0.5 - y / height)
        x, z = width / 2 * size - inset, depth / 2 * size - inset
        edge = min(cut, x, z) * 0.8
        half = [(x - edge, y, z), (x, y, z - edge), (x, y, edge - z), (x - edge, y, -z)]
        return half + [(-px, y, -pz) for px, _, pz in half]
    top = height / 2
    return _loft([ring(-top, cut), ring(cut - top, 0), ring(top - cut, 0), ring(top, cut)],
                 material)


def lathe(profile: Sequence[Point], material: Material, sides: int = 14) -> Model:
    """Turned about the y axis. The profile is radii and heights, from the bottom up."""
    ways = [turn((i + 0.5) * 360 / sides) for i in range(sides)]
    return _loft([[(radius * sin, y, radius * cos) for cos, sin in ways] for radius, y in profile],
                 material)


def tube(radius: float, start: float, end: float, material: Material, sides: int = 14) -> Model:
    """Along the z axis."""
    edge = min(radius, end - start) / 4
    return lathe([(radius - edge, start), (radius, start + edge), (radius, end - edge),
                  (radius - edge, end)], material, sides).pitched(90)


def ball(radius: float, material: Material, sides: int = 12) -> Model:
    ways = [turn((i + 0.5) * 360 / sides - 90) for i in range(sides // 2)]
    return lathe([(radius * cos, radius * sin) for cos, sin in ways], material, sides)
