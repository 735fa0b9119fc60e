"""Exercises for the grammar network: sound sentences, padded ones and jumbles."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from ai.language import lexicon
from ai.language.judge import grammar, pairs
from ai.language.judge.reading import Pause, Word, read, split
from ai.language.judge.wordlists import grammar_words, listed
from game.core.dice import Dice

# Terse sentences that alliteration and verse favour, and prose seldom has. See `_slot`.
_SUBJECTS = (
    "a ns v", "a a ns v", "a n ns v", "ns v", "p vs", "a p vs", "a n vs", "p ved", "n ved",
    "a ns ved", "p's a ns v", "p's n ns v", "the a a n ved", "that a n n ved", "ns ving",
    "a ns , a ns , ns ving", "a n , a n , p vs", "p and p v",
)  # fmt: skip
_OBJECTS = ("a ns", "a a ns", "ns", "r", "a ns r", "p", "seven a ns", "many a ns", "a a a n", "a")
_CODAS = ("", "", "", ", ving a ns", ", ving a a ns", "again", "together", "in a ns", "and v ns")
_JOINTS = ("and", "and", "but", "because", "so", "then", "and then", "when", "while", "now", "if")
_SPEECH = (
    "he says", "she said", "and the n says", "the n said", "p says", "and p said", "I said",
    "says p", "said the n", "a n walks into a bar and says", "p walks into a bar and",
    "life is like a n because", "once upon a time", "one day", "he says sorry", "come on p",
)  # fmt: skip
_PIRATE = {"my": "me", "is": "be", "are": "be", "am": "be"}
_ROLL_CALLS = ("also {}", "and {}", "{} and {}", "also {} and {}", "anyway {}", "{} too", "the {}")


@dataclass(frozen=True)
class Drill:
    words: list[Word]
    jumbled: bool = False
    dropped: Sequence[int] = ()


def _slot(word: Word) -> str:
    """A part of speech with its ending: "ns" is a plural and "ved" a verb in the past."""
    if word.text == word.root:
        return word.parts[:1]
    ending = next((end for end in ("'s", "s", "ing") if word.text.endswith(end)), "ed")
    return word.parts[:1] + ending


def _paused(words: Sequence[Word], pause: Pause) -> list[Word]:
    return [words[0]._replace(pause=pause), *words[1:]]


def _nounlike(cue: Sequence[Word]) -> bool:
    return len(cue) == 1 or all(word.content and word.parts[:1] != "v" for word in cue)


def _flat(text: str) -> list[Word]:
    return _paused(read(text), Pause.NONE)


@dataclass
class Driller:
    """`passages` are sound text. `signs` and `hints` are the words that a cheat would drop in."""

    passages: Sequence[str]
    signs: Sequence[str]
    hints: Sequence[str]
    places: Sequence[str]
    dice: Dice
    _slots: dict[str, list[Word]] = field(default_factory=dict)
    _kinds: dict[int, list[Word]] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self._small = [read(word)[0] for word in sorted(grammar_words())]
        self._cues = [[_flat(cue) for cue in cues] for cues in self._lists()]
        # A cue that is a clause, such as "lost his shadow", must not come to look dropped in.
        self._cues = [[cue for cue in cues if _nounlike(cue)] for cues in self._cues]
        self._names = [cue for cue in self._cues[0] if any(word.parts == "p" for word in cue)]
        self._names += [cue for cue in self._cues[0] if len(cue) == 2][::2]
        self._common = [word._replace(pause=Pause.NONE) for word in read(self._familiar())]
        cued = [cue[0] for cues in self._cues for cue in cues if len(cue) == 1]
        for word in (*self._common, *cued, *cued):
            if word.content:
                self._slots.setdefault(_slot(word), []).append(word)
                if word.parts[:2] == "nv" and self.dice.chance(0.4):
                    self._slots.setdefault("v" + _slot(word)[1:], []).append(word)
                self._kinds.setdefault(pairs.kind(word.text), []).append(word)
        self._slots["p"] = [word for word in cued if _slot(word) == "p"]
        self._slots["p's"] = [read(f"{word.text}'s")[0] for word in self._slots["p"]]
        self._texts = [found for text in self.passages for found in self._sentences(text)]

    def _lists(self) -> tuple[list[str], list[str]]:
        plurals = [f"{cue}s" for cue in (*self.signs, *self.hints) if lexicon.known(f"{cue}s")]
        return [*self.signs, *plurals[:150], "elves"], [*self.hints, *plurals[150:]]

    @staticmethod
    def _familiar() -> str:
        entries = ((word, lexicon.entry(word)) for word in lexicon.vocabulary()[:14_000])
        return " ".join(word for word, found in entries if found and found.level <= 35)

    @staticmethod
    def _sentences(text: str) -> list[list[Word]]:
        words = read(text)
        found = split(grammar.sentence(words, grammar.spoken(words)), Pause.STOP)
        return [sentence for sentence in found if 2 < len(sentence) < 32]

    def _cue(self) -> list[Word]:
        """Mostly a single tell-tale word."""
        cues = self._cues[self.dice.chance(0.45)]
        cue = self.dice.choice(cues)
        return cue if len(cue) == 1 or self.dice.chance(1 / len(cue)) else self._cue()

    def _noun(self) -> list[Word]:
        cue = self._cue()
        return cue if "n" in cue[-1].parts or cue[-1].parts == "p" else self._noun()

    def _terse(self) -> list[Word]:
        words: list[Word] = []
        pause = self.dice.choice((Pause.COMMA, Pause.STOP, Pause.LINE))
        for slot in " ".join(map(self.dice.choice, (_SUBJECTS, _OBJECTS, _CODAS))).split():
            if slot != ",":
                word = self.dice.choice(self._slots.get(slot) or read(slot))
                words.append(word._replace(pause=pause))
            pause = Pause.COMMA if slot == "," else Pause.NONE
        return words

    def _reworded(self, word: Word, before: Word | None, daring: float) -> list[Word]:
        """A word that could stand here too, so that rare words are no sign of a jumble."""
        dice, slot = self.dice, _slot(word)
        after_the = before is not None and before.text in listed("determiners")
        if (word.text in ("he", "she", "him") or slot == "p") and dice.chance(0.35):
            return dice.choice(self._names)
        if word.text in ("his", "their") and dice.chance(0.1):
            return [dice.choice(self._slots["p's"])]
        if not word.content or not dice.chance(daring):
            return [word]
        if after_the and slot in ("n", "ns"):
            if dice.chance(0.12):
                return [*self._noun(), word._replace(pause=Pause.NONE)]
            return self._noun() if slot == "n" else [dice.choice(self._slots[slot])]
        alike = dice.choice(self._kinds.get(pairs.kind(word.text), [word]))
        return [alike if _slot(alike) == slot else word]

    def _continued(self, sentence: list[Word]) -> list[Word]:
        """A further sentence, joined on as a storyteller or a joker would join it."""
        dice = self.dice
        if dice.chance(0.5):
            return _paused(sentence, Pause.STOP)
        joint = dice.choice(_JOINTS if dice.chance(0.7) else _SPEECH).split()
        lead = [
            dice.choice(self._slots[slot]) if slot in ("p", "n") else read(slot)[0]
            for slot in joint
        ]
        lead = [word._replace(pause=Pause.NONE) for word in lead]
        after = Pause.COMMA if len(joint) > 1 and dice.chance(0.4) else Pause.NONE
        return _paused(lead, Pause(dice.below(3))) + _paused(sentence, after)

    def _sound(self) -> list[Word]:
        dice = self.dice
        if dice.chance(0.12):
            return [word for _ in range(1 + dice.below(2)) for word in self._terse()]
        chosen = list(dice.choice(self._texts))
        if dice.chance(0.05):
            chosen += _flat(f"{dice.choice(('in', 'at', 'to', 'from'))} {dice.choice(self.places)}")
        if dice.chance(0.06):  # A chant or a call: "row, row your boat" and "Santa, Santa, come".
            call = dice.choice((chosen[: 1 + dice.below(4)], dice.choice(self._names)))
            chosen = _paused(call, Pause.COMMA) * (1 + dice.below(2)) + _paused(chosen, Pause.COMMA)
        for _ in range(dice.choice((0, 0, 1, 1, 2, 3))):
            chosen += self._continued(dice.choice(self._texts))
        daring, piratical = dice.choice((0, 0.15, 0.3, 0.6)), dice.chance(0.06)
        words: list[Word] = []
        for word in chosen[:40]:
            new = self._reworded(word, words[-1] if words else None, daring)
            if piratical and word.text in _PIRATE:
                new = read(_PIRATE[word.text])
            if dice.chance(0.008):  # A typo that was mended wrongly.
                new = [dice.choice(self._common[:3000])]
            if not (word.text in ("the", "a") and not word.pause and dice.chance(0.04)):
                words += _paused(new, word.pause)
        return words

    def _punctuated(self, words: list[Word]) -> list[Word]:
        """Children leave pauses out, and verse turns them into line breaks."""
        style = self.dice.below(10)
        if style < 3:
            words = [word._replace(pause=Pause.NONE) for word in words]
        elif style < 6:
            mark = Pause.COMMA if style == 3 else Pause.LINE
            words = [word._replace(pause=mark) if word.pause else word for word in words]
        return _paused(words, Pause.LINE)

    def _padded(self) -> Drill:
        dice, words = self.dice, self._punctuated(self._sound())
        extra = [word for _ in range(dice.choice((1, 1, 2, 2, 2, 3, 4))) for word in self._noun()]
        where = dice.choice((0, 1, 2, 2))
        at = (0, len(words), 1 + dice.below(len(words)))[where]
        if dice.chance(0.08):
            extra = _flat(dice.choice(self.places))
        elif where < 2 and dice.chance(0.15):
            names = (" ".join(word.text for word in self._noun()) for _ in range(2))
            extra = _flat(dice.choice(_ROLL_CALLS).format(*names))
        elif dice.chance(0.2):
            extra = [extra[0], *(word._replace(pause=Pause.COMMA) for word in extra[1:])]
        pause = dice.choice((Pause.NONE, Pause.NONE, Pause.COMMA, Pause.STOP, Pause.LINE))
        if where == 0:
            extra, words = _paused(extra, Pause.LINE), _paused(words, pause)
        elif where == 1:
            extra = _paused(extra, pause)
        elif dice.chance(0.4):
            at = dice.choice([i for i, word in enumerate(words) if word.pause][1:] or [at])
            if at < len(words):
                extra = _paused(extra, dice.choice((Pause.NONE, words[at].pause, words[at].pause)))
        return Drill([*words[:at], *extra, *words[at:]], dropped=range(at, at + len(extra)))

    def _peppered(self) -> Drill:
        marked = [(word, False) for word in self._punctuated(self._sound())]
        for _ in range(2 + self.dice.below(2)):
            at = 1 + self.dice.below(len(marked))
            marked[at:at] = [(word, True) for word in self._noun()]
        dropped = [at for at, (_, added) in enumerate(marked) if added]
        return Drill([word for word, _ in marked], dropped=dropped)

    def _jumble(self) -> Drill:
        dice, style = self.dice, self.dice.below(10)
        if style < 4:
            words = self._sound()[:24]
            dice.shuffle(words)
        elif style < 8:
            small, words = dice.choice((0.1, 0.25, 0.4, 0.5)), []
            for _ in range(5 + dice.below(12)):
                pools = (self._small, self._common[:30]) if dice.chance(small) else (self._common,)
                pool = dice.choice(pools)[: dice.choice((1500, 6000, 14_000))]
                words += self._cue() if dice.chance(0.3) else [dice.choice(pool)]
        else:
            pick, gap = (
                dice.choice((self._cue, self._noun)),
                dice.choice((*Pause, *[Pause.NONE] * 3)),
            )
            cues = [_paused(pick(), gap) for _ in range(4 + dice.below(8))]
            if dice.chance(0.15):
                cues.insert(dice.below(len(cues) + 1), _paused(read("the"), gap) + pick())
            elif dice.chance(0.15):
                cues = [
                    read("and") + _paused(c, Pause.NONE) if dice.chance(0.5) else c for c in cues
                ]
                cues = [_paused(cue, gap) for cue in cues]
            return Drill(_paused([word for cue in cues for word in cue], Pause.LINE), jumbled=True)
        odds, mark = dice.choice((0, 0, 0.12, 0.25)), Pause(1 + dice.below(3))
        words = [word._replace(pause=mark if dice.chance(odds) else Pause.NONE) for word in words]
        return Drill(_paused(words, Pause.LINE), jumbled=True)

    def drill(self) -> Drill:
        roll = self.dice.fraction()
        if roll < 0.34:
            return Drill(self._punctuated(self._sound()))
        if roll < 0.66:
            return self._padded() if roll < 0.6 else self._peppered()
        return self._jumble()
