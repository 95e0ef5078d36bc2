"""Make contact sheets of every level, enemy and screen of the campaign, from the game itself.

Every picture is a frame of real play: tools/photographer.c gives the game's module commands.
"""

import argparse
import configparser
import json
import subprocess
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from enum import IntEnum, IntFlag
from pathlib import Path

from PIL import Image, ImageDraw

from tools import shell

PHOTOGRAPHER = Path("build/host/photographer")
LEVELS = sorted((shell.ROOT / "maps/campaign").glob("*.cub"))
COLUMNS = 4
SECOND = 60
GLANCE = 5  # ticks between one look at the game and the next
PATIENCE = 10 * 60 * SECOND

# As in engine/games/raycaster/campaign/campaign.h and engine/match/command.h.
Phase = IntEnum("Phase", "CHOOSING BRIEFING PLAYING TALLY GAME_OVER ENDING", start=0)
State = IntEnum("State", "ABSENT ASLEEP CHASING WINDING_UP ATTACKING STUNNED", start=0)
Button = IntFlag("Button", "UP DOWN LEFT RIGHT A B X Y L R SELECT")

STUDIO = """WARREN 1
TITLE The studio
EXIT none
ROOM wall=concrete floor=slabs ceiling=concrete-roof light=170
CELL * ceiling=concrete-lamp
CELL e {enemy} facing=south-east
MAP
#######
#.....#
#E.*e.#
#.....#
#######
"""

Size = tuple[int, int]


@dataclass
class Enemy:
    name: str
    state: int
    distance: float


@dataclass(order=True)
class Moment:
    rating: float
    tick: int


@dataclass
class Photo:
    label: str
    frames: dict[Size, Image.Image]


class Game:
    """A running photographer. The attributes are from its last answer."""

    def __init__(self, process: "subprocess.Popen[str]", folder: Path, sizes: list[Size]) -> None:
        self.process, self.folder, self.sizes = process, folder, sizes
        self.tell("bot 0")

    def tell(self, line: str) -> None:
        assert self.process.stdin and self.process.stdout
        print(line, file=self.process.stdin, flush=True)
        reply = self.process.stdout.readline()
        if not reply:
            raise shell.ToolError(f"the photographer stopped at '{line}'")
        answer = json.loads(reply)
        self.tick: int = answer["tick"]
        self.level: int = answer["level"]
        self.phase = Phase(answer["phase"])
        self.enemies = [Enemy(**enemy) for enemy in answer["enemies"]]

    def hold(self, buttons: int, ticks: int) -> None:
        self.tell(f"hold {int(buttons)} {ticks}")

    def repeat(self, line: str, until: Callable[[], bool]) -> None:
        limit = self.tick + PATIENCE
        while not until():
            if self.tick > limit:
                raise shell.ToolError(f"level {self.level} is stuck in {self.phase.name}")
            self.tell(line)

    def reach(self, phase: Phase) -> None:
        self.repeat("bot 1", lambda: self.phase == phase)

    def photo(self, label: str) -> Photo:
        frames = {}
        for width, height in self.sizes:
            self.tell(f"photo {width} {height} {self.folder / 'frame.bmp'}")
            with Image.open(self.folder / "frame.bmp") as frame:
                frames[width, height] = frame.convert("RGB")
        return Photo(label, frames)

    def drama(self) -> float:
        """How much there is to see: machines that are near, but do not fill the picture."""
        near = [enemy for enemy in self.enemies if enemy.distance > 1.5]
        return (sum((2 if enemy.state == State.ATTACKING else 1) / enemy.distance for enemy in near)
                + 0.1 * len({enemy.name for enemy in near}))


@contextmanager
def playing(maps: Sequence[Path | str], sizes: list[Size], mode: str = "campaign",
            players: int = 1) -> Iterator[Game]:
    with tempfile.TemporaryDirectory() as folder, subprocess.Popen(
            [shell.ROOT / PHOTOGRAPHER, mode, str(players), *maps], text=True,
            stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        yield Game(process, Path(folder), sizes)


@contextmanager
def in_studio(enemy: str, sizes: list[Size], mode: str = "campaign") -> Iterator[Game]:
    with tempfile.TemporaryDirectory() as folder:
        scene = Path(folder) / "studio.cub"
        scene.write_text(STUDIO.format(enemy=enemy))
        with playing([scene], sizes, mode) as game:
            game.reach(Phase.PLAYING)
            game.hold(0, SECOND // 2)
            yield game


def scout(maps: list[Path], rate: Callable[[Game], float]) -> list[list[Moment]]:
    """Have bots play the levels unseen. They play the same again, so any moment can be shown."""
    found: list[list[Moment]] = [[] for _ in maps]
    with playing(maps, []) as game:
        while game.level < len(maps) or game.phase != Phase.TALLY:
            if game.tick > PATIENCE * len(maps) or game.phase == Phase.ENDING:
                raise shell.ToolError(f"the bot does not get past {maps[game.level - 1]}")
            if game.phase == Phase.PLAYING:
                found[game.level - 1].append(Moment(rate(game), game.tick))
            game.tell(f"bot {GLANCE}")
    return found


def photo_at(game: Game, moment: Moment, label: str) -> Photo:
    game.tell(f"bot {moment.tick - game.tick}")
    return game.photo(f"{label}, tick {moment.tick}")


def levels(sizes: list[Size]) -> Iterator[Photo]:
    """The start of each, and the liveliest moment in each third of it."""
    with playing(LEVELS, sizes) as game:
        for level, moments in zip(LEVELS, scout(LEVELS, Game.drama)):
            yield photo_at(game, moments.pop(0), level.stem)
            for part in range(3):
                third = moments[part * len(moments) // 3:(part + 1) * len(moments) // 3]
                yield photo_at(game, max(third), level.stem)


def endless(sizes: list[Size]) -> Iterator[Photo]:
    """A few seconds into each of the first generated levels."""
    depths = range(1, 2 * COLUMNS + 1)
    with playing(["" for _ in depths], sizes, "endless") as game:
        for depth in depths:
            game.repeat("bot 1", lambda: game.level == depth and game.phase == Phase.PLAYING)
            limit = game.tick + 10 * SECOND
            game.repeat(f"bot {GLANCE}", lambda: game.drama() > 0.35 or game.tick > limit)
            yield game.photo(f"depth {depth}")
            game.tell("console finish")


def make_a_noise(game: Game) -> None:
    game.tell("place 1.5 2.5 180")
    game.hold(Button.A, 1)
    game.tell("place 1.5 2.5 0")


def enemy_photos(name: str, game: Game) -> Iterator[Photo]:
    def is_in(state: State) -> bool:
        return any(enemy.state == state for enemy in game.enemies)

    yield game.photo(name)
    make_a_noise(game)
    for state in State.WINDING_UP, State.ATTACKING:
        limit = game.tick + 3 * SECOND
        game.repeat("hold 0 1", lambda: is_in(state) or game.tick > limit or not game.enemies)
        game.hold(0, 2)
        yield game.photo(state.name.lower().replace("_", " "))
    game.tell("console wreck")
    game.hold(0, 12)
    yield game.photo("breaking up")


def enemies(sizes: list[Size]) -> Iterator[Photo]:
    definitions = configparser.ConfigParser(interpolation=None)
    definitions.read(shell.ROOT / "maps/definitions/enemies.ini", encoding="utf-8")
    for section in definitions.sections():
        name = section.split()[1]
        with in_studio(name, sizes) as game:
            yield from enemy_photos(name, game)


def first_level_screens(game: Game) -> Iterator[Photo]:
    game.hold(0, SECOND)
    yield game.photo("difficulty")
    game.reach(Phase.BRIEFING)
    game.hold(0, 3 * SECOND)
    yield game.photo("briefing")
    game.reach(Phase.PLAYING)
    game.tell(f"bot {20 * SECOND}")
    game.hold(Button.SELECT, 1)
    yield game.photo("automap")
    game.hold(0, 1)
    game.hold(Button.SELECT, 1)
    game.reach(Phase.TALLY)
    game.hold(0, 5 * SECOND)
    yield game.photo("tally")


def kit_screens(game: Game) -> Iterator[Photo]:
    game.tell("console give all")
    game.hold(Button.X, SECOND)
    yield game.photo("pack")
    for _ in range(3):
        game.hold(0, SECOND)
        game.hold(Button.X, 1)
        game.hold(0, SECOND // 3)
        game.hold(Button.A, 2)
        yield game.photo("next weapon")
    for label in "charge", "blast", "blast", "smoke":
        game.hold(0, 8)
        yield game.photo(label)


def screens(sizes: list[Size]) -> Iterator[Photo]:
    with playing(LEVELS[:1], sizes) as game:
        yield from first_level_screens(game)
    with in_studio("bulwark", sizes) as game:
        yield from kit_screens(game)
    with playing(LEVELS[:1], sizes, "coop", players=4) as game:
        game.reach(Phase.PLAYING)
        game.hold(0, 2 * SECOND // 3)
        yield game.photo("co-op")
    for mode in "campaign", "endless":
        with in_studio("sentry", sizes, mode) as game:
            make_a_noise(game)
            game.repeat(f"hold 0 {GLANCE}", lambda: game.phase == Phase.GAME_OVER)
            game.hold(0, SECOND)
            yield game.photo(f"game over in {mode}")
    with playing(LEVELS[-1:], sizes) as game:
        game.reach(Phase.PLAYING)
        game.tell("console finish")
        game.reach(Phase.ENDING)
        game.hold(0, 3 * SECOND)
        yield game.photo("ending")


def paste_up(photos: list[Photo], size: Size) -> Image.Image:
    gap, caption = 4, 14
    width, height = size[0] + gap, size[1] + caption
    sheet = Image.new("RGB", (COLUMNS * width - gap, -(-len(photos) // COLUMNS) * height))
    for i, photo in enumerate(photos):
        x, y = i % COLUMNS * width, i // COLUMNS * height
        sheet.paste(photo.frames[size], (x, y + caption))
        ImageDraw.Draw(sheet).text((x + 2, y + 2), photo.label)
    return sheet


def parse_size(text: str) -> Size:
    width, height = text.split("x")
    return int(width), int(height)


SHEETS = {"levels": levels, "endless": endless, "enemies": enemies, "screens": screens}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=SHEETS, action="append")
    parser.add_argument("--size", type=parse_size, action="append", metavar="WxH",
                        help="may be repeated (default: 320x240 and 640x480)")
    parser.add_argument("--folder", type=Path, default=shell.ROOT / "build/contact-sheets")
    arguments = parser.parse_args()
    sizes = arguments.size or [(320, 240), (640, 480)]
    if not (shell.ROOT / PHOTOGRAPHER).exists():
        raise shell.ToolError("run `make contact-sheets`, which builds the photographer")
    arguments.folder.mkdir(parents=True, exist_ok=True)
    for name in arguments.only or SHEETS:
        photos = list(SHEETS[name](sizes))
        for width, height in sizes:
            path = arguments.folder / f"{name}-{width}x{height}.png"
            paste_up(photos, (width, height)).save(path)
            print(path)


if __name__ == "__main__":
    shell.main(main)
