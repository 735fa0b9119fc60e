"""The tiles that meet a Rule, which stay on offer until somebody has used one."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from ai.language import lexicon
from ai.language.judge.conditions import INITIALS
from ai.language.judge.wordlists import listed
from ai.language.performer.books import book, tables
from ai.language.performer.grammar import kind_of, with_articles
from ai.language.performer.lore import setting, tidy
from ai.language.performer.pen import Pen
from ai.language.tiles.book import common, extras
from ai.language.tiles.phrases import MARKS, Tokens, bare, phrase, plural, tokens
from game.core.dice import Dice
from game.core.improv import MENTIONS, Heard, Piece, Prompt


class Due(NamedTuple):
    """`tiles` are by pool. Saying every word of any one of `proofs` pays it."""

    tiles: dict[str, list[str]]
    proofs: list[Tokens]

    def paid(self, roots: set[str]) -> bool:
        return any(roots.issuperset(map(lexicon.root, proof)) for proof in self.proofs)


def banned_letter(prompt: Prompt) -> str:
    return lexicon.fold(prompt.value("banned-letter") or "").strip()[:1]


def _proof(value: str) -> list[Tokens]:
    said = tuple(word for word in tokens(value) if word not in (*MARKS, "a", "an", "the"))
    return [said or tokens(value)]


def _quoted(value: str, prompt: Prompt) -> dict[str, list[str]]:
    """Anything at all can be shouted. A word at a time, nobody could close the quotation."""
    cry = value if prompt.unit == "word" and " " in value else f'"{value}"'
    return {"cry": [cry], "say": common()["say"], "saying": common()["saying"]}


def _word(word: str, prompt: Prompt) -> dict[str, list[str]]:
    kind, entry = kind_of(word), lexicon.entry(lexicon.fold(word))
    if kind in ("creature", "noun"):
        one = [with_articles(f"a {word}")]
        # A creature can open a sentence with no article, as in a fable.
        hero = [word] if kind == "creature" else []
        return {"who": one, "thing": one, "item": [word], "several": plural(word), "hero": hero}
    if kind == "adjective":
        things = [with_articles(f"a {word} {noun}") for noun in common()["odd-noun"]]
        return {"adjective": [word], "who": things, "thing": things}
    if kind in ("verb", "transitive"):
        return {"antic" if kind == "verb" else "handle": [word]}
    if kind in ("plural", "stuff", "notion"):
        return {"thing": [f"some {word}", f"the {word}"], "several": [word]}
    if entry and entry.parts[:1] == "n":
        return {"thing": [f"the {word}"], "item": [word]}
    return _quoted(word, prompt)


def _place(value: str, banned: str) -> dict[str, list[str]]:
    """Whole, or for a word at a time: a venue follows an article, and a landmark takes none."""
    worded = setting(value, banned)
    there, venue = [worded["there"]], worded.get("venue", f"the {value.split()[-1]}")
    return {
        "there": there,
        "spot": there,
        "landmark" if bare(venue) == venue else "venue": [bare(venue)],
    }


def _examples(prompt: Prompt) -> Iterator[Due]:
    """Words that would meet a player's card, for it names only their kind."""
    pools, dice = book("frames/*").pools, Dice.seeded(prompt.place.name, prompt.game)
    allows = Pen(prompt, Piece(), Heard(), "", dice).allows

    def some(words: Iterable[str], count: int = 1) -> list[str]:
        dice.shuffle(fit := [word for word in words if word.isalpha() and allows(word)])
        return fit[:count]

    for kind in MENTIONS:
        for word in some(pools[kind]) if prompt.value(kind) is not None else ():
            yield Due(_word(word, prompt), [(known,) for known in sorted(listed(kind))])
    words = []
    if letters := prompt.number("long-word"):
        words += some(word for word in pools["big-words"] if len(word) >= letters)
    if initial := prompt.value("initial"):
        words += some(tables().initials[initial][1].split(), INITIALS)
    yield from (Due(_word(word, prompt), [(word,)]) for word in words)


@lru_cache(maxsize=32)
def dues(prompt: Prompt) -> list[Due]:
    found = []
    for value in (prompt.word if prompt.game == "spelling-bee" else "", prompt.value("word")):
        if word := tidy(value or ""):
            found.append(Due(_word(word, prompt), _proof(word)))
    if title := tidy(prompt.value("title") or ""):
        found.append(Due(_quoted(title.rstrip(".!?") or title, prompt), _proof(title)))
        if prompt.unit == "word":
            # Partners may not follow a quotation through, so its words can also come singly.
            found += [Due(_word(word, prompt), [(word,)]) for word in phrase(title).main]
    if place := tidy(prompt.value("place") or ""):
        found.append(Due(_place(place, banned_letter(prompt)), _proof(place)))
    if prompt.value("pirate") is not None:
        said = [text for texts in extras().pirate.values() for text in texts]
        found.append(Due(extras().pirate, [_proof(text)[0] for text in said]))
    return [*found, *_examples(prompt)] if prompt.handwritten else found
