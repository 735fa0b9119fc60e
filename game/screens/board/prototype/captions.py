"""What the Prototype's events are called in the log, and how long they stay on screen."""

from game.core.contract import Event
from game.core.text import counted, listed
from game.imagination.events import battle as fight
from game.imagination.events import board, cards
from game.imagination.prototype import events as first
from game.imagination.world import Laid, World
from game.screens.board.captions import Cue, Narrator
from game.screens.board.prototype.words import ENDINGS
from game.screens.match.show import Caption


class PrototypeNarrator(Narrator):
    def caption(self, event: Event, world: World) -> Caption:
        for read in (self._of_characters, self._of_combat, self._of_reality):
            if (found := read(event, world)) is not None:
                return found
        return super().caption(event, world)

    def _laid(self, laid: Laid) -> str:
        if laid.trophy:
            return f"a captured {self._content.mode.creatures[laid.card].noun}"
        return self._content.card[laid.card].name if laid.card else "a card"

    def _of_characters(self, event: Event, world: World) -> Caption | None:
        match event:
            case first.CharacterChosen(seat, sheet):
                return self._did(seat, f"is the {self._content.mode.characters[sheet].name}.", 1.3)
            case first.PartBegan(seat):
                return Caption(
                    f"{self.name(seat)}'s turn.", 0.8 if seat == world.realist else 0.4, seat
                )
            case first.Inspired(seat, by):
                whom = "their own" if seat == by else f"{self.name(seat)}'s"
                return self._did(by, f"made a myth of {whom} deeds.", 1.3)
            case first.InspirationFaded(seat):
                return Caption(f"The myth of {self.name(seat)} faded.", 0.5, seat)
            case first.Searched(seat, found):
                return self._did(seat, f"searched for a Song{'' if found else ', in vain'}.", 0.9)
            case first.Switched(seat, other):
                return self._did(seat, f"changed places with {self.name(other)}.", 1.2)
            case first.Gave(seat, to, card, trophy):
                gift = self._laid(Laid(seat, card, trophy))
                return self._did(seat, f"gave {gift} to {self.name(to)}.", 0.9)
            case cards.Unequipped(seat, card):
                return self._did(seat, f"took off {self._cards((card,))}.", 0.6)
            case board.TrophiesReturned(seat, _, True):
                return self._did(seat, "handed in a trophy at the Cottage.", 0.8)
            case board.Destroyed(seat):
                gone = self._did(seat, "was forgotten, and is out of the game.", 2.6)
                return gone._replace(headline=True)
            case first.FaithFell(faith):
                return Caption(f"Faith dropped to {faith}.", 1.1)
        return None

    def _of_combat(self, event: Event, world: World) -> Caption | None:
        match event:
            case fight.BattleBegan(seat, space, None):
                return self._did(seat, f"began a Group Whimsy at {space}.", 1.1)
            case first.CommonCombatChosen(seat):
                return self._did(seat, "chose Common Combat.", 0.7)
            case first.LaidDown(laid):
                return self._did(laid.seat, f"laid {self._laid(laid)} face down.", 0.5)
            case first.SentBack(seat):
                return self._did(seat, "sent a Rule back, unseen.", 0.9)
            case first.TurnedUp(()):
                return Caption()
            case first.TurnedUp(laid):
                names = listed([*map(self._laid, laid)]) if len(laid) < 4 else ""
                text = f"Turned up: {names or counted(len(laid), 'card')}.".replace("?.", "?")
                return Caption(text, 1.0 + 0.25 * len(laid))
            case first.Clashed(seat, creature, courage, ferocity):
                foe = self._creature(world, creature)
                verb = "beat" if courage > ferocity else "lost to" if courage < ferocity else "held"
                return self._did(seat, f"{verb} the {foe}, {courage} to {ferocity}.", 2.6)
            case cards.Discarded() | board.TrophiesReturned() if world.battle:
                # They have just been seen on the table.
                return Caption()
            case first.Banished(seat, creature):
                text = f"{self.name(seat)} banished a {self._creature(world, creature)} for good."
                return Caption(text, 1.1, seat, headline=True)
            case first.Halted(seat):
                return self._did(seat, "could go no further this turn.", 0.8)
        return None

    def _of_reality(self, event: Event, world: World) -> Caption | None:
        answering = world.battle is not None and world.battle.kind == "answer"
        match event:
            case board.Assaulted(creature):
                space = world.creatures[creature].space
                if space == self._content.board.heart:
                    text = f"A {self._creature(world, creature)} assaulted {space}!"
                    return Caption(text, 1.8, world.realist, headline=True)
            case first.AnswerBegan(_, prompt):
                return self._did(world.realist, f"rose to explain {prompt.place.name} away.", 1.0)
            case fight.Spoken(seat, note) if answering:
                return self._did(seat, "answered aloud" + (f": “{note}”" if note else "."), 0.3)
            case fight.Assessed(verdict) if answering:
                finding = "on topic" if verdict.satisfied else "wide of the mark"
                return Caption(f"The judge found the answer {finding}.", 1.2)
            case fight.Voted(votes) if answering:
                ayes = sum(aye for _, aye in votes)
                return Caption(f"{ayes} of {len(votes)} thought it reasonable.", 2.0)
            case first.AnswerEnded(_, "forfeit"):
                return self._did(world.realist, "had no answer, so the Land stands.", 1.4)
            case first.AnswerEnded(won):
                return Caption(f"The answer was {'accepted' if won else 'refused'}.", 1.4)
            case board.Ended(ending):
                return Caption(ENDINGS[ending][0], 2.6)
        return None

    def cue(self, event: Event, world: World) -> Cue | None:
        if isinstance(event, first.Banished):
            event = board.Captured(event.seat, event.creature)
        return super().cue(event, world)
