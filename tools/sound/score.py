"""Turns a score into a loop.

Time goes in steps, four to the beat. A line of a score is words such as `E5:6`: what to play, and
for how many steps if that differs from the word before. A dot is a rest, and `|` ends a bar.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from itertools import cycle

import numpy as np

from tools.sound import instruments
from tools.sound.synth import (RATE, SPEAKER_LOW, Wave, gain, hertz, high_pass, levelled,
                               reverberation, semitone)

Instrument = Callable[[float, float], Wave]
Chord = tuple[int, int, int]  # its root, third and fifth, in semitones
Note = tuple[int, Wave]  # the step on which it begins

LEVEL = -16  # of a whole piece's RMS, as a small speaker gives it
PEAK = gain(-1)
# For each letter of a drum pattern, the drum and its level.
KIT = {"k": (instruments.kick, -3), "s": (instruments.snare, -2), "g": (instruments.snare, -12),
       "h": (instruments.hat, -17), "o": (instruments.open_hat, -14), "c": (instruments.crash, -9),
       "t": (instruments.high_tom, -4), "l": (instruments.low_tom, -4),
       "a": (instruments.anvil, -8), "p": (instruments.steam, -12), "d": (instruments.drip, -13)}


@dataclass(frozen=True)
class Metre:
    tempo: float  # beats a minute
    bar: int = 16  # steps

    @property
    def step(self) -> float:
        return 15 / self.tempo


@cache
def _note(instrument: Instrument, seconds: float, pitch: int, level: float) -> Wave:
    return levelled(instrument(seconds, hertz(pitch)), level)


@cache
def _drum(letter: str) -> Wave:
    drum, level = KIT[letter]
    return levelled(drum(), level)


def _chord(name: str) -> Chord:
    """Such as C, F#m or Asus."""
    root = semitone(name.removesuffix("m").removesuffix("sus"))
    return root, root + (3 if name.endswith("m") else 5 if name.endswith("sus") else 4), root + 7


def _words(line: str, metre: Metre, bars: int) -> Iterator[tuple[int, str, int]]:
    """Give each word's step, name and length, and go round the line until the bars are full."""
    step, length = 0, 1
    for number, bar in zip(range(1, bars + 1), cycle(line.split("|"))):
        for word in bar.split():
            name, _, count = word.partition(":")
            length = int(count or length)
            if name != ".":
                yield step, name, length
            step += length
        if step != number * metre.bar:
            raise ValueError(f"this bar does not have {metre.bar} steps: {bar}")


@dataclass(frozen=True)
class Tune:
    instrument: Instrument
    line: str
    level: float = 0
    shift: int = 0  # semitones
    space = 1.0  # how much of it goes to the echo and the hall

    def notes(self, metre: Metre, chords: list[Chord]) -> Iterator[Note]:
        for step, name, length in _words(self.line, metre, len(chords)):
            yield step, _note(self.instrument, length * metre.step, semitone(name) + self.shift,
                              self.level)


@dataclass(frozen=True)
class Figure:
    """Follows the chords. Its words are degrees of the bar's chord, or X for the whole of it."""
    instrument: Instrument
    line: str
    lowest: str  # no root, and no note of an X, is below this
    level: float
    space: float = 0.7

    def _pitches(self, name: str, chord: Chord) -> list[int]:
        lowest = semitone(self.lowest)
        placed = [lowest + (pitch - lowest) % 12 for pitch in chord]
        third = chord[1] - chord[0]
        degrees = {"1": 0, "b2": 1, "3": third, "5": 7, "7": 10, "8": 12, "10": third + 12}
        return placed if name == "X" else [placed[0] + degrees[name]]

    def notes(self, metre: Metre, chords: list[Chord]) -> Iterator[Note]:
        for step, name, length in _words(self.line, metre, len(chords)):
            for pitch in self._pitches(name, chords[step // metre.bar]):
                yield step, _note(self.instrument, length * metre.step, pitch, self.level)


@dataclass(frozen=True)
class Drums:
    """A letter of the KIT, or a dot, for each step. The pattern repeats, up to a closing fill."""
    pattern: str
    fill: str = ""
    level: float = 0
    space = 0.15

    def notes(self, metre: Metre, chords: list[Chord]) -> Iterator[Note]:
        steps = metre.bar * len(chords)
        letters = (self.pattern * steps)[:steps - len(self.fill)] + self.fill
        for step, letter in enumerate(letters):
            if letter != ".":
                yield step, _drum(letter) * gain(self.level - 3 * (step % 2))


Part = Tune | Figure | Drums
CRASH = Drums("c" + "." * 127)


class Section:
    def __init__(self, chords: str, *parts: Part) -> None:
        """There is one chord to a bar."""
        self.chords = [_chord(name) for name in chords.split()]
        self.parts = parts


def perform(metre: Metre, *sections: Section, hall: float = 1.2, echo: float = 0.2) -> Wave:
    """What rings on past the end is laid over the beginning, so the loop has no seam."""
    step_size = metre.step * RATE
    steps = metre.bar * sum(len(section.chords) for section in sections)
    # A length with small factors keeps the transforms quick, and is within 5 ms.
    dry, sent = np.zeros((2, round(steps * step_size / 240) * 240))
    start = 0
    for section in sections:
        for part in section.parts:
            for step, wave in part.notes(metre, section.chords):
                places = (round((start + step) * step_size) + np.arange(len(wave))) % len(dry)
                dry[places] += wave
                sent[places] += part.space * wave
        start += metre.bar * len(section.chords)

    sent = high_pass(sent, SPEAKER_LOW)
    echoes = sum(echo ** count * np.roll(sent, round(3 * count * step_size)) for count in (1, 2, 3))
    loop = high_pass(dry + echoes + 0.22 * hall * reverberation(sent, hall), 110)
    loop *= gain(LEVEL) / np.std(high_pass(loop, SPEAKER_LOW))
    return PEAK * np.tanh(loop / PEAK)
