"""The sentences that open and close a scene. They enter its events, and decide nothing."""

from msgspec.structs import replace

from game.committee import phrasing, plots
from game.committee.story import Content
from game.committee.world import AGAINST, FOR, Roll, Scene, World
from game.core.dice import Dice

_ROUT, _CLOSE = 4, 3


class _Narrator:
    def __init__(self, content: Content, world: World, scene: Scene) -> None:
        self.content, self.world, self.scene = content, world, scene
        self.card = world.cards[scene.sides[AGAINST][0]]
        self.slots = plots.slots(content.story, world, scene)
        self.slots["want"] = plots.want(content.story, scene)
        self.plot = plots.played_for(content, world, scene)
        self.said = phrasing.told(world)
        # Not the match's dice: words must neither reveal nor disturb a roll.
        self.dice = Dice.seeded(self.said[-200:], scene.stake, *scene.names, len(world.cards))

    def stock(self, *kinds: str, **more: str) -> str:
        """A sentence of the first of these kinds that has one to fit."""
        frames, slots = self.content.narration.frames, self.slots | more
        found = (phrasing.freshest(frames.get(k, ()), slots, self.said, self.dice) for k in kinds)
        return next(filter(None, found), "")

    def fresh(self, *frames: str) -> str:
        unused = phrasing.unused(filter(None, frames), self.said)
        return phrasing.freshest(unused, self.slots, "", self.dice)

    def recall(self) -> str:
        """What the hero carries in from earlier scenes."""
        story, (hero, foe) = self.content.story, self.scene.names
        own = [past for past in self.world.past if past.names[FOR] == hero and past.stake]
        met = [past for past in self.world.past if set(past.names) == {hero, foe}]
        if own and self.card.kind == "climax":
            latest = {plots.victor(past) == hero: plots.want(story, past) for past in own}
            gain, loss = latest.get(True, ""), latest.get(False, "")
            record = "lost" if not gain else "mixed" if loss and loss != gain else "won"
            return self.stock(f"record-{record}", gain=gain, loss=loss)
        if met and (len(self.world.past) % 2 or not own):
            return self.stock("met-won" if plots.victor(met[-1]) == hero else "met-lost")
        if not own or own[-1].stake == self.scene.stake:
            return ""
        kind = "after-won" if plots.victor(own[-1]) == hero else "after-lost"
        return self.stock(kind, old=plots.want(story, own[-1]), rival=own[-1].names[AGAINST])

    def occasion(self) -> str:
        """A Climax is announced, for the first hero who faces it."""
        if self.card.kind != "climax":
            return ""
        if any(past.sides[AGAINST][0] == self.card.id for past in self.world.past):
            return self.stock("climax-again", "climax-still")
        known = plots.lore(self.content.story, self.card)
        return known.about if known and known.about else self.stock("climax")

    def aim(self) -> str:
        scene = self.scene
        if not scene.stake:
            return self.stock("unspoken")
        if any(
            (past.stake, past.names[FOR]) == (scene.stake, scene.names[FOR])
            for past in self.world.past
        ):
            return self.stock("again")
        return self.fresh(self.plot.opening) or self.stock("aim")

    def obstacle(self, aim: str) -> str:
        story, card = self.content.story, self.card
        known = plots.lore(story, card)
        if card.kind == "character":
            if card.text.casefold() in aim.casefold():
                return ""
            return self.fresh(*(known.balks if known else ())) or self.stock("balk-character")
        mine = self.world.character(self.scene.seats[FOR]).id in card.of
        balks = [balk for balk in known.balks if self.scene.names[FOR] not in balk] if known else []
        kind = f"balk-own-{card.kind}" if mine else f"balk-{card.kind}"
        return self.fresh(*balks) or self.stock(kind, "balk")

    def margin(self, roll: Roll, result: str) -> str:
        """How near it was, without the name that the result begins with."""
        names = [name * (not result.lower().startswith(name.lower())) for name in self.scene.names]
        if len(roll.hands[roll.winner]) + 1 < len(roll.hands[1 - roll.winner]):
            kind = "upset"
        else:
            kind = "rout" if roll.successes >= _ROUT else "close" if roll.tied >= _CLOSE else ""
        return self.stock(kind, winner=names[roll.winner], loser=names[1 - roll.winner])

    def result(self, won: bool) -> str:
        kind = "won" if won else "lost"
        last = [f"last-{kind}"] if self.card.kind == "climax" else []
        own = self.fresh(self.plot.won if won else self.plot.lost)
        return own or self.stock(*last, kind, f"unspoken-{kind}")


def opened(content: Content, world: World, scene: Scene) -> Scene:
    """The scene with its two leads named and its opening written."""
    scene = replace(scene, names=plots.names(content.story, world, scene))
    narrator = _Narrator(content, world, scene)
    recall, aim = narrator.recall(), narrator.aim()
    cast = [*(card.text for card in world.of_kind("character")), *scene.names]
    # "She" or "he" will do unless it could mean the last person named.
    last = max(cast, key=lambda name: recall.casefold().rfind(name.casefold()))
    other = "" if last == scene.names[FOR] else last
    start = phrasing.run_on(recall, aim, phrasing.people(content.story, scene.names[FOR], other))
    parts = narrator.occasion(), start.strip(), narrator.obstacle(aim)
    return replace(scene, opening=" ".join(filter(None, parts)))


def outcome(content: Content, world: World, scene: Scene, roll: Roll) -> str:
    narrator = _Narrator(content, world, scene)
    result = narrator.result(roll.winner == FOR)
    return f"{narrator.margin(roll, result)} {result}".strip()
