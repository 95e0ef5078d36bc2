"""Turns a jointed model into an enemy's sheet: a column for each side, a row for each pose."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum
from random import Random

import numpy as np

from tools.art.camera import Camera, photograph
from tools.art.fire import FLAME, FLARE, SMOKE, SMOULDER, Heat, billows, burn, rays, star
from tools.art.frames import film, layered
from tools.art.light import Vector
from tools.art.materials import AMBER, RED, SOOT, glowing
from tools.art.model import Model, ball, join
from tools.art.palette import CLEAR, Picture, dimmed, recoloured
from tools.art.surface import noise

VIEWS = 8
WRECK_HEIGHT = 19
EYE = glowing(RED, 1.2)
HOT = glowing(AMBER, 2.2)


class Act(Enum):
    WALK, WIND_UP, ATTACK, HURT = range(4)


@dataclass(frozen=True)
class Pose:
    act: Act = Act.WALK
    step: int = 0  # of four

    @property
    def fighting(self) -> bool:
        return self.act in (Act.WIND_UP, Act.ATTACK)

    def stride(self, offset: int = 0) -> tuple[float, float]:
        """How far forward a foot is, from -1 to 1, and how far lifted."""
        walk = ((1, 0), (0, 0), (-1, 0), (0, 1))
        return walk[(self.step + offset) % 4] if self.act is Act.WALK else (0.5 - offset / 2, 0)


@dataclass(frozen=True)
class Figure:
    """It faces the camera. It breaks into its pieces, of which the first is the largest."""
    pieces: Sequence[Model]
    flares: Sequence[tuple[Vector, float]] = ()  # where, and how large
    heat: Heat = FLARE


POSES = (*(Pose(Act.WALK, step) for step in range(4)),
         Pose(Act.WIND_UP), Pose(Act.ATTACK), Pose(Act.HURT))


def sheet(build: Callable[[Pose], Figure], above: float = 6) -> Picture:
    """Seen from so many degrees above: low ones need more, to show their shape."""
    figures = [build(pose) for pose in POSES]
    columns = [_side(figures, -45 * view, above) for view in range(VIEWS)]
    frames = [column[row] for row in range(len(POSES)) for column in columns]
    return film([*frames, *_breaking(figures[0], columns[0][-1])], VIEWS)


def _side(figures: Sequence[Figure], degrees: float, above: float) -> list[Picture]:
    walking = join(*(piece for figure in figures[:4] for piece in figure.pieces))
    rise = walking.bounds()[0][1] + 1 - walking.yawed(degrees).pitched(above).bounds()[0][1]

    def placed(model: Model) -> Model:
        return model.yawed(degrees).pitched(above).at(0, rise, 0)
    camera, frames = Camera().levelled(placed(walking)), []
    for pose, figure in zip(POSES, figures):
        whole = join(*figure.pieces)
        frame = (_struck(placed(whole), camera) if pose.act is Act.HURT
                 else photograph(placed(whole), camera))
        for i, (point, radius) in enumerate(figure.flares):
            at = placed(ball(1, SOOT, 4).at(*point)).middle()
            flare = star(i + pose.act.value, camera.spot(at), radius, figure.heat)
            frame = layered(frame, flare) if at[2] > -4 else layered(flare, frame)
        frames.append(frame)
    return frames


def _struck(model: Model, camera: Camera) -> Picture:
    """Knocked askew, and flashing."""
    middle = model.middle()
    askew = model.centred().rolled(7).pitched(-10).scaled(0.93).at(*middle)
    x, y = camera.spot(middle)
    sparks = burn(rays(3, (x + 2, y - 3), 7, 7, 20, 1.4), FLARE[2:], 1.2)
    return layered(photograph(askew, camera, 2.6), sparks)


def _scattered(figure: Figure, time: float) -> Model:
    """The pieces, from where they were at 0 to where they lie at 1."""
    random, pieces = Random(7), []
    for i, piece in enumerate(figure.pieces):
        x, y, z = piece.middle()
        spin, tumble = (25, 20) if i == 0 else (random.random() * 100 + 50, random.random() * 70)
        spin *= -1 if x > 0 else 1
        fallen = piece.centred().rolled(spin).pitched(tumble)
        low, high = fallen.bounds()
        end_x = min(max(x * 1.3 + random.random() * 8 - 4, -27 - low[0]), 27 - high[0])
        end_y = min(-low[1] * 0.7, WRECK_HEIGHT - high[1])  # partly crushed into the floor
        toss = min(10 if i else 3, max(56 - piece.bounds()[1][1], 0)) * 4 * time * (1 - time)
        pieces.append(piece.centred().rolled(spin * time).pitched(tumble * time).at(
            x + (end_x - x) * time, y + (end_y - y) * time * time + toss, z * (1 - time / 2)))
    return join(*pieces).unlit()


def _scorched(picture: Picture, time: float) -> Picture:
    """Soot hides most of the paint, so that a wreck is never taken for a threat."""
    burnt = (noise(102, 7, 9) < time * 0.56) & (picture != CLEAR)
    return np.where(burnt, recoloured(dimmed(picture, 0.7), "stone"), picture)


def _breaking(figure: Figure, struck: Picture) -> list[Picture]:
    whole = join(*figure.pieces)
    low, high = whole.bounds()
    size = min(float((high - low)[:2].max()) / 56, 1)
    x, y = 32, max(min(Camera().spot(figure.pieces[0].middle())[1], 46), 31)
    flicker = noise(100, 8, 8)

    def cloud(rise: float, spread: float, radius: float, heat: Heat, core: float) -> Picture:
        return burn(billows(4, (x, y - rise), spread * size, radius * size), heat, core * size,
                    flicker)
    pieces = [_scorched(photograph(_scattered(figure, time), exposure=exposure), time)
              for time, exposure in ((0.15, 2), (0.35, 1.4), (0.55, 1), (0.75, 0.8), (0.92, 0.7),
                                     (1, 0.6), (1, 0.5))]
    embers = burn(billows(3, (30, 54), 4, 4.5), FLAME, 3.5, flicker)
    return [layered(struck, star(1, (x, y), 22 * size)),
            layered(pieces[0], cloud(0, 12, 15, FLAME, 7), star(2, (x, y), 28 * size)),
            layered(pieces[1], cloud(0, 16, 15, FLAME, 9)),
            layered(pieces[2], cloud(1, 18, 13, FLAME, 14)),
            layered(cloud(2, 18, 11, SMOULDER, 9), pieces[3]),
            layered(cloud(4, 17, 8, SMOULDER, 12), pieces[4], embers),
            layered(cloud(7, 15, 5, SMOKE, 6), pieces[5], embers), pieces[6]]
