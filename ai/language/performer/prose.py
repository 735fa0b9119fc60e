"""Stories, Jokes, Metaphors and the Spelling Bee's sentence."""

import re

from ai.language.performer.clauses import bee_clause, joined, pick_up, unmet
from ai.language.performer.grammar import capital
from ai.language.performer.listening import talks_pirate
from ai.language.performer.lore import tidy
from ai.language.performer.pen import Pen, StuckError
from ai.language.performer.template import BREAK

# A voice adds a remark of its own to any piece with this much room.
_ROOM_FOR_ASIDE = 245
_LEANS_BACK = re.compile(r"^(?:\S+ ){1,5}(?:he|she|it|they|him|her|his|them)\b")


def _sentences(*parts: str) -> str:
    return " ".join(capital(part) for part in parts if part)


def _linked(pen: Pen, link: str, text: str) -> str:
    """One sentence for all the Rules that the text has yet to meet, if there are any."""
    needs = unmet(pen, text)
    if not needs:
        return ""
    pen.recast()
    pen.give("event", joined(pen, needs, place_last=True))
    return pen.write(link)


def owes_hail(pen: Pen) -> bool:
    """Whether the piece has yet to sound like a pirate. One hail does for a whole Group."""
    return pen.pirate and not talks_pirate(" ".join(pen.piece.parts))


def addressed(pen: Pen, text: str) -> str:
    """The text with ", matey" before its last stop, unless it ends in somebody's speech."""
    return f"{text[:-1]}, {pen.write('hearty')}!" if text.endswith((".", "!")) else text


def opened(pen: Pen, text: str) -> str:
    """The text after a pirate's hail, or after the performer's own way of starting."""
    if pen.pirate:
        hail = pen.garnish("pirate-lead") or f"{pen.write('cry')}, {pen.write('hearty')}!"
        return _sentences(hail, text)
    return _sentences(pen.garnish("lead"), text)


def voiced(pen: Pen, text: str, *, aside: str = "aside") -> str:
    """The text with a last word from the performer, or a first one when room is short."""
    roomy = len(text) < _ROOM_FOR_ASIDE - 40 * pen.pirate
    if pen.pirate:
        text = opened(pen, text) if owes_hail(pen) else text
        return _sentences(text, pen.garnish("pirate-aside") if roomy else "")
    pen.recast()
    if roomy and (end := pen.garnish(aside, "aside")):
        return _sentences(text, end)
    return opened(pen, text)


def _story_start(pen: Pen) -> tuple[str, str]:
    """A beginning, and the ending that pays it off."""
    away = "-there" if "place" in pen.values else ""
    pools = [f"tale-story{away}", f"plot{away}"][:: 1 if pen.dice.chance(0.75) else -1]
    title = ""
    if "title" in pen.values:
        title = pen.write("titled")
        pick_up(pen, pen.values["title"].lower(), cast=False)
        pools.insert(0, f"plot-title{away}")
    start, end = pen.write(*pools).split(BREAK)
    return _sentences(title, start), capital(end)


def story(pen: Pen) -> str:
    start, end = _story_start(pen)
    # The Rules wait for an epilogue, so that nothing comes between trouble and payoff.
    epilogue = _linked(pen, "epilogue", f"{start} {end}")
    # A newcomer in the middle would steal the "he" or "she" of the payoff.
    stands_alone = "tale" in pen.bound and not _LEANS_BACK.search(end)
    middle = pen.garnish("story-try") if stands_alone else ""
    return voiced(pen, _sentences(start, middle, end, epilogue))


def story_part(pen: Pen) -> str:
    """One turn of a Group's story. The opener's payoff is handed on from AI to AI."""
    parts, last = pen.piece.parts, pen.prompt.most_parts - 1
    so_far = pen.piece.text(pen.prompt)
    if not parts:
        text, end = _story_start(pen)
        if last > 1 and _LEANS_BACK.search(end) and not (pen.last_resort or pen.banned):
            raise StuckError("payoff")
        pen.leave_cue(end)
        return opened(pen, text)
    pick_up(pen, so_far)
    pick_up(pen, parts[-1])
    payoff = pen.cue(stale=True)
    # With no cue for this turn, a person spoke last and deserves an answer.
    reply = "" if pen.cue() or (len(parts) >= last and not payoff) else pen.garnish("story-echo")
    if len(parts) >= last:
        text = _sentences(reply, payoff) if payoff else pen.write("story-end-echo", "story-end")
        return voiced(pen, _sentences(text, _linked(pen, "epilogue", f"{so_far} {text}")))
    if payoff:
        pen.leave_cue(payoff)
    if needs := unmet(pen, so_far):
        pen.give("event", joined(pen, needs[:1], place_last=True))
        text = _sentences(reply, pen.write("story-link"))
    else:
        text = capital(reply or pen.write("story-middle", "story-echo"))
    if owes_hail(pen):
        return opened(pen, text)
    return addressed(pen, text) if pen.pirate and len(parts) % 2 == 0 else text


def _joke_halves(pen: Pen) -> tuple[str, str]:
    if "there" in pen.given:
        # One can walk into "a submarine", but hardly into "Paris" or "the moon".
        indoors = pen.given["there"].split()[:2] in (["in", "a"], ["in", "an"], ["in", "the"])
        pen.give("bar", (indoors and pen.given.get("venue")) or pen.write("bar-there"))
    pools = ["own-joke", "any-joke"][:: 1 if pen.dice.chance(0.8) else -1]
    start, end = pen.write(*pools).split(BREAK)
    return capital(start), capital(end)


def joke(pen: Pen) -> str:
    start, end = _joke_halves(pen)
    # The Rules set the scene first, so that nothing comes between set-up and punchline.
    scene = _linked(pen, "joke-link", f"{start} {end}")
    return voiced(pen, _sentences(scene, start, end), aside="joke-aside")


def joke_part(pen: Pen) -> str:
    """The customer who walks in, or the bartender who answers."""
    if not pen.piece.parts:
        start, end = _joke_halves(pen)
        pen.leave_cue(end)
        return opened(pen, _sentences(_linked(pen, "joke-link", f"{start} {end}"), start))
    so_far = pen.piece.text(pen.prompt)
    pick_up(pen, so_far)
    end = pen.cue() or pen.write("retort-echo", "retort")
    text = _sentences(end, _linked(pen, "story-link", f"{so_far} {end}"))
    return voiced(pen, text, aside="joke-aside")


def metaphor(pen: Pen) -> str:
    pools = ["own-metaphor", "any-metaphor"][:: 1 if pen.dice.chance(0.85) else -1]
    text = pen.write(*pools)
    return voiced(pen, _sentences(text, _linked(pen, "metaphor-link", text)), aside="moral")


def bee_sentence(pen: Pen) -> str:
    word = tidy(pen.prompt.word)
    if not word:
        text = joined(pen, unmet(pen, "")) if unmet(pen, "") else pen.write("sentence")
    else:
        text = bee_clause(pen, word, unmet(pen, word), roomy=True)
        text = joined(pen, unmet(pen, text), text)
    text = capital(stopped(text))
    if pen.pirate or pen.dice.chance(0.4):
        return voiced(pen, text)
    return _sentences(opened(pen, text), pen.garnish("aside") if pen.dice.chance(0.8) else "")


def stopped(text: str) -> str:
    """The text with a full stop, inside its closing quotation mark if it has one."""
    body = text.removesuffix('"')
    return text if body.endswith((".", "!", "?")) else body + "." + text[len(body) :]
