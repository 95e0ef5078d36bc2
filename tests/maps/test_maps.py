"""The maps that come with Warren."""

import pytest

from tests.support.scenes import PLAIN, ROOT

MAPS = sorted(set(ROOT.glob("maps/**/*.cub")) - set(ROOT.glob("maps/example-mod/*.cub")))
each_map = pytest.mark.parametrize("path", MAPS, ids=lambda path: path.name)
# The strict check asks as much of a scene in the superset.
each_plain_map = pytest.mark.parametrize(
    "path", [path for path in MAPS if not path.read_text().startswith("WARREN")],
    ids=lambda path: path.name)


def cells(path):
    rows = [line for line in path.read_text().splitlines() if line.lstrip().startswith("1")]
    return {(x, y): cell for y, row in enumerate(rows) for x, cell in enumerate(row)}


@each_map
def test_passes_the_strict_check(warren, path):
    done = warren(path, "--check", "--strict")
    assert (done.returncode, done.stderr) == (0, "")


@each_plain_map
def test_every_room_can_be_reached(path):
    grid = cells(path)
    unreached = {at for at, cell in grid.items() if cell in "02D"}
    frontier = [at for at, cell in grid.items() if cell in "NSEW"]
    for x, y in frontier:
        beside = unreached & {(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)}
        unreached -= beside
        frontier += beside
    assert len(frontier) > 1 and not unreached


@each_plain_map
def test_every_door_stands_in_a_frame(path):
    grid = cells(path)
    for x, y in (at for at, cell in grid.items() if cell == "D"):
        walls = [grid[at] == "1" for at in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1))]
        assert walls in ([True, True, False, False], [False, False, True, True]), (x, y)


def test_the_guide_shows_a_sound_map_and_a_true_refusal(warren, tmp_path):
    blocks = (ROOT / "docs/maps.md").read_text().split("```")
    example, refusal = blocks[1].lstrip(), blocks[5].lstrip()
    (tmp_path / "maps").mkdir()
    (tmp_path / "maps/art").symlink_to(ROOT / "maps/art")
    (tmp_path / "maps/first.cub").write_text(example)
    assert warren("maps/first.cub", "--check", "--strict").returncode == 0
    (tmp_path / "maps/first.cub").write_text(example.replace("0201", "0200"))
    assert warren("maps/first.cub", "--check").stderr == refusal


def test_200_generated_maps_differ_and_load_from_any_folder(warren, tmp_path):
    texts = set()
    for seed in range(200):
        text = warren("--generate", seed, program=PLAIN).stdout
        (tmp_path / "generated.cub").write_text(text)
        done = warren("generated.cub", "--check", "--strict", program=PLAIN)
        assert (seed, done.returncode, done.stderr) == (seed, 0, "")
        texts.add(text.partition("\nMAP\n")[2])
    assert len(texts) == 200
