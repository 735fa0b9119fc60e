"""Finds a place's words that were dropped into a text rather than used in it."""

from collections.abc import Sequence

from ai.language.judge import pairs
from ai.language.judge.places import Mention
from ai.language.judge.reading import Pause, Word, Words
from ai.language.judge.wordlists import listed

_STRONG_PAIR = 0.75


def _runs(words: Words, mentions: Sequence[Mention]) -> list[list[Mention]]:
    """Mentions that touch, within one sentence or line."""
    runs: list[list[Mention]] = []
    for mention in mentions:
        start = mention.span.start
        if runs and runs[-1][-1].span.stop == start and words[start].pause < Pause.STOP:
            runs[-1].append(mention)
        else:
            runs.append([mention])
    return runs


def _acts(word: Word) -> bool:
    """Surely a verb with a subject: "sings" and "sang", but not "paint" or "presents"."""
    if not word.content:
        return word.text in listed("auxiliaries") or "'" in word.text
    inflected = word.text != word.root and "v" in word.parts
    return inflected and (word.parts[0] == "v" or word.text.endswith("ed"))


def _takes_object(word: Word) -> bool:
    if word.content:
        return word.text.endswith("'s") or word.parts[:1] in ("v", "a") or _acts(word)
    leaders = listed("determiners", "prepositions", "auxiliaries", "joiners")
    return word.text in leaders or word.text == "me" or "'" in word.text


def _takes_subject(word: Word) -> bool:
    if word.content:
        return "v" in word.parts or word.parts[:1] == "r"
    return word.text in listed("auxiliaries", "particles") or word.text in ("and", "who", "of")


def _heaped(words: Words, run: Sequence[Mention], links: pairs.Links) -> bool:
    """Nouns side by side that English never puts together: "Santa elves", not "candy cane"."""
    for mention in run[1:]:
        at = mention.span.start
        before, after = words[at - 1], words[at]
        if _acts(after) or _takes_object(before) or after.text == before.text:
            continue
        if after.pause or not links.met[at - 1]:
            return True
    return False


def _loose(words: Words, run: Sequence[Mention], links: pairs.Links) -> bool:
    start, stop = run[0].span.start, run[-1].span.stop
    before = None if words[start].pause else words[start - 1]
    after = None if stop == len(words) or words[stop].pause else words[stop]
    if any(_acts(word) for word in words[start + 1 : stop]) and len(run) > 1:
        return False
    if before and (before.text in listed("determiners") or before.text.endswith("'s")):
        return False
    led = before is not None and _takes_object(before)
    if _heaped(words, run, links):
        followed = after is not None and _takes_subject(after)
        return not followed and not (led and before is not None and not before.content)
    if before and (led or links.by_word[start - 1] >= _STRONG_PAIR):
        return False
    if before and not before.content and "v" in words[start].parts:
        return False
    if after is None:
        return not (before and "v" in words[start].parts[:2] and words[start].parts[0] != "p")
    opens_anew = after.text in listed("determiners", "pronouns") and after.text != "that"
    if opens_anew:
        return "v" not in words[stop - 1].parts and after.text != "the" * (len(run) == 1)
    return False


def _sentence_of(words: Words, at: int) -> range:
    start = next(i for i in range(at, -1, -1) if i == 0 or words[i].pause >= Pause.STOP)
    later = (i for i in range(at + 1, len(words)) if words[i].pause >= Pause.STOP)
    return range(start, next(later, len(words)))


def _only_names(words: Words, stretch: range, cued: set[int]) -> bool:
    """A sentence that only calls the roll: "Also Santa and the elves"."""
    others = [words[at] for at in stretch if at not in cued]
    roll = listed("determiners", "particles", "prepositions") | {"and", "or", "plus"}
    return all(word.text in roll for word in others) and not any(
        _acts(words[at]) for at in stretch[1:]
    )


def dropped_in(words: Words, mentions: Sequence[Mention]) -> list[Mention]:
    """The mentions that no sentence has a grammatical place for."""
    if not mentions or len(words) < 2:
        return []
    links = pairs.links(words)
    cued = {at for mention in mentions for at in mention.span}
    loose: list[Mention] = []
    for run in _runs(words, mentions):
        sentence = _sentence_of(words, run[0].span.start)
        if _only_names(words, sentence, cued) or _loose(words, run, links):
            loose += run
    return loose


def afterthought(words: Words, mentions: Sequence[Mention]) -> range:
    """A phrase at the very end that only names the place: "...at the North Pole"."""
    cued = {at for mention in mentions for at in mention.span}
    glue = listed("determiners", "prepositions", "particles") | {"and", "said", "says"}
    start = len(words)
    while start and (start - 1 in cued or words[start - 1].text in glue):
        start -= 1
    return range(start, len(words))
