"""Make the WAV files in maps/. Run from the top of the tree: python3 -m tools.sound [NAME...]"""

import argparse
import wave
from pathlib import Path

import numpy as np

from tools.sound import blocks, machines, music, places, player
from tools.sound.synth import RATE, Wave

MUSIC_RATE = 16000

MAKERS = {**{f"sounds/{name}": make for module in (player, places, machines)
             for name, make in module.EFFECTS.items()},
          **{f"sounds/blocks/{name}": make for name, make in blocks.EFFECTS.items()},
          **{f"music/{name}": make for name, make in music.PIECES.items()}}


def write(path: Path, rate: int, sample_size: int, frames: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with wave.open(str(path), "wb") as file:
        file.setparams((1, sample_size, rate, 0, "NONE", ""))
        file.writeframes(frames)


def write_effect(path: Path, samples: Wave) -> None:
    write(path, RATE, 2, np.round(samples * 32767).astype(np.int16).tobytes())


def write_music(path: Path, loop: Wave) -> None:
    """At a third of an effect's bytes a second. Music is never quiet, and so hides the noise."""
    count = len(loop) * MUSIC_RATE // RATE
    samples = np.fft.irfft(np.fft.rfft(loop), count) * count / len(loop)
    write(path, MUSIC_RATE, 1,
          np.clip(np.round(samples * 127 + 128), 0, 255).astype(np.uint8).tobytes())


def main() -> None:
    parser = argparse.ArgumentParser(prog="python3 -m tools.sound", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME",
                        help="how the files' names begin, such as sounds/door; default all")
    parser.add_argument("--into", type=Path, default=Path("maps"), metavar="FOLDER")
    args = parser.parse_args()
    names = [name for name in MAKERS if name.startswith(tuple(args.names) or "")]
    if not names:
        parser.error("no file's name begins so")
    for name in names:
        save = write_music if name.startswith("music/") else write_effect
        save(args.into / f"{name}.wav", MAKERS[name]())


if __name__ == "__main__":
    main()
