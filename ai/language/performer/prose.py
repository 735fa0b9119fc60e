"""Stories, Jokes, Metaphors and the Spelling Bee's sentence."""

from ai.language.performer.clauses import clause, joined, pick_up, unmet, word_pools
from ai.language.performer.grammar import capital
from ai.language.performer.lore import tidy
from ai.language.performer.pen import Pen
from ai.language.performer.template import BREAK

# A voice adds a remark of its own to any piece with this much room.
_ROOM_FOR_ASIDE = 235


def _sentences(*parts: str) -> str:
    return " ".join(capital(part) for part in parts if part)


def _linked(pen: Pen, link: str, text: str) -> list[str]:
    """A sentence for each Rule that the text has yet to meet."""
    sentences: list[str] = []
    for need in unmet(pen, text):
        if need == "place":
            sentences.append(pen.write("moved"))
        else:
            pen.give("event", clause(pen, need))
            sentences.append(pen.write(link))
    return sentences


def voiced(pen: Pen, text: str, *, aside: str = "aside") -> str:
    """The text with a pirate's flourishes, or else the performer's own."""
    if pen.pirate:
        start = pen.garnish("pirate-lead") or capital(pen.write("cry")) + "!"
        roomy = len(text) < _ROOM_FOR_ASIDE and pen.prompt.performers == 1
        end = roomy and pen.garnish("pirate-aside")
        return _sentences(start, text, end or f"{pen.write('hearty')}!")
    if len(text) < _ROOM_FOR_ASIDE and (end := pen.garnish(aside, "aside")):
        return _sentences(text, end)
    return _sentences(pen.garnish("lead"), text)


def _story_start(pen: Pen) -> tuple[str, str]:
    """A beginning, and the ending that pays it off."""
    title = pen.write("titled") if "title" in pen.values else ""
    away = "-there" if "place" in pen.values else ""
    pools = [f"tale-story{away}", f"plot{away}"]
    if pen.dice.chance(0.25):
        pools.reverse()
    start, end = pen.write(*pools).split(BREAK)
    return _sentences(title, start), capital(end)


def story(pen: Pen) -> str:
    start, end = _story_start(pen)
    middle = _linked(pen, "story-link", start + " " + end)
    if "title" in pen.values:
        pick_up(pen, pen.values["title"].lower(), cast=False)
        middle.insert(0, pen.garnish("story-echo") if len(middle) < 2 else "")
    if not any(middle):
        middle = [pen.garnish("story-try" if "tale" in pen.bound else "story-middle")]
    return voiced(pen, _sentences(start, *middle, end))


def story_part(pen: Pen) -> str:
    """One turn of a Group's story."""
    parts, last = pen.piece.parts, pen.prompt.most_parts - 1
    so_far = pen.piece.text(pen.prompt)
    if not parts:
        text, end = _story_start(pen)
        pen.leave_cue(last, end)
    elif len(parts) < last:
        pick_up(pen, so_far)
        pick_up(pen, parts[-1])
        if needs := unmet(pen, so_far):
            pen.give("event", joined(pen, needs[:1]))
        pools = ["story-echo", "story-middle"][:: 1 if pen.dice.chance(0.7) else -1]
        text = pen.write("story-link") if needs else pen.write(*pools)
    else:
        pick_up(pen, so_far)
        pick_up(pen, parts[-1])
        end = pen.cue() or pen.write("story-end-echo", "story-end")
        text = _sentences(*_linked(pen, "story-link", f"{so_far} {end}"), end)
    if pen.pirate or len(parts) == last:
        return voiced(pen, _sentences(text))
    return _sentences(pen.garnish("lead") if pen.dice.chance(0.6) else "", text)


def _joke_halves(pen: Pen) -> tuple[str, str]:
    if "there" in pen.given:
        pen.give("bar", pen.given.get("venue", f"a cafe {pen.given['there']}"))
    pools = ["own-joke", "any-joke"][:: 1 if pen.dice.chance(0.8) else -1]
    start, end = pen.write(*pools).split(BREAK)
    return capital(start), capital(end)


def joke(pen: Pen) -> str:
    start, end = _joke_halves(pen)
    pen.bound.pop("who", None)
    # The Rules set the scene first, so that nothing comes between set-up and punchline.
    scene = _linked(pen, "joke-link", f"{start} {end}")
    return voiced(pen, _sentences(*scene, start, end), aside="joke-aside")


def joke_part(pen: Pen) -> str:
    """The customer who walks in, or the bartender who answers."""
    if not pen.piece.parts:
        start, end = _joke_halves(pen)
        pen.leave_cue(1, end)
        pen.bound.pop("who", None)
        text = _sentences(*_linked(pen, "joke-link", start), start)
        return voiced(pen, text) if pen.pirate else _sentences(pen.garnish("lead"), text)
    so_far = pen.piece.text(pen.prompt)
    pick_up(pen, so_far)
    end = pen.cue() or pen.write("retort")
    scene = _linked(pen, "story-link", f"{so_far} {end}")
    return voiced(pen, _sentences(*scene, end), aside="joke-aside")


def metaphor(pen: Pen) -> str:
    pools = ["own-metaphor", "any-metaphor"][:: 1 if pen.dice.chance(0.85) else -1]
    text = pen.write(*pools)
    if needs := unmet(pen, text):
        pen.give("event", joined(pen, needs))
        text = _sentences(text, pen.write("metaphor-link"))
    return voiced(pen, _sentences(text), aside="moral")


def bee_sentence(pen: Pen) -> str:
    word = tidy(pen.prompt.word)
    if not word:
        text = joined(pen, unmet(pen, "")) if unmet(pen, "") else pen.write("sentence")
    else:
        brief = word_pools(pen, "clause", word)
        full = [] if unmet(pen, word) else word_pools(pen, "bee", word)
        text = pen.write(*full, *brief)
        text = joined(pen, unmet(pen, text), text)
    text = capital(stopped(text))
    if pen.pirate:
        return voiced(pen, text)
    return voiced(pen, text) if pen.dice.chance(0.5) else _sentences(pen.garnish("lead"), text)


def stopped(text: str) -> str:
    """The text with a full stop, inside its closing quotation mark if it has one."""
    body = text.removesuffix('"')
    return text if body.endswith((".", "!", "?")) else body + "." + text[len(body) :]
