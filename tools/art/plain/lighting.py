"""The lighting and weathering that the sets for plain scenes share."""

from collections.abc import Sequence

import numpy as np

from tools.art.light import Lamp, bake
from tools.art.materials import BLACK
from tools.art.palette import Colour, Picture, rgb
from tools.art.surface import Surface, clamp, mix

SIDE = 128
RUST = rgb(0x5A3420)
GRIME = rgb(0x1E1C1C)


def weather(surface: Surface, seed: int, strength: float = 1) -> None:
    """Blotches of dirt, streaks of rust and a fine grain."""
    surface.stain(surface.noise(seed, 4, 4, 5), GRIME, 0.45, 0.5 * strength)
    streaks = surface.noise(seed + 1, 32, 2, 2) * surface.noise(seed + 2, 4, 4, 2) * 2
    surface.stain(streaks, RUST, 0.62, 0.6 * strength)
    surface.stain(surface.noise(seed + 3, 64, 64, 2), GRIME, 0.4, 0.16)


def bake_wall(surface: Surface, ambient: Colour, lamps: Sequence[Lamp],
              brightness: float) -> Picture:
    """Lit from above, and darker where it meets the floor and the ceiling."""
    y = np.floor(surface.y)
    shade = brightness * (0.3 + 0.7 * clamp(y / 14)) * (0.2 + 0.8 * clamp((SIDE - 1 - y) / 22))
    overhead = Lamp((-0.25, -0.8, 0.6), mix(BLACK, ambient, 2.4))
    return bake(surface, ambient, [overhead, *lamps], shade)


def bake_flat(surface: Surface, ambient: Colour, lamps: Sequence[Lamp] = ()) -> Picture:
    return bake(surface, ambient, [Lamp((-0.4, -0.6, 0.7), mix(BLACK, ambient, 1.8)), *lamps])


def bake_sprite(surface: Surface, left: int, right: int) -> Picture:
    """A rim of light on each side lifts it off the walls behind."""
    return bake(surface, rgb(0x66707F), [Lamp((-0.4, -0.7, 0.6), rgb(0xFFF0DC, 1.0)),
                                         Lamp((-1, -0.2, 0.05), rgb(left, 0.8)),
                                         Lamp((1, 0.1, 0.05), rgb(right, 1.1))])
