"""Fills templates: keeps the banned letter out, the cast steady and the frames fresh."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from typing import TypeVar

from msgspec import Struct

from ai.language import lexicon
from ai.language.performer.books import Book, book, voice
from ai.language.performer.cues import PLAIN, strength
from ai.language.performer.grammar import capital, gerund, past, with_articles
from ai.language.performer.lore import lore_of, setting, tidy
from ai.language.performer.template import BREAK, CHOICE, SLOT, Frame, frames
from game.core.dice import Dice
from game.core.improv import CONSONANTS, MENTIONS, Heard, Piece, Prompt
from game.imagination.conditions import required

T = TypeVar("T")

# Pools of words rather than of sentences. They may come round again in a match.
_VOCABULARY = frozenset(
    {
        "who",
        "thing",
        "do",
        "spot",
        "here",
        "place",
        "label",
        "said",
    }
    | {"entered", "went", "setting", "bar", "bar-there", "barman", "joint", "cry", "hearty"}
    | {"after-a", "after-an", *MENTIONS}
)
# A place's or a voice's own pool comes before everybody's as often as it would win a draw
# against this many frames, so that a small pool is not worn out.
_SHARED_WEIGHT = 3.5
_SLOT_PARTS = re.compile(r"(([a-z-]+)\d?)(?:\.(\w+))?")
_LONG_WORD = re.compile(r"\b(?!the|and|our|for)[a-z]{3,}")
# Holds a player's phrase together, so that nothing corrects its articles.
_GLUE = "\xa0"
_HEADLESS = re.compile(r" (?:of|in|for|from|to) ")
_SECOND_STOP = re.compile(r'(?<=[!?]")[.!]')
_CAST = ("who", "thing", "do", "spot")
_EARLIER = "earlier "
_CUE = "cue "
PLAN = "plan "


def _is_vocabulary(pool: str) -> bool:
    return pool in _VOCABULARY or pool.startswith("object-")


def _fixed_words(template: str) -> str:
    return CHOICE.sub(" ", SLOT.sub(" ", template))


class Line(Struct, frozen=True):
    """A contribution, with the frames it used."""

    text: str
    frames: tuple[str, ...] = ()


class StuckError(Exception):
    """Nothing in the phrase books fits."""


class Pen:
    """One attempt at one contribution."""

    def __init__(
        self, prompt: Prompt, piece: Piece, heard: Heard, character: str, dice: Dice
    ) -> None:
        self.prompt, self.piece, self.dice = prompt, piece, dice
        letter = (prompt.value("banned-letter") or "").strip().lower()[:1]
        self.banned = letter if letter in CONSONANTS else ""
        self.taboo = set(map(lexicon.root, lexicon.words(prompt.value("banned-words") or "")))
        self.longest = prompt.number("short-words")
        self.choosy = bool(self.taboo or self.longest)
        self.excused = set(lexicon.words(" ".join(required(prompt)))) if self.choosy else set()
        # Pools that `garnish` leaves out.
        self.skipped: frozenset[str] = frozenset()
        self.pirate = prompt.value("pirate") is not None
        self.lore = lore_of(prompt.place)
        self.voice = voice(character)
        self.last_used = {name: at for at, name in enumerate(heard.frames + piece.frames)}
        # Frames last used before this point may come back.
        self.forgiven = 0
        self.last_resort = False
        # Set when an earlier draft could have been about anywhere.
        self.pointed = False
        self.terse = False
        # A person may cut in after any word, which would leave "Mrs" without her "Claus".
        self.interrupted = prompt.unit == "word" and bool(piece.parts)
        self.used: list[str] = []
        self.bound: dict[str, str] = {}
        self.values = {rule.rule: value for rule in prompt.demands if (value := tidy(rule.value))}
        self.given: dict[str, str] = {}
        if "title" in self.values:
            self.give("title", self.values["title"].rstrip(".,") or self.values["title"])
        if "place" in self.values:
            for slot, words in setting(self.values["place"], self.banned).items():
                self.give(slot, words)

    def allows(self, text: str) -> bool:
        if self.choosy and not all(map(self._may_say, lexicon.words(text))):
            return False
        return not self.banned or self.banned not in text.lower()

    def _may_say(self, word: str) -> bool:
        overlong = 0 < self.longest < len(word) - word.count("'")
        return word in self.excused or not (overlong or lexicon.root(word) in self.taboo)

    def give(self, slot: str, words: str) -> None:
        """Makes `{slot}` say exactly these words."""
        self.given[slot] = words.replace(" ", _GLUE)

    def keep_clear_of(self, words: str) -> None:
        """Casts nobody who is already in these words, unless there is nobody else."""
        self.bound[f"{_EARLIER}{words}"] = words

    def recast(self) -> None:
        """Frees every slot for someone or something that has not appeared yet."""
        self.bound = {f"{_EARLIER}{at}": words for at, words in enumerate(self.bound.values())}

    def shuffled(self, items: Sequence[T]) -> Iterator[T]:
        """Shuffles only as far as it is read."""
        left = list(items)
        while left:
            index = self.dice.below(len(left))
            left[index], left[-1] = left[-1], left[index]
            yield left.pop()

    def attempt(self, write: Callable[[], T]) -> T | None:
        """The result, or None and no trace of the try."""
        bound, count = dict(self.bound), len(self.used)
        with suppress(StuckError):
            return write()
        self.bound = bound
        del self.used[count:]
        return None

    def maybe(self, *pools: str) -> str:
        """Words from the first of the pools that has any, or nothing."""
        for pool in pools:
            if text := self.attempt(lambda: self._draw(pool, "")):  # noqa: B023
                return self._finish(text)
        return ""

    def write(self, *pools: str) -> str:
        if text := self.maybe(*pools):
            return text
        raise StuckError(pools)

    def garnish(self, *pools: str) -> str:
        """Like `maybe`, for words that are better left out than repeated."""
        forgiven, self.forgiven = self.forgiven, 0
        text = self.maybe(*(pool for pool in pools if pool not in self.skipped))
        self.forgiven = forgiven
        return text

    def fill(self, frame: Frame) -> str:
        self.used.append(frame.name)
        return self._finish(self._checked(self._expand(frame.text)))

    def fitting(self, source: Book, pool: str) -> list[Frame]:
        """The pool's frames that keep the Rules and may be used now."""
        fit = frames(source, pool, self.banned, self.pirate)
        if self.choosy:
            fit = tuple(one for one in fit if self.allows(_fixed_words(one.text)))
        if _is_vocabulary(pool):
            return list(fit)
        return [one for one in fit if self.age(one) < self.forgiven and one.name not in self.used]

    def age(self, frame: Frame) -> int:
        """Sorts fresh frames first, and then the least recently used."""
        return self.last_used.get(frame.name, -1)

    def promised(self) -> str:
        """The words that this contribution leaves for the next AI to say."""
        return " ".join(name for name in self.used if name.startswith((_CUE, PLAN)))

    def leave_cue(self, text: str) -> None:
        """Leaves a payoff in the frames for the next contribution, should an AI make it."""
        self.used.append(f"{_CUE}{len(self.piece.parts) + 1} {text}")

    def cue(self, *, stale: bool = False) -> str:
        """The payoff left for this turn or, if `stale`, for one that a person took."""
        for name in reversed(self.piece.frames):
            if name.startswith(_CUE):
                turn, _, text = name.removeprefix(_CUE).partition(" ")
                return text if stale or turn == str(len(self.piece.parts)) else ""
        return ""

    def _books(self, pool: str) -> list[Book]:
        own = [source for source in (self.lore, self.voice) if pool in source.pools]
        order = [*own, book("frames/*")]
        if not _is_vocabulary(pool):
            for source in own:
                if self.dice.chance(_SHARED_WEIGHT / (_SHARED_WEIGHT + len(source.pools[pool]))):
                    order.remove(source)
                    order.append(source)
        return [source for source in (*order, book("tight")) if pool in source.pools]

    def _draw(self, pool: str, form: str) -> str:
        stale: list[Frame] = []
        for source in self._books(pool):
            order: Iterable[Frame] = self.shuffled(self.fitting(source, pool))
            if pool == "here" or (self.pointed and pool in _CAST):
                order = sorted(order, key=lambda frame: strength(self.lore, frame.text) < PLAIN)
            if self.terse or (self.interrupted and pool == "who"):
                order = sorted(order, key=lambda frame: frame.text.count(" "))
            for frame in order:
                if frame.name in self.last_used:
                    stale.append(frame)
                elif text := self._try(frame, pool, form):
                    return text
        for frame in sorted(stale, key=self.age):
            if text := self._try(frame, pool, form):
                return text
        present = {slot: words for slot, words in self.bound.items() if _EARLIER not in slot}
        if pool in _CAST and present != self.bound:
            # A banned letter can leave so small a cast that somebody must come on twice.
            self.bound = present
            return self._draw(pool, form)
        raise StuckError(pool)

    def _try(self, frame: Frame, pool: str, form: str) -> str | None:
        def entry() -> str:
            if not _is_vocabulary(pool):
                self.used.append(frame.name)
            if pool in (*_CAST, "twister") and self._echoes(pool, frame.text):
                raise StuckError(pool)
            text = self._expand(frame.text)
            if pool in _CAST and text in self.bound.values():
                raise StuckError(pool)
            self._checked(self._inflect(pool, text, form))
            return text

        return self.attempt(entry)

    def _echoes(self, pool: str, text: str) -> bool:
        """Whether Santa would end up tickling Santa."""
        taken = " ".join(words.partition(BREAK)[0] for words in self.bound.values()).lower()
        # The place's own name is in half its phrases: a Lego knight may meet a Lego cook.
        own = "" if pool == "do" else self.prompt.place.name.lower()
        words = _LONG_WORD.findall(SLOT.sub("", text).lower())
        return any(word in taken for word in [word for word in words if word not in own] or words)

    def _expand(self, template: str) -> str:
        text = CHOICE.sub(lambda hit: self.dice.choice(hit[1].split("|")), template)
        return SLOT.sub(self._slot, text)

    def _slot(self, hit: re.Match[str]) -> str:
        parts = _SLOT_PARTS.fullmatch(hit[1].lower())
        if parts is None:
            raise ValueError(f"A phrase book has the malformed slot {hit[0]}")
        slot, pool, form = parts.groups("")
        if pool in ("here", "spot") and "there" in self.given:
            # The Rule has moved events away from the place's own scenery.
            raise StuckError(pool)
        if slot in self.given:
            text = self.given[slot]
        else:
            if slot not in self.bound:
                self.bound[slot] = self._draw(pool, form)
            text = self._inflect(pool, self.bound[slot], form)
        return capital(text) if hit[1][0].isupper() else text

    def _inflect(self, pool: str, text: str, form: str) -> str:
        if form.isdigit():
            return text.split(BREAK)[int(form) - 1]
        first, space, rest = text.partition(" ")
        if pool == "do" and form:
            return (past(first) if form == "ed" else gerund(first)) + space + rest
        if pool not in ("who", "thing"):
            return text
        if form in ("bare", "call") and first in ("a", "the", "our"):
            return rest
        if form == "head" and first == "a" and not _HEADLESS.search(rest):
            return rest.split()[-1]
        if form in ("bare", "head"):
            raise StuckError(pool)
        if first != "a" or (form == "a" and self.allows(with_articles(text))):
            return text
        return f"{'the' if self.allows('the') else 'our'} {rest}"

    def _checked(self, text: str) -> str:
        if (self.banned or self.choosy) and not self.allows(with_articles(text)):
            raise StuckError(self.banned)
        return text

    @staticmethod
    def _finish(text: str) -> str:
        # A title may bring its own stop.
        return _SECOND_STOP.sub("", with_articles(text).replace(_GLUE, " "))


Writer = Callable[[Pen], str]
