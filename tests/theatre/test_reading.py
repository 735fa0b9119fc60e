"""Edits as players type them. Each is read as it was meant, or left as a stage direction."""

from functools import cache

import pytest

from game.theatre.reading import understand
from game.theatre.script import Role
from game.theatre.wording import describe
from tests.theatre.troupe import BANISHMENT, CAST, Troupe

RELENTS = "Lear relents, and lets Cordelia stay."
UNDERSTOOD = {
    "Lear doesn't banish Cordelia": RELENTS,
    "lear doesnt banish her": RELENTS,
    "Cordelia is not banished.": RELENTS,
    "Don’t banish Cordelia!": RELENTS,
    "The king changes his mind": RELENTS,
    "What if Lear forgives her instead?": RELENTS,
    "I stop Lear from banishing Cordelia": RELENTS,
    "I will change the King's mind so that he does not banish Cordelia": RELENTS,
    "Kent persuades Lear not to banish Cordelia": RELENTS,
    "Cordelia stays": RELENTS,
    "Cordelia isn't banished": RELENTS,
    "Fool becomes the king": "The Fool takes the crown.",
    "I save Cordelia": RELENTS,
    "Lear laughs and lets Cordelia stay": RELENTS,
    "Lear banishes Goneril instead": "Lear banishes Goneril.",
    "Banish Regan instead!": "Lear banishes Regan.",
    "Regan is banished": "Lear banishes Regan.",
    "Lear banishes me": "Lear banishes Kent.",
    "Lear is banished by Cordelia": "Cordelia banishes Lear.",
    "Lear banishes Regan, not Cordelia": "Lear banishes Regan.",
    "I stab Edmund": "Kent murders Edmund.",
    "I stab Edmund in the leg": "Kent wounds Edmund.",
    "I want Regan to kill King Lear with a candlestick": "Regan murders Lear.",
    "Edgar kills Edmund in a duel": "Edgar kills Edmund in a duel.",
    "Edmund gets murdered by the Fool": "The Fool murders Edmund.",
    "Kill Edmund": "Edmund sinks down, and dies.",
    "Edmund is killed by a bear": "Edmund sinks down, and dies.",
    "Lear suddenly dies of a heart attack": "Lear sinks down, and dies.",
    "Regan kills herself": "Regan sinks down, and dies.",
    "Goneril poisons Regan's wine": "Goneril slips Regan a deadly poison.",
    "Regan is poisoned": "Regan is poisoned.",
    "Edgar is mortally wounded": "Edgar is mortally wounded.",
    "I fatally wound Edmund": "Edmund is mortally wounded.",
    "Cordelia marries the fool": "Cordelia marries the Fool.",
    "Edgar and Regan get married": "Edgar marries Regan.",
    "Regan and Goneril fight": "Regan quarrels bitterly with Goneril.",
    "Cordelia runs away to France": "Cordelia flees into exile.",
    "Lear gives the crown to Cordelia": "Lear gives up the crown to Cordelia.",
    "Cordelia becomes queen": "Cordelia takes the crown.",
    "The Fool is crowned king": "The Fool takes the crown.",
    "Lear goes completely mad": "Lear runs mad.",
    "I arrest Edmund because he killed Edgar": "Kent takes Edmund prisoner.",
    "Edmund plots to kill Lear": "Edmund lays a plot against Lear.",
    "Edmund falls madly in love with Cordelia": "Edmund is also In Love with Cordelia.",
    "I hate Regan": "Kent is also Enemy of Regan.",
    "The Fool is secretly Lear's long-lost son": "The Fool is also Son to Lear.",
    "Edgar is my brother": "Edgar is also Brother to Kent.",
    "Cordelia is secretly a witch": "Cordelia is also The Magician.",
    "I'm really a pirate": "Kent is also The Pirate.",
    "Move the scene to the forest": "The Set changes to Nature.",
    "This takes place in a dark alley": "The Set changes to Street.",
}
# Each has words that a looser reader would seize on.
LEFT_ALONE = [
    "Lear doesn't banish Kent",
    "Lear banishes Cordelia",
    "Nobody stops Lear",
    "Lear does not relent",
    "Lear never stops shouting at Cordelia",
    "Cordelia lives in a shoe",
    "Lear stops for lunch",
    "Lear's dog dies",
    "Edmund kills Lear's horse",
    "Edmund kills time with Regan",
    "Regan kills Lear with kindness",
    "Lear dies of embarrassment",
    "Lear almost dies",
    "Lear nearly dies",
    "Lear pretends to die",
    "Lear dreams that Regan kills Edgar",
    "Edmund threatens to kill Edgar",
    "Edmund tries to poison Lear",
    "Edmund wants to marry Regan",
    "Regan says Goneril poisoned Lear",
    "If Lear dies, Regan becomes queen",
    "Regan might kill Lear",
    "Edgar beats Edmund at chess",
    "Kent hits on Regan",
    "Lear returns the book",
    "Lear flees the room",
    "Lear curses the storm",
    "Lear is really a bit tired",
    "Lear is a fool",
    "Lear is mad at Regan",
    "Cordelia loves cheese more than Lear",
    "Regan loves Edmund's hat",
    "My horse dies",
    "A bear runs in and kills Edmund's cat",
    "A messenger arrives and dies",
    "Lear sees a mouse and it dies",
    "Kent goes to the market",
    "Lear banishes Regan and Goneril",
    "Regan and Goneril die",
    "Regan or Goneril dies",
    "Cordelia marries Lear",
    "Kent stabs Edmund but misses",
    "Kent kills Edmund in his imagination",
    "Edgar marries Regan to Edmund",
    "Lear banishes Regan to her room",
    "Regan flees to the kitchen",
    "Cordelia is dead to me",
    "Regan hardly loves Edmund",
    "Regan drowns Lear in compliments",
    "Kent becomes a father",
    "It starts to rain",
    "@0 dies @99",
    "?!",
]


@cache
def scene(coming=BANISHMENT, cast=CAST):
    return Troupe("lead kent", "ham fool", beats={0: coming}, cast=cast).wings()


def read(words, *setting):
    troupe = scene(*setting)
    edit = understand(troupe.game.content, troupe.world, 1, words)
    assert edit.words == words
    return None if edit.kind == "free" else describe(troupe.world, edit)


@pytest.mark.parametrize("words", UNDERSTOOD)
def test_a_plain_statement_is_understood(words):
    assert read(words) == UNDERSTOOD[words]


@pytest.mark.parametrize("words", LEFT_ALONE)
def test_anything_else_is_a_stage_direction(words):
    assert read(words) is None


@pytest.mark.parametrize(
    ("coming", "words", "meaning"),
    [
        ("edgar duel edmund", "Edmund wins the duel", "Edmund kills Edgar in a duel."),
        ("edgar duel edmund", "Edmund survives", "Edgar disarms Edmund, and shows mercy."),
        ("edgar duel edmund", "Edgar survives", None),
        ("edgar duel edmund", "Edgar doesn't die", None),
        ("edgar duel edmund", "He dies", None),
        ("edgar duel edmund", "Edmund is killed", None),
        ("edgar wed regan", "Stop the wedding!", "The wedding of Edgar and Regan is called off."),
        ("edgar wed regan", "Stop the music!", None),
        (
            "edgar wed regan",
            "She refuses to marry him",
            "The wedding of Edgar and Regan is called off.",
        ),
        ("lear abdicate regan", "Lear keeps the crown", "Lear thinks again, and keeps the crown."),
    ],
)
def test_the_coming_beat_gives_the_words_their_sense(coming, words, meaning):
    assert read(words, coming) == meaning


def test_a_longer_name_is_not_taken_for_a_shorter():
    cast = (*CAST, Role("lady", "Lady Edgar", look="woman"))
    assert read("Lady Edgar stabs Edgar", BANISHMENT, cast) == "Lady Edgar murders Edgar."
