"""The four weapons, for the hand, the floor and the HUD. Each points along -z from its breech."""

from tools.art.materials import (AMBER, BRASS, CHROME, COPPER, CYAN, ENAMEL, GREEN, IRON, ORANGE,
                                 RUBBER, SCARLET, SOOT, STEEL, TEAL, YELLOW, Material, glossy,
                                 glowing)
from tools.art.model import Model, axle, ball, block, drum, hose, join, tube
from tools.art.shapes import Point

OLIVE = glossy("leaf", 0.52, 0.2)
PUMP_TRAVEL = 15
WALNUT = glossy("rust", 0.6, 0.15)


def grip(material: Material = RUBBER) -> Model:
    return join(block(10, 28, 13, material, 3).pitched(-16).at(0, -19, 3),
                block(3, 2, 14, STEEL).at(0, -17, -10), block(3, 10, 2, STEEL).at(0, -12, -17))


def screws(x: float, *places: Point) -> Model:
    """On both sides, at these heights and distances along."""
    return join(*(axle(1.2, 2 * x + 1, CHROME, 6).at(0, y, z) for y, z in places))


def riveter(cycle: float = 0) -> Model:
    """A builder's tool. `cycle` is how far its action is thrown, from 0 to 1, as for them all."""
    rivet = drum(1.6, -4, 4, COPPER, 8) + drum(2.4, 3, 5.5, CHROME, 8)
    strip = [rivet.rolled(i * 13).at(-10 - i * 4.4, -2 - i * i * 0.7, -24) for i in range(4)]
    vents = [block(16.6, 7, 1.8, SOOT, 0.3).at(0, 0, z) for z in (-12, -8, -4)]
    slide = join(block(9, 6, 38, STEEL, 1.5).at(0, 8, -15), block(5, 1, 10, SOOT).at(0, 11, -22),
                 block(2.6, 4, 3, IRON, 0.6).at(2.8, 12, 1).paired(),
                 *(block(9.6, 5.6, 1.3, RUBBER, 0.3).at(0, 8.6, z) for z in (-11, -7.5, -4)))
    return join(block(16, 16, 42, YELLOW, 3).at(0, 0, -14), *vents, *strip,
                block(16.6, 16.6, 4, RUBBER, 3).at(0, 0, -31), slide.at(0, 0, cycle * 9),
                block(13, 12, 3, IRON, 2.5).at(0, -1, 7.5), screws(8, (3, 2), (3, -19)),
                tube(6, -44, -34, IRON), tube(3.6, -60, -42, CHROME), tube(5.4, -63, -55, STEEL),
                *(tube(4.8, z, z + 1.5, COPPER) for z in (-52, -48)),
                block(2, 5, 4, glowing(AMBER), 0.5).at(0, 7, -59), grip(),
                tube(4.2, 8, 9.6, CHROME).at(0, -1, 0), tube(3, 8, 10, SOOT).at(0, -1, 0),
                block(1.2, 3.4, 1, glowing(GREEN), 0).at(0, 0.7, 10).rolled(-35).at(0, -0.8, 0))


def scatter(cycle: float = 0) -> Model:
    barrel = join(tube(5.2, -82, -20, glossy("slate", 0.5, 0.8), 20), tube(5.9, -84, -78, IRON))
    ribs = [block(25, 11, 2, RUBBER, 2).at(0, 0, z) for z in (-9, -3, 3, 9)]
    pump = join(block(24, 13, 28, WALNUT, 3.5), *ribs).at(0, -6, -52 + cycle * PUMP_TRAVEL)
    shells = [(drum(2.5, -8, 3, SCARLET, 10) + drum(2.7, 2, 5, BRASS, 10)).at(-13, -1, z)
              for z in (-14, -7, 0)]
    return join(barrel.at(5.2, 2, 0).paired(), block(2.4, 3, 60, RUBBER, 0.5).at(0, 6.5, -52),
                ball(1.7, glowing(AMBER), 8).at(0, 9.5, -80), pump, *shells,
                block(23, 13, 4, IRON, 3).at(0, 2, -66),
                block(22, 19, 32, WALNUT, 4).at(0, -1, -9),
                block(23, 20, 4, IRON, 4).at(0, -1, -23),
                block(11, 3, 28, STEEL).at(0, 8, -8), screws(11, (3, -19)),
                *(block(8, 1.5, 1.5, RUBBER, 0.3).at(0, 9.5, z) for z in (-17, -12, -7)),
                block(2.4, 7, 3, BRASS).pitched(25).at(6, 9, 5).paired(), grip(WALNUT),
                block(13, 15, 30, WALNUT, 4).pitched(14).at(0, -6, 20))


def arc(cycle: float = 0) -> Model:
    light = glowing(CYAN, 1 + cycle * 3)
    coils = [tube(9, z, z + 3.5, COPPER, 20) + tube(8, z + 3.5, z + 12, light, 20)
             for z in (-58, -46, -34)]
    prong = join(hose(2.6, CHROME, (6, 0, -58), (14, 2, -68), (12, 3, -82)),
                 ball(3.4, light).at(12, 3, -83))
    gauge = [block(2.4, 1, 7, light, 0.2).at(x, 10.4, -4) for x in (-3.4, 0, 3.4)]
    return join(tube(4, -72, -20, IRON), *coils, prong.paired(), tube(8, -63, -58, ENAMEL),
                block(20, 18, 32, ENAMEL, 4).at(0, 0, -7), block(21, 19, 5, TEAL, 4).at(0, 0, -19),
                *(block(20.6, 18.6, 1, IRON, 4).at(0, 0, z) for z in (-14, 5)),
                block(13, 3, 13, RUBBER).at(0, 9, -4), *gauge, grip(),
                (tube(4, -14, 6, STEEL) + tube(4.3, -9, 1, light)).at(12, -3, 0).paired(),
                hose(1.6, SCARLET, (-12, -3, -14), (-16, -2, -24), (-14, -5, -36), (-8, -5, -44)),
                block(13, 12, 20, IRON, 3).at(0, -4, 16))


def lobber(cycle: float = 0) -> Model:
    chamber = join(drum(5.8, -13, 13, IRON), drum(4.4, 12, 15, ORANGE), drum(1.8, 14, 15.8, BRASS))
    cylinder = join(chamber.at(0, 0, 11).ringed(6), drum(12, -11, 11, RUBBER))
    sight = block(1.8, 7, 3, STEEL, 0.4).at(4, 0, 0).paired() + block(2, 5, 2, glowing(AMBER))
    return join(tube(10.5, -70, -28, OLIVE, 24), tube(12.5, -78, -66, IRON, 24),
                tube(10.9, -60, -55, YELLOW, 24), tube(10.9, -51, -48, YELLOW, 24),
                sight.at(0, 13.5, -71), cylinder.yawed(30 + cycle * 60).pitched(90).at(0, -5, -14),
                block(26, 26, 5, OLIVE, 6).at(0, -2, -30),
                block(7, 4, 42, OLIVE, 1.2).at(0, 12, -12), grip().at(0, -4, 8),
                *(ball(1.3, CHROME, 6).at(0, 14, z) for z in (-27, -16, -5, 5)),
                block(11, 22, 9, OLIVE, 2.5).at(0, 1, 8), block(12, 13, 24, IRON, 3).at(0, -4, 22))
