"""Fits the weights that decide whether a piece is on topic, on the tuning sets."""

import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import get_args

import language_sources as sources
import msgspec
import numpy as np
from measure_judge import Answer, answers, tacked_on, unrelated

from ai.language import lexicon
from ai.language.judge import grammar, places, required, seams, topic
from ai.language.judge.reading import read
from ai.language.judge.verdict import hear
from ai.language.judge.wordlists import table
from game.core.dice import Dice
from game.core.improv import Place

TUNING = Path(__file__).resolve().parent.parent / "tests" / "ai" / "language" / "data"
# These count against a piece, and the rest for it. Few examples could teach the opposite.
AGAINST = (
    *("rival", "rival_centre", "everyday", "mundane", "length"),
    *("after_noun", "before_noun", "restarts", "capital", "pull_across", "heaped", "signs"),
    *("dropped", "dropped_most", "dropped_beside", "phrase", "first", "last", "fragment"),
    *("bare", "listed", "crowded", "unsupported", "stuck"),
)
_PERSON = re.compile(r"\b(I|we|he|she|they|me|him|them|my|our|his)\b(?!')", re.IGNORECASE)

Measures = dict[str, float]
# Examples, whether they should pass, and the weight of the group as a whole.
Group = tuple[Sequence[Measures], bool, float]


def fit(groups: Sequence[Group], caution: float) -> Measures:
    """Logistic regression by projected gradient descent. `caution` keeps the weights small."""
    groups = [group for group in groups if group[0]]
    names = list(groups[0][0][0])
    x = np.array([[row[name] for name in names] for rows, _, _ in groups for row in rows])
    y = np.array([label for rows, label, _ in groups for _ in rows])
    share = np.array([weight / len(rows) for rows, _, weight in groups for _ in rows])
    mean = x.mean(0)
    scale = np.maximum(x.std(0), 0.05) * [-1 if name in AGAINST else 1 for name in names]
    x = (x - mean) / scale
    slopes, bias = np.zeros(len(names)), 0.0
    for _ in range(6000):
        error = share * (1 / (1 + np.exp(-x @ slopes - bias)) - y)
        slopes = np.maximum(slopes - 0.05 * (error @ x + caution * slopes), 0)
        bias -= 0.05 * error.sum()
    slopes /= scale
    return dict(zip(names, slopes, strict=True)) | {"bias": bias - slopes @ mean}


def _against(answer: Answer, subject: places.Subject) -> Measures:
    prompt = answer.prompt()
    words, given = (heard := hear(prompt, answer.piece())).words, heard.performance.given
    return topic.evidence(words, subject, given | required.frame(words, prompt)).measures


def examples(
    tuning: Sequence[Answer], subjects: dict[str, places.Subject], prose: Sequence[str]
) -> list[Group]:
    """Each answer at its own place, and as a wrong answer at others."""
    dice, names = Dice.seeded("weights"), list(subjects)

    def at_home(*labels: str) -> list[Measures]:
        chosen = (each for each in tuning if each.label in labels and each.place in subjects)
        return [_against(each, subjects[each.place]) for each in chosen]

    def elsewhere(some: Sequence[Answer]) -> list[Measures]:
        chosen = ((each, dice.choice(names)) for each in some for _ in range(8))
        return [_against(each, subjects[name]) for each, name in chosen if name != each.place]

    honest = [each for each in tuning if each.label == "honest"]
    stuck = tacked_on(unrelated(tuning), 1, "topic")
    strangers = (topic.evidence(read(text), subjects[dice.choice(names)]) for text in prose)
    return [
        (at_home("honest"), True, 4),
        (at_home("off-topic", "tacked-on"), False, 1),
        (
            [_against(each, subjects[each.place]) for each in stuck if each.place in subjects],
            False,
            0.5,
        ),
        (elsewhere(honest), False, 1),
        (elsewhere(unrelated(tuning)), False, 1),
        ([found.measures for found in strangers], False, 0.5),
    ]


def _cast(bodies: Sequence[Answer]) -> Iterator[Answer]:
    """Everyday pieces with one of a place's own for a pronoun: humdrum, but grammatical."""
    dice, lore = Dice.seeded("cast"), places.lore()
    for answer in bodies:
        for match in [*_PERSON.finditer(answer.text)] * 3:
            place = dice.choice(lore)
            name = dice.choice([sign for sign in place["signs"].split(",") if _nominal(sign)])
            name = dice.choice((name.strip().title(), f"the {name.strip()}"))
            name += "'s" if match[0].lower() in ("my", "our", "his") else ""
            text = answer.text[: match.start()] + name + answer.text[match.end() :]
            yield msgspec.structs.replace(answer, place=place["name"], about="", text=text)


def _nominal(phrase: str) -> bool:
    found = [lexicon.entry(word) for word in lexicon.words(phrase)]
    return len(found) < 3 and all(each and each.parts[:1] in ("n", "p") for each in found)


def _seams(some: Iterable[Answer]) -> Iterator[seams.Seams]:
    """Of each run that could carry the topic: one with a sign or a name in it."""
    for answer in some:
        prompt = answer.prompt()
        heard, subject = hear(prompt, answer.piece()), places.lookup(prompt.place)
        words = heard.words[: grammar.WINDOW]
        every = list(subject.mentions(words))
        mundane = topic.mundanity(
            words, subject, every, heard.performance.given | required.frame(words, prompt)
        )
        for run in seams.runs(words, every):
            if any(mention.cue.strength != "hint" for mention in run):
                yield seams.measure(words, run, every, mundane)


def seam_weights(tuning: Sequence[Answer]) -> dict[str, Measures]:
    """For each position, the odds that a run is used in its sentence and not stuck on."""
    honest = [each for each in tuning if each.label == "honest"]
    bodies = unrelated(tuning)
    kinds = (
        ([*_seams(honest)], True, 2),
        ([*_seams(_cast(bodies))], True, 1),
        ([*_seams(tacked_on(bodies, 4, "weights"))], False, 2),
        ([*_seams(tacked_on(honest, 1, "weights"))], False, 1),
    )
    weights = {}
    for position in get_args(seams.Position):
        groups = [
            ([each.measures for each in found if each.position == position], used, weight)
            for found, used, weight in kinds
        ]
        weights[f"seams.{position}"] = fit(groups, caution=0.05)
    return weights


def _write(folder: Path, tables: dict[str, Measures]) -> None:
    lines = ["# Written by scripts/build_language.py."]
    for name, weights in tables.items():
        lines += ["", f"[{name}]", *(f"{key} = {value:.3f}" for key, value in weights.items())]
    (folder / "weights.toml").write_text("\n".join(lines) + "\n", encoding="utf-8")


def build(folder: Path) -> None:
    tuning = [each for path in sorted(TUNING.glob("tuning*.jsonl")) for each in answers(path)]
    # The old topic weights stay in place meanwhile, so a failed run leaves a judge that works.
    old = table("weights.toml")
    tables = seam_weights(tuning) | {name: old[name] for name in ("topic", "made_up")}
    # The topic's measures depend on which words count as used.
    _write(folder, tables)
    table.cache_clear()
    prose = [text for text in sources.wordnet().examples if len(text.split()) > 7][::6]
    board = {place["name"]: places.lookup(Place(place["name"])) for place in places.lore()}
    made_up = {e.place: places.lookup(e.prompt().place) for e in tuning if e.place not in board}
    for name, subjects in (("topic", board), ("made_up", made_up)):
        tables[name] = fit(examples(tuning, subjects, prose), caution=0.03)
    _write(folder, tables)
