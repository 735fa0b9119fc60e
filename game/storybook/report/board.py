"""What matters in the board game: Faith, Falls, cards and spaces."""

from collections import defaultdict
from collections.abc import Iterator

from game.content.pictures import picture_of
from game.core.saves import Match
from game.imagination.cards import FallEvent, GameCard, deck_of
from game.imagination.events import battle, board, cards
from game.imagination.prototype.events import CharacterChosen, Clashed
from game.imagination.world import VICTORIES
from game.storybook.report.notes import Note, Point, Thing, Trial, unfolding

_IN_MATCHES = "sheets", "whimsy", "rules", "events", "fought", "fell", "powers"


def observe(match: Match) -> Iterator[Note]:
    content, won = match.game.content, match.state.world.ending in VICTORIES
    line, held = "won" if won else "lost", defaultdict[str, list[Thing]](list)
    ages: dict[int, tuple[int, int]] = {}

    def card(card_id: str) -> Thing:
        found = content.card[card_id]
        return Thing(found.name, f"cards/{found.art or found.id}")

    def space(name: str) -> Thing:
        return Thing(name, picture_of(content.board.named[name]))

    for event, world in unfolding(match):
        ages[world.age] = world.faith, len(world.fallen)
        played: tuple[str, ...] = ()
        match event:
            case battle.GamePlayed(one) | battle.RulePlayed(one) | cards.Equipped(_, one):
                played = (one,)
            case cards.EventTurned(one, True):
                played = (one,)
            case cards.Used(_, several):
                played = several
            case battle.BattleBegan(_, where):
                held["fought"].append(space(where))
            case board.Fell(where):
                held["fell"].append(space(where))
            case board.PowerUsed(_, where):
                held["powers"].append(space(where))
            case CharacterChosen(_, sheet):
                held["sheets"].append(
                    Thing(content.mode.characters[sheet].name, f"characters/{sheet}")
                )
            case Clashed(_, creature, courage, ferocity):
                kind = world.creatures[creature].kind
                foe = Thing(content.mode.creatures[kind].name, f"creatures/{kind}")
                yield Trial("common", [foe], courage > ferocity)
            case battle.Settled(passed) if world.staged.kind == "answer":
                yield Trial("answers", [space(world.staged.space)], passed)
            case battle.Settled(passed, by) if by != "forfeit":
                yield Trial("games", [card(world.staged.card)], passed)
                yield Trial("battle-rules", [*map(card, world.staged.rule_cards)], passed)
        for one in played:
            if not isinstance(content.card[one], FallEvent | GameCard):
                held[deck_of(content.card[one])].append(card(one))
    for age, (faith, fallen) in ages.items():
        yield Point("faith", line, age, faith)
        yield Point("falls", line, age, fallen)
    for table in _IN_MATCHES:
        yield Trial(table, held[table], won)
