"""The drone: a yellow wasp between two fans."""

from tools.art.enemies.sheet import EYE, HOT, Act, Figure, Pose
from tools.art.fire import LASER
from tools.art.materials import CHROME, CYAN, IRON, RUBBER, SOOT, STEEL, WARM, glossy, glowing
from tools.art.model import Model, axle, ball, block, drum, join, lathe, slab, strut, tube

SHELL = glossy("yellow", 0.78, 0.3)


def rotor(step: int) -> Model:
    blades = block(13, 1, 3.5, CHROME, 0.3).at(0, 2.6, 0).yawed(step * 45)
    return join(lathe([(6.5, -3), (8.5, -1), (8.5, 2), (7.5, 3)], SHELL),
                drum(6.6, 1, 3.1, SOOT), blades.at(0, 0.4, 0), drum(1.6, 0, 4.5, IRON, 8),
                lathe([(1.5, -7.5 - step % 2 * 2), (5, -3)], glowing(CYAN, 1.5), 10))


def drone(pose: Pose) -> Figure:
    eye = join(ball(5, HOT if pose.fighting else EYE).at(0, 0, 9), tube(1.6, 8, 14, glowing(WARM)))
    body = join(ball(10.5, SHELL, 16).stretched(1, 0.92, 1.1), tube(6.6, 6, 11.3, RUBBER), eye,
                block(14, 2.5, 7, IRON).pitched(18).at(0, 6.4, 8.5))
    tail = join(ball(7, SHELL, 14).stretched(1, 1, 1.5), tube(7.1, -1, 2, RUBBER),
                tube(6, -7, -4.5, RUBBER), strut((0, 0, -9), (0, 0, -14), 3, IRON, 0.5),
                slab([(-5, -3), (5, -3), (6, 11), (2, 11)], 2, SHELL).yawed(90).at(0, 4, -2))
    gun = join(block(5, 6, 7, IRON).at(0, 0, 0), tube(2, 0, 11, STEEL, 8).at(0, -1.5, 0),
               tube(2.8, 8, 12, IRON, 8).at(0, -1.5, 0))
    wing = (axle(2, 9, IRON).at(-8, -1, 0) + rotor(pose.step).pitched(24)).at(19, 1, 0)
    wing = wing.rolled(24 if pose.fighting else 4)
    height = 35 + (0, 1, 2, 1)[pose.step]
    back = -3 if pose.act is Act.ATTACK else 0
    pieces = [body, tail.pitched(14).at(0, 2, -15), gun.at(0, -11, 2), wing, wing.mirrored()]
    flare = {Act.WIND_UP: 8, Act.ATTACK: 14}.get(pose.act)
    return Figure([piece.at(0, height, back + 4) for piece in pieces],
                  [((0, height - 12, 16), flare)] if flare else [], LASER)
