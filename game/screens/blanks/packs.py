"""The packs in the player's folder, and which of them are dealt."""

from pathlib import Path
from typing import cast

from game.content import homemade
from game.content.homemade import Find
from game.content.paths import home
from game.content.reading import one_line
from game.core.text import counted
from game.imagination.cards import AnyCard
from game.screens.client import Client

_LOOK_EVERY = 1.5


def cards_of(pack: Find | None) -> tuple[AnyCard, ...]:
    return cast("tuple[AnyCard, ...]", pack.content or ()) if pack else ()


def _key(pack: Find) -> str:
    return one_line(pack.path.relative_to(home()).as_posix())


class Packs:
    """It keeps an eye on the folder. A pack is dealt until somebody leaves it out."""

    def __init__(self, client: Client) -> None:
        self._client, self._waited = client, 0.0
        self.found: dict[Path, Find] = {}
        self.look()

    def look(self) -> None:
        self._waited = 0.0
        self.found = {
            path: (self.found.get(path) or homemade.examine(path, "pack")).refreshed()
            for path in homemade.own_files("pack")
        }

    def update(self, seconds: float) -> None:
        self._waited += seconds
        if self._waited > _LOOK_EVERY:
            self.look()

    def is_dealt(self, pack: Find) -> bool:
        return not pack.problem and _key(pack) not in self._client.settings.packs_left_out

    def deal(self, pack: Find, dealt: bool) -> None:
        others = tuple(key for key in self._client.settings.packs_left_out if key != _key(pack))
        if dealt != self.is_dealt(pack):
            self._client.change(packs_left_out=others if dealt else (*others, _key(pack)))

    @property
    def dealt(self) -> list[Find]:
        return [pack for pack in self.found.values() if self.is_dealt(pack)]

    @property
    def summary(self) -> str:
        if count := sum(len(cards_of(pack)) for pack in self.dealt):
            return counted(count, "card")
        return "Left out" if any(map(cards_of, self.found.values())) else "Write one"

    @property
    def hint(self) -> str:
        broken = [pack.title for pack in self.found.values() if pack.problem]
        trouble = f"{counted(len(broken), 'pack')} cannot be read. " * bool(broken)
        unranked = "Your own cards are dealt, so scores are not ranked. " * bool(self.dealt)
        return f"{trouble}{unranked}Press to write your own Games and Rules, or choose packs."
