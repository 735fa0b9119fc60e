"""Questions about a world that the rules, the AI and the screens all ask."""

from game.imagination.board import path_between
from game.imagination.cards import Equipment, GameCard
from game.imagination.mode import Content, Stats
from game.imagination.world import Believer, World


def equipment(content: Content, believer: Believer) -> list[Equipment]:
    return [content.card_of(Equipment, card) for card in believer.worn]


def limits(content: Content, believer: Believer) -> Stats:
    """The most Truth and Love, and the Move, with what is worn."""
    base = content.mode.believer
    if not believer.worn:
        return base
    worn = equipment(content, believer)
    return Stats(
        truth=base.truth + sum(item.truth for item in worn),
        love=base.love + sum(item.love for item in worn),
        move=base.move + sum(item.move for item in worn),
    )


def playable_games(content: Content, believer: Believer) -> list[GameCard]:
    cards = (content.card.get(card) for card in believer.hand)
    return [c for c in cards if isinstance(c, GameCard) and c.points <= believer.truth]


def standing(content: Content, world: World, realm: str) -> int:
    """How many of a Realm's Bronze Lands have not Fallen."""
    return len([land for land in content.board.bronze[realm] if land not in world.fallen])


def fallen_realms(content: Content, world: World) -> list[str]:
    return [realm for realm in content.board.bronze if not standing(content, world, realm)]


def fall_cost(content: Content, world: World, space: str) -> int:
    last = standing(content, world, content.board.named[space].realm) == 1
    return content.mode.combat.last_land_cost if last else content.mode.combat.fall_cost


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
