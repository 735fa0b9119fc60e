"""The chapters, their goals and stars, and the progress that is kept."""

from functools import cache
from itertools import accumulate
from operator import or_

import pytest
from msgspec.structs import replace

from game.content.boards import load_board
from game.content.campaign import HERO, STARS, aims, chapter_of, chapters, stars
from game.content.decks import load_cards
from game.content.paths import shipped
from game.content.pictures import picture_of
from game.content.progress import PROGRESS, Progress, earned
from game.core.errors import PlayerError
from game.core.seats import DIFFICULTIES, Seat
from game.imagination.cards import FallEvent, Item
from game.imagination.events.battle import BattleBegan, Settled
from game.imagination.events.board import Aged, TrophiesReturned
from game.imagination.goals import Goal, realist_points
from scripts.measure_campaign import played

FIRST, SECOND, THIRD, LAST = chapters()
each_chapter = pytest.mark.parametrize("chapter", chapters(), ids=lambda chapter: chapter.id)


@cache
def ended(chapter, won=True):
    matches = (played(chapter, seed) for seed in range(200))
    if won:
        return next(match for match in matches if stars(chapter, match) == STARS)
    return next(match for match in matches if not match.outcome.winners)


@each_chapter
def test_every_space_and_realm_has_a_picture_of_its_own(chapter):
    board = load_board(chapter.path)
    pictures = [picture_of(space) for space in board.spaces]
    assert pictures == [f"spaces/{space.art}" for space in board.spaces]
    assert len(set(pictures)) == len(pictures)
    assert set(chapter.pictures) <= {space.art for space in board.spaces}
    for realm in board.realms:
        assert shipped("assets", "art", "realms", f"{realm.art}.svg").is_file()


@each_chapter
def test_every_land_has_a_fall_written_for_it_and_every_teleport_a_picture(chapter):
    general = shipped("assets", "cards", "boards", "any.toml").read_text("utf-8")
    for card in load_cards(load_board(chapter.path)):
        if isinstance(card, FallEvent) and chapter.level != "classic":
            assert f'"{card.name}"' not in general
        if isinstance(card, Item):
            assert shipped("assets", "art", "cards", f"{card.art or card.id}.svg").is_file()


def test_the_difficulty_never_falls():
    levels = [DIFFICULTIES.index(chapter.difficulty) for chapter in chapters()]
    assert levels == sorted(levels) and levels[0] < levels[-1]


def test_the_hero_sits_first_among_other_toys():
    match = THIRD.begin(Seat("Ada", "marigold", "human"), 1)
    seats = match.game.setup.seats
    assert (match.game.setup.people, seats[HERO].name, chapter_of(match)) == ((HERO,), "Ada", THIRD)
    assert len({seat.character for seat in seats}) == 4


@each_chapter
def test_every_star_can_be_earned(chapter):
    so_far = accumulate((set(stars(chapter, played(chapter, seed))) for seed in range(200)), or_)
    assert set(STARS) in so_far


def test_the_aims_agree_with_the_stars():
    match = ended(FIRST)
    assert [aim.met for aim in aims(match, len(match.history))] == [True, True]
    assert not aims(match, 0)[1].met


def test_realist_points_are_those_on_the_scoreboard():
    match = ended(FIRST)
    for seat, believer in enumerate(match.state.world.believers):
        assert realist_points(match.history[0].events, seat) == believer.realist_points


def test_each_star_asks_for_its_own_thing_and_all_for_realist_points():
    match = ended(FIRST)
    points = match.state.world.believers[HERO].realist_points
    assert stars(replace(FIRST, realist=(points, points)), match) == STARS
    assert stars(replace(FIRST, realist=(points, points + 1)), match) == ("win", "goal")
    assert stars(replace(FIRST, realist=(points + 1, points + 1)), match) == ()
    assert stars(replace(FIRST, goal=replace(FIRST.goal, number=99)), match) == ("win", "realist")


def battle(seat, space, creature, won):
    return [BattleBegan(seat, space, creature), Settled(won, "judge")]


@pytest.mark.parametrize(
    ("count", "tally"),
    [("lands-restored", 1), ("realms-won-in", 2), ("trophies-bolstered", 2), ("age", 5)],
)
def test_a_goal_counts_only_the_heros_own_successes(count, tally):
    board = load_board(THIRD.path)
    events = [
        *battle(0, "Kite Cliffs", 1, True),
        *battle(0, "Ice Cream Pier", 2, True),
        *battle(0, "Mermaid Lagoon", 3, True),
        *battle(0, board.heart, 4, True),
        *battle(0, "Dinosaur Dig", 5, False),
        *battle(1, "Dinosaur Dig", 5, True),
        *battle(0, "Dinosaur Dig", None, True),
        *battle(0, "Kite Cliffs", None, False),
        *battle(2, "Kite Cliffs", None, True),
        TrophiesReturned(0, ("despair", "lie"), bolstered=True),
        TrophiesReturned(0, ("lie",), bolstered=False),
        TrophiesReturned(1, ("lie",), bolstered=True),
        Aged(4),
        Aged(5),
    ]
    assert Goal("", count, 1).tally(board, events, 0) == tally


def test_a_deadline_that_has_passed_is_shown_as_lost():
    match = LAST.begin(Seat("Ada", "wisp", "human"), 1)
    entry, limit = ended(FIRST).history[0], LAST.goal.number
    match.history = [replace(entry, events=(Aged(age),)) for age in (limit, limit + 1)]
    assert [aims(match, position)[0].lost for position in (1, 2)] == [False, True]


def test_a_win_opens_the_next_chapter_and_a_loss_changes_nothing():
    progress = Progress().after(FIRST, ended(FIRST))
    assert [progress.is_open(each) for each in chapters()] == [True, True, False, False]
    assert (progress.total, progress.upcoming) == (3, SECOND)
    lost = ended(LAST, won=False)
    assert progress.after(LAST, lost) == progress and stars(LAST, lost) == ()


def test_stars_add_up_over_matches_and_are_never_lost():
    without_goal = replace(FIRST, goal=replace(FIRST.goal, number=99))
    progress = Progress(won={FIRST.id: ("win", "goal")}).after(without_goal, ended(FIRST))
    assert progress.stars(FIRST) == STARS


def test_a_seat_that_the_ai_played_wins_the_chapter_but_no_star():
    match = played(FIRST, ended(FIRST).game.setup.seed)
    match.hand_over(HERO, "human")
    assert earned(FIRST, match) == ()
    assert Progress().after(FIRST, match).won == {FIRST.id: ()}


def test_damaged_progress_is_set_aside(home):
    home.mkdir()
    PROGRESS.path.write_text('{"format": 1, "won": 3}')
    assert "damaged" in PROGRESS.load()[1]
    PROGRESS.save(Progress(toy="wisp"))
    assert PROGRESS.load() == (Progress(toy="wisp"), "")
    assert (home / "campaign-unread-1.json").read_text() == '{"format": 1, "won": 3}'


def test_newer_progress_is_refused_untouched(home):
    home.mkdir()
    PROGRESS.path.write_text('{"format": 2}')
    with pytest.raises(PlayerError, match="newer version"):
        PROGRESS.save(Progress())
    assert [(path.name, path.read_text()) for path in home.iterdir()] == [
        ("campaign.json", '{"format": 2}')
    ]
