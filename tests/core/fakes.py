"""Stand-ins that let the Table be tested without a real game or AI."""

from msgspec import Struct

from game.core.contract import Action, Event, Formats, Game, Outcome, Pass, Window
from game.core.errors import IllegalActionError
from game.core.minds import Choice
from game.core.seats import Seat, Setup


class FakeMinds:
    """Answers only what a test tells it to."""

    def __init__(self):
        self.game = None
        self.questions = []
        self.answers = {}

    def sit(self, game):
        self.game = game

    def ask(self, question):
        self.questions.append(question)

    def answer(self, question_id):
        return self.answers.get(question_id)

    def reply(self, action, reason="Because.", to=-1):
        self.answers[self.questions[to].id] = Choice(action, reason)


class Write(Action, frozen=True, tag="write"):
    text: str = ""
    free = ("text",)


class Peek(Action, frozen=True, tag="peek"):
    pass


class Peeked(Event, frozen=True, tag="peeked"):
    reveals = True


class Notes(Struct):
    texts: list[str]


class Scripted(Game):
    """Its content is a list of windows, and each action moves on to the next. A turn is three."""

    id = "scripted"
    endings = ("done",)
    formats = Formats(
        tuple[Window, ...], Notes, tuple[int | None, int], Pass | Write | Peek, Peeked
    )

    def start(self):
        return Notes([])

    def window(self, state):
        return next(iter(self.content[len(state.texts) :]), None)

    def actions(self, state, seat):
        return [Write(), Peek(), Pass()]

    def apply(self, state, seat, action):
        if seat not in self.window(state).seats or action == Write(""):
            raise IllegalActionError("No.")
        state.texts.append(action.text if isinstance(action, Write) else "")
        return [Peeked()] if action == Peek() else []

    def view(self, state, seat):
        return seat, len(state.texts)

    def copy(self, state):
        return Notes(state.texts[:])

    def turn(self, state):
        return len(state.texts) // 3

    def outcome(self, state):
        return None if self.window(state) else Outcome("done", ())


def scripted(*windows, seed=1):
    """Seats 1 and 3 are people. A number stands for that seat's turn."""
    seats = tuple(Seat(f"Seat {n}", "toy", "human" if n % 2 else "quick") for n in range(4))
    script = tuple(Window((window,)) if isinstance(window, int) else window for window in windows)
    return Scripted(Setup(Scripted.id, seats, seed, "plain"), script)
