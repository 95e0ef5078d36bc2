"""The four weapons, for the hand, the floor and the HUD. Each points along -z from its breech."""

from tools.art.materials import (AMBER, BRASS, CHROME, COPPER, CYAN, ENAMEL, GREEN, IRON, ORANGE,
                                 RUBBER, SCARLET, SOOT, STEEL, TEAL, YELLOW, Material, glossy,
                                 glowing)
from tools.art.model import Model, ball, block, drum, hose, join, tube

OLIVE = glossy("leaf", 0.5, 0.12)
WALNUT = glossy("rust", 0.5, 0.15)


def grip(material: Material = RUBBER) -> Model:
    return join(block(10, 28, 13, material, 3).pitched(-16).at(0, -19, 3),
                block(3, 2, 14, STEEL).at(0, -17, -10), block(3, 10, 2, STEEL).at(0, -12, -17))


def riveter(cycle: float = 0) -> Model:
    """A builder's tool. `cycle` is how far its action is thrown, from 0 to 1, as for them all."""
    rivets = [drum(1.7, -3, 5, BRASS, 8).at(-12 - i * 3.8, -1 - i * i * 0.5, -22)
              + drum(2.3, 4, 6, BRASS, 8).at(-12 - i * 3.8, -1 - i * i * 0.5, -22)
              for i in range(4)]
    vents = [block(19, 7, 1.6, SOOT, 0.3).at(0, 1, z) for z in (-8, -4, 0)]
    slide = join(block(11, 6, 36, STEEL, 1.5).at(0, 9, -14),
                 block(3, 4, 4, IRON, 0.6).at(3.2, 13, 1).paired(),
                 block(1.8, 1.8, 1, glowing(GREEN), 0.2).at(3.2, 13.4, 3.2).paired(),
                 *(block(11.6, 5, 1.2, IRON, 0.3).at(0, 9.8, z) for z in (-13, -9, -5)))
    return join(block(18, 18, 44, YELLOW, 3.5).at(0, 0, -14), *vents, *rivets,
                block(18.6, 18.6, 5, RUBBER, 3.5).at(0, 0, -31), slide.at(0, 0, cycle * 9),
                tube(6, -48, -34, IRON), tube(4, -60, -46, CHROME), tube(5.4, -62, -56, STEEL),
                block(2, 9, 5, ORANGE, 0.5).at(0, 9, -47), tube(6.6, 6, 10.5, IRON),
                tube(3.6, 8, 11.5, CHROME), grip())


def scatter(cycle: float = 0) -> Model:
    barrel = join(tube(5.2, -82, -20, glossy("slate", 0.42, 0.7), 20), tube(5.9, -84, -78, IRON))
    ribs = [block(25, 11, 2, RUBBER, 2).at(0, 0, z) for z in (-9, -3, 3, 9)]
    pump = join(block(24, 13, 28, WALNUT, 3.5), *ribs).at(0, -6, -48 + cycle * 15)
    shells = [(drum(2.6, -7, 4, SCARLET, 10) + drum(2.9, 3, 7, BRASS, 10)).at(-14, 0, z)
              for z in (-16, -10, -4, 2)]
    return join(barrel.at(5.2, 2, 0).paired(), block(2.4, 3, 60, RUBBER, 0.5).at(0, 6.5, -52),
                ball(1.7, glowing(AMBER), 8).at(0, 9.5, -80), pump, *shells,
                block(23, 13, 4, BRASS, 3).at(0, 2, -66),
                block(23, 21, 34, STEEL, 4).at(0, -1, -8), block(24, 22, 4, IRON, 4).at(0, -1, -22),
                block(11, 3, 24, IRON).at(0, 9.5, -6), block(5, 1, 18, SCARLET).at(0, 11, -7),
                block(3, 5, 4, CHROME).pitched(20).at(5, 11, 7).paired(), grip(WALNUT),
                block(14, 17, 30, WALNUT, 4).pitched(10).at(0, -4, 22))


def arc(cycle: float = 0) -> Model:
    light = glowing(CYAN, 1 + cycle * 3)
    coils = [tube(9.5, z, z + 4, COPPER, 20) + tube(8, z + 4, z + 9, light, 20)
             for z in (-58, -49, -40, -31)]
    prong = join(hose(2.6, CHROME, (6, 0, -58), (14, 2, -68), (12, 3, -82)),
                 ball(3.4, light).at(12, 3, -83))
    gauge = [block(2.4, 1, 7, light, 0.2).at(x, 13, -4) for x in (-3.6, 0, 3.6)]
    return join(tube(4, -72, -20, IRON), *coils, prong.paired(), tube(8, -63, -58, ENAMEL),
                block(24, 21, 36, ENAMEL, 5).at(0, 0, -5), block(25, 22, 6, TEAL, 5).at(0, 0, -15),
                block(15, 4, 13, RUBBER).at(0, 11, -4), *gauge, grip(),
                (tube(4.4, -14, 8, TEAL) + tube(4.7, -8, 2, light)).at(14, -1, 0).paired(),
                hose(1.6, SCARLET, (-14, 0, -14), (-17, 3, -24), (-14, -2, -36), (-8, -5, -44)),
                block(16, 15, 20, TEAL, 4).at(0, -3, 20))


def lobber(cycle: float = 0) -> Model:
    chamber = join(drum(5.8, -13, 13, IRON), drum(4.4, 12, 15, ORANGE), drum(1.8, 14, 15.8, BRASS))
    cylinder = join(chamber.at(0, 0, 11).ringed(6), drum(12, -11, 11, RUBBER))
    sight = block(1.8, 10, 2, STEEL, 0.4).at(4, 0, 0).paired() + block(9, 2, 2, ORANGE).at(0, 5, 0)
    return join(tube(10.5, -70, -28, OLIVE, 24), tube(12.5, -78, -66, IRON, 24),
                tube(10.9, -60, -55, YELLOW, 24), tube(10.9, -51, -48, YELLOW, 24),
                sight.at(0, 16, -68), cylinder.yawed(30 + cycle * 40).pitched(90).at(0, -5, -14),
                block(26, 26, 5, OLIVE, 6).at(0, -2, -30),
                block(7, 4, 44, OLIVE, 1.2).at(0, 12, -14), grip().at(0, -4, 8),
                block(11, 22, 9, OLIVE, 2.5).at(0, 1, 8), block(12, 13, 24, IRON, 3).at(0, -4, 22))
