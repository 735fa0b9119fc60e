"""Plays random set-ups with word tiles, and prints how many of the pieces pass the judge.

The player is careful but has no taste. It reads the Rule ticks, picks at random among the tiles
that keep the Rules, and stops once the form is finished. It never looks at the verdict or undoes.
"""

import argparse
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from itertools import pairwise
from time import process_time

from msgspec.structs import replace

from ai.language import judge as judging
from ai.language import tiles as tiling
from ai.language.lexicon import root, words
from ai.language.performer import perform
from ai.language.picks import picks
from ai.language.rhyme import rhymes
from ai.language.tiles.book import common, extras
from ai.language.tiles.phrases import phrase
from game.content.boards import load_board
from game.content.paths import shipped
from game.core.dice import Dice
from game.core.improv import GAME_IDS, QUESTIONS, RULE_IDS, Heard, Piece, Place, Prompt, Rule
from game.imagination.wording import NEEDS_VALUE

_STOPS = (".", "!", "?")
# The barman's "Oh no." is not yet a punchline.
_GROANS = tuple(f": {text}" for text in common()["groan"] + extras().pirate["groan"])
# The odds of ending a sentence that could end. Left to the tiles, it would ramble on.
_READY = 0.6
_MOST_TILES = 40
# How often the player presses "more tiles" for one choice.
_LOOKS = 3
_PIRATICAL = {text.strip('",!?').lower() for texts in extras().pirate.values() for text in texts}


def places() -> list[Place]:
    board = load_board(shipped("levels", "classic.tmx"))
    return [Place(space.name, space.about) for space in board.spaces]


def set_up(place: Place, group: bool, dice: Dice) -> Prompt:
    """A legal prompt with up to three Rules."""
    game = dice.choice([game for game in GAME_IDS if not group or game != "metaphor"])
    performers = 1 if not group else 2 if game == "joke" else 2 + dice.below(3)
    prompt = Prompt(game, place, performers=performers)
    if game == "spelling-bee":
        prompt = replace(prompt, word=picks(prompt, "spelling", dice)[0])
    told = game not in ("joke", "metaphor", "spelling-bee")
    kinds = [kind for kind in RULE_IDS if told or kind not in ("but-why", "title")]
    dice.shuffle(kinds)
    for kind in kinds[: dice.below(4)]:
        value = picks(prompt, kind, dice)[0] if kind in NEEDS_VALUE else ""
        prompt = replace(prompt, rules=(*prompt.rules, Rule(kind, value)))
    return prompt


class Player:
    """Takes every seat of one performance, or only the first when `partners` are AI."""

    def __init__(self, prompt: Prompt, dice: Dice, partners: bool = False) -> None:
        self.prompt, self.dice, self.partners = prompt, dice, partners
        self.piece = Piece(spelling=prompt.word)
        self.seconds: list[float] = []
        self.presses = 0

    def _unmet(self, draft: str) -> list[str]:
        """The Rules whose live tick is off."""
        piece = replace(self.piece, parts=(*self.piece.parts, draft))
        checks = judging.judge(self.prompt, piece).rules
        unused = root(self.prompt.word) not in ("", *map(root, words(piece.text(self.prompt))))
        return [check.rule for check in checks if not check.kept] + ["bee"] * unused

    def _helps(self, tile: str, draft: str, unmet: Sequence[str]) -> bool:
        """Whether a tile plainly works towards a Rule whose tick is off."""
        said = words(tile)
        wanted = [self.prompt.word] * ("bee" in unmet)
        wanted += [rule.value for rule in self.prompt.rules if rule.rule in unmet]
        if {*map(root, phrase(tile).main)} & {*map(root, words(" ".join(wanted)))}:
            return True
        if (
            "title" in unmet
            and said
            and said[0].startswith(("shout", "sing", "sang", "yell", "hum"))
        ):
            return True
        if tile.lstrip('"').istitle() and any(said[:1] == words(value)[:1] for value in wanted):
            return True
        return "pirate" in unmet and tile.strip('",.!?').lower() in _PIRATICAL

    def _goes_on(self, word: str) -> bool:
        """Whether a word carries on a title or place that the last word began."""
        pair = (*phrase(" ".join(self.piece.parts[-1:])).tokens[-1:], *phrase(word).tokens[:1])
        pairs = (two for rule in self.prompt.rules for two in pairwise(phrase(rule.value).tokens))
        return any(pair == two for two in pairs)

    def _chimes(self, tile: str, draft: str) -> bool:
        before = phrase(f"{self.piece.text(self.prompt)} {draft}").sounds[-1:]
        sounds = (*before, *phrase(tile).sounds)
        return self.prompt.value("alliteration") is not None and len({*sounds}) < len(sounds)

    def _pick(self, draft: str, *wishes: Callable[[str], bool], bound: bool = True) -> str:
        """A random tile without the banned letter, granting the first wish that any tile can."""
        banned = self.prompt.value("banned-letter") if bound else None
        for _ in range(_LOOKS):
            began = process_time()
            hand = tiling.tiles(self.prompt, self.piece, draft, self.dice)
            self.seconds.append(process_time() - began)
            safe = [tile for tile in hand if not banned or banned not in tile.lower()]
            if safe:
                break
        self.presses += 1
        granted = ([tile for tile in safe if wish(tile)] for wish in wishes)
        return self.dice.choice(next(filter(None, granted), safe or hand))

    def _towards(self, draft: str, unmet: Sequence[str]) -> list[Callable[[str], bool]]:
        return [lambda t: self._helps(t, draft, unmet), lambda t: self._chimes(t, draft)]

    def _word(self) -> str:
        unmet = self._unmet("")

        def apt(tile: str) -> bool:
            return not tile.endswith(_STOPS) or not self._unmet(tile)

        wishes = self._towards("", unmet)
        if self.dice.chance(_READY):
            wishes.insert(1, lambda tile: tile.endswith(_STOPS))
        wishes.insert(0, self._goes_on)
        return self._pick("", *(lambda t, wish=wish: wish(t) and apt(t) for wish in wishes), apt)

    def _prose(self) -> str:
        last = len(self.piece.parts) + 1 >= self.prompt.most_parts
        sentences = 1 + (
            self.prompt.unit == "piece" and self.prompt.game.startswith(("st", "joke"))
        )
        draft = ""
        for _ in range(_MOST_TILES):
            unmet = self._unmet(draft)
            stops = sum(map(draft.count, _STOPS))
            if (
                draft.endswith(_STOPS)
                and not draft.lower().endswith(_GROANS)
                and stops >= sentences
                and not (last and unmet)
            ):
                break
            wishes = self._towards(draft, unmet)
            if self.dice.chance(_READY):
                wishes.insert(1 + bool(unmet), _STOPS.__contains__)
            draft = tiling.append(draft, self._pick(draft, *wishes))
        return draft

    def _next_in_line(self, draft: str, rhyme: str, last: bool, ends: Sequence[str]) -> str:
        unmet = self._unmet(draft)
        owing = last and bool({*unmet} - {"alliteration"})
        done = not owing and (rhymes(rhyme, draft) if rhyme else self.dice.chance(0.8))
        helps, chimes = self._towards(draft, unmet)
        return self._pick(
            draft,
            lambda tile: done and tile in ends,
            helps,
            lambda tile: not owing and rhymes(rhyme, tile),
            chimes,
            lambda tile: tile not in (*_STOPS, "/"),
        )

    def _line(self, draft: str, rhyme: str, last: bool) -> str:
        """Adds one line of verse. It ends with a slash or, in a Group or at the end, a stop."""
        ends = _STOPS if last or self.prompt.unit == "line" else ("/",)
        for _ in range(_MOST_TILES):
            tile = self._next_in_line(draft, rhyme, last, ends)
            draft = tiling.append(draft, tile)
            if tile in ends:
                break
        return draft

    def _verse(self) -> str:
        parts = self.piece.parts
        if self.prompt.unit == "line":
            rhyme = parts[-1] if len(parts) % 2 else ""
            return self._line("", rhyme, len(parts) + 1 >= self.prompt.most_parts)
        first = self._line("", "", False)
        return self._line(first, first, True)

    def _sentence(self, bound: bool) -> str:
        draft = ""
        while not draft.endswith(_STOPS):
            draft = tiling.append(draft, self._pick(draft, _STOPS.__contains__, bound=bound))
        return draft

    def _part(self) -> Piece:
        if self.partners and len(self.piece.parts) % self.prompt.performers:
            line = perform(self.prompt, self.piece, Heard(), "", self.dice)
            frames = (*self.piece.frames, *line.frames)
            return replace(self.piece, parts=(*self.piece.parts, line.text), frames=frames)
        if self.prompt.unit == "word":
            text = self._word()
        else:
            text = self._verse() if self.prompt.game in ("poem", "song") else self._prose()
        return replace(self.piece, parts=(*self.piece.parts, text))

    def perform(self) -> Piece:
        while not self.piece.finished(self.prompt):
            self.piece = self._part()
        for _ in range(QUESTIONS if self.prompt.value("but-why") is not None else 0):
            asked = (*self.piece.questions, self._sentence(bound=False))
            self.piece = replace(self.piece, questions=asked)
            self.piece = replace(self.piece, answers=(*self.piece.answers, self._sentence(True)))
        return self.piece


def _show(prompt: Prompt, piece: Piece, notes: Sequence[str]) -> None:
    rules = ", ".join(f"{rule.rule} {rule.value}".strip() for rule in prompt.rules)
    print(f"[{prompt.game} x{prompt.performers}; {prompt.place.name}; {prompt.word} {rules}]")
    exchange = (text for pair in zip(piece.questions, piece.answers, strict=True) for text in pair)
    for text in (piece.text(prompt).replace("\n", " / "), *exchange, *notes):
        print(f"    {text}")


def measure(kind: str, count: int, seed: int, show: str) -> None:
    board = places()
    passes: dict[str, list[bool]] = defaultdict(list)
    texts: Counter[str] = Counter()
    seconds, presses = [], 0
    for number in range(count):
        dice = Dice.seeded(kind, seed, number)
        prompt = set_up(board[number % len(board)], kind != "single", dice)
        player = Player(prompt, dice, partners=kind == "with-ai")
        piece = player.perform()
        verdict = judging.judge(prompt, piece)
        for key in ("all", prompt.game, *(rule.rule for rule in prompt.rules)):
            passes[key].append(verdict.satisfied)
        texts[piece.text(prompt)] += 1
        seconds += player.seconds
        presses += player.presses
        if show == "all" or (show == "failed" and not verdict.satisfied):
            _show(prompt, piece, () if verdict.satisfied else verdict.notes)
    rates = {key: f"{sum(passed) / len(passed):.1%}" for key, passed in sorted(passes.items())}
    seconds.sort()
    print(f"{kind}: {rates.pop('all')} of {count} pass; {len(texts)} differ")
    print("  " + ", ".join(f"{key} {rate}" for key, rate in rates.items()))
    median, slow = (1000 * seconds[len(seconds) * share // 100] for share in (50, 99))
    print(f"  {presses / count:.0f} tiles a piece; a call: {median:.1f} ms, p99 {slow:.1f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pieces", type=int, default=500)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--show", choices=("none", "failed", "all"), default="none")
    options = parser.parse_args()
    tiling.warm()
    for kind in ("single", "group", "with-ai"):
        measure(kind, options.pieces, options.seed, options.show)


if __name__ == "__main__":
    main()
