"""Which skill answers a question about Play Right!."""

from msgspec import json

from game.committee import measures, phrasing, plots, rehearsals
from game.committee.actions import Bring, Create, Object, Oppose, Reword, Veto
from game.committee.rules import PlayRight, View
from game.core.contract import Action, Pass
from game.core.dice import Dice
from game.core.minds import Advice, Choice, Rehearsal


def _cards(game: PlayRight, view: View) -> list[Create]:
    cast = {card.text: card.id for card in view.world.of_kind("character")}
    taken = {card.text for card in view.world.cards.values()}
    return [
        Create(e.kind, e.text, tuple(cast[name] for name in e.of))
        for e in game.content.story.elements
        if Create(e.kind) in view.actions and e.text not in taken and set(e.of) <= set(cast)
    ]


def _words(game: PlayRight, seat: int, view: View, action: Action) -> list[str]:
    world, story = view.world, game.content.story
    if isinstance(action, Oppose):
        from msgspec.structs import replace

        scene = measures.scene_against(world, seat, action.card)
        scene = replace(scene, names=plots.names(story, world, scene))
        used = {past.stake for past in world.past}
        return [s for s in plots.on_offer(game.content, world, scene) if s not in used] + ["win"]
    if isinstance(action, Bring):
        side, card = world.staged.seats.index(seat), world.cards[action.card]
        slots = phrasing.people(story, world.staged.names[side], world.staged.names[1 - side])
        known = plots.lore(story, card)
        lines = [phrasing.sentence(line, slots) for line in (known.lines if known else ())]
        lines += [f"{slots['me']} brought up {card.text} ({n})." for n in range(5)]
        return [line for line in lines if all(line != said.text for said in world.staged.lines)]
    return [f"something new ({len(world.past)}, {world.staged.successes})"] if world.scene else []


def decide(game: PlayRight, seat: int, view: View, dice: Dice) -> Choice[Action]:
    actions: list[Action] = [
        a for a in view.actions if not isinstance(a, Create | Veto | Object | Reword)
    ]
    mine = view.world.members[seat].character
    actions += [card for card in _cards(game, view) if mine not in card.of][:3]
    action = Pass() if Pass() in actions and dice.chance(0.25) else dice.choice(actions)
    if isinstance(action, Oppose | Bring):
        action = type(action)(action.card, _words(game, seat, view, action)[0])
    return Choice(action, "Eeny, meeny, miny, moe.")


def advise(game: PlayRight, rehearsal: Rehearsal[View]) -> Advice:
    action, view = rehearsals.subject(rehearsal.about), rehearsal.view
    if action is None:
        return Advice(tiles=tuple(json.encode(c).decode() for c in _cards(game, view)[:4]))
    if isinstance(action, Create):
        return Advice(tiles=tuple(c.text for c in _cards(game, view) if c.kind == action.kind)[:3])
    return Advice(tiles=tuple(_words(game, rehearsal.seat, view, action)[:3]))
