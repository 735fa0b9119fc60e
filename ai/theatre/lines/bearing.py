"""Whether a line of real speech belongs in this play, in this mouth, at this moment."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache

from ai.language import lexicon
from ai.language.judge import meaning
from ai.language.judge.finding import Finding
from ai.language.judge.reading import Word, Words, matches, quote
from ai.theatre.lines.book import pools
from ai.theatre.lines.hearing import NAME, Hearing, vocabulary
from ai.theatre.lines.moment import Moment

# What each thing in a line counts for, where a word of the stage counts for 1.
_WORTH = {
    "named": 0.9,
    "period": 0.7,
    "scene": 0.6,
    "imagery": 0.5,
    "personal": 0.55,
    "impersonal": -0.3,
    "chatter": -0.8,
    "humdrum": -1.4,
    "stray thing": -0.45,
    "stray word": -0.12,
}
# An unlisted word gets this share of its neighbours' worth, and one that the book uses pays only
# that share for straying.
_BORROWED, _FAMILIAR = 0.7, 0.3
# Words less alike than this are unrelated, and those more alike than that are as good as the same.
_KIN, _TWIN = 0.42, 0.7
_PERSONS = re.compile(
    r"(i|me|my|mine|you|your|we|us|our|he|him|his|she|her|they|them|let|this|that|it|here)('\w+)?"
)
# A line this short need not say whom it is about, and one that short must cry out.
_CURT, _BARE = 4, 1


@cache
def _listed(name: str) -> frozenset[str]:
    return frozenset(vocabulary().lists[name].split())


@cache
def _phrases(name: str) -> dict[str, list[list[str]]]:
    """A list's entries by their first word."""
    found: dict[str, list[list[str]]] = {}
    for entry in vocabulary().lists[name].split():
        found.setdefault(entry.partition("_")[0], []).append(entry.split("_"))
    return found


def _found(words: Words, name: str) -> Iterator[tuple[str, str]]:
    """Each entry of the list that is used, and how it was written."""
    phrases = _phrases(name)
    for at, word in enumerate(words):
        # A mended word is only a guess, and no guess should cost a point.
        forms = {word.typed} if word.state == "mended" else word.forms
        for form in sorted(forms & phrases.keys()):
            for phrase in phrases[form]:
                if matches(words, at, phrase):
                    yield " ".join(phrase), quote(words[at : at + len(phrase)])


def _scene(moment: Moment) -> list[str]:
    """All that has been written of the here and now, by the author or by the players."""
    world, beat = moment.world, moment.beat
    take, role = moment.play.take(world.slot, beat), world.roles[moment.role]
    texts = [beat.words, role.about, *world.places, *(aspect.name for aspect in role.aspects)]
    texts += [demand for who, demand in world.spurs if who == role.id]
    return [*texts, take.why, take.text, *(text for _, text in take.lines)] if take else texts


def _in_the_play(moment: Moment, phrase: str) -> bool:
    """A player's own play may well be about spaceships."""
    play, texts = moment.play, _scene(moment)
    texts += [play.title, play.synopsis, *(f"{role.name} {role.about}" for role in play.cast)]
    for take in (take for slot in play.slots for take in slot):
        texts += [take.why, take.text, *(text for _, text in take.lines)]
    whole = " ".join(texts).lower()
    return phrase in whole and bool(re.search(rf"\b{re.escape(phrase)}s?\b", whole))


def jarring(moment: Moment, heard: Hearing) -> Finding | None:
    """The first word that breaks the spell, under the name of its list."""
    names = ["backstage", "modern", "elsewhere"]
    if moment.play.genre == "tragedy" and f"fool {moment.role}" not in moment.facts:
        names += ["farce"] * (moment.beat.kind != "jest")
    elif moment.play.genre == "comedy" and "glad" in moment.facts:
        names.append("gore")
    for name in names:
        for phrase, written in _found(heard.words, name):
            if not _in_the_play(moment, phrase):
                return Finding(name, written)
    return None


@cache
def _vectors(*names: str) -> meaning.Floats:
    return meaning.vectors(map(lexicon.root, sorted(frozenset().union(*map(_listed, names)))))


@lru_cache(maxsize=1 << 12)
def _leaning(root: str) -> float:
    """From 1 for a word that means what a stage word does, to -1 for an everyday one."""
    vector = meaning.vectors([root])[0]
    stage, daily = (
        min(max((float((rows @ vector).max()) - _KIN) / (_TWIN - _KIN), 0), 1)
        for rows in (_vectors("stage", "imagery"), _vectors("humdrum", "modern"))
    )
    # Rounded, so that every machine agrees.
    return round(stage - daily, 2)


@cache
def _spoken() -> frozenset[str]:
    """The roots of all that the book's characters say in earnest."""
    earnest = (speeches for name, speeches in pools().items() if "slips" not in name)
    texts = (said.template for each in earnest for s in each for said in (s, s.reply) if said)
    return frozenset(map(lexicon.root, set(lexicon.words(" ".join(texts)))))


def _worth(word: Word, beat: frozenset[str], scene: frozenset[str]) -> tuple[float, str]:
    if not word.forms.isdisjoint(beat):
        return 0.5 + meaning.weight(word.root), "apt"
    if not word.forms.isdisjoint(_listed("stage")):
        return 1, "dramatic"
    if word.root in scene:
        return _WORTH["scene"] * meaning.weight(word.root), "apt"
    if not word.forms.isdisjoint(_listed("humdrum")):
        return _WORTH["humdrum"], "adrift"
    if not word.forms.isdisjoint(_listed("imagery")):
        return _WORTH["imagery"], "dramatic"
    stray = _WORTH["stray thing" if word.parts[:1] in ("n", "p") else "stray word"]
    stray *= meaning.weight(word.root) * (_FAMILIAR if word.root in _spoken() else 1)
    return _leaning(word.root) * _BORROWED + stray, "dramatic"


def _is_outcry(word: Word, beat: frozenset[str]) -> bool:
    return any(not word.forms.isdisjoint(x) for x in (beat, _listed("outcries"), _listed("stage")))


def bearing(moment: Moment, heard: Hearing) -> tuple[float, Finding]:
    """Above 0 when the line belongs, with what to praise it for or else to say against it."""
    words = heard.words
    beat = frozenset(vocabulary().beats[moment.beat.kind].split())
    scene = frozenset(map(lexicon.root, lexicon.words(" ".join(_scene(moment)))))
    main = {word.root: word for word in words if word.content and word.written != NAME}
    weighed = [(*_worth(word, beat, scene), word.written) for word in main.values()]
    weighed += [(_WORTH["named"], "named", name) for name in heard.names[:1]]
    weighed += [(_WORTH["period"], "period", word) for word in heard.period[:1]]
    worth, why, best = max(weighed, key=lambda each: each[0], default=(0, "", ""))
    called = heard.names and heard.urgent
    if len(words) <= _BARE and not called and not any(_is_outcry(word, beat) for word in words):
        return 0, Finding("bare")
    personal = len(words) <= _CURT or heard.urgent
    personal = personal or any(_PERSONS.fullmatch(word.text) for word in words)
    margin = sum(each[0] for each in weighed) + _WORTH["personal" if personal else "impersonal"]
    margin = round(margin + _WORTH["chatter"] * len([*_found(words, "chatter")]), 2)
    if margin <= 0:
        return margin, Finding("adrift")
    return margin, Finding(why, best) if worth >= _WORTH["period"] else Finding("direct")
