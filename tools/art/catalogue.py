"""Every picture, by its path under maps/art."""

from collections.abc import Callable, Iterable
from functools import partial

from tools.art import deathmatch, effects, icons, items, props, skies, title, weapons
from tools.art.enemies import bulwark, drone, overseer, sapper, sentry, skitter
from tools.art.enemies.sheet import sheet
from tools.art.palette import Picture
from tools.art.plain import cold_store, diggings, works
from tools.art.themes import core, data, doors, foundry, freezer, hydroponics, intake, mine, stores

Draw = Callable[[], Picture]
THEMES = (intake, stores, freezer, mine, hydroponics, foundry, data, core)
# And from how many degrees above each is seen.
ENEMIES = ((drone.drone, 4), (skitter.skitter, 18), (sentry.sentry, 4), (sapper.sapper, 8),
           (bulwark.bulwark, 2), (overseer.overseer, 0))


def named(folder: str, draws: Iterable[Draw]) -> dict[str, Draw]:
    """Each takes the name of its function."""
    return {f"{folder}/{draw.__name__.replace('_', '-')}": draw for draw in draws}


PICTURES: dict[str, Draw] = {
    **named("walls", (wall for theme in (doors, *THEMES) for wall in theme.WALLS)),
    **{f"walls/{key}-door": partial(doors.locked_door, key) for key in doors.LOCKS},
    **named("planes", (plane for theme in THEMES for plane in theme.PLANES)),
    **named("props", props.PROPS),
    **named("skies", skies.SKIES),
    **{f"enemies/{build.__name__}": partial(sheet, build, above) for build, above in ENEMIES},
    **named("weapons", weapons.WEAPONS),
    **named("effects", effects.EFFECTS),
    **{f"items/{name}": partial(items.item, *item) for name, item in items.ITEMS.items()},
    **{f"icons/{name}": partial(icons.icon, name) for name in icons.NAMES},
    **named("title", title.TITLE),
    **named("deathmatch", deathmatch.TEXTURES),
    **named("works", works.TEXTURES),
    **named("cold-store", cold_store.TEXTURES),
    **named("diggings", diggings.TEXTURES),
}
