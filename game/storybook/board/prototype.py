"""What a Prototype match adds to the storybook: characters, Common Combat and realistic answers."""

from dataclasses import replace

from game.core.saves import Match
from game.core.text import listed
from game.imagination.events import battle, cards
from game.imagination.events.base import Happening
from game.imagination.prototype import events as first
from game.storybook.board.book import Aside, Book, Line, Passage, Performance
from game.storybook.board.cast import in_the_tie
from game.storybook.board.telling import Teller


class PrototypeTeller(Teller):
    extra_phrases = ("prototype",)

    def __init__(self, match: Match) -> None:
        super().__init__(match)
        self._realist = in_the_tie(self._cast[self.world.realist])
        text = self._say("one-realist", realist=self._realist.name)
        self._prologue.passages.append(Aside(text, self._realist.portrait))
        self._year = 1

    def _age(self) -> int:
        """A turn's Event comes before its birthday, and belongs with it."""
        return max(self._year, self.world.age)

    def finish(self) -> Book:
        book, cast = super().finish(), list(self._cast)
        cast[self.world.realist] = replace(self._realist, about="The Realist.")
        if self.world.ending == "heart":
            book.ending.picture = "endings/cottage"
        return replace(book, cast=tuple(cast))

    def _tell_battle(self) -> None:
        if self.world.staged.kind == "answer":
            self._add(self._answer(None))
        else:
            super()._tell_battle()

    def _passage(self, event: Happening) -> Passage | None:
        match event:
            case first.CharacterChosen(seat, key):
                sheet, cast = self._content.mode.characters[key], list(self._cast)
                about = f"The {sheet.name}. {sheet.special}"
                cast[seat] = replace(cast[seat], portrait=f"characters/{key}", about=about)
                self._cast = tuple(cast)
                text = self._say(f"as-{key}", hero=cast[seat].name)
                self._prologue.passages.append(Aside(text, cast[seat].portrait))
            case cards.EventTurned() if not self._assault_on_the_cottage():
                self._year = self.world.age + 1
            case first.Clashed():
                return self._clash(event)
            case first.AnswerBegan():
                self._battle = []
            case first.AnswerEnded():
                return self._answer(event)
        return super()._passage(event)

    def _assault_on_the_cottage(self) -> bool:
        return self._assault is not None and self._assault[0] == self._content.board.heart

    def _clash(self, clash: first.Clashed) -> Aside:
        kind, hero = self.world.creatures[clash.creature].kind, self._cast[clash.seat]
        turned = next(event for event in self._battle if isinstance(event, first.TurnedUp))
        mine = (each for each in turned.laid if each.seat == clash.seat and not each.trophy)
        arms = listed([*dict.fromkeys(self._content.card[each.card].name for each in mine)])
        lead = clash.courage - clash.ferocity
        low, high = sorted((clash.courage, clash.ferocity))
        blanks = {
            "hero": hero.name,
            "place": self.world.staged.space,
            "creature": self._content.mode.creatures[kind].noun,
            "score": f"{high} to {low}",
            "arms": arms,
        }
        result = "common-won" if lead > 0 else "common-lost" if lead < 0 else "common-tied"
        told = (
            self._say(part, **blanks)
            for part in ("meeting", "armed" if arms else "unarmed", result)
        )
        return Aside(" ".join(told), hero.portrait if lead > 0 else f"creatures/{kind}")

    def _answer(self, ended: first.AnswerEnded | None) -> Performance:
        staged, realist = self.world.staged, self._realist
        blanks = {"realist": realist.name, "place": staged.space}
        aloud, result = "" if staged.piece.parts or not ended else self._say("silent"), []
        for event in self._battle:
            if isinstance(event, battle.Spoken):
                aloud = self._say("captioned" if event.caption else "spoken", caption=event.caption)
            elif isinstance(event, battle.Voted):
                ayes = sum(aye for _, aye in event.votes)
                result.append(self._say("voted", ayes=ayes, noes=len(event.votes) - ayes))
        outcome = "undecided" if not ended else "accepted" if ended.accepted else "refused"
        return Performance(
            game="A Realistic Answer",
            place=staged.space,
            picture=self._picture(staged.space),
            opening=self._say("answering", **blanks),
            performers=(realist,),
            parts=tuple(Line(realist, part) for part in staged.piece.parts),
            aloud=aloud,
            # The book is on the side of the Land.
            won=not ended.accepted if ended else None,
            result=" ".join([*result, self._say(outcome, **blanks)]),
        )
