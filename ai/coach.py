"""Live help for a person who is writing a piece or choosing a Rule."""

from msgspec.structs import replace

from ai.language import lexicon, rhyme
from ai.language.judge import judge
from ai.language.performer import perform
from ai.language.performer.books import VOICES
from ai.language.picks import picks
from ai.language.tiles import tiles
from game.core.dice import Dice
from game.core.minds import Advice, Draft

_IDEAS = 6


def advise(draft: Draft) -> Advice:
    dice, piece = Dice(draft.seed), draft.piece
    if draft.pick:
        return Advice(tiles=tuple(picks(draft.prompt, draft.pick, dice, _IDEAS)))
    if draft.example:
        voice = VOICES[draft.seed % len(VOICES)]
        return Advice(example=perform(draft.prompt, piece, draft.heard, voice, dice).text)
    if draft.text.strip():
        if len(piece.questions) > len(piece.answers):
            piece = replace(piece, answers=(*piece.answers, draft.text))
        elif not piece.finished(draft.prompt):
            piece = replace(piece, parts=(*piece.parts, draft.text))
    return Advice(
        verdict=judge(draft.prompt, piece, draft.heard) if piece.parts else None,
        rhymes=_rhymes(draft),
        tiles=tuple(tiles(draft.prompt, draft.piece, draft.text, dice)) if draft.tiles else (),
    )


def _rhymes(draft: Draft) -> tuple[str, ...]:
    """The word that is waiting for a rhyme, then some rhymes for it."""
    prompt = draft.prompt
    if prompt.game not in ("poem", "song") or draft.piece.finished(prompt):
        return ()
    if prompt.performers > 1:
        ended = list(draft.piece.parts)
    else:
        breaks = "\n/" if "\n" in draft.text or "/" in draft.text else ","
        ended = draft.text.replace(breaks[-1], breaks[0]).split(breaks[0])[:-1]
    lines = [words for line in ended if (words := lexicon.words(line))]
    if len(lines) % 2 == 0:
        return ()
    found = rhyme.suggestions(lines[-1][-1], _IDEAS, prompt.value("banned-letter") or "")
    return (lines[-1][-1], *found) if found else ()
