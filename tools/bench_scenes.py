"""Scenes and poses for the benchmarks. All use the game's own art."""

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


def lit_and_unlit(rows: list[str]) -> tuple[list[str], list[str], list[str]]:
    """The keys of a plain scene, those of its twin in the superset, and a grid for both.

    They have the same pictures. The twin is dim, and has a lamp over each sprite.
    """
    unlit = [*(f"{side} art/walls/concrete.png" for side in ("NO", "SO", "WE", "EA")),
             "F art/planes/slabs.png", "C art/planes/concrete-roof.png", "S art/props/scrap.png"]
    lit = ["WARREN 1", "EXIT none", "ROOM wall=concrete floor=slabs ceiling=concrete-roof light=90",
           "CELL 2 scrap glow=160", "MAP"]
    return unlit, lit, [row.replace("D", "0") for row in rows]


def write_battle(folder: Path, enemies: int) -> Path:
    """An open hall with the start in its middle, and every kind of enemy but the boss."""
    side, kinds = 40, ("drone", "skitter", "sentry", "sapper", "bulwark")
    cells = [["."] * side for _ in range(side)]
    outskirts = [(x, y) for x in range(side) for y in range(side)
                 if max(abs(x - side // 2), abs(y - side // 2)) > 4]
    for number, (x, y) in enumerate(random.Random(1).sample(outskirts, enemies)):
        cells[y][x] = "abcde"[number % len(kinds)]
    cells[side // 2][side // 2] = "E"
    path = folder / "battle.cub"
    path.write_text("\n".join([
        "WARREN 1", "EXIT none", "MUSIC overseer",
        "ROOM wall=concrete floor=slabs ceiling=concrete-roof",
        *(f"CELL {letter} {kind}" for letter, kind in zip("abcde", kinds)), "MAP",
        "#" * (side + 2), *(f"#{''.join(row)}#" for row in cells), "#" * (side + 2)]))
    return path


def write_all(folder: Path) -> list[Scene]:
    """Write the scenes into `folder`. Their order matters to tools/bench_frames.py."""
    text = (ROOT / "maps/warren.cub").read_text()
    (folder / "art").symlink_to(ROOT / "maps/art")
    header = re.findall(r"^[A-Z]+ .*", text, re.M)
    plain = [line for line in header if line.split()[0] not in "FC"] + ["F 90,90,90", "C 40,40,40"]
    rows = re.findall(r"^ *1.*", text, re.M)
    emptied = [row.replace("2", "0") for row in rows]
    unlit, lit, doorless = lit_and_unlit(rows)
    facing_crowd = [f"{2 + i / 100} 2 {40 + i / 20}\n" for i in range(POSES)]

    scenes: list[Scene] = []
    for name, keys, grid, poses in [
            ("default map", header, rows, wander(rows)),
            ("plain floor, no sprites", plain, emptied, wander(rows)),
            ("unlit twin", unlit, doorless, wander(rows)),
            ("lit twin", lit, doorless, wander(rows)),
            ("1,024 sprites in view", header, hall(40, 32), facing_crowd),
            ("65,536 sprites in view", header, hall(264, 256), facing_crowd[::20]),
            ("open 1000x1000 hall", header, hall(1000, 0), wander(hall(1000, 0)))]:
        path = folder / f"{len(scenes)}.cub"
        path.write_text("\n".join([*keys, *grid, ""]))
        scenes.append(Scene(name, path, poses))
    return scenes
