"""What the player does and suffers: weapons, shots, wounds and pickups."""

from tools.sound.parts import (HUGE, LOUD, PLAIN, SOFT, Effects, beep, burst, chime, clank, debris,
                               explosion, jingle, motor, sparks, thump)
from tools.sound.synth import (Wave, after, bend, crackle, decay, drive, glide, metal, mix, noise,
                               room, saw, shape, sine, square, tone, triangle, wobble)

EFFECTS = Effects()


@EFFECTS.at(LOUD)
def riveter() -> Wave:
    """A pneumatic hammer: the blow, the rivet's ring, and the exhaust."""
    blow = drive(mix(burst(0.07, 4500, 900), thump(0.12, 700, 170), 0.7 * clank(1250, 0.14)), 3)
    return room(mix(blow, after(0.08, 0.14 * burst(0.11, 6000, 4000, 1))), 0.3, 0.18)


@EFFECTS.at(HUGE)
def scatter() -> Wave:
    shot = drive(mix(1.2 * burst(0.36, 3200, 300), 1.2 * thump(0.24, 420, 90),
                     burst(0.03, 6000, 3000, 2)), 5)
    pump = mix(clank(620), 0.25 * burst(0.1, 1500, 3000), after(0.12, clank(930)))
    return mix(room(shot, 0.6), after(0.38, 0.42 * pump))


@EFFECTS.at(PLAIN)
def arc() -> Wave:
    pitch = 120 + 75 * crackle(0.17, 130, 4)
    buzz = tone(0.17, pitch, saw, glide(0.17, 5500, 1600), 4)
    snap = shape(sine(0.04, glide(0.04, 5200, 800)))
    return drive(mix(buzz * decay(0.17, 0.08), 1.3 * sparks(0.17, 5), snap), 3)


@EFFECTS.at(LOUD)
def lobber() -> Wave:
    """A cork leaving a pipe, and the drum turning."""
    pipe = noise(0.22, glide(0.22, 330, 620), 9) * decay(0.22, 0.06)
    pop = drive(mix(thump(0.18, 520, 150), 1.2 * pipe, 0.5 * burst(0.03, 2500, 900)), 2.5)
    return mix(room(pop, 0.3), after(0.26, 0.3 * clank(540, 0.1)))


@EFFECTS.at(SOFT)
def empty() -> Wave:
    return mix(clank(1900, 0.035), after(0.055, 0.6 * clank(1150, 0.05)))


@EFFECTS.at(SOFT)
def swap() -> Wave:
    slide = shape(noise(0.11, glide(0.11, 1000, 3200), 3), 0.06)
    return mix(0.6 * clank(700, 0.05), 0.22 * slide, after(0.12, clank(1050, 0.1)))


@EFFECTS.at(HUGE)
def blast() -> Wave:
    return mix(room(explosion(0.85), 0.7), after(0.3, 0.16 * debris(0.5, 800, 5)))


@EFFECTS.at(SOFT)
def ricochet() -> Wave:
    whine = sine(0.22, glide(0.22, 3900, 2300, 1700) * wobble(0.22, 65, 0.025))
    return mix(clank(2100, 0.05), 0.35 * shape(whine * decay(0.22, 0.08), 0.012))


@EFFECTS.at(PLAIN)
def bolt() -> Wave:
    return bend(0.24, glide(0.24, 2100, 700, 380), 0.5, 2.2 * decay(0.24, 0.15)) * decay(0.24, 0.08)


@EFFECTS.at(LOUD)
def rocket() -> Wave:
    jet = noise(0.55, glide(0.55, 500, 1900, 1300, 800), 2) * wobble(0.55, 47, 0.45)
    return drive(mix(thump(0.14, 450, 120), shape(jet * decay(0.55, 0.25), 0.04, 0.2)), 2.5)


@EFFECTS.at(PLAIN)
def shield() -> Wave:
    """A shot that did nothing: bright and hollow, unlike any wound."""
    return mix(clank(1480, 0.3), 0.7 * metal(0.3, 1510, 0.09),
               0.3 * sine(0.3, glide(0.3, 700, 1100)) * decay(0.3, 0.05))


@EFFECTS.at(LOUD)
def hurt() -> Wave:
    """A blow on the suit, and its alarm."""
    groan = tone(0.22, glide(0.22, 260, 130), saw, glide(0.22, 1400, 500), 5) * decay(0.22, 0.09)
    return drive(mix(thump(0.14, 380, 110), 0.7 * burst(0.07, 1800, 500), 0.6 * groan), 3)


@EFFECTS.at(LOUD)
def die() -> Wave:
    pitch = glide(0.9, 520, 330, 150, 60) * wobble(0.9, glide(0.9, 16, 5), 0.07)
    failing = shape(tone(0.9, pitch, square, glide(0.9, 3200, 450), 3), 0.02, 0.4)
    return room(mix(hurt(), 0.45 * failing, after(0.5, 0.8 * thump(0.25, 260, 80)),
                    after(0.5, 0.3 * debris(0.3, 450, 3))), 0.6)


@EFFECTS.at(PLAIN)
def respawn() -> Wave:
    rise = tone(0.35, glide(0.35, 110, 440), saw, glide(0.35, 400, 5000), 4)
    return mix(0.4 * shape(rise * wobble(0.35, 28, 0.5), 0.25, 0.04),
               after(0.3, jingle("A5 E6", 0.06, chime, 0.25)))


@EFFECTS.at(PLAIN)
def pickup() -> Wave:
    return jingle("E5 B5", 0.055, ring=0.08)


@EFFECTS.at(PLAIN)
def pickup_health() -> Wave:
    return jingle("C5 E5 G5 C6", 0.05, lambda seconds, pitch: beep(seconds, pitch, triangle), 0.14)


@EFFECTS.at(PLAIN)
def pickup_armour() -> Wave:
    hum = tone(0.22, glide(0.22, 196, 294, 294), saw, glide(0.22, 600, 3000), 3)
    return mix(clank(480, 0.12), after(0.07, clank(720, 0.2)), after(0.07, 0.2 * shape(hum, 0.08)))


@EFFECTS.at(PLAIN)
def pickup_ammo() -> Wave:
    return mix(0.7 * clank(1400, 0.04), after(0.04, 0.6 * clank(1750, 0.04)),
               after(0.1, mix(clank(880, 0.1), 0.3 * thump(0.06, 500, 250))))


@EFFECTS.at(LOUD)
def pickup_weapon() -> Wave:
    return mix(clank(560, 0.1), after(0.1, clank(840, 0.12)),
               after(0.18, 0.55 * jingle("D5 A5 D6", 0.075, ring=0.22)))


@EFFECTS.at(PLAIN)
def pickup_key() -> Wave:
    return jingle("A5 E6 C#6 A6", 0.07, chime, 0.35)


@EFFECTS.at(PLAIN)
def pickup_treasure() -> Wave:
    return jingle("G5 B5 D6 F#6 G6 B6", 0.038, chime, 0.24)


@EFFECTS.at(PLAIN)
def use_item() -> Wave:
    return mix(0.5 * burst(0.16, 6000, 3000), after(0.04, 0.6 * motor(0.22, 250, 700)),
               after(0.24, 0.7 * beep(0.12, 1319)))


@EFFECTS.at(LOUD)
def pulse() -> Wave:
    charge = shape(sine(0.12, glide(0.12, 400, 3200)), 0.1)
    wave = tone(0.6, glide(0.6, 330, 82, 55), saw, glide(0.6, 6000, 900, 350), 6)
    return mix(0.4 * charge, after(0.12, drive(mix(
        wave * wobble(0.6, glide(0.6, 40, 9), 0.6) * decay(0.6, 0.2), 1.5 * sparks(0.4),
        2 * thump(0.2, 500, 90)), 3)))
