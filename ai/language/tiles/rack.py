"""Puts it together: from a prompt and a draft to the tiles on the screen."""

from collections.abc import Iterator

from ai.language.judge import warm as warm_judge
from ai.language.performer import warm as warm_performer
from ai.language.performer.grammar import capital
from ai.language.tiles.book import Step, forms, paths
from ai.language.tiles.dealer import Dealer
from ai.language.tiles.dues import banned_letter, dues
from ai.language.tiles.endings import CHOICE, written_rhymes
from ai.language.tiles.frames import closers, opener
from ai.language.tiles.local import local
from ai.language.tiles.phrases import Tokens, pieces, tokens
from ai.language.tiles.position import FRESH, WHOLE, can_finish, locate
from ai.language.tiles.stock import Stock
from ai.language.tiles.task import Task, last_word, task
from game.core.dice import Dice
from game.core.improv import FEWEST_WORDS, MAX_TEXT, MOST_WORDS, Piece, Place, Prompt, Rule

_MOST_RESTS = 3
# Any sentence can be finished in this many words.
_CLAUSE = 4
_ENDERS = ("break", "stop", "bang")


def _rests(job: Task, said: Tokens, texts: list[str]) -> Iterator[str]:
    """The next tile of each phrase that these tokens have begun and not finished."""
    for text in texts:
        parts = pieces(text, wordwise=job.prompt.unit == "word")
        for done in range(len(parts) - 1, 0, -1):
            begun = tokens(" ".join(parts[:done]))
            if begun and said[-len(begun) :] == begun:
                yield parts[done]
                break


def _unsaid(job: Task) -> list[str]:
    """Required phrases, which may take several tiles, that are not yet in the draft."""
    said = " ".join(job.said)
    pools = ("cry", "venue", "landmark") if job.prompt.unit == "word" else ("cry", "there", "thing")
    texts = (text for due in dues(job.prompt) for pool in pools for text in due.tiles.get(pool, ()))
    return [text for text in texts if " ".join(tokens(text)) not in said]


def _open(job: Task, step: Step) -> bool:
    """Only a lone poet needs a slash, and a couplet's first line must end on a good rhyme."""
    if "verse" not in job.forms or step.pool not in _ENDERS:
        return True
    if step.pool == "break" and job.prompt.unit == "line":
        return False
    if job.rhyme or job.said[-1] in ".!?":
        return True
    return len(written_rhymes(last_word(job.said), banned_letter(job.prompt))) >= CHOICE


def _stopped(job: Task, stock: Stock, words: list[str], spoken: int, dice: Dice) -> list[str]:
    """Puts a full stop on half the words that could end the piece, and on all at the limit."""

    def ends(word: str) -> bool:
        said = job.said + tokens(word)
        whole = locate(said, job.start, paths(*job.forms), stock.known) in WHOLE
        return whole and not any(_rests(job, said, _unsaid(job)))

    if spoken + 1 < FEWEST_WORDS:
        return words
    last = [word for word in words if ends(word)]
    dice.shuffle(last)
    chosen = last if spoken + 1 >= MOST_WORDS else last[::2]
    return [f"{word}." if word in chosen else word for word in words]


def tiles(prompt: Prompt, piece: Piece, draft: str, dice: Dice) -> list[str]:
    """Twelve tiles that could follow the draft, or just one in the middle of a long title."""
    if first := opener(prompt, piece, draft):
        return first
    job = task(prompt, piece, draft)
    wordwise = job.prompt.unit == "word"
    begun = _unsaid(job) + (local(prompt.place)["pair"] if wordwise else [])
    rests = list(dict.fromkeys(_rests(job, job.said, begun)))[:_MOST_RESTS]
    if rests and not wordwise:
        return rests
    stock, graph = Stock(job), paths(*job.forms)
    state = locate(job.said, job.start, graph, stock.known)
    heard = tokens(" ".join((*piece.parts, *piece.answers, draft))[-MAX_TEXT:])
    steps = [step for step in graph[state] if _open(job, step)]
    if wordwise and (left := MOST_WORDS - len(piece.parts) - 1) < _CLAUSE:
        # The piece is about to be cut off, so nothing may be begun that cannot be finished.
        steps = [step for step in steps if can_finish(step.then, graph, left)] or steps
    hand = Dealer(job, state, heard, dice).deal(steps, stock, rests)
    if wordwise:
        hand = _stopped(job, stock, hand, len(piece.parts), dice)
    hand = [*map(capital, hand)] if state in FRESH else hand
    last = [tile for tile in closers(prompt, piece, draft) if tile not in hand]
    return hand[: len(hand) - len(last)] + last


def warm() -> None:
    """Loads all the data, so that the first tiles come as quickly as the rest."""
    warm_performer()
    warm_judge()
    prompt = Prompt("poem", Place("Avalon"), (Rule("alliteration"), Rule("pirate")))
    stock = Stock(task(prompt, Piece(), "Merlin /"))
    for states in forms().values():
        for steps in states.values():
            for step in steps:
                stock.known(step.pool)
