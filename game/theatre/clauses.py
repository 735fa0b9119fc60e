"""Takes a written Edit apart: who does what to whom. Anything roundabout is left unread."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from game.core.text import fold
from game.theatre.vocabulary import ASIDES, FIGURATIVE, LEAD_INS, NAME, PHRASES, TAIL
from game.theatre.world import World

_NOT = r"not|never|no longer|cannot|\w+n't|(?:do|does|wo|ca|did)nt|(?:refuse|fail)s?"
_MODAL = r"will|should|shall|must|does|do|did|has|have|to|decides?|decided|(?:manage|agree)s?"
_BE = r"is|am|are|was|be|gets?|got|been|becomes?|became"
_ADVERB = r"(?!(?:near|hard|bare|scarce|rare|supposed|apparent|alleged|seeming)ly)\w\w\w+ly"
_BETWEEN = rf"(?:(?:{_NOT}|{_MODAL}|{ASIDES}|{_ADVERB}) )*"
_CLAUSE = re.compile(rf"(?:({NAME}) (?:& ({NAME}) )?)?({_BETWEEN})(.+)")
_PASSIVE = re.compile(rf"({_BE}) ({_BETWEEN})(\w+(?:ed|n|ht|ck|it|ut|urt))\b(.*)")
_URGING = re.compile(
    rf"^(?:(?:{NAME}) )?(?:(?:persuade|convince|force|make|let|want)s?|have) (?=(?:{NAME}) \w)"
)
_STOPPING = re.compile(rf"^(?:(?:{NAME}) )?(?:stop|prevent|keep)s? ({NAME}) (?:from )?(?=\w+ing\b)")
_DOUBT = re.compile(r"\b(?:if|unless|but|or|whether|maybe|dreams?|dreamt|pretends?|imagines?)\b")
_REPORTED = re.compile(
    r"\b(?:because|while|after|until|when|who|(?<!so )that|says?|thinks?|believes?|hears?|hopes?"
    r"|claims?|tells?|wish(?:es)?|(?:threaten|plan|promise|offer|want)s? to|tr(?:y|ies))\b.*"
    r'|["“].*'
)
_JOINS = re.compile(r"[,;.!?]+|\b(?:and|so that|so|then)\b")
_TITLES = r"(?:(?:the|king|queen|lord|lady|sir|prince|princess|old|poor|young) )*"


class Clause(NamedTuple):
    """`deed` is a key of PHRASES, and `rest` is whatever else its phrase captured."""

    deed: str
    who: str
    whom: str
    rest: str
    denied: bool
    text: str


def _aliases(world: World, me: str) -> dict[str, str]:
    """Whole names, and last names that only one character has."""
    whole = {fold(role.name).removeprefix("the "): role.id for role in world.roles.values()}
    whole.pop("", None)
    last = Counter(name.split()[-1] for name in whole)
    known = {end: who for name, who in whole.items() if last[end := name.split()[-1]] == 1}
    crowned = [who for who in world.living if world.has("crowned", who)]
    if len(crowned) == 1:
        known["the queen" if "woman" in world.roles[crowned[0]].look else "the king"] = crowned[0]
    known = {name: who for name, who in known.items() if not name.isdigit()}
    return known | {"i": me, "me": me, "my character": me} | whole


def _numbered(world: World, me: str, words: str) -> str:
    """The words with each name as "@3", by its place in the cast. "A fool" is not the Fool."""
    text = fold(words).replace("@", " ").replace("&", "and")
    text = re.sub(r"\bi'm\b", "i am", re.sub(r"\bi'll\b", "i will", text))
    text = re.sub(r"\b(is|are)n'?t\b", r"\1 not", text)
    text = re.sub(r"\b(becomes?|is|am|be|crowned) the (king|queen)\b(?!')", r"\1 \2", text)
    text = re.sub(rf"^(?:(?:{LEAD_INS})\b\W*)+", "", text)
    known = _aliases(world, me)
    names = "|".join(map(re.escape, sorted(known, key=len, reverse=True)))
    pattern = rf"(?<!\w)(?<!\ba )(?<!\ban ){_TITLES}?({names})(?!\w)"
    text = re.sub(pattern, lambda name: f"@{world.cast.index(known[name[1]])}", text)
    return re.sub(r"\bmy\b(?! (?:mind|crown|disguise))", f"@{world.cast.index(me)}'s", text)


def _pronoun(world: World, word: str, but: str, named: list[str]) -> str:
    """The one character, named in the sentence or else in the coming beat, whom it could mean."""
    if word == "it":
        return ""
    for among in named, world.beat.principals if world.beat else ():
        fitting = {
            who
            for who in among
            if who != but and ("woman" in world.roles[who].look) == (word in ("she", "her"))
        }
        if fitting:
            return fitting.pop() if len(fitting) == 1 else ""
    return ""


def _active(who: str, between: str, rest: str) -> tuple[str, str, str] | None:
    """ "@1 is banished by @2" as "@2 banished @1"."""
    passive = _PASSIVE.fullmatch(rest)
    if not (passive and who):
        return None
    be, more, verb, tail = passive.groups()
    agent = re.search(rf" (?:by{'|to' * (verb in ('married', 'wed'))}) ({NAME})(?!['\w])", tail)
    tail = tail.replace(agent[0], "") if agent else tail
    return agent[1] if agent else "", f"{between}{be} {more}", f"{verb} {who}{tail}"


def _parse(text: str, subject: str) -> Iterator[tuple[str, str, str, str, bool]]:
    """Each reading as a deed, the words for who and whom, the rest, and whether it is denied."""
    parts = _CLAUSE.fullmatch(_URGING.sub("", _STOPPING.sub(r"\1 not ", text)))
    if parts is None:
        return
    who, partner, between, rest = parts.groups("")
    who = who or subject
    voices = [(who, between, rest), _active(who, between, rest)]
    if partner:
        together = re.sub(r" (?:each other|one another)\b", "", rest)
        voices = [(who, between, f"{together} &{partner}")]
    for doer, before, phrase in filter(None, voices):
        denials = len(re.findall(rf"\b(?:{_NOT})\b", before))
        for deed, pattern in PHRASES:
            found = re.fullmatch(pattern, phrase)
            if found and denials < 2 and re.fullmatch(TAIL, found["tail"] or ""):
                named = found.groupdict("")
                yield deed, doer, named.get("whom", ""), named.get("rest", ""), bool(denials)


def clauses(world: World, me: str, words: str) -> Iterator[Clause]:
    """Every plain statement in the words, in order. `me` is the writer's own character."""
    text = _numbered(world, me, words)
    if _DOUBT.search(text) or re.search(FIGURATIVE, text):
        return
    text = re.sub(rf"(^|[,.] )({NAME}) and ({NAME}) ", r"\1\2 & \3 ", _REPORTED.sub("", text))
    pieces = [piece.strip() for piece in _JOINS.split(text)]
    if any(re.fullmatch(r"@\d+(?: too)?", piece) for piece in pieces[1:]):
        return
    cast = {f"@{index}": who for index, who in enumerate(world.cast)}
    named = [cast[token] for token in re.findall(r"@\d+", text)]
    subject = ""
    for piece in filter(None, pieces):
        for deed, doer, other, rest, denied in _parse(piece, subject):
            who = cast.get(doer) or (doer and _pronoun(world, doer, cast.get(other, ""), named))
            whom = cast.get(other) or (other and _pronoun(world, other, who, named))
            if bool(who) == bool(doer) and bool(whom) == bool(other):
                yield Clause(deed, who, whom, rest, denied, piece)
        if opening := re.match(rf"(?:{NAME})(?= [^&])", piece):
            subject = opening[0]
        elif not subject or re.match(r"(?:the|an?|some|every|no)\w*\b|@", piece):
            # Whatever follows is said of somebody who is not in the cast.
            subject = "" if re.fullmatch(ASIDES, piece) else "it"
