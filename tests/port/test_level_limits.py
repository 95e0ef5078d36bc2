"""The limits in docs/cub.md: up to each a scene is drawn in 256 MB, and past it is refused."""

import os
import resource

import pytest

from tests.support.scenes import PLAIN, png_bytes, write_scene


@pytest.fixture
def capped(warren):
    """Draw scene.cub with the plain build, since a sanitizer maps terabytes."""
    def run(megabytes=256):
        def cap():
            resource.setrlimit(resource.RLIMIT_AS, (megabytes * 1000 * 1000,) * 2)
            resource.setrlimit(resource.RLIMIT_STACK, (256 * 1024,) * 2)
        return warren("scene.cub", "--save", "view.bmp", "--size", "320x240", program=PLAIN,
                      preexec_fn=cap)
    return run


def hall(width, height, sprites=0, fill="0"):
    inner = ("E" + "2" * sprites).ljust((width - 2) * (height - 2), fill)
    rows = (f"1{inner[at:at + width - 2]}1" for at in range(0, len(inner), width - 2))
    return "\n".join(["1" * width, *rows, "1" * width]) + "\n"


def assert_too_large(done, reason):
    assert done.returncode == 1, done.stderr
    line = done.stderr.splitlines()[1]
    assert line.endswith("[too-large]") and reason in line


@pytest.mark.parametrize("shape", [(16384, 256), (256, 16384), (2048, 2048, 0, "D")])
def test_the_longest_sides_and_a_hall_of_doors_load(capped, tmp_path, shape):
    write_scene(tmp_path, hall(*shape))
    done = capped()
    assert (done.returncode, done.stderr) == (0, "")


def test_the_walk_reaches_the_end_of_a_corridor_of_two_million_cells(capped, tmp_path):
    side = 2047
    lanes = "1" + "01" * (side // 2)
    top, bottom = ("1000" * side)[:side - 1] + "1", ("10" + "1000" * side)[:side - 1] + "1"
    rows = ["1" * side, top.replace("0", "S", 1), *[lanes] * 2040, bottom, "1" * side]
    write_scene(tmp_path, "\n".join(rows))
    assert capped().returncode == 0
    rows[9] = lanes[:-1]
    write_scene(tmp_path, "\n".join(rows))
    assert "the outside gets in at cell 2045,9, from the east" in capped().stderr


@pytest.mark.parametrize("shape, reason", [
    ((16385, 3), "more than 16384 cells"),
    ((3, 16385), "more than 16384 rows"),
    ((4097, 4096), "4097 by 4096"),
    ((300, 300, 65537), "65537 sprites"),
])
def test_a_grid_past_a_limit_is_refused(capped, tmp_path, shape, reason):
    write_scene(tmp_path, hall(*shape))
    assert_too_large(capped(), reason)


@pytest.mark.parametrize("name, content, size, reason", [
    ("scene.cub", b"", 1 << 36, "20 MiB"),
    ("NO.png", png_bytes(4097, 1, b""), 99, "4097x1"),
    ("NO.png", png_bytes(2 ** 31 - 1, 2 ** 31 - 1, b""), 99, "2147483647x2147483647"),
    ("NO.png", png_bytes(1, 1, b""), 1 << 36, "144 MiB"),
    ("NO.png", b'"1 99999999999 1 1"', 99, "limit is 4096x4096"),
    ("NO.png", b'"1 1 1048577 4"', 99, "1048576 colours"),
    ("NO.png", b'"1 1 1 1"', 1 << 36, "72 MiB"),
    ("NO.png", b"!XPM42\n5000 1 1 1 c\n", 99, "5000x1"),
], ids=lambda value: value if isinstance(value, str) else "")
def test_a_file_past_a_limit_is_refused_unread(capped, scene, name, content, size, reason):
    scene.with_name(name).write_bytes(content)
    os.truncate(scene.with_name(name), size)
    assert_too_large(capped(megabytes=48), reason)


def test_the_budget_for_all_images_is_checked_from_their_headers(capped, tmp_path):
    write_scene(tmp_path, header="F floor.png\nC 0,0,0\n")
    for name in ("NO", "SO", "WE", "EA", "S", "floor"):
        (tmp_path / f"{name}.png").write_bytes(png_bytes(4096, 4096, b""))
    assert_too_large(capped(megabytes=48), "83886080 in all")


def test_a_scene_at_every_limit_at_once_is_drawn(capped, tmp_path):
    scene = write_scene(tmp_path, hall(4096, 4096, 65536), "DO door.png\nF floor.png\nC up.png\n")
    scene.write_text(scene.read_text().replace("00", "0D", 1000).ljust(20 << 20, "#"))
    for names, side in (("NO SO WE", 4096), ("EA door floor up", 2048)):
        for name in names.split():
            (tmp_path / f"{name}.png").write_bytes(png_bytes(side, side, bytes((side + 1) * side)))
    row = '"' + "abcd" * 4096 + '"'
    sprite = '"4096 4096 1048576 4"' + '"abcd c r"' * (1 << 20) + row * 3900 + '""' * 196
    (tmp_path / "S.png").write_text(sprite.ljust(72 << 20))
    done = capped()
    assert (done.returncode, done.stderr) == (0, "")


def test_running_out_of_memory_is_a_refusal(capped, scene):
    scene.with_name("NO.png").write_bytes(png_bytes(4096, 4096, b""))
    assert_too_large(capped(megabytes=48), "not enough memory")
