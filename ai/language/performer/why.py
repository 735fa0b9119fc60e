"""But Why?: the Realist's questions and the performer's illogical answers."""

from ai.language.performer.clauses import pick_up, subjects
from ai.language.performer.grammar import capital
from ai.language.performer.listening import events, says, striking_words, talks_pirate
from ai.language.performer.pen import Line, Pen, Writer
from ai.language.performer.prose import addressed, opened
from ai.language.performer.slips import as_printed, blurt, forgetting, slip_odds
from ai.language.performer.stage import compose
from game.core.dice import Dice
from game.core.improv import QUESTIONS, Heard, Piece, Prompt


def _question(pen: Pen) -> str:
    piece = pen.piece
    asked = " ".join(piece.questions)
    sources = [piece.text(pen.prompt)]
    if piece.answers:
        sources.insert(0 if pen.dice.chance(0.6) else 1, piece.answers[-1])
    for text in sources:
        for slot, found in (
            ("event", events(text)),
            ("echo", [mention.phrase for mention in subjects(pen, text)]),
            ("quote", striking_words(text)[:4]),
        ):
            if fresh := [words for words in found if not says(asked, words)]:
                pen.give(slot, pen.dice.choice(fresh))
                if question := pen.maybe(f"why-{slot}"):
                    return capital(question)
    return pen.write("why")


def ask_why(prompt: Prompt, piece: Piece, heard: Heard, character: str, dice: Dice) -> Line:
    """The Realist's next question about the piece or its last answer. No Rule binds the Realist."""
    unruled = Prompt(prompt.game, prompt.place, performers=prompt.performers)
    return compose(_question, unruled, piece, heard, character, dice)


def _answer(pen: Pen) -> str:
    piece = pen.piece
    said = " ".join([*piece.parts, *piece.answers])
    pick_up(pen, "".join(piece.questions[-1:]), cast=False, within=said)
    pools = ["because-echo", "because"][:: 1 if pen.dice.chance(0.75) else -1]
    if "echo" not in pen.given:
        pools.insert(0, "because-quote")
    text = capital(pen.write(*pools))
    if not pen.pirate:
        return text
    # Every answer must sound like a pirate, but not all in the same way.
    ending = addressed(pen, text)
    return ending if len(piece.answers) % 2 == 0 and talks_pirate(ending) else opened(pen, text)


def answer_why(
    prompt: Prompt, piece: Piece, heard: Heard, character: str, dice: Dice, *, slips: bool = False
) -> Line:
    """An answer to the last question, keeping the banned letter and the pirate voice."""
    write: Writer = _answer
    if slips and dice.chance(slip_odds(prompt) / QUESTIONS):
        if prompt.value("banned-letter"):
            write = _blurted
        elif prompt.value("pirate") is not None:
            prompt = forgetting(prompt, "pirate")
        else:
            write = _shrug
    # The conditions on a player's card are for the piece alone.
    return compose(write, as_printed(prompt), piece, heard, character, dice)


def _blurted(pen: Pen) -> str:
    return blurt(pen, _answer(pen))


def _shrug(pen: Pen) -> str:
    return pen.write("shrug")
