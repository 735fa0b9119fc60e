"""What steps are written in: the table, and the verbs that they share."""

from typing import Any

from msgspec.structs import replace

from game.committee import narrator
from game.committee.actions import Create
from game.committee.events import Happening
from game.committee.story import KINDS, Content
from game.committee.wording import as_wording
from game.committee.world import Card, Roll, Scene, World
from game.core.dice import Dice
from game.core.seats import Setup
from game.core.steps import Machine, Option

_BLANKS = tuple(map(Create, KINDS))


class Play(Machine):
    """One action's worth of the match: the state, its content, and the events so far."""

    def __init__(
        self, setup: Setup, content: Content, world: World, stack: list[Any], dice: Dice
    ) -> None:
        super().__init__(stack, dice)
        self.setup = setup
        self.content = content
        self.mode = content.mode
        self.world = world

    @property
    def over(self) -> bool:
        return self.world.phase == "over"

    def emit(self, event: Happening) -> None:
        event.happen(self.world)
        self.events.append(event)

    def with_opening(self, scene: Scene) -> Scene:
        return narrator.opened(self.content, self.world, scene)

    def with_outcome(self, roll: Roll) -> Roll:
        told = narrator.outcome(self.content, self.world, self.world.staged, roll)
        return replace(roll, outcome=told)

    def name(self, seat: int) -> str:
        return self.setup.seats[seat].name

    def new_card(self, seat: int, new: Create) -> Card:
        """The card, with one of the seat's beads. It is owned if its holder is."""
        world = self.world
        beads = tuple(int(other == seat) for other in range(len(world.members)))
        held = new.of and new.kind != "relationship"
        owner = world.cards[new.of[0]].owner if held else None
        return Card(world.next_id, new.kind, as_wording(new.text), beads, new.of, seat, owner)

    def creations(self, ban: str = "") -> list[Option]:
        cast = len(self.world.of_kind("character"))
        needs = {
            "emotion": "An Emotion needs a character to feel it." if cast < 1 else "",
            "relationship": "A Relationship needs two characters." if cast < 2 else "",
        }
        return [(blank, ban or needs.get(blank.kind, "")) for blank in _BLANKS]
