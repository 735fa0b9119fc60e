"""Play Right! exported as a story."""

import pytest
from msgspec.structs import replace

from game.committee.actions import Bring, Create, Join, Oppose, Reword, Veto
from game.committee.steps.conflict import StartConflict
from game.committee.steps.sittings import Playing
from game.committee.world import FOR
from game.core.contract import Pass
from game.core.history import Entry
from game.core.saves import Match
from game.storybook.committee import tell
from tests.committee.meeting import Loaded, Meeting
from tests.storybook.test_printing import MARKUP

BOB, CAT = 2, 3


class Minutes:
    """A meeting that is recorded as a match, from just before its first scene."""

    def __init__(self, item="a hat", **options):
        self.meeting = meeting = Meeting.seated((1, 1, 1), people=[0], **options)
        self.item = meeting.lay("item", item)
        self.opening = meeting.game.view(meeting.state, None)
        meeting.begin(Playing(0))

    def match(self):
        meeting = self.meeting
        history = [Entry(0, Pass(), tuple(meeting.events))]
        return Match(meeting.game, None, self.opening, history)


def test_a_scene_tells_the_lines_that_stood_who_won_and_what_changed(read, suffix):
    minutes = Minutes()
    meeting, hat = minutes.meeting, minutes.item
    meeting.do(Oppose(BOB, "keep my hat"), Bring(hat, "Banana."), Veto())
    meeting.do(Bring(hat, "I pull it over my ears"), Pass(), Bring(CAT, "Bob called Cat"), Pass())
    meeting.do(Join(FOR))
    meeting.roll(1, 1, 6)
    meeting.do(Reword(hat, "a flat hat"))
    page = read(minutes.match(), suffix)
    page.tells(
        "Chapter 1",
        "Ann against Bob",
        "“I pull it over my ears,” said Ann.",
        "Bob called Cat.",
        meeting.world.past[0].roll.outcome,
        "Sprocket won it for Bob, 1 die to 2.",
        "A hat → A flat hat",
        "To be continued",
    )
    assert "Banana" not in page.text


def test_a_line_said_aloud_is_its_caption_or_else_is_narrated():
    minutes = Minutes()
    meeting, key = minutes.meeting, minutes.meeting.lay("item", "a key")
    minutes.opening.world.cards[key] = meeting.world.cards[key]
    meeting.do(Oppose(BOB), Bring(minutes.item, aloud=True))
    meeting.bring(minutes.item)
    meeting.do(Bring(key, "Ann sang about the key!", aloud=True))
    _, unheard, _, captioned = tell(minutes.match()).chapters[0].scenes[0].paragraphs
    assert "Ann" in unheard and unheard.endswith(": a hat.")
    assert captioned == "Ann sang about the key!"


def test_a_whole_match_has_a_chapter_a_sitting_and_an_ovation(read, suffix):
    minutes = Minutes()
    meeting = minutes.meeting
    while meeting.game.window(meeting.state):
        actions = meeting.game.actions(meeting.state, meeting.asked[0])
        if Create("climax") in actions:
            meeting.do(Create("climax", f"the flood of {meeting.asked[0]}"))
        else:
            meeting.do(
                replace(actions[0], stake="fly")
                if isinstance(meeting.step, StartConflict)
                else Pass()
            )
    winner = meeting.game.setup.seats[meeting.world.winners()[0]].name
    page = read(minutes.match(), suffix)
    page.tells("Cinderella", "Chapter 1", "the flood of 1 and", "Chapter 2", "Chapter 3", "The End")
    page.tells(*(scene.roll.outcome for scene in meeting.world.past), "The ovation goes to", winner)
    assert tell(minutes.match()).chapters[-1].closing.count(" fly") == 3
    assert not page.values("src") and all(link[0] == "#" for link in page.values("href"))


def test_a_match_with_no_scene_yet_is_a_cover(read, suffix):
    match = Match.begin(Meeting().game)
    read(match, suffix).tells("Cinderella", "There was once a girl", "still sitting")


def hostile(text):
    minutes = Minutes(item=text, source="Typed")
    meeting = minutes.meeting
    story = replace(meeting.game.content.story, name=text)
    meeting.game.content = replace(meeting.game.content, story=story)
    meeting.do(Oppose(BOB, text), Bring(minutes.item, f"{text} !"), Pass())
    meeting.state.dice = Loaded(0, [6, 1])
    meeting.do(Pass(), Create("event", f"{text}?"[:48]))
    return minutes.match()


@pytest.mark.parametrize("text", [*MARKUP[:12], "{foe} {0}"])
def test_players_text_stays_text(read, suffix, text):
    page, plain = read(hostile(text), suffix), read(hostile("plain"), suffix)
    assert [tag for tag, _ in page.elements] == [tag for tag, _ in plain.elements]
    assert page.text.lower().count(text.lower()) >= 4


def test_the_censor_sees_every_word(read, suffix):
    assert (
        "rude" not in read(hostile("rude"), suffix, lambda t: t.lower().replace("rude", "#")).text
    )
