"""A sentence built one word each.

An AI plans the rest of the sentence and leaves the plan as a cue. The next AI follows it for as
long as the words match, and plans again from the grammar so far when a person goes their own way.
"""

import re

from ai.language.performer.clauses import bee_clause, continued, joined, unmet, word_pools
from ai.language.performer.grammar import capital, kind_of, present
from ai.language.performer.listening import NOUNS, says, words_in
from ai.language.performer.lore import tidy
from ai.language.performer.pen import PLAN, Pen, StuckError
from ai.language.performer.prose import owes_hail
from game.core.improv import FEWEST_WORDS, MOST_WORDS

_ONCE = ["once", "upon", "a", "time"]
_TRIES = 12
# A sentence with fewer words gets another clause.
_SHORT = 9
_TAKE_A_DEED = ("want", "try", "decide", "have", "begin", "start", "like", "love", "need", "forget")
# What the sentence wants after each kind of word.
_WANTS = {
    "article": "noun",
    "preposition": "phrase",
    "joiner": "clause",
    "being": "doing",
    "helper": "deed",
    "past": "phrase",
    "transitive": "phrase",
    "verb": "more",
}


def _bare(words: list[str] | tuple[str, ...]) -> list[str]:
    return [re.sub(r"\W", "", word).casefold() for word in words]


def _wanted(parts: tuple[str, ...]) -> str:
    """The pool of frames that can carry on from these words."""
    wants, has_verb, has_subject = "clause", False, False
    words = [(words_in(part) or [""])[-1].lower() for part in parts]
    for part, word, previous in zip(parts, words, ["", *words], strict=False):
        kind = kind_of(word)
        if word.endswith("'s"):
            kind = "article"
        elif kind in ("unknown", "plural") and wants == "verb":
            kind = "past" if word.endswith("s") else "noun"
        elif kind in ("past", "transitive", "verb") and wants == "noun":
            kind = "adjective" if kind == "past" else "noun"
        if kind == "degree":
            wants = "quality" if wants == "doing" else wants
        elif word == "to" and present(previous) in _TAKE_A_DEED:
            wants = "deed"
        elif kind == "adjective":
            wants = "more" if wants in ("doing", "quality") else "noun"
        elif kind in (*NOUNS, "vague", "pronoun", "unknown"):
            has_subject = has_subject or wants != "phrase" or len(parts) < 2
            wants = "more" if has_verb else "verb" if has_subject else "clause"
        elif kind in _WANTS:
            takes_no_object = kind == "past" and kind_of(present(word) or "") == "verb"
            wants = "more" if takes_no_object else _WANTS[kind]
            if kind == "joiner":
                has_verb = has_subject = False
            has_verb = has_verb or kind not in ("article", "preposition", "joiner")
        if part.endswith((".", "!", "?")):
            wants, has_verb, has_subject = "clause", False, False
    if wants in ("noun", "phrase") and not has_verb:
        wants += "-first"
    return f"next-{wants}"


def _draft(pen: Pen) -> str:
    """The rest of the sentence, meeting every Rule that is still unmet."""
    parts = pen.piece.parts
    so_far = " ".join(parts)
    word = tidy(pen.prompt.word) if pen.prompt.game == "spelling-bee" else ""
    word = "" if says(so_far, word) else word
    # "Once upon a time" is finished as it stands, and has no grammar to carry on from.
    opening = _bare(parts[:4]) == _ONCE[: len(parts)] and len(parts) > 1 and pen.allows("time")
    wanted = _wanted(parts[4:] if opening else parts)
    needs = unmet(pen, f"{so_far} {word}")
    text = ""
    if wanted != "next-clause":
        pools = word_pools(pen, wanted, word) if word else []
        brief = bool(needs or word) or pen.terse or len(parts) >= FEWEST_WORDS
        text = pen.garnish(*pools) or pen.write(wanted + "-brief" if brief else wanted)
    if word and not says(text, word):
        pen.recast()
        clause = bee_clause(pen, word, needs, roomy=not (parts or pen.terse))
        text += (pen.write("joint") + " " if text else "") + clause
        needs = unmet(pen, f"{so_far} {text}")
    if not text and set(needs) <= {"place"} and not pen.terse:
        text = pen.write("sentence", "clause")
    text = joined(pen, needs, text, place_last=bool(parts))
    if len(parts) + len(text.split()) < _SHORT:
        text = continued(pen, text)
    if opening:
        text = " ".join([*_ONCE[len(parts) :], text])
    if owes_hail(pen):
        return f"{text}, {pen.write('hearty')}" if parts else f"{pen.write('cry')}, {text}"
    return text


def _plan(pen: Pen) -> list[str]:
    """Words that bring the sentence to a fair length, or the nearest miss."""
    done = len(pen.piece.parts)
    misses = []
    for attempt in range(_TRIES):
        pen.bound.clear()
        pen.used.clear()
        pen.terse = attempt >= _TRIES // 2
        words = as_words(_draft(pen))
        if FEWEST_WORDS <= done + len(words) <= MOST_WORDS:
            return words
        misses.append(words)
    if not done and not pen.last_resort:
        raise StuckError("length")
    return min(misses, key=len)


def as_words(text: str) -> list[str]:
    """A text as one sentence, since any stop but the last would end the piece early."""
    return re.sub(r"[.!?]+ ", ", ", text).rstrip(".!?").split()


def _standing_plan(pen: Pen) -> list[str]:
    """What is left of the latest plan, if everybody has kept to it."""
    parts = pen.piece.parts
    for name in reversed(pen.piece.frames):
        if name.startswith(PLAN):
            start, *words = name.removeprefix(PLAN).split()
            said = parts[int(start) :]
            return words[len(said) :] if _bare(said) == _bare(words[: len(said)]) else []
    return []


def follow(pen: Pen, words: list[str]) -> str:
    """Leaves the plan for the others, and says its first word."""
    pen.used.append(f"{PLAN}{len(pen.piece.parts)} {' '.join(words)}")
    return _spoken(pen, words)


def _spoken(pen: Pen, words: list[str]) -> str:
    parts = pen.piece.parts
    word = words[0] if parts and not parts[-1].endswith((".", "!", "?")) else capital(words[0])
    if len(parts) + 1 >= MOST_WORDS or (len(words) == 1 and len(parts) + 1 >= FEWEST_WORDS):
        return word.rstrip(",;:.!?") + "."
    return word


def next_word(pen: Pen) -> str:
    parts = pen.piece.parts
    if words := _standing_plan(pen):
        return _spoken(pen, words)
    if len(parts) + 2 * pen.prompt.performers > MOST_WORDS:
        # Too few turns are left to lead up to a required word politely.
        for required in (tidy(pen.prompt.word), pen.values.get("word", "")):
            if not says(" ".join(parts), required):
                return _spoken(pen, [required.split()[0], ""])
    return follow(pen, _plan(pen))
