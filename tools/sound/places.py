"""Doors and switches, the tally and the menus."""

from tools.sound.parts import (FAINT, LOUD, PLAIN, SOFT, Effects, beep, burst, chime, clank, jingle,
                               motor, thump)
from tools.sound.synth import (Wave, after, crackle, glide, mix, noise, room, shape, square, tone,
                               triangle, wobble)

EFFECTS = Effects()


@EFFECTS.at(SOFT)
def door_open() -> Wave:
    return mix(clank(430, 0.12), after(0.02, 0.45 * burst(0.26, 5500, 2800)),
               after(0.08, 0.5 * motor(0.45, 105, 165, 185, 180)))


@EFFECTS.at(SOFT)
def door_shut() -> Wave:
    slam = room(mix(thump(0.14, 300, 110), clank(310, 0.18)), 0.35)
    return mix(0.35 * motor(0.36, 175, 165, 115), after(0.33, slam))


@EFFECTS.at(PLAIN)
def door_locked() -> Wave:
    buzz = shape(tone(0.1, 185, square, 2500) + tone(0.1, 196, square, 2500), 0.003)
    return mix(clank(390), after(0.04, 0.4 * buzz), after(0.18, 0.4 * buzz))


@EFFECTS.at(PLAIN)
def switch() -> Wave:
    return mix(0.6 * clank(1500, 0.03), after(0.05, mix(clank(520, 0.14), thump(0.1, 420, 160))),
               after(0.16, 0.4 * jingle("G5 D6", 0.06, ring=0.06)))


@EFFECTS.at(PLAIN)
def push_wall() -> Wave:
    """Stone on stone: it sticks and slips."""
    grind = (noise(0.95, glide(0.95, 330, 460, 380), 3) * wobble(0.95, 17, 0.5)
             + 0.35 * noise(0.95, 1500, 1.5, 1) * crackle(0.95, 80))
    return mix(thump(0.16, 260, 90), 0.6 * shape(grind, 0.1, 0.3))


@EFFECTS.at(PLAIN)
def secret() -> Wave:
    return room(jingle("D5 A5 G#5 E6 . B5 F#6", 0.075, chime, 0.3), 0.6, 0.35)


@EFFECTS.at(LOUD)
def exit() -> Wave:
    """The lever, and a lift that sets off."""
    return mix(clank(360, 0.2), thump(0.18, 340, 100), after(0.1, 0.3 * motor(0.9, 80, 150, 260)),
               after(0.2, 0.7 * jingle("D5 A5 D6", 0.14, chime, 0.5)))


@EFFECTS.at(FAINT)
def tally_count() -> Wave:
    return beep(0.035, 1568)


@EFFECTS.at(PLAIN)
def tally_done() -> Wave:
    return mix(0.7 * thump(0.1, 500, 200), chime(0.35, 1047), 0.7 * chime(0.35, 1568))


@EFFECTS.at(FAINT)
def menu_move() -> Wave:
    return mix(beep(0.045, 880, triangle), 0.15 * clank(2600, 0.02))


@EFFECTS.at(SOFT)
def menu_choose() -> Wave:
    return jingle("A5 D6", 0.05, ring=0.07)


@EFFECTS.at(SOFT)
def menu_back() -> Wave:
    return jingle("A5 D5", 0.05, lambda seconds, pitch: beep(seconds, pitch, triangle), 0.05)
