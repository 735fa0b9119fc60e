"""Finds what somebody else's text is about, so that a performer can pick it up."""

import re
from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from ai.language.family import is_clean
from ai.language.lexicon import entry, known
from ai.language.performer.grammar import first_sound, kind_of, listed, present, singular

NOUNS = ("creature", "noun", "plural", "stuff", "notion")
_CONTENT = (*NOUNS, "adjective", "unknown", "verb", "transitive", "past")
# What may well follow a noun, but seldom a verb.
_CLOSERS = ("past", "being", "helper", "joiner")
_UNSTRESSED = ("article", "pronoun", "preposition", "joiner", "being", "helper")
_WORD = re.compile(r"[^\W\d_]+(?:['-][^\W\d_]+)*")
_LONGEST_WORD = 24
# A clause that runs into a quotation is unfinished without it: 'pulled the lever marked "No"'.
_INTO_QUOTE = re.compile(r'(?<![^.,;:!?"])[^.,;:!?"]*\w (?=")')
_PIRATE = re.compile(r"\b(y?arr+|ahoy|avast|mateys?|hearties|ye|aye|yo ho|me timbers|buckos?)\b")


class Mention(NamedTuple):
    """A noun with its adjectives and no article. `kind` is the noun's, or "name"."""

    words: str
    kind: str

    @property
    def phrase(self) -> str:
        return self.words if self.kind == "name" else f"the {self.words}"


def words_in(text: str) -> list[str]:
    return _WORD.findall(text.replace("’", "'"))


def _clauses(text: str) -> list[list[str]]:
    return [words for part in re.split(r'[.,;:!?"“”()/\n]', text) if (words := words_in(part))]


def _sayable(words: str) -> bool:
    return all(len(word) <= _LONGEST_WORD for word in words.split()) and is_clean(words)


def _surely_noun(word: str) -> bool:
    found = entry(word.lower())
    return word.istitle() or listed(word.lower()) or (found is not None and "v" not in found.parts)


def _may_be_verb(word: str) -> bool:
    """Whether a plural could be a present tense instead: "tips", "orders", "lights"."""
    found = entry(singular(word) or "")
    return word.islower() and found is not None and "v" in found.parts


def _after_article(words: list[str]) -> Mention | None:
    """The noun phrase that these words begin with."""
    run: list[str] = []
    for word, following in zip(words[:4], [*words[1:], ""], strict=False):
        kind = kind_of(word)
        has_noun = bool(run) and kind_of(run[-1]) in NOUNS
        guess = kind == "unknown" and "'" not in word and (known(word.lower()) or word.istitle())
        after_noun = bool(run) and kind_of(run[-1]) != "adjective"
        if after_noun and following and _may_be_verb(word) and kind_of(following) not in _CLOSERS:
            # "The fortress tips over" and "the party hats on top" look alike.
            if kind_of(run[-1]) != "creature":
                return None
            break
        # After one noun, only a sure noun carries on: "the honey pot", but not "the elf order".
        if kind in NOUNS and (not has_noun or _surely_noun(word)):
            run.append(word)
        elif not has_noun and (kind == "adjective" or guess):
            if run and kind_of(run[-1]) == "unknown" and word.islower():
                break
            run.append(word)
        else:
            break
    if not run or kind_of(run[-1]) == "adjective":
        return None
    if kind_of(run[-1]) == "unknown" and run[-1].endswith("ing") and len(words) > len(run):
        # "A shimmering blue" has no shimmering in it.
        return None
    return Mention(" ".join(run), kind_of(run[-1]))


def _name(words: list[str], *, opens: bool) -> str:
    """The name that these words begin with. A capital that opens a clause proves little."""
    run = list(takewhile(lambda word: re.fullmatch("[A-Z][a-z]+", word), words))
    if run and (owner := re.fullmatch("([A-Z][a-z]+)'s", "".join(words[len(run) :][:1]))):
        run.append(owner[1])
    if not run or any(kind_of(word) not in (*NOUNS, "adjective", "unknown") for word in run):
        return ""
    if opens and len(run) > 1 and kind_of(run[0]) == "adjective":
        return ""
    found = entry(run[0].lower())
    sure = len(run) > 1 or not opens or found is None or found.parts[:1] == "p"
    return " ".join(run) if sure else ""


def _mentions(words: list[str]) -> Iterator[Mention]:
    index = 0
    while index < len(words):
        word, kind = words[index], kind_of(words[index])
        found = None
        if kind == "article":
            index += 1
            found = _after_article(words[index:])
        elif name := _name(words[index : index + 3], opens=index == 0):
            found = Mention(name, "name")
        elif kind in ("creature", "plural", "stuff") and _surely_noun(singular(word) or word):
            found = Mention(word if index else word.lower(), kind)
        if found:
            yield found
        index += len(found.words.split()) if found else kind != "article"


def mentions(text: str) -> list[Mention]:
    """The people and things in a text, in order."""
    found = (mention for clause in _clauses(text) for mention in _mentions(clause))
    return [mention for mention in dict.fromkeys(found) if _sayable(mention.words)]


def striking_words(text: str) -> list[str]:
    """Words worth quoting back, longest first."""
    words = dict.fromkeys(word.lower() for word in words_in(text))
    fit = [word for word in words if len(word) > 2 and kind_of(word) in _CONTENT]
    common = (word for word in fit if (found := entry(word)) and found.parts[:1] != "p")
    return sorted(filter(_sayable, common), key=len, reverse=True)


def events(text: str) -> list[str]:
    """Each plain "the elf ate a sock" as "the elf eat a sock", ready to follow "why did"."""
    found = []
    for words in _clauses(_INTO_QUOTE.sub("", text)):
        while words and kind_of(words[0]) in ("joiner", "filler"):
            words = words[1:]
        subject = next(_mentions(words), None)
        if subject is None:
            continue
        start = int(kind_of(words[0]) == "article")
        end = start + len(subject.words.split())
        if " ".join(words[start:end]).lower() != subject.words.lower() or len(words) < end + 2:
            continue
        verb, rest = present(words[end]), words[end + 1 :]
        rest = rest[: next((i for i, w in enumerate(rest) if kind_of(w) == "joiner"), len(rest))]
        if verb and verb not in ("be", "have") and 1 < len(rest) <= 8:
            found.append(" ".join([subject.phrase, verb, *rest]))
    return list(filter(_sayable, found))


def alliterates(text: str) -> bool:
    """Whether four words close together begin with one sound."""
    words = [word for word in words_in(text) if len(word) > 2]
    # "Was" and "when" keep their place in the line, but a listener does not count them.
    sounds = ["" if kind_of(word) in _UNSTRESSED else first_sound(word) for word in words]
    return any(sound and sounds[at : at + 5].count(sound) >= 4 for at, sound in enumerate(sounds))


def talks_pirate(text: str) -> bool:
    return bool(_PIRATE.search(text.lower()))


def says(text: str, phrase: str) -> bool:
    """Whether the text holds the phrase, whatever its case and punctuation."""

    def bare(words: str) -> str:
        return " " + " ".join(re.findall(r"\w+", words.casefold())) + " "

    return bare(phrase) in bare(text) or not bare(phrase).strip()
