"""The one palette. Ramps run from cool shadows to warm lights; only the glowing ones reach 255."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image

Colour = tuple[float, float, float]  # linear light, where 1 is white
Field = NDArray[np.float64]  # a number, or a colour, for each pixel
Mask = NDArray[np.bool_]
Picture = NDArray[np.uint8]  # indices into the palette
CLEAR = 0

# How many steps, and the colours that they pass through.
RAMPS = {
    "slate": (22, (0x0B0C14, 0x2A3040, 0x525E72, 0x8492A2, 0xBCC6CC, 0xF6F8F4)),
    "stone": (18, (0x18141A, 0x3C363C, 0x686060, 0x968C82, 0xC4BAA6, 0xF0E8D2)),
    "earth": (16, (0x180F14, 0x3A2526, 0x624234, 0x8E6848, 0xBC9868, 0xE8D0A0)),
    "rust": (13, (0x220E16, 0x52221F, 0x884028, 0xB86C40, 0xE4A870)),
    "red": (12, (0x2A0818, 0x6C1024, 0xB81E28, 0xEC4C38, 0xFAA888)),
    "orange": (10, (0x48180E, 0x98400E, 0xDC701A, 0xF8A440, 0xFCDCA0)),
    "yellow": (12, (0x36200E, 0x7C5012, 0xC48C18, 0xF0C42C, 0xFCF2A0)),
    "leaf": (14, (0x0A1A16, 0x1C4022, 0x3C7426, 0x7CB42C, 0xDCF484)),
    "jade": (14, (0x101A1C, 0x2C443E, 0x547462, 0x8CAA8C, 0xD6E6C8)),
    "teal": (13, (0x08161E, 0x143A48, 0x28686E, 0x50A49C, 0xB0E8D4)),
    "ice": (14, (0x121C34, 0x2E4A6C, 0x5884A4, 0x94C0D4, 0xE2F6FA)),
    "blue": (12, (0x0C0E34, 0x18287C, 0x2850C4, 0x5490EC, 0xB4DCFC)),
    "violet": (14, (0x120A20, 0x30204C, 0x583C84, 0x9068BC, 0xDCBCF0)),
    "dusk": (14, (0x1A1430, 0x42284E, 0x7C3C60, 0xC05C64, 0xF09468, 0xFCD490)),
    "tint": (10, (0x240424, 0x700870, 0xB810B8, 0xF028F0, 0xFA98FA)),  # becomes a player's colour
}
GLOWS = (
    (8, (0xFF3C10, 0xFF8420, 0xFFC844, 0xFFF8D0)), (4, (0xFF1820, 0xFFA898)),
    (6, (0x10A8FF, 0x50E4FF, 0xD8FCFF)), (3, (0x2858FF, 0x90B4FF)), (4, (0x30FF70, 0xC8FFD8)),
    (2, (0x98FF28, 0xD8FF70)), (4, (0x9040FF, 0xE4C4FF)), (2, (0xFFE020, 0xFFF078)),
    (4, (0xFF00FF, 0xFFFFFF)))


def _steps(count: int, keys: tuple[int, ...]) -> list[list[int]]:
    steps = []
    for step in range(count):
        key, part = divmod(step * (len(keys) - 1), count - 1)
        low, high = keys[key], keys[min(key + 1, len(keys) - 1)]
        steps.append([((low >> shift & 255) * (count - 1 - part) + (high >> shift & 255) * part)
                      // (count - 1) for shift in (16, 8, 0)])
    return steps


_ROWS = [[[0, 0, 0]], *(_steps(*ramp) for ramp in (*RAMPS.values(), *GLOWS))]
PALETTE = np.array([step for row in _ROWS for step in row])
GLOWING: Mask = PALETTE.max(axis=1) == 255
_RAMP = np.array([i for i, row in enumerate(_ROWS) for _ in row])
_LINEAR: Field = PALETTE / 255 * (PALETTE / 255)
_DULL = np.flatnonzero(~GLOWING)[1:]


def rgb(code: int, strength: float = 1) -> Colour:
    """From 0xRRGGBB, with a gamma of 2."""
    red, green, blue = (code >> 16) / 255, (code >> 8 & 255) / 255, (code & 255) / 255
    return red * red * strength, green * green * strength, blue * blue * strength


def ramp(name: str) -> Picture:
    """Its indices, darkest first."""
    return np.flatnonzero(_RAMP == 1 + list(RAMPS).index(name)).astype(np.uint8)


def tone(name: str, lightness: float) -> Colour:
    """A step of a ramp, from 0 to 1."""
    steps = ramp(name)
    red, green, blue = _LINEAR[steps[round(lightness * (len(steps) - 1))]].tolist()
    return red, green, blue


def luminance(colours: Field) -> Field:
    return np.asarray(colours[..., 0] * 0.3 + colours[..., 1] * 0.56 + colours[..., 2] * 0.14)


def nearest(colours: Field, glowing: bool = False) -> Picture:
    """What is too bright for one channel spills into the others, as on film."""
    excess = np.maximum(colours.max(axis=-1, keepdims=True) - 1, 0) * 0.25
    seen = (np.sqrt(np.clip(colours + excess, 0, 1)) * 255 + 0.5).astype(int)
    codes, places = np.unique(seen[..., 0] << 16 | seen[..., 1] << 8 | seen[..., 2],
                              return_inverse=True)
    choice = np.flatnonzero(GLOWING) if glowing else _DULL
    error = sum(weight * ((codes[:, None] >> shift & 255) - PALETTE[choice, channel]) ** 2
                for channel, (shift, weight) in enumerate(((16, 3), (8, 4), (0, 2))))
    return np.array(choice[np.argmin(error, axis=1)][places], np.uint8).reshape(seen.shape[:-1])


def entry(code: int) -> int:
    """The nearest to 0xRRGGBB, which glows if that would."""
    return int(nearest(np.array([rgb(code)]), 255 in code.to_bytes(3, "big"))[0])


def _shade_table() -> Picture:
    """For each entry and each of 256 brightnesses, the closest entry of the same ramp."""
    brightness = np.sqrt(luminance(_LINEAR)) * 255
    error = np.abs(np.arange(256)[:, None] - brightness)
    by_ramp = [np.where(_RAMP == i, error, 999).argmin(axis=1) for i in range(len(_ROWS))]
    return np.array([by_ramp[i] for i in _RAMP], np.uint8)


_SHADES = _shade_table()


def shaded(picture: Picture, light: Field) -> Picture:
    """Slides each pixel along its ramp to that luminance, which shifts its hue as well."""
    return np.asarray(_SHADES[picture, (np.sqrt(np.clip(light, 0, 1)) * 255).astype(int)])


def dimmed(picture: Picture, factor: float | Field) -> Picture:
    """What glows stays as it is."""
    return np.where(GLOWING[picture], picture,
                    shaded(picture, luminance(_LINEAR[picture]) * factor))


def recoloured(picture: Picture, name: str) -> Picture:
    """Moved to another ramp, at the same luminance."""
    return shaded(np.full_like(picture, ramp(name)[0]), luminance(_LINEAR[picture]))


def save(picture: Picture, path: Path) -> None:
    """With the whole palette, so that an editor offers it."""
    image = Image.frombytes("P", (picture.shape[1], picture.shape[0]), picture.tobytes())
    image.putpalette(PALETTE.astype(np.uint8).tobytes())
    if (picture == CLEAR).any():
        image.info["transparency"] = CLEAR
    image.save(path, optimize=True)
