"""Before the curtain rises: the Playwright sets the Act, and the Actors pack for it."""

from functools import partial

from game.core.text import counted
from game.screens.match.controls import Button, Pick
from game.screens.stage import words
from game.screens.stage.pages import inventing
from game.screens.stage.pages.page import Ask, Card, Page
from game.theatre import offers
from game.theatre.actions import Bring, ChoosePlace, ChooseSet, Open, Rewrite
from game.theatre.aspects import MEANINGS, SETS, Aspect
from game.theatre.events.base import Pinned
from game.theatre.script import Beat
from game.theatre.steps.act import facts_at
from game.theatre.wording import NUMERALS, gist, label
from game.ui import theme

_DONE = "Done (Esc)"
_SET_PICTURES = {"palace": "emblems/crown", "nature": "emblems/place", "street": "emblems/scheme"}


def set_the_act(ask: Ask) -> Page:
    world, cards = ask.world, []
    for slot in ask.play.slots_in(world.act):
        beat = world.course[slot]
        title = gist(world, beat) if beat else "Nothing happens."
        pick = ask.opening(partial(_rewrite, slot), hint="Choose another beat in its place.")
        picture = f"emblems/{beat.kind if beat else 'unknown'}"
        cards.append(Card(f"slot-{slot}", title, pick, picture, starred=slot in world.pinned))
    buttons = [
        ask.passing("Raise the curtain", "You score for each of these beats that survives.", 6),
        Button("Set and Place", ask.opening(_setting), theme.SKY, rank=0),
        Button("Opening cast", ask.opening(_opening), theme.SKY, rank=0),
    ]
    prompt = (
        f"Set Act {NUMERALS[world.act]}. Change any of its beats, or raise the curtain as it is."
    )
    return Page(prompt, buttons, cards, 2 if len(cards) == 4 else 3)


def _setting(ask: Ask) -> Page:
    world, cards = ask.world, []
    for each in SETS:
        here = each == world.set
        hint = "Some beats cannot happen away from the script's own Set, and will be rebuilt."
        pick = Pick(partial(ask.stay, ChooseSet(each)), "That is the Set already." * here, hint)
        cards.append(Card(each, each.title(), pick, _SET_PICTURES[each], chosen=here))
    place = ask.opening(partial(inventing.place, lambda name: ask.act(ChoosePlace(name))))
    cards.append(Card("place", "Another Place", place, "theatre/quill", f"Now: {world.places[0]}"))
    return Page("Choose the Set, and a Place in it.", [], cards, 2, leave=_DONE)


def _opening(ask: Ask) -> Page:
    world, toggles = ask.world, {a.role: (a, barred) for a, barred in ask.options(Open)}
    cards = []
    for who in world.living:
        action, barred = toggles[who]
        pick = Pick(
            partial(ask.stay, action), barred, "Bring on." if action.onstage else "Send off."
        )
        name = words.name(world, who)
        cards.append(Card(who, name, pick, role=world.roles[who], chosen=not action.onstage))
    return Page("Tick who is onstage as the curtain rises.", [], cards, 4, 12, leave=_DONE)


def _rewrite(slot: int, ask: Ask) -> Page:
    world, play, facts = ask.world, ask.play, facts_at(ask.play, ask.world, slot)

    def choose(beat: Beat | None) -> None:
        ask.act(Rewrite(slot, beat))

    cards = []
    for number, beat in enumerate(offers.alternatives(play, world, slot, facts)):
        note = words.in_the_end(words.upshot(play, world, [Pinned(slot, beat)]))
        foot = "From the script" if beat.take is not None else "From the story so far"
        pick, now = Pick(partial(choose, beat)), beat.same_as(world.course[slot])
        picture = f"emblems/{beat.kind}"
        cards.append(
            Card(f"beat-{number}", gist(world, beat), pick, picture, note, foot, chosen=now)
        )
    own = ask.opening(partial(inventing.beat, facts, choose), hint="Any deed, by anyone.")
    unchanged = "You have not changed this beat." * (slot not in world.pinned)
    buttons = [
        Button("Make my own", own, theme.SKY, rank=1),
        Button("Leave it to the script", Pick(partial(choose, None), unchanged), theme.SKY, rank=0),
    ]
    number = slot - play.slots_in(world.act).start + 1
    heading = f"Beat {number} of Act {NUMERALS[world.act]}"
    return Page(
        "Choose what happens. The later beats will follow from it.", buttons, cards, heading=heading
    )


def bring_aspects(ask: Ask, chosen: tuple[Aspect, ...] | None = None) -> Page:
    world, actor = ask.world, ask.world.actors[ask.seat]
    packed = offers.to_bring(ask.play, world, ask.seat) if chosen is None else chosen
    cards = []
    for number, aspect in enumerate(world.roles[actor.role].aspects):
        room = actor.chops.pathos if aspect.is_plot else actor.chops.logos
        alike = [each for each in packed if each.is_plot == aspect.is_plot]
        # With no room for it, it takes the place of the one packed first.
        out = aspect if aspect in packed else alike[0] if len(alike) >= room else None
        then = (*(each for each in packed if each != out), *[aspect] * (aspect not in packed))
        hint = f"Two more dice {MEANINGS[aspect.kind].invoke}."
        pick = Pick(partial(ask.swap, partial(bring_aspects, chosen=then)), hint=hint)
        title, picture = label(world, aspect), words.emblem(aspect)
        cards.append(Card(f"aspect-{number}", title, pick, picture, chosen=aspect in packed))
    room_for = f"{counted(actor.chops.logos, 'Part')} and {counted(actor.chops.pathos, 'Plot')}"
    ready = Button("Bring these", ask.doing(Bring(packed), "Only these can lend you dice."), rank=6)
    return Page(f"You can bring {room_for} to this Act. Tick which.", [ready], cards, room=9)
