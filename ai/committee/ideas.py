"""Thinks up new cards, new wordings and stakes that suit the story so far."""

from collections.abc import Iterator
from itertools import combinations

from msgspec.structs import replace

from ai.committee import books, shapes
from ai.committee.sight import Sight
from ai.language.judge import meaning
from ai.language.judge.places import content_roots
from game.committee import measures, phrasing, plots
from game.committee.actions import Create
from game.committee.steps.resolution import Reinvest
from game.committee.story import Kind, Plot
from game.committee.wording import MAX_STAKE, element_fault, wording_fault
from game.committee.world import AGAINST, FOR, Card, Scene

Idea = tuple[float, Create]

_STORY, _CORE, _FAVOURED, _CROWDED = 1.5, 0.8, 0.5, 0.6
_PLENTY = 4
_LAST_RESORT = "see this through"


def _from_the_story(sight: Sight) -> Iterator[Idea]:
    cast = {card.text: card.id for card in sight.world.of_kind("character")}
    table = " ".join([sight.story.name, *cast])
    theme = meaning.gist(content_roots(table))
    for element in sight.story.elements:
        if cast.keys() >= set(element.of):
            # A tale's own cards all suit it. For a typed story, its name and cast must tell.
            suits = 0.0 if sight.story.id else theme @ meaning.gist(content_roots(element.text))
            of = tuple(cast[name] for name in element.of)
            worth = _STORY + _CORE * element.core + 2 * round(float(suits), 3)
            yield worth, Create(element.kind, element.text, of)


def _from_the_cast(sight: Sight) -> Iterator[Idea]:
    book, cast = books.frames("ideas"), sight.world.of_kind("character")
    kinds: tuple[Kind, ...] = ("emotion", "item", "backstory", "event", "character", "climax")
    for card in cast:
        for kind in kinds:
            of: tuple[int, ...] = (card.id,) if kind == "emotion" else ()
            if kind != "character" or "'s " not in card.text:
                texts = (phrasing.fill(frame, {"me": card.text}) for frame in book[kind])
                yield from ((0.0, Create(kind, text, of)) for text in texts)
    for pair in combinations(cast, 2):
        of = tuple(card.id for card in pair)
        yield 0.0, Create("relationship", sight.dice.choice(book["relationship"]), of)
    if sight.me.character is not None:
        hero = sight.world.character(sight.seat).text
        for rival in plots.rivals(sight.world, hero)[-1:]:
            for frame in book["reckoning"]:
                yield (
                    _STORY - 0.3,
                    Create("climax", phrasing.fill(frame, {"me": hero, "foe": rival})),
                )


def _spent(sight: Sight) -> set[str]:
    """Wordings that have had their day: on the table, gone from it, or since reworded."""
    used = {card.text for card in (*sight.world.cards.values(), *sight.world.gone)}
    used |= {e.text for e in sight.story.elements if not used.isdisjoint(e.becomes)}
    return set(map(str.casefold, used))


def _allowed(sight: Sight, new: Create) -> bool:
    on_own = new.kind != "relationship" and sight.me.character in new.of
    if on_own and isinstance(sight.view.step, Reinvest):
        return False
    return not element_fault(sight.world, new)


def cards(sight: Sight) -> Iterator[Create]:
    """New cards that this seat may create now, the best first."""
    if sight.wordless:
        return iter(sight.may(Create)[-1:])
    kinds = {
        new.kind: min(len(sight.world.of_kind(new.kind)), _PLENTY) for new in sight.may(Create)
    }
    spent = _spent(sight)

    def worth(idea: Idea) -> float:
        rank, new = idea
        rank += _FAVOURED * (new.kind in sight.toy.favours) - _CROWDED * kinds[new.kind]
        return rank - 9 * (new.text.casefold() in spent) + sight.whim(1)

    ideas = [
        idea for idea in (*_from_the_story(sight), *_from_the_cast(sight)) if idea[1].kind in kinds
    ]
    return (new for _, new in sorted(ideas, key=worth, reverse=True) if _allowed(sight, new))


def wordings(sight: Sight, blank: Create) -> list[str]:
    """What could be written on a card of this kind, for these characters if it names any."""
    texts = [
        new.text
        for new in cards(sight)
        if new.kind == blank.kind and (not blank.of or set(new.of) == set(blank.of) or not new.of)
    ]
    if blank.kind == "relationship":
        spare = list(books.frames("ideas")["relationship"])
        sight.dice.shuffle(spare)
        texts += spare
    return [
        t for t in dict.fromkeys(texts) if not wording_fault(sight.world, blank.kind, t, blank.of)
    ]


def legacy(sight: Sight) -> Create | None:
    """The Backstory that the scene just rolled leaves behind it."""
    scene = sight.world.staged
    if scene.roll is None or scene.sides[AGAINST][0] not in sight.world.cards:
        return None
    if sight.wordless:
        return Create("backstory")
    won = scene.roll.winner == FOR
    plot = plots.played_for(sight.content, sight.world, scene)
    slots = plots.slots(sight.story, sight.world, scene)
    own = plot.prize if won else plot.scar
    for frame in [own] if own else books.frames("ideas")["won" if won else "lost"]:
        if _allowed(sight, new := Create("backstory", phrasing.fill(frame, slots))):
            return new
    return None


def turns_in_the_story(sight: Sight, card: Card) -> list[str]:
    """What the story says that this card may become."""
    family = sight.story.origin(card.kind, card.text)
    later = (family.text, *family.becomes) if family else (card.text,)
    texts = later[later.index(card.text) + 1 :]
    return [text for text in texts if not wording_fault(sight.world, card.kind, text, card.of)]


def rewordings(sight: Sight, card: Card) -> list[str]:
    book, said = books.frames("ideas"), shapes.phrase(card.kind, card.text)
    if card.kind in ("emotion", "relationship"):
        spare = list(book[card.kind])
    elif said.shape == "clause":
        spare = [frame.replace("{card}", said.text) for frame in book["doubts"]]
    elif card.kind == "character":
        title = card.text.removeprefix("the ")
        pattern = "{name} the {epithet}" if title == card.text else "the {epithet} {name}"
        spare = [phrasing.fill(pattern, {"name": title, "epithet": e}) for e in book["epithets"]]
    else:
        bare = said.text.removeprefix("the ")
        spare = [
            f"the {turn} {bare}" if bare != said.text else f"{bare}, now {turn}"
            for turn in book["turns"]
        ]
    sight.dice.shuffle(spare)
    fit = (text for text in spare if not wording_fault(sight.world, card.kind, text, card.of))
    return list(dict.fromkeys([*turns_in_the_story(sight, card), *fit]))


def named_scene(sight: Sight, card: int) -> Scene:
    scene = measures.scene_against(sight.world, sight.seat, card)
    return replace(scene, names=plots.names(sight.story, sight.world, scene))


def next_plots(sight: Sight, scene: Scene) -> list[Plot]:
    """The hero's own plots that are due. They are spread over the sittings, and come in order."""
    own, world = plots.own_plots(sight.content, sight.world, scene), sight.world
    if sight.mode.faces_climaxes(world.sitting):
        return list(own)
    slots = plots.slots(sight.story, world, scene)
    played = {past.stake for past in world.past if past.names[FOR] == scene.names[FOR]}
    done = max(
        (at + 1 for at, p in enumerate(own) if phrasing.fill(p.want, slots) in played), default=0
    )
    # Rounded up, so that the first is due at once and a short match has a choice.
    due = -(-len(own) * world.sitting // max(2, sight.mode.sittings - 1))
    return list(own[done:due])


def stakes(sight: Sight, card: int) -> list[str]:
    """What this seat's character might want against the card, the best first."""
    scene, world = named_scene(sight, card), sight.world
    offers = plots.on_offer(sight.content, world, scene)
    own, due = plots.own_plots(sight.content, world, scene), next_plots(sight, scene)
    known = plots.lore(sight.story, world.cards[card])
    mine = [past for past in world.past if past.names[FOR] == scene.names[FOR]]

    def worth(stake: str) -> float:
        plot = offers[stake]
        uses = sight.said.count(phrasing.signature(plot.opening)) if plot.opening else 0
        rank = 3.0 if plot in due else -1.0 if plot in own else 0.0
        rank += (world.cards[card].text in plot.against) + 0.6 * (
            plot in sight.content.narration.plots.get("rematch", ())
        )
        rank += 1.5 * (known is not None and known.kind != "character" and plot in known.plots)
        return rank - 5 * (uses + any(past.stake == stake for past in mine)) + sight.whim(1)

    ranked = [stake for stake in sorted(offers, key=worth, reverse=True) if len(stake) <= MAX_STAKE]
    lost = [p.stake for p in mine if p.stake and plots.victor(p) != scene.names[FOR]]
    # Something lost is worth one more try, some sittings later.
    retries = [
        s
        for s in lost
        if s in offers and sum(p.stake == s for p in mine) == 1 and s != mine[-1].stake
    ]
    if retries and not due and sight.dice.chance(0.3):
        ranked.insert(0, retries[0])
    return list(dict.fromkeys(ranked)) or [_LAST_RESORT]
