"""The overseer: one great eye under a golden crown, on four legs."""

from tools.art.enemies.sheet import EYE, HOT, Act, Figure, Pose
from tools.art.light import Vector
from tools.art.materials import (AMBER, IRON, LILAC, PURPLE, SOOT, STEEL, WARM, Material, glossy,
                                 glowing)
from tools.art.model import Model, ball, block, drum, join, lathe, strut, tube
from tools.art.shapes import around

SHELL, GILT = glossy("violet", 0.7, 0.35), glossy("yellow", 0.72, 0.5)
HEIGHT = 34


def leg(degrees: float, forward: float, lift: float) -> Model:
    x, z = around((0, 0), degrees, 1)
    knee = (x * 24, 20 + lift * 3, z * 22 + forward * 2)
    foot = (x * 27, lift * 5, z * 23 + forward * 3)
    return join(strut((x * 7, 17, z * 7), knee, 3, STEEL), ball(4.8, GILT, 10).at(*knee),
                strut(knee, foot, 5, SHELL, 1.6, 6))


def cannon(muzzle: Material) -> Model:
    return join(block(11, 14, 17, SHELL, 3), block(12, 3, 18, GILT).at(0, 3, 0),
                strut((0, 6, -2), (3, 16, -4), 3.2, GILT, 0.3), tube(4.2, 6, 16, IRON),
                tube(5, 14, 18, STEEL), tube(3.2, 15, 18.5, muzzle))


def eye(pose: Pose) -> Model:
    """Its brows lift as it winds up."""
    brow = block(14, 5, 8, SHELL, 1.5).rolled(20).at(5.6, 11 if pose.fighting else 7, 14.5)
    return join(tube(11.5, 9, 15, GILT, 20), tube(9.6, 9, 15.6, SOOT, 20),
                ball(7.8, HOT if pose.fighting else EYE, 16).stretched(1, 1, 0.5).at(0, 0, 15),
                ball(6, glowing(WARM) if pose.fighting else SOOT).stretched(0.35, 1, 0.3)
                .at(0, 0, 18.2), brow.paired())


def overseer(pose: Pose) -> Figure:
    vents = [block(3, 13, 3, glowing(AMBER, 1.3)).at(x, 0, -18.5) for x in (-5, 0, 5)]
    head = join(ball(17, SHELL, 20), drum(17.3, -3, 0, IRON, 20), eye(pose),
                block(19, 18, 8, IRON, 2).at(0, 0, -15), *vents)
    crown = join(drum(11, 12, 16, GILT), strut((0, 14, 9), (0, 23, 11), 3, GILT, 0.3).ringed(7),
                 ball(4.5, glowing(LILAC)).at(0, 17, 0))
    waist = join(lathe([(5, 10), (12, 15), (12, 19), (8, 23)], IRON),
                 drum(12.4, 15.5, 17.5, glowing(PURPLE)))
    height = HEIGHT + pose.step % 2
    arm = cannon(HOT if pose.fighting else EYE).pitched(0 if pose.fighting else 18)
    arm = arm.at(21, height - 1, -3 if pose.act is Act.ATTACK else 0)
    legs = [leg(degrees, *pose.stride(i % 2 * 2)) for i, degrees in enumerate((38, 142, 218, 322))]
    flares: list[tuple[Vector, float]] = []
    if pose.act is Act.WIND_UP:
        flares = [((0, height, 19), 12), ((0, height + 19, 0), 8)]
    elif pose.act is Act.ATTACK:
        flares = [((x, height - 1, 16), 11) for x in (-19, 19)]
    return Figure([head.at(0, height, 0), crown.at(0, height, 0), waist, arm, arm.mirrored(),
                   *legs], flares)
