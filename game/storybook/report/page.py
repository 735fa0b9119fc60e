"""The report as one HTML file, with no scripts and nothing to fetch."""

import tomllib
from collections.abc import Iterable, Mapping, Sequence
from html import escape
from importlib.resources import files
from typing import Any

from game.core.seats import Setup
from game.core.text import clean, counted
from game.storybook.pictures import Pictures
from game.storybook.printing import html_page, stylesheet, tag
from game.storybook.report import plots
from game.storybook.report.notes import Thing
from game.storybook.report.survey import Course, Rate, Survey, Tally

_MOST_ROWS = 30
_FEWEST_TRIES = 10


def _text(name: str, style: str, text: str) -> str:
    """The only way that words reach the page."""
    return tag(name, style, escape(clean(text)))


def _figure(rate: Rate) -> str:
    if not rate.tries:
        return _text("td", "figure", "–")
    low, high = (f"{100 * end:.0f}" for end in rate.interval)
    detail = f"{low}–{high}%, n = {rate.tries:,}"
    style = "figure" if rate.tries >= _FEWEST_TRIES else "figure thin"
    return tag("td", style, _text("b", "", f"{rate.share:.0%}"), _text("small", "", detail))


def _differs(having: Rate, lacking: Rate) -> str:
    """A mark for two intervals that do not overlap."""
    if not lacking.tries:
        return ""
    (low, high), (other_low, other_high) = having.interval, lacking.interval
    return "▲" if low > other_high else "▼" if high < other_low else ""


class Page:
    def __init__(self, setup: Setup, games: int) -> None:
        self._setup, self._games, self._pictures = setup, games, Pictures()
        words = files(__package__).joinpath("words.toml").read_text(encoding="utf-8")
        self._words: dict[str, Any] = tomllib.loads(words)

    def html(
        self,
        title: str,
        terms: Sequence[str],
        endings: Mapping[str, int],
        wins: Sequence[int],
        survey: Survey,
    ) -> str:
        words, seats = self._words, self._setup.seats
        ruleset = self._setup.mode if self._setup.mode in words["endings"] else self._setup.game
        told = words["endings"][ruleset]
        ends = [(Thing(*told.get(key, (key, ""))), hits) for key, hits in endings.items()]
        toys = [Thing(seat.name, f"portraits/{seat.character}", seat.skill) for seat in seats]
        if post := words["first-seat"].get(ruleset):
            toys[0] = toys[0]._replace(note=f"{post}, {toys[0].note}")
        heading = (
            _text("h1", "", title),
            _text("p", "", f"{counted(self._games, 'match', 'matches')} played by the AI"),
            tag("ul", "", *(_text("li", "", term) for term in terms)),
        )
        box = self._pictures.show(f"boxes/{self._setup.game}", "box")
        courses = (self._plot(key, lines) for key, lines in survey.plots.items())
        tables = [
            self._table(about, survey.tables[key])
            for key, about in words["tables"].items()
            if key in survey.tables and survey.tables[key].uses
        ]
        body = tag(
            "main",
            "",
            tag("header", "", box, tag("div", "", *heading)),
            tag(
                "div",
                "pair",
                self._bars(words["how-they-end"], ends),
                self._bars(words["who-wins"], zip(toys, wins, strict=True)),
            ),
            tag("div", "pair", *courses),
            self._section(words["warning"], style="warning"),
            *tables,
        )
        page_title = f"{clean(title)}: a report"
        return html_page(
            page_title, stylesheet(__package__, "report.css"), body + self._pictures.embedded()
        )

    def _section(self, about: Mapping[str, str], *inside: str, style: str = "") -> str:
        words = _text("h2", "", about["title"]), _text("p", "", about["text"])
        return tag("section", style, *words, *inside)

    def _thing(self, thing: Thing) -> str:
        picture = self._pictures.show(thing.picture, "spot")
        name = tag("span", "", _text("span", "", thing.name), _text("small", "", thing.note))
        return tag("th", "", tag("div", "thing", picture, name))

    def _bars(self, about: Mapping[str, str], counts: Iterable[tuple[Thing, int]]) -> str:
        rates = ((thing, Rate(hits, self._games)) for thing, hits in counts)
        rows = (
            tag("tr", "", self._thing(thing), tag("td", "wide", plots.bar(rate)), _figure(rate))
            for thing, rate in rates
        )
        return self._section(about, tag("table", "", *rows))

    def _plot(self, key: str, lines: Mapping[str, Course]) -> str:
        about, names = self._words["plots"][key], self._words["lines"]
        drawn = {line: lines[line] for line in names if line in lines}
        return self._section(
            about,
            tag("ul", "legend", *(_text("li", line, names[line]) for line in drawn)),
            plots.over_time(drawn),
            _text("p", "axis", about["time"]),
            _text("p", "note", self._words["bands"]),
        )

    def _table(self, about: Mapping[str, str], tally: Tally) -> str:
        things = sorted(tally.uses, key=lambda thing: (-tally.uses[thing], thing))
        scale = tag("div", "scale", *(_text("span", "", f"{mark}%") for mark in (0, 50, 100)))
        head = (
            "<td></td>",
            _text("th", "figure", about["often"]),
            _text("th", "figure with", "With"),
            _text("th", "figure without", "Without"),
            tag("th", "wide", _text("div", "", about["rate"]), scale),
            "<td></td>",
        )
        rows = (self._row(thing, tally) for thing in things[:_MOST_ROWS])
        rest = len(things) - _MOST_ROWS
        return self._section(
            about,
            tag("table", "", tag("thead", "", tag("tr", "", *head)), *rows),
            _text("p", "note", f"{rest:,} rarer ones are left out." if rest > 0 else ""),
        )

    def _row(self, thing: Thing, tally: Tally) -> str:
        having, lacking = tally.having(thing), tally.lacking(thing)
        return tag(
            "tr",
            "",
            self._thing(thing),
            _text("td", "figure", f"{tally.uses[thing] / self._games:.2f}"),
            _figure(having),
            _figure(lacking),
            tag("td", "wide", plots.dots(having, lacking)),
            _text("td", "mark", _differs(having, lacking) or " "),
        )
