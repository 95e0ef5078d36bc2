"""The band. An instrument gives one note of a length and a pitch; a drum has neither."""

import numpy as np

from tools.sound.parts import burst, chime, clank, thump
from tools.sound.synth import (Wave, bend, clock, decay, drive, hiss, high_pass, metal, mix, noise,
                               pulse, saw, shape, sine, square, tone, triangle, wobble)


def vibrato(seconds: float, pitch: float) -> Wave:
    """It sets in only on a note that is held."""
    return pitch * wobble(seconds, 5.5, 0.007 * np.clip(clock(seconds) * 4 - 0.7, 0, 1))


def settle(seconds: float, level: float, time: float) -> Wave:
    return level + (1 - level) * decay(seconds, time)


def brass(seconds: float, pitch: float) -> Wave:
    seconds += 0.04
    cutoff = 700 + 3600 * (1 - decay(seconds, 0.035)) * settle(seconds, 0.55, 0.3)
    played = vibrato(seconds, pitch)
    below = tone(seconds, played * 0.502, saw, cutoff)
    wave = tone(seconds, played, saw, cutoff, 1.2) + 0.5 * below
    return shape(wave * settle(seconds, 0.75, 0.25), 0.012, 0.07)


def reed(seconds: float, pitch: float) -> Wave:
    played = vibrato(seconds, pitch) * (1 - 0.03 * decay(seconds, 0.015))
    return shape(tone(seconds, played, pulse, 3800) * settle(seconds, 0.6, 0.12), 0.003, 0.035)


def hollow(seconds: float, pitch: float) -> Wave:
    wave = tone(seconds, vibrato(seconds, pitch), square, 1500 + 3000 * decay(seconds, 0.09), 2)
    return shape(wave * settle(seconds, 0.6, 0.15), 0.003, 0.03)


def flute(seconds: float, pitch: float) -> Wave:
    seconds += 0.1
    breath = 0.07 * noise(seconds, 2 * pitch, 6)
    return shape(tone(seconds, vibrato(seconds, pitch), triangle) + breath, 0.07, 0.2)


def bell(seconds: float, pitch: float) -> Wave:
    return mix(chime(seconds + 0.9, pitch), 0.3 * chime(seconds + 0.5, pitch * 2.003))


def pluck(seconds: float, pitch: float) -> Wave:
    seconds += 0.08
    wave = tone(seconds, pitch, saw, pitch + 3200 * decay(seconds, 0.045), 1.8)
    return shape(wave * decay(seconds, 0.13), 0.002, 0.03)


def keys(seconds: float, pitch: float) -> Wave:
    seconds += 0.05
    return shape(bend(seconds, pitch, 1, 1.8 * decay(seconds, 0.15)) * decay(seconds, 0.4), 0.002,
                 0.05)


def strings(seconds: float, pitch: float) -> Wave:
    seconds += 0.25
    wave = mix(*(tone(seconds, pitch * detune, saw, 1300) for detune in (0.996, 1, 1.005)))
    return shape(wave, 0.2, 0.3)


def guitar(seconds: float, pitch: float) -> Wave:
    """A power chord."""
    wave = mix(*(tone(seconds, pitch * ratio, saw, 600 + 900 * decay(seconds, 0.08))
                 for ratio in (1, 1.499, 2.004)))
    return shape(drive(wave * decay(seconds, 0.3), 5), 0.002, 0.03)


def bass(seconds: float, pitch: float) -> Wave:
    """Its harmonics carry the line where the fundamental cannot be heard."""
    wave = tone(seconds, pitch, saw, 600 + 1700 * decay(seconds, 0.06), 2.2)
    return shape(drive(wave, 1.8) * settle(seconds, 0.6, 0.15), 0.002, 0.025)


def growl(seconds: float, pitch: float) -> Wave:
    wave = bend(seconds, pitch, 2, 1.8 + 4 * decay(seconds, 0.07))
    return shape(wave * settle(seconds, 0.6, 0.1), 0.002, 0.02)


def kick() -> Wave:
    return mix(thump(0.2, 380, 70), 0.35 * burst(0.012, 3500, 1500))


def snare() -> Wave:
    return drive(mix(burst(0.2, 3400, 1900), 0.6 * thump(0.09, 380, 200)), 2)


def hat() -> Wave:
    return shape(high_pass(hiss(0.06), 5500) * decay(0.06, 0.014))


def open_hat() -> Wave:
    return shape(high_pass(hiss(0.22), 5000) * decay(0.22, 0.07))


def crash() -> Wave:
    return shape(mix(high_pass(hiss(1.4), 3000) * decay(1.4, 0.35), metal(1.4, 1170, 0.3)))


def high_tom() -> Wave:
    return thump(0.2, 420, 210)


def low_tom() -> Wave:
    return thump(0.28, 300, 135)


def anvil() -> Wave:
    return clank(784, 0.3)


def steam() -> Wave:
    return shape(noise(0.3, 3800) * decay(0.3, 0.12), 0.03, 0.05)


def drip() -> Wave:
    return shape(sine(0.09, 1760 - 900 * decay(0.09, 0.02)) * decay(0.09, 0.025))
