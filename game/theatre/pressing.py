"""The most pressing of the characters' motives, which takes a slot that the script cannot fill.

Forecasts pass through one slot again and again with nearly the same story. So a search is kept,
and taken up again only where the story has changed. Its answer is always a new search's answer.
"""

from collections import defaultdict
from math import inf
from operator import attrgetter

from game.theatre import urges
from game.theatre.facts import Cast, Story, Terms
from game.theatre.script import Beat, Slot

SAME_KIND = -25
"""Added to the weight of a beat of the kind that has just been played."""
_MOST_KEPT = 128
_TOP = attrgetter("top")


class _Search:
    def __init__(self, slot: Slot, cast: Cast, last_kind: str) -> None:
        self.slot, self.cast, self.last_kind = slot, cast, last_kind
        self._forget()

    def _forget(self) -> None:
        self.facts: set[str] = set()
        self.beat: Beat | None = None
        self.weight = -inf
        self.grounds: tuple[str, ...] = ()
        """The facts, true or not, on which that beat depends."""
        self.blocked: defaultdict[str, dict[str, None]] = defaultdict(dict)
        """For each fact that stands in an urge's way, the facts that prompt such urges."""

    def update(self, facts: set[str]) -> None:
        changed = facts ^ self.facts
        if not changed.isdisjoint(self.grounds):
            self._forget()
            changed = facts
        self.facts = facts
        freed = map(self.blocked.pop, self.blocked.keys() & changed)
        if prompts := changed.union(*freed) & facts:
            self._follow(prompts)

    def _follow(self, prompts: set[str]) -> None:
        """Try these facts' urges, but for those too slight to win."""
        act, least = self.slot.act, self.weight - urges.MOST_LIFT
        for prompt in sorted(urges.prompted(self.slot, prompts), key=_TOP, reverse=True):
            if prompt.top < least:
                break
            for urge in prompt.urges:
                if urge.weight < least:
                    break
                if urge.first_act <= act and self._allows(urge.needs, prompt.fact):
                    self._weigh(urge, prompt.fact)
                    least = self.weight - urges.MOST_LIFT

    def _weigh(self, urge: urges.Urge, prompt: str) -> None:
        for idea in urges.ideas_of(urge.motive, urge.ids, self.cast):
            weight = urges.weight_of(self.slot, urge, idea)
            weight += SAME_KIND * (idea.beat.kind == self.last_kind)
            if weight > self.weight and self._allows(idea.needs, prompt):
                self.beat, self.weight = idea.beat, weight
                self.grounds = (prompt, *urge.needs.named, *idea.needs.named)

    def _allows(self, needs: Terms, prompt: str) -> bool:
        unmet = needs.unmet(self.facts)
        for fact in unmet:
            self.blocked[fact][prompt] = None
        return not unmet


_kept: dict[tuple[Slot, Cast, str], _Search] = {}


def most_pressing(slot: Slot, story: Story, cast: Cast, last_kind: str) -> Beat | None:
    """The best of `urges.ideas`. None once nobody is left alive."""
    key = slot, cast, last_kind
    # It is out of the table while it changes, so that nobody can find it half done.
    search = _kept.pop(key, None) or _Search(*key)
    search.update(urges.implied(story, cast))
    beat = search.beat
    if len(_kept) >= _MOST_KEPT:
        del _kept[next(iter(_kept))]
    _kept[key] = search
    return beat or next((Beat("brood", who) for who in cast if f"dead {who}" not in story), None)
