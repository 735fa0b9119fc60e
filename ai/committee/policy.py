"""Which skill answers a question about Play Right!, and the help that a person gets."""

from itertools import islice

from msgspec import json

from ai.committee import ideas, lines, listening, quick, strong
from ai.committee.sight import Sight
from game.committee import rehearsals
from game.committee.actions import Bring, Create, Oppose, Reword
from game.committee.rules import PlayRight, View
from game.committee.steps.resolution import Spend
from game.core.contract import Action
from game.core.dice import Dice
from game.core.improv import Verdict
from game.core.minds import Advice, Choice, Rehearsal

_TILES, _READY_MADE = 3, 4


def with_words(sight: Sight, action: Action) -> Action | None:
    """The action with its blanks filled in, or None if nothing comes to mind."""
    match action:
        case Oppose(card, ""):
            return Oppose(card, ideas.stakes(sight, card)[0])
        case Bring(card, ""):
            return Bring(card, lines.write(sight, sight.world.cards[card])[0])
        case Reword(card, ""):
            texts = ideas.rewordings(sight, sight.world.cards[card])
            return Reword(card, texts[0]) if texts else None
        case Create(kind, ""):
            return next((new for new in ideas.cards(sight) if new.kind == kind), None)
    return action


def _at_random(sight: Sight) -> Choice[Action]:
    actions: list[Action] = list(sight.view.actions)
    sight.dice.shuffle(actions)
    worded = (with_words(sight, action) for action in actions)
    return Choice(next(action for action in worded if action), "Eeny, meeny, miny, moe.")


def decide(game: PlayRight, seat: int, view: View, dice: Dice) -> Choice[Action]:
    """Every skill writes and listens as well as it can; they differ in how they play."""
    sight = Sight(game, view, seat, dice)
    if verdict := listening.verdict(sight):
        return verdict
    if (skill := game.setup.seats[seat].skill) == "random":
        return _at_random(sight)
    choice = strong.choose(sight) if skill == "strong" else sight.best(quick.scores(sight))
    if isinstance(choice.action, Bring) and (line := lines.bluff(sight)):
        return Choice(Bring(choice.action.card, line), "I wonder if anybody is listening.")
    return Choice(with_words(sight, choice.action) or choice.action, choice.reason)


def _ready_made(sight: Sight) -> list[str]:
    """What the last scene leaves behind it, and then as many different kinds as there are."""
    legacy = ideas.legacy(sight) if isinstance(sight.view.step, Spend) else None
    best = [*filter(None, [legacy]), *islice(ideas.cards(sight), 8 * _READY_MADE)]
    firsts = {new.kind: new for new in reversed(best)}.values()
    varied = sorted(best, key=lambda new: new not in firsts)
    return [json.encode(new).decode() for new in varied[:_READY_MADE]]


def advise(game: PlayRight, rehearsal: Rehearsal[View]) -> Advice:
    view = rehearsal.view
    dice = Dice.seeded(game.setup.seed, rehearsal.seed, rehearsal.about, len(view.world.past))
    sight, verdict = Sight(game, view, rehearsal.seat, dice), None
    subject = rehearsals.subject(rehearsal.about)
    # A new seed asks for other ideas, so the choice moves down the list as well as being shaken.
    depth = _TILES * (1 if not rehearsal.seed else 3)
    if subject is None:
        return Advice(tiles=tuple(_ready_made(sight)))
    if subject.blank() not in view.actions:
        return Advice()
    match subject:
        case Bring(card):
            texts = lines.write(sight, view.world.cards[card], depth)
            if rehearsal.text.strip():
                why = listening.complaint(sight, view.world.cards[card], rehearsal.text)
                notes = (why or "That brings the card into it.",)
                verdict = Verdict(not why, 0 if why else 100, not why, notes=notes)
        case Oppose(card):
            texts = ideas.stakes(sight, card)
        case Reword(card):
            texts = ideas.rewordings(sight, view.world.cards[card])
        case Create():
            texts = ideas.wordings(sight, subject)
        case _:
            texts = []
    if rehearsal.seed:
        texts = texts[:depth]
        dice.shuffle(texts)
    return Advice(verdict, tiles=tuple(texts[:_TILES]))
