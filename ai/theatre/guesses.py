"""What a person may have meant by an Edit that the rules could not read."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import permutations

from ai.language.judge import meaning
from ai.language.judge.places import content_roots
from game.core.text import fold
from game.theatre.kinds import KINDS
from game.theatre.reading import understand
from game.theatre.script import Play
from game.theatre.wording import fill
from game.theatre.world import World

_GUESSES = 3
# A sentence that the rules do read, and words that are near it in meaning.
SENSES = {
    "{A} forgives {B}.": "forgive apologise sorry hug embrace peace reconcile mercy",
    "{A} quarrels with {B}.": "quarrel argue insult shout curse rude angry throw spit",
    "{A} wounds {B}.": "wound hit strike hurt kick push trip bite attack",
    "{A} kills {B} in a duel.": "duel sword challenge fight battle defeat",
    "{A} murders {B}.": "murder kill dagger shoot assassin eat cliff",
    "{A} poisons {B}.": "poison venom toxic",
    "{A} banishes {B}.": "banish exile dismiss evict deport",
    "{A} woos {B}.": "woo kiss love flirt dance romance flower poem date",
    "{A} marries {B}.": "marry wedding bride ring elope engaged",
    "{A} spurns {B}.": "spurn reject divorce ignore refuse snub",
    "{A} exposes {B}.": "expose accuse truth secret letter proof discover confess overhear",
    "{A} plots against {B}.": "plot scheme trick trap spy bribe blackmail",
    "{A} betrays {B}.": "betray lie cheat steal traitor",
    "{A} swears to serve {B}.": "swear oath loyal kneel serve join ally hire",
    "{A} captures {B}.": "capture arrest prison cage chain tie guard",
    "{A} frees {B}.": "rescue free escape key unlock",
    "{A} enchants {B}.": "spell magic potion frog transform wand",
    "{A} heals {B}.": "heal cure doctor medicine nurse antidote",
    "{A} warns {B}.": "warn advise talk beg plead persuade comfort",
    "{A} teases {B}.": "joke tease laugh prank pie tickle silly",
    "{A} gives the crown to {B}.": "abdicate retire heir inherit",
    "{A} takes the crown.": "crown throne king queen rule coup overthrow",
    "{A} flees.": "flee run leave sail travel vanish",
    "{A} comes home.": "return home arrive army",
    "{A} goes mad.": "mad insane crazy scream",
    "{A} dies.": "die death dead choke drown fall",
    "{A} puts on a disguise.": "disguise costume mask hide pretend",
}
_STOPPING = "stop knock block interrupt prevent grab snatch save shield refuse"


@cache
def _vectors(words: str) -> meaning.Floats:
    return meaning.vectors(content_roots(words))


def _named(world: World, me: str, text: str) -> tuple[list[str], str]:
    """The living whom the text names, in order, and the text without their names."""
    found: dict[int, str] = {}
    names = {fold(role.name).removeprefix("the "): who for who, role in world.roles.items()}
    for name in sorted(names, key=len, reverse=True):
        for place in re.finditer(rf"(?<!\w){re.escape(name)}(?!\w)", text):
            found[place.start()] = names[name]
        text = re.sub(rf"(?<!\w){re.escape(name)}(?!\w)", " " * len(name), text)
    found |= {place.start(): me for place in re.finditer(r"\b(?:i|me)\b", text)}
    order = dict.fromkeys(found[place] for place in sorted(found))
    return [who for who in order if who in world.living], text


def _ranked(world: World, me: str, words: str) -> Iterator[tuple[float, str]]:
    coming = world.beat
    named, rest = _named(world, me, fold(words))
    if coming is None or not (roots := content_roots(rest)):
        return
    said = meaning.vectors(roots)

    def likeness(senses: str) -> float:
        return float((said @ _vectors(senses).T).max())

    if set(named) & set(coming.principals) and not coming.foiled:
        harmful = KINDS[coming.kind].stance == "harm" and coming.whom
        yield (
            likeness(_STOPPING),
            fill(world, "{A} relents." if harmful else "Stop {A}.", coming.who),
        )
    cast = list(dict.fromkeys([*named, *coming.principals]))[: max(2, len(named))]
    for sentence, senses in SENSES.items() if named else ():
        for who in permutations(cast, 1 + ("{B}" in sentence)):
            # Whoever is named first most likely does it.
            yield likeness(senses) - 0.15 * cast.index(who[0]), fill(world, sentence, *who)


def guesses(play: Play, world: World, seat: int, words: str) -> tuple[str, ...]:
    """The nearest plain sentences that the story allows."""
    found = []
    for _, sentence in sorted(_ranked(world, world.actors[seat].role, words), reverse=True):
        if understand(play, world, seat, sentence).kind != "free":
            found.append(sentence)
            if len(found) == _GUESSES:
                break
    return tuple(found)
