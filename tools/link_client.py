"""A client of the relay, as docs/protocol.md describes it. It runs no game."""

import socket
import struct
from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import IntEnum
from typing import Any

Type = IntEnum("Type", "GREETING HELLO BYE WELCOME MEMBER TERMS OFFER SYNC START SAVE FETCH CHUNK "
                       "READY COMMAND TICK CHECK PING PONG KICK LOCK LEAVE")
Reason = IntEnum("Reason", "VERSION FULL LOCKED NOT_LOCAL KICKED NONSENSE FLOOD BEHIND REPLACED "
                           "CLOSING LEFT")
NO_SLOT = 255
LEVEL, SNAPSHOT = 0, 1
LABEL = "<QQIIIBQ"
COMMAND = "<IHbbhIB"
PORTION = "<BBII"
PATIENCE = 60


def frame(kind: int, body: bytes = b"") -> bytes:
    return struct.pack("<HB", 1 + len(body), kind) + body


def text(value: bytes) -> bytes:
    return bytes([len(value)]) + value


def hello(name: bytes = b"Python", slot: int = NO_SLOT, key: int = 0, version: int = 1) -> bytes:
    return frame(Type.HELLO, struct.pack("<4sHBQH", b"WRRN", version, slot, key, 0) + text(name))


class Fields:
    def __init__(self, body: bytes) -> None:
        self.rest = body

    def take(self, form: str) -> tuple[int, ...]:
        values = struct.unpack_from(form, self.rest)
        self.rest = self.rest[struct.calcsize(form):]
        return values

    def one(self, form: str) -> int:
        return self.take("<" + form)[0]

    def text(self) -> bytes:
        size = self.one("B")
        value, self.rest = self.rest[:size], self.rest[size:]
        return value


@dataclass(frozen=True)
class Label:
    seed: int = 1
    hash: int = 0
    size: int = 0
    text_size: int = 0
    depth: int = 0
    listed: int = 0
    content: int = 0
    game: bytes = b"none"
    mode: bytes = b"none"
    title: bytes = b"nothing"
    mods: bytes = b""

    def pack(self) -> bytes:
        return (struct.pack(LABEL, self.seed, self.hash, self.size, self.text_size, self.depth,
                            self.listed, self.content)
                + text(self.game) + text(self.mode) + text(self.title) + text(self.mods))


@dataclass(frozen=True)
class Member:
    state: int
    key: int
    name: bytes


@dataclass(frozen=True)
class Command:
    sequence: int = 0
    buttons: int = 0
    stick_x: int = 0
    stick_y: int = 0
    turn: int = 0
    seen_tick: int = 0
    seen_lag: int = 0


@dataclass(frozen=True)
class Tick:
    number: int
    present: int
    arrived: int
    commands: list[tuple[int, Command]]


def next_command(last: Command, flags: int, fields: Fields) -> Command:
    buttons = fields.one("H") if flags & 1 else last.buttons
    stick = fields.take("<bb") if flags & 2 else (last.stick_x, last.stick_y)
    turn = fields.one("h") if flags & 4 else last.turn
    seen = (last.seen_tick + (fields.one("B") if flags & 8 else 1)) % 2**32
    seen = fields.one("I") if flags & 16 else seen
    lag = fields.one("B") if flags & 32 else last.seen_lag
    return Command(last.sequence + 1, buttons, stick[0], stick[1], turn, seen, lag)


class Closed(Exception):
    """The relay hung up."""


class Client:
    """Keeps what the relay has said, and answers its pings while it is being read."""

    def __init__(self, port: int, source: str = "127.0.0.1") -> None:
        self.socket = socket.create_connection(("127.0.0.1", port), PATIENCE, (source, 0))
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.stream = self.socket.makefile("rb")
        self.received = 0
        self.slot = self.host = self.reference = NO_SLOT
        self.round = self.tick = self.present = self.sequence = self.reason = self.epoch = 0
        self.locked = False
        self.label = Label()
        self.members: dict[int, Member] = {}
        self.pings: tuple[int, ...] = ()
        self.last: list[Command] = []
        self.ticks: list[Tick] = []

    def close(self) -> None:
        self.stream.close()
        self.socket.close()

    def send(self, kind: int, form: str = "", *values: int, tail: bytes = b"") -> None:
        self.socket.sendall(frame(kind, struct.pack(form, *values) + tail))

    def command(self, command: Command = Command()) -> None:
        self.sequence += 1
        self.send(Type.COMMAND, COMMAND, *vars(replace(command, sequence=self.sequence)).values())

    def read(self) -> tuple[int, bytes]:
        size = int.from_bytes(self.stream.read(2), "little")
        body = self.stream.read(size)
        if not body or len(body) < size:
            raise Closed(self.reason)
        self.received += 2 + size
        self.note(body[0], Fields(body[1:]))
        return body[0], body[1:]

    def note(self, kind: int, fields: Fields) -> None:
        if kind == Type.GREETING:
            self.epoch, self.host = fields.take("<6x8xIB")
        elif kind == Type.BYE:
            self.reason = fields.one("B")
        elif kind == Type.WELCOME:
            self.slot = fields.one("B")
        elif kind == Type.MEMBER:
            slot, state, key = fields.take("<BBx4xQ2x")
            self.members[slot] = Member(state, key, fields.text())
        elif kind == Type.TERMS:
            self.round, self.reference, locked = fields.take("<IBB")
            self.locked = bool(locked)
            values: list[Any] = [*fields.take(LABEL), *(fields.text() for _ in range(4))]
            self.label = Label(*values)
        elif kind == Type.START:
            self.tick, self.present = fields.take("<xIH")
            self.last = [Command(*fields.take(COMMAND)) for _ in range(16)]
            self.sequence = self.last[self.slot].sequence
        elif kind == Type.TICK:
            self.note_tick(fields)
        elif kind == Type.PING:
            self.send(Type.PONG, "<I", fields.one("I"))
            self.pings = fields.take("<16H")

    def note_tick(self, fields: Fields) -> None:
        self.tick += 1
        self.present, arrived = fields.take("<HH") if fields.one("B") else (self.present, 0)
        commanding = fields.one("H")
        commands = []
        for slot in range(16):
            flags = 64 if commanding >> slot & 1 else 0
            while flags & 64:
                flags = fields.one("B")
                self.last[slot] = next_command(self.last[slot], flags, fields)
                commands.append((slot, self.last[slot]))
        if fields.rest:
            raise ValueError("a tick has bytes left over")
        self.ticks.append(Tick(self.tick, self.present, arrived, commands))

    def expect(self, kind: int) -> bytes:
        """Read up to a message of this kind. Pings alone keep it going for PATIENCE at most."""
        for _ in range(PATIENCE * 200):
            got, body = self.read()
            if got == kind:
                return body
        raise TimeoutError(f"no {Type(kind).name}")

    def read_until(self, condition: Callable[[], object]) -> None:
        pings = 0
        while not condition():
            pings += self.read()[0] == Type.PING
            if pings > 2 * PATIENCE:
                raise TimeoutError("the condition did not come true")

    def farewell(self) -> int:
        self.read_until(lambda: self.reason)
        return self.reason

    def key(self) -> int:
        return self.members[self.slot if self.host == NO_SLOT else self.host].key

    def join(self, name: bytes = b"Python", slot: int = NO_SLOT, key: int = 0) -> "Client":
        self.expect(Type.GREETING)
        self.socket.sendall(hello(name, slot, key))
        self.expect(Type.TERMS)
        return self

    def offer(self, label: Label = Label()) -> None:
        before = self.round
        self.send(Type.OFFER, tail=label.pack())
        self.read_until(lambda: self.round > before)

    def play(self) -> "Client":
        """Become present, without the snapshot. The first at a relay offers a level of no game."""
        if self.round == 0:
            self.offer()
        self.send(Type.SYNC, "<I", self.round)
        self.expect(Type.START)
        self.send(Type.READY, "<I", self.tick)
        self.read_until(lambda: self.present >> self.slot & 1)
        return self

    def fetch(self, cargo: int, tag: int) -> bytes:
        got, total, asked = b"", 1, 0
        while len(got) < total:
            if len(got) == asked:
                self.send(Type.FETCH, PORTION, 0, cargo, tag, asked)
                asked += 32768
            fields = Fields(self.expect(Type.CHUNK))
            total = fields.take(PORTION + "I")[-1]
            got += fields.rest
        return got

    def answer(self, portion: tuple[int, ...], goods: bytes, total: int = 0) -> None:
        """As the reference, send the window that a FETCH of this portion asks for."""
        slot, cargo, tag, offset = portion
        for at in range(offset, min(offset + 32768, len(goods)), 4096):
            self.send(Type.CHUNK, PORTION + "I", slot, cargo, tag, at, total or len(goods),
                      tail=goods[at:at + 4096])

    def supply(self, goods: bytes, total: int = 0) -> None:
        self.answer(Fields(self.expect(Type.FETCH)).take(PORTION), goods, total)
