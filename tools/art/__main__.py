"""Draw the textures in maps/art. Run from the top of the tree: python3 -m tools.art [SET...]"""

import argparse
from pathlib import Path

from tools.art import cold_store, deathmatch, diggings, works

SETS = {"works": works.TEXTURES, "cold-store": cold_store.TEXTURES, "diggings": diggings.TEXTURES,
        "deathmatch": deathmatch.TEXTURES}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python3 -m tools.art", description=__doc__)
    parser.add_argument("sets", nargs="*", metavar="SET", help=f"of {', '.join(SETS)}; default all")
    parser.add_argument("--into", type=Path, default=Path("maps/art"), metavar="FOLDER")
    args = parser.parse_args()
    if unknown := set(args.sets) - set(SETS):
        parser.error(f"there is no set called {', '.join(sorted(unknown))}")
    for name in args.sets or SETS:
        (args.into / name).mkdir(parents=True, exist_ok=True)
        for draw in SETS[name]:
            draw().save(args.into / name / f"{draw.__name__}.png", optimize=True)


if __name__ == "__main__":
    main()
