"""Photographs a model for a sprite, under the same lights as the painted ones."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from math import ceil

from PIL import Image

from tools.art.light import Vector, expose, unit
from tools.art.model import Model
from tools.art.parts import AMBER, CYAN
from tools.art.surface import AREA, BLACK, SIDE, Colour, Field, Material, clamp, noise, rgb

PAINT = Material(rgb(0xFF10FF), 0.08)  # the game turns magenta into the player's colour
FINE = 2 * SIDE  # each pixel is the mean of four samples
AMBIENT = rgb(0x687080)
LAMPS = [(unit(-0.45, 0.7, 0.6), rgb(0xFFF4E4, 1.15)), (unit(-1, 0.1, -0.35), rgb(AMBER, 0.5)),
         (unit(1, 0.1, -0.25), rgb(CYAN, 0.6))]
# What lies this far from a pixel, and nearer to the camera, shades it.
SHADING = (-1, 1, -SIDE, SIDE, -2 * SIDE - 1, -3 * SIDE - 2, -5 * SIDE - 2, 3, -3)
Shade = tuple[Colour, Colour]  # the light that a face reflects, and that it gives


@dataclass(frozen=True)
class Camera:
    """It looks along -z from `eye`, which shows at `centre`."""
    eye: Vector = (0, SIDE / 2, 420)
    focal: float = 420
    centre: tuple[float, float] = (SIDE / 2, SIDE / 2)

    def project(self, point: Vector) -> Vector:
        """To fine samples across and down, and the scale there."""
        scale = self.focal / (self.eye[2] - point[2])
        return (2 * (self.centre[0] + (point[0] - self.eye[0]) * scale),
                2 * (self.centre[1] - (point[1] - self.eye[1]) * scale), scale)


def photograph(model: Model, camera: Camera = Camera()) -> Image.Image:
    nearness = [0.0] * (FINE * FINE)
    shades: list[Shade | None] = [None] * (FINE * FINE)
    for points, material in model.faces:
        seen = [camera.project(point) for point in points]
        slope_x, slope_y, facing = _normal(seen)
        if facing > -1e-6:
            continue
        shade = _light(unit(*_normal(points)), material)
        step, fall, (x0, y0, near0) = -slope_x / facing, -slope_y / facing, seen[0]
        for y, left, right in _spans(seen):
            near = near0 + (left + 0.5 - x0) * step + (y + 0.5 - y0) * fall
            for i in range(y * FINE + left, y * FINE + right):
                if near > nearness[i]:
                    nearness[i], shades[i] = near, shade
                near += step
    return _develop(shades, nearness, camera.focal)


def _normal(points: list[Vector]) -> Vector:
    """From the diagonals, of a quadrilateral or of any regular enough polygon."""
    count = len(points)
    a, b, c, d = (points[count * i // 4] for i in range(4))
    ux, uy, uz = c[0] - a[0], c[1] - a[1], c[2] - a[2]
    vx, vy, vz = d[0] - b[0], d[1] - b[1], d[2] - b[2]
    return uy * vz - uz * vy, uz * vx - ux * vz, ux * vy - uy * vx


def _spans(points: list[Vector]) -> Iterator[tuple[int, int, int]]:
    lefts, rights = {}, {}
    for (x0, y0, _), (x1, y1, _) in zip(points, points[1:] + points[:1]):
        for y in range(max(ceil(min(y0, y1) - 0.5), 0), min(ceil(max(y0, y1) - 0.5), FINE)):
            x = ceil(x0 + (x1 - x0) * (y + 0.5 - y0) / (y1 - y0) - 0.5)
            if y1 > y0:
                lefts[y] = max(x, 0)
            else:
                rights[y] = min(x, FINE)
    return ((y, left, rights[y]) for y, left in lefts.items())


def _light(normal: Vector, material: Material) -> Shade:
    nx, ny, nz = normal
    red, green, blue = (channel * (1 + 0.4 * ny) * own
                        for channel, own in zip(AMBIENT, material.colour))
    for (x, y, z), colour in LAMPS:
        facing = nx * x + ny * y + nz * z
        if facing > 0:
            mirrored = clamp(2 * facing * nz - z)
            glint = mirrored * mirrored * mirrored * mirrored * material.gloss
            red += colour[0] * (facing * material.colour[0] + glint)
            green += colour[1] * (facing * material.colour[1] + glint)
            blue += colour[2] * (facing * material.colour[2] + glint)
    if material is PAINT:  # any more red than blue would show in every colour
        red = blue = min((red + blue) * 0.42, 1)
    glow = 0.55 + 0.45 * abs(nz)
    return (red, green, blue), (material.glow[0] * glow, material.glow[1] * glow,
                                material.glow[2] * glow)


@cache
def _wear() -> Field:
    return [1 - 0.7 * clamp(blotch - 0.5) - 0.3 * (grain - 0.5)
            for blotch, grain in zip(noise(90, 12, 12), noise(91, 64, 64, 1))]


def _develop(shades: list[Shade | None], nearness: Field, focal: float) -> Image.Image:
    samples = {}
    distance = [focal * 9] * (AREA + SIDE + 3)  # the surplus is beyond both ends
    for i in range(AREA):
        first = i // SIDE * 2 * FINE + i % SIDE * 2
        if nearness[first] or nearness[first + FINE + 1]:
            four = (first, first + 1, first + FINE, first + FINE + 1)
            found = [shade for j in four if (shade := shades[j])]
            if len(found) > 1:
                samples[i], distance[i] = found, focal / max(nearness[j] for j in four)
    pixels, wear = bytearray(4 * AREA), _wear()
    for i, found in samples.items():
        light, here = wear[i], distance[i] - 2.5
        for offset in SHADING:
            if distance[i + offset] < here:
                light *= 0.8
        red, green, blue = BLACK
        for lit, glow in found:
            red += lit[0] * light + glow[0]
            green += lit[1] * light + glow[1]
            blue += lit[2] * light + glow[2]
        pixels[4 * i:4 * i + 4] = expose(red / len(found), green / len(found), blue / len(found))
    return Image.frombytes("RGBA", (SIDE, SIDE), bytes(pixels))
