"""Puts it together: from a prompt and a draft to the tiles on the screen."""

from collections.abc import Callable, Iterator

from ai.language.performer import warm as warm_performer
from ai.language.performer.grammar import capital
from ai.language.tiles.book import Step, paths
from ai.language.tiles.dealer import Dealer
from ai.language.tiles.dues import banned_letter, dues
from ai.language.tiles.endings import CHOICE, endings, rhyming
from ai.language.tiles.phrases import Pool, Tokens, pieces, tokens
from ai.language.tiles.position import FRESH, WHOLE, locate
from ai.language.tiles.stock import COMPOUND_POOLS, stock
from ai.language.tiles.task import Task, last_word, task
from game.core.dice import Dice
from game.core.improv import (
    FEWEST_WORDS,
    GAME_IDS,
    MAX_TEXT,
    MOST_WORDS,
    Piece,
    Place,
    Prompt,
    Rule,
)


def _pools(job: Task) -> Callable[[str], Pool]:
    stocked, banned = stock(job.prompt), banned_letter(job.prompt)
    return lambda name: endings(job.rhyme, banned) if name == "ending" else stocked.pool(name)


def _rests(job: Task, said: Tokens) -> Iterator[str]:
    """The next tile of each phrase that these tokens have begun and not finished."""
    wordwise = job.prompt.unit == "word"
    names = ("cry", "there") if wordwise else ("cry", "there", "thing")
    texts = [text for due in dues(job.prompt) for name in names for text in due.tiles.get(name, ())]
    if wordwise:
        texts += [tile.text for name in COMPOUND_POOLS for tile in _pools(job)(name).phrases]
    for text in texts:
        parts = pieces(text, wordwise=wordwise)
        for done in range(len(parts) - 1, 0, -1):
            begun = tokens(" ".join(parts[:done]))
            if begun and said[-len(begun) :] == begun:
                yield parts[done]
                break


def _open(job: Task, step: Step) -> bool:
    """A line may be ended only by a lone poet, and only on a word that can be rhymed with."""
    if step.pool != "break":
        return True
    if job.prompt.unit == "line":
        return False
    return bool(job.rhyme) or len(rhyming(last_word(job.said), banned_letter(job.prompt))) >= CHOICE


def _stopped(job: Task, words: list[str], spoken: int, dice: Dice) -> list[str]:
    """Puts a full stop on every other word that could end the piece, and on all at the limit."""

    def ends(word: str) -> bool:
        said = job.said + tokens(word)
        whole = locate(said, job.start, paths(*job.forms), _pools(job)) in WHOLE
        return whole and not any(_rests(job, said))

    if spoken + 1 < FEWEST_WORDS:
        return words
    last = [word for word in words if ends(word)]
    dice.shuffle(last)
    chosen = last if spoken + 1 >= MOST_WORDS else last[::2]
    return [f"{word}." if word in chosen else word for word in words]


def tiles(prompt: Prompt, piece: Piece, draft: str, dice: Dice) -> list[str]:
    """Twelve tiles that could follow the draft, or just one in the middle of a long title."""
    job = task(prompt, piece, draft)
    wordwise = job.prompt.unit == "word"
    rests = list(dict.fromkeys(_rests(job, job.said)))[:3]
    if rests and not wordwise:
        return rests
    pool, graph = _pools(job), paths(*job.forms)
    state = locate(job.said, job.start, graph, pool)
    heard = tokens(" ".join((*piece.parts, *piece.answers, draft))[-MAX_TEXT:])
    steps = [step for step in graph[state] if _open(job, step)]
    hand = Dealer(job, state, heard, dice).deal(steps, pool, rests)
    if wordwise:
        hand = _stopped(job, hand, len(piece.parts), dice)
    return [*map(capital, hand)] if state in FRESH else hand


def warm() -> None:
    """Loads all the data, so that the first tiles come as quickly as the rest."""
    warm_performer()
    for game in GAME_IDS:
        prompt = Prompt(game, Place("Avalon"), (Rule("alliteration"),))
        tiles(prompt, Piece(), "Merlin sat on a hat / and then Arthur hugged a cat", Dice(0))
