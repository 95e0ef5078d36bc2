"""Small scenes for tests, and where the builds are."""

import struct
import zlib
from pathlib import Path

from PIL import Image

ROOT = Path(__file__).resolve().parents[2]
PLAIN = ROOT / "build/host/warren"
SANITIZED = ROOT / "build/host-sanitize/warren"

HUES = {"NO": (1, 0, 0), "SO": (0, 1, 0), "WE": (0, 0, 1), "EA": (1, 1, 0), "S": (1, 0, 1)}
ROOM = """\
111111111
100000101
1000201D1
10E000001
100000001
111111111
"""


def texture(key):
    """Brighter to the right and, less so, downwards: a mirrored or turned texture shows."""
    image = Image.new("RGBA", (64, 64))
    image.putdata([(0, 0, 0, 0) if key == "S" and abs(x - 32) > y // 3
                   else (*(on * (40 + 2 * x + y) for on in HUES[key]), 255)
                   for y in range(64) for x in range(64)])
    return image


def write_scene(folder, grid=ROOM, header="F 90,80,70\nC 20,30,40\n", name="scene.cub"):
    """Write a scene and its textures into `folder`, and return the scene's path."""
    for key in HUES:
        texture(key).save(folder / f"{key}.png")
    path = folder / name
    path.write_text("".join(f"{key} ./{key}.png\n" for key in HUES) + header + "\n" + grid)
    return path


def png_chunk(kind, data):
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))


def png_bytes(width, height, rows, colour_type=0, depth=8, interlaced=False, chunks=b""):
    """A PNG of any kind, even one whose header its rows do not bear out."""
    header = struct.pack(">IIBBBBB", width, height, depth, colour_type, 0, 0, interlaced)
    return (b"\x89PNG\r\n\x1a\n" + png_chunk(b"IHDR", header) + chunks
            + png_chunk(b"IDAT", zlib.compress(rows)) + png_chunk(b"IEND", b""))
