"""The skitter: a green crab with two sickles."""

from tools.art.enemies.sheet import EYE, HOT, Act, Figure, Pose
from tools.art.materials import ENAMEL, IRON, RUBBER, STEEL, Material, glossy
from tools.art.model import Model, ball, block, join, strut

SHELL = glossy("leaf", 0.82, 0.3)


def leg(along: float, forward: float, lift: float) -> Model:
    knee = (16, 19 + lift * 3, along * 1.3 + forward * 2)
    foot = (22, lift * 5, along * 1.7 + forward * 5)
    return join(strut((6, 11, along * 0.7), knee, 1.6, IRON), ball(2.4, STEEL, 8).at(*knee),
                strut(knee, foot, 2.7, SHELL, 0.7))


def sickle(spread: float, edge: Material) -> Model:
    return join(strut((0, 0, 0), (4, 2, 6), 2, IRON), ball(2.6, SHELL, 8).at(4, 2, 6),
                strut((4, 2, 6), (3, -2, 12), 2.5, edge, 2),
                strut((3, -2, 12), (-2, -8, 14), 2, edge, 0.3)).pitched(-spread).yawed(spread / 3)


def skitter(pose: Pose) -> Figure:
    plates = [ball(radius, SHELL, 12).stretched(1, 0.7, 0.9).pitched(12).at(0, y, z)
              for radius, y, z in ((10, 15, 0), (8.5, 16, -7), (6, 17, -13))]
    spines = [strut((0, 20, z), (0, 27, z - 5), 2.2, IRON, 0.3) for z in (1, -6, -12)]
    body = join(*plates, *spines, block(13, 6, 20, RUBBER, 2).at(0, 10, -2),
                block(14, 7, 8, RUBBER, 2, 0.7).at(0, 13, 8),
                block(5, 3.4, 3, HOT if pose.fighting else EYE).rolled(18).at(3.6, 14, 11.5)
                .paired())
    spread = {Act.WIND_UP: 85, Act.ATTACK: 25}.get(pose.act, pose.step % 2 * 12)
    claw = sickle(spread, HOT if pose.fighting else ENAMEL).scaled(1.25 if pose.fighting else 1)
    claw = claw.at(6, 11, 7)
    left, right = ([leg(along, *pose.stride((i + side) % 2 * 2))
                    for i, along in enumerate((5, -2, -9))] for side in (0, 1))
    pieces = [body, claw, claw.mirrored(), *left, *(limb.mirrored() for limb in right)]
    rear, jump = {Act.WIND_UP: (28, 0), Act.ATTACK: (8, 15)}.get(pose.act, (0, 0))
    return Figure([piece.at(0, 0, 14).pitched(-rear).at(0, jump, -14) for piece in pieces])
