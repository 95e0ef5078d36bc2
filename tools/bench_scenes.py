"""Scenes and poses for the benchmarks. All use the art of the default map."""

import random
import re
from dataclasses import dataclass
from pathlib import Path

from tools.shell import ROOT

POSES = 200


@dataclass(frozen=True)
class Scene:
    name: str
    path: Path
    poses: list[str]


def wander(rows: list[str]) -> list[str]:
    """Poses all over the floor, looking every way."""
    rng = random.Random(1)
    floor = [(x, y) for y, row in enumerate(rows) for x, cell in enumerate(row) if cell == "0"]
    return [f"{x + rng.uniform(0.25, 0.75):.4f} {y + rng.uniform(0.25, 0.75):.4f} "
            f"{rng.uniform(0, 360):.3f}\n" for x, y in rng.choices(floor, k=POSES)]


def hall(side: int, sprites: int) -> list[str]:
    """An open square, with a square of `sprites` by `sprites` in its far corner."""
    rows = ["1" + "0" * (side - sprites) + ("2" if y >= side - sprites else "0") * sprites + "1"
            for y in range(side)]
    return ["1" * (side + 2), "1E" + rows[0][2:], *rows[1:], "1" * (side + 2)]


def write_all(folder: Path) -> list[Scene]:
    """Write the scenes into `folder`. The first is the default map."""
    text = (ROOT / "maps/warren.cub").read_text()
    (folder / "art").symlink_to(ROOT / "maps/art")
    header = re.findall(r"^[A-Z]+ .*", text, re.M)
    plain = [line for line in header if line.split()[0] not in "FC"] + ["F 90,90,90", "C 40,40,40"]
    rows = re.findall(r"^ *1.*", text, re.M)
    emptied = [row.replace("2", "0") for row in rows]
    facing_crowd = [f"{2 + i / 100} 2 {40 + i / 20}\n" for i in range(POSES)]

    scenes: list[Scene] = []
    for name, keys, grid, poses in [
            ("default map", header, rows, wander(rows)),
            ("plain floor, no sprites", plain, emptied, wander(rows)),
            ("1,024 sprites in view", header, hall(40, 32), facing_crowd),
            ("65,536 sprites in view", header, hall(264, 256), facing_crowd[::20]),
            ("open 1000x1000 hall", header, hall(1000, 0), wander(hall(1000, 0)))]:
        path = folder / f"{len(scenes)}.cub"
        path.write_text("\n".join([*keys, "", *grid, ""]))
        scenes.append(Scene(name, path, poses))
    return scenes
