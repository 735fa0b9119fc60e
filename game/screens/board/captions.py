"""What each event is called in the log, how long it stays on screen, and who remarks on it."""

from typing import NamedTuple

from game.content.talk import Moment
from game.core.contract import Event
from game.core.text import counted, listed
from game.imagination.conditions import in_words
from game.imagination.events import battle as fight
from game.imagination.events import board, cards
from game.imagination.rules import ImagiNation
from game.imagination.world import World
from game.screens.board.words import ENDINGS
from game.screens.match.show import Caption, reading_time

_HEADLINES = (board.Fell, board.RealmFell, board.Restored, board.Captured, board.Destroyed)
_GUESSES = {"game": "a Game", "equipment": "Equipment", "item": "an Item", "memory": "a Memory"}


class Cue(NamedTuple):
    """A moment for table talk: by `seat`, or by any other toy if `onlooker`."""

    moment: Moment
    seat: int
    onlooker: bool = False
    names: dict[str, str] | None = None


class Narrator:
    """Reads an event against the world as it stood just before."""

    def __init__(self, game: ImagiNation) -> None:
        self._content = game.content
        self._seats = game.setup.seats

    def name(self, seat: int) -> str:
        return self._seats[seat].name

    def _cards(self, ids: tuple[str, ...]) -> str:
        if not ids or not all(ids) or len(ids) > 3:
            return counted(len(ids), "card") if ids else "nothing"
        return listed([self._content.card[card].name for card in ids])

    def _creature(self, world: World, creature: int) -> str:
        return self._content.mode.creatures[world.creatures[creature].kind].noun

    def _did(self, seat: int, deed: str, seconds: float) -> Caption:
        # Some cards' names end a sentence by themselves.
        return Caption(f"{self.name(seat)} {deed}".replace("?.", "?"), seconds, seat)

    def caption(self, event: Event, world: World) -> Caption:
        for read in (self._of_cards, self._of_pieces, self._of_lands, self._of_battle):
            if found := read(event, world):
                return found._replace(
                    headline=isinstance(event, _HEADLINES),
                    quotation=isinstance(event, fight.Said | board.Thrown),
                )
        return Caption()

    def _of_cards(self, event: Event, world: World) -> Caption | None:
        match event:
            case cards.Drew(seat, drawn, "rules"):
                return self._did(seat, f"drew {counted(len(drawn), 'Rule card')}.", 0.45)
            case cards.Drew(seat, drawn):
                return self._did(seat, f"drew {self._cards(drawn)}.", 0.55)
            case cards.Offered(seat, drawn):
                return self._did(seat, f"looked at {counted(len(drawn), 'card')}.", 0.4)
            case cards.Kept(seat, kept):
                return self._did(seat, f"kept {self._cards(kept)}.", 0.4)
            case cards.HandReturned(seat):
                return self._did(seat, "shuffled a whole hand away.", 0.6)
            case cards.Reshuffled(deck):
                return Caption(f"The {deck.title()} discards were reshuffled.", 0.3)
            case cards.Used(seat, used):
                return self._did(seat, f"used {self._cards(used)}.", 1.7)
            case cards.Discarded(seat, gone):
                return self._did(seat, f"discarded {self._cards(gone)}.", 0.3)
            case cards.Recalled(seat, card):
                return self._did(seat, f"took back {self._cards((card,))}.", 0.7)
            case cards.Equipped(seat, card):
                return self._did(seat, f"put on {self._cards((card,))}.", 1.5)
            case cards.Unequipped(seat, card) if (
                self._content.card[card].points > world.believers[seat].truth
            ):
                return self._did(seat, f"no longer had the Truth for {self._cards((card,))}.", 1.0)
            case cards.Unequipped(seat, card):
                return self._did(seat, f"took off {self._cards((card,))}.", 0.6)
            case cards.Guessed(seat, kind, right):
                result = "right!" if right else "wrong."
                return self._did(seat, f"had guessed {_GUESSES[kind]}: {result}", 0.8)
            case cards.EventTurned(card, played):
                title = self._cards((card,))
                return (
                    Caption(f"Event: {title}", 3.2)
                    if played
                    else Caption(f"No time for {title}.", 0.6)
                )
        return None

    def _of_pieces(self, event: Event, world: World) -> Caption | None:
        match event:
            case board.Thrown(_, winners, by_lot):
                names = listed([self.name(seat) for seat in winners])
                if len(winners) > 1:
                    return Caption(f"A draw! {names} throw again.", 2.0)
                how = " by lot" if by_lot else ""
                return Caption(f"{names} won{how}, and wears the tie first.", 2.4, winners[0])
            case board.TiePassed(seat):
                return self._did(seat, "put on the tie and became the Realist.", 1.4)
            case board.TurnBegan(seat) if world.believers[seat].space in world.fallen:
                return self._did(seat, "began on a Fallen Land, which has no power to give.", 0.7)
            case board.Scored(seat, points, _, "streak"):
                streak = world.believers[seat].streak
                return self._did(seat, f"has won {streak} in a row, for {points} more.", 1.1)
            case board.Scored(seat, points, _, "rout"):
                return self._did(seat, f"routed them as the Realist, for {points} more.", 1.1)
            case board.Scored(seat, points, _, "victory" | "standing" as bonus):
                why = "the victory" if bonus == "victory" else "the Lands still standing"
                # Every seat gets the same, so it is said once.
                return Caption() if seat else Caption(f"Everyone scores {points} for {why}.", 1.2)
            case board.Scored(seat, points, as_realist):
                role = " as the Realist" if as_realist else ""
                return self._did(seat, f"scored {points}{role}.", 0.0 if world.battle else 0.5)
            case board.TurnBegan(seat):
                return Caption("", 0.3, seat)
            case board.Moved(seat, to, how):
                verb = {"retreat": "was sent back to", "teleport": "whisked off to"}.get(
                    how, "went to"
                )
                return self._did(seat, f"{verb} {to}.", 0.55 if how == "step" else 0.9)
            case board.CreatureMoved(creature, to, how):
                verb = "was bounced to" if how == "push" else "crept to"
                return Caption(f"A {self._creature(world, creature)} {verb} {to}.", 0.65)
            case board.Spawned(_, kind, space):
                name = self._content.mode.creatures[kind].noun
                return Caption(f"A {name} appeared at {space}.", 0.9)
            case board.CreaturesHeld(held, True):
                return Caption(f"{counted(len(held), 'creature')} could not move.", 0.8)
            case board.Captured(seat, creature):
                return self._did(
                    seat, f"took the {self._creature(world, creature)} as a trophy.", 1.0
                )
            case board.TrophiesReturned(seat, kinds, bolstered):
                trophies = counted(len(kinds), "trophy", "trophies")
                deed = f"bolstered the Heart with {trophies}." if bolstered else f"lost {trophies}."
                return self._did(seat, deed, 0.8)
            case board.StatsChanged(seat, love, truth):
                changes = [
                    f"{'gained' if change > 0 else 'lost'} {abs(change)} {stat}"
                    for stat, change in (("Love", love), ("Truth", truth))
                    if change
                ]
                if love * truth > 0:
                    changes[1] = f"{abs(truth)} Truth"
                return self._did(seat, f"{listed(changes)}.", 0.9)
            case board.Destroyed(seat):
                return self._did(
                    seat, "was forgotten, but still takes the tie and joins Groups.", 2.6
                )
        return None

    def _of_lands(self, event: Event, world: World) -> Caption | None:
        match event:
            case board.Assaulted(creature):
                space = world.creatures[creature].space
                deed = "Break the Heart" if space == self._content.board.heart else "Bring the Fall"
                return Caption(f"A {self._creature(world, creature)} set out to {deed}.", 1.1)
            case board.Fell(space):
                return Caption(f"{space} Fell.", 1.2)
            case board.RealmFell(realm):
                return Caption(f"All of {realm} has Fallen, for good.", 2.2)
            case board.Restored(space):
                return Caption(f"{space} is believed in again!", 1.4)
            case board.TollboothMoved(None):
                return Caption("The Tollbooth was packed away.", 0.8)
            case board.TollboothMoved((one, other)):
                return Caption(f"The Tollbooth closed the path from {one} to {other}.", 1.2)
            case board.BarRaised(bar):
                return self._did(bar.seat, f"walled creatures out of {bar.space}.", 1.0)
            case board.BarLifted(bar):
                return Caption(f"The walls of {bar.space} came down.", 0.4)
            case board.FaithRose(faith):
                return Caption(f"Faith rose to {faith}.", 0.9)
            case board.Aged(age):
                return Caption(f"The child turned {age}.", 1.3)
            case board.Ended(ending):
                return Caption(ENDINGS[ending][0], 2.6)
        return None

    def _of_battle(self, event: Event, world: World) -> Caption | None:
        match event:
            case fight.BattleBegan(seat, space, None):
                return self._did(seat, f"tried to Bring Back Faith to {space}.", 1.1)
            case fight.BattleBegan(seat, space, int(creature)):
                return self._did(
                    seat, f"battled a {self._creature(world, creature)} at {space}!", 1.1
                )
            case fight.GroupCalled(seat, card):
                return self._did(seat, f"called for a Group {self._cards((card,))}.", 0.8)
            case fight.Volunteered(seat, joined):
                return self._did(seat, "joined in." if joined else "sat this one out.", 0.45)
            case fight.GamePlayed(card, performers):
                names = listed([self.name(seat) for seat in performers])
                return Caption(f"{names} played {self._cards((card,))}.", 0.8, performers[0])
            case fight.WordNamed():
                return self._did(world.realist, "named a word to spell.", 1.0)
            case fight.RulePlayed(_, rule):
                words = f"“{rule.value}”" if rule.conditions else in_words(rule)
                return self._did(world.realist, f"set a Rule. {words}.", 1.2)
            case fight.Said(seat, role, text):
                said = text.upper() if role == "spelling" else text.replace("\n", " / ")
                seconds = 0.2 if self._seats[seat].is_person else reading_time(text)
                return Caption(f"{self.name(seat)}: “{said or '…'}”", seconds, seat)
            case fight.Spoken(seat, note):
                return self._did(seat, "performed aloud" + (f": “{note}”" if note else "."), 0.3)
            case fight.Assessed(verdict):
                return Caption(f"The judge: {' '.join(verdict.notes)}", 1.2)
            case fight.Voted(votes):
                return Caption(
                    f"The table voted {sum(v for _, v in votes)} of {len(votes)} for.", 1.0
                )
            case fight.Overruled(seat):
                return self._did(seat, "overruled the judge.", 0.8)
            case fight.Settled(_, "forfeit"):
                return self._did(
                    world.staged.seat, "had no Game that their Truth allowed, and lost.", 2.2
                )
            case fight.Settled(won):
                mood = "satisfied" if won else "not satisfied"
                return Caption(f"The Realist was {mood}.", 2.2, world.realist)
        return None

    def cue(self, event: Event, world: World) -> Cue | None:
        match event:
            case board.TiePassed(seat):
                return Cue("takes-tie", seat)
            case board.Fell(space):
                return Cue("land-falls", world.realist, True, {"place": space})
            case board.RealmFell(realm):
                return Cue("realm-falls", world.realist, True, {"realm": realm})
            case board.Restored(space):
                return Cue("land-restored", world.active, False, {"place": space})
            case board.Captured(seat, _) if self._seats[seat].is_person:
                return Cue("applauds", seat, True, {"friend": self.name(seat)})
            case board.Captured(seat, creature):
                return Cue(
                    "wins-battle", seat, False, {"creature": self._creature(world, creature)}
                )
            case board.Moved(seat, _, "retreat"):
                foes = world.creatures_at(world.believers[seat].space)
                if self._seats[seat].is_person or not foes:
                    return Cue("friend-beaten", seat, True, {"friend": self.name(seat)})
                return Cue("beaten", seat, False, {"creature": self._creature(world, foes[0].id)})
            case fight.Volunteered(seat, True):
                return Cue("joins-group", seat, False, {"friend": self.name(world.staged.seat)})
            case board.TrophiesReturned(seat, _, True):
                return Cue("bolsters", seat)
            case board.Destroyed(seat):
                return Cue("destroyed", seat)
        return None
