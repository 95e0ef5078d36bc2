"""The sentry: a white turret on a bird's legs. It carries its guns low until it means to fire."""

from tools.art.enemies.sheet import EYE, HOT, Act, Figure, Pose
from tools.art.fire import FLARE, LASER
from tools.art.light import Vector
from tools.art.materials import ENAMEL, IRON, ORANGE, RUBBER, SOOT, STEEL
from tools.art.model import Model, axle, ball, block, drum, join, strut, tube

HIP = 30


def leg(forward: float, lift: float) -> Model:
    ankle = (9, 4 + lift * 6, forward * 8)
    knee = (10, 17 + lift * 4, forward * 5 - 8)
    foot = block(8, 4, 13, ENAMEL, 1, 1.2).at(0, -2, 2) + block(5, 2, 5, ORANGE).at(0, 0.5, 5)
    return join(strut((8, HIP, 0), knee, 5.4, ORANGE, 3.8), axle(3.6, 9, IRON).at(*knee),
                strut(knee, ankle, 3.4, ENAMEL, 2.2), foot.at(*ankle))


def gun() -> Model:
    return join(block(9, 11, 15, ORANGE, 2), block(9.6, 11.6, 3.5, ENAMEL, 2).at(0, 0, 1),
                *(tube(1.8, 6, 20, STEEL, 8).at(0, y, 0) for y in (-2.2, 2.2)),
                block(5, 9, 3, RUBBER).at(0, 0, 17))


def sentry(pose: Pose) -> Figure:
    head = join(block(25, 20, 22, ENAMEL, 4.5, 0.92), block(6, 2, 17, ORANGE, 0.5).at(0, 9.6, 0),
                block(19, 8, 6, SOOT, 1.5).at(0, 0.5, 8.6),
                block(14, 3.6, 3, HOT if pose.fighting else EYE).at(0, 0.6, 11),
                block(9, 4, 5, IRON).at(0, -6.5, 8), axle(2.6, 30, STEEL).at(0, -3, 0),
                block(15, 13, 6, ORANGE).at(0, -1, -12),
                block(2, 8, 2, SOOT).at(2.5, -1, -15).paired(),
                strut((7, 7, -6), (8, 15, -8), 0.8, STEEL), ball(1.6, EYE, 8).at(8, 15, -8))
    hips = join(block(13, 8, 11, IRON, 2, 0.7), drum(4, 0, 8, RUBBER), axle(3, 20, STEEL))
    back = -3 if pose.act is Act.ATTACK else 0
    height = 43 + pose.step % 2
    arm = gun().pitched(0 if pose.fighting else 50).at(18, height - 3, back)
    flares: list[tuple[Vector, float]] = []
    if pose.act is Act.WIND_UP:
        flares = [((0, height + 1, 13), 12)]
    elif pose.act is Act.ATTACK:
        flares = [((x, height - 3, 14), 10) for x in (-18, 18)]
    return Figure([head.at(0, height, back), hips.at(0, HIP + pose.step % 2, 0), arm,
                   arm.mirrored(), leg(*pose.stride()), leg(*pose.stride(2)).mirrored()],
                  flares, LASER if pose.act is Act.WIND_UP else FLARE)
