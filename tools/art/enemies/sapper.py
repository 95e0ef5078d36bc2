"""The sapper: a red mine that rolls, and splits open before it goes off."""

from tools.art.enemies.sheet import EYE, HOT, Act, Figure, Pose
from tools.art.materials import (CHROME, COPPER, GOLD, IRON, RUBBER, SOOT, STEEL, YELLOW, glossy,
                                 glowing)
from tools.art.model import Model, axle, ball, block, drum, join, lathe, strut, tube
from tools.art.shapes import turn

RADIUS = 14
SHELL = glossy("red", 0.56, 0.3)


def half(step: int) -> Model:
    """Its pole is at +x."""
    ways = [turn(degrees) for degrees in range(12, 90, 15)]
    shell = lathe([(RADIUS * cos, RADIUS * sin) for cos, sin in ways], SHELL, 20)
    horns = strut((0, 7, 10), (0, 10, 16.5), 2.6, CHROME, 0.8).ringed(6)
    hub = drum(6, 11, 15, YELLOW) + drum(3.2, 12, 16, RUBBER, 10)
    lining = drum(RADIUS - 3, 2.2, 4, STEEL) + drum(5, 0.5, 3, COPPER)
    return join(shell, horns, hub, lining).yawed(step * 15).rolled(-90)


def sapper(pose: Pose) -> Figure:
    gap = {Act.WIND_UP: 4, Act.ATTACK: 8}.get(pose.act, 0)
    lamp = glowing(GOLD, 2) if pose.fighting or pose.step < 2 else glossy("orange", 0.4)
    chevrons = [block(6, 4, 2, YELLOW, 0.3).at(0, 0, RADIUS - 0.6).pitched(i * 60 + pose.step * 15)
                for i in range(6)]
    core = join(axle(RADIUS - 0.5, 7, RUBBER, 20), *chevrons,
                ball(RADIUS - 2.5, HOT if pose.fighting else SOOT).stretched(1 + gap / 12, 1, 1))
    face = tube(5.4, 10, 15.5, SOOT) + tube(3.6, 10, 16.2, HOT if pose.fighting else EYE)
    fuse = drum(3, 12, 18, IRON, 10) + ball(3.6, lamp, 10).at(0, 20, 0)
    side = half(pose.step).at(gap, 0, 0)
    flare = {Act.WIND_UP: 10, Act.ATTACK: 17}.get(pose.act)
    pieces = [core + face.pitched(-10), side, side.mirrored(), fuse]
    return Figure([piece.at(0, 16, 0) for piece in pieces], [((0, 36, 0), flare)] if flare else [])
