"""Where a character's next line may come from: the play's own script first, then the book."""

import re
from collections.abc import Iterator

from ai.theatre.lines.book import pool, verbatim
from ai.theatre.lines.moment import Moment, Source, Tier, source
from ai.theatre.lines.watchers import STATES, watching
from game.theatre.aspects import CRAFTS, MEANINGS

SPURS = {meaning.compel.demand: kind for kind, meaning in MEANINGS.items()} | {
    craft.direction.demand: kind for kind, craft in CRAFTS.items()
}
# A take is written as a dialogue, and the doer speaks first. A line that sounds like an answer
# cannot open it, and a later line can only if it is long enough to explain itself.
_ANSWERING = re.compile(
    r"^(Then|And|But|So|Nor|Or|None|Nothing|That|Because|Very|Quite|Of course|Still|Which)\b"
    r"|\b([Yy]es|[Nn]o|either)[.,!]"
)
_OPENS_WELL = re.compile(r"(?=.{76})[^.!?]{21}")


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
    if own and ((cue := moment.cue) or moment.role == moment.beat.whom):
        cued = next((at for at, (_, text) in enumerate(lines) if text in cue), -1)
        answer = next((at for at in own if at > cued), own[-1])
        yield Source((verbatim(lines[answer][1]),), Tier.SCRIPT if cued < 0 else Tier.ANSWER)
        return
    for at in own:
        text = lines[at][1]
        opens = not _ANSWERING.search(text) and (at == own[0] or _OPENS_WELL.match(text))
        if at == 0 or opens or moment.role != moment.beat.who or not moment.beat.whom:
            yield Source((verbatim(text),), Tier.SCRIPT, 2 if at == own[0] else 1)


def _exchanges(moment: Moment) -> list[Source]:
    beat = moment.beat
    cast = beat.who, beat.whom, beat.about
    if beat.foiled:
        return [source(f"{beat.kind}.foiled", Tier.BOOK, 1, *cast)]
    return [
        source(f"motive.{beat.motive}", Tier.BOOK, 1.5, *cast),
        source(f"{beat.kind}.played", Tier.BOOK, 1, *cast),
    ]


def _answers(moment: Moment) -> Iterator[Source]:
    beat, cue = moment.beat, moment.cue
    for each in _exchanges(moment):
        replies = tuple(s.reply for s in each.speeches if s.reply and s.mark in cue)
        yield each._replace(speeches=replies, tier=Tier.ANSWER)
    name = "foiled_answers" if beat.foiled else "answers"
    yield source(f"{beat.kind}.{name}", Tier.BOOK, 1, beat.who, beat.whom)


def _spurs(moment: Moment, name: str) -> Iterator[Source]:
    """A Plot's Compel names its other character only when there is no doubt who that is."""
    world, me = moment.world, moment.role
    for kind in (SPURS.get(demand) for role, demand in world.spurs if role == me):
        others = [plot.toward for plot in world.roles[me].plots if plot.kind == kind]
        sure = len(others) == 1 and not world.has("dead", others[0])
        yield source(f"spur-{kind}.{name}", Tier.SPURRED, 1, me, others[0] if sure else "")


def _soliloquies(moment: Moment) -> Iterator[Source]:
    me = moment.role
    yield source("soliloquy.alone", Tier.BOOK, 4, me)
    for other in moment.world.roles:
        if other != me:
            yield source("soliloquy.about", Tier.BOOK, 2, me, other)


def sources(moment: Moment) -> list[Source]:
    beat, me = moment.beat, moment.role
    if moment.soliloquy:
        found = [*_soliloquies(moment)]
    elif me == beat.who:
        found = [*_script(moment), *_exchanges(moment), source("anyone.doing", Tier.GENERAL, 1, me)]
    elif me == beat.whom:
        found = [
            *_script(moment),
            *_answers(moment),
            source("anyone.answering", Tier.GENERAL, 1, me),
        ]
    else:
        found = [*_spurs(moment, "lines"), *_script(moment), *watching(moment)]
    return [each for each in (*found, Source(pool("anyone.spare"), Tier.SPARE)) if each.speeches]


def asides(moment: Moment) -> list[Source]:
    """Words that a principal adds for a Compel, a Direction or a state.

    Each is written twice: to go before the doer's line, and after the answer to it.
    """
    me = moment.role
    if moment.soliloquy or me not in moment.beat.principals:
        return []
    states = (state for state in STATES if f"{state} {me}" in moment.facts)
    found = [*_spurs(moment, "asides"), *(source(f"{s}.asides", Tier.BOOK, 1, me) for s in states)]
    if me != moment.beat.who:
        found = [x._replace(speeches=tuple(s.reply for s in x.speeches if s.reply)) for x in found]
    return [each for each in found if each.speeches]
