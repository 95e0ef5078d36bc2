"""The benchmarks measure what they say. Their figures are for `make bench`."""

import sys

import pytest
from PIL import Image, ImageStat

from tools import bench, bench_report, bench_scenes
from tools.bench_campaign import CAMPAIGN
from tools.bench_report import HOST, limited, percentile
from tools.shell import ToolError, run


def test_a_miss_or_a_failure_stops_nothing_and_is_listed(monkeypatch, capsys):
    def fail():
        raise ToolError("no emulator")

    monkeypatch.setattr(sys, "argv", ["bench"])
    monkeypatch.setattr(bench, "PARTS", {"one": lambda: limited("slow", 1, 3, most=2),
                                         "two": fail,
                                         "three": lambda: limited("fast", 2, least=2)})
    with pytest.raises(ToolError) as error:
        bench.main()
    assert str(error.value).splitlines()[1:] == ["  one: slow: 3, and should be at most 2",
                                                 "  two: it did not run to its end"]
    assert "fast" in capsys.readouterr().out and not bench_report.misses


def test_a_percentile_is_one_of_the_values():
    assert [percentile(range(200, 0, -1), percent) for percent in (50, 99, 100)] == [100, 198, 200]


def test_the_stopwatch_costs_every_tick_and_leaves_the_game_as_it_was():
    playthrough = [HOST.out / "playthrough", *CAMPAIGN[:3]]
    *ticks, ending = run(*playthrough, "--stopwatch", "play").splitlines()
    assert [ending] == run(*playthrough).splitlines()
    assert [int(line.split()[0]) for line in ticks] == list(range(1, len(ticks) + 1))
    assert len(ticks) > 1000


def test_the_lit_twin_is_the_unlit_one_made_darker(tmp_path):
    brightness = {}
    for scene in bench_scenes.write_all(tmp_path):
        if "twin" in scene.name:
            run(HOST.out / "warren", scene.path, "--mode", "walk", "--save", tmp_path / "view.png")
            with Image.open(tmp_path / "view.png") as view:
                brightness[scene.name] = ImageStat.Stat(view.convert("L")).mean[0]
    assert 0 < brightness["lit twin"] < brightness["unlit twin"] * 0.9
