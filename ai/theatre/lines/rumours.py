"""The words of the Villain's nasty rumours."""

from ai.theatre.lines.book import Speech
from ai.theatre.lines.moment import Moment, Tier, source
from game.core.dice import Dice
from game.theatre.actions import MAX_EDIT

# A rumour is not a line, so the match does not remember it. Each beat has its own share of the
# gossip instead, and the shares come round again only in a play of more beats than this.
_SHARES = 26


def rumours(moment: Moment, hearer: str, about: str, dice: Dice, shared: bool = True) -> list[str]:
    """Things to whisper, in a drawn order."""
    openings = source("rumour.openings", Tier.BOOK, 1, moment.role, hearer, about)
    gossip = source("rumour.gossip", Tier.BOOK, 1, moment.role, hearer, about)
    tales: list[Speech] = [*gossip.speeches]
    if shared:
        tales = tales[moment.world.slot % _SHARES :: _SHARES]
    dice.shuffle(tales)
    texts = []
    for tale in tales:
        text = moment.words(tale, gossip)
        whispered = f"{moment.words(dice.choice(openings.speeches), openings)} {text}"
        texts.append(whispered if len(whispered) <= MAX_EDIT else text)
    return texts
