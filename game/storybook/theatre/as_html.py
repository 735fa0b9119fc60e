"""A script as one HTML file, with no scripts and nothing to fetch."""

from html import escape

from game.storybook.pictures import Pictures
from game.storybook.printing import Tidy, html_page, stylesheet, tag
from game.storybook.theatre.folio import (
    Act,
    Billing,
    Direction,
    Folio,
    Note,
    Passage,
    Player,
    Setting,
    Speech,
)


class HtmlPrinter:
    def __init__(self, tidy: Tidy) -> None:
        self._tidy = tidy
        self._pictures = Pictures()
        self._show = self._pictures.show

    def folio(self, folio: Folio) -> str:
        pages = self._playbill(folio), *map(self._act, folio.acts), *self._ending(folio)
        body = tag("main", "", *pages) + self._pictures.embedded()
        return html_page(self._tidy(folio.title), stylesheet(__package__, "folio.css"), body)

    def _text(self, name: str, style: str, text: str) -> str:
        """The only way that a script's words reach the page."""
        return tag(name, style, escape(self._tidy(text)))

    def _player(self, player: Player, about: str) -> str:
        tint = f' style="--toy: {player.colour}"' if player.colour else ""
        portrait = f'<span class="portrait"{tint}>{self._show(player.portrait, "")}</span>'
        return tag("li", "", portrait, self._text("b", "", player.name), self._text("i", "", about))

    def _billing(self, role: Billing) -> str:
        names = self._text("b", "", role.name), self._text("span", "", role.played_by)
        words = (
            tag("p", "billed", *names),
            self._text("p", "", role.about),
            self._text("small", "", role.aspects),
        )
        return tag("li", "", self._show(role.picture, "emblem"), tag("div", "", *words))

    def _playbill(self, folio: Folio) -> str:
        words = (
            self._text("h1", "", folio.title),
            self._text("p", "subtitle", folio.subtitle),
            self._text("p", "synopsis", folio.synopsis),
        )
        return tag(
            "header",
            "playbill",
            self._show("theatre/valance", "valance"),
            tag("div", "bill", self._show(folio.poster, "poster"), tag("div", "", *words)),
            tag("ul", "company", *(self._player(each, each.craft) for each in folio.company)),
            tag("h2", "", "The Persons of the Play"),
            tag("ul", "cast", *map(self._billing, folio.cast)),
        )

    def _act(self, act: Act) -> str:
        words = tag("small", "", f"Act {act.number}"), self._text("span", "", act.title)
        stage = (
            self._show(f"sets/{act.setting.set}", "backdrop"),
            self._show("theatre/valance", "valance"),
            tag("h2", "", *words),
        )
        scenes = (
            tag("section", "scene", tag("h3", "", f"Scene {number}"), *map(self._passage, scene))
            for number, scene in enumerate(act.scenes, 1)
        )
        heading = tag("header", "", *stage), self._text("p", "setting", str(act.setting))
        return tag("article", "act", *heading, *scenes)

    def _passage(self, passage: Passage) -> str:
        match passage:
            case Setting():
                return self._text("p", "setting", f"The scene changes to {passage}")
            case Speech(speaker, text, manner):
                said = self._text("i", "", manner and f"({manner})"), self._text("span", "", text)
                return tag("div", "speech", self._text("b", "", speaker), tag("p", "", *said))
            case Note(title, text):
                return tag("aside", "", self._text("b", "", title), self._text("p", "", text))
            case Direction(text, sort, picture, cause):
                words = self._text("span", "", text), self._text("small", "", cause)
                emblem = picture and self._show(picture, "emblem")
                return tag("div", f"direction {sort}", emblem, tag("p", "", *words))

    def _ending(self, folio: Folio) -> list[str]:
        if folio.review is None:
            return [tag("footer", "ending", tag("p", "fates", folio.last_words))]
        stars = "".join(self._show("icons/star", "") for _ in range(folio.review.stars))
        bows = (self._player(each, each.bow) for each in folio.company)
        ending = (
            self._show("theatre/valance", "valance"),
            tag("h2", "", folio.last_words),
            self._text("p", "fates", " ".join(folio.fates)),
            tag("ul", "company", *bows),
        )
        notice = (
            tag("p", "masthead", "The Morning Review"),
            self._text("h2", "", folio.review.headline),
            tag("p", "stars", stars, tag("small", "", folio.verdict)),
            *(self._text("p", "", paragraph) for paragraph in folio.review.paragraphs),
        )
        return [tag("section", "ending", *ending), tag("footer", "review", *notice)]
