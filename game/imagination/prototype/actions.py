"""What a seat can do under the Prototype rules alone. Tags are stored, so they never change."""

from game.core.contract import Action


class ChooseCharacter(Action, frozen=True, tag="choose-character"):
    character: str


class CommonCombat(Action, frozen=True, tag="common-combat"):
    """Fight with Courage and cards. Playing a Game chooses Whimsical Combat instead."""


class Lay(Action, frozen=True, tag="lay"):
    """Lay a card face down. A `trophy` goes by its creature's kind."""

    card: str
    trophy: bool = False


class SendBack(Action, frozen=True, tag="send-back"):
    """Return a face-down Rule to the Realist's hand. They are counted from 0."""

    index: int


class PassCards(Action, frozen=True, tag="pass-cards"):
    """Let everyone on the space pass a card."""


class Give(Action, frozen=True, tag="give"):
    card: str
    to: int
    trophy: bool = False


class Search(Action, frozen=True, tag="search"):
    """The Songstress looks through the deck, instead of playing a card."""


class Switch(Action, frozen=True, tag="switch"):
    """The Lights in the Forest change places with that seat."""

    seat: int


class GroupWhimsy(Action, frozen=True, tag="group-whimsy"):
    pass


class BolsterWith(Action, frozen=True, tag="bolster-with"):
    kind: str


class Assault(Action, frozen=True, tag="assault"):
    creature: int


PrototypeAction = (
    ChooseCharacter
    | CommonCombat
    | Lay
    | SendBack
    | PassCards
    | Give
    | Search
    | Switch
    | GroupWhimsy
    | BolsterWith
    | Assault
)
