"""Puts pictures together."""

from collections.abc import Sequence

import numpy as np

from tools.art.palette import CLEAR, GLOWING, Picture, dimmed, ramp

CELL = 64  # pixels


def film(frames: Sequence[Picture], columns: int = 0) -> Picture:
    """Left to right, in one row unless told."""
    columns = columns or len(frames)
    return np.vstack([np.hstack(frames[i:i + columns]) for i in range(0, len(frames), columns)])


def layered(back: Picture, *fronts: Picture) -> Picture:
    for front in fronts:
        back = np.where(front != CLEAR, front, back)
    return back


def shifted(picture: Picture, right: int, down: int) -> Picture:
    height, width = picture.shape
    margin = max(abs(right), abs(down))
    return np.pad(picture, margin)[margin - down:, margin - right:][:height, :width]


def _spread(picture: Picture) -> Picture:
    return layered(*(shifted(picture, *way) for way in ((0, -1), (-1, 0), (1, 0), (0, 1))))


def outlined(picture: Picture) -> Picture:
    """A dark line, in the hue of what it touches, parts a sprite from any wall. Glows get none."""
    ink = np.where(GLOWING[picture], CLEAR, dimmed(picture, 0)).astype(np.uint8)
    return layered(_spread(ink), picture)


def backed(picture: Picture) -> Picture:
    """With a dark line round its glows too."""
    ink = np.where(GLOWING[picture], ramp("slate")[0], CLEAR).astype(np.uint8)
    return layered(_spread(ink), picture)
