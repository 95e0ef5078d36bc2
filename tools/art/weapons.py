"""Weapons as their owner sees them: at rest, firing, thrown back and recovering."""

from collections.abc import Callable

from tools.art import guns
from tools.art.camera import Camera, photograph
from tools.art.fire import FLARE, PLASMA, billows, burn, lightning, rays
from tools.art.frames import film, layered
from tools.art.light import Vector
from tools.art.materials import SOOT, STEEL, glossy, matt
from tools.art.model import Model, ball, hose, join, strut
from tools.art.palette import Picture
from tools.art.shapes import Point, around, disc
from tools.art.surface import mix

SIZE = (128, 96)
CAMERA = Camera((-17, 50, 118), 205, (44, -24), SIZE)
GLOVE, SLEEVE = glossy("earth", 0.55, 0.05), matt("teal", 0.42)
# How far it has kicked, and how far its action is thrown.
FRAMES = ((0, 0), (0.3, 0.6), (1, 0.8), (0.4, 1))


def forearm(wrist: Vector, elbow: Vector) -> Model:
    def along(share: float) -> Vector:
        return mix(wrist, elbow, share)
    return join(strut(wrist, along(0.2), 7, GLOVE, 8, 14),
                strut(along(0.14), along(0.24), 9.4, STEEL, 9.8, 14),
                strut(along(0.22), elbow, 9, SLEEVE, 13, 14))


def trigger_hand() -> Model:
    fingers = [hose(2.9, GLOVE, (7, y, 0), (3, y, -7), (-6, y, -5)) for y in (-15, -21, -27)]
    return join(ball(10, GLOVE, 16).stretched(1, 1.2, 1).at(3, -19, 8), *fingers,
                hose(3.5, GLOVE, (0, -15, 12), (-8, -12, 6), (-10, -10, -4)),
                forearm((4, -22, 12), (20, -36, 60)))


def steadying_hand() -> Model:
    """Cups the origin from the left."""
    fingers = [hose(2.8, GLOVE, (-12, -8, z), (-15.5, -1, z - 1), (-13, 5, z - 2))
               for z in (-9, -3, 3)]
    return join(ball(9, GLOVE, 14).stretched(1, 0.9, 1.3).at(-10, -9, 0), *fingers,
                hose(3.2, GLOVE, (-12, -7, 9), (-15, 1, 9)), forearm((-13, -11, 5), (-44, -32, 50)))


def held(build: Callable[[float], Model], muzzle: Vector, flash: Callable[[Point], Picture],
         kick: float) -> Picture:
    frames = []
    for i, (thrown, cycle) in enumerate(FRAMES):
        def posed(model: Model) -> Model:
            return model.pitched(thrown * kick).rolled(-thrown * kick / 2).at(
                0, -thrown * kick / 3, thrown * kick)
        frame = photograph(posed(build(cycle)), CAMERA, 1.5 if i == 1 else 1)
        tip = CAMERA.spot(posed(ball(1, SOOT, 4).at(*muzzle)).middle())
        frames.append(layered(flash(tip), frame) if i == 1 else frame)
    return film(frames)


def blaze(radius: float) -> Callable[[Point], Picture]:
    def flash(tip: Point) -> Picture:
        return burn([*billows(1, tip, radius * 0.3, radius * 0.45),
                     *rays(2, tip, 11, 0, radius, radius * 0.26)], FLARE, radius * 0.3, size=SIZE)
    return flash


def riveter() -> Picture:
    return held(lambda cycle: (guns.riveter(cycle % 1) + trigger_hand()).at(0, 3, -16),
                (0, 5, -82), blaze(22), 9)


def scatter() -> Picture:
    return held(lambda cycle: guns.scatter(cycle // 1)
                + steadying_hand().at(0, -6, -48 + cycle // 1 * 15), (0, 3, -86), blaze(34), 13)


def arc() -> Picture:
    def flash(tip: Point) -> Picture:
        forks = [lightning(degrees, tip, around(tip, degrees, 27), 4, 1.8)
                 for degrees in (-170, -130, -95, -55, -10)]
        return burn([disc(*tip, 10), *forks], PLASMA[1:], 2.2, size=SIZE)
    return held(lambda cycle: guns.arc(cycle % 1) + steadying_hand().at(2, -8, -36),
                (0, 4, -84), flash, 3)


def lobber() -> Picture:
    return held(lambda cycle: guns.lobber(cycle) + steadying_hand().at(0, -7, -50),
                (0, 4, -82), blaze(30), 11)


WEAPONS = (riveter, scatter, arc, lobber)
