"""The seats, as a book shows them."""

from dataclasses import replace

from game.content.characters import characters
from game.core.seats import Seat
from game.storybook.board.book import Player


def player(seat: Seat) -> Player:
    shown = Player(seat.name, f"portraits/{seat.character}")
    toy = characters().get(seat.character)
    return replace(shown, colour=toy.colour, about=toy.about) if toy else shown


def in_the_tie(wearer: Player) -> Player:
    return replace(wearer, portrait=f"{wearer.portrait}-stern", colour="")
