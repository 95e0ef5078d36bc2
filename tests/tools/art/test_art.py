"""The pictures in maps/art: as the generator draws them, in one palette, rightly laid out."""

import configparser
import subprocess
import sys

import numpy as np
import pytest
from PIL import Image

from tests.support.scenes import ROOT
from tools.art.palette import CLEAR, GLOWING, PALETTE, RAMPS, ramp

ART = ROOT / "maps/art"
NOT_IN_THE_PALETTE = {"blocks"}


def pictures(folder, pattern="*/*.png"):
    return {str(path.relative_to(folder)): np.array(Image.open(path).convert("RGBA"))
            for path in folder.glob(pattern) if path.parent.name not in NOT_IN_THE_PALETTE}


def frames(picture, width=64, height=64):
    return [picture[y:y + height, x:x + width] for y in range(0, picture.shape[0], height)
            for x in range(0, picture.shape[1], width)]


def difference(one, other):
    """The share of pixels."""
    return (one != other).any(axis=-1).mean()


def generate(*args):
    return subprocess.run([sys.executable, "-m", "tools.art", *args], cwd=ROOT, text=True,
                          capture_output=True)


def test_committed_pictures_match_the_generator(tmp_path):
    assert generate("--into", tmp_path).returncode == 0
    drawn, committed = pictures(tmp_path), pictures(ART)
    assert drawn and drawn.keys() == committed.keys()
    assert [name for name in drawn if not np.array_equal(drawn[name], committed[name])] == []


def test_the_generator_draws_only_what_is_named(tmp_path):
    refused = generate("--into", tmp_path, "walls/gate", "wells")
    assert refused.returncode == 2 and "begins with wells" in refused.stderr
    assert not pictures(tmp_path)
    generate("--into", tmp_path, "walls/gate")
    assert list(pictures(tmp_path)) == ["walls/gate.png"]


def test_every_picture_keeps_to_the_palette():
    allowed = {(*colour, 255) for colour in PALETTE[CLEAR + 1:].tolist()} | {(0, 0, 0, 0)}
    codes = np.array(list(allowed), np.uint8).view(np.uint32)
    assert len(PALETTE) <= 256
    assert [name for name, picture in pictures(ART).items()
            if not np.isin(picture.view(np.uint32), codes).all()] == []


def test_no_ordinary_colour_glows():
    assert [name for name in RAMPS if GLOWING[ramp(name)].any()] == []


def test_the_art_stays_small():
    assert sum(path.stat().st_size for path in ART.rglob("*.png")) < 1_500_000


@pytest.mark.parametrize("folder, width, height, most_frames, opaque", [
    ("walls", 64, 64, 4, True), ("planes", 64, 64, 4, True), ("skies", 512, 128, 1, True),
    ("props", 64, 64, 4, False), ("items", 64, 64, 1, False), ("effects", 64, 64, 6, False),
    ("enemies", 512, 512, 1, False), ("weapons", 512, 96, 1, False), ("icons", 16, 16, 1, False)])
def test_layouts(folder, width, height, most_frames, opaque):
    found = pictures(ART, f"{folder}/*.png")
    assert found
    for name, picture in found.items():
        assert picture.shape[0] == height, name
        assert picture.shape[1] in range(width, width * most_frames + 1, width), name
        cut = frames(picture, width, height)
        assert all(frame[..., 3].any() and frame[..., 3].all() == opaque for frame in cut), name
        assert len({frame.tobytes() for frame in cut}) == len(cut), name


@pytest.mark.parametrize("folder", ["walls", "planes", "props", "skies"])
def test_each_picture_of_scenery_has_a_definition(folder):
    definitions = configparser.ConfigParser()
    definitions.read(ROOT / f"maps/definitions/{folder}.ini")
    assert ({section.split()[1] for section in definitions.sections()}
            == {path.stem for path in (ART / folder).iterdir()})


def test_a_secret_wall_is_its_plain_one_with_a_small_tell():
    walls = pictures(ART, "walls/*.png")
    tells = {name: difference(wall, walls[name.replace("-secret", "")])
             for name, wall in walls.items() if "-secret" in name}
    assert len(tells) == 8
    assert {name: share for name, share in tells.items() if not 0.01 < share < 0.2} == {}


def test_a_wind_up_shows_from_every_side():
    for name, sheet in pictures(ART, "enemies/*.png").items():
        cut = frames(sheet)
        for view in range(8):
            assert min(difference(cut[4 * 8 + view], cut[step * 8 + view])
                       for step in range(4)) > 0.05, (name, view)


@pytest.mark.parametrize("folder, width, height", [
    ("enemies", 64, 64), ("effects", 64, 64), ("items", 64, 64), ("weapons", 128, 96)])
def test_no_more_than_a_tip_is_cut_off_by_its_frame(folder, width, height):
    for name, picture in pictures(ART, f"{folder}/*.png").items():
        for i, solid in enumerate(frames(picture[..., 3] > 0, width, height)):
            assert max(solid[0].sum(), solid[:, 0].sum(), solid[:, -1].sum()) <= 6, (name, i)
