"""The overseer: one great eye under a golden crown, on four legs."""

from tools.art.enemies.sheet import EYE, HOT, Act, Figure, Pose
from tools.art.light import Vector
from tools.art.materials import (AMBER, CYAN, ENAMEL, IRON, SOOT, STEEL, WARM, Material, glossy,
                                 glowing)
from tools.art.model import Model, axle, ball, block, drum, join, lathe, strut, tube
from tools.art.shapes import around

SHELL, GILT = glossy("violet", 0.54, 0.4), glossy("yellow", 0.72, 0.5)
SEAM = glowing(CYAN, 1.4)
HEIGHT = 33


def leg(degrees: float, forward: float, lift: float) -> Model:
    x, z = around((0, 0), degrees, 1)
    knee = (x * 24, 15 + lift * 3, z * 22 + forward * 2)
    foot = (x * 26.5, lift * 4, z * 23 + forward * 3)
    return join(strut((x * 7, 13, z * 7), knee, 4, IRON), ball(5.6, SHELL, 10).at(*knee),
                strut(knee, foot, 6, SHELL, 2.4, 6), drum(3.8, 0, 3.5, GILT, 6).at(*foot),
                drum(5.9, -3.5, -1.5, SEAM, 10).at(*knee))


def cannon(muzzle: Material) -> Model:
    return join(block(12, 17, 18, SHELL, 3), block(12.8, 2.2, 15, SEAM).at(0, 3, 0),
                strut((0, 7, -1), (3, 22, -2), 3.8, GILT, 0.3), tube(4.6, 6, 13, IRON),
                tube(5.4, 11, 15, STEEL), tube(3.6, 12, 15.5, muzzle))


def eye(pose: Pose) -> Model:
    """Its brows lift as it winds up."""
    def lens(radius: float, material: Material, z: float) -> Model:
        return ball(radius, material, 16).stretched(1, 1, 0.4).at(0, 0, z)
    brow = block(17, 5, 9, IRON, 1.5).rolled(22).at(7, 14 if pose.fighting else 9.4, 17.5)
    fangs = [strut((x, -12, 16), (x * 0.9, -21 + x / 3, 16), 2.6, ENAMEL, 0.3) for x in (3, 8.5)]
    return join(tube(13.8, 10, 18, GILT, 20), tube(12, 10, 18.6, SOOT, 20), brow.paired(),
                lens(10.4, HOT if pose.fighting else EYE, 18), join(*fangs).paired(),
                lens(6, glowing(WARM if pose.fighting else AMBER), 21),
                lens(7, glowing(WARM) if pose.fighting else SOOT, 22).stretched(0.28, 1, 1))


def overseer(pose: Pose) -> Figure:
    vents = [block(3, 15, 3, glowing(AMBER, 1.3)).at(x, 0, -22) for x in (-6, 0, 6)]
    seams = [axle(20.9, 1.8, SEAM, 20).yawed(degrees) for degrees in (-52, 52)]
    head = join(ball(20.5, SHELL, 20), *seams, eye(pose), *vents,
                block(22, 21, 8, IRON, 2).at(0, 0, -18.5))
    crown = join(drum(13, 15, 19, GILT), ball(5, SEAM).at(0, 18.5, 0),
                 strut((0, 17, 11), (0, 24.5, 14), 3.2, GILT, 0.3).ringed(7))
    waist = lathe([(5, 6), (13, 10), (13, 15), (8, 19)], IRON)
    height = HEIGHT + pose.step % 2
    arm = cannon(HOT if pose.fighting else EYE).pitched(0 if pose.fighting else 18)
    arm = arm.at(22.5, height - 1, -3 if pose.act is Act.ATTACK else 0)
    legs = [leg(degrees, *pose.stride(i % 2 * 2)) for i, degrees in enumerate((38, 142, 218, 322))]
    flares: list[tuple[Vector, float]] = []
    if pose.act is Act.WIND_UP:
        flares = [((0, height, 20), 13), ((0, height + 20, 0), 8)]
    elif pose.act is Act.ATTACK:
        flares = [((x, height - 1, 12), 10) for x in (-21, 21)]
    return Figure([head.at(0, height, 0), crown.at(0, height, 0), waist, arm, arm.mirrored(),
                   *legs], flares)
