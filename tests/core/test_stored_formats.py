"""Files as format 1 wrote them. Every later version must open them, so never regenerate them."""

import shutil
from datetime import date
from pathlib import Path

from ai.imagination.policy import decide
from ai.inline import InlineMinds
from game.content.campaign import chapters
from game.content.catalog import GAMES
from game.content.controls import CONTROLS, KeptControls
from game.content.decks import load_pack
from game.content.progress import PROGRESS
from game.content.scores import SCORES, TABLES, Entry
from game.content.settings import Settings, load_settings
from game.core import saves
from game.core.dice import Dice
from game.core.table import Table

DATA = Path(__file__).parent / "data"


def test_a_format_1_save_opens_whole_and_plays_to_its_end():
    match = saves.load(DATA / "save-format-1.json", GAMES)
    world = match.state.world
    assert (len(match.history), world.age, world.faith, len(world.fallen)) == (263, 5, 7, 7)
    assert world.believers[0].hand[:3] == ["mother-reading", "song", "song"]
    assert world.prompt.game == "story-words"
    table = Table(match, InlineMinds())
    while table.window:
        if not table.tick():
            table.act(0, decide(match.game, 0, table.view(0), Dice(len(match.history))).action)
    assert match.outcome


def test_format_1_settings_open_whole(home):
    home.mkdir()
    shutil.copy(DATA / "settings-format-1.json", home / "settings.json")
    kept = Settings(
        text_scale=150, speed="brisk", timers="off", family_filter=False, fullscreen=True
    )
    assert load_settings() == (kept, "")


def test_format_1_scores_open_whole(home):
    home.mkdir()
    shutil.copy(DATA / "scores-format-1.json", SCORES.path)
    scores, problem = SCORES.load()
    tables = ("arcade", "classic", "actor", "playwright", "short", "full")
    assert (problem, set(tables) - set(TABLES)) == ("", set())
    for number, table in enumerate(tables):
        terms = "wisp", "Normal, 4 seats", date(2026, 12, 25), 7, 1
        assert scores.table(table) == [Entry(table, f"A-{number}", 100 + number, *terms)]


def test_format_1_controls_open_whole(home):
    home.mkdir()
    shutil.copy(DATA / "controls-format-1.json", CONTROLS.path)
    kept = KeptControls(keys={"hint": "j"}, buttons={"hint": "x", "inspect": "y"})
    assert CONTROLS.load() == (kept, "")


def test_format_1_campaign_progress_opens_whole(home):
    home.mkdir()
    shutil.copy(DATA / "campaign-format-1.json", PROGRESS.path)
    progress, problem = PROGRESS.load()
    assert (problem, progress.toy, progress.upcoming) == ("", "wisp", None)
    stars = [progress.stars(chapter) for chapter in chapters()[:4]]
    assert stars == [("win", "goal", "realist"), ("win", "realist"), (), ("win",)]


def test_a_format_1_card_pack_opens_whole():
    cards = load_pack(DATA / "pack-format-1.toml")
    asked = {rule.rule for card in cards for rule in card.conditions}
    assert (len(cards), len(asked), sum(card.copies for card in cards)) == (11, 23, 38)
    news, taboo = cards[0], cards[5]
    assert (news.name, news.game, news.art) == ("The Nine O’Clock News", "story-sentences", "title")
    assert [(rule.rule, rule.value) for rule in (*news.conditions, *taboo.conditions)] == [
        ("opening", "Good evening!"),
        ("ending", "Back to the studio"),
        ("number", ""),
        ("banned-words", "very nice good"),
    ]
    assert taboo.text == "No \\ dull words & no *stars*."
