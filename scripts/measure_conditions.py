"""How often the AI's best effort passes the judge under the conditions of players' own cards.

python -m scripts.measure_conditions [--each 40] [--mixed 300] [--seed 0] [--show]
"""

import time
from argparse import ArgumentParser
from collections.abc import Iterator

from msgspec.structs import replace

from ai.language import judge, performer
from ai.language.performer.books import VOICES
from ai.language.picks import picks
from game.content.boards import load_board
from game.content.paths import shipped
from game.core.dice import Dice
from game.core.improv import GAME_IDS, Heard, Piece, Place, Prompt, Rule, RuleId
from game.imagination.conditions import CONDITIONS, clash

# What a family might write.
VALUES: dict[RuleId, tuple[str, ...]] = {
    "opening": ("Once upon a time", "Good evening!", "Dear Diary", "Breaking news:", "Listen"),
    "ending": ("The end", "and that is why I am late", "Goodnight!", "or so they say", "Amen"),
    "word": ("banana", "Grandma", "wobbly", "Tuesday", "sneeze"),
    "banned-words": ("the", "and", "a is was", "very nice good", "I me my you", "like said"),
    "place": ("the dentist's", "a submarine", "our kitchen"),
    "title": ("The Last Biscuit", "Socks in Space"),
}
KINDS = [kind for kind in CONDITIONS if kind not in ("table", "but-why")]


def _condition(kind: RuleId, dice: Dice) -> Rule:
    return Rule(kind, dice.choice(VALUES.get(kind) or CONDITIONS[kind].choices or [""]))


def prompts(kinds: list[RuleId], places: list[Place], dice: Dice) -> Iterator[Prompt]:
    """Any Game that these conditions allow, a third of them for a Group."""
    for _ in range(30):
        game = dice.choice(GAME_IDS)
        group = dice.chance(1 / 3) and game != "metaphor"
        performers = 1 + group * (1 if game == "joke" else 1 + dice.below(2))
        asked = tuple(_condition(kind, dice) for kind in kinds)
        prompt = Prompt(game, dice.choice(places), performers=performers, conditions=asked)
        if not clash(prompt):
            word = picks(prompt, "spelling", dice)[0] if game == "spelling-bee" else ""
            yield replace(prompt, word=word)


def performed(prompt: Prompt, dice: Dice) -> Piece:
    piece = Piece(spelling=prompt.word)
    while not piece.finished(prompt):
        line = performer.perform(prompt, piece, Heard(), dice.choice(VOICES), dice)
        piece = replace(piece, parts=(*piece.parts, line.text), frames=piece.frames + line.frames)
    return piece


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--each", type=int, default=40, help="pieces for each condition alone")
    parser.add_argument("--mixed", type=int, default=300, help="pieces for each size of mix")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--show", action="store_true", help="print every piece")
    options = parser.parse_args()
    dice = Dice.seeded("conditions", options.seed)
    places = [space.place for space in load_board(shipped("levels", "classic.tmx")).spaces]
    judge.warm()
    performer.warm()

    def mix(size: int) -> list[RuleId]:
        dice.shuffle(kinds := KINDS[:])
        return kinds[:size]

    runs: dict[str, list[list[RuleId]]] = {kind: [[kind]] * options.each for kind in KINDS}
    runs |= {f"any {size}": [mix(size) for _ in range(options.mixed)] for size in (2, 3, 5)}
    for name, mixes in runs.items():
        passes, seconds = [], []
        for prompt in filter(None, (next(prompts(kinds, places, dice), None) for kinds in mixes)):
            started = time.process_time()
            piece = performed(prompt, dice)
            seconds.append(time.process_time() - started)
            passes.append((verdict := judge.judge(prompt, piece)).satisfied)
            if options.show:
                asked = ", ".join(f"{one.rule} {one.value}".strip() for one in prompt.conditions)
                fault = "" if verdict.satisfied else f" FAILED: {verdict.notes[0]}"
                text = piece.text(prompt).replace("\n", " / ")
                print(f"  [{prompt.game} x{prompt.performers}; {asked}] {text}{fault}")
        if passes:
            slowest = f"slowest {1000 * max(seconds):.0f} ms"
            print(f"{name:14} {sum(passes):4} of {len(passes)} passed; {slowest}")


if __name__ == "__main__":
    main()
