"""Lights a surface, to make a picture of it."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import sqrt

import numpy as np

from tools.art.palette import CLEAR, Colour, Field, Picture, luminance, nearest, shaded
from tools.art.surface import Surface, clamp

Vector = tuple[float, float, float]  # right, down and out of the surface
GLOWS_ABOVE = 0.5


@dataclass(frozen=True)
class Lamp:
    at: Vector
    colour: Colour
    reach: float = 0  # where it has faded to nothing; 0 makes `at` the direction of a distant lamp


def unit(x: float, y: float, z: float) -> Vector:
    size = sqrt(x * x + y * y + z * z)
    return x / size, y / size, z / size


def emboss(surface: Surface) -> Picture:
    """For the game to light: a flat face keeps its colour, and only the relief is shaded."""
    lamp = Lamp((-0.35, -0.65, 0.67), (1, 1, 1))
    diffuse, specular = _shine(surface, lamp)
    spill = _blur(luminance(surface.glow), 2)
    light = (0.36 + diffuse * 0.96) * _openness(surface, 2, 0.16) + spill * 2.5
    lit = luminance(surface.colour) * surface.tone * light + specular * 0.6 + spill * 0.08
    return _with_glow(surface, shaded(nearest(surface.colour), lit))


def bake(surface: Surface, ambient: Colour, lamps: Sequence[Lamp],
         shade: Field | float = 1) -> Picture:
    """With coloured light and darkness painted in, since plain scenes are drawn unlit."""
    halo = _blur(surface.glow, 2)
    light, glint = ambient + _blur(halo, 7) * 5, np.zeros(halo.shape)
    for lamp in lamps:
        diffuse, specular = _shine(surface, lamp)
        light += diffuse[..., None] * lamp.colour
        glint += specular[..., None] * lamp.colour
    exposure = (_openness(surface, 3, 0.3) * surface.tone * shade)[..., None]
    lit = (surface.colour * light + glint) * exposure + surface.glow + halo * 0.22
    return _with_glow(surface, nearest(lit))


def _with_glow(surface: Surface, picture: Picture) -> Picture:
    strength = surface.glow.max(axis=-1)
    dim, bright = surface.colour.max(axis=-1) < strength, strength > GLOWS_ABOVE
    picture[dim] = nearest(surface.glow[dim])
    picture[bright] = nearest(surface.glow[bright], glowing=True)
    picture[~surface.solid] = CLEAR
    return picture


def _openness(surface: Surface, radius: int, strength: float) -> Field:
    """Hollows are darker."""
    return np.clip(1 - (_blur(surface.height, radius) - surface.height) * strength, 0.25, 1.25)


def _slope(height: Field, axis: int) -> Field:
    """A step tilts only the pixel on top of it, which keeps edges one pixel wide."""
    return (np.clip(height - np.roll(height, -1, axis), 0, 2)
            - np.clip(height - np.roll(height, 1, axis), 0, 2))


def _shine(surface: Surface, lamp: Lamp) -> tuple[Field, Field]:
    """The matt and the glossy light from one lamp."""
    dx, dy, dz = (np.full(surface.x.shape, float(along)) for along in lamp.at)
    strength = np.ones(dx.shape)
    if lamp.reach:
        width = surface.size[0]
        dx = (dx - surface.x + width / 2) % width - width / 2  # to the nearest cell's lamp
        dy, dz = dy - surface.y, dz - surface.height
        strength = np.square(clamp(1 - np.sqrt(dx * dx + dy * dy) / lamp.reach))
    distance = np.sqrt(dx * dx + dy * dy + dz * dz)
    dx, dy, dz = dx / distance, dy / distance, dz / distance
    nx, ny = _slope(surface.height, 1), _slope(surface.height, 0)
    nz = 1 / np.sqrt(nx * nx + ny * ny + 1)
    facing = clamp((nx * dx + ny * dy + dz) * nz)
    strength *= _unshadowed(surface, dx, dy, dz)
    mirrored = np.square(np.square(np.square(clamp(2 * facing * nz - dz))))
    return facing * strength, mirrored * strength * surface.gloss


def _unshadowed(surface: Surface, dx: Field, dy: Field, dz: Field) -> Field:
    width, height = surface.size
    cover = np.max([surface.height[np.floor(surface.y + dy * step).astype(int) % height,
                                   np.floor(surface.x + dx * step).astype(int) % width] - dz * step
                    for step in (1.5, 3, 5, 8)], axis=0)
    return 1 - 0.8 * clamp((cover - surface.height) / 2)


def _blur(field: Field, radius: int) -> Field:
    """Two box filters in each direction, wrapping round."""
    for axis in (0, 1, 0, 1):
        total = np.zeros(field.shape)
        for offset in range(-radius, radius + 1):
            total += np.roll(field, offset, axis)
        field = total / (2 * radius + 1)
    return field
