"""The tiles that meet a Rule, which stay on offer until somebody has used one."""

from functools import lru_cache
from typing import NamedTuple

from ai.language import lexicon
from ai.language.performer.grammar import kind_of, with_articles
from ai.language.performer.lore import setting, tidy
from ai.language.tiles.book import common, extras
from ai.language.tiles.phrases import Tokens, bare, main_words, tokens
from game.core.improv import Prompt


class Due(NamedTuple):
    """`tiles` are by pool. Saying every word of any one of `proofs` pays it."""

    tiles: dict[str, list[str]]
    proofs: list[Tokens]

    def paid(self, roots: set[str]) -> bool:
        return any(roots.issuperset(map(lexicon.root, proof)) for proof in self.proofs)


def banned_letter(prompt: Prompt) -> str:
    return lexicon.fold(prompt.value("banned-letter") or "").strip()[:1]


def _proof(value: str) -> list[Tokens]:
    return [main_words(tokens(value)) or tokens(value)]


def _quoted(value: str) -> dict[str, list[str]]:
    """Anything at all can be shouted."""
    return {"cry": [f'"{value}"'], "say": common()["say"], "saying": common()["saying"]}


def _word(word: str) -> dict[str, list[str]]:
    kind, entry = kind_of(word), lexicon.entry(lexicon.fold(word))
    if kind in ("creature", "noun"):
        one = [with_articles(f"a {word}")]
        return {"who": one, "thing": one, "being": [word], "item": [word], "hero": [word]}
    if kind == "adjective":
        return {"adjective": [word], "seem": common()["seem"], "feels": common()["feels"]} | {
            pool: [with_articles(f"a {word} {noun}") for noun in nouns]
            for pool, nouns in (("who", ("goat", "baby", "duck")), ("thing", ("hat", "pie", "mop")))
        }
    if kind in ("verb", "transitive"):
        return {"antic" if kind == "verb" else "handle": [word]}
    if kind in ("plural", "stuff", "notion") or (entry and entry.parts[:1] == "n"):
        some = [f"the {word}"]
        return {"thing": some, "item": [word], "hero": [word]}
    return _quoted(word)


def _place(value: str, banned: str) -> dict[str, list[str]]:
    there = [setting(value, banned)["there"]]
    return {"there": there, "spot": there}


@lru_cache(maxsize=32)
def dues(prompt: Prompt) -> list[Due]:
    found = []
    for value in (prompt.word if prompt.game == "spelling-bee" else "", prompt.value("word")):
        if word := tidy(value or ""):
            found.append(Due(_word(word), _proof(word)))
    if title := tidy(prompt.value("title") or ""):
        found.append(Due(_quoted(title.rstrip(".!?") or title), _proof(title)))
    if place := tidy(prompt.value("place") or ""):
        found.append(Due(_place(place, banned_letter(prompt)), _proof(place)))
    if prompt.value("pirate") is not None:
        said = [text for texts in extras().pirate.values() for text in texts]
        found.append(Due(extras().pirate, [_proof(bare(text))[0] for text in said]))
    return found
