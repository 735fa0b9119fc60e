"""The Rules as past-tense clauses, which any Game can fold into a sentence or a line."""

from ai.language.performer.books import tables
from ai.language.performer.grammar import first_sound, kind_of
from ai.language.performer.listening import alliterates, mentions, says, striking_words
from ai.language.performer.pen import Pen, StuckError
from ai.language.performer.template import frames
from game.core.improv import RuleId

_WOVEN = {
    "creature": ("creature", "noun"),
    **{
        kind: (kind,)
        for kind in (
            "noun",
            "plural",
            "stuff",
            "notion",
            "adjective",
            "adverb",
            "verb",
            "transitive",
        )
    },
}


def unmet(pen: Pen, text: str) -> list[RuleId]:
    """The Rules that still need words of their own, in the order that a piece meets them."""
    valued: tuple[RuleId, ...] = ("title", "place", "word")
    needs = [rule for rule in valued if rule in pen.values and not says(text, pen.values[rule])]
    if pen.prompt.value("alliteration") is not None and not alliterates(text):
        needs.append("alliteration")
    return needs


def word_pools(pen: Pen, stem: str, word: str, slot: str = "word") -> list[str]:
    """Gives the word to the pen, and names the pools that can use it, the most natural first."""
    kinds = _WOVEN.get(kind_of(word), ())
    pen.give(slot, word.lower() if kinds else word)
    return [f"{stem}-{kind}" for kind in (*kinds, "quoted")]


def pick_up(pen: Pen, text: str, *, cast: bool = True, within: str = "") -> None:
    """Offers somebody else's subject as {echo} and {quote}, and keeps their hero as {who}.

    Subjects that also appear `within` another text are preferred.
    """
    found = [mention for mention in mentions(text) if pen.allows(mention.words)]
    if cast:
        known = (frame.text for frame in frames(pen.lore, "who", pen.banned, pen.pirate))
        named = [who for who in known if says(text, who.removeprefix("a ").removeprefix("the "))]
        named += [f"a {mention.words}" for mention in found if mention.kind == "creature"]
        if named:
            hero = min(named, key=lambda who: text.lower().find(who.split()[-1].lower()))
            pen.bound.setdefault("who", hero)
    hero = pen.bound.get("who", "")
    others = [
        mention
        for mention in found
        if not says(hero, mention.words.split()[-1])
        and not says(pen.prompt.place.name, mention.words)
    ]
    others = [mention for mention in others if says(within, mention.words)] or others
    if others:
        phrase = pen.dice.choice(others[-3:]).phrase
        pen.give("echo", phrase if pen.allows(phrase) else "our" + phrase.removeprefix("the"))
        # Keeps the rest of the cast from being the very thing that they talk about.
        pen.bound["echoed"] = phrase
    if quotes := list(filter(pen.allows, striking_words(text))):
        pen.give("quote", pen.dice.choice(quotes[:2]))


def _made_twister(pen: Pen) -> str:
    """Someone or something from the place, among words that begin as it does."""
    for pool in ("who", "thing"):
        for frame in pen.shuffled(pen.fitting(pen.lore, pool)):
            *front, noun = frame.text.split()
            sound = tables().sounds.get(first_sound(noun))
            if sound is None or "{" in frame.text or len(front) > 2:
                continue
            adjectives, verbs, objects = (
                list(pen.shuffled(list(filter(pen.allows, words.split()))))
                for words in (sound.adjectives, sound.verbs, sound.objects)
            )
            if len(adjectives) < 3 or not verbs or not objects:
                continue
            article = "a " if front[:1] in (["a"], ["the"], ["our"]) else ""
            name = frame.text.partition(" ")[2] if article else frame.text
            first, second, third = adjectives[:3]
            return f"{article}{first}, {second} {name} {verbs[0]} {third} {objects[0]}"
    return pen.write("spare-twister")


def twister(pen: Pen) -> str:
    return (pen.dice.chance(0.9) and pen.garnish("twister")) or _made_twister(pen)


def clause(pen: Pen, need: RuleId | None) -> str:
    if need == "alliteration":
        return twister(pen)
    if need == "word":
        return pen.write(*word_pools(pen, "clause", pen.values["word"]))
    return pen.write("clause-title" if need == "title" else "clause")


def joined(pen: Pen, needs: list[RuleId], first: str = "", *, place_last: bool = False) -> str:
    """One run of clauses that meets all the needs, with no capital or stop."""
    text = first
    for need in needs:
        if need != "place":
            text = continued(pen, text, need) if text else clause(pen, need)
    text = text or clause(pen, None)
    if "place" in needs:
        there = pen.write("setting")
        text = f"{text} {there}" if place_last else f"{there}, {text}"
    if not pen.allows(text):
        raise StuckError(pen.banned)
    return text


def continued(pen: Pen, text: str, need: RuleId | None = None) -> str:
    """The text with one more clause, about somebody new."""
    pen.recast()
    return f"{text}{pen.write('joint')} {clause(pen, need)}"
