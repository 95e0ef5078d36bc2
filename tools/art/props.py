"""Things that furnish a level."""

from random import Random

from tools.art.camera import photograph, sprite
from tools.art.fire import burn, lightning
from tools.art.fittings import FRAMES, corners
from tools.art.frames import CELL, film, layered
from tools.art.materials import (AMBER, BRASS, CHROME, COPPER, CYAN, EMBER, ENAMEL, FROST, GOLD,
                                 GREEN, IRON, LILAC, ORANGE, PURPLE, RED, RUBBER, SCARLET, SOOT,
                                 STEEL, TEAL, TIMBER, WARM, YELLOW, Material, glossy, glowing, matt)
from tools.art.model import Model, axle, ball, block, drum, hose, join, lathe, slab, strut, tube
from tools.art.palette import Picture, dimmed
from tools.art.shapes import around
from tools.art.surface import noise, scatter

CONCRETE = matt("stone", 0.62)


def hanging(model: Model) -> Picture:
    """From the origin, which is on the ceiling."""
    return photograph(model.at(0, CELL, 0))


def barrel() -> Picture:
    sign = [(0, 6), (-6, -4), (6, -4)]
    return sprite(join(drum(11.5, 0, 31, SCARLET, 20), drum(9.6, 30, 31.3, glossy("red", 0.3)),
                       *(drum(12.3, y, y + 2.2, STEEL, 20) for y in (0, 7, 23, 28.6)),
                       drum(2, 31, 33, CHROME).at(4, 0, 2),
                       slab(sign, 2, glowing(GOLD)).scaled(1.2).at(0, 15, 11),
                       block(1.8, 4, 2, SOOT, 0).at(0, 16.4, 12),
                       block(1.8, 1.6, 2, SOOT, 0).at(0, 12.6, 12)))


def pillar() -> Picture:
    foot = block(24, 5, 20, matt("stone", 0.48)).at(0, 2, 0)
    bands = [drum(9.8, y, y + 3, (YELLOW, RUBBER)[y // 3 % 2], 8) for y in range(12, 21, 3)]
    lifts = [drum(9.5, y, y + 21, CONCRETE, 8) for y in (0, 21, 42)]
    ties = [tube(1, 8, 9, IRON, 6).at(0, y, 0) for y in (31, 52)]
    return dimmed(photograph(join(*lifts, *ties, foot, foot.at(0, 60, 0), *bands)),
                  0.55 + noise(8, 16, 6) * 0.7)


def lamp() -> Picture:
    return hanging(join(drum(0.9, -6, 0, IRON, 6), drum(4, -2, 1, IRON),
                        lathe([(10, -12), (8, -8.5), (2.5, -5)], TEAL),
                        ball(6, glowing(WARM, 1.5)).stretched(1, 0.6, 1).at(0, -12, 0)))


def scrap() -> Picture:
    cog = drum(6, 0, 2.5, COPPER) + block(3, 2.5, 3, COPPER).at(7, 1.2, 0).ringed(8)
    return sprite(join((cog + drum(2, 0, 2.8, SOOT)).pitched(45).at(-9, 5, 2),
                       block(16, 7, 10, IRON, 1.5).rolled(-14).at(4, 4, -3),
                       block(11, 2, 9, STEEL).rolled(24).at(11, 4, 4),
                       axle(2, 20, STEEL).yawed(20).at(-8, 2, 6),
                       hose(0.9, RUBBER, (2, 6, 0), (-1, 11, 0), (-5, 12, 0)),
                       hose(0.9, COPPER, (12, 1, 3), (19, 1, 7), (22, 1, 1))), 14)


def lamp_post() -> Picture:
    return sprite(join(lathe([(6, 0), (5, 5), (2.6, 8)], CONCRETE, 8), drum(1.8, 6, 50, IRON, 8),
                       drum(2.8, 8, 18, TEAL, 8), drum(4.5, 47, 50, IRON),
                       lathe([(3.6, 50), (5.5, 57)], glowing(WARM, 1.2)),
                       lathe([(9, 57), (2, 61)], TEAL)), 0)


def bollard() -> Picture:
    return sprite(join(drum(8, 0, 3, CONCRETE, 8), drum(5, 2, 21, matt("yellow", 0.6)),
                       *(drum(5.2, y, y + 3.5, RUBBER) for y in (7, 14)),
                       ball(4.6, IRON).at(0, 21, 0)))


def box_of(side: float) -> Model:
    slat = matt("earth", 0.7)
    edge = side / 2 - 1.5
    face = join(block(3.5, side, 2, slat, 0.3).at(edge, 0, 0).paired(),
                *(block(side, 3.5, 2, slat, 0.3).at(0, y, 0) for y in (-edge, edge)),
                block(side * 1.2, 3.5, 1.4, slat, 0.3).rolled(45))
    return (block(side - 1, side - 1, side - 1, TIMBER)
            + face.at(0, 0, side / 2).ringed(4)).grounded()


def crate() -> Picture:
    return sprite(box_of(25).yawed(24) + box_of(15).yawed(-18).at(-2, 25, 0))


def monitor(casing: Material, text: int) -> Model:
    lines = [block(width, 1.1, 1, glowing(text), 0).at(width / 2 - 5, y, 6.4)
             for width, y in ((9, 3), (5, 0.6), (8, -1.8))]
    return join(block(17, 14, 12, casing, 1.5), block(13, 10, 1, matt("teal", 0.15)).at(0, 0.4, 6),
                *lines)


def desk() -> Picture:
    drawers = [block(11, 5, 1, STEEL, 0.3).at(12, y, 9) + block(4, 1, 2, SOOT, 0).at(12, y, 9)
               for y in (4, 10, 16)]
    return sprite(join(block(42, 2.5, 21, TIMBER).at(0, 21, 0), *drawers,
                       block(13, 20, 18, IRON).at(12, 10, 0), block(2, 20, 18, IRON).at(-18, 10, 0),
                       monitor(matt("stone", 0.8), GREEN).at(-6, 30, 0),
                       drum(2.2, 22, 27, SCARLET, 8).at(13, 0, 4)).yawed(-14))


def frond(size: float, droop: float, green: Material) -> Model:
    """Grows up from the origin and bends towards +z."""
    stalk = ball(size / 5, green, 8).stretched(0.35, 1, 0.2)
    for breadth in (0.7, 0.9, 0.75, 0.3):
        blade = ball(size / 5, green, 8).stretched(breadth, 1, 0.2)
        stalk = blade + stalk.at(0, size / 10, 0).pitched(droop).at(0, size / 10, 0)
    return stalk.at(0, size / 6, 0)


def plant(seed: int, count: int, size: float, droop: float) -> Model:
    random = Random(seed)
    return join(*(frond(size * (1 - i / count * 0.3), droop * (0.4 + i / count),
                        matt("leaf", 0.62 - random.random() * 0.25))
                  .pitched(5 + 35 * i / count).yawed(i * 137.5) for i in range(count)))


def pot_plant() -> Picture:
    return sprite(join(lathe([(5, 0), (7.5, 11)], COPPER), drum(8.3, 10, 13, COPPER),
                       plant(1, 9, 27, 14).at(0, 11, 0)))


def canisters() -> Picture:
    def canister(height: float, paint: Material) -> Model:
        return join(drum(6, 0, height, paint), ball(6, paint).at(0, height - 1, 0),
                    drum(6.2, height - 9, height - 5, ENAMEL), drum(6.3, 0, 3, FROST),
                    drum(1.6, height, height + 8, BRASS, 8),
                    drum(3.4, height + 7, height + 9, IRON))
    return sprite(join(canister(33, STEEL).at(0, 0, -6), canister(26, TEAL).at(-9, 0, 2),
                       canister(21, glossy("ice", 0.55)).at(8, 0, 4)))


def icicles() -> Picture:
    return hanging(join(*(strut((x, 1, x % 3), (x, -size, x % 3), 1.8 + size / 9, FROST, 0.2, 6)
                          for x, size in ((-17, 7), (-12, 14), (-6, 9), (0, 22), (6, 12), (11, 17),
                                          (17, 6)))))


def crystal(size: float) -> Model:
    prism = lathe([(size / 9, 0), (size / 6, size * 0.72), (0.1, size)], glossy("blue", 0.7), 6)
    return prism + lathe([(size / 16, 0), (size / 9, size * 0.7), (0.1, size * 0.95)],
                         glowing(CYAN, 1.8), 4).yawed(45).at(-size / 30, 0, size / 13)


def rubble(seed: int, count: int, spread: float) -> Model:
    return join(*(ball(3.5 + size * 3, matt("earth", 0.4 + size * 0.2), 6).rolled(size * 200)
                  .at((x - 0.5) * spread * 2, 0, (z - 0.5) * spread)
                  for x, z, size in scatter(seed, count, 3)))


def cart() -> Picture:
    wheel = tube(5, -1, 1, IRON) + tube(2, -1, 2, STEEL)
    rusty = matt("rust", 0.55)
    return sprite(join(block(36, 16, 22, rusty, 1, 0.75).at(0, 15, 0),
                       block(38, 3, 24, IRON).at(0, 23, 0), rubble(2, 12, 12).at(0, 24, 0),
                       block(2.5, 15, 22, IRON, 0.5, 0.8).at(8, 15, 0.6).paired(),
                       crystal(13).rolled(-25).at(4, 25, 5), crystal(10).rolled(30).at(-6, 26, 6),
                       *(wheel.at(x, 5, z) for x, z in corners(-10, -10, 10, 10))).yawed(-20))


def crystals() -> Picture:
    return sprite(join(rubble(3, 10, 13).at(0, 2, 3), *(
        crystal(size).rolled(lean).at(-lean / 5, 1, z)
        for size, lean, z in ((40, 3, -3), (27, 27, 0), (29, -22, 0), (17, -48, 4), (16, 52, 4)))))


def work_lamp() -> Picture:
    head = join(block(18, 13, 7, YELLOW, 1.5), block(14, 9, 2, glowing(WARM, 1.5)).at(0, 0, 3.4),
                block(1.2, 11, 1, IRON, 0).at(2.6, 0, 4.8).paired())
    return sprite(join(strut((0, 0, -11), (0, 18, 0), 1.2, YELLOW).ringed(3),
                       drum(1.4, 14, 38, STEEL, 8), drum(2.4, 16, 20, IRON, 8),
                       head.yawed(-15).at(0, 43, 0),
                       hose(0.8, RUBBER, (2, 38, -2), (6, 26, 0), (4, 10, 0), (15, 1, 0))))


def planter() -> Picture:
    fruit = [ball(2, ORANGE, 8).at(x * 32 - 16, 17 + y * 10, 7) for x, y in scatter(4, 6, 2)]
    return sprite(join(block(40, 11, 15, matt("jade", 0.75), 1.5, 0.88).at(0, 8, 0), *fruit,
                       block(4, 4, 12, IRON).at(14, 2, 0).paired(),
                       block(22, 2, 2, glowing(PURPLE, 1.5)).at(0, 8, 7),
                       *(plant(x, 8, 19, 14).at(x, 12, 0) for x in (-12, 0, 12))))


def fern() -> Picture:
    return sprite(rubble(5, 5, 5).at(0, 2, 0) + plant(6, 15, 37, 19).at(0, 3, 0))


def vines() -> Picture:
    random, parts = Random(7), []
    for x, size in ((-17, 12), (-9, 24), (0, 15), (8, 28), (17, 16)):
        parts.append(strut((x, 0, 0), (x + 1, -size, 0), 0.7, matt("leaf", 0.25)))
        parts += [ball(3.4, matt("leaf", 0.4 + random.random() * 0.3), 6).stretched(0.6, 1, 0.3)
                  .at(0, -3, 1).rolled(50 if y % 2 else -50).at(x, -y, 0)
                  for y in range(0, size, 3)]
    return hanging(join(*parts))


def crucible() -> Picture:
    pot = matt("stone", 0.36)
    return sprite(join(lathe([(8, 5), (13, 11), (15, 26)], pot), drum(16, 24, 28, pot),
                       drum(13.4, 27, 28.4, glowing(EMBER)), drum(9, 27, 29, glowing(AMBER, 2)),
                       drum(14.6, 15, 18, COPPER), axle(2.4, 42, STEEL).at(0, 20, 0),
                       block(4, 23, 7, IRON, 1, 2).at(18.5, 11.5, 0).paired(),
                       strut((4, 28, 15.5), (4, 17, 15), 1.8, glowing(AMBER), 0.7)), 16)


def chains() -> Picture:
    def chain(links: int) -> Model:
        link = hose(0.75, STEEL, (0, 0, 0), (1.7, -1.5, 0), (1.7, -4, 0), (0, -5.5, 0)).paired()
        return join(*(link.yawed(i % 2 * 90).at(0, 1 - i * 4, 0) for i in range(links)))
    hook = join(block(6, 5, 4, YELLOW), hose(1.3, CHROME, (0, -2, 0), (0, -5, 0), (-3, -7, 0),
                                             (-2, -11, 0), (2, -11, 0), (4, -8, 0)))
    return hanging(join(chain(4).at(-7, 0, 0), hook.at(-7, -17, 0), chain(6).at(6, 0, 0),
                        chain(3).at(13, 0, 0)))


def terminal() -> Picture:
    keys = [block(2, 1, 2, glowing(colour), 0).at(x, 1.8, 1)
            for x, colour in ((-6, AMBER), (-2, GREEN), (2, GREEN), (6, RED))]
    return sprite(join(block(11, 22, 9, IRON, 1.5, 1.5).at(0, 11, 0),
                       join(block(24, 3, 11, STEEL), *keys).pitched(30).at(0, 21, 6),
                       monitor(STEEL, CYAN).scaled(1.3).at(0, 33, -2)).yawed(-12))


def mainframe() -> Picture:
    reel = tube(4.6, 0, 1.5, CHROME) + tube(1.6, 0, 2, SOOT)
    lamps = [block(2, 2, 1, glowing((GREEN, AMBER, CYAN)[(x + y) % 3]), 0).at(x, y, 9.6)
             for x in range(-8, 9, 4) for y in (24, 28)]
    return sprite(join(block(26, 50, 18, STEEL, 1.5).at(0, 25, 0), *lamps,
                       block(22, 25, 1, SOOT).at(0, 34, 9), reel.at(5.4, 39, 9).paired(),
                       *(block(18, 1.4, 1, RUBBER, 0).at(0, y, 9) for y in (7, 11, 15)),
                       block(27, 4, 19, IRON).at(0, 2, 0)).yawed(-20), 3)


def pylon() -> Picture:
    mast = sprite(join(lathe([(12, 0), (10, 5), (4, 10)], IRON, 6), drum(2.6, 8, 42, STEEL),
                       *(drum(11 - y / 6, y, y + 3, COPPER) for y in range(15, 39, 6)),
                       ball(6, glowing(LILAC)).at(0, 46, 0)))
    top = (32, 17)

    def sparks(frame: int) -> Picture:
        forks = [lightning(frame + i, top, around(top, frame * 77 + i * 120, 15), 3, 1)
                 for i in range(3)]
        return burn(forks, (0xAC6CFF, 0xE4C4FF), 0.7)
    return film([layered(sparks(frame), mast) for frame in range(FRAMES)])


def obelisk() -> Picture:
    runes = [block(width, 1.6, 1, glowing(RED), 0).at(0, y, 8.6 - y / 15)
             for width, y in ((7, 15), (4, 20), (6, 25), (3, 30))]
    return sprite(join(lathe([(12, 4), (7.5, 48), (0.2, 58)], glossy("violet", 0.36, 0.5), 4),
                       block(24, 6, 24, IRON, 1.5, 1.15).at(0, 3, 0), *runes,
                       tube(4, 4, 6.6, BRASS).at(0, 40, 0), tube(2.6, 4, 7, glowing(RED))
                       .at(0, 40, 0)).yawed(-18), 4)


PROPS = (barrel, pillar, lamp, scrap, lamp_post, bollard, crate, desk, pot_plant, canisters,
         icicles, cart, crystals, work_lamp, planter, fern, vines, crucible, chains, terminal,
         mainframe, pylon, obelisk)
