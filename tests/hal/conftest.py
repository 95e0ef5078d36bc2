import pytest
from PIL import Image


@pytest.fixture
def view(warren, scene, tmp_path):
    """What --save draws of the usual scene, at a pose and a size."""
    def draw(pose, size=(320, 240)):
        path = tmp_path / "saved.bmp"
        result = warren(scene, "--save", path, "--pose", pose, "--size", "{}x{}".format(*size))
        assert result.returncode == 0, result.stderr
        with Image.open(path) as picture:
            # Without the file's own details, which PIL would compare too.
            return Image.frombytes("RGB", size, picture.convert("RGB").tobytes())
    return draw


@pytest.fixture
def guest(handheld):
    """The module's handheld, with nothing left running by an earlier test that failed."""
    jobs = []
    start = handheld.start
    handheld.start = lambda command: jobs.append(start(command)) or jobs[-1]
    yield handheld
    del handheld.start
    for job in jobs:
        handheld.attempt(f"kill -KILL -{job.pid}")  # Its group, if it began one.
        job.stop("KILL")
