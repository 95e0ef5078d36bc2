"""What things are made of."""

from dataclasses import dataclass

from tools.art.palette import Colour, rgb, tone

BLACK: Colour = (0, 0, 0)
AMBER, CYAN, RED, GREEN, WHITE = 0xFFA53C, 0x30D2FF, 0xFF2024, 0x46FF9A, 0xD8F0FF
BLUE, GOLD, LIME, EMBER, WARM = 0x5080FF, 0xFFE020, 0x98FF28, 0xFF5814, 0xFFF0C0
PURPLE, LILAC = 0xA860FF, 0xD8B8FF


@dataclass(frozen=True)
class Material:
    colour: Colour
    gloss: float = 0.2
    glow: Colour = BLACK


def matt(ramp: str, lightness: float) -> Material:
    return Material(tone(ramp, lightness), 0)


def glossy(ramp: str, lightness: float, gloss: float = 0.25) -> Material:
    return Material(tone(ramp, lightness), gloss)


def glowing(code: int, strength: float = 1) -> Material:
    """Above 1 it whitens."""
    return Material(BLACK, 0, rgb(code, strength))


SOOT = matt("slate", 0.05)
RUBBER = glossy("slate", 0.15, 0.05)
IRON = glossy("slate", 0.3, 0.1)
STEEL = glossy("slate", 0.52, 0.15)
CHROME = glossy("slate", 0.7, 0.6)
ENAMEL = glossy("slate", 0.86)
TEAL = glossy("teal", 0.5, 0.1)
COPPER = glossy("rust", 0.66)
BRASS = glossy("yellow", 0.55, 0.5)
YELLOW = glossy("yellow", 0.66, 0.1)
ORANGE = glossy("orange", 0.5, 0.15)
SCARLET = glossy("red", 0.55)
COBALT = glossy("blue", 0.55)
TIMBER = matt("earth", 0.52)
FROST = glossy("ice", 0.93)
PAINT = glossy("tint", 0.7, 0.08)  # the game turns magenta into the player's colour
