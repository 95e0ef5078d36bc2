"""What every level shares. A door has no lettering, since one side of it is seen mirrored."""

from tools.art.fittings import bolts, grime, hazard, riser
from tools.art.frames import film
from tools.art.light import emboss
from tools.art.materials import (AMBER, BLUE, BRASS, CHROME, ENAMEL, GOLD, GREEN, IRON, RED, RUBBER,
                                 SCARLET, SOOT, STEEL, TEAL, WARM, WHITE, YELLOW, Material, glossy,
                                 glowing, matt)
from tools.art.palette import Picture
from tools.art.shapes import around, band, box, disc, polygon, post, rod
from tools.art.surface import Surface

# Each lock has a shape as well as a colour, and so has its key.
LOCKS = {"red": ("red", RED, 3), "blue": ("blue", BLUE, 16), "yellow": ("yellow", GOLD, 4)}
EXIT = ("### # # ### ###",
        "#   # #  #   # ",
        "##   #   #   # ",
        "#   # #  #   # ",
        "### # # ###  # ")
BOLT = ("   ###", "  ### ", " ###  ", "######", "  ### ", " ###  ", " ##   ", "#     ")


def leaf(paint: Material) -> Surface:
    wall = Surface(IRON)
    wall.plate(box(2, 2, 62, 66, 8), SOOT, -2)
    wall.plate(box(4, 4, 60, 63, 7), paint, 1, 2)
    bolts(wall, [(3, 3), (61, 3)], 0)
    wall.plate(box(8, 53, 56, 60), RUBBER, 1.6)
    hazard(wall, box(8, 53, 56, 60))
    return wall


def door() -> Picture:
    wall = leaf(glossy("slate", 0.76, 0.1))
    wall.paint(box(5, 27, 59, 41), glossy("teal", 0.66))
    wall.paint(band(24, 26) & post(5, 59), TEAL)
    wall.plate(box(16, 7, 48, 13, 2), IRON, 2)
    wall.paint(box(19, 9, 45, 11), glowing(WHITE, 1.2))
    for left in (9, 43):
        wall.plate(box(left, 16, left + 12, 21), STEEL, 0)
        wall.plate(box(left, 45, left + 12, 50), STEEL, 0)
    wall.plate(post(31, 33) & band(13, 53), RUBBER, 0)
    wall.plate(disc(32, 34, 10), IRON, 3, 2)
    wall.paint(disc(32, 34, 7), SOOT)
    for side in (-1, 1):
        arrow = [(32 + side, 29), (32 + side * 6.5, 34), (32 + side, 39)]
        wall.paint(polygon(*arrow[::side]), glowing(WHITE, 1.2))
    return emboss(grime(wall, 1, 0.6, 0.15))


def locked_door(key: str) -> Picture:
    ramp_name, light, sides = LOCKS[key]
    wall = leaf(glossy(ramp_name, 0.7 if key == "yellow" else 0.56, 0.1))
    for top in (15, 37):
        wall.plate(band(top, top + 6), STEEL, 3)
        bolts(wall, [(x, top + 3) for x in (4, 12, 52, 60)], 3)
    for x in (7, 54):
        wall.paint(box(x, 24, x + 3, 34), glowing(light))
    wall.plate(box(15, 11, 49, 47, 9), CHROME, 4, 2)
    wall.plate(box(18, 14, 46, 44, 8), SOOT, 2)
    middle = (32, 31 if sides == 3 else 29)
    sign = polygon(*(around(middle, 360 * i / sides - 90, 10 + 11 / sides) for i in range(sides)))
    wall.paint(sign, glowing(light))
    wall.paint(disc(32, middle[1] - 2, 2.8) | box(31, middle[1], 33, middle[1] + 5), SOOT)
    return emboss(grime(wall, 2, 0.6, 0.15))


def gate() -> Picture:
    """It bears the sign that is on a switch."""
    wall = Surface(SOOT)
    for x in range(8, 60, 8):
        riser(wall, x, 2.5, STEEL, 0)
    for top in (0, 54):
        wall.plate(band(top, top + 10), IRON, 4)
        hazard(wall, band(top + 1, top + 9))
    wall.plate(band(27, 37), IRON, 4)
    wall.plate(post(-3, 3), IRON, 5)
    bolts(wall, [(x, 32) for x in (8, 16, 48, 56)], 4)
    wall.plate(box(21, 20, 43, 44, 4), YELLOW, 6)
    wall.plate(box(23, 22, 41, 42, 3), SOOT, 5)
    wall.paint(wall.stencil(26, 24, BOLT, 2), glowing(AMBER))
    return emboss(grime(wall, 3, 0.7))


def jamb() -> Picture:
    wall = Surface(STEEL)
    for left in (0, 44):
        wall.plate(box(left + 2, 2, left + 18, 62), glossy("slate", 0.47, 0.1), -1)
        bolts(wall, [(left + 10, y) for y in range(8, 64, 16)], -1)
    wall.plate(post(23, 41), glossy("slate", 0.66, 0.1), 1)
    wall.plate(post(28, 36), STEEL, 0)
    riser(wall, 32, 2, CHROME, 0)
    return emboss(grime(wall, 4, 0.8, 0.2))


def lever(on: bool) -> Surface:
    wall = Surface(glossy("slate", 0.4, 0.1))
    wall.plate(box(0, 0, 64, 64).rim(3), IRON, 1)
    for x in (26, 38):
        riser(wall, x, 2, RUBBER, 0)
    wall.plate(box(9, 8, 55, 56, 3), RUBBER, 3)
    hazard(wall, box(9, 8, 55, 56, 3))
    wall.plate(box(13, 12, 51, 52, 2), ENAMEL, 4)
    wall.plate(box(34, 15, 48, 35), SOOT, 3)
    wall.paint(wall.stencil(35, 17, BOLT, 2), glowing(GREEN if on else AMBER))
    wall.plate(disc(41, 43, 6), IRON, 5)
    wall.paint(disc(41, 43, 4.4), glowing(GREEN if on else RED))
    wall.plate(box(20, 17, 28, 47), SOOT, 2)
    grip = 44 if on else 20
    wall.dome(rod((24, 32), (24, grip), 2), CHROME, 5, 2)
    wall.dome(rod((18, grip), (30, grip), 3.4), SCARLET, 6, 3.4)
    return grime(wall, 5, 0.5)


def switch() -> Picture:
    return film([emboss(lever(on)) for on in (False, True)])


def lift(opened: bool) -> Surface:
    wall = Surface(glossy("jade", 0.42, 0.1))
    wall.plate(box(10, 20, 54, 66), SOOT, -4)
    if opened:
        wall.paint(box(11, 21, 53, 64), matt("jade", 0.62))
        wall.paint(polygon((23, 55), (41, 55), (50, 64), (14, 64)), IRON)
        wall.plate(box(23, 27, 41, 55), matt("jade", 0.85), -3.5)
        wall.plate(box(23, 45, 41, 47), BRASS, -2)
        wall.paint(polygon((19, 21), (45, 21), (40, 26), (24, 26)), glowing(WARM))
        wall.paint(polygon((27, 36), (37, 36), (32, 42)) | box(30, 31, 34, 37), matt("leaf", 0.45))
    for side in (-1, 1):
        middle = 32 + side * (26 if opened else 11)
        wall.plate(box(middle - 10.4, 21, middle + 10.4, 64) & post(11, 53), CHROME, -2)
        wall.paint(box(32 + side * 26 - 1, 24, 32 + side * 26 + 1, 60), glowing(GREEN))
    if not opened:
        wall.plate(disc(32, 40, 12), SOOT, -1)
        wall.paint(polygon((24, 39), (40, 39), (32, 49)) | box(29, 32, 35, 40), glowing(GREEN))
    wall.plate(box(6, 1, 58, 20, 2), SOOT, 2)
    wall.paint(wall.stencil(9, 3, EXIT, 3), glowing(GREEN, 1.6 if opened else 1))
    return grime(wall, 6, 0.5)


def exit() -> Picture:
    return film([emboss(lift(opened)) for opened in (False, True)])


WALLS = (door, gate, jamb, switch, exit)
