"""Blocks: wood and bells, in the key of its music."""

from tools.sound.parts import (FAINT, LOUD, PLAIN, SOFT, Effects, beep, burst, chime, jingle, thump)
from tools.sound.synth import (Wave, after, bend, decay, glide, hertz, mix, noise, saw, shape,
                               square, tone, triangle, wobble)

EFFECTS = Effects()


def knock(seconds: float, pitch: float) -> Wave:
    return shape(bend(seconds, pitch, 2.76, 1.6 * decay(seconds, 0.008))
                 * decay(seconds, seconds / 4))


def sweep(seconds: float) -> Wave:
    return 0.2 * shape(noise(seconds, glide(seconds, 900, 6000), 3), 0.02, seconds / 2)


@EFFECTS.at(FAINT)
def move() -> Wave:
    return knock(0.04, hertz("F5"))


@EFFECTS.at(FAINT + 2)
def rotate() -> Wave:
    return jingle("A5 C6", 0.025, knock, 0.04)


@EFFECTS.at(SOFT)
def hold() -> Wave:
    return shape(tone(0.13, glide(0.13, 700, 440, 1050), triangle), 0.01, 0.04)


@EFFECTS.at(PLAIN)
def drop() -> Wave:
    return mix(0.4 * burst(0.05, 5000, 1200), after(0.025, thump(0.15, 620, 150)),
               after(0.025, 0.6 * knock(0.12, hertz("F4"))))


@EFFECTS.at(SOFT)
def lock() -> Wave:
    return mix(knock(0.08, hertz("F4")), 0.4 * thump(0.06, 450, 200))


@EFFECTS.at(PLAIN)
def clear() -> Wave:
    return mix(sweep(0.25), jingle("F5 A5 C6 F6", 0.045, chime, 0.22))


@EFFECTS.at(LOUD)
def clear_four() -> Wave:
    return mix(thump(0.18, 500, 120), sweep(0.5), 0.6 * jingle("F5 A5 C6 F6 C6 F6 A6", 0.05),
               after(0.35, jingle("F6 C7", 0.02, chime, 0.4)))


@EFFECTS.at(PLAIN)
def warning() -> Wave:
    return jingle("B5 F5 B5 F5", 0.08, lambda seconds, pitch: beep(seconds, pitch, square))


@EFFECTS.at(PLAIN)
def rise() -> Wave:
    heave = tone(0.22, glide(0.22, 87, 175), saw, glide(0.22, 450, 1600), 4) * wobble(0.22, 32, 0.6)
    return mix(0.4 * shape(heave, 0.02), after(0.19, thump(0.11, 420, 170)))


@EFFECTS.at(PLAIN)
def level() -> Wave:
    return jingle("C5 F5 A5 . G5 C6", 0.065, ring=0.16)


@EFFECTS.at(LOUD)
def win() -> Wave:
    return mix(jingle("C5 F5 A5 C6 . A5 D6 E6 F6", 0.085, ring=0.35),
               0.6 * jingle("F4 A4 Bb4 C5 A5", 0.17, chime, 0.3))


@EFFECTS.at(PLAIN)
def lose() -> Wave:
    sag = tone(0.5, glide(0.5, 349, 345, 262) * wobble(0.5, 7, 0.02), square, glide(0.5, 2500, 500))
    return mix(jingle("C5 Ab4 G4", 0.15), after(0.45, 0.7 * shape(sag, 0.005, 0.3)))
