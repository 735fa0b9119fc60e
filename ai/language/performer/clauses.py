"""The Rules as past-tense clauses, which any Game can fold into a sentence or a line."""

from ai.language.judge.conditions import keeps
from ai.language.lexicon import entry
from ai.language.performer.grammar import gerund, kind_of
from ai.language.performer.listening import Mention, alliterates, mentions, says, striking_words
from ai.language.performer.pen import Pen, StuckError
from ai.language.performer.template import frames
from game.core.improv import MENTIONS, RuleId

_WOVEN = ("noun", "plural", "stuff", "notion", "adjective", "adverb", "verb", "transitive")
_DAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
# The conditions on players' cards that one clause can meet.
_SAID = (*MENTIONS, "long-word", "initial")
_LINKS = ("although", "though", "because")


def _uses(word: str) -> tuple[str, ...]:
    """The kinds of frame that can hold a lower-case word without quotation marks."""
    kind, found = kind_of(word), entry(word)
    if word in _DAYS:
        return ("day",)
    if word in _LINKS:
        return ("link",)
    if kind == "creature":
        return ("creature", "noun")
    if kind in _WOVEN:
        return (kind,)
    if kind not in ("unknown", "vague") or found is None or not word.isalpha():
        return ()
    if found.root != word:
        return ("notion",) if gerund(found.root) == word else ()
    # "The" suits a noun whether or not it can be counted.
    return {"n": ("definite",), "v": ("verb",)}.get(found.parts[:1], ())


def unmet(pen: Pen, text: str) -> list[RuleId]:
    """The Rules that still need words of their own, in the order that a piece meets them."""
    valued: tuple[RuleId, ...] = ("title", "place", "word")
    needs = [rule for rule in valued if rule in pen.values and not says(text, pen.values[rule])]
    if pen.prompt.value("alliteration") is not None and not alliterates(text):
        needs.append("alliteration")
    needs += [one.rule for one in pen.prompt.demands if one.rule in _SAID and not keeps(one, text)]
    return needs


def word_pools(pen: Pen, stem: str, word: str, slot: str = "word") -> list[str]:
    """Gives the word to the pen, and names the pools that can use it, the most natural first."""
    kinds = _uses(word.lower())
    pen.give(slot, word.title() if kinds == ("day",) else word.lower() if kinds else word)
    return [f"{stem}-{kind}" for kind in (*kinds, "quoted")]


def bee_clause(pen: Pen, word: str, needs: list[RuleId], *, roomy: bool) -> str:
    """The Spelling Bee's word in use, in one thought with another Rule where that can be done."""
    others = set(needs) - {"place"}
    if "word" in others:
        for slot, required in (("one", word), ("other", pen.values["word"])):
            pools = word_pools(pen, "object", required)
            # Twenty words are too few to dress both words up beside two more Rules.
            crowded = pen.terse and len(needs) > 2 and pools[0] != "object-noun"
            pen.give(slot, f'"{required}"' if crowded else pen.write(*pools))
        return pen.write(*["bee-two"] * (roomy and len(others) == 1), "clause-two-words")
    if others and roomy and len(pools := word_pools(pen, "object", word)) > 1:
        one, event = pen.maybe(*pools[:-1]), pen.garnish("twister")
        pen.give("one", one)
        pen.give("event", event)
        pen.keep_clear_of(event)
        if one and event and (text := pen.garnish("bee-event")):
            return text
    *woven, quoted = word_pools(pen, "clause", word)
    if others or not roomy:
        return pen.write(*woven, quoted)
    *full, full_quoted = word_pools(pen, "bee", word)
    return pen.write(*full, *woven, full_quoted, quoted)


def subjects(pen: Pen, text: str) -> list[Mention]:
    """The text's people and things, with the place's own in full: "lump of coal", not "lump"."""
    whole = []
    for pool in ("who", "thing", "place"):
        for known in pen.lore.pools[pool]:
            words = known.removeprefix("a ").removeprefix("an ").removeprefix("the ")
            if " " in words and words.lower() in text.lower():
                whole.append(Mention(words, "name" if words == known else "noun"))
    completed = (
        next((known for known in whole if says(known.words, mention.words)), mention)
        for mention in mentions(text)
    )
    return list(dict.fromkeys(completed))


def pick_up(pen: Pen, text: str, *, cast: bool = True, within: str = "") -> None:
    """Offers somebody else's subject as {echo} and {quote}, and keeps their hero as {who}.

    Subjects that also appear `within` another text are preferred.
    """
    found = [mention for mention in subjects(pen, text) if pen.allows(mention.words)]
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
    quotes = list(filter(pen.allows, striking_words(text)))
    if quotes := [word for word in quotes if says(within, word)] or quotes:
        pen.give("quote", pen.dice.choice(quotes[:2]))


def twister(pen: Pen) -> str:
    if pen.terse and pen.prompt.unit == "word" and (brief := pen.garnish("brief-twister")):
        return brief
    text = (pen.dice.chance(0.8) and pen.garnish("twister")) or pen.write("spare-twister")
    pen.keep_clear_of(text)
    return text


def clause(pen: Pen, need: RuleId | None) -> str:
    if need == "alliteration":
        return twister(pen)
    if need == "word":
        return pen.write(*word_pools(pen, "clause", pen.values["word"]))
    return pen.write(f"clause-{need}" if need in ("title", *_SAID) else "clause")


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
