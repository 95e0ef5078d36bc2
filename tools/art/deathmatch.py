"""Fighters, their shots and what they pick up. engine/games/raycaster/art.c cuts up the films."""

from collections.abc import Sequence
from functools import cache

from tools.art.camera import Camera, photograph
from tools.art.fire import FLAME, FLARE, SMOULDER, TINTED, Heat, billows, burn, rays
from tools.art.frames import film, layered
from tools.art.materials import (AMBER, CHROME, COPPER, CYAN, ENAMEL, GREEN, IRON, PAINT, RUBBER,
                                 SOOT, STEEL, TEAL, WHITE, YELLOW, Material, glowing)
from tools.art.model import Model, axle, ball, block, join, lathe, tube
from tools.art.palette import Picture
from tools.art.shapes import Shape, disc, turn
from tools.art.surface import noise

SIZE = (128, 128)
THIGH, SHIN, ANKLE = 21, 21, 9
# The swing of the thigh and the bend of the knee.
STANCE, LEADING, TRAILING = (12, 24), (34, 22), (-18, 42)


def snap(model: Model, camera: Camera = Camera((0, 64, 420), 420, (64, 64), SIZE)) -> Picture:
    return photograph(model, camera)


def flames(shapes: Sequence[Shape], heat: Heat, core: float, ragged: bool = False) -> Picture:
    return burn(shapes, heat, core, noise(100, 10, 10, size=SIZE) if ragged else None, SIZE)


def leg(swing: float, bend: float) -> Model:
    """Hangs from its hip, with the foot level."""
    foot = block(12, 7, 17, STEEL, 2, 1.3).at(0, -4, 3) + block(15, 3, 22, RUBBER, 1).at(0, -8, 3)
    shin = join(block(13, 17, 14, PAINT, 2.5, 1.2).at(0, -11, 0), axle(5, 13, IRON),
                block(8, 8, 4, ENAMEL).at(0, -1, 7), foot.pitched(swing - bend).at(0, -SHIN, 0))
    return join(block(14, 18, 15, PAINT, 2.5, 0.75).at(0, -9, 0),
                shin.pitched(bend).at(0, -THIGH, 0)).pitched(-swing)


def hip_height(swing: float, bend: float) -> float:
    return THIGH * turn(swing)[0] + SHIN * turn(swing - bend)[0] + ANKLE + 2


@cache
def head() -> Model:
    return join(lathe([(9, 0), (11.5, 3), (11.5, 9), (10, 13), (7, 16), (3, 17.5)], PAINT),
                block(19, 8, 9, SOOT, 2).at(0, 7.5, 8),
                block(15, 3.6, 4, glowing(WHITE, 2.2), 1).at(0, 7.8, 11.4),
                block(5, 8, 20, ENAMEL).at(0, 15, -1), axle(4.5, 27, IRON).at(0, 7, 0),
                lathe([(0.9, 8), (0.6, 24)], STEEL, 6).at(12.5, 0, -2),
                ball(1.7, glowing(AMBER, 2), 8).at(12.5, 25, -2))


@cache
def chest() -> Model:
    """It stands on the origin, like the head."""
    thruster = lathe([(3.5, -13), (5.5, -9), (5.5, 10), (3, 13)], ENAMEL, 10)
    return join(block(39, 26, 29, PAINT, 4, 0.72).at(0, 18.5, 0),
                lathe([(8, 0), (9.5, 3), (8, 5), (9.5, 8)], RUBBER, 10),
                block(20, 13, 6, ENAMEL, 2, 0.7).at(0, 21, 12.5),
                tube(4.8, 12, 16, IRON).at(0, 21, 0),
                tube(3.2, 12, 17, glowing(AMBER, 2)).at(0, 21, 0),
                block(22, 22, 10, PAINT, 2).at(0, 20, -16), thruster.at(9, 19, -21).paired(),
                block(3.5, 14, 3, glowing(CYAN, 1.6), 0.8).at(0, 20, -22),
                lathe([(2, 3), (3, 6)], glowing(AMBER, 2), 8).at(9, 0, -21).paired())


@cache
def cannon() -> Model:
    return join(block(12, 13, 22, IRON, 2.5).at(0, 0, 3), block(13, 5, 15, PAINT).at(0, 5.5, 2),
                tube(4, 12, 29, STEEL), tube(5, 16, 18.5, glowing(CYAN, 1.5)),
                tube(5, 20.5, 23, glowing(CYAN, 1.5)), tube(5.8, 26, 32, IRON),
                tube(3.2, 27, 32.5, SOOT))


@cache
def shoulder() -> Model:
    return block(13, 13, 19, PAINT, 3.5, 1.15) + block(15.5, 3, 22.5, ENAMEL, 1).at(0, -6, 0)


def body(left: tuple[float, float], right: tuple[float, float]) -> Model:
    """It faces the camera, so its right, with the cannon, is towards -x."""
    upper_arm = lathe([(3.5, -16), (4, 0)], STEEL, 8)
    forearm = join(block(12, 15, 12, PAINT, 2, 0.85).at(0, -7, 0), axle(4, 11, IRON),
                   block(8, 7, 9, IRON, 2).at(0, -17, 0))
    arm = (upper_arm + forearm.pitched(-50).at(0, -16, 0)).pitched((left[0] - STANCE[0]) * 0.8 + 8)
    top = join(chest(), head().at(0, 30, 1), shoulder().rolled(14).at(24, 28, 0).paired(),
               arm.rolled(6).at(25, 25, 0), upper_arm.at(-25, 25, 0), cannon().at(-25, 9, 1))
    whole = join(top.at(0, 2, 0), block(17, 10, 15, IRON, 2.5, 0.7), axle(4.5, 30, STEEL),
                 leg(*left).at(11.5, 0, 0), leg(*right).at(-11.5, 0, 0))
    return whole.at(0, max(hip_height(*left), hip_height(*right)), 0)


def fighter() -> Picture:
    poses = [body(STANCE, STANCE), body(LEADING, TRAILING), body(TRAILING, LEADING)]
    return film([snap(pose.yawed(-45 * view)) for pose in poses for view in range(8)], 8)


def scrap(time: float) -> Model:
    """The pieces of a fighter, from where they were at 0 to where they lie at 1."""
    pieces = [(head(), (0, 82), (-35, 14), 14, 80, 16), (chest(), (0, 52), (12, 6), 10, 28, -6),
              (cannon().yawed(60), (-25, 60), (-26, 9), 40, -10, -14),
              (shoulder(), (24, 80), (43, 13), 26, -40, 10),
              (shoulder(), (-24, 80), (-47, 12), 30, 140, -8),
              (leg(20, 70).yawed(80), (11, 50), (2, 15), 12, 96, 20)]
    return join(*(piece.rolled(spin * time).at(
        x0 + (x1 - x0) * time, y0 + (y1 - y0) * time * time + 4 * toss * time * (1 - time), z)
        for piece, (x0, y0), (x1, y1), toss, spin, z in pieces))


def wreck() -> Picture:
    blasts = [flames(billows(1, (64, 60), 12, 20) + rays(1, (64, 60), 9, 0, 54, 7), FLAME, 7),
              flames(billows(2, (64, 58), 28, 26), FLAME, 13, ragged=True),
              flames(billows(2, (64, 54), 34, 23), FLAME, 22, ragged=True),
              flames(billows(2, (64, 48), 34, 17), SMOULDER, 15, ragged=True),
              flames(billows(2, (64, 38), 28, 9), SMOULDER, 16, ragged=True),
              flames(billows(3, (62, 92), 6, 7), FLAME, 6, ragged=True)]
    pieces = [snap(body(STANCE, STANCE)),
              *(snap(scrap(time)) for time in (0.25, 0.5, 0.7, 0.88, 1))]
    return film([layered(parts, blast) if i < 3 else layered(blast, parts)
                 for i, (parts, blast) in enumerate(zip(pieces, blasts))], len(blasts))


def shots() -> Picture:
    """Three of sparks, the flash at a muzzle, and a bolt."""
    middle = (64, 64)
    return film([flames([disc(*middle, 6), *rays(4, middle, 7, 0, 17, 3.5)], FLARE[1:], 3),
                 flames([disc(*middle, 3), *rays(5, middle, 9, 10, 24, 2)], FLARE[1:], 2),
                 flames(rays(5, (64, 68), 9, 23, 29, 1.5), FLARE, 1.5),
                 flames([disc(64, 67, 10), *rays(6, (64, 67), 8, 0, 26, 6)], TINTED, 5),
                 flames([disc(64, 66, 5.5)], TINTED, 3.5)], 5)


def repair_kit() -> Model:
    cross = block(17, 6, 21, glowing(GREEN, 1.1), 1) + block(6, 17, 21, glowing(GREEN, 1.1), 1)
    return join(block(30, 26, 17, ENAMEL, 3), block(22, 21, 19, SOOT), cross,
                block(5, 28, 19, IRON).at(14, 0, 0).paired(),
                block(14, 2.5, 4, STEEL, 0.8).at(0, 18, 0),
                block(2.5, 6, 4, STEEL, 0.8).at(6, 15, 0).paired())


def shield() -> Model:
    def plate(radius: float, depth: float, material: Material) -> Model:
        return tube(radius, -depth, depth, material, 6).rolled(30)
    return join(plate(20, 4, CHROME), plate(16, 5, glowing(CYAN, 1.2)), plate(12, 6, TEAL),
                plate(6, 7.5, glowing(WHITE, 1.5)))


def charge() -> Model:
    cap = lathe([(9, 9), (11, 10), (11, 14), (7, 17)], YELLOW)
    cap += tube(3, 16, 20, CHROME).pitched(-90)
    bar = block(2.5, 22, 3, IRON, 0.6).at(9, 0, 0).paired()
    return join(lathe([(7.5, -10), (7.5, 10)], glowing(0xFF7820, 2.4)), cap, cap.rolled(180), bar,
                bar.yawed(90)).rolled(20)


def pickups() -> Picture:
    """Each sways and bobs over a lit pad."""
    frames = []
    for thing, colour in ((repair_kit(), GREEN), (shield(), CYAN), (charge(), AMBER)):
        pad = (lathe([(19, 0), (18, 3), (15, 4)], IRON)
               + lathe([(14, 3), (13, 5.5)], glowing(colour)))
        frames += [snap(pad.at(0, 3, 0) + thing.yawed(sway).at(0, 36 + bob, 0))
                   for sway, bob in ((-28, 0), (0, 2), (28, 0), (0, -2))]
    return film(frames, 4)


def blaster(coil: Material) -> Model:
    """The cannon as its owner sees it. It points along -z."""
    rings = [tube(9.8, z, z + 5, coil, 24) + tube(10.2, z + 7, z + 10, IRON, 24)
             for z in (-70, -57, -44)]
    vents = [block(3, 8, 3, coil, 0.6).at(-13, 1, z) for z in (-24, -17, -10)]
    ribs = [tube(11, z, z + 4, RUBBER, 24) for z in (2, 7)]
    rivets = [ball(1.2, CHROME, 8).at(8, 13.4, z).paired() for z in (-26, -6)]
    return join(tube(7.5, -84, -30, RUBBER, 24), *rings, tube(10.5, -92, -73, STEEL, 24),
                tube(11.2, -84, -79, COPPER, 24), block(2.4, 7, 9, IRON, 0.7).at(0, 13, -84),
                block(3.5, 3.5, 48, STEEL, 1).at(10, -3, -52).paired(),
                block(27, 25, 34, IRON, 4).at(0, 0, -15), *vents, *rivets,
                block(24, 7, 30, ENAMEL, 2.5, 1.15).at(0, 10, -16),
                block(6, 3, 30.5, COPPER, 0.8).at(0, 12.6, -16),
                block(12, 5, 6, IRON, 1).at(0, 14.5, -4),
                block(8, 2, 2, coil, 0.4).at(0, 14.8, -1.5), *ribs,
                block(26, 24, 60, STEEL, 5).at(0, 0, 41), block(17, 4, 54, TEAL).at(0, 12, 42))


def hand() -> Picture:
    """The crosshair of a 320x240 screen is at (16, 2) in each frame."""
    camera = Camera((-33, 56, 128), 240, (16, 2), SIZE)
    muzzle = camera.spot((-13, 2, -97))
    return film([*(snap(blaster(coil).yawed(8), camera)
                   for coil in (glowing(CYAN, 1.3), glowing(AMBER, 1.1))),
                 flames([disc(*muzzle, 18), *rays(7, muzzle, 11, 0, 38, 10)], FLARE, 11),
                 flames([disc(*muzzle, 13), *rays(8, muzzle, 9, 14, 37, 4)], FLARE, 11)], 4)


TEXTURES = (fighter, wreck, shots, pickups, hand)
