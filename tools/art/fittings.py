"""What many walls, floors and ceilings are made from."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from random import Random

import numpy as np

from tools.art.frames import CELL, film
from tools.art.light import emboss
from tools.art.materials import IRON, RUBBER, SOOT, STEEL, YELLOW, Material, glowing, matt
from tools.art.palette import Field, Picture
from tools.art.shapes import (Point, Shape, around, band, box, disc, length, path, polygon, post,
                              rod, stripes)
from tools.art.surface import Surface, clamp, scatter

FRAMES = 4


def animated(draw: Callable[[int], Surface]) -> Picture:
    return film([emboss(draw(frame)) for frame in range(FRAMES)])


def corners(left: float, top: float, right: float, bottom: float) -> list[Point]:
    return [(x, y) for x in (left, right) for y in (top, bottom)]


def bolts(surface: Surface, places: Iterable[Point], base: float, radius: float = 1.4,
          material: Material = STEEL) -> None:
    for x, y in places:
        surface.dome(disc(x, y, radius), material, base, radius)


def hazard(surface: Surface, shape: Shape, slant: float = 1) -> None:
    surface.paint(shape, YELLOW)
    surface.paint(stripes(shape, 16, slant), RUBBER)


def louvres(surface: Surface, left: int, top: int, right: int, bottom: int, base: float,
            behind: Material = SOOT, slats: Material = IRON) -> None:
    surface.plate(box(left, top, right, bottom), behind, base - 3, 1)
    for y in range(top + 1, bottom - 2, 4):
        surface.dome(box(left + 1, y, right - 1, y + 2.6), slats, base - 1, 1.3)


def pipe(surface: Surface, y: float, radius: float, material: Material, base: float,
         collars: Sequence[float] = ()) -> None:
    surface.dome(band(y - radius, y + radius), material, base, radius)
    for x in collars:
        collar = replace(band(y - radius - 1.5, y + radius + 1.5), left=x - 2, right=x + 2)
        surface.dome(collar, STEEL, base, radius + 1.5)


def riser(surface: Surface, x: float, radius: float, material: Material, base: float,
          collars: Sequence[float] = ()) -> None:
    """An upright pipe."""
    surface.dome(post(x - radius, x + radius), material, base, radius)
    for y in collars:
        collar = replace(post(x - radius - 1, x + radius + 1), top=y - 2, bottom=y + 2)
        surface.dome(collar, STEEL, base + 0.5, radius + 1)


def courses(surface: Surface, rows: range, width: int, material: Material, seed: int,
            stagger: int = 0, variety: float = 0.2) -> None:
    """Tiles or bricks, as high as the step of `rows`, with the ground left as their mortar."""
    random = Random(seed)
    for course, top in enumerate(rows):
        for left in range(course * stagger % width, CELL, width):
            piece = box(left, top, left + width - 1, top + rows.step - 1)
            surface.plate(piece, material, 0.6)
            surface.shade(piece, 1 + (random.random() - 0.5) * 2 * variety)


def grime(surface: Surface, seed: int, strength: float = 1, runs: float = 0) -> Surface:
    """Broad blotches and a grain too faint to shimmer; and `runs` of water down a wall."""
    surface.mottle(surface.noise(seed, 4, 4, 4), 0.22 * strength)
    surface.mottle(surface.noise(seed + 1, 32, 32, 2), 0.1 * strength)
    streaks = clamp((surface.noise(seed + 2, 16, 1, 2) - 0.5) * 4 - surface.y / 70)
    surface.mottle(0.5 - streaks / 2, runs)
    return surface


def crack(surface: Surface, *points: Point) -> None:
    line = surface.inside(path(0.6, *points))
    surface.shade(line, 0.45)
    surface.height[line] -= 0.7


def cells(surface: Surface, seed: int, across: int, down: int,
          wobble: float = 4) -> tuple[Field, Field, Field]:
    """Breaks it into shards, each round a point. For each pixel: how far it is from the edge of
    its shard, a number from 0 to 1 that the shard has to itself, and the shard's tilt there."""
    width, height = surface.size
    x = (surface.x + surface.noise(seed, 8, 8) * wobble) * across / width
    y = (surface.y + surface.noise(seed + 1, 8, 8) * wobble) * down / height
    shards, near = scatter(seed, down, across, 5), []
    for row in (y.astype(int) + step for step in (-1, 0, 1)):
        for column in (x.astype(int) + step for step in (-1, 0, 1)):
            px, py, own, lean, pitch = shards[row % down, column % across].transpose(2, 0, 1)
            dx, dy = x - column - px, y - row - py
            near.append([length(dx, dy), own, dx * (lean - 0.5) * 2 + dy * (pitch - 0.3) * 1.5])
    found = np.array(near)
    order = found[:, :1].argsort(axis=0, kind="stable")
    first, second = np.take_along_axis(found, order, 0)[:2]
    return second[0] - first[0], first[1], first[2]


def boulders(surface: Surface, seed: int, across: int, down: int, relief: float) -> Field:
    """Returns each one's own number."""
    edge, own, tilt = cells(surface, seed, across, down, surface.size[0] / 14)
    inside = clamp(edge * 5)
    surface.height += relief * (inside * (2 - inside) * 0.6 + tilt - 1)
    surface.tone *= 0.7 + 0.3 * inside
    surface.roughen(surface.noise(seed + 2, 8, 16, 3), relief * 0.6)
    return own


def foliage(wall: Surface, random: Random, root: Point, degrees: float, size: float) -> None:
    green = matt("leaf", 0.35 + random.random() * 0.3)
    blade = rod(around(root, degrees, size * 0.35), around(root, degrees, size), size / 3.2, 0.4)
    wall.plate(blade, green, 2 + random.random() * 2, 2)


def fan(surface: Surface, centre: Point, radius: float, frame: int, blades: Material) -> None:
    """Turns by one blade in a round of frames."""
    surface.plate(disc(*centre, radius + 3), STEEL, 3, 2)
    surface.plate(disc(*centre, radius), SOOT, -3)
    for blade in range(5):
        degrees = (blade + frame / FRAMES) * 72
        surface.plate(polygon(centre, around(centre, degrees, radius * 1.2),
                              around(centre, degrees + 40, radius * 1.2))
                      & disc(*centre, radius - 1), blades, 0, 3)
    surface.dome(disc(*centre, radius / 4), STEEL, 0, radius / 4)


def light_fitting(surface: Surface, left: int, top: int, right: int, bottom: int, colour: int,
                  cut: int = 0) -> None:
    surface.plate(box(left - 2, top - 2, right + 2, bottom + 2, cut), IRON, 3)
    surface.paint(box(left, top, right, bottom, cut), glowing(colour))
    surface.paint(box(left + 1, top + 1, right - 1, bottom - 1, cut), glowing(colour, 2.5))


def ripples(surface: Surface, seed: int, frame: int) -> Field:
    """From 0 to 1, and back where it began after a round of frames."""
    phase = surface.noise(seed, 3, 3, 2) * 3 + frame / FRAMES
    return np.asarray(np.abs(phase % 1 - 0.5) * 2)


def liquid(seed: int, body: Material, crests: Material) -> Picture:
    """Whatever hurts to walk in glows."""
    def draw(frame: int) -> Surface:
        pool = Surface(body)
        waves = ripples(pool, seed, frame)
        pool.mottle(waves, 0.5)
        pool.paint(waves > 0.8, crests)
        for x, y, age in scatter(seed, 5, 3) * (CELL, CELL, FRAMES):
            pool.paint(disc(x, y, 1.5 + (age + frame) % FRAMES).rim(1.1), crests)
        return pool
    return animated(draw)
