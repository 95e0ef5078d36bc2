"""Weapons as their owner sees them: at rest, firing, thrown back and recovering."""

from collections.abc import Callable, Sequence

import numpy as np

from tools.art import guns
from tools.art.camera import Camera, photograph
from tools.art.fire import FLARE, PLASMA, billows, burn, lightning
from tools.art.frames import film, layered
from tools.art.light import Vector
from tools.art.materials import ORANGE, SOOT, STEEL, glossy, matt
from tools.art.model import Model, ball, hose, join, strut
from tools.art.palette import Picture, dimmed
from tools.art.shapes import Point, around, disc, rod
from tools.art.surface import clamp, mix, noise

SIZE = (128, 96)
CAMERA = Camera((0, 62, 150), 250, (60, -20), SIZE)
PITCH, YAW = 9, 9  # askew enough to show its length
GLOVE, SLEEVE = glossy("earth", 0.6, 0.1), matt("teal", 0.48)
# Which way each tongue of a flash points, and its length. There is most room to the sides.
TONGUES = ((-200, 0.7), (-175, 1), (-148, 0.9), (-120, 0.68), (-92, 0.66), (-62, 0.7), (-35, 0.95),
           (-5, 1), (22, 0.7))
THROWN = (0, 0.3, 1, 0.4)  # how much of its kick shows in each frame


def forearm(wrist: Vector, elbow: Vector) -> Model:
    def along(share: float) -> Vector:
        return mix(wrist, elbow, share)
    return join(strut(wrist, along(0.2), 7, GLOVE, 8, 14),
                strut(along(0.14), along(0.24), 9.4, STEEL, 9.8, 14),
                strut(along(0.22), elbow, 9, SLEEVE, 13, 14),
                strut(along(0.36), along(0.42), 10.2, ORANGE, 10.5, 14))


def trigger_hand() -> Model:
    fingers = [hose(2.9, GLOVE, (7, y, 0), (3, y, -7), (-6, y, -5)) for y in (-15, -21, -27)]
    return join(ball(10, GLOVE, 16).stretched(1, 1.2, 1).at(3, -19, 8), *fingers,
                hose(3.5, GLOVE, (0, -15, 12), (-8, -12, 6), (-10, -10, -4)),
                forearm((4, -22, 12), (14, -32, 60)))


def steadying_hand() -> Model:
    """Cups the origin from the left."""
    fingers = [hose(2.8, GLOVE, (-12, -8, z), (-15.5, -1, z - 1), (-13, 5, z - 2))
               for z in (-9, -3, 3)]
    return join(ball(9, GLOVE, 14).stretched(1, 0.9, 1.3).at(-10, -9, 0), *fingers,
                hose(3.2, GLOVE, (-12, -7, 9), (-15, 1, 9)), forearm((-13, -11, 5), (-40, -30, 50)))


def worn(frame: Picture) -> Picture:
    """Blotched, and falling into its owner's shadow."""
    shadow = clamp((np.indices(frame.shape)[0] - 45) / 50) * 0.45
    return dimmed(frame, 1.05 - shadow + (noise(1, 16, 12, 3, SIZE) - 0.5) * 0.3)


def held(build: Callable[[float], Model], muzzle: Vector, flash: Callable[[Point], Picture],
         kick: float, cycles: Sequence[float]) -> Picture:
    """`cycles` is how far its action has moved in each frame."""
    frames = []
    for i, (thrown, cycle) in enumerate(zip(THROWN, cycles)):
        def posed(model: Model) -> Model:
            jolt = thrown * kick
            kicked = model.pitched(PITCH + jolt).at(0, -jolt * 0.55, jolt)
            return kicked.rolled(-jolt / 2).yawed(YAW).at(15, -2, 0)
        frame = worn(photograph(posed(build(cycle)), CAMERA, 1.5 if i == 1 else 1))
        tip = CAMERA.spot(posed(ball(1, SOOT, 4).at(*muzzle)).middle())
        frames.append(layered(flash(tip), frame) if i == 1 else frame)
    return film(frames)


def blaze(radius: float) -> Callable[[Point], Picture]:
    def flash(tip: Point) -> Picture:
        tongues = [rod(tip, around(tip, degrees, radius * reach), radius / 4, 0.4)
                   for degrees, reach in TONGUES]
        return burn([*billows(1, tip, radius * 0.3, radius * 0.38), *tongues], FLARE, radius / 5,
                    size=SIZE)
    return flash


def riveter() -> Picture:
    def build(cycle: float) -> Model:
        return (guns.riveter(cycle) + trigger_hand()).pitched(-2).at(-2, 8, -18)
    return held(build, (-2, 7, -86), blaze(26), 10, (0, 1, 0.7, 0.2))


def scatter() -> Picture:
    def build(cycle: float) -> Model:
        return guns.scatter(cycle) + steadying_hand().at(0, -6, -52 + cycle * guns.PUMP_TRAVEL)
    return held(build, (0, 5, -90), blaze(37), 13, (0, 0, 0, 1))


def arc() -> Picture:
    def flash(tip: Point) -> Picture:
        forks = [lightning(degrees, tip, around(tip, degrees, 25), 4, 1.8)
                 for degrees in (-170, -130, -95, -55, -10)]
        return burn([disc(*tip, 10), *forks], PLASMA[1:], 2.2, size=SIZE)
    return held(lambda cycle: guns.arc(cycle) + steadying_hand().at(2, -8, -36),
                (0, 4, -84), flash, 3, (0, 1, 0.7, 0.25))


def lobber() -> Picture:
    return held(lambda cycle: guns.lobber(cycle) + steadying_hand().at(0, -7, -50),
                (0, 7, -86), blaze(32), 11, (0, 0, 0.4, 0.8))


WEAPONS = (riveter, scatter, arc, lobber)
