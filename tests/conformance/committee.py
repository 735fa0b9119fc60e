"""Play Right! for the conformance suite."""

from collections import Counter
from functools import cache

from msgspec.structs import replace

from game.committee.actions import Bring, Create, Oppose, Reword
from game.committee.rules import PlayRight
from game.committee.story import Narration
from game.committee.wording import MAX_LINE, MAX_STAKE, MAX_WORDING
from game.content import stories
from game.content.characters import seat_toys
from game.core.seats import Setup
from tests.conformance.adapter import Adapter


@cache
def _content(mode, source):
    """Without the narrator's stock, every round trip is a tenth of the size."""
    content = stories.load_content(Setup(PlayRight.id, (), 0, mode, source=source))
    return replace(content, narration=Narration())


class Committee(Adapter):
    seat_counts = range(3, 7)
    most_actions = 20_000
    matches = 1
    idleness = 0.45

    def new_game(self, seats, people, dice):
        toys = seat_toys(["human" if seat in people else "random" for seat in range(seats)])
        source = dice.choice([*stories.tales(), "Tom & {Jerry}"])
        setup = Setup(PlayRight.id, toys, dice.below(1 << 32), "short", source=source)
        return PlayRight(replace(setup, by_hand=dice.chance(0.4)), _content(setup.mode, source))

    def fill(self, game, state, action, dice):
        world, step = state.world, state.stack[-1]
        text = f"{dice.choice(['The', 'Ö', '{me}', ' a'])} thing {dice.below(1 << 30)}"
        match action:
            case Create(kind):
                cast = [card.id for card in world.of_kind("character")]
                dice.shuffle(cast)
                others = [card for card in cast if card != world.members[step.seat].character]
                of = {
                    "emotion": others[:1],
                    "item": others[: dice.below(2)],
                    "relationship": cast[:2],
                }
                return Create(kind, text, tuple(of.get(kind, ())))
            case Oppose(card):
                return Oppose(card, dice.choice(["", text]))
            case Bring(card) if game.setup.seats[step.seat].is_person and dice.chance(0.3):
                return Bring(card, dice.choice(["", "A “caption” 🎩"]), aloud=True)
            case Bring(card):
                return Bring(card, text)
            case Reword(card):
                return Reword(card, text)
        return action

    def spoil(self, game, state, action):
        match action:
            case Create(kind):
                return [action, Create(kind, "a" * (MAX_WORDING + 1)), Create(kind, "a", (999,))]
            case Oppose(card):
                return [Oppose(card, "a" * (MAX_STAKE + 1))]
            case Bring(card) if card % 4 == 0:
                return [Bring(card, " \n\x00"), Bring(card, "a" * (MAX_LINE + 1))]
            case Reword(card):
                return [action, Reword(card, state.world.cards[card].text)]
        return []

    def inventory(self, game, state):
        """Cards are made as play goes, and the bank is endless. So this counts what is amiss."""
        world = state.world
        ids = sorted([*world.cards, *(card.id for card in world.gone)])
        return Counter(
            lost=ids != list(range(1, len(ids) + 1)),
            orphans=sum(
                other not in world.cards for card in world.cards.values() for other in card.of
            ),
            debts=sum(min(*card.beads, card.dice) < 0 for card in world.cards.values()),
            overdrawn=sum(member.pool < 0 for member in world.members),
        )

    def scramble(self, game, state, seat, dice):
        state.dice.state = dice.below(1 << 64)

    def scramble_event(self, event, seat):
        return event

    def dice(self, state):
        return state.dice

    def secrets(self, state, seat):
        return ()
