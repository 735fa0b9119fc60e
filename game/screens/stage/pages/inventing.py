"""Choosing or inventing a Part, a Plot, a Place or a beat. Each ends by calling `then`."""

from collections.abc import Callable
from functools import partial

from game.screens.match.controls import Pick
from game.screens.stage import words
from game.screens.stage.pages.page import Ask, Card, Page
from game.screens.stage.pages.quill import Quill
from game.theatre import course, limits
from game.theatre.actions import MAX_NAME
from game.theatre.aspects import MEANINGS, PARTS, PLACES, PLOTS, Aspect
from game.theatre.facts import Facts
from game.theatre.kinds import KINDS
from game.theatre.script import Beat
from game.theatre.wording import capital, gist, label

Gain = Callable[[Aspect], object]


def aspect(who: str, then: Gain, ask: Ask) -> Page:
    world, cards = ask.world, []
    for part in PARTS:
        meaning = MEANINGS[part]
        barred, hint = (
            limits.of_aspect(world, who, Aspect(part)),
            f"Compel: {meaning.compel.demand}",
        )
        pick = Pick(partial(then, Aspect(part)), barred, hint)
        cards.append(Card(part, meaning.label, pick, f"emblems/{part}", f"Helps {meaning.invoke}."))
    own = ask.opening(partial(_name, who, "", then))
    cards.append(Card("own-part", "Invent a Part", own, "theatre/quill", "Any title or trade."))
    for plot in PLOTS:
        meaning = MEANINGS[plot]
        hint = f"Compel: {meaning.compel.demand}"
        pick = ask.opening(partial(_toward, who, Aspect(plot), then), hint=hint)
        title, note = meaning.label.replace(" {B}", "…"), f"Helps {meaning.invoke}."
        cards.append(Card(plot, title, pick, f"emblems/{plot}", note))
    own = ask.opening(partial(_own_plot, who, then))
    cards.append(Card("own-plot", "Invent a Plot", own, "theatre/quill", "Any tie to another."))
    prompt = "Choose a Part, which says what they are, or a Plot, which ties them to another."
    return Page(prompt, [], cards, 4, 16, f"{words.name(world, who)} is also…")


def _others(who: str, ask: Ask) -> list[str]:
    return [other for other in ask.world.living if other != who]


def _toward(who: str, plot: Aspect, then: Gain, ask: Ask) -> Page:
    def pick(other: str) -> Pick:
        aimed = Aspect(plot.kind, other)
        return Pick(partial(then, aimed), limits.of_aspect(ask.world, who, aimed))

    tie = MEANINGS[plot.kind].label.format(B="whom?")
    return ask.characters(f"{words.name(ask.world, who)} is {tie}", _others(who, ask), pick)


def _own_plot(who: str, then: Gain, ask: Ask) -> Page:
    prompt = f"Whom does your Plot tie {ask.world.roles[who].name} to?"
    return ask.characters(
        prompt, _others(who, ask), lambda x: ask.opening(partial(_name, who, x, then))
    )


def _name(who: str, toward: str, then: Gain, ask: Ask) -> Page:
    def read(text: str) -> tuple[str, str]:
        invented = Aspect("invented", toward, text or "…")
        problem = limits.of_aspect(ask.world, who, invented)
        also = f"{words.name(ask.world, who)} is also {label(ask.world, invented)}"
        return also, problem or f"It helps {MEANINGS['invented'].invoke}."

    blank = "Such as: Secret Creditor" if toward else "Such as: The Beekeeper"
    quill = Quill(blank, MAX_NAME, lambda text: then(Aspect("invented", toward, text)), read)
    return Page(f"Name your {'Plot' if toward else 'Part'}.", writer=quill)


def place(then: Callable[[str], object], ask: Ask) -> Page:
    world = ask.world
    cards = [
        Card(name, name, Pick(partial(then, name)), "emblems/place")
        for name in PLACES[world.set]
        if name not in world.places
    ]
    own = ask.opening(partial(_own_place, then))
    cards.append(Card("own-place", "Invent a Place", own, "theatre/quill"))
    return Page("Choose a Place, or invent one.", [], cards, 2)


def _own_place(then: Callable[[str], object], ask: Ask) -> Page:
    def read(text: str) -> tuple[str, str]:
        return text, "A Place lends one die to anyone who forces an Edit there."

    return Page("Name your Place.", writer=Quill("Such as: Leaky Chapel", MAX_NAME, then, read))


def _castings(kind: str, facts: Facts, ask: Ask) -> list[Beat]:
    objects = [""] if KINDS[kind].whom == "nobody" else list(ask.world.roles)
    beats = (Beat(kind, who, whom) for who in ask.world.living for whom in objects)
    return [beat for beat in beats if course.possible(beat, facts)]


def beat(facts: Facts, then: Callable[[Beat], object], ask: Ask) -> Page:
    """`facts` are the story as it will stand by then."""
    cards = []
    for kind, rules in KINDS.items():
        possible = _castings(kind, facts, ask)
        barred = "" if possible else "The story as it stands does not allow it."
        hint = rules.does.format(A="Someone", B="another")
        pick = ask.opening(partial(_who, possible, then), barred, hint)
        cards.append(Card(kind, kind.title(), pick, f"emblems/{kind}"))
    return Page(
        "Choose what happens. Then you choose who does it.", [], cards, 6, 36, "What happens?"
    )


def _who(possible: list[Beat], then: Callable[[Beat], object], ask: Ask) -> Page:
    def pick(who: str) -> Pick:
        theirs = [each for each in possible if each.who == who]
        if theirs[0].whom:
            return ask.opening(partial(_whom, theirs, then))
        return Pick(partial(then, theirs[0]), hint=gist(ask.world, theirs[0]))

    deed = KINDS[possible[0].kind].does.format(A="Who", B="another").rstrip(".")
    return ask.characters(f"{deed}?", dict.fromkeys(each.who for each in possible), pick)


def _whom(possible: list[Beat], then: Callable[[Beat], object], ask: Ask) -> Page:
    picks = {b.whom: Pick(partial(then, b), hint=gist(ask.world, b)) for b in possible}
    doer = ask.world.roles[possible[0].who].name
    deed = KINDS[possible[0].kind].does.format(A=doer, B="whom").rstrip(".")
    return ask.characters(f"{capital(deed)}?", picks, picks.__getitem__)
