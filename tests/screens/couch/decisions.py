"""Saves that stop at each kind of decision, found by playing matches with people in them."""

from functools import cache
from typing import get_args

from msgspec.structs import replace

from ai.inline import InlineMinds
from game.content.catalog import GAMES, listing, new_game
from game.content.characters import seat_toys
from game.core import saves
from game.core.contract import Pass
from game.core.dice import Dice
from game.core.errors import IllegalActionError
from game.core.minds import Question
from game.core.saves import Match
from game.core.seats import JUDGE, Setup
from game.core.steps import Decision
from game.core.table import Table

TABLES = (
    "human,human,human,human",
    "quick,human,quick,quick",
    "quick,human,human,quick,human,quick",
    "human,quick,quick",
)
PEOPLE_ONLY = ("vote", "give-verdict", "may-overrule", "ask-the-house")
_THE_JUDGES = {"assessment", "weigh-answer"}
_RULESETS = {"imagi-nation": ("classic", "prototype")}
_WORDS = "everyone dances a jig"


def begun(game, skills, seed=1, **terms):
    terms.setdefault("mode", listing(game).default_mode)
    return Match.begin(new_game(Setup(game, seat_toys(skills.split(",")), seed, **terms)))


def kind_of(match):
    return match.state.stack[-1].__struct_config__.tag


def every_kind(game):
    """The judge's decisions are never a person's."""
    steps = get_args(get_args(GAMES[game].formats.state.__annotations__["stack"])[0])
    return {s.__struct_config__.tag for s in steps if issubclass(s, Decision)} - _THE_JUDGES


def _whim(action, dice):
    """The action with words in it, or said aloud."""
    if hasattr(action, "aloud") and dice.below(2):
        return replace(action, aloud=True)
    texts = {name: _WORDS for name in action.free if getattr(action, name) == ""}
    return replace(action, **texts)


def decisions(match, seed=0, shy=False):
    """Plays the match out, and yields the table whenever a person is asked.

    People mostly do as the AI would, and sometimes what it would not, such as speak aloud.
    `shy` people pass at first, whenever they may.
    """
    game, dice, adviser = match.game, Dice.seeded("whims", seed), InlineMinds()
    table = Table(match, InlineMinds())
    robots = tuple(replace(seat, skill="quick") for seat in game.setup.seats)
    adviser.sit(type(game)(replace(game.setup, seats=robots), game.content))
    while table.window:
        if (seat := table.person) in (None, JUDGE):
            table.tick()
            continue
        yield table
        view = table.view(seat)
        whims = [_whim(action, dice) for action in view.actions]
        dice.shuffle(whims)
        if dice.below(3) and kind_of(match) not in PEOPLE_ONLY:
            adviser.ask(Question(0, seat, view, dice.below(1 << 30)))
            whims.insert(0, adviser.answer(0).action)
        passes = [Pass()] * (shy and len(match.history) < 12)
        for action in [*passes, *whims, *view.actions, None]:
            if action is None:
                adviser.ask(Question(0, seat, view, 0))
                action = adviser.answer(0).action
            try:
                table.act(seat, action)
                break
            except IllegalActionError:
                continue


def starts(game, matches, mode=None):
    """A save for each kind of decision, alone and in company, from at most that many matches.

    They take the game's rulesets in turn, unless one `mode` is asked for.
    """
    found, modes = {}, [mode] if mode else _RULESETS.get(game, [listing(game).default_mode])
    for seed in range(matches):
        terms = {"by_hand": seed % 3 != 2, "own_verdicts": seed % 8 == 3}
        mode = modes[seed // len(TABLES) % len(modes)]
        match = begun(game, TABLES[seed % len(TABLES)], seed, mode=mode, **terms)
        company = len(match.game.setup.people) > 1
        for _ in decisions(match, seed, shy=seed == len(TABLES)):
            if (key := (kind_of(match), company, mode)) not in found:
                found[key] = saves.encode(match)
        if seed >= len(TABLES) and {kind for kind, *_ in found} == every_kind(game):
            break
    return found


@cache
def _save_at(game, skills, kind, asked):
    for seed in range(20):
        match = begun(game, skills, seed)
        for table in decisions(match, seed):
            if kind_of(match) == kind and len(table.waiting) >= asked:
                return saves.encode(match)
    raise AssertionError(f"no match of {game} came to {kind}")


def stopped_at(game, kind, skills="human,human,human,human", asked=1):
    """A match that waits on that kind of decision, for at least so many people."""
    return saves.decode(_save_at(game, skills, kind, asked), GAMES)
