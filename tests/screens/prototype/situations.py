"""The fullest form of each of the Prototype's own decisions, with people in every seat asked."""

from game.core.contract import Pass
from game.core.improv import Verdict
from game.core.seats import JUDGE
from game.imagination import actions as do
from game.imagination.prototype import actions as first
from game.imagination.prototype.turn import MakeMyth
from tests.imagination.prototype.scene import COTTAGE, Scene, acting, meeting, realist, restoring
from tests.imagination.scene import AVALON, BRONZE, WARDROBE

HAND = ["family-christmas", "mother-reading", "story-sentences", "certificate-of-courage", "hug"]
RULES = ["but-why", "pirate", "alliteration", "banned-letter", "title", "word", "place"]
TROPHIES = ["disappointment", "crushed-dream"]


def sheets():
    return Scene(seats=6, people=[1, 2], dealt=True).do(first.ChooseCharacter("mythmaker"))


def turn():
    scene = acting("songstress", COTTAGE, HAND, 6, [1], trophies=TROPHIES)
    return scene.creature(COTTAGE, "lies")


def myth():
    scene = acting(hand=HAND, people=[1])
    return scene._idle_until(lambda: isinstance(scene.step, MakeMyth))


def passing():
    return acting("lights", hand=HAND, people=[1], trophies=TROPHIES).do(first.PassCards())


def handing_out():
    return acting("teacher", hand=HAND * 2, people=[1]).do(Pass())


def choosing(people=(1,)):
    return meeting("crushed-dream", "teacher", HAND, RULES, people=people, trophies=TROPHIES)


def laying(people=(1,)):
    laid = [*map(first.Lay, HAND[:3]), first.Lay("disappointment", trophy=True)]
    return choosing(people).put(1, truth=7).do(first.CommonCombat(), *laid)


def answering_cards(people=(0,)):
    return laying(people).do(Pass(), first.Lay("banned-letter"))


def beaten():
    worn = ["orpheus-lyre", "certificate-of-courage"]
    return meeting("lies", "lights", people=[1], worn=worn).common()


def calling():
    return restoring(["poem", "metaphor"], RULES, people=[1, 2]).do(first.GroupWhimsy())


def laying_rules(people=(0,)):
    scene = restoring(rules=RULES, people=people).do(first.GroupWhimsy())
    return scene.do(do.PlayGame("poem", group=True), *map(first.Lay, RULES[:5]))


def sending_back():
    return restoring(rules=RULES, seats=6, people=[1]).whimsy(rules=RULES, helpers=(2, 3, 4, 5))


def naming():
    return restoring(rules=RULES, people=[0]).whimsy(rules=RULES)


def seven_rules():
    values = {"banned-letter": "z", "title": "The Mournful Mammoth Memories", "word": "marmalade"}
    scene = restoring(rules=RULES, people=[1]).whimsy(rules=RULES)
    values["place"] = f"somewhere in the {WARDROBE}"
    return scene.do(*(do.PlayRule(*pair) for pair in values.items()))


def villainy():
    return realist(AVALON, 7, people=[0]).creature(COTTAGE, "lies")


def assault():
    return realist(COTTAGE, 1, BRONZE, people=[0])


def explaining(people=(0,)):
    return realist(WARDROBE, 7, people=people).do(do.BringTheFall(1))


def aloud():
    return explaining((0, 1))


def voting(people=(1,)):
    scene = explaining(people).do(do.Say("It is all rather beside the point. " * 50))
    return scene.do(do.Assess(Verdict(False)), seat=JUDGE)


def ballot():
    return voting((1, 2))


EVERY = (
    *(sheets, turn, myth, passing, handing_out, choosing, laying, answering_cards, beaten, calling),
    *(laying_rules, sending_back, naming, seven_rules, villainy, assault, explaining, aloud),
    *(voting, ballot),
)
