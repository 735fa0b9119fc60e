"""An Actor's moment before a beat: to Cut, to come on, or to use an ability."""

from collections.abc import Callable
from functools import partial

from game.core.contract import Action
from game.screens.match.controls import Pick
from game.screens.match.lines import Brief
from game.screens.stage import words
from game.screens.stage.pages.notes import summons
from game.screens.stage.pages.page import Ask, Card, Page
from game.theatre import ambitions, applause, offers
from game.theatre.actions import MAX_EDIT, BringMore, Clamour, Cut, Enter, Lend, Rumour, Strike
from game.theatre.aspects import CRAFTS
from game.theatre.steps.cut import cut_cost
from game.theatre.steps.wings import ENTRANCE, mischief
from game.theatre.wording import fill, label
from game.ui import theme

_GOOD_ODDS = 0.5
_ABILITIES: dict[type[Action], str] = {
    BringMore: "Bring another Part",
    Lend: "Pay for a friend",
    Clamour: "Get called on",
    Strike: "Wound or poison",
    Rumour: "Start a rumour",
}


def wings(ask: Ask) -> Page:
    world, seat, cards = ask.world, ask.seat, summons(ask)
    if ask.options(Enter):
        pick = ask.doing(
            Enter(), f"Pay {ENTRANCE} story points to go on uninvited, and speak lines."
        )
        cards.append(Card("enter", "Barge onstage", pick, "emblems/return", rank=1))
    kind = world.actors[seat].type or "lead"
    for ability, title in _ABILITIES.items():
        if ask.options(ability):
            hint = CRAFTS[kind].onstage if world.is_onstage(seat) else CRAFTS[kind].offstage
            leaf = _hearer if ability is Rumour else partial(_ability, ability, title)
            pick = ask.opening(leaf, ask.barred(ability), hint)
            cards.append(Card("ability", title, pick, f"emblems/{kind}", rank=1))
    price = "It costs 1 story point" if cut_cost(world, seat) else "It is free for you"
    if groan := applause.for_the_cut(world, seat):
        price += f", but the house groans at another in the same Act: {groan} Applause"
    cut = ask.doing(Cut(), f"Stop the scene, and propose an Edit. {price}.")
    where = "You are onstage" if world.is_onstage(seat) else "You are in the wings"
    prompt = f"{where}. " + (
        "Play on when you are ready."
        if cut.barred
        else "Let this beat happen, or yell “Cut!” and change it."
    )
    if not cut.barred and _a_chance(ask):
        prompt = f"{where}, and an Edit here could win your ambition. Yell “Cut!”, or let it go by."
    onward = ask.passing("Play on", "The lines are spoken, and then it happens.", 6)
    return Page(prompt, [onward], cards, 1, outlook=True, cut=cut)


def _a_chance(ask: Ask) -> bool:
    """Worth a nudge: good odds of winning the ambition, and only once an Act."""
    play, world, seat, wish = ask.play, ask.world, ask.seat, ask.show.ambition
    if wish is None or ambitions.met(wish, world.foreseen):
        return False
    if ask.habits.nudged.get((seat, world.act), world.slot) != world.slot:
        return False
    prospects = (offers.prospect(play, world, seat, e) for e in offers.edits_for(play, world, seat))
    if found := any(each.fulfils and each.most >= _GOOD_ODDS for each in prospects):
        ask.habits.nudged[seat, world.act] = world.slot
    return found


def _harm(ask: Ask, action: Strike | Rumour) -> str:
    changes = words.upshot(ask.play, ask.world, mischief(ask.world, ask.seat, action))
    return words.in_the_end(changes, 110)


def _ability(kind: type[Action], title: str, ask: Ask) -> Page:
    world, cards = ask.world, []
    for number, (action, _) in enumerate(ask.options(kind)):
        card: Callable[..., Card] = partial(Card, f"option-{number}")
        match action:
            case BringMore(part):
                cards.append(card(label(world, part), ask.doing(action), words.emblem(part)))
            case Lend(seat) | Clamour(seat):
                cards.append(card(ask.name(seat), ask.doing(action), "theatre/coin"))
            case Strike(who, poison):
                deed = fill(world, "Poison {A}" if poison else "Wound {A}", who)
                cards.append(
                    card(deed, ask.doing(action, _harm(ask, action)), role=world.roles[who])
                )
    return Page(f"{title}: choose one. It costs 1 story point.", cards=cards, room=9)


def _hearer(ask: Ask) -> Page:
    hearers = dict.fromkeys(action.hearer for action, _ in ask.options(Rumour))
    return ask.characters(
        "Whose ear do you whisper in?", hearers, lambda who: ask.opening(partial(_about, who))
    )


def _about(hearer: str, ask: Ask) -> Page:
    rumours = {r.about: r for r, _ in ask.options(Rumour) if r.hearer == hearer}

    def pick(who: str) -> Pick:
        barred = ask.doing(rumours[who]).barred
        return ask.opening(partial(_whisper, rumours[who]), barred, _harm(ask, rumours[who]))

    return ask.characters(fill(ask.world, "Whom will {A} come to suspect?", hearer), rumours, pick)


def _whisper(rumour: Rumour, ask: Ask) -> Page:
    def told(text: str) -> Rumour:
        return Rumour(rumour.hearer, rumour.about, text)

    about = f"rumour {rumour.hearer} {rumour.about}"
    brief = Brief(
        about, told, blank="Type the rumour", send="Whisper it", most=MAX_EDIT, style=theme.ASIDE
    )
    return Page(
        fill(ask.world, "What do they say about {A}?", rumour.about), writer=ask.writer(brief)
    )
