"""Whether two words rhyme, and which words would."""

import re
from functools import cache, lru_cache
from string import ascii_lowercase

from ai.language import family, lexicon
from game.content.paths import shipped

Sound = tuple[str, ...]

# Most accents merge these vowels, and verse treats these consonants as one.
_MERGED = {"AO": "AA", "Z": "S", "ZH": "SH", "DH": "TH"}
_NASAL = {"M": "N", "NG": "N"}
_SPELT_ENDING = re.compile(r"[aeiouy]+[^aeiouy]+e[sd]?$|[aeiouy]+[^aeiouy]*$")
_SUFFIXES = frozenset({"ing", "ings", "er", "ers", "y", "ies", "ed", "es", "en", "on", "ion"})
_LETTER_SOUNDS = """EY1, B IY1, S IY1, D IY1, IY1, EH1 F, JH IY1, EY1 CH, AY1, JH EY1, K EY1, EH1 L,
EH1 M, EH1 N, OW1, P IY1, K Y UW1, AA1 R, EH1 S, T IY1, Y UW1, V IY1, D AH1 B AH0 L Y UW2, EH1 K S,
W AY1, Z IY1"""
_LETTERS = dict(zip(ascii_lowercase, _LETTER_SOUNDS.split(","), strict=True))
_NUMERAL = re.compile(r"([0-9]{1,9})(st|nd|rd|th)?")
_UNITS = """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen
fifteen sixteen seventeen eighteen nineteen"""
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_ORDINALS = {"one": "first", "two": "second", "three": "third", "five": "fifth"}
_FAMILIAR_LEVEL, _FAMILIAR_ZIPF, _LISTED = 35, 2.6, 25_000


@cache
def _by_ending() -> dict[str, str]:
    """The commonest word with each ending, whose sound an unknown word borrows."""
    common = reversed(lexicon.vocabulary()[:_LISTED])
    return {word[-size:]: word for word in common for size in (2, 3, 4, 5)}


def _last_said(number: int) -> str:
    """The last word of a number's name."""
    if number and not number % 100:
        return "hundred" if number % 1000 else "thousand" if number % 10**6 else "million"
    tens, units = divmod(number % 100, 10)
    if tens < 2:
        return _UNITS.split()[number % 100]
    return _UNITS.split()[units] if units else _TENS.split()[tens - 2]


def _said(word: str) -> str:
    """A numeral as it ends when read aloud: "28" gives "eight", and "21st" gives "first"."""
    numeral = _NUMERAL.fullmatch(word)
    if not numeral:
        return word
    name = _last_said(int(numeral[1]))
    return _ORDINALS.get(name, name + "th") if numeral[2] else name


@lru_cache(maxsize=1 << 12)
def _sounds(word: str) -> tuple[Sound, ...]:
    if word in _LETTERS:
        return (tuple(_LETTERS[word].split()),)
    word = _said(word)
    if word.endswith("'s"):
        return tuple((*sound, "Z") for sound in _sounds(word[:-2]))
    if word.endswith(("in", "in'")) and not lexicon.known(word) and lexicon.known(word + "g"):
        word += "g"
    found = lexicon.entry(word) or lexicon.entry(re.sub(r"(.)\1{2,}", r"\1\1", word))
    if found and found.sounds:
        return tuple(tuple(sound.split()) for sound in found.sounds)
    ending = _SPELT_ENDING.search(word)
    for size in range(5, max(len(ending[0]), 2) - 1, -1) if ending else ():
        model = lexicon.entry(_by_ending().get(word[-size:], ""))
        if model and model.sounds:
            return (tuple(model.sounds[0].split()),)
    return ()


@lru_cache(maxsize=1 << 12)
def _tail(sound: Sound, stresses: str) -> Sound:
    """From the last vowel with one of these stresses to the end."""
    vowels = [at for at, phone in enumerate(sound) if phone[-1] in stresses]
    return tuple(phone.rstrip("012") for phone in sound[vowels[-1] if vowels else 0 :])


@lru_cache(maxsize=1 << 12)
def _loose(tail: Sound) -> Sound:
    before_r = "R" in tail[1:2]
    vowel = {"IY": "IH", "UW": "UH", "OW": "AO"}.get(tail[0], tail[0]) if before_r else None
    merged = [_MERGED.get(phone, phone) for phone in tail]
    rest = ("AH" if phone == "IH" else _NASAL.get(phone, phone) for phone in merged[1:])
    return (vowel or merged[0], *rest)


def _stressed_last(sound: Sound) -> bool:
    return next((phone[-1] for phone in reversed(sound) if phone[-1] in "012"), "0") != "0"


def _chime(a: Sound, b: Sound) -> bool:
    if any(_loose(_tail(a, stress)) == _loose(_tail(b, stress)) for stress in ("12", "1")):
        return True
    # Verse leans on a weak last syllable ("me" and "memory"), but two weak ones need a long word.
    beats = [_stressed_last(sound) or _syllables(sound) > 2 for sound in (a, b)]
    ends = [_loose(_tail(sound, "012")) for sound in (a, b)]
    return ends[0] == ends[1] and (all(beats) or _stressed_last(a) or _stressed_last(b))


def _syllables(sound: Sound) -> int:
    return sum(phone[-1] in "012" for phone in sound)


def _looks_alike(a: str, b: str) -> bool:
    """An eye rhyme, such as "love" and "move". A shared suffix is not one."""
    first, second = _SPELT_ENDING.search(a), _SPELT_ENDING.search(b)
    if not first or not second or first[0] != second[0] or len(first[0]) < 2:
        return False
    return first[0] not in _SUFFIXES


def rhymes(a: str, b: str) -> bool:
    """Whether the last words of two texts rhyme. A word does not rhyme with itself."""
    ends = [_said(found[-1]) for found in (lexicon.words(a), lexicon.words(b)) if found]
    if len(ends) < 2 or ends[0] == ends[1]:
        return False
    first, second = ends
    heard = any(_chime(one, other) for one in _sounds(first) for other in _sounds(second))
    return heard or _looks_alike(first, second)


def _stressed_tails(word: str) -> list[Sound]:
    return [_loose(_tail(sound, "1")) for sound in _sounds(word) if "1" in "".join(sound)]


def plainly_rhymes(a: str, b: str) -> bool:
    """A rhyme between folded words that nobody could miss: on the main stress, and by ear."""
    return _said(a) != _said(b) and not set(_stressed_tails(a)).isdisjoint(_stressed_tails(b))


def nearly_rhymes(a: str, b: str) -> bool:
    """A child's rhyme between folded words: "cake" and "plate", or "bears" and "chair"."""
    if _said(a) == _said(b):
        return False
    tails = [[_loose(_tail(sound, "12")) for sound in _sounds(word)] for word in (a, b)]
    return any(_close(one, other) for one in tails[0] for other in tails[1])


def _close(a: Sound, b: Sound) -> bool:
    shorter, longer = sorted((a, b), key=len)
    if len(longer) == len(shorter) + 1:
        return longer[:-1] == shorter and longer[-1] in ("S", "D", "T")
    swaps = [{one, other} for one, other in zip(a, b, strict=False) if one != other]
    kin = ({"P", "T", "K"}, {"B", "D", "G"}, {"F", "TH", "V"}, {"T", "D"}, {"S", "SH"})
    return len(a) == len(b) and len(swaps) == 1 and any(swaps[0] <= group for group in kin)


@cache
def _offered() -> dict[Sound, list[str]]:
    """Familiar, family-safe words by their rhyming sound, commonest first."""
    path = shipped("assets", "language", "unsuggested.txt")
    unfit = set(path.read_text(encoding="utf-8").partition("\n")[2].split())
    groups: dict[Sound, list[str]] = {}
    for word in lexicon.vocabulary()[:_LISTED]:
        found = lexicon.entry(word)
        if not found or found.level > _FAMILIAR_LEVEL or found.zipf < _FAMILIAR_ZIPF:
            continue
        if found.sounds and word.isalpha() and len(word) > 1 and word not in unfit:
            groups.setdefault(_tail(tuple(found.sounds[0].split()), "12"), []).append(word)
    return groups


def _usefulness(word: str) -> float:
    """Short, common words that can end a line come first."""
    found = lexicon.entry(word)
    if found is None or not found.parts:
        return 0
    return min(found.zipf, 5.2) - len(word) / 4 - (found.zipf > 6.3)


def suggestions(word: str, count: int = 8, banned: str = "") -> list[str]:
    """Common, family-safe rhymes, perfect ones first, with none of the `banned` letters."""
    last = "".join(lexicon.words(word)[-1:])
    letters = set(lexicon.fold(banned))
    offered: list[str] = []
    for sound in _sounds(last)[:1]:
        for tail in dict.fromkeys((_tail(sound, "12"), _tail(sound, "012"))):
            for other in sorted(_offered().get(tail, ()), key=_usefulness, reverse=True):
                fresh = other not in offered and letters.isdisjoint(other)
                if (
                    len(offered) < count
                    and fresh
                    and family.is_clean(other)
                    and rhymes(last, other)
                ):
                    offered.append(other)
    return offered


def warm() -> None:
    """Builds the index that `rhymes` needs for a word it has never met."""
    _by_ending()
