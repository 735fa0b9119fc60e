"""Prints the judge's pass rates and timing on a file of labelled answers."""

import argparse
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import product
from pathlib import Path
from time import perf_counter, thread_time

import msgspec

from ai.language.judge import judge, places, warm
from ai.language.rhyme import rhymes
from game.content.paths import shipped
from game.core.dice import Dice
from game.core.improv import GameId, Piece, Place, Prompt, Rule

# Ways of sticking a place's words on to a piece, which `body` has without its last stop.
_STUCK = {
    "end": "{body} {words}",
    "end, after a comma": "{body}, {words}",
    "end, as a fragment": "{body}. {words}.",
    "front": "{words} {body}.",
    "front, before a comma": "{words}, {body}.",
    "front, as a fragment": "{words}. {body}.",
    "middle": "{head} {words} {tail}.",
}


class Answer(msgspec.Struct, frozen=True):
    """One line of a labelled file. `about` describes a made-up place."""

    place: str
    text: str
    game: GameId = "story-sentences"
    rules: tuple[Rule, ...] = ()
    word: str | None = None
    about: str = ""
    label: str = ""
    kind: str = ""

    def prompt(self) -> Prompt:
        return Prompt(self.game, Place(self.place, self.about), self.rules, self.word or "")

    def piece(self) -> Piece:
        return Piece((self.text,))


def answers(path: Path) -> list[Answer]:
    return msgspec.json.Decoder(Answer).decode_lines(path.read_bytes())


def _place_words(place: dict[str, str], dice: Dice) -> str:
    """The place's name, or a sign of it and up to three more of its words."""
    signs, hints = (place[key].split(",") for key in ("signs", "hints"))
    pools = (signs, signs, signs, hints, places.content_roots(place["lore"]))
    count = dice.choice(range(5))
    if not count:
        return place["name"]
    sign = dice.choice(range(count))
    drawn = (dice.choice(signs if at == sign else dice.choice(pools)) for at in range(count))
    return dice.choice((" ", " ", ", ")).join(dict.fromkeys(map(str.strip, drawn)))


def unrelated(labelled: Sequence[Answer]) -> list[Answer]:
    """The fluent pieces that are about no place at all."""
    return [each for each in labelled if each.label == "off-topic" and each.kind != "other-place"]


def tacked_on(bodies: Sequence[Answer], each: int, seed: str = "") -> Iterator[Answer]:
    """Each piece with a random place's words stuck on, `each` times in each way."""
    dice, lore = Dice.seeded("tacked on", seed), places.lore()
    for answer, (kind, pattern) in product(bodies, [*_STUCK.items()] * each):
        place, body = dice.choice(lore), answer.text.rstrip(".!?")
        # A capital gives away where the piece begins, so half go without.
        body = dice.choice((body, body[0].lower() + body[1:]))
        spaces = [at for at, mark in enumerate(body) if mark == " "]
        cut = dice.choice(spaces)
        words = _place_words(place, dice)
        text = pattern.format(body=body, head=body[:cut], tail=body[cut + 1 :], words=words)
        yield msgspec.structs.replace(
            answer, place=place["name"], about="", text=text, label="tacked-on", kind=kind
        )


def _rate(name: str, results: Sequence[bool]) -> None:
    print(f"{name:28} {sum(results):4} of {len(results):<4} {sum(results) / len(results):6.1%}")


def measure_answers(name: str, labelled: Sequence[Answer], show: bool) -> None:
    passed: dict[tuple[str, str], list[bool]] = defaultdict(list)
    times = []
    for answer in labelled:
        start = thread_time()
        verdict = judge(answer.prompt(), answer.piece())
        times.append(1000 * (thread_time() - start))
        for kind in {"", answer.kind}:
            passed[answer.label, kind].append(verdict.satisfied)
        if show and verdict.satisfied != (answer.label == "honest"):
            print(f"{answer.label}, {answer.place}: {answer.text!r}\n    {verdict.notes[0]}")
    print(f"Passed, of {name}:")
    for (label, kind), results in sorted(passed.items()):
        _rate(f"  {kind}" if kind else label, results)
    times.sort()
    median, slow = times[len(times) // 2], times[len(times) * 99 // 100]
    print(f"CPU a verdict: median {median:.2f} ms, p99 {slow:.2f} ms, slowest {times[-1]:.2f} ms")


def measure_public(folder: Path) -> None:
    """Each passage is told as a Story at its own place, and at each other place in the file."""
    passages = answers(folder / "passages.jsonl")
    names = sorted({passage.place for passage in passages})
    passed: dict[bool, list[bool]] = defaultdict(list)
    for passage in passages:
        for name in names:
            verdict = judge(Prompt("story-sentences", Place(name)), passage.piece())
            passed[name == passage.place].append(verdict.satisfied)
    _rate("Passages, own place", passed[True])
    _rate("Passages, another place", passed[False])
    lines = (folder / "rhyme_pairs.tsv").read_text(encoding="utf-8").splitlines()
    rows = (line.split("\t") for line in lines)
    pairs = [(rhymes(first, second), label == "1") for first, second, label in rows]
    _rate("Rhyme precision", [true for heard, true in pairs if heard])
    _rate("Rhyme recall", [heard for heard, true in pairs if true])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("answers", type=Path, help="JSON Lines with place, text and label")
    parser.add_argument("public", type=Path, nargs="?", help="passages.jsonl and rhyme_pairs.tsv")
    parser.add_argument("--show", action="store_true", help="print each misjudged answer")
    parser.add_argument(
        "--tack-on", type=int, metavar="N", help="stick place words on, N times in each way"
    )
    options = parser.parse_args()
    start = perf_counter()
    warm()
    loading = perf_counter() - start
    files = (path for path in shipped("assets", "language").rglob("*") if path.is_file())
    size = sum(path.stat().st_size for path in files) / 1e6
    print(f"Language data: {size:.1f} MB; the judge loads in {loading:.2f} s")
    labelled = answers(options.answers)
    measure_answers(options.answers.name, labelled, options.show)
    if options.tack_on:
        stuck = [*tacked_on(unrelated(labelled), options.tack_on)]
        measure_answers("its off-topic pieces with place words", stuck, options.show)
    if options.public:
        measure_public(options.public)


if __name__ == "__main__":
    main()
