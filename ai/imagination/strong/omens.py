"""A position between turns, as the numbers from which its outlook is judged.

None of them names a space, so they serve on any board. After a change here, run
`python -m scripts.fit_outlook`.
"""

from collections import defaultdict

from ai.imagination.routes import routes
from game.imagination import measures
from game.imagination.cards import FallEvent, UsableRule
from game.imagination.mode import Content
from game.imagination.world import Believer, Creature, World

_FAR = 5
_GAME_FINDERS = ("seek-item-or-game", "guess-cards", "best-of-three", "fresh-hand")
_HEALERS = ("recover-love", "trade-for-love")

Omens = dict[str, float]


class OmenReader:
    def __init__(self, content: Content) -> None:
        self.content = content
        self.board = board = content.board
        self._steps: dict[str, dict[str, int]] = {}
        events = [content.card[card] for card in content.decks["events"]]
        falls = sum(isinstance(event, FallEvent) for event in events) / len(events)
        self._table: Omens = {
            "falls a turn": content.mode.turn.count("event") * falls,
            "kindness": 1 - falls,
            "rule draw": content.mode.hands.rule_draw,
        }
        self._gates = board.neighbours[board.heart]

    def steps(self, start: str) -> dict[str, int]:
        if start not in self._steps:
            self._steps[start] = {to: way[0] for to, way in routes(self.board, start).items()}
        return self._steps[start]

    def read(self, world: World) -> Omens:
        """Whatever is left out is zero."""
        omens: Omens = defaultdict(float, self._table)
        fallen = set(world.fallen)
        standing = {
            realm: [land for land in lands if land not in fallen]
            for realm, lands in self.board.bronze.items()
        }
        self._tracks(world, omens)
        self._realms(standing, fallen, omens)
        self._rule_hand(world, omens)
        savable = [land for land in world.fallen if standing[self.board.named[land].realm]]
        hunted = self._believers(world, savable, omens)
        posts = set()
        for creature in world.creatures.values():
            post = self._post(creature, standing, fallen)
            # A second creature on a Land cannot make it fall twice.
            spare = (post, creature.space) in posts
            posts.add((post, creature.space))
            omens[f"{post}, {'hunted' if creature.id in hunted else 'free'}"] += 1 - 0.6 * spare
        omens["creatures, up to three"] = min(3, len(world.creatures))
        return omens

    def _tracks(self, world: World, omens: Omens) -> None:
        end = self.content.mode.tracks.end
        trophies = sum(len(believer.trophies) for believer in world.believers)
        turns, faith = end - world.age, end - world.faith
        omens["seats"] = len(world.believers)
        omens["trophies"] = trophies
        for near in (2, 3, 5, 10, 21):
            omens[f"age within {near}"] = max(0, near - turns)
            omens[f"faith within {near}"] = max(0, near - faith)
            omens[f"faith and trophies within {near}"] = max(0, near - max(0, faith - trophies))

    def _realms(self, standing: dict[str, list[str]], fallen: set[str], omens: Omens) -> None:
        left = [len(lands) for lands in standing.values() if lands]
        for count in range(4):
            omens[f"at most {count} realms"] = len(left) <= count
            omens[f"at most {count + 1} lands"] = sum(left) <= count + 1
        for count in left:
            omens[f"realms of {min(3, count)}"] += 1
        omens["open gates"] = len(fallen.intersection(self._gates))
        omens["breach"] = bool(omens["open gates"])

    def _rule_hand(self, world: World, omens: Omens) -> None:
        cards, combat = self.content.card, self.content.mode.combat
        held = len(world.rule_hand)
        omens["rule cards"] = min(held, 12)
        omens["enough for a last land"] = held >= combat.last_land_cost
        omens["enough for a fall"] = held >= combat.fall_cost
        for card in set(world.rule_hand):
            if isinstance(rule := cards[card], UsableRule):
                omens[f"holds {rule.effect}"] = 1

    def _believers(self, world: World, savable: list[str], omens: Omens) -> set[int]:
        """Returns the creatures that somebody still to act could reach and battle."""
        order = world.seats_from(world.realist)
        realists_turn = world.active == world.realist
        waiting = order if realists_turn else order[order.index(world.active) :]
        omens["realist's turn"] = realists_turn
        hunted: set[int] = set()
        for seat, me in enumerate(world.believers):
            if not me.alive:
                continue
            when = "now" if seat in waiting else ("after the tie" if seat == order[0] else "next")
            if seat in waiting and me.beaten:
                when = "next"
            prey = self._believer(world, me, when, savable, omens)
            if when == "now":
                hunted.update(prey)
        return hunted

    def _believer(
        self, world: World, me: Believer, when: str, savable: list[str], omens: Omens
    ) -> list[int]:
        content, steps = self.content, self.steps(me.space)
        most, games = measures.limits(content, me), measures.playable_games(content, me)
        omens[f"{when}: alive"] += 1
        for count in range(3):
            omens[f"{when}: over {count} games"] += len(games) > count
        omens["cards"] += len(me.hand)
        omens["worn"] += len(me.worn)
        omens["move"] += most.move
        omens[f"love {min(4, me.love)}"] += 1
        omens[f"truth {min(4, me.truth)}"] += 1
        home = min(_FAR, steps[self.board.heart])
        omens[f"{when}: steps from the heart"] += home
        omens[f"{when}: trophies near the heart"] += len(me.trophies) * (home <= most.move)
        omens["crowded hands"] += max(0, len(me.hand) + len(me.trophies) - 6)
        if me.space not in world.fallen:
            power = self.board.named[me.space].power
            omens[f"{when}: on a power"] += 1
            omens[f"{when}: finding games"] += (power in _GAME_FINDERS) * max(0, 3 - len(games))
            omens["healing"] += (power in _HEALERS) * (most.love - me.love)
            omens["healing"] += (power == "recover-truth") * (most.truth - me.truth)
        near = [c for c in world.creatures.values() if steps[c.space] <= most.move]
        if not games:
            omens[f"{when}: cornered"] += any(steps[c.space] <= 1 for c in near)
            return []
        omens[f"{when}: prey"] += min(len(games), len(near))
        omens[f"{when}: has prey"] += bool(near)
        if any(game.group for game in games):
            omens[f"{when}: may restore"] += any(steps[land] <= most.move for land in savable)
        return [creature.id for creature in near]

    def _post(self, creature: Creature, standing: dict[str, list[str]], fallen: set[str]) -> str:
        """The most dangerous thing that a creature is placed to do."""
        space, steps = self.board.named[creature.space], self.steps(creature.space)
        if creature.held:
            return "held"
        if space.ring == "gold":
            return "at the heart"
        move = self.content.mode.creatures[creature.kind].move
        gate = min((steps[gate] for gate in self._gates if gate in fallen), default=_FAR)
        if gate < move:
            return "at the gate"
        within = [
            (len(lands), steps[land] > 0)
            for lands in standing.values()
            for land in lands
            if steps[land] <= move
        ]
        if within:
            lands, away = min(within)
            return f"{'near' if away else 'on'} a realm of {min(3, lands)}"
        if gate < 2 * move:
            return "near the gate"
        return "guarding" if standing[space.realm] else "idle"
