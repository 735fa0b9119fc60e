"""One Whimsy Battle, gathered event by event and then told."""

from collections.abc import Iterator, Sequence
from typing import TypeVar

from game.content.pictures import picture_of
from game.core.improv import Prompt
from game.core.seats import Setup
from game.core.text import listed
from game.imagination.conditions import in_words
from game.imagination.events.base import Happening
from game.imagination.events.battle import Overruled, Said, Settled, Spoken, Voted
from game.imagination.mode import Content
from game.imagination.world import World
from game.storybook.board.book import Aside, Constraint, Line, Performance, Player
from game.storybook.board.cast import in_the_tie
from game.storybook.board.narrator import Narrator

E = TypeVar("E", bound=Happening)

# A person in the tie did not write the judge's notes, so they go under its own name.
_JUDGE = Player("The judge", "props/tie")


class BattleTeller:
    """`world` is as it stands at the verdict, or wherever an unfinished match stops."""

    def __init__(
        self,
        setup: Setup,
        content: Content,
        cast: Sequence[Player],
        narrator: Narrator,
        world: World,
        events: Sequence[Happening],
    ) -> None:
        self._content, self._cast, self._narrator, self._events = content, cast, narrator, events
        self._battle = battle = world.staged
        self._realist = in_the_tie(cast[world.realist])
        self._critic = _JUDGE if setup.seats[world.realist].is_person else self._realist
        self._kind = "" if battle.creature is None else world.creatures[battle.creature].kind
        self._at_home = battle.space == content.board.heart
        home = content.mode.heart.name if content.mode.heart else "the Heart"
        self._blanks = {
            "hero": cast[battle.seat].name,
            "friends": listed([cast[seat].name for seat in battle.performers[1:]]),
            "realist": self._realist.name,
            "place": home if self._at_home else battle.space,
            "creature": self._kind and content.mode.creatures[self._kind].noun,
        }

    def tell(self) -> Aside | Performance | None:
        if self._battle.prompt:
            return self._performance(self._battle.prompt)
        if self._kind and self._all(Settled):
            return Aside(self._defeat("forfeit"), f"creatures/{self._kind}")
        return None

    def _say(self, kind: str, **blanks: object) -> str:
        return self._narrator.say(kind, **self._blanks, **blanks)

    def _defeat(self, kind: str) -> str:
        """A loser goes back to the Heart, unless already there."""
        return self._say(f"{kind}-at-heart" if self._at_home else kind)

    def _all(self, kind: type[E]) -> list[E]:
        return [event for event in self._events if isinstance(event, kind)]

    def _performance(self, prompt: Prompt) -> Performance:
        battle, content = self._battle, self._content
        settled = next(iter(self._all(Settled)), None)
        opening = [self._say("meeting" if self._kind else "vigil")]
        if len(battle.performers) > 1:
            opening.append(self._say("company"))
        if (game := content.card[battle.card]).own:
            opening.append(f"The card said: “{game.text}”")
        notes = " ".join(battle.verdict.notes) if battle.verdict else ""
        return Performance(
            game=game.name,
            place=battle.space,
            picture=picture_of(content.board.named[battle.space]),
            opening=" ".join(opening),
            performers=tuple(self._cast[seat] for seat in battle.performers),
            rules=tuple(self._constraints(prompt)),
            word=prompt.word,
            spelling=battle.piece.spelling,
            parts=tuple(
                Line(self._cast[said.seat], said.text)
                for said in self._all(Said)
                if said.role == "part"
            ),
            word_by_word=prompt.unit == "word",
            aloud=self._aloud(settled),
            questions=tuple(
                Line(self._realist if said.role == "question" else self._cast[said.seat], said.text)
                for said in self._all(Said)
                if said.role in ("question", "answer")
            ),
            notes=Line(self._critic, notes) if notes else None,
            won=settled.won if settled else None,
            result=self._result(settled) if settled else self._say("undecided"),
        )

    def _constraints(self, prompt: Prompt) -> Iterator[Constraint]:
        """A printed Rule is known by its name. A player's card has each condition spelt out."""
        battle, cards = self._battle, self._content.card
        kept = {check.rule: check.kept for check in battle.verdict.rules} if battle.verdict else {}
        for each in prompt.conditions:
            yield Constraint(in_words(each), "", kept.get(each.rule))
        for card, rule in zip(battle.rule_cards, prompt.rules, strict=True):
            for each in rule.conditions:
                yield Constraint(f"{cards[card].name}: {in_words(each)}", "", kept.get(each.rule))
            if not rule.conditions:
                value = rule.value.upper() if rule.rule == "banned-letter" else rule.value
                yield Constraint(cards[card].name, value, kept.get(rule.rule))

    def _aloud(self, settled: Settled | None) -> str:
        for spoken in self._all(Spoken):
            if spoken.caption:
                return self._say("captioned", caption=spoken.caption)
            return self._say("spoken")
        return self._say("silent") if settled and not self._battle.piece.parts else ""

    def _result(self, settled: Settled) -> str:
        told = []
        for overruled in self._all(Overruled):
            told.append(self._say("overruled", objector=self._cast[overruled.seat].name))
        for voted in self._all(Voted):
            ayes = sum(yes for _, yes in voted.votes)
            told.append(self._say("voted", ayes=ayes, noes=len(voted.votes) - ayes))
        verdict = self._battle.verdict
        if not told and verdict and verdict.satisfied != settled.won:
            told.append(self._say("differed"))
        if self._kind:
            told.append(self._say("won") if settled.won else self._defeat("lost"))
        else:
            told.append(self._say("restored" if settled.won else "unrestored"))
        return " ".join(told)
