"""Chooses twelve tiles from the pools that a state offers."""

from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from ai.language.lexicon import fold, root
from ai.language.performer.grammar import with_articles
from ai.language.tiles.book import Step
from ai.language.tiles.dues import banned_letter, dues
from ai.language.tiles.endings import rhyming, ring
from ai.language.tiles.phrases import LONGEST, MARKS, Phrase, Pool, Tokens, phrase, pieces
from ai.language.tiles.relevance import SETTLED, TELLING, relevance
from ai.language.tiles.stock import NOUN_POOLS, Stock, inflected, rewordings
from ai.language.tiles.task import Task
from game.core.dice import Dice

COUNT = 12
# At most this many tiles hold the banned letter, and this many are set aside to rhyme.
_TRAPS, _RHYMES = 3, 4
_SUBJECTS = ("start", "next", "line", "subject")
_PINNED = -1.0
# How far down a pool we look for tiles without the banned letter.
_DEEPEST = 48


class Offer(NamedTuple):
    """The lowest ranks are dealt. `step` keeps tiles of a kind together on the screen."""

    rank: float
    step: int
    text: str


class Dealer:
    """Deals for one draft. `heard` is everything said so far, by anybody."""

    def __init__(self, task: Task, state: str, heard: Tokens, dice: Dice) -> None:
        self._task, self._state, self._dice = task, state, dice
        self._banned = banned_letter(task.prompt)
        self._roots = {root(word) for word in heard}
        self._sentence = {*takewhile(lambda word: word not in ".!?", reversed(task.said))}
        self._article = next((word for word in task.said[-1:] if word in ("a", "an")), "")
        self._adrift = not task.aside and relevance(task.prompt.place, heard) < SETTLED
        self._dues = [due for due in dues(task.prompt) if not due.paid(self._roots)]
        self._alliterating = task.prompt.value("alliteration") is not None
        self._sound = phrase(" ".join(heard[-6:])).sounds[-1:] if self._alliterating else ()

    def _is_trap(self, text: str) -> bool:
        return bool(self._banned) and self._banned in fold(text)

    def _met(self, tile: Phrase) -> bool:
        return bool(tile.main) and all(root(word) in self._roots for word in tile.main)

    def _worded(self, pool: str, tile: Phrase) -> str:
        """A noun takes "the" once it has been met, and "our" if its article holds the letter."""
        if pool not in NOUN_POOLS:
            return tile.text
        first, again, dodge = rewordings(tile.text)
        text = again if self._met(tile) and len(again) <= LONGEST else first
        dodges = self._is_trap(text) and not self._is_trap(dodge) and len(dodge) <= LONGEST
        return dodge if dodges else text

    def _stale(self, tile: Phrase) -> bool:
        """Whether this sentence has had it already, however it was dressed."""
        return (tile.main or tile.tokens)[-1] in self._sentence

    def _anchors(self, tile: Phrase) -> bool:
        """Whether it would bring the place into a piece that is not yet about it."""
        if not self._adrift or self._met(tile):
            return False
        return relevance(self._task.prompt.place, tile.tokens) >= TELLING

    def _weight(self, pool: str, tile: Phrase) -> float:
        if self._stale(tile):
            return 0.001
        if self._met(tile):
            # A good question is about what was said, and a story brings its characters back.
            if "question" in self._task.forms:
                return 60
            return 4 if pool in NOUN_POOLS and self._state in _SUBJECTS else 0.1
        chimes = self._alliterating and len({*tile.sounds}) < len(tile.sounds)
        return (3 if chimes else 1) * (12 if self._anchors(tile) else 1)

    def _follows(self, tile: Phrase) -> bool:
        """Whether it agrees with an "a" or "an" just before it."""
        return not self._article or with_articles(f"a {tile.text}").split()[0] == self._article

    def _shuffled(self, pool: str, tiles: Sequence[Phrase]) -> list[Phrase]:
        rolls = {
            tile: self._dice.fraction() ** (1 / self._weight(pool, tile))
            for tile in tiles
            if self._follows(tile)
        }
        return sorted(rolls, key=rolls.__getitem__, reverse=True)

    def _safe(self, pool: str, tiles: Sequence[Phrase]) -> list[str]:
        texts = (self._worded(pool, tile) for tile in tiles)
        return [text for text in texts if not self._is_trap(text)]

    def _owed(self, step: Step) -> Iterator[str]:
        """One tile for each Rule that is still to be met, and rhymes for the line before."""
        for due in self._dues:
            texts = inflected(step.pool, due.tiles)
            if self._task.prompt.unit == "word" and len(texts) > 1:
                texts = [text for text in texts if " " not in text]
            yield from self._safe(step.pool, self._shuffled(step.pool, [*map(phrase, texts)]))[:1]
        if step.pool == "ending" and self._task.rhyme:
            found = [*map(phrase, rhyming(self._task.rhyme, self._banned))]
            yield from self._safe(step.pool, self._shuffled(step.pool, found))[:_RHYMES]

    def _suits(self, step: Step, tile: Phrase) -> bool:
        """Whether it carries on the alliteration, or ends the line on a rhyme."""
        if self._stale(tile):
            return False
        if self._sound and tile.sounds[:1] == self._sound:
            return True
        rhyme, last = self._task.rhyme, tile.tokens[-1]
        return step.then == "complete" and rhyme not in ("", last) and ring(rhyme) == ring(last)

    def _rank(self, tile: Phrase, place: int, share: int) -> float:
        """Below 1 for as many of a pool's tiles as its share, and for more when they anchor."""
        if tile.text in MARKS:
            return _PINNED
        rank = (place + self._dice.fraction()) / share
        if self._stale(tile):
            return rank + COUNT
        # Every pool's first tile is dealt, so that no branch of the sentence is crowded out.
        return rank / 4 if not place else rank / 3 if self._anchors(tile) else rank

    def _sample(self, tiles: list[Phrase]) -> list[Phrase]:
        """Hundreds of endings are too slow to weigh, so take some, and any that chime."""
        if len(tiles) <= 2 * _DEEPEST:
            return tiles
        chiming = [tile for tile in tiles if self._sound and tile.sounds[:1] == self._sound]
        return chiming + [self._dice.choice(tiles) for _ in range(_DEEPEST)]

    def _offers(self, at: int, step: Step, pool: Pool) -> Iterator[Offer]:
        for text in self._owed(step):
            yield Offer(_PINNED, at, text)
        tiles = self._shuffled(step.pool, self._sample(pool.phrases))
        suited = self._safe(step.pool, [tile for tile in tiles if self._suits(step, tile)])
        for text in suited[: min(step.share, 2)]:
            yield Offer(_PINNED / 2, at, text)
        for place, tile in enumerate(tiles[: _DEEPEST if self._banned else COUNT]):
            rank = self._rank(tile, place, step.share) if step.share else COUNT * (at + 1) + place
            yield Offer(rank, at, self._worded(step.pool, tile))

    def deal(self, steps: Sequence[Step], stock: Stock, rests: Sequence[str]) -> list[str]:
        """`rests` finish a phrase that the draft has begun, and come first."""
        offers = [Offer(_PINNED, -1, text) for text in rests if not self._is_trap(text)]
        for at, step in enumerate(steps):
            offers += self._offers(at, step, stock.pool(step.pool))
        wordwise = self._task.prompt.unit == "word"
        best: dict[str, Offer] = {}
        for offer in sorted(offers):
            best.setdefault(pieces(offer.text, wordwise=wordwise)[0], offer)
        # Further traps go last: when a letter leaves too little else, they are better than gaps.
        spare = [text for text, offer in best.items() if self._is_trap(offer.text)][_TRAPS:]
        hand = [*(text for text in best if text not in spare), *spare][:COUNT]
        return sorted(hand, key=lambda text: best[text].step)
