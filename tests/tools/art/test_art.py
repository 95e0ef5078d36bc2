"""The textures in maps/art are what the generator draws."""

import subprocess
import sys

from PIL import Image

from tests.support.scenes import ROOT


def pictures(folder):
    return {str(path.relative_to(folder)): Image.open(path).tobytes()
            for path in folder.rglob("*.png")}


def test_committed_textures_match_the_generator(tmp_path):
    subprocess.run([sys.executable, "-m", "tools.art", "--into", tmp_path], cwd=ROOT, check=True)
    drawn, committed = pictures(tmp_path), pictures(ROOT / "maps/art")
    assert drawn and drawn.keys() == committed.keys()
    assert [name for name in drawn if drawn[name] != committed[name]] == []
