"""Builds the word table: frequency, parts of speech, root and sounds of every known word."""

import gzip
import re
from collections import Counter
from pathlib import Path

import language_sources as sources

_ENDINGS = {
    "n": (("s", ""), ("es", ""), ("ies", "y"), ("men", "man")),
    "v": (
        *(("s", ""), ("es", ""), ("ies", "y")),
        *(("ed", "e"), ("ed", ""), ("ing", "e"), ("ing", "")),
    ),
    "a": (("er", "e"), ("er", ""), ("est", "e"), ("est", "")),
    "r": (),
}
_SHAPE = re.compile(r"[a-z]+('(t|ll|re|ve|d|m|clock|er|am))?")
_SHORT = "a i o ah am an as at aw ax ay be by do eh go ha he hi ho if in is it la lo ma me mr my"
_SHORT += " no of oh ok on or ow ox pa so to tv uh um up us we dr"
_NOT_INFLECTED = "his hers its as is us this yes news always perhaps species legs mrs"
_RARE_NAME = 3.0


def _readings(word: str, net: sources.WordNet) -> Counter[tuple[str, str]]:
    """Each root and part of speech that the word could be, weighted by use."""
    found: Counter[tuple[str, str]] = Counter()
    for part, endings in _ENDINGS.items():
        roots = [word, net.irregular[part].get(word, "")]
        if word not in net.irregular[part] and not word.endswith("ss"):
            stems = (word.removesuffix(old) + new for old, new in endings if word.endswith(old))
            roots += [root for root in stems if len(root) > 2 or root in ("go", "do", "ox")]
        for root in roots:
            if root in net.glosses[part]:
                # On a tie "elves" is the plural of "elf", not a word of its own.
                irregular = part == "n" and root == net.irregular[part].get(word)
                found[root, part] = 1 + irregular + net.uses[root, part]
    return found


def _grammar(word: str, net: sources.WordNet) -> tuple[str, str]:
    """Parts of speech, likeliest first, and the root."""
    readings = _readings(word, net)
    if not readings:
        return "", word
    ranked = readings.most_common()
    parts = dict.fromkeys(part for (_, part), uses in ranked if uses * 30 >= ranked[0][1])
    return "".join(parts), word if word in _NOT_INFLECTED.split() else ranked[0][0][0]


def build(folder: Path) -> None:
    extra = folder / "extra_words.txt"
    ours = {line.split()[0] for line in extra.read_text(encoding="utf-8").splitlines()[1:]}
    sounds, net, model = sources.pronunciations(extra), sources.wordnet(), sources.bigrams()
    zipf = dict(zip(model.words, model.alone + 9, strict=True))
    common = sources.spelling_levels("words", "contractions")
    names = sources.spelling_levels("upper", "proper-names")
    chosen = {word for word, level in common.items() if level <= 40 or word in zipf}
    chosen |= {word for word in names if zipf.get(word, 0) >= _RARE_NAME}
    chosen = {word for word in chosen if _SHAPE.fullmatch(word) and len(word) > 2}
    chosen = {word for word in chosen if re.search("[aeiouy]", word)}
    chosen |= {*_SHORT.split(), *ours, "mrs", "hmm"}
    rows = []
    for word in sorted(chosen, key=lambda word: (-zipf.get(word, 0), word)):
        parts, root = _grammar(word, net)
        named = word not in common and word not in _SHORT.split()
        if named:
            parts, root = "p", root if word.endswith("s") and word in ours else word
        fields = (
            word,
            str(round(10 * max(zipf.get(word, 0), 2.5 if word in ours else 1))),
            str(common.get(word, 60)),
            parts,
            root if root != word and root in chosen else "",
            ",".join(dict.fromkeys(sounds.get(word, ()))),
        )
        rows.append("\t".join(fields))
    (folder / "words.tsv.gz").write_bytes(gzip.compress("\n".join(rows).encode(), mtime=0))
