"""Making an Actor, and getting a role."""

from functools import partial

from game.core.text import counted, listed, shortened
from game.screens.stage import dossiers, words
from game.screens.stage.pages import inventing
from game.screens.stage.pages.page import Ask, Card, Page
from game.theatre.actions import Bid, Claim, MakeActor, Offer
from game.theatre.aspects import CHOPS, CRAFTS, SPREADS, Type
from game.theatre.steps.casting import Recast
from game.theatre.wording import capital
from game.theatre.world import LOT

_CHARMS: dict[Type, str] = {
    "lead": "Steady, and generous.",
    "ham": "Loud. A good first choice.",
    "villain": "A maker of trouble.",
    "ingenue": "Lucky with the dice.",
}
_REWARDS = ("A role that they want anyway.", "A fair offer.", "For a role that is hard to sell.")


def create_actor(ask: Ask) -> Page:
    cards = [
        Card(
            kind,
            craft.name,
            ask.opening(partial(_chops, kind)),
            f"emblems/{kind}",
            f"{_CHARMS[kind]}\nOnstage: {craft.onstage}\nOffstage: {craft.offstage}\n"
            f"When directed: {craft.direction.demand}",
        )
        for kind, craft in CRAFTS.items()
    ]
    prompt = (
        "You are an Actor. Choose your Type, which gives you two tricks whatever role you play."
    )
    return Page(prompt, [], cards, 4, heading=f"What kind of Actor is {ask.name(ask.seat)}?")


def _chops(kind: Type, ask: Ask) -> Page:
    cards = []
    for chops in sorted(SPREADS, key=lambda chops: len({chops.logos, chops.pathos}) > 1):
        best, worst = max(CHOPS, key=chops.of), min(CHOPS, key=chops.of)
        even = chops.of(best) == chops.of(worst)
        title = "An all-rounder" if even else f"Best at changing {words.CHOPS[best]}"
        note = "A safe first choice." if even else f"Worst at changing {words.CHOPS[worst]}."
        foot = " · ".join(f"{chop.title()} {chops.of(chop)}" for chop in CHOPS)
        hint = (
            f"You can bring {counted(chops.logos, 'Part')} (Logos) and "
            f"{counted(chops.pathos, 'Plot')} (Pathos) to each Act."
        )
        pick = ask.doing(MakeActor(kind, chops), hint)
        picture = f"emblems/{kind if even else best}"
        cards.append(
            Card(f"{chops.logos}{chops.pathos}{chops.ethos}", title, pick, picture, note, foot)
        )
    prompt = (
        f"Your Chops are dice: {listed([f'{c.title()} changes {words.CHOPS[c]}' for c in CHOPS])}."
    )
    return Page(prompt, [], cards, 4, 8, f"What is {CRAFTS[kind].name} good at?")


def offer_role(ask: Ask) -> Page:
    hint = "Offer this role. Any that no Actor takes, you speak for yourself."
    roles = {who: ask.opening(partial(_reward, who), hint=hint) for who in ask.world.uncast}
    waiting = counted(sum(not actor.role for actor in ask.world.actors.values()), "Actor")
    return Page(
        f"You are the Playwright, with {waiting} to cast. Choose a role to offer.", roles=roles
    )


def _reward(who: str, ask: Ask) -> Page:
    offers = [offer for offer, _ in ask.options(Offer) if offer.role == who]
    hint = "The bank pays. An Actor with more points can Cut more often."
    cards = [
        Card(str(o.reward), words.points(o.reward), ask.doing(o, hint), "theatre/coin", note)
        for o, note in zip(offers, _REWARDS, strict=False)
    ]
    return Page(f"What is the reward for playing {ask.world.roles[who].name}?", cards=cards)


def haggle(ask: Ask) -> Page:
    world = ask.world
    assert world.lot
    who = world.lot.role
    name = world.roles[who].name
    claim = ask.doing(Claim(who))
    gain = f"Play {name}, and take {words.points(world.points[LOT])}."
    cost = "Pay 1 to add a Part or Plot" + ("." if claim.barred else ", and give up your claim.")
    bid = ask.opening(partial(inventing.aspect, who, lambda x: ask.act(Bid(x))), ask.barred(Bid))
    cards = [
        Card("claim", "Claim the role", claim, "theatre/coin", claim.barred or gain),
        Card("bid", "“I know this story!”", bid, "theatre/quill", bid.barred or cost, rank=0),
    ]
    onward = ask.passing("Pass", "If nobody claims it in two laps, the Playwright takes it.")
    advice = "Add to it, or pass." if claim.barred else "Claim it, add to it, or wait for another."
    return Page(f"{capital(name)} is on offer. {advice}", [onward], cards, 1, outlook=True)


def recast(ask: Ask) -> Page:
    world, step, cards = ask.world, ask.view.step, []
    assert isinstance(step, Recast)
    for claim, _ in ask.options(Claim):
        known = claim.role in world.roles
        role = world.roles[claim.role] if known else step.fresh_role(ask.play, world)
        beats = sum(role.id in beat.principals for beat in world.course[world.slot :] if beat)
        foot = (
            f"In {counted(beats, 'beat')}. {dossiers.fate(world, role.id)}"
            if known
            else "A newcomer"
        )
        note, pick = shortened(words.sheet(world, role), 70), ask.doing(claim, role.about)
        cards.append(Card(role.id, capital(role.name), pick, note=note, foot=foot, role=role))
    prompt = "Your character is dead, but you are not. Choose a new role."
    return Page(prompt, [], cards, 3, 9, "The show must go on")
