"""An Act keeps its author's title only while it is mostly the author's Act."""

from collections.abc import Collection, Mapping

from game.theatre.aspects import SIZES
from game.theatre.kinds import KINDS
from game.theatre.script import Beat, Play
from game.theatre.wording import fill
from game.theatre.world import World

TITLES = {
    "banish": "The Banishing of {B}",
    "flee": "The Flight of {A}",
    "return": "{A} Comes Home",
    "woo": "The Wooing of {B}",
    "wed": "A Wedding for {A} and {B}",
    "spurn": "{B} Is Turned Away",
    "quarrel": "{A} Against {B}",
    "duel": "{B} Falls by the Sword",
    "wound": "{A} Draws Blood",
    "poison": "A Cup for {B}",
    "murder": "The Murder of {B}",
    "die": "The Death of {A}",
    "reveal": "The Truth About {B}",
    "forgive": "A Pardon for {B}",
    "crown": "A Crown for {A}",
    "abdicate": "The Crown Passes to {B}",
    "scheme": "The Plot Against {B}",
    "betray": "{B} Betrayed",
    "swear": "The Oath of {A}",
    "disguise": "{A} in Disguise",
    "unmask": "{A} Unmasked",
    "enchant": "{B} Bewitched",
    "disenchant": "{B} Wakes",
    "madden": "The Madness of {A}",
    "heal": "{B} Mends",
    "capture": "{B} in Chains",
    "rescue": "The Rescue of {B}",
    "prophesy": "A Prophecy for {B}",
    "haunt": "The Shadow of {B}",
    "lament": "Tears for {B}",
    "jest": "The Joke Is on {B}",
    "counsel": "A Word with {B}",
    "feast": "A Feast for {B}",
    "brood": "{A} Thinks It Over",
}
_FOILED = {"harm": "A Narrow Escape for {A}", "help": "{A} Goes Without", "none": "Never Mind"}


def _as_written(play: Play, slot: int, beat: Beat) -> bool:
    first = play.slots[slot][0]
    return beat.same_as(Beat(first.kind, first.who, first.whom))


def _named_for(world: World, beat: Beat) -> str:
    if beat.foiled:
        return fill(world, _FOILED[KINDS[beat.kind].stance], beat.subject)
    return fill(world, TITLES[beat.kind], beat.who, beat.whom)


def title(
    play: Play, world: World, act: int, played: Mapping[int, Beat], taken: Collection[str]
) -> str:
    """A rebuilt Act is named for its gravest beat, and the later of two as grave."""
    slots = play.slots_in(act)
    beats = [(slot, played[slot]) for slot in reversed(slots) if slot in played]
    rebuilt = sum(not _as_written(play, slot, beat) for slot, beat in beats)
    if 2 * rebuilt <= len(slots):
        return play.acts[act - 1].title
    ranked = sorted(
        (beat for _, beat in beats),
        key=lambda beat: beat.foiled - SIZES.index(KINDS[beat.kind].size),
    )
    titles = [_named_for(world, beat) for beat in ranked]
    return next((each for each in titles if each not in taken), titles[0])
