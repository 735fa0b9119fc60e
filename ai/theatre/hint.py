"""A hint for a person: the `quick` seat's choice, and the sums behind it."""

from msgspec.structs import replace

from ai.theatre import actor, quick
from ai.theatre.sight import Sight, best
from game.core.contract import Action
from game.core.dice import Dice
from game.core.minds import Hint
from game.core.text import counted, listed
from game.theatre import actions as do
from game.theatre import applause, offers, pools
from game.theatre.aspects import CRAFTS, Aspect
from game.theatre.rules import PlaysTheThing, View
from game.theatre.steps.act import SetTheAct
from game.theatre.steps.casting import Haggle
from game.theatre.steps.cut import Contest, side_of
from game.theatre.steps.lines import AskTheHouse, RateLines, Speak
from game.theatre.steps.notes import GiveNotes
from game.theatre.steps.wings import Wings
from game.theatre.wording import describe, label
from game.theatre.world import Edit

_PASSES: dict[type, tuple[str, str]] = {
    Haggle: ("Pass", "A bid would not help you here, and better roles may be coming."),
    SetTheAct: ("Raise the curtain", "The Act works as it stands."),
    GiveNotes: ("Give no notes", "One note an Act earns Applause, and this beat needs none."),
    Wings: ("Let the beat play", "No Edit on offer is worth its price just now."),
    Contest: ("Stay out of it", "This Edit does not hurt you enough to fight it."),
}


def _case_for(sight: Sight, edit: Edit) -> str:
    prospect = offers.prospect(sight.play, sight.world, sight.seat, edit)
    cheer = applause.for_the_actor(sight.world, sight.seat, prospect.felt)
    gains = ["puts your ambition on course"] * bool(prospect.fulfils)
    gains += [f"earns {cheer} Applause"] * bool(cheer)
    return (
        f"It {listed(gains) or 'is good for your character'}. If the Playwright refuses, "
        f"your best chance of forcing it is {prospect.most:.0%}."
    )


def _rolling(sight: Sight, verb: str, invoked: tuple[Aspect, ...]) -> tuple[str, str]:
    world, seat = sight.world, sight.seat
    side = side_of(world, seat) if verb == "Force" else replace(world.sides[0], seat=seat)
    side = replace(side, pool=pools.pool(world, seat, side.chop, invoked))
    using = listed([label(world, aspect) for aspect in invoked])
    odds = f"{side.pool} dice give you a {pools.chance(world, world.sides, side):.0%} chance."
    return f"{verb} it" + f", invoking {using}" * bool(using), odds


def _explain(sight: Sight, action: Action, reason: str) -> tuple[str, str]:
    world, say, names = sight.world, sight.say, [seat.name for seat in sight.setup.seats]
    match action:
        case do.MakeActor(kind, chops):
            spread = f"Logos {chops.logos}, Pathos {chops.pathos} and Ethos {chops.ethos}"
            why = "Every Type can win, and most Edits that matter roll Logos or Pathos."
            return f"Be {CRAFTS[kind].name}, with {spread}", why
        case do.Offer(role, reward):
            why = "Big roles go first, and a small one needs more coins to tempt anyone."
            return say("Offer {A}", role) + f" for {counted(reward, 'point')}", why
        case do.Claim(role) if role in world.roles:
            beats = counted(sight.beats_for(role), "beat")
            return say("Claim {A}", role), f"The role has {beats} ahead, and each earns Applause."
        case do.Claim():
            return "Take the new role", "The others have little left to do."
        case do.Bid(aspect) if aspect:
            return (
                f"Bid {label(world, aspect)}",
                "What you attach to a role becomes part of the story.",
            )
        case do.Bring(aspects):
            return f"Bring {listed([label(world, a) for a in aspects])}", reason
        case do.Cut():
            choice = best(actor.choose_edit(sight)).action
            assert isinstance(choice, do.Propose) and choice.edit
            return f"Cut, and propose: {describe(world, choice.edit)}", _case_for(
                sight, choice.edit
            )
        case do.Propose(edit) if edit:
            return describe(world, edit), _case_for(sight, edit)
        case do.Force(invoked):
            return _rolling(sight, "Force", invoked)
        case do.Oppose(invoked):
            return _rolling(sight, "Oppose", invoked)
        case do.Accept():
            return "Accept the Edit", f"It should earn more than it costs. “{reason}”"
        case do.Refuse():
            return "Refuse the Edit", f"You should do better by the dice. “{reason}”"
        case do.Compel(seat) | do.Direct(seat):
            verb = "Compel" if isinstance(action, do.Compel) else "Direct"
            return (
                f"{verb} {names[seat]}",
                "A note taken earns Applause, and this one costs no beat.",
            )
        case do.Decree(edit) if edit:
            return describe(world, edit), reason
        case do.ChooseSet(to):
            return f"Set the Act in {to.title()}", reason
        case do.SizeUp(size, chop):
            return f"Call it {size.title()}, on {chop.title()}", "That fits what it changes."
        case do.Obey():
            return "Take the Compel", "It pays a story point, and your ambition can bear it."
        case do.Resist():
            return "Refuse the Compel", "Giving in would wreck your ambition."
        case do.Summon(role):
            return say("Call for {A}", role), "Calling an Actor on earns Applause once an Act."
        case do.Enter() | do.Clamour():
            return (
                "Get onto the stage",
                "You stay until the Act ends, and each beat earns Applause.",
            )
        case do.Reroll(seat):
            return f"Reroll for {names[seat]}", "A second try is worth a point to you."
        case do.BringMore() | do.Lend() | do.Strike() | do.Rumour():
            return "Use your Type's ability", f"It earns Applause once an Act. “{reason}”"
    return _PASSES.get(type(sight.view.step), ("Let it go", "The odds are not worth the points."))


def hint(game: PlaysTheThing, seat: int, view: View, dice: Dice) -> Hint[Action]:
    if isinstance(view.step, Speak):
        return Hint(
            "Say what your character feels about this beat",
            "A real sentence that suits the play and the character earns a story point.",
        )
    if isinstance(view.step, RateLines | AskTheHouse):
        return Hint("Reward any honest try", "Your own score does not depend on it.")
    sight = Sight(game, view, seat, dice)
    choice = best(quick.scores(sight))
    return Hint(*_explain(sight, choice.action, choice.reason), choice.action)
