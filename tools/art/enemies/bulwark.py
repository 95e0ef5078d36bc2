"""The bulwark: blue, on tracks, behind a shield. Its back is bare."""

from tools.art.enemies.sheet import EYE, HOT, Act, Figure, Pose
from tools.art.fire import FLARE, LASER
from tools.art.fittings import corners
from tools.art.materials import (AMBER, CHROME, COPPER, ENAMEL, IRON, RUBBER, SCARLET, SOOT, STEEL,
                                 YELLOW, glossy, glowing)
from tools.art.model import Model, axle, ball, block, drum, hose, join, slab, tube

HULL = glossy("blue", 0.58, 0.2)


def track(step: int) -> Model:
    cleats = [block(11, 2, 2, STEEL, 0.4).at(0, 0, 6).pitched(i * 60 + step * 15).at(0, 0, z)
              for i in range(6) for z in (-10, 10)]
    wheels = [axle(4, 11.5, STEEL).at(0, 0, z) + axle(1.5, 12.5, YELLOW, 6).at(0, 0, z)
              for z in (-10, 0, 10)]
    return join(block(10, 12, 31, RUBBER, 4), *cleats, *wheels,
                block(12, 3, 24, HULL).at(0, 7.5, -1)).at(16, 7, 0)


def shield() -> Model:
    outline = [(-10, -16), (10, -16), (18, -7), (18, 13), (14, 16), (-14, 16), (-18, 13), (-18, -7)]
    chevron = block(15, 4.5, 2, YELLOW, 0.3).rolled(32).at(5.6, 0, 2.6).paired()
    return join(slab(outline, 4, CHROME), slab(outline, 5, HULL).stretched(0.88, 0.87, 1.2),
                chevron.at(0, 3, 0.5), chevron.at(0, -6, 0.5), block(6, 6, 10, IRON).at(0, 0, -6),
                *(ball(1.3, CHROME, 6).at(12.5, y, 3).paired() for y in (-5, 10.5)))


def pod(armed: bool) -> Model:
    rockets = [tube(2.4, 6, 9.4, SOOT, 8).at(x, y, 0)
               + ball(1.9, HOT if armed else SCARLET, 8).at(x, y, 9.2)
               for x, y in corners(-2.7, -2.7, 2.7, 2.7)]
    return join(block(13, 13, 18, HULL, 1.5), block(13.6, 13.6, 3, ENAMEL).at(0, 0, 2), *rockets,
                block(13.6, 2, 6, SOOT, 0).at(0, 0, -4.5), tube(4.4, -11, -8, IRON),
                tube(2.6, -11.4, -8, SOOT))


def bulwark(pose: Pose) -> Figure:
    vents = [block(13, 2.2, 3, glowing(AMBER, 1.3), 0.4).at(0, y, -15.5) for y in (25, 29, 33)]
    body = join(block(30, 24, 20, HULL, 3.5, 0.75).at(0, 31, -2),
                block(24, 9, 20, IRON).at(0, 13, 0), drum(8, 14, 22, RUBBER),
                block(18, 17, 7, IRON).at(0, 29, -12.5), *vents,
                axle(5.5, 29, STEEL).at(0, 27, -1), axle(2.5, 31, YELLOW).at(0, 27, -1),
                hose(1.4, COPPER, (9, 30, -14), (13, 24, -13), (11, 16, -9)).paired())
    head = join(block(15, 10, 14, HULL, 3, 1.1), block(13, 5, 3, SOOT).at(0, -0.3, 6.4),
                block(10, 2.6, 2, HOT if pose.fighting else EYE, 0.4).at(0, -0.2, 7.6))
    jolt, raised = pose.step % 2, 50 if pose.fighting else 41
    launcher = (pod(pose.fighting) + drum(2.5, -16, 0, STEEL, 8).at(-3, 0, 0)).at(19, raised, -2)
    flare = {Act.WIND_UP: 8, Act.ATTACK: 11}.get(pose.act)
    return Figure([body.at(0, jolt, 0), head.at(0, 46 + jolt, 2), launcher.at(0, jolt, 0),
                   launcher.mirrored().at(0, jolt, 0), track(pose.step),
                   track(pose.step).mirrored(), shield().pitched(-6).at(0, 24 + jolt, 18)],
                  [((x, raised, 11), flare) for x in (-19, 19)] if flare else [],
                  LASER if pose.act is Act.WIND_UP else FLARE)
