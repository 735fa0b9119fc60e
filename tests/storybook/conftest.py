from html.parser import HTMLParser

import pytest
from markdown_it import MarkdownIt

from game import storybook
from game.content.catalog import new_game
from game.content.characters import seat_toys
from game.core.contract import Pass
from game.core.history import Entry
from game.core.improv import Place, Prompt
from game.core.saves import Match
from game.core.seats import Setup
from game.imagination.events import battle, board


class Page(HTMLParser):
    """A book as a browser would see it."""

    def __init__(self, html):
        super().__init__()
        self.elements, self._words, self._styling = [], [], False
        self.feed(html)
        self.close()
        self.text = " ".join(" ".join(self._words).split())

    def handle_starttag(self, tag, attrs):
        self.elements.append((tag, dict(attrs)))
        self._styling = tag == "style"

    def handle_data(self, data):
        if not self._styling:
            self._words.append(data)

    def values(self, attribute):
        return [attrs[attribute] for _, attrs in self.elements if attribute in attrs]

    def tells(self, *passages):
        """Checks that these all appear, in this order."""
        rest = self.text
        for passage in passages:
            assert passage in rest
            rest = rest.partition(passage)[2]


@pytest.fixture(params=[".html", ".md"])
def suffix(request):
    return request.param


@pytest.fixture
def read(tmp_path):
    markdown = MarkdownIt("commonmark").enable(["table", "strikethrough"])

    def export(match, suffix, *censor):
        out = tmp_path / f"book{suffix}"
        storybook.export(match, out, *censor)
        source = out.read_text(encoding="utf-8")
        return Page(markdown.render(source) if suffix == ".md" else source)

    return export


class Script:
    """A match whose history is written by hand. The last seat wears the tie."""

    def __init__(self, game):
        self.match = Match.begin(game)
        self.then(board.TiePassed(len(game.setup.seats) - 1, ("title", "title", "word")))

    def then(self, *events):
        self.match.history.append(Entry(0, Pass(), events))
        return self

    def battle(self, card, performers=(0,), place="Avalon"):
        prompt = Prompt(card, Place(place), performers=len(performers))
        return self.then(
            board.Spawned(1, "lie", place),
            battle.BattleBegan(0, place, 1),
            battle.GamePlayed(card, performers, prompt),
        )

    def settle(self, won=True, by="judge"):
        return self.then(battle.Settled(won, by), battle.BattleEnded())


@pytest.fixture(scope="session")
def classic():
    return new_game(Setup("imagi-nation", seat_toys(["quick"] * 4), 0, "by-the-book"))


@pytest.fixture
def script(classic):
    return lambda game=classic: Script(game)
