"""The check of the layers refuses each thing that it is there to refuse."""

import os
import subprocess
import sys

import pytest

from tests.support.scenes import ROOT

CLEAN = """\
#include <string.h>
// A float such as 0.5 in a comment is no fault.
static const char *const names[] = {"double", "1.5"};
void barrier(void) { __asm__("" ::: "memory"); }
struct point { int x1, e2; };
int length(struct point p1) { return strlen(names[p1.x1]) + p1.e2 + 0x1e5 + '.'; }
"""


def check(folder, name, code):
    for layer in "engine/games/chess", "engine/render", "engine/match", "hal", "port":
        (folder / layer).mkdir(parents=True)
    (folder / name).write_text(code)
    return subprocess.run([sys.executable, "-m", "tools.layers", "-I."], cwd=folder, text=True,
                          capture_output=True, env=os.environ | {"PYTHONPATH": str(ROOT)})


def test_clean_code_passes(tmp_path):
    done = check(tmp_path, "engine/a.c", CLEAN)
    assert (done.returncode, done.stderr) == (0, "")


@pytest.mark.parametrize("name, code, complaint", [
    ("engine/a.h", "\ndouble half;", "a.h:2: floating point"),
    ("engine/a.c", "int f(int x) { return x * 0.5; }", "floating point"),
    ("engine/a.c", "int f(int x) { return x * .5; }", "floating point"),
    ("engine/a.c", "int f(int x) { return x * 2.f; }", "floating point"),
    ("engine/a.c", "int f(int x) { return x * 1e10; }", "floating point"),
    ("engine/a.h", "#define F(x) _mm256_rcp_ps(x)", "floating point"),
    ("engine/a.h", "#define F(x) vcvtq_f32_s32(x)", "floating point"),
    ("engine/a.c", "#include <stdio.h>\nvoid f(void) { fopen(\"a\", \"r\"); }", "use fopen"),
    ("engine/a.c", "#include <stdlib.h>\nint f(void) { return rand(); }", "use rand"),
    ("engine/a.c", "int clock_now(void); int f(void) { return clock_now(); }", "use clock_now"),
    ("engine/a.c", "void f(void) { __asm__(\"nop\"); }", "assembly"),
    ("engine/render/kernel_a.c", "void f(void) { __asm__(\"syscall\"); }", "assembly"),
    ("engine/a.c", "int count = 1;", "count is a mutable global"),
    ("engine/a.c", "int f(void) { static int n; return n++; }", "mutable global"),
    ("engine/a.c", "const char *names[] = {\"a\"};", "names is a mutable global"),
    ("engine/a.h", "#include <unistd.h>", "include unistd.h"),
    ("engine/a.h", '#include "hal/clock.h"', "include hal/clock.h"),
    ("engine/a.h", '#include "engine/../port/paths.h"', "include engine/../port"),
    ("hal/a.h", '#include "engine/maths/fixed.h"', "HAL may not include engine"),
    ("hal/a.c", '#include "../port/paths.h"', "HAL may not include ../port"),
    ("port/a.c", '// chess\nchar *game = "Chess";', "a.c:2: the core may not name the game chess"),
    ("engine/match/a.h", "int chess_step(void);", "name the game chess"),
    ("port/a.h", '#include "engine/games/chess/board.h"', "name the game chess"),
])
def test_a_broken_rule_is_named(tmp_path, name, code, complaint):
    done = check(tmp_path, name, code)
    assert done.returncode == 1
    assert complaint in done.stderr
