"""Reads an Edit in a person's own words, so that it changes the story like any other."""

import re
from collections.abc import Iterator

from msgspec.structs import replace

from game.core.text import fold
from game.theatre import edits
from game.theatre.aspects import PARTS, Aspect, PlotId
from game.theatre.kinds import DEADLY, KINDS
from game.theatre.script import Beat, Play
from game.theatre.world import Edit, World

_VERBS = {
    "duel": r"duel\w*|fights?|fought|defeat\w*|slays?|slain",
    "murder": r"murder\w*|kill\w*|stab(?:s|bed)?|strangle\w*|behead\w*|execute\w*|drown\w*",
    "poison": r"poison\w*",
    "wound": r"wound\w*|injure\w*|hits?|punch\w*|kicks?|attack\w*|bites?|slap\w*",
    "die": r"dies?|perish\w*|drops? dead",
    "banish": r"banish\w*|exiles?|exiled|expel\w*|(?:throws?|casts?) (?:\S+ )?out",
    "flee": r"flees?|runs? (?:away|off)|leaves? the (?:country|kingdom|city)",
    "return": r"returns?|comes? (?:home|back)",
    "wed": r"marr(?:y|ies|ied)|weds?|elopes?",
    "woo": r"woos?|wooed|kiss\w*|proposes?|flirts?|serenade\w*",
    "spurn": r"spurn\w*|reject\w*|disown\w*|jilt\w*|dumps?",
    "quarrel": r"quarrel\w*|argues?|insult\w*|(?:shouts?|yells?) at|curses?",
    "reveal": r"expose\w*|reveal\w*|accuse\w*|denounce\w*",
    "forgive": r"forg[ia]ve\w*|pardon\w*|reconcile\w*|makes? (?:peace|up)",
    "abdicate": r"abdicates?|(?:gives?|hands?) .*(?:crown|throne|kingdom)",
    "crown": r"crowned|(?:takes?|seizes?|steals?) the (?:crown|throne)|becomes? (?:king|queen)",
    "scheme": r"schemes?|plots?|conspires?",
    "betray": r"betray\w*|double-cross\w*|frames?",
    "swear": r"swears?|pledges?|kneels?",
    "unmask": r"unmasks?|off (?:the|a|his|her|my) disguise",
    "disguise": r"disguise\w*|dresses (?:up|as)",
    "disenchant": r"disenchant\w*|(?:lifts?|breaks?) the spell",
    "enchant": r"enchant\w*|bewitch\w*|hex\w*|a spell",
    "madden": r"(?:go|goes|runs?) (?:mad|insane|crazy)",
    "heal": r"heals?|healed|cures?|cured|nurses?",
    "capture": r"capture\w*|arrest\w*|kidnap\w*|imprison\w*|jails?|locks?",
    "rescue": r"rescue\w*|frees?|freed|release\w*",
    "prophesy": r"prophes\w*|foretells?",
    "haunt": r"haunted",
    "lament": r"mourn\w*|weeps?|grieves?",
    "jest": r"teases?|mocks?|jokes?|pranks?",
    "counsel": r"warns?|advises?|counsels?",
    "feast": r"feast\w*|banquet|party",
}
_KIN = "father|mother|son|daughter|brother|sister|twin|uncle|aunt|cousin|niece|nephew"
_PLOTS: dict[PlotId, str] = {
    "love": r"loves?|adores?|falls? for",
    "enemy": r"hates?|enemy|enemies|loathes?",
    "friend": r"friends?|befriends?",
    "family": _KIN,
}
_SETS = {
    "nature": r"nature|forest|woods?|heath|moor|garden|outdoors|outside",
    "street": r"street|market|alley|town|city|tavern",
    "palace": r"palace|castle|court|throne room|indoors",
}
_NOT = r"not|never|no longer|\w+n't|cannot|refuses? to|fails? to"
_MERCY = r"relents?|spares?|spared|stops?|prevents?|saves?|survives?|lives|changes? \w+ mind|stays?"
_MOVES = r"moves?|moved|set in|takes? place|happens?|go(?:es)? (?:out|to)"


def _find(pattern: str, text: str) -> re.Match[str] | None:
    return re.search(rf"(?<!\w)(?:{pattern})(?!\w)", text)


def _mentions(world: World, me: str, text: str) -> list[tuple[int, str]]:
    """Who is named, and where. Whole names go first, so Lady Macbeth is not taken for Macbeth."""
    whole = {fold(role.name).removeprefix("the "): role.id for role in world.roles.values()}
    last = {name.split()[-1]: who for name, who in whole.items() if name}
    known = {"i": me, "me": me, "my": me} | last | whole
    pattern = "|".join(map(re.escape, sorted(known, key=len, reverse=True)))
    return [(m.start(), known[m[0]]) for m in re.finditer(rf"(?<!\w)(?:{pattern})(?!\w)", text)]


def _beats(world: World, text: str, named: list[tuple[int, str]]) -> Iterator[Edit]:
    coming = world.beat
    verbs = [(m, kind) for kind, pattern in _VERBS.items() if (m := _find(pattern, text))]
    for verb, kind in sorted(verbs, key=lambda found: found[0].start()):
        before = [who for at, who in named if at < verb.start()]
        after = [who for at, who in named if at > verb.start() and who not in before[-1:]]
        passive = bool(re.search(r"\b(?:is|gets|are|am|was|be) (?:\w+ly )?$", text[: verb.start()]))
        if _find(f"{_NOT}|{_MERCY}", text[: verb.start()]):
            same = coming and (kind == coming.kind or {kind, coming.kind} <= set(DEADLY))
            if coming and same and set(before + after) & set(coming.principals):
                yield Edit("prevent")
        elif KINDS[kind].whom == "nobody":
            yield from (Edit("replace", beat=Beat(kind, who)) for who in before[-1:])
        elif passive and before and not after:
            fate = {"murder": "die", "duel": "die", "banish": "flee"}.get(kind)
            if fate:
                yield Edit("replace", beat=Beat(fate, before[-1]))
            elif kind in ("wound", "poison", "heal"):
                edit = Edit("cure" if kind == "heal" else "wound", before[-1])
                mortal = bool(_find("mortally|fatally", text))
                yield replace(edit, kind="poison" if kind == "poison" else edit.kind, mortal=mortal)
        elif len(pair := before[-1:] + after[:1] if after else before[-2:]) == 2:
            by = passive and " by " in text[verb.start() :] and kind != "haunt"
            who, whom = pair[::-1] if by else pair
            yield Edit("replace", beat=Beat(kind, who, whom))


def _readings(world: World, me: str, text: str) -> Iterator[Edit]:
    named, coming = _mentions(world, me, text), world.beat
    people = list(dict.fromkeys(who for _, who in named))
    yield from _beats(world, text, named)
    if _find(_NOT, text):
        return
    harmful = coming and KINDS[coming.kind].stance == "harm" and not coming.foiled
    if coming and harmful and _find(_MERCY, text) and set(people) & set(coming.principals):
        yield Edit("prevent")
    for plot, pattern in _PLOTS.items():
        if len(people) > 1 and (found := _find(pattern, text)):
            yield Edit(
                "plot", people[0], aspect=Aspect(plot, people[1], found[0] * (pattern == _KIN))
            )
    if people and (
        found := _find(r"(?:is|am) (?:also|secretly|really) (?:an?|the) (.+?)\W*$", text)
    ):
        part = next((Aspect(part) for part in PARTS if part == found[1]), None)
        invented = Aspect("invented", name=f"The {found[1].title()}")
        yield Edit("part", people[0], aspect=part or invented)
    if _find(_MOVES, text):
        yield from (Edit("set", value=to) for to, pattern in _SETS.items() if _find(pattern, text))


def understand(play: Play, world: World, seat: int, words: str) -> Edit:
    """The first reading that the story allows. With none, the words stand as a stage direction."""
    for reading in _readings(world, world.actors[seat].role, fold(words)):
        edit = edits.completed(world, replace(reading, words=words))
        undoes = edit.kind == "prevent" and edit.beat and not edit.beat.foiled
        if not undoes and not edits.objection(play, world, edit):
            return edit
    return edits.completed(world, Edit(words=words))
