"""Time `warren --check`, which does all that starting a map does, as maps and textures grow."""

import random
import resource
import tempfile
from pathlib import Path

from PIL import Image

from tools import shell
from tools.bench_report import HOST, heading, row
from tools.bench_scenes import hall

ROUNDS = 5
WALLS = ("NO", "SO", "WE", "EA")
# A usual size, then 10 and 100 times its area, then the limit.
GRID_SIDES = (32, 101, 320, 4096)
TEXTURE_SIDES = (64, 202, 640, 4096)


def texture(side: int) -> Image.Image:
    """Noise in blocks of four pixels, which compresses about as drawn art does."""
    blocks = side // 4
    noise = Image.frombytes("L", (blocks, blocks), random.Random(1).randbytes(blocks * blocks))
    return noise.resize((side, side), Image.Resampling.NEAREST)


def write_texture(path: Path, side: int) -> None:
    image = texture(side)
    if path.suffix == ".png":
        image.convert("RGB").save(path)
        return
    pixels = image.tobytes()
    lines = [f"{side} {side} 256 2", *(f"{grey:02x} c #{f'{grey:02x}' * 3}" for grey in range(256)),
             *(pixels[at:at + side].hex() for at in range(0, len(pixels), side))]
    path.write_text("".join(f'"{line}",\n' for line in lines))


def write_scene(folder: Path, grid_side: int, texture_side: int, suffix: str) -> Path:
    """Each wall names the texture in its own way, so that it is decoded four times."""
    write_texture(folder / f"wall.{suffix}", texture_side)
    keys = [f"{key} {'./' * n}wall.{suffix}" for n, key in enumerate(WALLS)]
    path = folder / "scene.cub"
    path.write_text("\n".join([*keys, "F 90,90,90", "C 40,40,40", *hall(grid_side - 2, 0)]))
    return path


def children_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def report(label: str, scene: Path, folder: Path) -> None:
    # A child's peak memory starts at its parent's, so the parent must be smaller than Python.
    peak = folder / "peak"
    seconds = []
    for _ in range(ROUNDS):
        before = children_seconds()
        shell.run("time", "--format=%M", f"--output={peak}", HOST.out / "warren", scene, "--check")
        seconds.append(children_seconds() - before)
    row(label, min(seconds) * 1000, int(peak.read_text()) / 1024)


def main() -> None:
    heading("Loading, with --check", "CPU ms", "peak MiB")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        report("default map", shell.ROOT / "maps/warren.cub", folder)
        for side in GRID_SIDES:
            report(f"{side}x{side} cells", write_scene(folder, side, 64, "png"), folder)
        for suffix in ("png", "xpm"):
            for side in TEXTURE_SIDES:
                report(f"four {side}x{side} {suffix.upper()} walls",
                       write_scene(folder, 32, side, suffix), folder)
