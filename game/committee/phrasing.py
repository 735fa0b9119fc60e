"""Fills the {slots} in a story's sentences. What goes into a slot is never read as a slot."""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache

from game.committee.story import Pronoun, Story
from game.committee.world import Card, World, capital
from game.core.dice import Dice

SLOT = re.compile(r"\{([^{}]*)\}")

_SIGNATURE = 36
_CASES = ("he", "him", "his", "himself")
_PRONOUNS: dict[Pronoun, tuple[str, ...]] = {
    "he": _CASES,
    "she": ("she", "her", "her", "herself"),
    "it": ("it", "it", "its", "itself"),
    "they": ("they", "them", "their", "themselves"),
}
_GENDERED: dict[Pronoun, re.Pattern[str]] = {
    "she": re.compile(r"(?i)\b(queen|princess|lady|\w*mother|\w*sister|aunt|girl|\w*woman|mrs)\b"),
    "he": re.compile(r"(?i)\b(king|prince|lord|sir|\w*father|\w*brother|uncle|boy|man|mr)\b"),
}
_SEVERAL = re.compile(r"(?i)^the [\w ]*[^sui\W]s$| and ")
_PLURAL = {"was": "were", "has": "have", "is": "are"}
_SENTENCE_START = re.compile(r"(^“?|[.!?] “?|, “)$")

PEOPLE_SLOTS = frozenset({"me", "foe", *_CASES, *(f"foe_{case}" for case in _CASES)})


def pronoun(story: Story, name: str) -> Pronoun:
    if known := story.person(name):
        return known.pronoun
    fitting = [guess for guess, words in _GENDERED.items() if words.search(name)]
    return fitting[0] if len(fitting) == 1 and "'s " not in name else "they"


def people(story: Story, me: str, foe: str) -> dict[str, str]:
    """The slots for whoever acts, and for whoever they are up against."""
    mine, theirs = _PRONOUNS[pronoun(story, me)], _PRONOUNS[pronoun(story, foe)]
    slots = {"me": me, "foe": foe, **dict(zip(_CASES, mine, strict=True))}
    return slots | {f"foe_{case}": word for case, word in zip(_CASES, theirs, strict=True)}


def mention(card: Card) -> str:
    """Its wording, for something that the story has already brought up."""
    if card.kind in ("emotion", "backstory"):
        return card.text
    return re.sub(r"^an? ", "the ", card.text)


def fits(frame: str, slots: Mapping[str, str]) -> bool:
    return all(map(slots.get, _slots_in(frame)))


@lru_cache(maxsize=4096)
def _slots_in(frame: str) -> frozenset[str]:
    return frozenset(SLOT.findall(frame))


def fill(frame: str, slots: Mapping[str, str]) -> str:
    """For a wording or a stake, which reads as it would in mid-sentence."""
    return SLOT.sub(lambda slot: slots[slot[1]], frame)


def sentence(frame: str, slots: Mapping[str, str]) -> str:
    def filled(slot: re.Match[str]) -> str:
        before, words = frame[: slot.start()], slots[slot[1]]
        opens = _SENTENCE_START.search(before) or before.endswith((".” ", "!” ", "?” "))
        return capital(words) if opens else words

    text = SLOT.sub(filled, frame)
    several = [
        re.escape(name)
        for name in (slots.get("me"), slots.get("foe"))
        if name and _SEVERAL.search(name)
    ]
    subjects = "|".join(["they", *several])
    text = re.sub(
        rf"(?i)\b({subjects}) (was|has|is)\b", lambda v: f"{v[1]} {_PLURAL[v[2].lower()]}", text
    )
    return re.sub(rf"(?i)({subjects})(?<=s)'s\b", r"\1'", text) if several else text


def run_on(first: str, second: str, slots: Mapping[str, str]) -> str:
    """Two sentences. The second says "she" or "he" where that can only mean whoever acts."""
    me, before = slots["me"], first.lower()
    muddled = slots["foe"] and slots["he"] == slots["foe_he"] and slots["foe"].lower() in before
    if me.lower() in before and not muddled and slots["he"] != "they":
        for ending, case in ("'s ", "his"), (" ", "he"):
            if second.startswith(name := capital(me) + ending):
                return f"{first} {capital(slots[case])} {second.removeprefix(name)}"
    return f"{first} {second}".strip()


def swapped(text: str, swaps: tuple[tuple[str, str], ...]) -> str:
    """The text in a twist's words, with its capitals and its a's and an's put right."""
    if not swaps:
        return text
    pattern, words = _swapper(swaps)

    def swap(hit: re.Match[str]) -> str:
        article, old = hit[1] or "", hit[2]
        new = words[old.lower()]
        if old[0].isupper() and new.islower():
            opens = _SENTENCE_START.search(text[: hit.start(2)]) and text[-1] in ".!?”"
            new = capital(new) if opens else " ".join(map(capital, new.split()))
        if article:
            article = article[0] + ("n " if new[0].lower() in "aeiou" else " ")
        return article + new

    return pattern.sub(swap, text)


@lru_cache(maxsize=8)
def _swapper(swaps: tuple[tuple[str, str], ...]) -> tuple[re.Pattern[str], dict[str, str]]:
    words = {old.lower(): new for old, new in swaps}
    olds = "|".join(map(re.escape, sorted(words, key=len, reverse=True)))
    return re.compile(rf"(?<![\w{{-])(an? )?({olds})(?![\w}}-])", re.IGNORECASE | re.ASCII), words


def told(world: World) -> str:
    """Every word of the story so far, so that nothing need be said twice."""
    texts = []
    for scene in (*world.past, *filter(None, [world.scene])):
        texts += [scene.opening, *(line.text for line in scene.lines)]
        texts.append(scene.roll.outcome if scene.roll else "")
    return "\n".join(texts)


@lru_cache(maxsize=4096)
def signature(frame: str) -> str:
    """A run of a frame's own words, by which it is known again whoever is named in it."""
    return max(SLOT.split(frame)[::2], key=len).strip()[-_SIGNATURE:]


def freshest(frames: Iterable[str], slots: Mapping[str, str], said: str, dice: Dice) -> str:
    """One of the least used frames that fit, as a sentence; or "" if none fits."""
    uses = {frame: said.count(signature(frame)) for frame in frames if fits(frame, slots)}
    fewest = min(uses.values(), default=0)
    fresh = [frame for frame, count in uses.items() if count == fewest]
    return sentence(dice.choice(fresh), slots) if fresh else ""


def unused(frames: Iterable[str], said: str) -> list[str]:
    return [frame for frame in frames if signature(frame) not in said]
