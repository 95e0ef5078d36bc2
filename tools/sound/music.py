"""The scores, in the notation of score.py."""

from tools.sound.instruments import (bass, bell, brass, flute, growl, guitar, hollow, keys, pluck,
                                     reed, strings)
from tools.sound.score import CRASH, Drums, Figure, Metre, Section, Tune, perform
from tools.sound.synth import Wave

PAD = Figure(strings, "X:16", "G3", -13)
EIGHTHS = Drums("h.")


def title() -> Wave:
    """A slow march in D minor."""
    theme = """D5:6 A4:2 D5 E5 F5:4 | F5:6 E5:2 D5:4 Bb4 | C5:6 A4:2 C5 F5 A5:4 | G5:10 F5:2 E5:4 |
        D5:6 A4:2 D5 E5 F5:4 | Bb5:6 A5:2 F5:4 D5 | G5:4 F5:2 E5 D5:4 E5:2 F5 | E5:8 C#5:4 A4"""
    answer = """D5:2 F5 Bb5:8 A5:2 Bb5 | C6:6 Bb5:2 G5:4 E5 | E5:2 A5 C6:8 Bb5:2 A5 |
        A5:6 G5:2 F5:4 D5 | G5:6 A5:2 Bb5:4 G5 | F5:6 G5:2 F5:4 D5 | E5:8 D5 | C#5:8 E5:4 ."""
    ripple = Figure(pluck, "1:1 5 8 5 10 8 5 8 1 5 8 5 10 8 5 3", "A3", -10)
    tread = Figure(bass, "1:3 1:1 1:2 1 1:3 1:1 5:2 8", "G2", -6, 0)
    return perform(
        Metre(104),
        Section("Dm Dm", PAD, ripple, Figure(bass, "1:16", "G2", -7, 0),
                Tune(bell, "D5:4 A5 D6:8 | .:16", -5), Drums("l.......", "l.l.ttss")),
        Section("Dm Bb F C Dm Bb Gm A", PAD, ripple, tread, Tune(brass, theme), CRASH,
                Drums("k.....k.s.....g.k..k..k.s...g.g.", "s.gst.l."), Drums("h...")),
        Section("Bb C Am Dm Gm Bb Asus A", PAD, ripple, tread, Tune(brass, answer), CRASH,
                Tune(bell, answer, -10), Drums("k...s..kk.k.s..g", "s.ssttll"), EIGHTHS),
        hall=1.6)


def descent() -> Wave:
    """A run in E minor."""
    verse = """E5:3 E5 B4:2 E5 G5 F#5 D5 | E5:10 .:2 B4 D5 | E5:3 E5 C5:2 E5 G5 A5 G5 |
        F#5:6 D5 A4:4 | E5:3 E5 B4:2 E5 G5 F#5 D5 | E5:6 G5 B5:4 | C6:3 B5 A5:2 E5:4 A5:2 G5 |
        F#5:8 D#5:4 B4"""
    chorus = """G5:6 E5:2 G5:4 C6 | A5:6 F#5:2 A5:4 D6 | B5:6 A5:2 G5:4 D5 | E5:3 F#5 G5:2 B5:8 |
        C6:6 B5:2 G5:4 E5 | F#5:3 G5 A5:2 D6:4 A5 | B5:12 A5:2 G5 | F#5:8 D#5"""
    gallop = Figure(bass, "1:2 1:1 1 8:2 1:1 1 1:2 1:1 1 8:2 5", "E2", -5, 0)
    stabs = Figure(guitar, "1:2 .:1 1:2 .:1 1:4 .:6", "E3", -9, 0.3)
    ripple = Figure(pluck, "8:1 5 3 8 5 3 10 8 8 5 3 8 5 3 1 5", "A3", -10)
    beat = Drums("k...s..k..k.s...k...s..k.kk.s..g", "s.sst.ll")
    return perform(
        Metre(126),
        Section("Em Em C D", gallop, stabs, Drums("k...", "k.g.s.ss"), Drums("..o.")),
        Section("Em Em C D Em Em Am B", gallop, stabs, Tune(reed, verse), beat, EIGHTHS, CRASH),
        Section("C D G Em C D B B", gallop, PAD, ripple, Tune(brass, chorus), beat, CRASH,
                Drums("hho.")),
        Section("Am Em C B", PAD, ripple, Figure(bass, "1:6 1 5:4", "E2", -6, 0),
                Tune(bell, "E5:6 A5 C6:4 | B5:16 | E5:6 G5 C6:4 | B5:8 F#5", -3),
                Drums("k.....k.....g...", "t.t.l.l."), EIGHTHS))


def machinery() -> Wave:
    """A production line in C minor, with an anvil and a steam valve among its drums."""
    riff = """C5:2 .:1 C5 Eb5:2 .:1 G5:3 F5:2 Eb5 F5 | G5:2 .:1 Bb5 G5:4 . F#5:2 G5 |
        Ab5:3 G5 Eb5:2 C5:4 .:2 Eb5 | F5:3 D5 Bb4:6 .:4 | C5:2 .:1 C5 Eb5:2 .:1 G5:3 F5:2 Eb5 F5 |
        G5:2 .:1 Bb5 C6:4 . Bb5:2 G5 | Ab5:3 F5 Db5:2 F5:4 Ab5 | G5:6 D5:2 B4:4 ."""
    lament = """Ab5:8 G5:4 F5 | C5:12 F5:2 G5 | Eb5:8 D5:4 C5 | G4:12 C5:2 D5 | Eb5:6 Ab5 C6:4 |
        Db6:6 Ab5 F5:4 | G5:8 C6 | B5:8 G5:4 ."""
    piston = Figure(growl, "1:2 .:1 1 8 . 1:2 .:1 1 . 1 5:2 8:1 5", "F2", -5, 0)
    cogs = Figure(keys, ".:2 X:1 .:2 X:1 .:4 X:2 .:2 X:1 .", "G3", -11)
    works = Drums("..h.a.h...hhp.h...h.a.h..ah.p.hh")
    beat = Drums("k..k..k.s..k..g.k..k..k.s.k..s.g", "s.tt.ll.")
    return perform(
        Metre(112),
        Section("Cm Cm Cm Db", piston, works, Drums("k...", "k.ggs.ss")),
        Section("Cm Cm Ab Bb Cm Cm Db G", piston, cogs, works, beat, Tune(hollow, riff), CRASH),
        Section("Fm Fm Cm Cm Ab Db Gsus G", piston, PAD, Tune(brass, lament), CRASH, Drums("hhoh"),
                Figure(pluck, "1:1 8 5 1 8 5 10 5 1 8 5 1 8 5 3 5", "C4", -10),
                Drums("k...s..kk.k.s...", "a.a.ssll")),
        hall=0.9)


def depths() -> Wave:
    """A slow waltz in A minor, in a cave."""
    bells = """E5:8 A5:4 | C6:6 B5:2 A5:4 | A5:8 F5:4 | E5:8 C5:4 | D5:4 F5 A5 | E5:6 D5:2 C5:4 |
        D5:4 F5 Bb5 | G#5:12"""
    air = """A5:4 C6 F6 | D6:8 B5:4 | G5:4 B5 E6 | C6:8 A5:4 | F6:6 E6:2 D6:4 | F6:4 D6 Bb5 |
        A5:8 B5:4 | G#5:12"""
    pad = Figure(strings, "X:12", "G3", -11)
    ground = Figure(bass, "1:8 5:4", "E2", -9, 0.1)
    harp = Figure(keys, "1:2 5 8 10 8 5", "E3", -7)
    heart = Drums("k.k.........", level=-4)
    drips = Drums(".....d...........d..d..............d......d....")
    return perform(
        Metre(76, 12),
        Section("Am Am F E", pad, ground, harp, heart, drips),
        Section("Am Am F F Dm Am Bb E", pad, ground, harp, heart, drips, Tune(bell, bells)),
        Section("F G Em Am Dm Bb Esus E", pad, ground, harp, Tune(flute, air, -2, -12),
                Figure(bell, ".:6 8:2 10:4", "E4", -11), Drums("k.k.h.h.g.h.", "l...l.t.", -3)),
        hall=2.4, echo=0.3)


def overseer() -> Wave:
    """The title's theme gone wrong: in seven, with a flattened second."""
    theme = """D5:4 A4 D5:2 Eb5 F5 | Ab5:4 A5 F5:2 Eb5 D5 | Eb5:4 Bb4 Eb5:2 F5 G5 | F5:2 Eb5 D5:10 |
        D5:4 A4 D5:2 Eb5 F5 | A5:4 D6 C6:2 Bb5 A5 | Bb5:4 F5 D5:2 F5 Bb5 | A5:4 E5 C#5:6"""
    climb = """G5:8 Bb5:6 | D6:8 C6:2 Bb5 G5 | A5:8 F5:6 | D5:8 F5:2 G5 A5 | Bb5:8 G5:6 |
        Eb6:8 D6:2 Bb5 G5 | A5:4 C#6 E6:6 | C#6:2 Bb5 A5 G5 F5 E5 C#5"""
    chords = "Dm Dm Eb Dm Dm Dm Bb A"
    hammer = Figure(growl, "1:2 1:1 1 1:2 1:1 1 8:2 1 5", "G2", -5, 0)
    chug = Figure(guitar, "1:3 .:1 1:3 .:1 1:2 1 1", "A2", -7, 0.2)
    alarm = Figure(pluck, "8:1 5 3 5 8 5 3 5 10 8 5 8 5 3", "D4", -9)
    beat = Drums("k.k.s.k.k.s.s.", "ssttll")
    return perform(
        Metre(160, 14),
        Section("Dm Dm Eb Dm", hammer, Figure(guitar, "1:3 .:1 1:3 .:1 1:2 b2 1", "A2", -5, 0.2),
                Drums("k...k...l.l.a.", "s.s.ssss"), CRASH),
        Section(chords, hammer, chug, Tune(brass, theme), beat, EIGHTHS, CRASH),
        Section("Gm Gm Dm Dm Eb Eb A A", hammer, Figure(strings, "X:14", "A3", -11), alarm, CRASH,
                Tune(reed, climb), Drums("k...k.k.s...kk", "s.ssttllss"), Drums("o...o...o.h.h.")),
        Section(chords, hammer, chug, alarm, Tune(brass, theme), Tune(reed, theme, -7, 12), beat,
                Drums("h"), CRASH),
        hall=1.0, echo=0.12)


def blocks() -> Wave:
    """A two-step in F major."""
    hop = "A5:2 .:1 F5 C5:2 F5 A5:3 G5 F5:2"
    opening = f"{hop} | E5:2 .:1 C5 A4:2 C5 E5:6 .:2 | D5:2 F5 Bb5 A5 G5:3 F5 D5:2"
    first = f"""{opening} | E5:2 G5 C6:4 G5:6 .:2 | {hop} | D6:2 .:1 A5 F5:2 A5 D6:3 C6 A5:2 |
        Bb5:2 A5 G5 D5 G5:3 A5 Bb5:2 | G5:6 E5:2 C5:4 ."""
    second = f"""{opening} | Db5:2 F5 Bb5:4 Db6:6 .:2 | C6:3 A5 F5:2 A5:4 C6 |
        Bb5:3 G5 E5:2 C5 E5 G5 E5 | F5:6 A5:2 F5:4 . | .:8 A4:2 C#5 E5 G5"""
    middle = """F5:6 E5:2 D5:4 A5 | F5:6 G5:2 F5:4 D5 | E5:6 D5:2 C5:4 G5 | A5:12 .:4 |
        F5:6 E5:2 D5:4 A5 | Bb5:6 C6:2 D6:4 Bb5 | G5:4 Bb5 D6 Bb5 | C6:8 G5:4 E5"""
    stride = Figure(bass, "1:2 . 5 . 8 . 5:1 . 3:2", "F2", -5, 0)
    offbeat = Figure(keys, ".:2 X:1 .:3 X:1 .:3 X:1 .:3 X:1 .", "A3", -10)
    ripple = Figure(pluck, "1:1 3 5 8 10 8 5 3 1 3 5 8 10 8 5 3", "A3", -11)
    beat = Drums("k...s...k.k.s..g", "s.gss.tl", -2)
    return perform(
        Metre(136),
        Section("F Am Bb C F Dm Gm C", stride, offbeat, Tune(reed, first), beat, Drums("..h.")),
        Section("F Am Bb Bbm F C F A", stride, offbeat, Tune(reed, second), beat, Drums("h.o."),
                Tune(bell, second, -11)),
        Section("Dm Bb C F Dm Bb Gm C", PAD, ripple, Tune(flute, middle), CRASH, EIGHTHS,
                Figure(bass, "1:6 1:2 5:4 8", "F2", -6, 0), Drums("k.....k.s.......", "s.s.", -2)),
        Section("Bb Am Gm C", stride, offbeat, Figure(bell, "10:3 8 5:2 3:4 5", "F4", -4),
                Drums("k...", "s.s.ssss", -2), Drums("..o.")),
        hall=0.8, echo=0.15)


PIECES = {piece.__name__: piece for piece in (title, descent, machinery, depths, overseer, blocks)}
