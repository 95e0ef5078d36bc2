"""A small mod, whose level comes before the campaign's first and takes a moment."""

from pathlib import Path

CORRIDOR = """\
WARREN 1
TITLE The corridor
ROOM wall=concrete floor=slabs ceiling=concrete-roof
CELL X exit
CELL t {thing}
MAP
#####
#E.tX
#####
"""


def write_mod(mods, name="short", definitions="", thing="shells"):
    """Return the path of its level."""
    level = Path(mods) / name / "campaign/00-corridor.cub"
    level.parent.mkdir(parents=True)
    level.write_text(CORRIDOR.format(thing=thing))
    if definitions:
        (level.parents[1] / "definitions").mkdir()
        (level.parents[1] / "definitions/mod.ini").write_text(definitions)
    return level
