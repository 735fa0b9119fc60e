"""Weighs form, Rules, realness, topic and novelty into one Verdict."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from ai.language import lexicon, rhyme
from ai.language.judge import (
    bee,
    conditions,
    forms,
    notes,
    novelty,
    places,
    realness,
    required,
    rules,
    tastes,
)
from ai.language.judge.finding import Finding, Performance, Shape
from ai.language.judge.reading import Word, Words, quote, read
from ai.language.judge.syntax import someone_acts
from ai.language.judge.topic import relevance
from game.core.dice import Dice
from game.core.improv import MAX_TEXT, Heard, Piece, Place, Prompt, RuleCheck, Verdict

PASS_MARK = 50
# How far a treat lifts a piece that is nearly on topic.
_RESCUE = 0.4
# A sentence this short gives the network little to go on.
_TERSE = 6
_NOTHING_HEARD = Heard()
_BENDING = ("alliteration", "banned-letter", "pirate", "banned-words", "short-words", "initial")


class Hearing(NamedTuple):
    """A piece as the judge reads it. `parts` are a Group's sentences or lines."""

    words: list[Word]
    parts: list[list[Word]]
    spelling: str
    performance: Performance


@lru_cache(maxsize=32)
def _expected(prompt: Prompt) -> frozenset[str]:
    asked = (word.typed for value in required.values(prompt) for word in required.asked(value))
    return places.lookup(prompt.place).vocabulary.union(asked)


def hear(prompt: Prompt, piece: Piece) -> Hearing:
    text, spelling = piece.text(prompt)[: MAX_TEXT * prompt.performers], piece.spelling
    if prompt.game == "spelling-bee":
        written, text = bee.attempt(text, prompt.word)
        spelling = spelling or written
    expected = _expected(prompt)
    words = read(text, expected)
    parts = []
    if prompt.unit in ("sentence", "line"):
        parts = [found for part in piece.parts if (found := read(part[:MAX_TEXT], expected))]
        words = [word for part in parts for word in part]
    forced = required.forced(words, prompt)
    given = forced | required.accented(words, prompt)
    turns = piece.parts if parts else (text,)
    return Hearing(words, parts, spelling, Performance(piece, words, given, forced, turns))


def _form(prompt: Prompt, hearing: Hearing) -> Shape:
    """Words that a piece had to begin or end with may be part of its shape, or stand outside it."""
    form = forms.shape(prompt, hearing.words, hearing.parts, hearing.spelling)
    if form.kept or len(inner := conditions.unframed(hearing.words, prompt)) == len(hearing.words):
        return form
    parts = [found for part in hearing.parts if (found := conditions.unframed(part, prompt))]
    return forms.shape(prompt, inner, parts, hearing.spelling)


def _style(prompt: Prompt, words: Words) -> realness.Style:
    if prompt.unit == "word":
        return "relay"
    if prompt.game == "song":
        return "song"
    # Alliteration leaves out the small words that the network listens for. A verb must remain.
    if prompt.value("alliteration") is not None and someone_acts(words):
        return "chiming"
    if prompt.game == "poem":
        return "verse"
    if len(words) <= _TERSE and someone_acts(words):
        return "terse"
    return "bent" if any(rule.rule in _BENDING for rule in prompt.demands) else "prose"


def _invention(words: Words, margin: float, stale: float) -> float:
    """From 0 to 1: fuller, fresher and more vivid pieces earn more."""
    main = {word.root: word for word in words if word.content and word.state != "unknown"}
    vivid = sum(word.zipf < 4.2 for word in main.values())
    earned = 0.35 * min(len(main) / 16, 1) + 0.4 * min(vivid / 8, 1) + 0.25 * min(margin / 8, 1)
    return max(earned, 0) * (1 - stale)


def _praise(
    best: str, shapes: Sequence[Shape], treats: Sequence[str], brief: bool, dice: Dice
) -> list[Finding]:
    findings = [Finding("liked", best)]
    if treats:
        findings.append(Finding("treat", treats[0]))
    elif brief:
        findings.append(Finding("brief"))
    if feats := [shape.finding for shape in shapes if shape.finding]:
        findings.append(dice.choice(feats))
    if not (treats or brief):
        findings.append(Finding("wish"))
    return findings


def judge(
    prompt: Prompt, piece: Piece, heard: Heard = _NOTHING_HEARD, character: str = ""
) -> Verdict:
    """The verdict on a piece or a draft, in the voice of `character` if that is one of the six."""
    voice = character if character in notes.CHARACTERS else notes.NEUTRAL
    hearing = hear(prompt, piece)
    words, given, form = hearing.words, hearing.performance.given, _form(prompt, hearing)
    asked = [rule for rule in prompt.demands if rule.rule != "table"]
    checks = [rules.check(rule, hearing.performance) for rule in asked]
    unreal = realness.flaw(words, _style(prompt, words), given)
    if any(len(part) > MAX_TEXT for part in piece.parts):
        unreal = Finding("too_long", detail=f"{MAX_TEXT:,}")
    elif unreal and form.finding and form.finding.kind == "short":
        unreal = form.finding

    about = relevance(words, places.lookup(prompt.place), given | required.frame(words, prompt))
    treats = tastes.treats([word for at, word in enumerate(words) if at not in given], voice)
    brief = tastes.pleasingly_brief(words, voice)
    stale = novelty.staleness(piece.text(prompt), heard.texts)

    # Nonsense has no form or topic worth a note.
    faults = [unreal] if unreal else []
    if not unreal:
        faults += [shape.finding for shape in (form, *checks) if not shape.kept and shape.finding]
        if stale >= novelty.RECYCLED:
            faults.insert(0, Finding("recycled", quote(words[:5])))
        if about.margin + _RESCUE * bool(treats) <= 0 and not forms.too_short(words):
            faults.append(about.flaw)

    dice = Dice.seeded(voice, len(heard.texts), *(word.typed for word in words[:20]))
    invention = _invention(words, about.margin, stale)
    delight = min(len(treats) + brief, 3)
    if faults:
        score = 0 if unreal else max(round(25 + 15 * invention) + delight - 8 * len(faults[1:]), 5)
        findings = faults
    else:
        bonus = 2 * len(checks) + (0, 6, 10, 12)[delight]
        score = min(round(PASS_MARK + 36 * invention) + bonus, 100)
        findings = _praise(about.best, (form, *checks), treats, brief, dice)
        if voice == notes.NEUTRAL:
            findings = [finding for finding in findings if finding.kind != "wish"]
    return Verdict(
        satisfied=not faults,
        score=score,
        form=form.kept,
        rules=tuple(
            RuleCheck(rule.rule, check.kept) for rule, check in zip(asked, checks, strict=True)
        ),
        notes=notes.phrase(findings, voice, prompt.place.name, dice),
    )


def warm() -> None:
    """Loads all the data now, so that the first verdict is as quick as the rest."""
    lexicon.vocabulary()
    rhyme.warm()
    piece = Piece(("The reindere flew over the snow, and the elves waved from below.",))
    for character in ("", *notes.CHARACTERS):
        judge(Prompt("poem", Place("The North Pole")), piece, character=character)
