"""Photographs a model for a sprite."""

from dataclasses import dataclass, replace
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from tools.art.frames import CELL, outlined
from tools.art.light import GLOWS_ABOVE, Vector, unit
from tools.art.model import Model
from tools.art.palette import CLEAR, Field, Picture, luminance, nearest, shaded
from tools.art.shapes import Point
from tools.art.surface import clamp

FINE = 3  # samples to the side of a pixel
AMBIENT = 0.2
LAMPS = ((unit(-0.45, 0.62, 0.65), 1.1), (unit(-1, 0.1, -0.35), 0.3), (unit(1, 0.15, -0.1), 0.35),
         (unit(0.1, -0.3, 1), 0.14))
# What lies this far from a pixel, across and down, and nearer to the camera, shades it.
SHADING = ((-1, 0), (1, 0), (0, -1), (0, 1), (0, -1), (-1, -2), (-2, -3))
Indices = NDArray[np.int64]
Samples = TypeVar("Samples", Field, Indices)


@dataclass(frozen=True)
class Camera:
    """It looks along -z from `eye`, which shows at `centre`."""
    eye: Vector = (0, CELL / 2, 360)
    focal: float = 360
    centre: Point = (CELL / 2, CELL / 2)
    size: tuple[int, int] = (CELL, CELL)

    def project(self, points: Field) -> Field:
        """To pixels across and down, and the scale there."""
        scale = self.focal / (self.eye[2] - points[2])
        return np.array([self.centre[0] + (points[0] - self.eye[0]) * scale,
                         self.centre[1] - (points[1] - self.eye[1]) * scale, scale])

    def spot(self, point: Vector | Field) -> Point:
        x, y, _ = self.project(np.array(point, float)).tolist()
        return x, y

    def levelled(self, model: Model) -> "Camera":
        """Moved so that perspective does not push the model's nearest foot through the floor."""
        sunk = self.project(model.points)[1].max() - (self.size[1] - model.bounds()[0][1])
        return replace(self, centre=(self.centre[0], self.centre[1] - round(sunk)))


def sprite(model: Model, above: float = 8) -> Picture:
    """A thing on the floor, seen from so many degrees above."""
    tipped = model.pitched(above)
    tipped = tipped.at(0, model.bounds()[0][1] - tipped.bounds()[0][1] + 1, 0)
    return photograph(tipped, Camera().levelled(tipped))


def photograph(model: Model, camera: Camera = Camera(), exposure: float = 1) -> Picture:
    """Each pixel takes the material that covers most of it, so that no colours are blended."""
    faces, nearness = _rasterise(model, camera)
    covered = (faces >= 0).sum(axis=-1) * 2 >= FINE * FINE
    distance = camera.focal / np.maximum(nearness.max(axis=-1), 1e-3)
    faces = faces[covered]
    light, glow = _light(model)
    glows = glow.max(axis=1) > GLOWS_ABOVE
    hue = np.where(glows, nearest(glow, glowing=True), nearest(model.finish[:, :3] + glow))

    hues = np.where(faces >= 0, hue[faces], CLEAR)
    votes = (hues[:, :, None] == hues[:, None, :]).sum(axis=-1) * (faces >= 0)
    winner = (votes * (2 + 3 * glows[faces])).argmax(axis=1)
    chosen = faces[np.arange(len(faces)), winner]
    alike = hues == hue[chosen, None]
    mean = (np.rint(light[faces] * 4096) * alike).sum(axis=1) / alike.sum(axis=1) / 4096
    lit = shaded(hue[chosen], mean * exposure * _unshaded(distance)[covered])

    picture = np.zeros(covered.shape, np.uint8)
    picture[covered] = np.where(glows[chosen], hue[chosen], lit)
    return outlined(picture)


def _by_pixel(samples: Samples) -> Samples:
    height, width = samples.shape[0] // FINE, samples.shape[1] // FINE
    return samples.reshape(height, FINE, width, FINE).swapaxes(1, 2).reshape(height, width, -1)


def _count_off(counts: Indices) -> tuple[Indices, Indices]:
    """For the counts 2 and 3: whose each item is, 0 0 1 1 1, and its number, 0 1 0 1 2."""
    owners = np.repeat(np.arange(len(counts)), counts)
    return owners, np.arange(len(owners)) - (np.cumsum(counts) - counts)[owners]


def _first_sample(places: Field, limit: int) -> Indices:
    return np.array(np.clip(np.ceil(places - 0.5), 0, limit), np.int64)


def _rasterise(model: Model, camera: Camera) -> tuple[Indices, Field]:
    """For each sample of each pixel, the nearest triangle or -1, and the scale there."""
    width, height = camera.size[0] * FINE, camera.size[1] * FINE
    seen = camera.project(model.points) * np.array([FINE, FINE, 1])[:, None, None]
    slope_x, slope_y, facing = _normals(seen)
    tops = _first_sample(seen[1].min(axis=1), height)
    face, row = _count_off((_first_sample(seen[1].max(axis=1), height) - tops) * (facing < -1e-6))
    row += tops[face]

    x, y, _ = seen[:, face]
    dx, dy = np.roll(x, -1, 1) - x, np.roll(y, -1, 1) - y
    crossings = x + dx * (row[:, None] + 0.5 - y) / np.where(dy == 0, 1, dy)
    lefts = _first_sample(np.where(dy > 0, crossings, 0).max(axis=1), width)
    rights = _first_sample(np.where(dy < 0, crossings, width).min(axis=1), width)
    span, column = _count_off(np.maximum(rights - lefts, 0))
    face, row, column = face[span], row[span], column + lefts[span]

    x, y, scale = seen[:, face, 0]
    near = scale - ((column + 0.5 - x) * slope_x[face]
                    + (row + 0.5 - y) * slope_y[face]) / facing[face]
    order = np.argsort(-near, kind="stable")
    places, first = np.unique((row * width + column)[order], return_index=True)
    faces, nearness = np.full(width * height, -1), np.zeros(width * height)
    faces[places], nearness[places] = face[order[first]], near[order[first]]
    return _by_pixel(faces.reshape(height, width)), _by_pixel(nearness.reshape(height, width))


def _normals(points: Field) -> Field:
    (ux, uy, uz), (vx, vy, vz) = (points[..., i] - points[..., 0] for i in (1, 2))
    return np.array([uy * vz - uz * vy, uz * vx - ux * vz, ux * vy - uy * vx])


def _light(model: Model) -> tuple[Field, Field]:
    """The luminance of each triangle, and the light that it gives."""
    nx, ny, nz = _normals(model.points)
    size = np.maximum(np.sqrt(nx * nx + ny * ny + nz * nz), 1e-9)
    nx, ny, nz = nx / size, ny / size, nz / size
    own, glow, gloss = luminance(model.finish[:, :3]), model.finish[:, 3:6], model.finish[:, 6]
    light = own * AMBIENT * (1 + 0.5 * ny) + luminance(glow)
    for (x, y, z), strength in LAMPS:
        facing = clamp(nx * x + ny * y + nz * z)
        glint = np.square(np.square(np.square(clamp(2 * facing * nz - z))))
        light += strength * (facing * own + glint * gloss * (facing > 0))
    return light, glow * (0.6 + 0.4 * np.abs(nz))[:, None]


def _unshaded(distance: Field) -> Field:
    height, width = distance.shape
    padded, light = np.pad(distance, 3, "edge"), np.ones(distance.shape)
    for right, down in SHADING:
        light[padded[3 + down:, 3 + right:][:height, :width] < distance - 2.5] *= 0.78
    return light
