"""Questions about a world that the rules, the AI and the screens all ask."""

from game.imagination.board import path_between
from game.imagination.cards import Equipment, GameCard
from game.imagination.mode import Content, Stats
from game.imagination.world import Believer, World


def equipment(content: Content, believer: Believer) -> list[Equipment]:
    return [content.card_of(Equipment, card) for card in believer.worn]


def limits(content: Content, believer: Believer) -> Stats:
    """The most Truth and Love, and the Move and Courage, with what is worn or lent."""
    mode, lent = content.mode, believer.inspired
    base = mode.characters[believer.character].stats if believer.character else mode.believer
    if not (believer.worn or lent):
        return base
    truth, love, courage, move = base.truth + lent, base.love + lent, base.courage + lent, base.move
    for item in equipment(content, believer):
        truth, love = truth + item.truth, love + item.love
        courage, move = courage + item.courage, move + item.move
    return Stats(truth, love, move, courage)


def playable_games(content: Content, believer: Believer) -> list[GameCard]:
    cards = (content.card.get(card) for card in believer.hand)
    return [c for c in cards if isinstance(c, GameCard) and c.points <= believer.truth]


def standing(content: Content, world: World, realm: str) -> int:
    """How many of a Realm's Bronze Lands have not Fallen."""
    return len([land for land in content.board.bronze[realm] if land not in world.fallen])


def fallen_realms(content: Content, world: World) -> list[str]:
    return [realm for realm in content.board.bronze if not standing(content, world, realm)]


def all_fallen(content: Content, world: World) -> bool:
    return not any(standing(content, world, realm) for realm in content.board.bronze)


def fall_cost(content: Content, world: World, space: str) -> int:
    realm, costs = content.board.named[space].realm, content.mode.combat
    left = standing(content, world, realm)
    if left == 1:
        return costs.last_land_cost
    return (left == len(content.board.bronze[realm]) and costs.first_land_cost) or costs.fall_cost


def rule_allowance(content: Content, world: World) -> int:
    """How many Rules the Realist may play in the battle under way."""
    battle, mode = world.staged, content.mode
    if battle.creature is None:
        most = mode.combat.faith_rules
    else:
        most = mode.creatures[world.creatures[battle.creature].kind].truth
    parried = sum(item.fewer_rules for item in equipment(content, world.believers[battle.seat]))
    return max(1, most - parried)


def path_ban(world: World, start: str, to: str) -> str:
    """Why nobody may take this path, or ""."""
    if world.tollbooth and world.tollbooth == path_between(start, to):
        return "The Tollbooth blocks that path."
    return ""


def creature_ban(content: Content, world: World, start: str, to: str) -> str:
    """Why a creature may not take this path, or ""."""
    if content.board.named[to].ring == "silver" and to not in world.fallen:
        return "Creatures cannot enter a Silver Land until its Realm has Fallen."
    if world.bars and any(bar.space == to for bar in world.bars):
        return "The walls are up: creatures cannot enter."
    return path_ban(world, start, to)
