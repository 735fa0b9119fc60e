import re

import pytest

from game.content.characters import seat_toys
from game.core.seats import Setup
from game.storybook.report.notes import Point, Thing, Trial
from game.storybook.report.page import Page
from game.storybook.report.survey import Rate, Survey

CARD = Thing('<script>alert("&")</script>', '"><img src=x>')


@pytest.mark.parametrize(
    ("rate", "interval"),
    [
        (Rate(81, 263), (0.2553, 0.3662)),
        (Rate(0, 20), (0, 0.1611)),
        (Rate(1, 29), (0.0061, 0.1718)),
    ],
)
def test_intervals_are_wilsons(rate, interval):
    assert rate.interval == pytest.approx(interval, abs=1e-4)


@pytest.fixture
def survey():
    survey = Survey()
    survey.add([Trial("whimsy", [CARD, CARD], True), Trial("whimsy", [CARD], False)])
    survey.add([Trial("whimsy", [], won) for won in (True, False, False)])
    survey.add([Point("faith", "won", 5, 0)])
    return survey


def test_a_thing_used_twice_in_a_match_is_one_trial(survey):
    tally = survey.tables["whimsy"]
    assert (tally.uses[CARD], tally.having(CARD), tally.lacking(CARD)) == (3, (1, 2), (1, 3))


def test_names_stay_text_and_nothing_is_fetched(survey):
    setup = Setup("imagi-nation", seat_toys(["quick"] * 3), 0, "classic")
    page = Page(setup, 5).html(CARD.name, [CARD.name], {"age": 2, "heart": 3}, [2] * 3, survey)
    assert page.count("&lt;script&gt;alert(&quot;&amp;&quot;)") == 4
    assert not re.search(r'<script|<img|href="[^#]', page)
    assert "Association, not cause" in page
