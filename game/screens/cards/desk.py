"""The sheet on which a person gives a stake, a line or a new wording."""

from game.committee import rehearsals
from game.committee.actions import Bring, Oppose, Reword
from game.committee.wording import MAX_LINE, MAX_STAKE, MAX_WORDING
from game.core.text import shortened
from game.screens.cards.felt import Felt
from game.screens.cards.frame import Frame
from game.screens.cards.hints import risk
from game.screens.cards.show import Show
from game.screens.match.lines import Brief, LineWriter
from game.ui import theme
from game.ui.geometry import around, cut_left, cut_top

HANDWRITTEN = theme.HAND.sized(42).coloured(theme.INK)

_RECALLED = 150


def brief(action: Oppose | Bring | Reword) -> Brief:
    about, card = rehearsals.about(action), action.card
    if isinstance(action, Bring):
        return Brief(
            about,
            lambda line: Bring(card, line),
            lambda caption: Bring(card, caption, aloud=True),
            blank="What does your character say or do?",
            cue="Play the moment when this card comes to your aid.",
            most=MAX_LINE,
        )
    if isinstance(action, Oppose):
        return Brief(
            about,
            lambda stake: Oppose(card, stake),
            lambda caption: Oppose(card, caption),
            blank="win the day, find the truth, get away…",
            cue="Set the scene: where are you, and what do you want?",
            send="Begin",
            most=MAX_STAKE,
            style=theme.STRONG.sized(32),
        )
    return Brief(
        about,
        lambda text: Reword(card, text),
        blank="Its new wording",
        send="Write it",
        most=MAX_WORDING,
        style=HANDWRITTEN,
    )


def _heading(show: Show, action: Oppose | Bring | Reword) -> tuple[str, str]:
    world = show.world
    if isinstance(action, Oppose):
        hero = world.character(world.chair).title
        return f"{hero} wants to…", "This card stands in the way. Finish the sentence."
    if isinstance(action, Reword):
        return "How has this changed?", "The scene has left its mark. What does the card say now?"
    scene, card = world.staged, world.cards[action.card]
    side = scene.seats.index(show.viewer)
    if scene.vetoes(side, card.id):
        return "Vetoed! Show it better.", "Name the card, and say what it does for you."
    last = next((line.text for line in reversed(scene.lines) if line.text), scene.opening)
    return "How does this help you?", risk(show, side, card) or _ending(last)


def _ending(text: str) -> str:
    """As many of its last sentences as there is room for."""
    while len(text) > _RECALLED and ". " in text:
        text = text.partition(". ")[2]
    return shortened(text, _RECALLED)


def draw_desk(
    frame: Frame, felt: Felt, action: Oppose | Bring | Reword, writer: LineWriter
) -> None:
    canvas, sheet = frame.canvas, frame.sheet(1100, 640)
    head, page = cut_top(sheet, min(164, sheet.h - 330), 16)
    spot, words = cut_left(head, 250, 20)
    heading, note = _heading(frame.show, action)
    top, under = cut_top(words, words.h * 0.42)
    canvas.text(heading, top, theme.HEADING.sized(36 if len(heading) < 40 else 26))
    canvas.text(note, under, theme.ASIDE, valign="top")
    writer.draw(frame.ui, page)
    felt.place(frame, frame.world.cards[action.card], around(spot.center, 240, int(head.h)))
