"""Puts findings into a character's words."""

from collections.abc import Sequence

from ai.language import family
from ai.language.judge.finding import Finding
from ai.language.judge.reading import tidy
from ai.language.judge.wordlists import table
from game.core.dice import Dice

CHARACTERS = ("bramble", "sprocket", "marigold", "fizz", "wisp", "socks")
NEUTRAL = "neutral"
MOST_NOTES, LONGEST_NOTE = 3, 129
_LONGEST_QUOTE = 44


def _clipped(text: str, room: int) -> str:
    """Masked before it is cut as well as after, so that no half of a rude word shows."""
    text = " ".join(family.mask(tidy(text[: 4 * _LONGEST_QUOTE])).split()).strip(' .,;:!"“”')
    return text if len(text) <= room else text[: room - 1].rsplit(" ", 1)[0] + "…"


def _fill(template: str, finding: Finding, place: str) -> str:
    """Shortens the quotations until the note fits."""
    for room in range(_LONGEST_QUOTE, 0, -6):
        quote, detail, name = (_clipped(text, room) for text in (*finding[1:], place))
        note = template.format(quote=f"“{quote}”", detail=detail, place=name or "this place")
        if len(note) <= LONGEST_NOTE:
            break
    return family.mask(note[0].upper() + note[1:])


def phrase(findings: Sequence[Finding], voice: str, place: str, dice: Dice) -> tuple[str, ...]:
    """A note for each finding. Faults are told in shared, exact words, led in by the character."""
    own, plain = table("notes", f"{voice}.toml"), table("notes", f"{NEUTRAL}.toml")
    faults = table("notes", "faults.toml")
    notes: list[str] = []
    for finding in findings[:MOST_NOTES]:
        if finding.kind in faults:
            lead = dice.choice(own["also" if notes else "refusal"])
            template = lead.replace("{why}", dice.choice(faults[finding.kind]))
        else:
            template = dice.choice(own.get(finding.kind) or plain[finding.kind])
        notes.append(_fill(template, finding, place))
    return tuple(notes)
