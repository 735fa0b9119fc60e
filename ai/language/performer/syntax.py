"""What an unfinished sentence needs next, judged from its words so far."""

from dataclasses import dataclass
from functools import cache

from ai.language.lexicon import entry, root
from ai.language.performer.books import tables
from ai.language.performer.grammar import gerund, kind_of, present
from ai.language.performer.listening import NOUNS, words_in

_VERBS = ("past", "transitive", "verb")
# What the sentence wants after each kind of small word.
_WANTS = {"article": "noun", "preposition": "phrase", "being": "doing", "helper": "deed"}
_NEEDS_NOUN = ("noun", "many", "graded")
_NEEDS_VERB = ("verb", "deed", "doing")


@cache
def _roles() -> dict[str, str]:
    return {word: role for role, words in tables().roles.items() for word in words.split()}


def _plain_verb(word: str) -> str:
    return present(word) or root(word)


def _could_be_verb(word: str) -> bool:
    found = entry(_plain_verb(word))
    return found is not None and "v" in found.parts


@dataclass
class Sentence:
    """`wants` names a `next-` pool. `owed` is the main clause or verb that must follow it."""

    wants: str = "clause"
    owed: str = ""
    has_verb: bool = False
    has_subject: bool = False
    # Inside an opening such as "in the garden", which is not the subject.
    in_opening: bool = False
    # What the last verb wanted, for as long as that is still outstanding.
    complement: str = ""
    previous: str = ""

    @property
    def pool(self) -> str:
        if self.wants in (*_NEEDS_NOUN, "phrase") and not self.has_verb:
            return f"next-{self.wants}-{'opening' if self.in_opening else 'first'}"
        return f"next-{self.wants}"

    def hear(self, word: str, *, opens: bool) -> None:
        kind, role = kind_of(word), _roles().get(word, "")
        previous, self.previous = self.previous, word
        if word == "so" and self.wants in ("doing", "quality"):
            kind = "degree"
        if role in ("existence", "question") and self.wants == "clause":
            self.wants = role
        elif role == "relative" and self.has_subject:
            self.owed = self.owed or ("" if self.has_verb else "verb")
            self.wants = "verb"
        elif role == "amount":
            self.wants = role
        elif kind == "degree" or (role == "degree" and self.wants != "more"):
            graded = {"doing": "quality", "more": "manner", "phrase": "manner", "noun": "graded"}
            self.wants = graded.get(self.wants, self.wants)
        elif kind == "joiner":
            self._join(word, hangs=opens and role == "hanging")
        elif word == "to" and (self.wants == "infinitive" or _roles().get(previous) == "intent"):
            self.wants = "deed"
        elif role == "time" and not self.has_verb:
            self.wants, self.in_opening = "clause", False
        elif role == "count" or (word == "all" and self.wants == "phrase"):
            self._small_word("article", counted=True)
        elif kind in _WANTS or word.endswith("'s"):
            self._small_word(kind, counted=False)
        elif kind == "adverb" or kind == "filler" or role == "aside":
            # A verb of unknown habits that takes an adverb probably takes no object.
            if self.wants == "manner" or (self.wants == "phrase" and self.complement == "guess"):
                self.wants = "more"
        elif self._is_verb(word, kind):
            self._verb(word)
        elif kind == "adjective" or (kind == "past" and self.wants in (*_NEEDS_NOUN, "quality")):
            done = self.wants in ("doing", "quality", "more")
            self.wants = "more" if done else "many" if self.wants in ("many", "phrase") else "noun"
        else:
            self._noun()

    def _is_verb(self, word: str, kind: str) -> bool:
        if self.wants in (*_NEEDS_NOUN, "quality"):
            return False
        if word.endswith("ing") and gerund(root(word)) == word:
            return self.has_verb
        if kind in _VERBS:
            return True
        sure_noun = kind in NOUNS and kind != "plural" and self.wants != "deed"
        return self.wants in _NEEDS_VERB and not sure_noun and _could_be_verb(word)

    def _verb(self, word: str) -> None:
        verb = _plain_verb(word)
        passive = self.wants == "doing" and not word.endswith("ing")
        usual = {"verb": "more", "transitive": "phrase"}.get(kind_of(verb), "guess")
        takes = (name for name, verbs in tables().complements.items() if verb in verbs.split())
        self.complement = "more" if passive else next(takes, usual)
        self.wants = "phrase" if self.complement == "guess" else self.complement
        self.has_verb = True

    def _small_word(self, kind: str, *, counted: bool) -> None:
        if kind in ("being", "helper"):
            self.has_verb = True
        elif kind == "preposition":
            self.in_opening = self.in_opening or self.wants == "clause"
            self.complement = ""
        elif self.wants == "saying" or (self.wants == "more" and self.owed == "clause"):
            # "He said the..." and "When it rained the..." both begin a new clause.
            self.owed = self.owed if self.wants == "saying" else ""
            self.has_verb = self.has_subject = False
        self.wants = "many" if counted else _WANTS.get(kind, "noun")

    def _join(self, word: str, *, hangs: bool) -> None:
        if word == "and" and self.wants == "verb" and not self.has_verb:
            self.wants = "partner"
            return
        self.owed = "clause" if hangs else self.owed
        self.wants, self.complement = "clause", ""
        self.has_verb = self.has_subject = self.in_opening = False

    def _noun(self) -> None:
        if self.in_opening:
            self.wants, self.in_opening = "clause", False
        elif not self.has_verb or self.wants == "saying":
            self.wants, self.has_subject, self.has_verb = "verb", True, False
        else:
            self.wants = {"gift": "present", "placing": "where"}.get(self.complement, "more")
            self.complement = "" if self.wants == "more" else "more"


def read(parts: tuple[str, ...]) -> Sentence:
    """The state of the last sentence in a word-at-a-time piece."""
    sentence, opens = Sentence(), True
    for part in parts:
        if words := words_in(part):
            sentence.hear(words[-1].lower(), opens=opens)
        opens = part.endswith((".", "!", "?"))
        if opens or (part.endswith(",") and sentence.owed == "clause" and sentence.has_verb):
            sentence = Sentence()
    return sentence
