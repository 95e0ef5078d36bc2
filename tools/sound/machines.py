"""The enemies. Each has a register and a voice of its own, to be known before it is seen."""

from tools.sound.parts import (HUGE, LOUD, PLAIN, Effects, beep, burst, clank, debris, explosion,
                               jingle, motor, sparks, thump)
from tools.sound.synth import (Wave, after, bend, crackle, decay, drive, glide, mix, noise, pulse,
                               room, saw, shape, sine, square, steps, tone, wobble)

EFFECTS = Effects()

# The first two formants of some vowels.
AH, EE, OH, OO = (750, 1200), (320, 2300), (480, 850), (330, 750)


def speech(seconds: float, pitch: Wave, *vowels: tuple[int, int]) -> Wave:
    """A voice with no words, roughened as by a ring modulator."""
    first, second = (glide(seconds, *formant) for formant in zip(*vowels))
    voice = tone(seconds, pitch, saw, first, 7) + 1.5 * tone(seconds, pitch, saw, second, 9)
    return shape(drive(voice * wobble(seconds, 41, 0.6), 2), 0.012, seconds / 5)


def dent(pitch: float, cry: Wave) -> Wave:
    return mix(clank(pitch, 0.12), 0.5 * sparks(0.1), after(0.02, 0.5 * shape(cry)))


def wreck(seconds: float, pitch: float, cry: Wave, seed: int) -> Wave:
    return mix(explosion(seconds * 0.6, seed), 0.5 * shape(cry, 0.03, seconds / 3),
               0.25 * sparks(seconds, seed), after(seconds / 3, 0.4 * debris(seconds * 0.6, pitch,
                                                                             4, seed)))


# ---- The drone warbles.

def warble(seconds: float, *pitches: float) -> Wave:
    return shape(bend(seconds, glide(seconds, *pitches) * wobble(seconds, 26, 0.06), 2, 0.9))


@EFFECTS.at(PLAIN)
def drone_wake() -> Wave:
    return mix(warble(0.11, 700, 1100), after(0.14, warble(0.2, 900, 1300, 1900)),
               0.3 * motor(0.36, 220, 340))


@EFFECTS.at(PLAIN)
def drone_attack() -> Wave:
    return mix(0.5 * warble(0.08, 900, 2200),
               after(0.07, warble(0.18, 2400, 900, 520) * decay(0.18, 0.08)))


@EFFECTS.at(PLAIN)
def drone_hurt() -> Wave:
    return dent(1300, warble(0.13, 1900, 1100))


@EFFECTS.at(LOUD)
def drone_die() -> Wave:
    return wreck(0.6, 1000, warble(0.6, 1900, 1100, 250), 1)


# ---- The skitter ticks and hisses.

def chitter(seconds: float, *speeds: float) -> Wave:
    ticks = (wobble(seconds, glide(seconds, *speeds), 1) / 2) ** 5
    return shape(ticks * (noise(seconds, 3100, 7) + bend(seconds, 2300, 1.41, 1.5)))


@EFFECTS.at(PLAIN)
def skitter_wake() -> Wave:
    return mix(chitter(0.16, 28, 45), after(0.2, chitter(0.2, 35, 75)))


@EFFECTS.at(PLAIN)
def skitter_attack() -> Wave:
    lunge = shape(noise(0.13, glide(0.13, 1400, 5200), 4), 0.08)
    return mix(0.6 * lunge, after(0.12, clank(2000, 0.05)), after(0.155, 1.3 * clank(1500)))


@EFFECTS.at(PLAIN)
def skitter_hurt() -> Wave:
    return dent(1900, bend(0.1, glide(0.1, 2700, 3500, 2400), 0.25, 1.5))


@EFFECTS.at(PLAIN)
def skitter_die() -> Wave:
    return wreck(0.45, 1500, 2 * chitter(0.45, 70, 30, 9), 2)


# ---- The sentry barks orders.

@EFFECTS.at(LOUD)
def sentry_wake() -> Wave:
    return room(mix(speech(0.13, glide(0.13, 150, 150), EE, AH),
                    after(0.16, speech(0.27, glide(0.27, 200, 200, 140), AH, OH, OO))), 0.3)


@EFFECTS.at(LOUD)
def sentry_attack() -> Wave:
    """One round, since a burst is as many of these as it has."""
    return room(drive(mix(burst(0.12, 2600, 600, 7), 0.9 * thump(0.09, 900, 240)), 5), 0.35)


@EFFECTS.at(PLAIN)
def sentry_hurt() -> Wave:
    return dent(760, speech(0.15, glide(0.15, 240, 170), AH, OH))


@EFFECTS.at(LOUD)
def sentry_die() -> Wave:
    stutter = 0.3 + crackle(0.75, 28)
    return wreck(0.75, 600, speech(0.75, glide(0.75, 210, 130, 50), EE, AH, OH, OO) * stutter, 3)


# ---- The sapper beeps.

@EFFECTS.at(PLAIN)
def sapper_wake() -> Wave:
    return mix(jingle("B5 . B5 . E6", 0.06, ring=0.02), 0.35 * motor(0.36, 90, 260))


@EFFECTS.at(LOUD)
def sapper_attack() -> Wave:
    times = (0, 0.12, 0.215, 0.29, 0.35, 0.4, 0.44)
    return mix(*(after(time, beep(0.04, 1500 * 1.07 ** index, square))
                 for index, time in enumerate(times)))


@EFFECTS.at(PLAIN)
def sapper_hurt() -> Wave:
    return dent(980, tone(0.14, steps(0.14, 1760, 1245, 1660, 990), pulse))


@EFFECTS.at(LOUD)
def sapper_die() -> Wave:
    return wreck(0.55, 850, sine(0.55, glide(0.55, 2400, 2200, 500)) * wobble(0.55, 20, 0.9), 4)


# ---- The bulwark sounds a horn.

def horn(seconds: float, *pitches: float) -> Wave:
    pitch, cutoff = glide(seconds, *pitches), glide(seconds, 500, 1700, 1300, 700)
    reeds = mix(*(tone(seconds, pitch * ratio, saw, cutoff, 2.5) for ratio in (1, 1.01, 1.414)))
    return shape(drive(reeds, 3), 0.03, seconds / 4)


@EFFECTS.at(LOUD)
def bulwark_wake() -> Wave:
    return room(mix(thump(0.16, 260, 80), clank(260, 0.2),
                    after(0.08, 0.8 * horn(0.55, 82, 98, 98, 96))), 0.5)


@EFFECTS.at(LOUD)
def bulwark_attack() -> Wave:
    return mix(clank(330, 0.12), after(0.05, drive(mix(thump(0.26, 330, 75),
                                                       burst(0.36, 1900, 450, 3)), 3)))


@EFFECTS.at(PLAIN)
def bulwark_hurt() -> Wave:
    return mix(dent(390, horn(0.2, 125, 92)), 0.6 * thump(0.12, 300, 110))


@EFFECTS.at(HUGE)
def bulwark_die() -> Wave:
    return mix(wreck(1.0, 330, horn(1.0, 110, 85, 36), 5), after(0.55, thump(0.3, 260, 60)))


# ---- The overseer speaks, with several voices at once.

def chorus(seconds: float, pitches: tuple[float, ...], *vowels: tuple[int, int]) -> Wave:
    return mix(*(speech(seconds, ratio * glide(seconds, *pitches), *vowels)
                 for ratio in (1, 1.498, 2.12))) / 2


@EFFECTS.at(HUGE)
def overseer_wake() -> Wave:
    return room(mix(thump(0.3, 260, 60), chorus(0.3, (73, 78), AH, AH, EE),
                    after(0.35, chorus(0.25, (87, 87), EE, EE)),
                    after(0.63, chorus(0.6, (78, 73, 55), EE, OO, OO))), 1.0, 0.4)


@EFFECTS.at(LOUD)
def overseer_attack() -> Wave:
    beam = bend(0.42, glide(0.42, 900, 260, 150), 1.414, 5 * decay(0.42, 0.25)) * decay(0.42, 0.16)
    return room(drive(mix(beam, thump(0.22, 420, 80), 0.6 * sparks(0.3)), 3), 0.4)


@EFFECTS.at(PLAIN)
def overseer_hurt() -> Wave:
    return dent(290, chorus(0.26, (110, 78), AH, OH))


@EFFECTS.at(HUGE)
def overseer_die() -> Wave:
    cry = chorus(1.7, (120, 140, 90, 55, 30), EE, AH, AH, OH, OO) * (0.5 + crackle(1.7, 18))
    blasts = [after(time, 0.7 * explosion(0.4, seed)) for seed, time in enumerate((0, 0.4, 0.7))]
    return room(mix(0.5 * cry, *blasts, after(1.1, 1.2 * explosion(1.1, 9)),
                    after(1.4, 0.3 * debris(0.7, 400, 6))), 0.9)
