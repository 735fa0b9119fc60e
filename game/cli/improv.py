"""`judge` and `perform`: JSON Lines in, JSON Lines out."""

import codecs
import json
import sys
from argparse import Namespace
from collections.abc import Iterator
from itertools import chain
from typing import Any, TypeVar

import msgspec
from msgspec import Struct

from ai.language.judge import judge as judge_piece
from ai.language.performer import best_effort
from game.content.boards import load_board
from game.content.paths import shipped
from game.content.reading import about, decode_text
from game.core.errors import PlayerError, unknown
from game.core.improv import GAME_IDS, RULE_IDS, Piece, Place, Prompt, Rule
from game.core.text import fold


class _Rule(Struct):
    rule: str
    value: str | None = None


class _Line(Struct):
    game: str
    place: str
    rules: list[_Rule] | None = None
    word: str | None = None
    about: str = ""


class _ToJudge(_Line, kw_only=True):
    text: str


class _ToPerform(_Line, kw_only=True):
    seed: int = 0


L = TypeVar("L", _ToJudge, _ToPerform)


def _prompt(line: _ToJudge | _ToPerform, places: dict[str, Place]) -> Prompt:
    game = next((known for known in GAME_IDS if known == fold(line.game)), None)
    if game is None:
        raise PlayerError(unknown("game", line.game, GAME_IDS))
    if not line.place.strip():
        raise PlayerError("the place is empty")
    rules = []
    for given in line.rules or ():
        rule = next((known for known in RULE_IDS if known == fold(given.rule)), None)
        if rule is None:
            raise PlayerError(unknown("rule", given.rule, RULE_IDS))
        rules.append(Rule(rule, (given.value or "").strip()))
    place = places.get(fold(line.place), Place(line.place.strip(), line.about))
    return Prompt(game, place, tuple(rules), (line.word or "").strip())


def _input_lines() -> Iterator[bytes]:
    """Each line as soon as it arrives, so that another program can hold a conversation."""
    stream = sys.stdin.buffer
    first = stream.readline()
    if first.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        # As PowerShell writes files. Its line ends cannot be found byte by byte.
        with about("standard input"):
            first = decode_text(first + stream.read()).encode()
    for data in chain([first], stream):
        yield from data.splitlines()


def _fields(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """Unknown fields are ignored, so "Rules" or a repeat must not be dropped as one of them."""
    fields: dict[str, Any] = {}
    for name, value in pairs:
        if fold(name) in fields:
            raise PlayerError(f"the field {name!r} is given twice")
        fields[fold(name)] = value
    return fields


def _parse(text: str, kind: type[L]) -> L:
    try:
        record = json.loads(text, strict=False, object_pairs_hook=_fields)
        # Half an emoji, as a cut-off string leaves behind, becomes a question mark.
        record = json.loads(json.dumps(record, ensure_ascii=False).encode(errors="replace"))
    except (ValueError, RecursionError) as error:
        cause = (
            f"{error.msg} at column {error.colno}"
            if isinstance(error, json.JSONDecodeError)
            else error
        )
        raise PlayerError(f"not valid JSON ({cause}); give one whole object a line") from error
    if isinstance(record, dict) and "rule" in record and "rules" not in record:
        raise PlayerError('a Rule goes in a list: "rules": [{"rule": ..., "value": ...}]')
    return msgspec.convert(record, kind)


def _read(kind: type[L]) -> Iterator[tuple[L, Prompt]]:
    board = load_board(shipped("levels", "classic.tmx"))
    places = {fold(space.name): space.place for space in board.spaces}
    for number, data in enumerate(_input_lines(), 1):
        with about(f"line {number}"):
            if not (text := decode_text(data).strip()):
                continue
            line = _parse(text, kind)
            prompt = _prompt(line, places)
        yield line, prompt


def judge(options: Namespace) -> None:
    for line, prompt in _read(_ToJudge):
        verdict = judge_piece(prompt, Piece((line.text,)))
        print(json.dumps(msgspec.to_builtins(verdict)), flush=True)


def perform(options: Namespace) -> None:
    for line, prompt in _read(_ToPerform):
        print(json.dumps({"text": best_effort(prompt, line.seed)}), flush=True)
