"""Check the rules between the layers, which docs/architecture.md gives.

Usage: python3 -m tools.layers [COMPILER FLAG]...      in the folder that holds engine/ and hal/
"""

import re
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from tools import shell
from tools.shell import ToolError, run

# All that the engine may call outside itself. None of it touches a file, a clock or the locale.
ENGINE_CALLS = re.compile(r"malloc|calloc|realloc|aligned_alloc|free|abs|llabs|qsort|bsearch"
                          r"|mem(chr|cmp|cpy|move|set)|str(chr|rchr|cmp|ncmp|len|nlen|spn|cspn|str)"
                          r"|v?snprintf|XXH\w+|_GLOBAL_OFFSET_TABLE_"
                          r"|__aeabi_(u?idiv\w*|u?ldivmod|unwind\w+)")
ENGINE_HEADERS = re.compile(r"(limits|stdalign|stdarg|stdbool|stddef|stdint|stdio|stdlib|string"
                            r"|inttypes|arm_neon|immintrin|xxhash)\.h|engine/[\w/]+\.h")
KNOWS_NO_GAME = ("port", "hal", "engine/match", "engine/ui", "engine/mixer")
NOT_FOR_THE_HAL = re.compile(r"(engine|port|tests|tools)/.*|.*\.\..*")

# AVX2 has some moves for floats alone; those that only carry bits are allowed.
FLOATING_POINT = re.compile(r"\b(float|double|_Float\w+|_Complex|__fp16|float\d+\w*_t|v\w+_f\d\d\w*"
                            r"|_mm\d*_(?!cast|shuffle|unpack|permute|blend|movemask)\w+_[ps][sd]"
                            r"|__builtin_(sqrt|pow|sin|cos|floor|ceil|fabs)\w*"
                            r")\b|\b(\d+\.|\d+[eE][-+]?\d|0[xX][\da-fA-F.]+[pP])|\W\.\d")
ASSEMBLY = re.compile(r"\b(__)?asm(__)?\b")
NO_INSTRUCTIONS = re.compile(r'__asm__(?=\("" *[:)])')
# The kernels' back ends spell out a few instructions, but never a system call.
BACK_ENDS = re.compile(r"engine/render/kernel_\w+\.c")
SYSTEM_CALL = re.compile(r'"[^"\n]*\b(svc|swi|syscall|sysenter|int|inst|word|byte)\b[^"\n]*"')
COMMENT_OR_TEXT = re.compile(r"""//[^\n]*|/\*.*?\*/|"(\\.|[^"\\])*"|'(\\.|[^'\\])*'""", re.DOTALL)


def sources(layer: str) -> list[Path]:
    return sorted(Path(layer).rglob("*.[ch]"))


def includes(path: Path) -> Iterator[tuple[int, str]]:
    for number, line in enumerate(path.read_text().splitlines(), 1):
        if match := re.match(r'\s*#\s*include\s*["<](.*)[">]', line):
            yield number, match[1]


def check_includes() -> Iterator[str]:
    for path in sources("engine"):
        yield from (f"{path}:{number}: the engine may not include {name}"
                    for number, name in includes(path) if not ENGINE_HEADERS.fullmatch(name))
    for path in sources("hal"):
        yield from (f"{path}:{number}: the HAL may not include {name}"
                    for number, name in includes(path) if NOT_FOR_THE_HAL.fullmatch(name))


def check_engine_code() -> Iterator[str]:
    for path in sources("engine"):
        code = NO_INSTRUCTIONS.sub("", path.read_text())
        if BACK_ENDS.fullmatch(str(path)) and not SYSTEM_CALL.search(code):
            code = ASSEMBLY.sub("", code)
        code = COMMENT_OR_TEXT.sub(lambda match: "\n" * match[0].count("\n"), code)
        for number, line in enumerate(code.splitlines(), 1):
            if FLOATING_POINT.search(line):
                yield f"{path}:{number}: floating point in the engine"
            if ASSEMBLY.search(line):
                yield f"{path}:{number}: assembly in the engine, which could hide a system call"


def check_names() -> Iterator[str]:
    """A comment may use the word: some games have everyday names."""
    games = [path.name for path in Path("engine/games").glob("*")]
    for path in (path for layer in KNOWS_NO_GAME for path in sources(layer)):
        code = COMMENT_OR_TEXT.sub(
            lambda match: "\n" * match[0].count("\n") if match[0][0] == "/" else match[0],
            path.read_text())
        for number, line in enumerate(code.lower().splitlines(), 1):
            yield from (f"{path}:{number}: the core may not name the game {game}"
                        for game in games if game in re.split(r"[^a-z0-9]+", line))


def symbols(path: Path, flags: list[str]) -> list[tuple[str, str]]:
    """Return nm's names and kinds. Unoptimised and unrelocated, only constants are read-only."""
    with tempfile.NamedTemporaryFile(suffix=".o") as compiled:
        run("gcc", *flags, "-O0", "-fno-pic", "-fno-stack-protector", "-c", path,
            "-o", compiled.name)
        return re.findall(r"^(\S+) (\w)", run("nm", "--portability", compiled.name), re.MULTILINE)


def check_engine_symbols(flags: list[str]) -> Iterator[str]:
    found = [(path, name, kind) for path in sources("engine") if path.suffix == ".c"
             for name, kind in symbols(path, flags)]
    own = {name for _, name, kind in found if kind in "TR"}
    for path, name, kind in found:
        if kind in "bBcCdD":
            yield f"{path}: {name} is a mutable global"
        elif kind == "U" and name not in own and not ENGINE_CALLS.fullmatch(name):
            yield f"{path}: the engine may not use {name}"


def main() -> None:
    faults = [*check_includes(), *check_engine_code(), *check_names(),
              *check_engine_symbols(sys.argv[1:])]
    if faults:
        raise ToolError("the rules of the layers are broken:\n" + "\n".join(faults))


if __name__ == "__main__":
    shell.main(main)
