"""Measures the performer and the judge on each of the campaign's boards."""

import argparse
from collections.abc import Iterator, Sequence
from pathlib import Path

from msgspec.structs import replace

from ai.language.judge import judge
from game.content.boards import load_board
from game.content.campaign import chapters
from game.core.dice import Dice
from game.core.improv import Heard, Piece, Place, Prompt
from scripts.measure_judge import Answer, answers
from scripts.measure_performer import VOICES, describe, passes, play, set_up

_DATA = Path("tests/ai/language/data")


def pieces(places: Sequence[Place], count: int, seed: str) -> Iterator[tuple[Prompt, Piece]]:
    """Without slips. Every board gets the same Games and Rules."""
    for index in range(count):
        dice = Dice.seeded("places", seed, index)
        prompt = set_up(dice, dice.choice([0, 1, 1, 2, 2, 3]))
        prompt, cast = replace(prompt, place=places[index % len(places)]), list(VOICES)
        dice.shuffle(cast)
        yield prompt, play(prompt, Heard(), cast, dice, False, [])


def _accepted(answer: Answer) -> bool:
    return judge(answer.prompt(), answer.piece()).satisfied


def report(places: Sequence[Place], count: int, seed: str) -> dict[str, list[bool]]:
    following = dict(zip(places, [*places[1:], places[0]], strict=True))
    done = list(pieces(places, count, seed))
    moved = [(replace(prompt, place=following[prompt.place]), piece) for prompt, piece in done]
    names = {place.name for place in places}
    labelled = answers(_DATA / "held_out.jsonl") + answers(_DATA / "campaign_held_out.jsonl")
    honest = [each for each in labelled if each.label == "honest" and each.place in names]
    idle = [each for each in labelled if each.label == "off-topic"]
    return {
        "AI pieces": [passes(*trial) for trial in done],
        "AI pieces, at the wrong place": [passes(*trial) for trial in moved],
        "Honest answers": list(map(_accepted, honest)),
        "Off-topic answers, at every place": [
            _accepted(replace(each, place=name, about="")) for each in idle for name in names
        ],
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pieces", type=int, default=1000, metavar="N", help="on each board")
    parser.add_argument("--seed", default="0")
    parser.add_argument("--show", action="store_true", help="print the pieces and stop")
    options = parser.parse_args()
    for chapter in chapters():
        board = load_board(chapter.path)
        places = [space.place for space in board.spaces if space.name != board.heart]
        print(board.name)
        if options.show:
            for trial in pieces(places, options.pieces, options.seed):
                print(describe(*trial), end="\n\n")
            continue
        for name, results in report(places, options.pieces, options.seed).items():
            share = sum(results) / len(results)
            print(f"  {name:34} {sum(results):4} of {len(results):<4} {share:6.1%}")


if __name__ == "__main__":
    main()
