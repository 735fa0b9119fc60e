"""How plainly some words belong to a place, by the same lore that the judge goes by."""

from functools import lru_cache

from ai.language.judge.places import lookup
from ai.language.lexicon import root
from ai.language.performer.lore import shipped_book
from ai.language.tiles.phrases import Tokens
from game.core.improv import Place

# One tell-tale word is worth about 1, and a piece needs more than one to be safely on topic.
TELLING, SETTLED = 0.7, 1.8


@lru_cache(maxsize=1 << 13)
def relevance(place: Place, said: Tokens) -> float:
    cues, roots = lookup(place).cues, tuple(map(root, said))
    # A few words of description are all there is to a made-up place, so each of them tells.
    least = 0 if shipped_book(place) else TELLING
    found = {
        cue: max(cue.worth, least)
        for at, word in enumerate(said)
        for cue in (*cues.get(word, ()), *cues.get(roots[at], ()))
        if tuple(map(root, cue.phrase)) == roots[at : at + len(cue.phrase)]
    }
    return round(sum(found.values()), 3)
