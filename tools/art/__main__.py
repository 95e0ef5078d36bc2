"""Draw the pictures in maps/art. Run from the top of the tree: python3 -m tools.art [NAME...]"""

import argparse
from pathlib import Path

from tools.art.catalogue import PICTURES
from tools.art.palette import save


def main() -> None:
    parser = argparse.ArgumentParser(prog="python3 -m tools.art", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME",
                        help="how names begin, such as walls or enemies/drone; default all")
    parser.add_argument("--into", type=Path, default=Path("maps/art"), metavar="FOLDER")
    args = parser.parse_args()
    for start in args.names:
        if not any(name.startswith(start) for name in PICTURES):
            parser.error(f"no picture's name begins with {start}")
    for name, draw in PICTURES.items():
        if name.startswith(tuple(args.names) or ""):
            path = args.into / f"{name}.png"
            path.parent.mkdir(parents=True, exist_ok=True)
            save(draw(), path)


if __name__ == "__main__":
    main()
