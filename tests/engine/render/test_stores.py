"""The scan-out buffer is uncached on real boards. Valgrind's DHAT counts every access to it."""

import json
import subprocess

from tests.support.scenes import PLAIN


def test_no_pixel_is_read_and_each_is_stored_once(tmp_path):
    size = int(subprocess.check_output(
        ["valgrind", "-q", "--tool=dhat", "--read-inline-info=yes",
         f"--dhat-out-file={tmp_path}/counts", PLAIN.with_name("probe_stores")]))
    counts = json.loads((tmp_path / "counts").read_text())
    buffers = [place for place in counts["pps"]
               if any("new_scan_out" in counts["ftbl"][frame] for frame in place["fs"])]
    allocated, read, written = (sum(place[key] for place in buffers) for key in ("tb", "rb", "wb"))
    # The probe has checked that every byte is stored, so as many stores as bytes is one each.
    assert (allocated, read, written) == (size, 0, size)
