import json

from game.content.catalog import CATALOG


def test_bench_reports_three_figures_for_each_game_and_leaves_the_home_alone(launch, home):
    out, _ = launch("bench", "--json", "--frames", "30").communicate()
    figures = json.loads(out)
    assert list(figures) == list(CATALOG)
    for row in figures.values():
        assert list(row) == ["actions_per_second", "copy_us", "frame_ms_p99"]
        assert min(row.values()) > 0
    assert not home.exists()
