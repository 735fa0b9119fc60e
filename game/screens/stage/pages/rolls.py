"""Taking up dice: to force an Edit, to oppose one, or to roll again."""

from msgspec.structs import replace

from game.core.text import listed, shortened
from game.screens.match.controls import Button
from game.screens.stage import words
from game.screens.stage.pages.page import Ask, Card, Page
from game.theatre import pools
from game.theatre.actions import (
    Cut,
    Force,
    Oppose,
    Reroll,
)
from game.theatre.aspects import TARGETS
from game.theatre.steps.cut import side_of
from game.theatre.wording import label
from game.theatre.world import Side
from game.ui import theme


def _pools(ask: Ask, kind: type[Force | Oppose], mine: Side) -> list[Card]:
    world, cards = ask.world, []
    rolling = [side for side in world.sides if side.pool]
    for number, (action, barred) in enumerate(ask.options(kind)):
        assert isinstance(action, Force | Oppose)
        count = pools.pool(world, ask.seat, mine.chop, action.invoked)
        chance = pools.chance(world, rolling, replace(mine, pool=count))
        title = (
            listed([label(world, each) for each in action.invoked])
            or f"{mine.chop.title()} and the Place"
        )
        price = f"pay {len(action.invoked)}" if action.invoked else "free"
        foot = "" if barred else f"{count} dice · {words.percent(chance)} · {price}"
        picture = words.emblem(action.invoked[-1]) if action.invoked else f"emblems/{mine.chop}"
        hint = f"Roll {count} dice, for {TARGETS[mine.size]} or more."
        rank = 2 + len(action.invoked) if chance else 0
        cards.append(
            Card(
                f"pool-{number}",
                shortened(title, 44),
                ask.doing(action, hint),
                picture,
                foot=foot,
                rank=rank,
            )
        )
    return cards


def gather_dice(ask: Ask) -> Page:
    side = side_of(ask.world, ask.seat)
    lead = "Refused! " if len(ask.world.sides) == 1 else ""
    prompt = f"{lead}Choose your dice. Roll {TARGETS[side.size]} or more to force your Edit."
    return Page(prompt, [ask.passing("Let it drop")], _pools(ask, Force, side))


def contest(ask: Ask) -> Page:
    side = ask.world.sides[0]
    cards = _pools(ask, Oppose, replace(side, seat=ask.seat, opposing=True))
    rival = ask.doing(Cut(), "Cut in with an Edit of your own, and roll for that.")
    buttons = [
        ask.passing("Stay out of it", rank=6),
        Button("A rival Edit", rival, theme.SKY, rank=0),
    ]
    prompt = f"{ask.name(side.seat)} is forcing this Edit. Choose dice to oppose it, or stay out."
    return Page(prompt, buttons, cards)


def may_reroll(ask: Ask) -> Page:
    cards = []
    for action, _ in ask.options(Reroll):
        side = side_of(ask.world, action.seat)
        whose = "your" if action.seat == ask.seat else f"{ask.name(action.seat)}'s"
        foot = f"{words.percent(pools.odds(side.pool, TARGETS[side.size]))} · pay 1"
        title = f"Reroll {whose} dice"
        cards.append(
            Card(f"reroll-{action.seat}", title, ask.doing(action), "emblems/ingenue", foot=foot)
        )
    prompt = "The roll fell short, but you are the Ingenue. Once more, with feeling?"
    return Page(prompt, [ask.passing("Let it stand")], cards)
