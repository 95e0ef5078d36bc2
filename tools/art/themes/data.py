"""The data halls: clean grey panels and small lights."""

from tools.art.fittings import animated, corners, grime, light_fitting, pipe
from tools.art.light import emboss
from tools.art.materials import (AMBER, CYAN, GREEN, IRON, RED, RUBBER, SOOT, STEEL, WHITE, glowing,
                                 matt)
from tools.art.palette import Picture
from tools.art.shapes import around, band, box, disc, path, rod
from tools.art.surface import Surface, scatter

PANEL = matt("slate", 0.68)
CABLES = (matt("teal", 0.45), matt("slate", 0.3), matt("earth", 0.55), matt("ice", 0.4))


def trimmed(wall: Surface) -> Surface:
    wall.plate(band(0, 5), IRON, 2)
    wall.plate(band(55, 64), IRON, 2)
    wall.paint(band(58, 60), glowing(CYAN))
    return wall


def panelled() -> Surface:
    wall = Surface(matt("slate", 0.25))
    for left in (0, 32):
        wall.plate(box(left, 6, left + 31, 38, 3), PANEL, 1)
        wall.plate(box(left, 39, left + 31, 54), matt("ice", 0.46), 1)
        for y in (43, 46, 49):
            wall.plate(box(left + 7, y, left + 24, y + 1), matt("ice", 0.22), 0.6)
        wall.shade(path(0.6, (left + 5.5, 12), (left + 5.5, 25), (left + 12, 31.5),
                        (left + 25, 31.5)), 0.75)
    return trimmed(grime(wall, 110, 0.4))


def panel() -> Picture:
    return emboss(panelled())


def panel_secret() -> Picture:
    """The strip of light is broken, and the wrong colour in the gap."""
    wall = panelled()
    wall.paint(box(14, 58, 50, 60), SOOT)
    wall.paint(box(26, 58, 38, 60), glowing(AMBER))
    wall.plate(box(26, 18, 37, 26, 1), matt("slate", 0.56), 1.6)
    return emboss(wall)


def servers() -> Picture:
    def draw(frame: int) -> Surface:
        wall, lit = Surface(STEEL), scatter(111 + frame, 2, 6, 2)
        for rack, left in enumerate((3, 35)):
            wall.plate(box(left, 6, left + 26, 55), SOOT, -2)
            for unit, top in enumerate(range(7, 54, 8)):
                wall.plate(box(left + 1, top, left + 25, top + 7), matt("slate", 0.42), -1)
                wall.shade(box(left + 3, top + 2, left + 12 + (unit + rack) % 2 * 3, top + 5), 0.4)
                for lamp, colour in enumerate((GREEN, AMBER if unit % 3 == rack else CYAN)):
                    wall.paint(box(left + 17 + lamp * 4, top + 3, left + 19 + lamp * 4, top + 5),
                               glowing(colour) if lit[rack, unit, lamp] > 0.4 else SOOT)
        return trimmed(wall)
    return animated(draw)


def screens() -> Picture:
    def draw(frame: int) -> Surface:
        wall = panelled()
        wall.plate(box(3, 9, 61, 45, 2), RUBBER, 2)
        for glass in (box(6, 12, 36, 42), box(39, 12, 58, 26), box(39, 28, 58, 42)):
            wall.plate(glass, matt("teal", 0.2), 1.5)
        wall.paint(disc(21, 27, 13).rim(1) | disc(21, 27, 7).rim(1), matt("teal", 0.6))
        wall.paint(rod((21, 27), around((21, 27), frame * 90 + 30, 12), 0.8), glowing(CYAN))
        wall.paint(disc(*around((21, 27), frame * 90 - 10, 9), 1.5), glowing(RED))
        for i, amount in enumerate(scatter(115 + frame, 4)):
            wall.paint(box(41 + i * 4, 22 - int(amount * 9), 44 + i * 4, 25), glowing(CYAN))
            wall.paint(box(41, 30 + i * 3, 46 + (i + frame) % 4 * 3, 31 + i * 3), glowing(GREEN))
        return wall
    return animated(draw)


def cables() -> Picture:
    wall = panelled()
    wall.plate(box(5, 5, 59, 55), SOOT, -2)
    for i, x in enumerate(range(9, 58, 5)):
        wall.dome(path(2, (x, 3), (x, 17), (x + i % 3 - 1, 30), (x, 43), (x, 56)),
                  CABLES[i * 3 % 4], -2, 2)
    for top in (14, 43):
        wall.plate(box(3, top, 61, top + 4), STEEL, 2)
    return emboss(trimmed(wall))


def raised_floor(lightness: float) -> Surface:
    ground = Surface(matt("slate", lightness - 0.15))
    for x, y in corners(0, 0, 32, 32):
        ground.plate(box(x, y, x + 31, y + 31, 3), matt("slate", lightness), 0.6)
        ground.shade(box(x + 6, y + 6, x + 25, y + 25), 0.88)
    return grime(ground, 120, 0.5)


def deck() -> Picture:
    return emboss(raised_floor(0.43))


def deck_lit() -> Picture:
    ground = raised_floor(0.43)
    ground.plate(box(17, 17, 47, 47, 8), matt("teal", 0.35), 0.6)
    ground.paint(box(17, 17, 47, 47, 8).rim(2), glowing(CYAN))
    return emboss(ground)


def cable_tray() -> Picture:
    roof = raised_floor(0.38)
    roof.plate(band(21, 43), SOOT, 1)
    for y, sheath in zip(range(25, 43, 5), CABLES):
        pipe(roof, y - 0.5, 2, sheath, 1)
    for left in (14, 46):
        roof.plate(box(left, 19, left + 4, 45), IRON, 4)
    return emboss(roof)


def panel_lamp() -> Picture:
    roof = raised_floor(0.38)
    light_fitting(roof, 18, 18, 46, 46, WHITE, 3)
    roof.plate(box(31, 18, 33, 46) | box(18, 31, 46, 33), IRON, 3)
    return emboss(roof)


WALLS = (panel, panel_secret, servers, screens, cables)
PLANES = (deck, deck_lit, cable_tray, panel_lamp)
