"""A Prototype position between two seats' parts, as the numbers from which it is judged.

After a change here, run `python -m scripts.fit_outlook --modes prototype`.
"""

from collections import defaultdict

from ai.imagination.routes import routes
from ai.imagination.strong.omens import Omens
from game.imagination.cards import GameCard
from game.imagination.measures import limits
from game.imagination.mode import Content
from game.imagination.prototype.measures import character
from game.imagination.world import Believer, Creature, World

_FAR = 4


class OmenReader:
    def __init__(self, content: Content) -> None:
        self.content = content
        self.board = content.board
        self._steps: dict[str, dict[str, int]] = {}
        self._games = {card.id: card for card in content.cards if isinstance(card, GameCard)}
        whimsy = content.decks["whimsy"]
        self._table: Omens = {
            "events a turn": content.mode.turn.count("event"),
            "rule draw": content.mode.hands.rule_draw,
            "games in ten cards": 10 * sum(card in self._games for card in whimsy) / len(whimsy),
        }

    def steps(self, start: str) -> dict[str, int]:
        if start not in self._steps:
            self._steps[start] = {to: way[0] for to, way in routes(self.board, start).items()}
        return self._steps[start]

    def read(self, world: World) -> Omens:
        """Whatever is left out is zero."""
        omens: Omens = defaultdict(float, self._table)
        board, end = self.board, self.content.mode.tracks.end
        standing = {
            realm: [land for land in lands if land not in world.fallen]
            for realm, lands in board.bronze.items()
        }
        left = [len(lands) for lands in standing.values() if lands]
        savable = [land for land in world.fallen if standing[board.named[land].realm]]
        gates = [gate for gate in board.neighbours[board.heart] if gate in world.fallen]
        for near in (1, 3, 6, 12, end):
            omens[f"age within {near}"] = max(0, near - (end - world.age))
            omens[f"faith within {near}"] = max(0, near - max(0, end - world.faith))
        for count in range(4):
            omens[f"at most {count} realms"] = len(left) <= count
            omens[f"realms of {count + 1}"] = left.count(count + 1)
            omens[f"over {2 * count} rule cards"] = len(world.rule_hand) > 2 * count
        omens["rule cards"], omens["open gates"] = len(world.rule_hand), len(gates)
        omens["savable"], omens["realist's part"] = len(savable), world.active == world.realist
        omens["bag"] = min(10, sum(world.bag.values()))
        hunted: set[str] = set()
        for seat in world.in_play():
            waiting = world.active != world.realist and seat >= world.active
            near_me = self._believer(world, world.believers[seat], waiting, savable, omens)
            hunted.update(near_me * waiting)
        for creature in world.creatures.values():
            post = self._post(creature, standing, gates)
            omens[f"{post}, {'hunted' if creature.space in hunted else 'free'}"] += 1
        return omens

    def _believer(
        self, world: World, me: Believer, waiting: bool, savable: list[str], omens: Omens
    ) -> list[str]:
        """Returns the spaces of the creatures in its reach."""
        most, steps, when = limits(self.content, me), self.steps(me.space), ("next", "now")[waiting]
        games = [self._games[card] for card in me.hand if card in self._games]
        worn = (self.content.card[card] for card in me.worn)
        kept = {getattr(item, "keeps_game", None) for item in worn}
        omens[f"{when}: alive"] += 1
        for count in range(3):
            omens[f"{when}: over {count} games"] += len(games) > count
        omens["a game for ever"] += any(game.game in kept for game in games)
        omens["searches"] += bool(character(self.content, me).searches)
        omens["cards"] += len(me.hand)
        omens["worn"] += len(me.worn)
        omens["courage"] += most.courage
        omens["trophies"] += len(me.trophies)
        omens[f"love {min(4, me.love)}"] += 1
        omens[f"truth {min(4, me.truth)}"] += 1
        home = min(_FAR, steps[self.board.heart])
        omens[f"{when}: steps from home"] += home
        omens[f"{when}: guarding"] += not home
        omens[f"{when}: may bolster"] += bool(me.trophies) and home <= most.move
        if any(game.group for game in games):
            omens[f"{when}: may restore"] += any(steps[land] <= most.move for land in savable)
        near = [c.space for c in world.creatures.values() if steps[c.space] <= most.move]
        close = sum(steps[space] <= 1 for space in near)
        omens[f"{when}: beset"] += min(3, close)
        omens[f"{when}: in peril"] += min(2, close) * (me.love == 1 and not games)
        return near

    def _post(self, creature: Creature, standing: dict[str, list[str]], gates: list[str]) -> str:
        """The most dangerous thing that a creature is placed to do."""
        if creature.space == self.board.heart:
            return "at the cottage"
        steps = self.steps(creature.space)
        move = self.content.mode.creatures[creature.kind].move * (not creature.held)
        gate = min((steps[gate] for gate in gates), default=_FAR)
        if gate < move:
            return "at the gate"
        realms = (lands for lands in standing.values() if any(steps[to] <= move for to in lands))
        fewest = min(map(len, realms), default=0)
        if fewest != 1 and gate < 2 * move:
            return "near the gate"
        return f"near a realm of {min(3, fewest)}"
