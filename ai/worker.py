"""The AI in a process of its own, so that thinking never slows a frame."""

import multiprocessing
import signal
import threading
import time
import traceback
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from queue import SimpleQueue
from typing import Any, Literal

from msgspec import Raw, Struct, json
from msgspec.structs import replace

from game.content.catalog import GAMES
from game.content.logfile import log
from game.core import memos
from game.core.contract import Action, AnyGame
from game.core.errors import MindError
from game.core.minds import Advice, Choice, Draft, Hint, Question, Rehearsal
from game.core.seats import Setup

Topic = Literal["sit", "ask", "hint", "consult", "rehearse"]

_MOST_RESTARTS = 3
_PATIENCE = 90.0
"""Seconds to wait for a move, after which the worker is taken to be stuck."""
_QUESTION: Any = Question
_REHEARSAL: Any = Rehearsal
_CHOICE: Any = Choice
_HINT: Any = Hint


class _Letter(Struct):
    """Either way along the pipe. A reply has its request's topic and id."""

    topic: Topic
    id: int
    body: Raw
    failure: str = ""
    """A traceback. Under the topic "sit", it is the worker's last word."""


class _Seating(Struct):
    setup: Setup
    content: Raw


def _letter(topic: Topic, number: int, body: object, failure: str = "") -> bytes:
    return json.encode(_Letter(topic, number, Raw(json.encode(body)), failure))


def _work(pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _serve(pipe)


def _serve(pipe: Connection) -> None:
    with pipe, suppress(EOFError, OSError):
        try:
            _answer_letters(pipe)
        except Exception:
            # If it is the pipe that has closed, this fails too, and nobody is left to tell.
            pipe.send_bytes(_letter("sit", 0, None, traceback.format_exc()))


def _answer_letters(pipe: Connection) -> None:
    # Imported here so that the window's process never loads the language code.
    from ai.inline import InlineMinds
    from ai.language import tiles

    tiles.warm()
    minds, view = InlineMinds(), None
    while True:
        letters = [json.decode(pipe.recv_bytes(), type=_Letter)]
        while pipe.poll():
            letters.append(json.decode(pipe.recv_bytes(), type=_Letter))
        newest = {letter.topic: letter for letter in letters}
        for letter in (each for each in letters if newest[each.topic] is each):
            if letter.topic == "sit":
                if view:
                    memos.forget()
                seating = json.decode(letter.body, type=_Seating)
                rules = GAMES[seating.setup.game]
                content = json.decode(seating.content, type=rules.formats.content)
                minds.sit(rules(seating.setup, content))
                view = rules.formats.view
                continue
            reply, failure = None, ""
            try:
                reply = _think(minds, letter, view)
            except Exception:
                failure = traceback.format_exc()
            pipe.send_bytes(_letter(letter.topic, letter.id, reply, failure))


def _think(minds: Any, letter: _Letter, view: Any) -> object:
    if letter.topic == "ask":
        minds.ask(json.decode(letter.body, type=_QUESTION[view]))
        return minds.answer(letter.id)
    if letter.topic == "hint":
        minds.ask_hint(json.decode(letter.body, type=_QUESTION[view]))
        return minds.hint(letter.id)
    kind = Draft if letter.topic == "consult" else _REHEARSAL[view]
    minds.consult(json.decode(letter.body, type=kind))
    return minds.advice()


def _carry(outbox: "SimpleQueue[bytes | None]", pipe: Connection) -> None:
    """A full pipe blocks its writer, which must not be the thread that draws."""
    with suppress(OSError):
        while (letter := outbox.get()) is not None:
            pipe.send_bytes(letter)


def _failed(what: str, letter: _Letter) -> MindError:
    error = MindError(f"{what} ({letter.failure.splitlines()[-1]})")
    error.add_note(f"In the AI's process:\n{letter.failure}")
    return error


class WorkerMinds:
    """Stale answers are dropped, and a dead worker is restarted and asked again.

    Where no worker will stay alive, a thread takes its place: frames suffer, but play goes on.
    """

    def __init__(self) -> None:
        self.held_back: Callable[[], bool] = lambda: False
        """While it is true, no move is handed over."""
        self.process: BaseProcess | None = None
        self._threaded = False
        self._asked_at = 0.0
        self._unanswered: dict[Topic, tuple[int, bytes]] = {}
        self._replies: dict[Topic, _Letter] = {}
        self._action: Any = None
        self._drafts = 0
        self._drafting: Topic = "consult"
        self._restarts = 0
        self._start()

    def _start(self) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        if not self._threaded:
            try:
                process = context.Process(target=_work, args=(theirs,), daemon=True)
                process.start()
            except OSError as error:
                log("The AI's process would not start, so it thinks in the window's.", error)
                self._threaded = True
            else:
                self.process = process
                theirs.close()
        if self._threaded:
            threading.Thread(target=_serve, args=(theirs,), daemon=True).start()
        self._outbox: SimpleQueue[bytes | None] = SimpleQueue()
        threading.Thread(target=_carry, args=(self._outbox, self._pipe), daemon=True).start()
        for _, letter in self._unanswered.values():
            self._outbox.put(letter)

    def close(self) -> None:
        self._outbox.put(None)
        if self.process:
            self.process.kill()
            self.process.join()

    def _restart(self) -> None:
        self.close()
        self._start()
        self._asked_at = time.monotonic()

    def sit(self, game: AnyGame) -> None:
        self._unanswered.clear()
        self._action, self._restarts = game.formats.action, 0
        # The seed would give away the deal.
        setup = replace(game.setup, seed=0)
        self._send("sit", 0, _Seating(setup, Raw(json.encode(game.content))))

    def ask(self, question: Question[object]) -> None:
        self._asked_at = time.monotonic()
        self._send("ask", question.id, question)

    def answer(self, question_id: int) -> Choice[Action] | None:
        reply = self._reply("ask", question_id)
        if reply is None and time.monotonic() - self._asked_at > _PATIENCE:
            self._unanswered.pop("ask", None)
            self._restart()
            raise MindError("the AI thought for too long")
        if reply is None or self.held_back():
            return None
        if reply.failure:
            raise _failed("the AI could not decide", reply)
        choice: Choice[Action] = json.decode(reply.body, type=_CHOICE[self._action])
        return choice

    def ask_hint(self, question: Question[object]) -> None:
        self._send("hint", question.id, question)

    def hint(self, question_id: int) -> Hint[Action] | None:
        reply = self._reply("hint", question_id)
        if reply is None:
            return None
        if reply.failure:
            raise _failed("the AI could not think of a hint", reply)
        hint: Hint[Action] = json.decode(reply.body, type=_HINT[self._action])
        return hint

    def consult(self, draft: Draft | Rehearsal[Any]) -> None:
        self._drafts += 1
        self._drafting = "consult" if isinstance(draft, Draft) else "rehearse"
        self._send(self._drafting, self._drafts, draft)

    def advice(self) -> Advice | None:
        reply = self._reply(self._drafting, self._drafts)
        if reply is None:
            return None
        # Advice is a convenience, so a failure must not cost the player their draft.
        return Advice() if reply.failure else json.decode(reply.body, type=Advice)

    def _send(self, topic: Topic, number: int, body: object) -> None:
        letter = _letter(topic, number, body)
        self._unanswered[topic] = number, letter
        self._outbox.put(letter)

    def _reply(self, topic: Topic, number: int) -> _Letter | None:
        try:
            while self._pipe.poll():
                letter = json.decode(self._pipe.recv_bytes(), type=_Letter)
                if letter.topic == "sit" or (letter.failure and letter.topic != "ask"):
                    log(f"The AI failed:\n{letter.failure}")
                if letter.topic != "sit" and self._awaited(letter):
                    del self._unanswered[letter.topic]
                    self._replies[letter.topic], self._restarts = letter, 0
        except (EOFError, OSError) as error:
            self._restarts += 1
            if self._restarts > _MOST_RESTARTS:
                self._threaded, self._restarts = True, 0
                self._unanswered.pop(topic, None)
                self._restart()
                raise MindError("the AI's process keeps stopping") from error
            log("The AI's process stopped, and was started again.")
            self._restart()
        reply = self._replies.get(topic)
        return reply if reply and reply.id == number else None

    def _awaited(self, letter: _Letter) -> bool:
        return letter.topic in self._unanswered and self._unanswered[letter.topic][0] == letter.id
