"""Gathers the pools for a draft: common tiles, the place's own, and those its Rules add."""

from collections.abc import Callable, Sequence
from functools import lru_cache

from ai.language.performer.grammar import gerund, past
from ai.language.tiles.book import common, extras
from ai.language.tiles.dues import banned_letter, dues
from ai.language.tiles.echoes import echoes
from ai.language.tiles.endings import endings, rhyming
from ai.language.tiles.local import Texts, alliterative, local
from ai.language.tiles.phrases import LONGEST, Pool, bare
from ai.language.tiles.task import Task
from game.core.improv import Place

NOUN_POOLS = ("who", "thing", "folk", "oddment", "echo")
_ENDINGS: dict[str, Callable[[str], str]] = {"ed": past, "ing": gerund}


def inflected(pool: str, texts: Texts) -> list[str]:
    """The texts of a pool such as "do", "do.ed" or "do.ing"."""
    name, _, ending = pool.partition(".")
    if not ending:
        return texts.get(name, [])
    split = (text.partition(" ") for text in texts.get(name, []))
    return [_ENDINGS[ending](verb) + gap + rest for verb, gap, rest in split]


def rewordings(noun: str) -> Sequence[str]:
    """A noun as it is, as one already met, and as one that does without T, H and N."""
    head = bare(noun)
    return (noun, f"the {head}", f"our {head}") if head != noun else (noun,) * 3


@lru_cache(maxsize=1024)
def _pool(name: str, texts: tuple[str, ...]) -> Pool:
    """Cached by content, so that prompts share the pools that they have in common."""
    worded = (other for text in texts for other in rewordings(text))
    return Pool(texts, worded if name in NOUN_POOLS else ())


@lru_cache(maxsize=1024)
def _stocked(name: str, place: Place, chiming: bool, pirate: bool, wordwise: bool) -> Pool:
    sources = [common(), local(place)]
    sources += [alliterative(place)] if chiming else []
    sources += [extras().pirate] if pirate else []
    texts = (text for source in sources for text in inflected(name, source))
    fit = (text for text in texts if len(text) <= LONGEST and not (wordwise and " " in text))
    return _pool(name, tuple(fit))


class Stock:
    """The pools for one draft."""

    def __init__(self, task: Task) -> None:
        self._task = task
        self._known: dict[str, list[Pool]] = {}

    def pool(self, name: str) -> Pool:
        """What may be drawn."""
        prompt = self._task.prompt
        if name == "ending":
            return endings(banned_letter(prompt))
        if name.startswith("echo"):
            return echoes(self._task.told)[name]
        chiming = prompt.value("alliteration") is not None
        pirate = prompt.value("pirate") is not None
        return _stocked(name, prompt.place, chiming, pirate, prompt.unit == "word")

    def known(self, name: str) -> list[Pool]:
        """What may be recognised in the draft: the pool, and anything owed in its name."""
        if name not in self._known:
            prompt, rhyme = self._task.prompt, self._task.rhyme
            owed = [text for due in dues(prompt) for text in inflected(name, due.tiles)]
            if name == "ending" and rhyme:
                owed += rhyming(rhyme, banned_letter(prompt))
            self._known[name] = [self.pool(name), _pool(name, tuple(owed))]
        return self._known[name]
