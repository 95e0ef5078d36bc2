"""Small noises that many effects share, and the table that effects enter themselves in."""

from collections.abc import Callable

import numpy as np

from tools.sound.synth import (Timbre, Wave, after, bend, crackle, decay, drive, gain, glide, hertz,
                               high_pass, levelled, metal, mix, noise, pulse, saw, shape, sine,
                               tone, wobble)

Maker = Callable[[], Wave]

# Levels. What must be heard over a fight is loudest, and what is heard all the time is softest.
HUGE, LOUD, PLAIN, SOFT, FAINT = -8, -11, -14, -18, -23
PEAK = gain(-1)
RUMBLE = 140  # below this there is only heat for a small speaker


class Effects(dict[str, Maker]):
    def at(self, level: float) -> Callable[[Maker], Maker]:
        """Enter a function, whose name with hyphens is the file's."""
        def enter(make: Maker) -> Maker:
            self[make.__name__.replace("_", "-")] = lambda: finished(make(), level)
            return make
        return enter


def finished(wave: Wave, level: float) -> Wave:
    clean = high_pass(np.pad(wave, (0, len(wave))), RUMBLE)[:len(wave)]
    rounded = PEAK * np.tanh(levelled(clean, level) / PEAK)
    return shape(rounded, attack=0.0005, release=min(0.08, len(wave) / 120000))


def thump(seconds: float, high: float, low: float) -> Wave:
    """A drum's falling note: the body of a shot or a blow."""
    pitch = low + (high - low) * decay(seconds, seconds / 7)
    return shape(drive(sine(seconds, pitch) * decay(seconds, seconds / 5.5), 1.8))


def burst(seconds: float, high: float, low: float, seed: int = 0) -> Wave:
    """Noise that darkens as it dies."""
    return shape(noise(seconds, glide(seconds, high, low), 0.9, seed) * decay(seconds, seconds / 4))


def clank(pitch: float, seconds: float = 0.08) -> Wave:
    return shape(mix(metal(seconds, pitch, seconds / 3.5), 0.6 * burst(0.012, 5000, 2500)))


def sparks(seconds: float, seed: int = 0) -> Wave:
    return shape(noise(seconds, 4200, 1.5, seed) * crackle(seconds, 170, seed)
                 * decay(seconds, seconds / 2.5))


def debris(seconds: float, pitch: float, count: int, seed: int = 0) -> Wave:
    """Loose parts that land one after another."""
    draws = np.random.RandomState(seed).uniform(size=(count, 2))
    return mix(*(after(seconds * (index + late) / count,
                       clank(pitch * 2 ** (1.3 * high), 0.1) * 0.75 ** index)
                 for index, (late, high) in enumerate(draws)))


def explosion(seconds: float, seed: int = 0) -> Wave:
    roar = noise(seconds, glide(seconds, 1500, 420, 260, 170), 0.9, seed + 1)
    return drive(mix(burst(0.09, 5000, 1200, seed), 1.3 * thump(0.3, 300, 70),
                     roar * wobble(seconds, 23, 0.35) * decay(seconds, seconds / 4)), 4)


def motor(seconds: float, *pitches: float) -> Wave:
    """A geared motor that runs through these speeds."""
    pitch = glide(seconds, *pitches)
    whine = tone(seconds, pitch, saw, pitch * 6, 3) * wobble(seconds, pitch / 7, 0.35)
    return shape(0.6 * whine + 0.2 * noise(seconds, pitch * 8, 2), 0.02, seconds / 5)


def beep(seconds: float, pitch: float, timbre: Timbre = pulse) -> Wave:
    return shape(tone(seconds, pitch, timbre) * decay(seconds, seconds * 0.7), 0.002)


def chime(seconds: float, pitch: float) -> Wave:
    return shape(bend(seconds, pitch, 3.5, 1.1 * decay(seconds, seconds / 5))
                 * decay(seconds, seconds / 3.5))


def jingle(notes: str, step: float, voice: Callable[[float, float], Wave] = beep,
           ring: float = 0.0) -> Wave:
    """Notes a `step` apart; a dot is a rest. The last sounds for `ring` longer, and others half."""
    names = notes.split()
    return mix(*(after(index * step,
                       voice(step + ring / (1 if index == len(names) - 1 else 2), hertz(name)))
                 for index, name in enumerate(names) if name != "."))
