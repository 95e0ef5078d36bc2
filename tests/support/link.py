"""What tests of linked units share: a bad network, and the check that a match ended as one."""

import contextlib
import queue
import random
import re
import socket
import threading
import time

RETRANSMISSION = 0.2  # Linux's shortest time-out, to which it adds the round trip


def assert_one_ending(units, tick, patience=60):
    for unit in units:
        assert unit.finish(patience) == 0, unit.log
        assert "resync" not in unit.log
    endings = {unit.lines[-1] for unit in units}
    assert len(endings) == 1 and re.fullmatch(f"tick {tick} hash [0-9a-f]{{16}}", min(endings)), \
        "\n\n".join(unit.log for unit in units)


class BadNetwork:
    """A proxy on loopback that treats a stream as TCP does on a poor link.

    Each piece is delayed by half the round trip, give or take half the jitter. A lost one waits for
    its retransmission as well, and holds up all behind it. Nothing moves while `up` is clear.
    """

    def __init__(self, port, round_trip=0.0, jitter=0.0, loss=0.0, piece=65536):
        self.target, self.piece = port, piece
        self.round_trip, self.jitter, self.loss = round_trip, jitter, loss
        self.up = threading.Event()
        self.up.set()
        self.losses = 0
        self.sockets = [socket.create_server(("127.0.0.1", 0))]
        self.port = self.sockets[0].getsockname()[1]
        self.spawn(self.accept)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for each in self.sockets:
            with contextlib.suppress(OSError):
                each.shutdown(socket.SHUT_RDWR)
            each.close()
        self.up.set()

    def spawn(self, work, *arguments):
        def run():
            with contextlib.suppress(OSError):
                work(*arguments)
        threading.Thread(target=run, daemon=True).start()

    def accept(self):
        while True:
            self.spawn(self.connect, self.sockets[0].accept()[0])

    def connect(self, near):
        self.sockets.append(near)
        self.up.wait()
        far = socket.create_connection(("127.0.0.1", self.target))
        self.sockets.append(far)
        for seed, (source, sink) in enumerate([(near, far), (far, near)]):
            sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            pieces = queue.SimpleQueue()
            self.spawn(self.gather, source, pieces, random.Random(seed))
            self.spawn(self.deliver, sink, pieces)

    def gather(self, source, pieces, chance):
        with contextlib.suppress(OSError):
            while data := source.recv(self.piece):
                delay = (self.round_trip + chance.uniform(-self.jitter, self.jitter)) / 2
                if chance.random() < self.loss:
                    self.losses += 1
                    delay += RETRANSMISSION + self.round_trip
                pieces.put((time.monotonic() + delay, data))
        pieces.put((0, b""))

    def deliver(self, sink, pieces):
        while True:
            due, data = pieces.get()
            time.sleep(max(0, due - time.monotonic()))
            self.up.wait()
            if not data:
                return sink.shutdown(socket.SHUT_WR)
            sink.sendall(data)
