"""The Playwright's notes before a beat, and an Actor's answer to a Compel."""

from functools import partial

from game.screens.match.controls import Button, Pick
from game.screens.stage import words
from game.screens.stage.pages import building
from game.screens.stage.pages.page import Ask, Card, Page
from game.theatre import applause
from game.theatre.actions import Compel, Decree, Direct, Obey, Resist, Summon
from game.theatre.aspects import Aspect
from game.theatre.steps.notes import RESISTING, AnswerCompel, spur_of
from game.theatre.wording import fill, label
from game.ui import theme


def summons(ask: Ask) -> list[Card]:
    """A card for calling someone on, if there is anyone to call."""
    calls = {action.role: action for action, _ in ask.options(Summon)}

    def whom(ask: Ask) -> Page:
        return ask.characters("Whom do you call for?", calls, lambda who: ask.doing(calls[who]))

    pick = ask.opening(whom, ask.barred(Summon), "Free. They stay until the Act ends.")
    return [Card("summon", "Call someone on", pick, "icons/megaphone", rank=1)] * bool(calls)


def give_notes(ask: Ask) -> Page:
    nobody = "No Actor is onstage." * (not ask.options(Direct))
    compel = "Pay an Actor 1 to act on a Part or Plot. They may pay you 2 to refuse."
    direct = "Free, and cannot be refused. Once an Act for each Actor."
    spend = "Pay 1 to wound or poison someone, or to add a Part, Plot or Place."
    decree = partial(building.decree, lambda edit: ask.act(Decree(edit)))
    plain = nobody or "Nobody onstage has a Part or Plot." * (not ask.options(Compel))
    cards = [
        Card(
            "compel",
            "Compel",
            ask.opening(_compel, plain or ask.barred(Compel), compel),
            "theatre/coin",
        ),
        Card(
            "direct",
            "Direct",
            ask.opening(_direct, nobody or ask.barred(Direct), direct),
            "theatre/clapper",
        ),
        Card(
            "decree", "Write it in", ask.opening(decree, ask.barred(Decree), spend), "theatre/quill"
        ),
        *summons(ask),
    ]
    hint = "The Actors may then Cut, before they speak their lines."
    if "note" not in ask.world.this_act:
        hint += f" Your first Compel or Direction of an Act earns {applause.NOTE} Applause."
    prompt = "Any notes for your Actors before this beat?"
    buttons = [ask.passing("Action!", hint, 6)]
    if ask.habits.pays_every_line:
        buttons.append(
            Button("Judge lines again", Pick(partial(_judge_again, ask)), theme.SKY, rank=0)
        )
    return Page(prompt, buttons, cards, 2, outlook=True)


def _judge_again(ask: Ask) -> None:
    ask.habits.pays_every_line = False
    ask.swap(give_notes)


def _deed(ask: Ask, seat: int, aspect: Aspect | None) -> tuple[str, str]:
    """What is demanded, and what the character would do."""
    spur, other = spur_of(ask.world, seat, aspect)
    does = spur.does if other else spur.does.replace("{B}", "someone")
    return spur.demand, fill(ask.world, does, ask.world.actors[seat].role, other)


def _compel(ask: Ask) -> Page:
    world, cards = ask.world, []
    for number, (action, _) in enumerate(ask.options(Compel)):
        demand, does = _deed(ask, action.seat, action.aspect)
        role, pick = world.roles[world.actors[action.seat].role], ask.doing(action, demand)
        cards.append(
            Card(f"compel-{number}", label(world, action.aspect), pick, note=does, role=role)
        )
    prompt = (
        "Choose a Compel. It costs 1 from your purse, and what they do becomes part of the story."
    )
    return Page(prompt, [], cards, 3, 9, "Compel an Actor")


def _direct(ask: Ask) -> Page:
    world, cards = ask.world, []
    for action, _ in ask.options(Direct):
        demand, does = _deed(ask, action.seat, None)
        role = world.roles[world.actors[action.seat].role]
        title = f"{ask.name(action.seat)}: “{demand}”"
        cards.append(Card(f"direct-{action.seat}", title, ask.doing(action, does), role=role))
    return Page("Choose whom to direct. Each Type has its own Direction.", cards=cards)


def answer_compel(ask: Ask) -> Page:
    step = ask.view.step
    assert isinstance(step, AnswerCompel)
    if step.aspect:
        demand, does = _deed(ask, ask.seat, step.aspect)
        prompt = f"A Compel! You are {label(ask.world, step.aspect)}: “{demand}”"
        picture = words.emblem(step.aspect)
    else:
        ham = ask.world.actors[step.by].role
        prompt = f"{ask.name(step.by)}, the Ham, compels you to call them onto the stage."
        does, picture = fill(ask.world, "You call for {A}.", ham), "emblems/ham"
    cost = f"Pay {words.points(RESISTING)}"
    cards = [
        Card("obey", "Play along", ask.doing(Obey()), picture, does, "Gain 1 story point"),
        Card("resist", "Refuse", ask.doing(Resist()), "icons/cross", "Nothing happens.", cost),
    ]
    return Page(prompt, cards=cards)
