import json
from itertools import islice

from game.cli import bench
from game.content.catalog import CATALOG
from tests.screens.sitter import Sitter


def test_bench_reports_three_figures_for_each_game_and_leaves_the_home_alone(launch, home):
    out, _ = launch("bench", "--json", "--frames", "30").communicate()
    figures = json.loads(out)
    assert list(figures) == list(CATALOG)
    for row in figures.values():
        assert list(row) == ["actions_per_second", "copy_us", "frame_ms_p99"]
        assert min(row.values()) > 0
    assert not home.exists()


def test_a_wait_for_the_ai_is_not_raced_through(monkeypatch):
    naps = []
    monkeypatch.setattr(bench.time, "sleep", naps.append)
    with Sitter((640, 360)) as sitter:
        frames = bench.time_frames(sitter.client, bench.new_match("imagi-nation", "quick", 1), 40)
        with monkeypatch.context() as thinking:
            thinking.setattr(sitter.client.minds, "answer", lambda question: None)
            assert len(list(islice(frames, 3))) == 3
            assert len(naps) == 2
        assert len(list(frames)) == 37
    assert len(naps) < 20
