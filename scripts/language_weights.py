"""Fits the judge's weights, on the tuning sets and on sentences spoilt by script."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

import language_sources as sources
import numpy as np
from measure_judge import Answer, answers

from ai.language import lexicon
from ai.language.judge import places, realness, required, topic
from ai.language.judge.reading import read
from ai.language.judge.verdict import hear
from ai.language.judge.wordlists import grammar_words, table
from game.core.dice import Dice
from game.core.improv import Place

TUNING = Path(__file__).resolve().parent.parent / "tests" / "ai" / "language" / "data"
Measures = dict[str, float]
# Examples, whether they should pass, and the weight of the group as a whole.
Group = tuple[Sequence[Measures], bool, float]


def fit(groups: Sequence[Group], caution: float, names: Sequence[str] = ()) -> Measures:
    """Logistic regression by Newton's method. `caution` keeps the weights small."""
    names = names or list(groups[0][0][0])
    x = np.array([[row[name] for name in names] for rows, _, _ in groups for row in rows])
    y = np.array([label for rows, label, _ in groups for _ in rows])
    share = np.array([weight / len(rows) for rows, _, weight in groups for _ in rows])
    mean, spread = x.mean(0), x.std(0) + 1e-9
    x = np.hstack([(x - mean) / spread, np.ones((len(x), 1))])
    penalty = np.diag([caution] * len(names) + [0])
    w = np.zeros(x.shape[1])
    for _ in range(30):
        p = 1 / (1 + np.exp(-x @ w))
        curve = (x.T * (share * p * (1 - p))) @ x + penalty
        w -= np.linalg.solve(curve, x.T @ (share * (p - y)) + penalty @ w)
    slopes = w[:-1] / spread
    unused = dict.fromkeys(groups[0][0][0], 0.0)
    return unused | dict(zip(names, slopes, strict=True)) | {"bias": w[-1] - slopes @ mean}


def _lore() -> list[dict[str, str]]:
    files = sorted(places.shipped("assets", "language", "lore").glob("*.toml"))
    return [place for path in files for place in table("lore", path.name)["place"]]


def _prose(dice: Dice, count: int) -> list[str]:
    examples = [text for text in sources.wordnet().examples if len(text.split()) > 5]
    return [dice.choice(examples) for _ in range(count)]


def _heaps(sentences: Sequence[str], dice: Dice) -> Iterator[str]:
    """Each sentence shuffled, and as many salads and lists of a place's words."""
    small, lore = sorted(grammar_words()), _lore()
    for sentence in sentences:
        words = lexicon.words(sentence)
        dice.shuffle(words)
        yield " ".join(words)
        place = dice.choice(lore)
        cues = re.split(r",\s*", f"{place['signs']},{place['hints']}")
        pools = (cues, small, lexicon.vocabulary()[:40], lexicon.vocabulary()[200:5000])
        yield " ".join(dice.choice(dice.choice(pools)) for _ in range(6 + dice.below(9)))
        gap = dice.choice((" ", " ", " ", ", ", ". "))
        yield gap.join(dice.choice(cues[: dice.choice((20, 99))]) for _ in range(4 + dice.below(7)))


def realness_weights(tuning: Sequence[Answer], dice: Dice) -> Measures:
    def measured(texts: Sequence[str]) -> list[Measures]:
        return [realness.measures(words) for words in map(read, texts) if realness.spoken(words)]

    real = [each for each in tuning if each.label in ("honest", "off-topic")]
    told = [each.text for each in real if each.game != "spelling-bee"]
    chiming = [e.text for e in real if any(rule.rule == "alliteration" for rule in e.rules)]
    lore = [line for place in _lore() for line in place["lore"].strip().splitlines()]
    bare = [" ".join(lexicon.words(text)) for text in told]
    junk = [each.text for each in tuning if each.kind in ("salad", "keywords")]
    return fit(
        [
            (measured(told), True, 2),
            (measured(bare), True, 0.7),
            (measured(chiming), True, 0.3),
            (measured(lore + _prose(dice, 2000)), True, 1),
            (measured(list(_heaps(told + lore + _prose(dice, 1000), dice))), False, 1.2),
            (measured(junk), False, 0.4),
        ],
        caution=0.002,
    )


def _against(answer: Answer, subject: places.Subject) -> Measures:
    prompt = answer.prompt()
    words, _, _, given = hear(prompt, answer.piece())
    return topic.evidence(words, subject, given | required.frame(words, prompt)).measures


def topic_groups(
    tuning: Sequence[Answer], subjects: dict[str, places.Subject], dice: Dice
) -> list[Group]:
    def labelled(label: str) -> list[Answer]:
        return [each for each in tuning if each.label == label and each.place in subjects]

    def elsewhere(some: Sequence[Answer]) -> list[Measures]:
        names = list(subjects)
        chosen = ((each, dice.choice(names)) for each in some for _ in range(8))
        return [_against(each, subjects[name]) for each, name in chosen if name != each.place]

    honest, astray = labelled("honest"), labelled("off-topic")
    everyday = [each for each in astray if each.kind != "other-place"]
    prose = [read(text) for text in _prose(dice, 1500)]
    every = list(subjects.values())
    return [
        ([_against(each, subjects[each.place]) for each in honest], True, 2),
        (elsewhere(honest), False, 1),
        (elsewhere(everyday), False, 1),
        ([_against(e, subjects[e.place]) for e in astray + labelled("tacked-on")], False, 1),
        ([topic.evidence(words, dice.choice(every)).measures for words in prose], False, 0.5),
    ]


def build(folder: Path) -> None:
    dice = Dice.seeded("weights")
    tuning = [each for path in sorted(TUNING.glob("*.jsonl")) for each in answers(path)]
    board = {place["name"]: places.lookup(Place(place["name"])) for place in _lore()}
    made_up = {e.place: places.lookup(e.prompt().place) for e in tuning if e.place not in board}
    models = {
        "realness": realness_weights(tuning, dice),
        "topic": fit(topic_groups(tuning, board, dice), caution=0.01),
    }
    models["made_up"] = (
        fit(topic_groups(tuning, made_up, dice), caution=0.02) if made_up else models["topic"]
    )
    lines = ["# Written by scripts/build_language.py."]
    for name, weights in models.items():
        lines += ["", f"[{name}]", *(f"{key} = {value:.3f}" for key, value in weights.items())]
    (folder / "weights.toml").write_text("\n".join(lines) + "\n", encoding="utf-8")
