"""A sentence built one word each.

An AI plans the rest of the sentence and leaves the plan as a cue. The next AI follows it for as
long as the words match, and plans again from the grammar so far when a person goes their own way.
"""

import re

from ai.language.performer.clauses import bee_clause, clause, continued, joined, unmet, word_pools
from ai.language.performer.cues import shortfall
from ai.language.performer.grammar import capital, with_articles
from ai.language.performer.listening import says
from ai.language.performer.lore import tidy
from ai.language.performer.pen import PLAN, Pen, StuckError
from ai.language.performer.prose import owes_hail
from ai.language.performer.syntax import read
from game.core.improv import FEWEST_WORDS, MOST_WORDS

_ONCE = ["once", "upon", "a", "time"]
_TRIES = 6
# A sentence of our own with fewer words gets another clause.
_SHORT = 9
# So does one with fewer than this, if it could be about anywhere.
_ROOMY = 14


def _bare(words: list[str] | tuple[str, ...]) -> list[str]:
    return [re.sub(r"\W", "", word).casefold() for word in words]


def draft(pen: Pen) -> str:
    """The rest of the sentence, meeting every Rule that is still unmet."""
    parts = pen.piece.parts
    so_far = " ".join(parts)
    word = tidy(pen.prompt.word) if pen.prompt.game == "spelling-bee" else ""
    word = "" if says(so_far, word) else word
    # "Once upon a time" is finished as it stands, and has no grammar to carry on from.
    opening = _bare(parts[:4]) == _ONCE[: len(parts)] and len(parts) > 1 and pen.allows("time")
    sentence = read(parts[4:] if opening else parts)
    wanted = sentence.pool
    needs = unmet(pen, f"{so_far} {word}")
    text = ""
    if wanted != "next-clause":
        pools = word_pools(pen, wanted, word) if word else []
        brief = bool(needs or word or sentence.owed) or pen.terse or len(parts) >= FEWEST_WORDS
        plain = [f"{wanted}-brief"] * brief + [wanted] + ["next-more-brief"] * pen.last_resort
        text = pen.garnish(*pools) or pen.write(*plain)
    if sentence.owed:
        text = text or clause(pen, None)
        pen.recast()
        text += pen.write(f"next-main-{sentence.owed}")
    if word and not says(text, word):
        pen.recast()
        use = bee_clause(pen, word, needs, roomy=not (parts or pen.terse))
        text += (pen.write("joint") + " " if text else "") + use
        needs = unmet(pen, f"{so_far} {text}")
    if not text and set(needs) <= {"place"} and not pen.terse:
        text = pen.write("sentence", "clause")
    text = joined(pen, needs, text, place_last=bool(parts))
    length = len(parts) + len(text.split())
    vague = (
        not pen.terse and length < _ROOMY and shortfall(pen.prompt, pen.lore, f"{so_far} {text}")
    )
    if vague or length < (FEWEST_WORDS if parts else _SHORT):
        text = continued(pen, text)
    if opening:
        text = " ".join([*_ONCE[len(parts) :], text])
    if owes_hail(pen):
        return f"{text}, {pen.write('hearty')}" if parts else f"{pen.write('cry')}, {text}"
    return text


def _agreeing(pen: Pen, text: str) -> str:
    """The text, with an adjective in front if it cannot follow somebody's "a" or "an"."""
    article = "".join(pen.piece.parts[-1:]).lower()
    if article not in ("a", "an") or with_articles(f"a {text}").startswith(f"{article} "):
        return text
    return f"{pen.maybe(f'after-{article}')} {text}"


def _plan(pen: Pen) -> list[str]:
    """Words that bring the sentence to a fair length, or the nearest miss."""
    done = len(pen.piece.parts)
    misses = []
    for attempt in range(_TRIES):
        pen.bound.clear()
        pen.used.clear()
        pen.terse = attempt >= _TRIES // 2
        words = as_words(_agreeing(pen, draft(pen)))
        if FEWEST_WORDS <= done + len(words) <= MOST_WORDS:
            return words
        misses.append(words)
    if not done and not pen.last_resort:
        raise StuckError("length")
    return min(misses, key=len)


def as_words(text: str) -> list[str]:
    """A text as one sentence, since any stop but the last would end the piece early."""
    return re.sub(r"[.!?]+ ", ", ", text).rstrip(".!?").split()


def standing_plan(pen: Pen) -> list[str]:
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
        return word.rstrip(",;:.!?") + ("?" if read(parts[:1]).wants == "question" else ".")
    return word


def next_word(pen: Pen) -> str:
    parts = pen.piece.parts
    if words := standing_plan(pen):
        return _spoken(pen, words)
    if len(parts) + 2 * pen.prompt.performers > MOST_WORDS:
        # Too few turns are left to lead up to a required word politely.
        for required in (tidy(pen.prompt.word), pen.values.get("word", "")):
            if not says(" ".join(parts), required):
                return _spoken(pen, [required.split()[0], ""])
    return follow(pen, _plan(pen))
