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
from game.theatre.aspects import TARGETS, Aspect
from game.theatre.steps.cut import side_of
from game.theatre.wording import label
from game.theatre.world import Side
from game.ui import theme


def _unusable(ask: Ask, invoked: tuple[Aspect, ...]) -> str:
    """In brief; the whole reason shows when the card is pointed at."""
    if not set(invoked) <= set(ask.world.actors[ask.seat].brought):
        return "Not brought to this Act."
    return (
        "Too few story points."
        if ask.world.points[ask.seat] < len(invoked)
        else "Does not fit this Edit."
    )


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
        picture = words.emblem(action.invoked[-1]) if action.invoked else f"emblems/{mine.chop}"
        pick = ask.doing(action, f"Roll {count} dice, for {TARGETS[mine.size]} or more.")
        card = Card(
            f"pool-{number}", shortened(title, 44), pick, picture, rank=2 + len(action.invoked)
        )
        if barred:
            cards.append(card._replace(note=_unusable(ask, action.invoked)))
        elif 6 * count < TARGETS[mine.size]:
            hopeless = f"{count} dice cannot reach {TARGETS[mine.size]}."
            cards.append(card._replace(pick=pick._replace(barred=hopeless), note=hopeless))
        else:
            cards.append(card._replace(foot=f"{count} dice · {words.percent(chance)} · {price}"))
    cards.sort(key=lambda card: bool(card.pick.barred))
    return cards


def gather_dice(ask: Ask) -> Page:
    side = side_of(ask.world, ask.seat)
    lead = "Refused! " if len(ask.world.sides) == 1 else ""
    prompt = f"{lead}Choose your dice. Roll {TARGETS[side.size]} or more to force your Edit."
    cards = _pools(ask, Force, side)
    if cards[0].pick.barred:
        prompt = f"{lead}You have too few dice to reach {TARGETS[side.size]}, so it must drop."
    return Page(prompt, [ask.passing("Let it drop")], cards)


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
