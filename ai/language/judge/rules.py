"""Whether each Rule was kept. A Rule that names no letter, word, title or place asks nothing."""

from collections.abc import Callable, Sequence
from itertools import pairwise, zip_longest

from ai.language import lexicon
from ai.language.judge import conditions, realness, required
from ai.language.judge.finding import Finding, Performance, Shape
from ai.language.judge.reading import Word, covered, find, quote, read, tidy
from ai.language.judge.wordlists import listed
from game.core.improv import MAX_TEXT, Rule, RuleId, spoken_letters

# The share of the main words that must chime, by the length of the longest run.
_CHIMING = {2: 0.55, 3: 0.45, 4: 0.25, 5: 0.15}
_APART = 4
# Every Joke has these, so they show neither effort nor the lack of it.
_JOKE_WORDS = ("bartender", "say")


def _answer_flaw(question: str, answer: str, earlier: Sequence[str]) -> Finding | None:
    words = read(answer[:MAX_TEXT])
    if not words:
        return Finding("unanswered", question)
    said = [word.typed for word in words]
    asked = {lexicon.root(word) for word in lexicon.words(question)}
    new = [word for word in words if word.content and word.root not in asked]
    if realness.gibberish(words) or (len(words) > 3 and realness.flaw(words, "relay")):
        return Finding("garbled_answer", quote(words[:4]))
    if any(said == lexicon.words(text) for text in earlier):
        return Finding("parroted", quote(words[:5]))
    if any(word.forms.isdisjoint(listed("shrugs")) for word in new):
        return None
    # "Because he could" is an answer, though it has only small words.
    small = {word.root for word in words if not word.content} - asked - listed("shrugs")
    if len(small) > 1 and not any(word.content for word in words):
        return None
    echo = any(word.content and word.root in asked for word in words)
    return Finding("parroted" if echo else "shrugged", quote(words[:5]))


def _but_why(_: str, performance: Performance) -> Shape:
    piece = performance.piece
    answers = piece.answers[: len(piece.questions)]
    for at, (question, answer) in enumerate(zip_longest(piece.questions, answers, fillvalue="")):
        if flaw := _answer_flaw(question, answer, (*piece.parts, *answers[:at])):
            return Shape(False, flaw)
    short = [answer for answer in answers if len(answer) < 45]
    return Shape(True, Finding("answered", max(short, key=len)) if short else None)


def _pirate(_: str, performance: Performance) -> Shape:
    words = performance.words
    for span in find(words, "pirate_cries", "pirate_talk"):
        return Shape(True, Finding("piratical", quote(words[span.start : span.stop])))
    dialect = sum(
        (a.text == "me" and b.content and b.parts[:1] == "n" and not b.pause)
        or (b.text == "be" and (a.content or a.text in ("i", "he", "she", "we", "it", "there")))
        for a, b in pairwise(words)
    )
    things = {words[at].root for at in covered(words, "pirate_things")}
    # Talking about pirates is not talking like one.
    if dialect and dialect + len(things) > 1:
        return Shape(True)
    return Shape(False, Finding("no_pirate", quote(words[:4])))


def _banned_letter(value: str, performance: Performance) -> Shape:
    letter = spoken_letters(lexicon.fold(value))[:1]
    piece = performance.piece
    written = " ".join((*piece.parts, piece.spelling, *piece.answers))
    if not letter:
        return Shape(True)
    if letter not in lexicon.fold(written):
        return Shape(True, Finding("dodged", detail=letter.upper()))
    culprits = (word for word in tidy(written).split() if letter in lexicon.fold(word))
    return Shape(False, Finding("banned", next(culprits, letter), letter.upper()))


def _onsets(word: Word) -> set[str]:
    """Both the first letter and the first sound count: "knight" goes with "king" and "night"."""
    found = lexicon.entry(word.text)
    return (
        {word.typed[0], *(sound.split()[0].rstrip("012") for sound in found.sounds)}
        if found
        else {word.typed[0]}
    )


def _alliteration(_: str, performance: Performance) -> Shape:
    words = performance.words
    main = [at for at, word in enumerate(words) if word.content and word.root not in _JOKE_WORDS]
    onsets = {at: _onsets(words[at]) for at in main}
    # A word joins the run of one of the two main words before it, so a stray breaks nothing.
    runs: dict[int, list[Word]] = {}
    for count, at in enumerate(main):
        before = reversed(main[max(count - 2, 0) : count])
        alike = (back for back in before if at - back <= _APART and onsets[back] & onsets[at])
        runs[at] = next((runs[back] for back in alike), [])
        runs[at].append(words[at])
    sizes = {at: len({word.root for word in run}) for at, run in runs.items()}
    # A word that was asked for counts only if it helps.
    chiming = [size > 1 for at, size in sizes.items() if size > 1 or at not in performance.given]
    if sum(chiming) > 2:
        best = max(sizes, key=sizes.__getitem__)
        if sum(chiming) >= _CHIMING[min(sizes[best], 5)] * len(chiming):
            return Shape(True, Finding("alliterated", quote(runs[best][:4])))
    return Shape(False, Finding("no_alliteration"))


def _title(value: str, performance: Performance) -> Shape:
    wanted = required.key_words(value)
    used = sum(bool(required.uses(performance.words, word)) for word in wanted)
    if 3 * used >= 2 * len(wanted):
        return Shape(True)
    return Shape(False, Finding("no_title", value))


def _word(value: str, performance: Performance) -> Shape:
    wanted = required.key_words(value)
    if all(required.uses(performance.words, word) for word in wanted):
        return Shape(True, Finding("worked_in", value) if wanted else None)
    return Shape(False, Finding("no_word", value))


def _place(value: str, performance: Performance) -> Shape:
    """Naming the heart of it is enough: "the dentist's" for "a dentist's waiting room"."""
    wanted, words = required.key_words(value), performance.words
    if not wanted:
        return Shape(True)
    nouns = [word for word in wanted if word.parts[:1] != "a"] or wanted
    telling = (nouns[-1], min(nouns, key=lambda word: word.zipf))
    if any(required.uses(words, word) or required.synonyms(words, word) for word in telling):
        return Shape(True)
    return Shape(False, Finding("no_place", value))


_CHECKS: dict[RuleId, Callable[[str, Performance], Shape]] = {
    "but-why": _but_why,
    "pirate": _pirate,
    "banned-letter": _banned_letter,
    "alliteration": _alliteration,
    "title": _title,
    "word": _word,
    "place": _place,
    **conditions.CHECKS,
}


def check(rule: Rule, performance: Performance) -> Shape:
    return _CHECKS[rule.rule](rule.value, performance)
