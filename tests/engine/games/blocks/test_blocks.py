"""Blocks between processes, and between architectures."""

import os
import subprocess
import sys

import pytest
from PIL import Image

from tests.support.link import BadNetwork, assert_one_ending
from tests.support.scenes import PLAIN, ROOT, SANITIZED
from tools.board import Board
from tools.link_lab import Lab
from tools.shell import make

BLOCKS = ("--game", "blocks")


def emulated(name, program):
    board = Board(name)
    make("-j2", f"BOARD={name}", "all", f"build/{name}/{program}")
    return [*board["EMULATOR"].split(), "-L", board.sysroot, board.out / program]


def duel(programs, rounds):
    """Have two bots play seeded rounds, and return the results, on which they must agree."""
    pipes = [os.pipe(), os.pipe()]
    bots = [subprocess.Popen([*program, str(seat), str(rounds)], stdin=pipes[seat][0],
                             stdout=pipes[1 - seat][1], stderr=subprocess.PIPE, text=True)
            for seat, program in enumerate(programs)]
    for end in [*pipes[0], *pipes[1]]:
        os.close(end)
    first, second = (bot.communicate(timeout=600)[1] for bot in bots)
    assert [bot.returncode for bot in bots] == [0, 0], first + second
    assert first == second
    results = [line.split() for line in first.splitlines()]
    assert [result[2] for result in results] == ["ended"] * rounds
    assert len({result[-1] for result in results}) == rounds
    return results


def test_two_bots_play_100_seeded_rounds_to_a_result_with_equal_hashes():
    results = duel([[SANITIZED.parent / "probe_duel"]] * 2, 100)
    winners = [result[4] for result in results]
    assert min(winners.count("0"), winners.count("1")) > 25
    assert all(int(result[6]) > 0 for result in results)


@pytest.mark.vm
@pytest.mark.parametrize("board", ["pi-zero-w", "virt"])
def test_so_do_one_on_arm_and_one_on_x86_64(board):
    make("build/host/probe_duel")
    duel([emulated(board, "probe_duel"), [PLAIN.parent / "probe_duel"]], 20)


def test_two_units_and_a_late_watcher_agree_at_100_ms(lab):
    host = lab.host(*BLOCKS, "--until", 360)
    with BadNetwork(host.port, round_trip=0.1) as network:
        guest = lab.join(network.port, "--until", 360)
        guest.playing()
        assert_one_ending([host, guest, lab.join(host.port, "--until", 360)], 360)


@pytest.mark.long
def test_units_on_three_architectures_play_for_minutes(tmp_path):
    programs = [emulated(name, "warren") for name in ("pi-zero-w", "virt")]
    ticks = ("--until", 9000)
    with Lab(PLAIN.parent, tmp_path) as lab:
        host = lab.host(*BLOCKS, *ticks, program=programs[0])
        guest = lab.join(host.port, *ticks)
        guest.playing()
        watcher = lab.join(host.port, *ticks, program=programs[1])
        assert_one_ending([host, guest, watcher], ticks[1], 300)


def test_the_committed_pictures_match_their_generator(tmp_path):
    subprocess.run([sys.executable, "-m", "tools.art.blocks", tmp_path], cwd=ROOT, check=True)
    for name, most in ("logo.png", (200, 64)), ("picture.png", (160, 120)):
        committed = Image.open(ROOT / "maps/art/blocks" / name)
        assert committed.tobytes() == Image.open(tmp_path / name).tobytes()
        assert committed.width <= most[0] and committed.height <= most[1]
