"""Turns a request into a contribution: picks the writer, redrafts, and sometimes slips."""

import gc
from functools import cache

from msgspec.structs import replace

from ai.language import family, rhyme
from ai.language.performer import obliging, prose, verse, wordwise
from ai.language.performer.books import VOICES, book, places, voice
from ai.language.performer.cues import shortfall
from ai.language.performer.pen import Line, Pen, Writer
from ai.language.performer.slips import as_printed, blurt, collapse, drift, forgetting, slip_odds
from ai.language.performer.spelling import spell
from ai.language.performer.template import swaps_for
from game.core.dice import Dice
from game.core.improv import CONSONANTS, GameId, Heard, Piece, Prompt, Rule

LONGEST = 300
_DRAFTS = 7
_FALSE_STARTS = 4
_LOST_FOR_WORDS = Line("Oh.")
# Each Game's writers, for one performer and for a Group.
_WRITERS: dict[GameId, tuple[Writer, Writer]] = {
    "story-sentences": (prose.story, prose.story_part),
    "story-words": (prose.story, wordwise.next_word),
    "song": (verse.verse, verse.verse_line),
    "poem": (verse.verse, verse.verse_line),
    "joke": (prose.joke, prose.joke_part),
    "metaphor": (prose.metaphor, prose.metaphor),
    "spelling-bee": (prose.bee_sentence, wordwise.next_word),
}


@cache
def warm() -> None:
    """Loads all the data, so that the first performance is as quick as the rest."""
    places()
    for name in ("frames/*", "tight", "anywhere", "tails"):
        book(name)
    for character in VOICES:
        voice(character)
    for letter in CONSONANTS:
        swaps_for(letter)
    rhyme.warm()
    rhyme.suggestions("toy")
    family.is_clean("toy")
    # A full collection would otherwise walk the dictionary, in the middle of somebody's turn.
    gc.freeze()


def compose(
    write: Writer,
    prompt: Prompt,
    piece: Piece,
    heard: Heard,
    character: str,
    dice: Dice,
    *,
    placed: bool = False,
) -> Line:
    """The first draft that fits the screen and, if `placed`, could be about nowhere else.

    Old frames return only when no fresh draft works, the older half of them before the rest.
    """
    spent = len(heard.frames) + len(piece.frames)
    for forgiven in dict.fromkeys((0, len(heard.frames) // 2, spent + 1)):
        drafts: list[tuple[int, int, Line]] = []
        for attempt in range(_DRAFTS):
            pen = Pen(prompt, piece, heard, character, dice)
            pen.forgiven, pen.last_resort = forgiven, forgiven > spent
            pen.pointed = any(vague for _, vague, _ in drafts)
            pen.terse = attempt >= _DRAFTS - 2 and any(over for over, _, _ in drafts)
            if text := pen.attempt(lambda: write(pen)):  # noqa: B023
                whole = " ".join([*piece.parts, text, pen.promised()])
                vague = shortfall(prompt, pen.lore, whole) if placed and pen.used else 0
                drafts.append((max(0, len(text) - LONGEST), vague, Line(text, tuple(pen.used))))
                if drafts[-1][:2] == (0, 0):
                    break
            elif attempt >= _FALSE_STARTS and not drafts:
                break
        if drafts:
            return min(drafts, key=lambda draft: draft[:2])[2]
    if prompt.value("banned-letter") is None:
        return _LOST_FOR_WORDS
    # The Rules contradict each other, as when a required word holds the banned letter.
    lawful = forgetting(prompt, "banned-letter")
    return compose(write, lawful, piece, heard, character, dice, placed=placed)


def _slipping(write: Writer, prompt: Prompt, piece: Piece, dice: Dice) -> tuple[Writer, Prompt]:
    """A writer that will make a mistake, or a prompt with a Rule forgotten."""
    kinds = [rule.rule for rule in prompt.demands if rule.rule not in ("but-why", "table")]
    if prompt.unit == "line" and len(piece.parts) + 1 < prompt.most_parts:
        # The others would make up for a forgotten Rule, so only these slips show.
        kinds = [kind for kind in kinds if kind == "banned-letter"]
    # Wandering off in the middle of a friend's story reads as not listening, not as a slip.
    own = (
        ["rhyme"]
        if prompt.game in ("poem", "song")
        else []
        if prompt.unit == "sentence"
        else ["drift"]
    )
    if not kinds and not own:
        return write, prompt
    kind = dice.choice([*kinds, *kinds, *own])
    if kind == "rhyme":
        return lambda pen: collapse(pen, write(pen)), prompt
    if kind == "drift":
        return drift, prompt
    if kind == "banned-letter" and prompt.unit != "word":
        return lambda pen: blurt(pen, write(pen)), prompt
    return write, forgetting(prompt, kind)


def _share_of_slips(prompt: Prompt, piece: Piece) -> float:
    """How much of a piece's chance of a slip falls to this contribution."""
    if prompt.unit == "word":
        return float(not piece.parts)
    if prompt.unit == "line":
        return len(piece.parts) % 2 * 2 / prompt.most_parts
    return float(len(piece.parts) + 1 == prompt.most_parts)


def perform(
    prompt: Prompt, piece: Piece, heard: Heard, character: str, dice: Dice, *, slips: bool = False
) -> Line:
    """A whole piece for one performer, or the next contribution to a Group's."""
    write = earnest = _WRITERS[prompt.game][prompt.performers > 1]
    if slips and dice.chance(slip_odds(prompt) * _share_of_slips(prompt, piece)):
        write, prompt = _slipping(write, prompt, piece, dice)
    if write is not earnest or not obliging.is_needed(prompt):
        return compose(write, prompt, piece, heard, character, dice, placed=write is not drift)
    return _rehearsed(write, prompt, piece, heard, character, dice)


def _rehearsed(
    write: Writer, prompt: Prompt, piece: Piece, heard: Heard, character: str, dice: Dice
) -> Line:
    """Players' conditions combine in more ways than the books foresee, so each try is judged."""
    tries = []
    for writer in obliging.writers(write, prompt):
        line = compose(writer, prompt, piece, heard, character, dice, placed=True)
        if line == _LOST_FOR_WORDS:
            continue
        if not (faults := obliging.faults(prompt, piece, heard, line)):
            return line
        tries.append((faults, len(line.text), line))
    if not tries:
        return compose(write, as_printed(prompt), piece, heard, character, dice, placed=True)
    return min(tries, key=lambda tried: tried[:2])[2]


def _completed(prompt: Prompt, dice: Dice) -> Prompt:
    """The prompt with a choice made wherever the Realist made none."""
    banned = (prompt.value("banned-letter") or "").strip().lower()

    def chosen(kind: str, value: str) -> str:
        spare = book("frames/*").pools.get(f"spare-{kind}", [""])
        fit = [words for words in spare if not banned or banned not in words.lower()]
        return value.strip() or dice.choice(fit or spare)

    word = chosen("word", prompt.word) if prompt.game == "spelling-bee" else prompt.word
    rules = [Rule(rule.rule, chosen(rule.rule, rule.value)) for rule in prompt.rules]
    required = " ".join([word, *(rule.value for rule in rules)]).lower()
    free = [letter for letter in CONSONANTS if letter not in required] or [""]
    rules = [
        Rule(rule.rule, banned or dice.choice(free)) if rule.rule == "banned-letter" else rule
        for rule in rules
    ]
    return replace(prompt, rules=tuple(rules), word=word, performers=1)


def best_effort(prompt: Prompt, seed: int) -> str:
    """A whole Single piece with no slips, in a voice chosen by the seed."""
    dice = Dice.seeded("best effort", seed, prompt.game)
    character = VOICES[seed % len(VOICES)]
    prompt = _completed(prompt, dice)
    text = perform(prompt, Piece(), Heard(), character, dice).text
    if prompt.game == "spelling-bee":
        return f"{spell(prompt, '', character, dice)}. {text}"
    return text
