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
    foot = block(7, 4, 13, IRON, 1, 1.2).at(0, -2, 2) + block(5, 2, 5, ORANGE).at(0, 0.5, 5)
    return join(strut((8, HIP, 0), knee, 4.6, ENAMEL, 3.2), axle(3.4, 8, ORANGE).at(*knee),
                strut(knee, ankle, 2.4, STEEL, 1.8), foot.at(*ankle))


def gun() -> Model:
    return join(block(8, 10, 15, IRON, 1.5), block(9, 4, 12, ORANGE).at(0, 4.5, -1),
                *(tube(1.8, 6, 20, STEEL, 8).at(0, y, 0) for y in (-2.2, 2.2)),
                block(5, 9, 3, RUBBER).at(0, 0, 17))


def sentry(pose: Pose) -> Figure:
    head = join(block(23, 18, 22, ENAMEL, 4.5, 0.8), block(6, 2, 17, ORANGE, 0.5).at(0, 8.6, 0),
                block(19, 8, 6, SOOT, 1.5).at(0, 0.5, 8.6),
                block(14, 3.6, 3, HOT if pose.fighting else EYE).at(0, 0.6, 11),
                block(9, 4, 5, IRON).at(0, -6.5, 8), axle(2.6, 30, STEEL).at(0, -3, 0),
                block(15, 12, 6, IRON).at(0, -1, -12), block(9, 2.5, 2, EYE).at(0, 1, -15),
                strut((7, 7, -6), (8, 15, -8), 0.8, STEEL), ball(1.6, EYE, 8).at(8, 15, -8))
    hips = join(block(13, 8, 11, IRON, 2, 0.7), drum(4, 0, 8, RUBBER), axle(3, 20, STEEL))
    back = -3 if pose.act is Act.ATTACK else 0
    height = 44 + pose.step % 2
    arm = gun().pitched(0 if pose.fighting else 50).at(17.5, height - 3, back)
    flares: list[tuple[Vector, float]] = []
    if pose.act is Act.WIND_UP:
        flares = [((0, height + 1, 13), 12)]
    elif pose.act is Act.ATTACK:
        flares = [((x, height - 3, 19), 12) for x in (-17.5, 17.5)]
    return Figure([head.at(0, height, back), hips.at(0, HIP + pose.step % 2, 0), arm,
                   arm.mirrored(), leg(*pose.stride()), leg(*pose.stride(2)).mirrored()],
                  flares, LASER if pose.act is Act.WIND_UP else FLARE)
