"""Bends a Game's writer to the conditions on the players' own cards.

What can be said in a clause, such as a colour, is woven in by the writers themselves.
"""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from ai.language.judge import conditions, judge
from ai.language.performer import wordwise
from ai.language.performer.books import book, tables
from ai.language.performer.clauses import bee_clause, continued, joined, unmet
from ai.language.performer.grammar import capital
from ai.language.performer.pen import PLAN, Line, Pen, StuckError, Writer
from ai.language.performer.prose import owes_hail, stopped
from ai.language.performer.template import BREAK
from ai.language.performer.verse import last_word, rhyming_tail
from game.core.improv import FEWEST_WORDS, MOST_WORDS, Heard, Piece, Prompt, Rule, RuleId

_FRILLS = frozenset({"lead", "aside", "joke-aside", "moral", "pirate-aside", "story-try"})
_ROUNDS = 4
# No whole piece from the books is as short as this.
_TIGHT = 20
# Each turn of a Group must keep these. The rest can wait for the last.
_EVERY_TURN = ("opening", "banned-letter", "banned-words", "short-words", "most-words")


def is_needed(prompt: Prompt) -> bool:
    return any(asked.rule in conditions.CHECKS for asked in prompt.demands)


def writers(write: Writer, prompt: Prompt) -> Iterator[Writer]:
    """Ways to go about it, to be tried in turn: in full, without frills, and in a few words."""
    for _ in range(_ROUNDS):
        if not 0 < prompt.number("most-words") < _TIGHT:
            yield partial(_obliging, write, frills=True)
        yield partial(_obliging, write, frills=False)
        yield partial(_obliging, _brief, frills=False)


def faults(prompt: Prompt, piece: Piece, heard: Heard, line: Line) -> int:
    """How much the judge would hold against this contribution, and the plan that it leaves."""
    parts = (*piece.parts, line.text)
    if prompt.unit == "word":
        plans = [name.split()[2:] for name in line.frames if name.startswith(PLAN)]
        if not plans:
            return 0
        parts = (*parts, *plans[-1])[:MOST_WORDS]
        parts = (*parts[:-1], parts[-1] + "?")
    verdict = judge(prompt, Piece(parts, prompt.word), heard)
    broken = [check.rule for check in verdict.rules if not check.kept]
    if prompt.unit != "word" and len(parts) < prompt.most_parts:
        return sum(rule in _EVERY_TURN for rule in broken)
    # Nonsense scores nothing, and is worse than any broken Rule.
    nonsense = 0 if verdict.score else len(verdict.rules)
    return 0 if verdict.satisfied else 1 + len(broken) + (not verdict.form) + nonsense


def _furnish(pen: Pen) -> None:
    """Chooses the words that depend on a condition's value."""
    if letters := pen.prompt.number("long-word"):
        fit = (word for word in book("frames/*").pools["big-words"] if len(word) >= letters)
        pen.give("splendid", _some(pen, list(fit), 1)[0])
    if letter := pen.prompt.value("initial"):
        adjectives, nouns = map(str.split, tables().initials[letter])
        words = *_some(pen, adjectives, 2), *_some(pen, nouns, 1)
        pen.give("lettered", "{}, {} {}".format(*words))


def _some(pen: Pen, words: list[str], count: int) -> list[str]:
    if len(fit := [word for word in pen.shuffled(words) if pen.allows(word)]) < count:
        raise StuckError(words)
    return fit[:count]


def _owes(pen: Pen, rule: RuleId, text: str) -> bool:
    value, said = pen.prompt.value(rule), " ".join([*pen.piece.parts, text, *_frame(pen)])
    return value is not None and not conditions.keeps(Rule(rule, value), said)


def _frame(pen: Pen) -> tuple[str, str]:
    """The opening, if it is still to be said, and the ending."""
    opening = "" if pen.piece.parts else pen.prompt.value("opening")
    return opening or "", pen.prompt.value("ending") or ""


def _gap(prompt: Prompt) -> str:
    """What goes between the sentences, or the lines, of one contribution."""
    return "\n" if prompt.game in ("poem", "song") and prompt.unit == "piece" else " "


def _obliging(write: Writer, pen: Pen, *, frills: bool) -> str:
    if pen.prompt.unit == "word" and wordwise.standing_plan(pen):
        return _asking(pen, wordwise.next_word(pen))
    _furnish(pen)
    opening, ending = _frame(pen)
    framed = {"lead"} if opening else set()
    pen.skipped = frozenset(framed) if frills and not ending else _FRILLS
    if pen.prompt.unit == "word":
        return _asking(pen, wordwise.follow(pen, _plan(pen, brief=write is _brief)))
    last = len(pen.piece.parts) + 1 >= pen.prompt.most_parts
    text = _filled_out(pen, write(pen), last=last, frills=frills)
    gap = _gap(pen.prompt)
    if opening:
        runs_on = opening[-1].isalnum() or opening[-1] == ","
        text = _run_on(pen, text) if runs_on and gap == " " else text
        text = capital(_led_on(opening)) + gap + text
    return text + gap + capital(stopped(ending)) if ending and last else text


def _led_on(opening: str) -> str:
    return opening + "," * opening[-1].isalnum()


def _run_on(pen: Pen, text: str) -> str:
    """The text without its capital, unless it begins with a name."""
    first = text.split()[0].removesuffix("'s").strip(",.!?")
    names = " ".join(name for pool in ("who", "cues", "place") for name in pen.lore.pools[pool])
    named = first in names.replace("'s", "").split() or first.partition("'")[0] == "I"
    return text if named else text[0].lower() + text[1:]


def _couplet(pen: Pen, *pools: str) -> list[str]:
    pen.recast()
    return [capital(line) for line in pen.write(*pools).split(BREAK)]


def _filled_out(pen: Pen, text: str, *, last: bool, frills: bool) -> str:
    """The text with the rhyme, the question and the length that it still lacks."""
    prompt = pen.prompt
    verse = _gap(prompt) == "\n"

    def add(*more: str) -> str:
        # A line must end on its rhyme, and a Joke on its punchline.
        early = prompt.unit == "line" or (prompt.game == "joke" and not pen.piece.parts)
        return _gap(prompt).join((*more, text) if early else (text, *more))

    couplets = (*("rhyme", "couplet") * frills, "tiny-couplet")
    if last and prompt.value("rhyme") is not None and prompt.game not in ("poem", "song"):
        lines = "\n".join(_couplet(pen, *couplets))
        text = f"{text}\n{lines}"
    if last and _owes(pen, "question", text):
        pools = ["couplet-question"] if verse and frills else ["question"] * frills
        text = add(*_couplet(pen, *pools, "tiny-question"))
    share = prompt.number("fewest-words") * (len(pen.piece.parts) + 1) / prompt.most_parts
    while conditions.length(" ".join([*pen.piece.parts, text, *_frame(pen)])) < share:
        if verse:
            text = add(*_couplet(pen, *couplets))
        else:
            pen.recast()
            pen.give("event", joined(pen, []))
            link = "joke-link" if prompt.game == "joke" else "story-link"
            text = add(capital(pen.maybe(*[link] * frills) or pen.write("tiny-link")))
    return text


def _clauses(pen: Pen, said: str) -> str:
    """One run of clauses that meets whatever the words so far do not."""
    said = " ".join([*pen.piece.parts, said, *_frame(pen)])
    pen.recast()
    if pen.prompt.word and not pen.piece.parts:
        text = bee_clause(pen, pen.prompt.word, unmet(pen, said), roomy=False)
        return joined(pen, unmet(pen, f"{said} {text}"), text)
    return joined(pen, unmet(pen, said))


def _brief(pen: Pen) -> str:
    """The least that is still this Game."""
    prompt, parts = pen.prompt, pen.piece.parts
    pen.pointed, pen.terse, lines = True, pen.dice.chance(0.5), []
    if prompt.unit == "line" and len(parts) % 2:
        tail = "" if pen.cue() else rhyming_tail(pen, last_word(parts[-1]))
        lines = [pen.cue() or stopped(f"{pen.write('line')} {tail}".replace(" ,", ","))]
    elif prompt.game in ("poem", "song"):
        lines = _couplet(pen, "tiny-couplet")
        if prompt.unit == "line":
            pen.leave_cue(lines.pop())
    elif prompt.game == "joke":
        lines = [pen.cue() or pen.write("tiny-retort")] if parts else _couplet(pen, "tiny-joke")
        if prompt.unit == "sentence" and not parts:
            pen.leave_cue(lines.pop())
    elif prompt.game == "metaphor":
        lines = [pen.write("tiny-metaphor")]
    said = " ".join(lines)
    if not lines or unmet(pen, " ".join([*parts, said, pen.promised(), *_frame(pen)])):
        lines.insert(len(lines) * (prompt.game == "metaphor"), stopped(_clauses(pen, said)))
    if owes_hail(pen):
        lines.insert(0, f"{pen.write('cry')}!")
    return _gap(prompt).join(map(capital, lines))


def _plan(pen: Pen, *, brief: bool) -> list[str]:
    """The rest of a sentence that is told a word at a time."""
    piece, prompt = pen.piece, pen.prompt
    opening = wordwise.as_words(prompt.value("opening") or "")
    ending = wordwise.as_words(prompt.value("ending") or "")
    fresh = len(piece.parts) <= len(opening)
    # An opening leaves no grammar to carry on from.
    pen.piece, pen.terse = (replace(piece, parts=()) if fresh else piece), brief or pen.terse
    if brief and fresh:
        pen.pointed = True
        text = f"{pen.write('cry')}, " * owes_hail(pen) + _clauses(pen, "")
    else:
        text = wordwise.draft(pen)
    pen.piece = piece
    if opening[len(piece.parts) :]:
        text = f"{_led_on(' '.join(opening[len(piece.parts) :]))} {text}"
    if prompt.value("rhyme") is not None:
        tail = rhyming_tail(pen, last_word(text))
        text += tail if tail.startswith(",") else f", {tail}"
    least = max(FEWEST_WORDS, prompt.number("fewest-words")) - len(piece.parts) - len(ending)
    while len(text.split()) < least:
        text = continued(pen, text)
    if not ending and _owes(pen, "question", ""):
        ending = pen.write("tag").split()
    return wordwise.as_words(f"{text}, {' '.join(ending)}" if ending else text)


def _asking(pen: Pen, word: str) -> str:
    """A sentence that had to be a question ends as one."""
    closes = word.endswith(".") and _owes(pen, "question", "")
    return word[:-1] + "?" if closes else word
