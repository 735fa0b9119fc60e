"""Fits the weights that decide whether a piece is on topic, on the tuning sets."""

from collections.abc import Sequence
from pathlib import Path

import language_sources as sources
import numpy as np
from measure_judge import Answer, answers

from ai.language.judge import places, required, topic
from ai.language.judge.reading import read
from ai.language.judge.verdict import hear
from game.core.dice import Dice
from game.core.improv import Place

TUNING = Path(__file__).resolve().parent.parent / "tests" / "ai" / "language" / "data"
# These count against a piece, and the rest for it. Few examples could teach the opposite.
AGAINST = ("rival", "rival_centre", "everyday", "mundane", "length")

Measures = dict[str, float]
# Examples, whether they should pass, and the weight of the group as a whole.
Group = tuple[Sequence[Measures], bool, float]


def fit(groups: Sequence[Group], caution: float) -> Measures:
    """Logistic regression by projected gradient descent. `caution` keeps the weights small."""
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
    words, _, _, given = hear(prompt, answer.piece())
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
    everyday = [e for e in tuning if e.label == "off-topic" and e.kind != "other-place"]
    unrelated = (topic.evidence(read(text), subjects[dice.choice(names)]) for text in prose)
    return [
        (at_home("honest"), True, 4),
        (at_home("off-topic", "tacked-on"), False, 1),
        (elsewhere(honest), False, 1),
        (elsewhere(everyday), False, 1),
        ([found.measures for found in unrelated], False, 0.5),
    ]


def build(folder: Path) -> None:
    tuning = [each for path in sorted(TUNING.glob("*.jsonl")) for each in answers(path)]
    prose = [text for text in sources.wordnet().examples if len(text.split()) > 7][::6]
    board = {place["name"]: places.lookup(Place(place["name"])) for place in places.lore()}
    made_up = {e.place: places.lookup(e.prompt().place) for e in tuning if e.place not in board}
    lines = ["# Written by scripts/build_language.py."]
    for name, subjects in (("topic", board), ("made_up", made_up)):
        weights = fit(examples(tuning, subjects, prose), caution=0.03)
        lines += ["", f"[{name}]", *(f"{key} = {value:.3f}" for key, value in weights.items())]
    (folder / "weights.toml").write_text("\n".join(lines) + "\n", encoding="utf-8")
