"""Just enough English: verb endings, articles and a guess at a word's part of speech."""

import re
from functools import cache, lru_cache

from ai.language.lexicon import entry, root
from ai.language.performer.books import tables

_ARTICLE = re.compile(r"(?<![\w'\"\xa0-])([Aa]) (?=\"?(?:[aeiouAEIOU]|hour|honest|heir))(\"?\w+)")
_SOUNDS_LIKE_YOU = re.compile(r'"?(uni[^mn]|us[eu]|eu|uk|one$|once|ute|ufo|ewe)', re.IGNORECASE)
_DOUBLES = re.compile(r"(?:un|re|out|.*-)?(?:[^aeiou]*|s?qu)[aeiou][bdgmnprt]")
_NOTIONS = ("ness", "tion", "ism", "ology", "ity", "ence", "ance")
# A noun whose plural is this much rarer (in Zipf units) is seldom counted.
_UNCOUNTED = 1.1


def _stem(verb: str) -> str:
    return verb + verb[-1] if _DOUBLES.fullmatch(verb) else verb


def past(verb: str) -> str:
    if verb in tables().past:
        return tables().past[verb]
    if re.search("[^aeiou]y$", verb):
        return verb[:-1] + "ied"
    return _stem(verb).removesuffix("e") + "ed"


def gerund(verb: str) -> str:
    if verb.endswith("ie"):
        return verb[:-2] + "ying"
    if verb.endswith("l") and past(verb) == f"{verb}led":
        return f"{verb}ling"
    silent_e = verb.endswith("e") and not verb.endswith(("ee", "ye", "oe")) and verb != "be"
    return (verb[:-1] if silent_e else _stem(verb)) + "ing"


def present(word: str) -> str | None:
    """The plain verb behind a past tense, or None when it is not one."""
    if word in _irregular():
        return _irregular()[word]
    verb = root(word)
    return verb if verb != word and past(verb) == word else None


@cache
def _irregular() -> dict[str, str]:
    return {said: verb for verb, said in tables().past.items()}


def singular(word: str) -> str | None:
    """The noun behind a regular plural."""
    noun = root(word)
    is_plural = word.endswith("s") and noun != word and "'" not in word
    return noun if is_plural and kind_of(noun) in ("noun", "creature") else None


def _guess(word: str) -> str:
    """The lexicon's opinion, where it is firm enough to build a sentence on."""
    found = entry(word)
    if found and found.root != word and word.endswith("est"):
        return "superlative"
    if found is None or found.root != word or "'" in word:
        return "unknown"
    if found.parts[:1] == "a":
        return "adjective"
    if found.parts == "r" and word.endswith("ly"):
        return "adverb"
    if found.parts[:1] != "n" or word.endswith("ing"):
        return "unknown"
    if word.endswith(_NOTIONS) and len(word) > 9:
        return "notion"
    plurals = (entry(plural) for plural in (word + "s", word + "es", word[:-1] + "ies"))
    counted = any(plural and plural.zipf > found.zipf - _UNCOUNTED for plural in plurals)
    return "noun" if counted else "unknown"


@cache
def _kinds() -> dict[str, str]:
    # Reversed, so that a word listed twice takes its first kind.
    listed = reversed(tables().kinds.items())
    return {word: kind for kind, words in listed for word in words.split()}


def listed(word: str) -> bool:
    """Whether words.toml gives the word's kind, which is surer than the lexicon's guess."""
    return word in _kinds()


@lru_cache(maxsize=4096)
def kind_of(word: str) -> str:
    """A key of `kinds` in words.toml, "plural", "past", "superlative" or "unknown"."""
    word = word.casefold()
    if word in _kinds():
        return _kinds()[word]
    if singular(word):
        return "plural"
    return "past" if present(word) else _guess(word)


def with_articles(text: str) -> str:
    """Turns "a" into "an" where the next word needs it."""
    return _ARTICLE.sub(
        lambda hit: hit[0] if _SOUNDS_LIKE_YOU.match(hit[2]) else f"{hit[1]}n {hit[2]}", text
    )


def capital(text: str) -> str:
    start = int(text.startswith('"'))
    return text[:start] + text[start : start + 1].upper() + text[start + 1 :]


def first_sound(word: str) -> str:
    """How a word begins when spoken, as a key of `sounds` in words.toml."""
    word = word.casefold()
    for pattern, sound in (
        ("[gk]n", "n"),
        ("wr", "r"),
        ("ph", "f"),
        ("c[eiy]", "s"),
        ("chr|k|q", "c"),
        ("gi[anr]|ge[mn]", "j"),
    ):
        if re.match(pattern, word):
            return sound
    return word[:2] if word.startswith(("ch", "sh", "th")) else word[:1]
