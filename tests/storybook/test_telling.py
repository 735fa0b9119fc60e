from string import Formatter

import pytest
from msgspec.structs import replace

from game import storybook
from game.content.catalog import new_game
from game.content.characters import seat_toys
from game.core import saves
from game.core.contract import Pass
from game.core.dice import Dice
from game.core.errors import PlayerError
from game.core.history import Entry
from game.core.improv import Rule, RuleCheck, Verdict
from game.core.seats import JUDGE
from game.core.table import Table
from game.imagination import actions
from game.imagination.events import battle, board, cards
from game.imagination.prototype.events import AnswerBegan, CharacterChosen, Clashed
from game.imagination.rules import ImagiNation
from game.imagination.steps.challenge import NameWord
from game.storybook.board import tell
from game.storybook.board.book import Performance, Plate
from game.storybook.board.narrator import Narrator, phrases
from tests.imagination.prototype import scene as prototype


class NoMinds:
    def sit(self, game):
        pass

    def ask(self, question):
        pass


def random_match(classic, seed):
    """People doing anything legal, which reaches pieces, votes and forfeits that no AI would."""
    setup = replace(classic.setup, seats=seat_toys(["human"] * (3 + seed % 4)), seed=seed)
    table, dice = (
        Table(saves.Match.begin(ImagiNation(setup, classic.content)), NoMinds()),
        Dice(seed),
    )
    while table.window:
        seat = table.window.seats[0]
        view = table.view(seat)
        action = dice.choice(view.actions)
        if isinstance(action, actions.Say):
            action = actions.Say("ox" if isinstance(view.step, NameWord) else "a")
        elif isinstance(action, actions.Assess):
            action = actions.Assess(Verdict(dice.chance(0.8), notes=("Hm.",)))
        try:
            table.act(seat, action)
        except PlayerError:
            table.act(seat, Pass())
    return table.match


@pytest.mark.parametrize("seed", range(8))
def test_every_fall_and_performance_is_told_wherever_a_match_stops(classic, seed):
    match = random_match(classic, seed)
    whole = match.history
    for length in (0, 1, len(whole) // 3, len(whole) // 2, len(whole)):
        match.history = whole[:length]
        events = [event for entry in match.history for event in entry.events]
        book = tell(match)
        told = [passage for chapter in book.chapters for passage in chapter.passages]
        assert [each.subject for each in told if isinstance(each, Plate) and each.fallen] == [
            f"The Fall of {event.space}" for event in events if isinstance(event, board.Fell)
        ]
        assert [each.place for each in told if isinstance(each, Performance)] == [
            event.prompt.place.name for event in events if isinstance(event, battle.GamePlayed)
        ]
        assert book.last_words == ("The End" if length == len(whole) else "To be continued")


@pytest.mark.parametrize("seed", range(3))
def test_a_prototype_match_is_told_wherever_it_stops(read, suffix, seed):
    match = random_match(new_game(prototype.setup_for()), seed)
    whole = match.history
    events = [event for entry in whole for event in entry.events]
    text, names = read(match, suffix).text, match.game.content.mode.characters
    told = [passage for chapter in tell(match).chapters for passage in chapter.passages]
    assert all(names[e.character].name in text for e in events if isinstance(e, CharacterChosen))
    totals = [sorted((e.courage, e.ferocity)) for e in events if isinstance(e, Clashed)]
    assert totals and all(f"{high} to {low}" in text for low, high in totals)
    assert [each.place for each in told if isinstance(each, Performance)] == [
        e.prompt.place.name for e in events if isinstance(e, battle.GamePlayed | AnswerBegan)
    ]
    assert "the Heart" not in text
    for length in range(0, len(whole), 40):
        match.history = whole[:length]
        assert tell(match).last_words == "To be continued"


@pytest.mark.parametrize("accepted", [True, False])
def test_a_realistic_answer_is_quoted_with_its_vote(read, suffix, accepted):
    scene = prototype.realist("Avalon", 7, people=range(4))
    match = saves.Match(scene.game, scene.state, scene.view(None))
    table = Table(match, NoMinds())
    table.act(0, actions.BringTheFall(1))
    table.act(0, actions.Say("It is a <b>swamp</b>."))
    assert tell(match).chapters[-1].passages[-1].won is None
    table.act(JUDGE, actions.Assess(Verdict(False)))
    for seat in 1, 2, 3:
        table.act(seat, actions.Decide(accepted))
    page = read(match, suffix)
    page.tells("A Realistic Answer", "It is a <b>swamp</b>.", f"{3 * accepted} for")
    assert ("The Fall of Avalon" in page.text) == accepted


def test_it_runs_no_rule_changes_nothing_and_always_reads_the_same(
    classic, read, suffix, monkeypatch
):
    match = random_match(classic, 1)
    saved = saves.encode(match)
    reloaded = saves.decode(saved, {ImagiNation.id: ImagiNation})
    for rule in ("start", "apply", "view", "actions", "window"):
        monkeypatch.setattr(ImagiNation, rule, None)
    assert read(match, suffix).text == read(reloaded, suffix).text
    assert saves.encode(match) == saved


def test_a_recorded_view_corrects_the_world(script):
    story = script()
    view = replace(story.match.opening, world=replace(story.match.opening.world, age=9))
    story.match.history.append(Entry(0, Pass(), view=view))
    assert tell(story.then(board.Fell("Avalon")).match).chapters[-1].title == "Age 9"


def test_only_ages_with_something_to_tell_get_a_chapter(script):
    story = script().then(board.Aged(2), board.Fell("Avalon"), board.Aged(3), board.Aged(4))
    story.then(cards.EventTurned("snow-day", played=False), board.Aged(5))
    story.then(cards.EventTurned("snow-day"))
    titles = [chapter.title for chapter in tell(story.match).chapters]
    assert titles == ["Once Upon a Time", "Age 2", "Age 5"]


def test_a_fall_has_its_event(script, read, suffix):
    story = script().then(cards.EventTurned("fall:Lego Fortress"), board.Fell("Lego Fortress"))
    card = story.match.game.content.card["fall:Lego Fortress"]
    read(story.match, suffix).tells("The Fall of Lego Fortress", card.name, card.text)


def test_a_group_piece_has_its_speakers_rules_questions_and_notes(script, read, suffix):
    verdict = Verdict(False, rules=(RuleCheck("word", False),), notes=("No pickle at all.",))
    story = script().battle("poem", (0, 2))
    story.then(
        battle.RulePlayed("word", Rule("word", "pickle")),
        battle.Said(0, "part", "The king is asleep"),
        battle.Said(2, "part", "and counting his sheep"),
        battle.Said(3, "question", "Why sheep?"),
        battle.Said(0, "answer", "Goats wriggle."),
        battle.Assessed(verdict),
    ).settle(won=False)
    read(story.match, suffix).tells(
        *("Age 1", "Poem", "pickle", "broken", "Bramble", "The king is asleep"),
        *("Marigold", "and counting his sheep", "Fizz", "Why sheep?", "Bramble", "Goats wriggle."),
        *("Fizz", "No pickle at all."),
    )


def test_a_spelling_bee_shows_the_word_and_the_attempt(script, read, suffix):
    story = script().battle("spelling-bee", (0, 1)).then(battle.WordNamed("cat"))
    story.then(*(battle.Said(turn % 2, "spelling", letter) for turn, letter in enumerate("kat")))
    story.then(battle.Said(0, "part", "Merlin"), battle.Said(1, "part", "purred.")).settle()
    read(story.match, suffix).tells("“cat”", "K A T", "Merlin", "purred.", "Sprocket")


def test_a_spoken_piece_uses_its_caption_or_is_narrated(script, read, suffix):
    captioned = script().battle("song").then(battle.Spoken(0, "All in a squeaky voice")).settle()
    read(captioned.match, suffix).tells("All in a squeaky voice")
    bare = script().battle("song").then(battle.Spoken(0), battle.Voted(((1, True), (2, False))))
    text = read(bare.settle(by="vote").match, suffix).text
    assert any(phrase in text for phrase in phrases()["spoken"])
    assert "1 against" in text


def test_the_result_is_the_final_word_and_not_the_judges(script):
    story = script().battle("joke").then(battle.Assessed(Verdict(False)), battle.Overruled(1))
    [piece] = tell(story.settle(by="person").match).chapters[-1].passages
    assert piece.won
    assert "Sprocket" in piece.result


def test_a_loser_at_the_heart_is_not_sent_back_to_it(script, classic):
    story = script().battle("joke", place=classic.content.board.heart).settle(won=False)
    [piece] = tell(story.match).chapters[-1].passages
    blanks = {"hero": "Bramble", "realist": "Fizz", "creature": "Lie"}
    assert piece.result in [phrase.format_map(blanks) for phrase in phrases()["lost-at-heart"]]


def test_a_piece_still_under_way_has_no_result(script):
    story = script().battle("joke").then(battle.Said(0, "part", "A knight walks in"))
    [piece] = tell(story.match).chapters[-1].passages
    assert (piece.won, piece.parts[0].text) == (None, "A knight walks in")


@pytest.mark.parametrize("ending", ImagiNation.endings)
def test_each_ending_has_its_own_words_and_picture(script, read, ending):
    page = read(script().then(board.Ended(ending)).match, ".html")
    page.tells(phrases()[f"title-{ending}"][0], "The End")
    assert f"#endings-{ending}" in page.values("href")


def test_an_impossible_history_is_refused_and_the_old_book_kept(script, tmp_path):
    (out := tmp_path / "book.md").write_text("old")
    with pytest.raises(PlayerError, match="contradicts itself"):
        storybook.export(script().then(board.Captured(0, 99)).match, out)
    assert out.read_text() == "old"


def test_no_phrase_returns_until_the_rest_are_used_or_twice_running():
    narrator, size = Narrator(0), len(phrases()["fell"])
    said = [narrator.say("fell", place="Oz") for _ in range(size * 20)]
    assert len(set(said[:size])) == size
    assert all(map(str.__ne__, said, said[1:]))


@pytest.mark.parametrize("extra", [(), ("prototype",)])
def test_phrases_ask_only_for_blanks_that_their_moment_has(extra):
    battle = {"hero", "realist", "place"}
    fight = battle | {"creature"}
    offered = {
        **dict.fromkeys(("meeting", "forfeit", "won", "lost", "lost-at-heart"), fight),
        **dict.fromkeys(("vigil", "restored", "unrestored"), battle),
        **dict.fromkeys(("common-won", "common-lost", "common-tied"), fight | {"score"}),
        **dict.fromkeys(("answering", "refused"), battle - {"hero"}),
    }
    for kind, listed in phrases(*extra).items():
        blanks = [{part[1] for part in Formatter().parse(text) if part[1]} for text in listed]
        assert all(asked <= offered.get(kind, blanks[0]) for asked in blanks), kind
