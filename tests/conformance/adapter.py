"""What the conformance suite must be told about a game."""

from abc import ABC, abstractmethod


class Adapter(ABC):
    seat_counts = range(0)
    most_actions = 0
    """A match that takes more actions than this is taken to be endless."""
    matches = 6
    """How many each check plays at each sort of table, in the quick run."""
    idleness = 0.0
    """How often a seat passes outright, where a seat that does not pass is asked again."""

    @abstractmethod
    def new_game(self, seats, people, dice):
        """A game with people in those seats, and its other options chosen by the dice."""

    @abstractmethod
    def fill(self, game, state, action, dice):
        """The listed action with acceptable free text."""

    @abstractmethod
    def spoil(self, game, state, action):
        """Copies of the listed action whose free text must be refused."""

    @abstractmethod
    def inventory(self, game, state):
        """A count of every card and token, wherever it lies."""

    @abstractmethod
    def scramble(self, game, state, seat, dice):
        """Change, in place, all that is hidden from the seat, the state's own dice included."""

    @abstractmethod
    def scramble_event(self, event, seat):
        """The event with whatever the seat may not know changed."""

    @abstractmethod
    def dice(self, state):
        """The state's generator."""

    @abstractmethod
    def secrets(self, state, seat):
        """The decks and others' sealed choices, which an action that can be undone leaves alone."""
