"""Where a character's next line may come from: the play's own script first, then the book."""

from collections.abc import Iterator

from ai.theatre.lines.book import pool, verbatim
from ai.theatre.lines.moment import Moment, Source, source
from game.theatre.aspects import CRAFTS, MEANINGS, PARTS
from game.theatre.facts import terms

ANSWER, SPURRED, SCRIPT, BOOK, GENERAL, SPARE = range(6)

SPURS = {meaning.compel.demand: kind for kind, meaning in MEANINGS.items()} | {
    craft.direction.demand: kind for kind, craft in CRAFTS.items()
}
STATES = ("mad", "enchanted", "doomed", "wounded", "poisoned", "disguised", "captive", "exiled")
# The strongest tie decides whose side a watcher is on.
_BONDS = {
    "love": "dotes A B or love A B, not enemy A B",
    "enemy": "enemy A B or betrayer A B or plotting A B",
    "kin": "family A B",
    "liege": "forsworn A B",
    "friend": "friend A B",
}
_SECRET = ("scheme", "betray", "poison", "enchant")


def _bond(moment: Moment, other: str) -> str:
    ties = _BONDS.items()
    return next((tie for tie, n in ties if terms(n, moment.role, other).hold(moment.facts)), "")


def _still_true(moment: Moment, text: str) -> bool:
    """A line that names the dead is kept only if its take knows of them."""
    take, world = moment.take, moment.world
    assert take
    return not any(
        role.name in text
        and world.has("dead", role.id)
        and role.id not in f"{take.whom} {take.needs}"
        and role.name not in take.why + take.text
        for role in world.roles.values()
    )


def _script(moment: Moment) -> Iterator[Source]:
    lines = moment.take.lines if moment.take else ()
    own = [at for at, (who, text) in enumerate(lines) if who == moment.role]
    own = [at for at in own if _still_true(moment, lines[at][1])]
    if own and moment.role == moment.beat.whom:
        cue = moment.cue
        cued = next((at for at, (_, text) in enumerate(lines) if text in cue), None)
        if cued is not None:
            answer = next((at for at in own if at > cued), own[-1])
            yield Source((verbatim(lines[answer][1]),), ANSWER)
    yield Source(tuple(verbatim(lines[at][1]) for at in own), SCRIPT)


def _exchanges(moment: Moment) -> list[Source]:
    beat = moment.beat
    cast = beat.who, beat.whom, beat.about
    if beat.foiled:
        return [source(f"{beat.kind}.foiled", BOOK, 1, *cast)]
    return [
        source(f"motive.{beat.motive}", BOOK, 3, *cast),
        source(f"{beat.kind}.played", BOOK, 1, *cast),
    ]


def _answers(moment: Moment) -> Iterator[Source]:
    beat, cue = moment.beat, moment.cue
    for each in _exchanges(moment):
        replies = tuple(s.reply for s in each.speeches if s.reply and s.mark in cue)
        yield each._replace(speeches=replies, tier=ANSWER)
    name = "foiled_answers" if beat.foiled else "answers"
    yield source(f"{beat.kind}.{name}", BOOK, 1, beat.who, beat.whom)


def _plight(moment: Moment, who: str) -> str:
    """What the beat is doing to one of its principals, as a watcher sees it."""
    beat, kind = moment.beat, moment.kind
    harm, secret = kind.stance == "harm", beat.kind in _SECRET
    if who != beat.subject:
        return "harms" if harm and not beat.foiled and not secret else ""
    if beat.foiled:
        return "spared" if harm and not secret else "thwarted" * (kind.stance == "help")
    if kind.whom == "dead" or (harm and not beat.whom):
        return "suffers"
    if harm:
        return "stalked" if secret else "threatened"
    return "favoured" * (kind.stance == "help" and beat.kind not in ("disguise", "counsel"))


def _watching(moment: Moment) -> Iterator[Source]:
    beat, me = moment.beat, moment.role
    if beat.foiled:
        yield source(f"{beat.kind}.foiled_watchers", BOOK, 6, beat.who, beat.whom, me)
    else:
        yield source(f"{beat.kind}.watchers", BOOK, 5, beat.who, beat.whom, me)
    for who in beat.principals:
        if not (bond := _bond(moment, who)):
            continue
        yield source(f"{bond}.{_plight(moment, who)}", BOOK, 6, me, who)
        if who == beat.subject and not beat.foiled:
            side = "foes" if bond == "enemy" else "friends"
            yield source(f"{beat.kind}.{side}", BOOK, 12, beat.who, beat.whom, me)
    for colour in (*STATES, *PARTS):
        if f"{colour} {me}" in moment.facts:
            weight = 8 if colour in ("mad", "doomed") else 2 if colour in STATES else 1
            yield source(f"{colour}.watching", BOOK, weight, me, beat.subject)


def _spurs(moment: Moment, name: str) -> Iterator[Source]:
    """A Plot's Compel names its other character only when there is no doubt who that is."""
    world, me = moment.world, moment.role
    for kind in (SPURS.get(demand) for role, demand in world.spurs if role == me):
        others = [plot.toward for plot in world.roles[me].plots if plot.kind == kind]
        sure = len(others) == 1 and not world.has("dead", others[0])
        yield source(f"spur-{kind}.{name}", SPURRED, 1, me, others[0] if sure else "")


def _soliloquies(moment: Moment) -> Iterator[Source]:
    me = moment.role
    yield source("soliloquy.alone", BOOK, 4, me)
    for other in moment.world.roles:
        if other != me:
            yield source("soliloquy.about", BOOK, 2, me, other)


def sources(moment: Moment) -> list[Source]:
    beat, me = moment.beat, moment.role
    if moment.soliloquy:
        found = [*_soliloquies(moment)]
    elif me == beat.who:
        found = [*_script(moment), *_exchanges(moment), source("anyone.doing", GENERAL, 1, me)]
    elif me == beat.whom:
        found = [*_script(moment), *_answers(moment), source("anyone.answering", GENERAL, 1, me)]
    else:
        found = [*_spurs(moment, "lines"), *_script(moment), *_watching(moment)]
        found.append(source("anyone.watching", GENERAL, 1, me, beat.subject))
    return [each for each in (*found, Source(pool("anyone.spare"), SPARE)) if each.speeches]


def asides(moment: Moment) -> list[Source]:
    """Words that a principal adds: always for a Compel or Direction, and at times for a state."""
    me = moment.role
    if moment.soliloquy or me not in moment.beat.principals:
        return []
    states = (state for state in STATES if f"{state} {me}" in moment.facts)
    found = (*_spurs(moment, "asides"), *(source(f"{s}.asides", BOOK, 1, me) for s in states))
    return [each for each in found if each.speeches]


def slips(moment: Moment) -> list[Source]:
    beat, me = moment.beat, moment.role
    other = next((who for who in beat.principals if who != me), "")
    found = [source("slips.anyone", BOOK, 1, me, other)]
    if me == beat.who and not beat.foiled:
        found.append(source(f"{beat.kind}.slips", BOOK, 4, me, beat.whom))
    return found
