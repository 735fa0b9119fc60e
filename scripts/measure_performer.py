"""Measures the performer, or prints unselected pieces with `--samples N`.

The Rule checker here shares no code with the judge or the performer.
"""

import argparse
import re
import statistics
import time
from collections import Counter
from collections.abc import Iterator

from msgspec.structs import replace

from ai.inline import InlineMinds
from ai.language.judge import judge
from ai.language.performer import answer_why, ask_why, best_effort, perform, spell, warm
from game.content.catalog import listing, new_game
from game.content.characters import seat_toys
from game.core.dice import Dice
from game.core.improv import (
    CONSONANTS,
    GAME_IDS,
    QUESTIONS,
    RULE_IDS,
    GameId,
    Heard,
    Piece,
    Place,
    Prompt,
    Rule,
    RuleId,
)
from game.core.saves import Match
from game.core.seats import Setup
from game.core.table import Table
from game.imagination.rules import ImagiNation


def _listed(text: str) -> list[str]:
    return [item.strip() for item in text.split(",")]


VOICES = _listed("bramble, sprocket, marigold, fizz, wisp, socks")
PLACES = _listed("""Lego Fortress, Teddy Bear Picnic, Palace of Dress-up, Phantom Tollbooth,
    Handprint Hall, Crayon House, Undertable Forest, Emerald City, Country Beyond the Wardrobe,
    Honnah-Lee, Second Star to the Right, Avalon, Anansi's Web, Aesop's Garden,
    All Hallows Eveland, Hall of Birthdays, The North Pole, Grandmother's House,
    Heart of the Imagi-Nation""")
WORDS = _listed("""pickle, umbrella, giraffe, necessary, rhythm, spaghetti, wobble, invoice,
    Wednesday, quickly, elbow, jealous, vacuum, knees, although, calendar, whisper, tax, onion,
    believe, kazoo, mud, enormous, library, bamboozled, octopus, queue, lawyer, gravity,
    swimming""")
VALUES: dict[RuleId, list[str]] = {
    "word": WORDS,
    "title": _listed("""The Last Banana, A Bad Day, Who Took My Hat?, Moon Soup, Never Again,
        The Day It Rained Frogs, Up We Go, My Uncle the Walrus, Oops!, Six Wet Socks"""),
    "place": _listed("""the moon, a submarine, Paris, a bus, the zoo, a cave, school, Egypt,
        the bottom of the sea, a dentist's waiting room, a volcano, the library"""),
    "banned-letter": list(CONSONANTS),
}
# The Spelling Bee has the most cards.
DECK: list[GameId] = [*GAME_IDS, "spelling-bee", "spelling-bee"]
MATCH_LENGTH = 35
PIRATE = re.compile(r"\b(y?arr+|ahoy|avast|mateys?|hearties|ye|aye|yo ho|me timbers|bucko)\b")


def set_up(dice: Dice, rule_count: int) -> Prompt:
    """A random legal prompt, Single or Group."""
    game = dice.choice(DECK)
    narrative = game not in ("joke", "metaphor", "spelling-bee")
    kinds = [kind for kind in RULE_IDS if narrative or kind not in ("but-why", "title")]
    dice.shuffle(kinds)
    group = 1 if game == "metaphor" else 2 if game == "joke" else 2 + dice.below(4)
    performers = dice.choice([1, group])
    chosen = {kind: dice.choice(VALUES.get(kind, [""])) for kind in kinds[:rule_count]}
    word = dice.choice(WORDS) if game == "spelling-bee" else ""
    # The letter stays and the words give way, so that hard letters come up as often as easy ones.
    if letter := chosen.get("banned-letter"):
        for kind in chosen:
            if kind in ("word", "title", "place"):
                chosen[kind] = dice.choice([v for v in VALUES[kind] if letter not in v.lower()])
        word = word and dice.choice([v for v in WORDS if letter not in v.lower()])
    rules = tuple(Rule(kind, value) for kind, value in chosen.items())
    return Prompt(game, Place(dice.choice(PLACES)), rules, word, performers)


def play(
    prompt: Prompt, heard: Heard, cast: list[str], dice: Dice, slips: bool, times: list[float]
) -> Piece:
    """A whole performance by AI seats, with each contribution's CPU time in milliseconds."""
    piece = Piece()
    while len(re.sub(r"\W", "", piece.spelling)) < len(prompt.word):
        letters = spell(prompt, piece.spelling, cast[0], dice, slips=slips)
        piece = replace(piece, spelling=piece.spelling + letters)
        if prompt.performers == 1:
            break
    while not piece.finished(prompt):
        character = cast[len(piece.parts) % prompt.performers]
        start = time.thread_time()
        line = perform(prompt, piece, heard, character, dice, slips=slips)
        times.append((time.thread_time() - start) * 1000)
        piece = replace(piece, parts=(*piece.parts, line.text), frames=piece.frames + line.frames)
    for turn in range(QUESTIONS if prompt.value("but-why") is not None else 0):
        ask = ask_why(prompt, piece, heard, cast[-1], dice)
        piece = replace(
            piece, questions=(*piece.questions, ask.text), frames=piece.frames + ask.frames
        )
        line = answer_why(prompt, piece, heard, cast[turn % prompt.performers], dice, slips=slips)
        piece = replace(
            piece, answers=(*piece.answers, line.text), frames=piece.frames + line.frames
        )
    return piece


def _plain(text: str) -> str:
    return f" {' '.join(re.findall('[a-z0-9]+', text.lower()))} "


def _alliterates(text: str) -> bool:
    """Four of six neighbouring words share a first letter, counting "kn" as n and so on."""
    spoken = re.sub(r" k(?=n)| w(?=r)", " ", _plain(text)).replace(" k", " c")
    initials = [word[0] for word in spoken.split() if len(word) > 2 and word not in ("the", "and")]
    return any(initials[at : at + 6].count(letter) >= 4 for at, letter in enumerate(initials))


def broken_rules(prompt: Prompt, piece: Piece) -> list[str]:
    text = piece.text(prompt)
    broken: list[str] = []
    for rule in prompt.rules:
        if rule.rule == "banned-letter":
            kept = rule.value not in " ".join([text, *piece.answers]).lower()
        elif rule.rule == "pirate":
            kept = all(PIRATE.search(said.lower()) for said in (text, *piece.answers))
        elif rule.rule == "alliteration":
            kept = _alliterates(text)
        elif rule.rule == "but-why":
            kept = len({said for said in piece.answers if len(said.split()) > 3}) == QUESTIONS
        else:
            kept = _plain(rule.value) in _plain(text)
        if not kept:
            broken.append(rule.rule)
    spelt = piece.spelling.replace("-", "").lower() == prompt.word.lower()
    if prompt.word and not (spelt and _plain(prompt.word) in _plain(text)):
        broken.append("spelling-bee")
    return broken


def _cast(dice: Dice) -> list[str]:
    cast = list(VOICES)
    dice.shuffle(cast)
    return cast


def trials(
    name: str, count: int, rule_counts: list[int], times: list[float], slips: bool = False
) -> Iterator[tuple[Prompt, Piece]]:
    for index in range(count):
        dice = Dice.seeded(name, index)
        prompt = set_up(dice, dice.choice(rule_counts))
        yield prompt, play(prompt, Heard(), _cast(dice), dice, slips, times)


def passes(prompt: Prompt, piece: Piece) -> bool:
    return judge(prompt, piece, Heard(), "bramble").satisfied


def report_rules(count: int) -> None:
    times: list[float] = []
    done = list(trials("rules", count, [1, 2, 3], times))
    broken = [broken_rules(prompt, piece) for prompt, piece in done]
    kinds = dict(Counter(kind for kinds in broken for kind in kinds))
    print(f"All Rules kept: {broken.count([]) / count:.2%} of {count}; broken: {kinds}")
    for name, single in (("Single", True), ("Group", False)):
        verdicts = [passes(*trial) for trial in done if (trial[0].performers == 1) == single]
        print(f"Judge passes, {name}: {statistics.mean(verdicts):.1%} of {len(verdicts)}")
    lengths = [len(piece.parts[0]) for prompt, piece in done if prompt.performers == 1]
    print(
        f"Single pieces over 300 characters: {sum(n > 300 for n in lengths)}; most {max(lengths)}"
    )
    print(
        f"CPU: {sum(times) / count:.2f} ms a piece; a contribution {statistics.mean(times):.2f} "
        f"mean, {statistics.quantiles(times, n=100)[-1]:.1f} p99, {max(times):.1f} most"
    )


def report_variety() -> None:
    cells = []
    for game in GAME_IDS:
        for place in PLACES:
            for word in ("pickle", "jealous", "although") if game == "spelling-bee" else ("",):
                prompt = Prompt(game, Place(place), word=word)
                cells.append((len({best_effort(prompt, seed) for seed in range(200)}), game, place))
    print("Distinct of 200, worst Game and place: {} ({}, {})".format(*min(cells)))


def match_repeats(seed: int) -> tuple[int, int]:
    """How many frames one four-seat match repeats, and how many it uses."""
    dice = Dice.seeded("match", seed)
    seats, heard = _cast(dice)[:4], Heard()
    for _ in range(MATCH_LENGTH):
        prompt = set_up(dice, dice.choice([0, 1, 1, 2, 2, 3]))
        prompt = replace(prompt, performers=min(prompt.performers, 3))
        dice.shuffle(seats)
        piece = play(prompt, heard, seats, dice, False, [])
        heard = Heard((*heard.texts, piece.text(prompt)), heard.frames + piece.frames)
    return len(heard.frames) - len(set(heard.frames)), len(heard.frames)


def report_repeats(matches: int) -> None:
    repeats, used = zip(*map(match_repeats, range(matches)), strict=True)
    print(
        f"Frames repeated in {matches} matches of {MATCH_LENGTH} pieces: {sum(repeats)} of "
        f"{sum(used)}; {repeats.count(0)} matches had none"
    )


def real_match(seats: int, seed: int, avoid: tuple[str, ...] = ()) -> tuple[str, ...]:
    """The frames of a whole match between AI seats, with the cues and plans among them."""
    mode = listing(ImagiNation.id).default_mode
    setup = Setup(ImagiNation.id, seat_toys(["quick"] * seats), seed, mode, avoid=Heard((), avoid))
    table = Table(match := Match.begin(new_game(setup)), InlineMinds())
    while match.outcome is None:
        table.tick()
    frames: tuple[str, ...] = table.view(None).world.heard.frames
    return frames[len(avoid) :]


def report_real_repeats(matches: int) -> None:
    for seats in (4, 6):
        first = [real_match(seats, seed) for seed in range(matches)]
        again = [real_match(seats, matches + seed, first[seed]) for seed in range(matches)]
        for name, played in (("matches", first), ("rematches", again)):
            used = [[frame for frame in frames if " " not in frame] for frames in played]
            repeats = [len(frames) - len(set(frames)) for frames in used]
            print(
                f"Frames repeated in {matches} real {seats}-seat {name}: {sum(repeats)} of "
                f"{sum(map(len, used))}; {repeats.count(0)} had none"
            )


def report_slips(count: int) -> None:
    for rules in range(4):
        done = list(trials("slips", count, [rules], [], slips=True))
        failed = sum(bool(broken_rules(*trial)) or not passes(*trial) for trial in done)
        print(f"With slips and {rules} Rules, checker or judge fails: {failed / count:.1%}")


def describe(prompt: Prompt, piece: Piece) -> str:
    rules = ", ".join(f"{rule.rule} {rule.value}".strip() for rule in prompt.rules) or "no Rules"
    lines = [f"[{prompt.game} x{prompt.performers} | {prompt.place.name} | {rules}]"]
    lines += [f"{'-'.join(piece.spelling.replace('-', ''))}."] if piece.spelling else []
    lines.append(piece.text(prompt))
    lines += [f"  Q: {q}\n  A: {a}" for q, a in zip(piece.questions, piece.answers, strict=True)]
    return "\n".join(lines)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--samples", type=int, metavar="N", help="print N pieces and stop")
    parser.add_argument("--seed", default="0", help="which samples to print")
    parser.add_argument("--set-ups", type=int, default=5000, metavar="N")
    options = parser.parse_args()
    warm()
    if options.samples:
        for trial in trials(f"samples {options.seed}", options.samples, [0, 1, 1, 2, 2, 3], []):
            print(describe(*trial), end="\n\n")
        return
    report_rules(options.set_ups)
    report_repeats(max(1, options.set_ups // 100))
    report_real_repeats(max(1, options.set_ups // 250))
    report_slips(max(1, options.set_ups // 10))
    report_variety()


if __name__ == "__main__":
    main()
