"""What there is to know about a card, space, seat or creature under the Prototype rules."""

from game.core.text import counted
from game.imagination import measures
from game.imagination.cards import FallEvent, GameCard, RuleCard
from game.imagination.world import Creature
from game.screens.board import dossier
from game.screens.board.dossier import Dossier, Dossiers
from game.screens.board.show import Show
from game.screens.board.words import POWERS
from game.screens.toys import toy


def of_card(show: Show, card_id: str) -> Dossier:
    card, face = show.content.card[card_id], show.face(card_id)
    if isinstance(card, FallEvent):
        return dossier.of_face(face)
    facts = [face.text]
    if isinstance(card, GameCard):
        facts = [
            f"In Whimsical Combat, with Truth {card.points} or more: {card.text}",
            f"In a Group Whimsy: {card.group or 'not possible.'}",
        ]
    saving = " Or save it, to pay for a Fall." if isinstance(card, RuleCard) else ""
    facts.append(f"Laid in Common Combat, its Power is {card.points}.{saving}")
    return dossier.of_face(face, *facts, f"The deck has {counted(card.copies, 'copy', 'copies')}.")


def of_space(show: Show, name: str) -> Dossier:
    content, world, sheet = show.content, show.world, dossier.of_space(show, name)
    space = content.board.named[name]
    facts = [space.about, f"End your turn here: {POWERS[space.power]}"]
    if space.ring == "gold":
        facts.append("Hand in a trophy here for Faith. A creature here can make an assault.")
        return sheet._replace(facts=facts)
    left = measures.standing(content, world, space.realm)
    standing = counted(left, "Bronze Land")
    facts.append(f"A {space.ring.title()} Land of {space.realm}, which has {standing} left.")
    if name in world.fallen:
        state = "Fallen. A Group Whimsy can restore it." if left else "Fallen for good."
        facts[1] = f"{state} Its power is lost."
        return sheet._replace(summary=f"{name}: {state}", facts=facts)
    if space.ring == "silver":
        facts.append("Creatures cannot enter until it has Fallen.")
    else:
        last = " It is the last of its Realm!" * (left == 1)
        cost = counted(measures.fall_cost(content, world, name), "card")
        facts.append(f"Its Fall would cost the Realist {cost}.{last}")
    return sheet._replace(facts=facts)


def _of_realist(show: Show) -> Dossier:
    world = show.world
    seat, held = show.seats[world.realist], counted(len(world.rule_hand), "Rule card")
    who = toy(seat.character)
    facts = [
        "The Realist, for the whole match." + ("" if seat.is_person else f" Likes {who.taste}."),
        f"Holds {held}, and draws {show.content.mode.hands.rule_draw} a turn.",
        f"Creatures: {len(world.creatures)} on the board, {sum(world.bag.values())} in the bag, "
        f"and {len(world.banished)} banished for good.",
        f"Points: {world.believers[world.realist].realist_points}.",
    ]
    summary = f"{seat.name} is the Realist, and holds {held}."
    return Dossier(seat.name, summary, facts, None, f"portraits/{who.id}-stern", who.colour)


def of_seat(show: Show, index: int) -> Dossier:
    content, name, me = show.content, show.seats[index].name, show.world.believers[index]
    if index == show.world.realist:
        return _of_realist(show)
    sheet, most = content.mode.characters[me.character], measures.limits(content, me)
    stats = f"Courage {most.courage}, Love {me.love}, Truth {me.truth}, Move {most.move}."
    stats = stats if me.alive else "Forgotten, and out of the game."
    held = f"{counted(len(me.hand), 'card')} and {counted(len(me.trophies), 'trophy', 'trophies')}"
    worn = " ".join(f"{item.name}: {item.text}" for item in measures.equipment(content, me))
    facts = [
        f"The {sheet.name}. {sheet.special}",
        stats + " A point of each of the first three is lent for this turn." * me.inspired,
        f"Holds {held}, at {me.space}. Points: {me.points}." if me.alive else "",
        worn,
    ]
    return Dossier(name, f"{name}, the {sheet.name}: {stats}", facts, None, show.piece(index))


def of_creature(show: Show, creature: Creature) -> Dossier:
    kind = show.content.mode.creatures[creature.kind]
    stats = (
        f"Ferocity {kind.ferocity}, Toughness {kind.toughness}, "
        f"Painful Truth {kind.truth}, Move {kind.move}."
    )
    facts = [
        stats,
        f"In Common Combat the Realist adds up to {counted(kind.truth, 'card')} to its Ferocity, "
        f"and {kind.toughness} comes off the cards laid against it.",
        f"In Whimsical Combat it brings up to {counted(kind.truth, 'Rule')}.",
        f"It is at {creature.space}." + " It cannot move this turn." * creature.held,
    ]
    return Dossier(kind.name, f"{kind.name}: {stats}", facts, None, f"creatures/{creature.kind}")


DOSSIERS = Dossiers(of_card, of_space, of_seat, of_creature)
