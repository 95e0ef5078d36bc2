"""The parts that every sound is made of. Times are in seconds, pitches in Hz and levels in dB.

A curve is a wave that controls something. Wherever one is taken, a plain number will do too.
"""

import re
from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

RATE = 24000  # the mixer's own
SPEAKER_LOW = 300  # a handheld's speaker gives little below this
TURN = 2 * np.pi

Wave = NDArray[np.float64]
Curve = Wave | float
Timbre = Callable[[int], float]  # the strength of each harmonic


def saw(harmonic: int) -> float:
    return 1 / harmonic


def square(harmonic: int) -> float:
    return harmonic % 2 / harmonic


def pulse(harmonic: int) -> float:
    return float(np.sin(harmonic * np.pi / 4)) / harmonic


def triangle(harmonic: int) -> float:
    return harmonic % 2 * (2 - harmonic % 4) / harmonic ** 2


def semitone(name: str) -> int:
    """MIDI's number for a note such as C4, F#5 or Bb3. With no octave, one of the lowest."""
    match = re.fullmatch(r"([A-G])([#b]?)(\d?)", name)
    if not match:
        raise ValueError(f"{name} is not a note")
    return ("C D EF G A B".index(match[1]) + {"#": 1, "b": -1, "": 0}[match[2]]
            + 12 * (int(match[3] or -1) + 1))


def hertz(note: int | str) -> float:
    return float(440 * 2 ** (((semitone(note) if isinstance(note, str) else note) - 69) / 12))


def gain(level: float) -> float:
    return float(10 ** (level / 20))


def clock(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


# ---- Curves

def glide(seconds: float, *values: float) -> Wave:
    """Pass through evenly spaced values, by equal ratios."""
    return np.exp(np.interp(clock(seconds), np.linspace(0, seconds, len(values)), np.log(values)))


def steps(seconds: float, *values: float) -> Wave:
    return np.array(values, dtype=np.float64)[(clock(seconds) / seconds * len(values)).astype(int)]


def decay(seconds: float, time: float) -> Wave:
    """Fall from 1, to about a third in each `time`."""
    return np.exp(-clock(seconds) / time)


def wobble(seconds: float, speed: Curve, depth: Curve) -> Wave:
    return 1 + depth * np.sin(phase(seconds, speed))


def shape(wave: Wave, attack: float = 0.001, release: float = 0.01) -> Wave:
    """Fade both ends, so that neither clicks."""
    rise = np.arange(len(wave)) / RATE
    return wave * np.minimum(1, np.minimum(rise / attack, rise[::-1] / release))


# ---- Sources

def phase(seconds: float, pitch: Curve) -> Wave:
    return np.cumsum(np.full(len(clock(seconds)), TURN / RATE) * pitch)


def sine(seconds: float, pitch: Curve) -> Wave:
    return np.sin(phase(seconds, pitch))


def tone(seconds: float, pitch: Curve, timbre: Timbre, cutoff: Curve = 6000.0,
         resonance: float = 0.7) -> Wave:
    """Add up harmonics as a low-pass filter would leave them. None is high enough to alias."""
    angle = phase(seconds, pitch)
    wave = np.zeros(len(angle))
    for harmonic in range(1, int(min(RATE / 2, 4 * np.max(cutoff)) / np.min(pitch)) + 1):
        if strength := timbre(harmonic):
            frequency = harmonic * pitch
            wave += (strength * _low_pass(frequency / cutoff, resonance)
                     * np.clip((RATE / 2 - frequency) / 1000, 0, 1) * np.sin(harmonic * angle))
    return wave


def bend(seconds: float, pitch: Curve, ratio: float, depth: Curve) -> Wave:
    """Frequency modulation. A ratio that is no whole number gives metal and glass."""
    angle = phase(seconds, pitch)
    return np.sin(angle + depth * np.sin(ratio * angle))


def metal(seconds: float, pitch: float, time: float) -> Wave:
    """A struck plate, whose higher partials die sooner."""
    ratios = (1, 1.59, 2.14, 2.76, 3.52, 4.41, 5.4)
    return mix(*(sine(seconds, pitch * ratio) * decay(seconds, time / ratio ** 0.6) / (2 + ratio)
                 for ratio in ratios if pitch * ratio < RATE / 2))


def hiss(seconds: float, seed: int = 0) -> Wave:
    # NumPy promises that this generator's numbers never change.
    return np.random.RandomState(seed).standard_normal(len(clock(seconds)))


def noise(seconds: float, centre: Curve, resonance: float = 1.0, seed: int = 0) -> Wave:
    """Noise through a band-pass filter, about as loud as a sine wherever its centre is."""
    centres = np.broadcast_to(centre, len(clock(seconds)))
    tunings = 2 * np.sin(np.pi * centres / RATE / 2)
    low = band = 0.0
    wave = []
    for sample, tuning in zip(hiss(seconds, seed).tolist(), tunings.tolist()):
        for _ in range(2):  # at twice the rate the filter is stable up to the highest centre
            low += tuning * band
            band += tuning * (sample - low - band / resonance)
        wave.append(band)
    return np.array(wave) / np.sqrt(tunings * resonance) / 1.8


def crackle(seconds: float, speed: float, seed: int = 0) -> Wave:
    """A curve that is on and off at random, changing `speed` times a second."""
    return steps(seconds, *(hiss(seconds, seed)[:max(2, int(seconds * speed))] > 0))


# ---- Treatments

def _low_pass(ratio: Curve, resonance: float = 0.7) -> Curve:
    response: Curve = ((1 - ratio ** 2) ** 2 + (ratio / resonance) ** 2) ** -0.5
    return response


def high_pass(wave: Wave, cutoff: float) -> Wave:
    """The wave is taken for a loop."""
    ratio = np.fft.rfftfreq(len(wave), 1 / RATE) / cutoff
    return np.fft.irfft(np.fft.rfft(wave) * ratio ** 2 * _low_pass(ratio), len(wave))


def drive(wave: Wave, amount: float) -> Wave:
    """Saturate. The harmonics that this adds are how a small speaker suggests a low note."""
    return np.tanh(amount * wave / np.max(np.abs(wave)))


def after(seconds: float, wave: Wave) -> Wave:
    return np.pad(wave, (round(seconds * RATE), 0))


def mix(*waves: Wave) -> Wave:
    total = np.zeros(max(len(wave) for wave in waves))
    for wave in waves:
        total[:len(wave)] += wave
    return total


def reverberation(loop: Wave, time: float) -> Wave:
    """What a hall gives back, falling 60 dB in `time`. Its tail wraps round to the beginning."""
    hall = after(0.015, noise(time, glide(time, 2500, 700), 0.6) * decay(time, time / 6.9))
    response = np.fft.rfft(hall / np.sqrt(np.sum(hall ** 2)), len(loop))
    return np.fft.irfft(np.fft.rfft(loop) * response, len(loop))


def room(wave: Wave, time: float, wet: float = 0.25) -> Wave:
    """Put a sound in a hall. It gets longer by as much of the tail as can be heard."""
    padded = np.pad(shape(wave), (0, round((time + 0.02) * RATE)))
    return (padded + wet * reverberation(padded, time))[:len(wave) + round(time / 4 * RATE)]


def loudness(wave: Wave) -> float:
    """The RMS of the loudest tenth of a second, as a small speaker gives it."""
    window = RATE // 10
    energy = np.cumsum(high_pass(np.pad(wave, window), SPEAKER_LOW) ** 2)
    return float(np.sqrt(np.max(energy[window:] - energy[:-window]) / window))


def levelled(wave: Wave, level: float) -> Wave:
    return wave * (gain(level) / loudness(wave))
