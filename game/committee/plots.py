"""Who a scene is between, and what its hero might want from it."""

import re
from collections.abc import Iterator
from itertools import chain

from game.committee import phrasing
from game.committee.story import Content, Element, Plot, Story
from game.committee.world import AGAINST, FOR, Card, Scene, World

_FIRST_PERSON = {"my": "his", "me": "him", "myself": "himself"}


def lore(story: Story, card: Card) -> Element | None:
    return story.element(card.kind, card.text)


def names(story: Story, world: World, scene: Scene) -> tuple[str, str]:
    """The hero, and whoever speaks for the opposing card: a card alone cannot answer back."""
    hero, card = (world.cards[side[0]] for side in scene.sides)
    if card.kind == "character":
        return hero.text, card.text
    cast = [character.text for character in world.of_kind("character")]
    faces = [world.cards[other].text for other in card.of]
    faces += [name for name in cast if name.casefold() in card.text.casefold()]
    face = known.face if (known := story.origin(card.kind, card.text)) else ""
    if card.kind == "climax":
        enemies = face, *reversed(rivals(world, hero.text)), *antagonists(story, hero.text)
        faces += [name for name in enemies if name in cast]
    elif face in cast or (_is_extra(story, face) and all(face not in p.names for p in world.past)):
        # A walk-on part gets one scene. The story belongs to the members' own characters.
        faces.append(face)
    opponent = world.character(scene.seats[AGAINST]).text
    return hero.text, next((name for name in faces if name != hero.text), opponent)


def _is_extra(story: Story, name: str) -> bool:
    return any(extra.text == name for extra in story.extras)


def want(story: Story, scene: Scene) -> str:
    """The stake as a storyteller would put it, even if it was typed in the first person."""
    hero = phrasing.people(story, *scene.names)
    return re.sub(r"\b(my|me|myself)\b", lambda me: hero[_FIRST_PERSON[me[0]]], scene.stake)


def victor(scene: Scene) -> str:
    assert scene.roll is not None
    return scene.names[scene.roll.winner]


def rivals(world: World, name: str) -> list[str]:
    """Whoever has beaten this character, the latest last."""
    return [victor(scene) for scene in world.past if name in scene.names and victor(scene) != name]


def antagonists(story: Story, name: str) -> list[str]:
    """The cards that the story sets against this character."""
    hero = story.person(name)
    return [card for plot in hero.plots for card in plot.against] if hero else []


def slots(story: Story, world: World, scene: Scene) -> dict[str, str]:
    """What a scene's sentences may mention. Only the story's own cards are sure to fit a slot."""
    card = world.cards[scene.sides[AGAINST][0]]
    filled = phrasing.people(story, *scene.names) | {"wording": card.text}
    if story.knows(card.kind, card.text):
        filled["card"] = phrasing.mention(card)
    if story.places:
        filled["place"] = story.places[(len(world.past) * 5 + card.id) % len(story.places)]
    return filled


def own_plots(content: Content, world: World, scene: Scene) -> tuple[Plot, ...]:
    """The hero's own story, in order; or, at a Climax, its end."""
    hero = content.story.person(scene.names[FOR])
    if hero is None:
        return ()
    if world.cards[scene.sides[AGAINST][0]].kind == "climax":
        return (hero.finale,) if hero.finale else ()
    return hero.plots


def stock_plots(content: Content, world: World, scene: Scene) -> Iterator[Plot]:
    """What anybody might want from this opposition, the most particular first."""
    card, stock = world.cards[scene.sides[AGAINST][0]], content.narration.plots
    known = lore(content.story, card)
    if known and card.kind != "character" and world.character(scene.seats[FOR]).id not in card.of:
        yield from known.plots
    if card.kind != "climax" and scene.names[AGAINST] in rivals(world, scene.names[FOR]):
        yield from stock.get("rematch", ())
    yield from stock.get(card.kind, ())
    if card.kind not in ("character", "climax"):
        yield from stock.get("character", ())


def _offers(content: Content, world: World, scene: Scene) -> Iterator[tuple[str, Plot]]:
    filled = slots(content.story, world, scene)
    for plot in chain(own_plots(content, world, scene), stock_plots(content, world, scene)):
        if phrasing.fits(plot.want + plot.opening + plot.won + plot.lost, filled):
            yield phrasing.fill(plot.want, filled), plot


def on_offer(content: Content, world: World, scene: Scene) -> dict[str, Plot]:
    """Every plot that fits the scene, under the stake that it would be played for."""
    offers: dict[str, Plot] = {}
    for stake, plot in _offers(content, world, scene):
        offers.setdefault(stake, plot)
    return offers


def played_for(content: Content, world: World, scene: Scene) -> Plot:
    """The plot behind the scene's stake. A stake in a member's own words has a bare one."""
    found = (plot for stake, plot in _offers(content, world, scene) if stake == scene.stake)
    return next(found, Plot(scene.stake))
