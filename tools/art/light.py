"""Bakes light into a surface, since plain scenes are drawn unlit."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import sqrt

from PIL import Image

from tools.art.surface import AREA, SIDE, Colour, Field, Surface, clamp

Vector = tuple[float, float, float]  # right, down and out of the surface


@dataclass(frozen=True)
class Lamp:
    at: Vector
    colour: Colour
    reach: float = 0  # where it has faded to nothing; 0 makes `at` the direction of a distant lamp


def bake(surface: Surface, ambient: Colour, lamps: Sequence[Lamp],
         shade: Sequence[float] = (1,) * SIDE) -> Image.Image:
    """`shade` dims each row, but not what glows in it."""
    normals = _normals(surface.height)
    hollows = [around - here for around, here in zip(_blur(surface.height, 3), surface.height)]
    openness = [min(max(1 - hollow * 0.3, 0.25), 1.25) for hollow in hollows]
    lit = [(lamp.colour, *_shine(surface, normals, lamp)) for lamp in lamps]
    channels = []
    for c in range(3):
        glow = [colour[c] for colour in surface.glow]
        halo = _blur(glow, 2)
        light = [ambient[c] + spill * 5 for spill in _blur(halo, 7)]
        glint = [0.0] * AREA
        for colour, diffuse, specular in lit:
            light = [old + new * colour[c] for old, new in zip(light, diffuse)]
            glint = [old + new * colour[c] for old, new in zip(glint, specular)]
        channels.append([(surface.colour[i][c] * light[i] + glint[i]) * openness[i]
                         * shade[i // SIDE] + glow[i] + halo[i] * 0.22 for i in range(AREA)])
    pixels = b"".join(expose(*colour) if solid else bytes(4)
                      for solid, *colour in zip(surface.solid, *channels))
    image = Image.frombytes("RGBA", (SIDE, SIDE), pixels)
    return image.convert("RGB") if all(surface.solid) else image


def expose(*colour: float) -> bytes:
    """What is too bright for one channel spills into the others, as on film."""
    excess = max(max(colour) - 1, 0) * 0.25
    return bytes([*(int(sqrt(clamp(channel + excess)) * 255 + 0.5) for channel in colour), 255])


def unit(x: float, y: float, z: float) -> Vector:
    size = sqrt(x * x + y * y + z * z)
    return x / size, y / size, z / size


def _normals(height: Field) -> list[Vector]:
    return [unit(height[i - i % SIDE + (i - 1) % SIDE] - height[i - i % SIDE + (i + 1) % SIDE],
                 height[i - SIDE] - height[(i + SIDE) % AREA], 2) for i in range(AREA)]


def _shine(surface: Surface, normals: list[Vector], lamp: Lamp) -> tuple[Field, Field]:
    """The matt and the glossy light from one lamp."""
    diffuse, specular = [0.0] * AREA, [0.0] * AREA
    for i, (nx, ny, nz) in enumerate(normals):
        dx, dy, dz = lamp.at
        strength = float(surface.solid[i])
        if lamp.reach:
            dx = (dx - i % SIDE - 0.5 + SIDE / 2) % SIDE - SIDE / 2  # to the nearest cell's lamp
            dy, dz = dy - i // SIDE - 0.5, dz - surface.height[i]
            near = clamp(1 - sqrt(dx * dx + dy * dy) / lamp.reach)
            strength *= near * near
        dx, dy, dz = unit(dx, dy, dz)
        facing = nx * dx + ny * dy + nz * dz
        if facing > 0 and strength > 0:
            strength *= _unshadowed(surface.height, i, (dx, dy, dz))
            mirrored = clamp(2 * facing * nz - dz)
            for _ in range(3):
                mirrored *= mirrored
            diffuse[i], specular[i] = facing * strength, mirrored * strength * surface.gloss[i]
    return diffuse, specular


def _unshadowed(height: Field, i: int, toward: Vector) -> float:
    (dx, dy, dz), (y, x) = toward, divmod(i, SIDE)
    cover = max(height[round(y + dy * step) % SIDE * SIDE + round(x + dx * step) % SIDE]
                - dz * step for step in (2, 4, 7, 10))
    return 1 - 0.8 * clamp((cover - height[i]) / 2)


def _blur(field: Field, radius: int) -> Field:
    """Two box filters in each direction, wrapping round."""
    if not any(field):
        return field
    for _ in range(4):
        rows = (_smear(field[start:start + SIDE], radius) for start in range(0, AREA, SIDE))
        field = [value for column in zip(*rows) for value in column]
    return field


def _smear(row: Field, radius: int) -> Field:
    total, smeared = 0.0, []
    for i in range(-radius - 1, radius):
        total += row[i]
    for i in range(SIDE):
        total += row[(i + radius) % SIDE] - row[i - radius - 1]
        smeared.append(total / (2 * radius + 1))
    return smeared
