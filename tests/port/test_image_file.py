"""Every kind of image file gives the picture that the same pixels give as a plain PNG."""

import struct
import zlib

import pytest
from PIL import Image

from tests.support.scenes import png_bytes, png_chunk

SIDE = 8
GREYS = [[85 * ((x * x + y * 3 + x * y) % 4) for x in range(SIDE)] for y in range(SIDE)]
ADAM7 = [(0, 0, 8, 8), (4, 0, 8, 8), (0, 4, 4, 8), (2, 0, 4, 4), (0, 2, 2, 4), (1, 0, 2, 2),
         (0, 1, 1, 2)]


def png(colour_type, depth, samples, interlaced=False, chunks=b""):
    """`samples` turns a grey into the values of one pixel."""
    data = b""
    for left, top, across, down in ADAM7 if interlaced else [(0, 0, 1, 1)]:
        for row in GREYS[top::down]:
            bits = "".join(f"{value:0{depth}b}" for grey in row[left::across]
                           for value in samples(grey))
            size = (len(bits) + 7) // 8
            data += b"\0" + int(bits.ljust(8 * size, "0"), 2).to_bytes(size, "big")
    return png_bytes(SIDE, SIDE, data, colour_type, depth, interlaced, chunks)


def text_rows(quote):
    return "".join(quote + "".join(str(grey // 85) for grey in row) + quote + "\n" for row in GREYS)


def tint(grey):
    return grey, 255 - grey, 40


def tints(pattern):
    return "".join(pattern % (i, bytes(tint(85 * i)).hex()) for i in range(4))


PALETTE = png_chunk(b"PLTE", b"".join(bytes(tint(85 * i)) for i in range(4)))
GREY_FILES = {
    "grey 2": png(0, 2, lambda grey: [grey // 85]),
    "grey 16": png(0, 16, lambda grey: [grey * 257]),
    "grey and alpha": png(4, 8, lambda grey: [grey, 255]),
}
TINTED_FILES = {
    "palette 4": png(3, 4, lambda grey: [grey // 85], chunks=PALETTE),
    "interlaced": png(2, 8, tint, interlaced=True),
    "interlaced palette": png(3, 2, lambda grey: [grey // 85], True, PALETTE),
    "rgba 16": png(6, 16, lambda grey: [257 * value for value in (*tint(grey), 255)]),
    "linear gamma": png(2, 8, tint, chunks=png_chunk(b"gAMA", struct.pack(">I", 100000))),
    "bad profile": png(2, 8, tint, chunks=png_chunk(b"iCCP", b"a\0\0" + zlib.compress(b"junk"))),
    "xpm": ('"8 8 4 1"\n' + tints('"%d c #%s"\n') + text_rows('"')).encode(),
    "xpm42": ("!XPM42\n8 8 4 1 c\n" + tints("%d #%sff\n") + text_rows("")).encode(),
}


@pytest.fixture
def view(warren, scene, tmp_path):
    def draw():
        done = warren(scene, "--save", "view.bmp", "--size", "160x120")
        assert (done.returncode, done.stderr) == (0, "")
        return (tmp_path / "view.bmp").read_bytes()
    return draw


@pytest.mark.parametrize("kind", [*GREY_FILES, *TINTED_FILES])
def test_the_format_is_told_by_content(view, tmp_path, kind):
    before = view()
    plain = Image.new("RGB", (SIDE, SIDE))
    plain.putdata([(grey,) * 3 if kind in GREY_FILES else tint(grey) for grey in sum(GREYS, [])])
    plain.save(tmp_path / "EA.png")
    expected = view()
    (tmp_path / "EA.png").write_bytes((GREY_FILES | TINTED_FILES)[kind])
    assert view() == expected != before


def test_each_way_of_making_a_sprite_clear_looks_the_same(view, tmp_path):
    def colour(clear, *alpha):
        return lambda grey: (*tint(grey), *alpha) if grey else clear
    views = []
    for content in (png(6, 8, colour((9, 9, 9, 0), 255)),
                    png(2, 8, colour((0, 0, 0))),
                    png(2, 8, colour((0, 0, 9)), chunks=png_chunk(b"tRNS", bytes(5) + b"\x09")),
                    TINTED_FILES["xpm"].replace(b"#00ff28", b"None"),
                    png(2, 8, colour((0, 0, 1)))):
        (tmp_path / "S.png").write_bytes(content)
        views.append(view())
    *clear, opaque = views
    assert len(set(clear)) == 1 and opaque not in clear


@pytest.mark.parametrize("content, reason", [
    (b"", "no PNG, XPM or XPM42 header"),
    (b"BM" + bytes(100), "no PNG, XPM or XPM42 header"),
    (TINTED_FILES["interlaced"][:60], "damaged or cut short"),
    (png_bytes(8, 8, b"too little"), "damaged or cut short"),
    (TINTED_FILES["xpm"][:-15], "ends before its last row"),
], ids=["empty", "bmp", "cut png", "short png", "cut xpm"])
def test_a_bad_image_is_refused_with_the_reason(warren, scene, content, reason):
    scene.with_name("SO.png").write_bytes(content)
    done = warren("scene.cub", "--check")
    assert done.returncode == 1 and done.stderr.startswith("Error\nscene.cub:2:4: ")
    assert reason in done.stderr and "[bad-texture]" in done.stderr
