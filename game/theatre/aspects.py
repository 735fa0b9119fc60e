"""Parts, Plots, Sets and Places, and the Types and Chops of the Actors who play them."""

from typing import Literal, NamedTuple, get_args

from msgspec import Struct

Chop = Literal["logos", "pathos", "ethos"]
Type = Literal["lead", "ham", "villain", "ingenue"]
SetId = Literal["palace", "nature", "street"]
Size = Literal["trivial", "minor", "major"]
PartId = Literal["ruler", "exile", "maiden", "magician", "fool", "knight", "hero"]
PlotId = Literal["family", "love", "forsworn", "betrayer", "enemy", "friend"]
AspectId = PartId | PlotId | Literal["invented"]

CHOPS: tuple[Chop, ...] = get_args(Chop)
TYPES: tuple[Type, ...] = get_args(Type)
SETS: tuple[SetId, ...] = get_args(SetId)
SIZES: tuple[Size, ...] = get_args(Size)
PARTS: tuple[PartId, ...] = get_args(PartId)
PLOTS: tuple[PlotId, ...] = get_args(PlotId)

TARGETS: dict[Size, int] = {"trivial": 10, "minor": 15, "major": 20}
PLACES: dict[SetId, tuple[str, ...]] = {
    "palace": ("Formal Court", "Extravagant Party", "Solemn Coronation"),
    "nature": ("Fairie Glade", "Dense Woods", "Scottish Moor"),
    "street": ("Den of Thieves", "Open Market", "Back Alley"),
}


class Aspect(Struct, frozen=True, omit_defaults=True):
    """A Part, or with `toward` a Plot. `name` is a kin's word, or what a player invented."""

    kind: AspectId
    toward: str = ""
    name: str = ""

    @property
    def is_plot(self) -> bool:
        return bool(self.toward)

    def same_as(self, other: "Aspect") -> bool:
        named = self.kind != "invented" or self.name.casefold() == other.name.casefold()
        return named and (self.kind, self.toward) == (other.kind, other.toward)


class Chops(Struct, frozen=True):
    logos: int = 2
    pathos: int = 2
    ethos: int = 2

    def of(self, chop: Chop) -> int:
        return {"logos": self.logos, "pathos": self.pathos, "ethos": self.ethos}[chop]


SPREADS = tuple(
    Chops(logos, pathos, 6 - logos - pathos)
    for logos in (3, 2, 1)
    for pathos in (3, 2, 1)
    if 3 <= logos + pathos <= 5
)


class Spur(NamedTuple):
    """What a Compel or a Direction makes character A do to B, and what that changes."""

    demand: str
    does: str
    changes: str = ""


class Meaning(NamedTuple):
    label: str
    invoke: str
    compel: Spur


MEANINGS: dict[AspectId, Meaning] = {
    "ruler": Meaning(
        "The Ruler",
        "in matters of crown, court and justice",
        Spur(
            "Pull rank, whoever is listening.",
            "{A} pulls rank, and {B} resents it.",
            "not disguised A, suspects B A",
        ),
    ),
    "exile": Meaning(
        "The Exile",
        "against those who cast you out",
        Spur(
            "Show that you do not belong here.",
            "{A} gets every custom wrong, and {B} grows wary.",
            "suspects B A",
        ),
    ),
    "maiden": Meaning(
        "The Maiden",
        "in courtship, or with anyone who wants you",
        Spur("Trust nobody.", "{A} will not trust a word that {B} says.", "suspects A B"),
    ),
    "magician": Meaning(
        "The Magician",
        "for spells, potions, omens and changes of scene",
        Spur(
            "Pay what you owe the spirits.",
            "{A} turns aside to keep a bargain with the spirits.",
            "secret A",
        ),
    ),
    "fool": Meaning(
        "The Fool",
        "to tell the mighty the truth",
        Spur("Get a laugh, or lose your head.", "{A} capers until {B} has to laugh.", "friend B A"),
    ),
    "knight": Meaning(
        "The Knight",
        "when blades are out, or to stay a ruler's hand",
        Spur(
            "Let no slight go unanswered.",
            "{A} takes offence, and flings a glove at {B}.",
            "enemy A B",
        ),
    ),
    "hero": Meaning(
        "The Hero",
        "to save or help another",
        Spur(
            "Promise help, whatever it costs.",
            "{A} rashly vows to stand by {B}, come what may.",
            "forsworn A B",
        ),
    ),
    "family": Meaning(
        "Kin to {B}",
        "in anything that touches your kin",
        Spur(
            "Say what only family would say.",
            "{A} drags up an old family grievance against {B}.",
            "wronged A B",
        ),
    ),
    "love": Meaning(
        "In Love with {B}",
        "for the sake of the one you love",
        Spur(
            "Make a fool of yourself for love.",
            "{A} sighs over {B} so loudly that everyone knows.",
            "love A B, courted A B",
        ),
    ),
    "forsworn": Meaning(
        "Forsworn to {B}",
        "in the service of your liege",
        Spur(
            "Serve on, wanted or not.",
            "{A} swears again to follow {B}, wanted or not.",
            "forsworn A B, spared A B",
        ),
    ),
    "betrayer": Meaning(
        "Betrayer of {B}",
        "to hurt the one who trusts you",
        Spur(
            "Let them guess what you have done.",
            "{A} cannot resist a boast, and word of it reaches {B}.",
            "secret A, suspects B A",
        ),
    ),
    "enemy": Meaning(
        "Enemy of {B}",
        "to bring your enemy down",
        Spur(
            "Lash out, and think later.",
            "{A} curses {B} in public, without a thought for the cost.",
            "wronged A B, enemy B A",
        ),
    ),
    "friend": Meaning(
        "Friend to {B}",
        "to help your friend, or stop them doing wrong",
        Spur(
            "Take your friend's side, right or wrong.",
            "{A} speaks up for {B}, right or wrong.",
            "friend B A, spared A B",
        ),
    ),
    "invented": Meaning(
        "",
        "when the Edit touches the character that it is about",
        Spur("Live up to it.", "{A} plays it to the hilt."),
    ),
}


class Craft(NamedTuple):
    """A Type's two abilities, and its Direction."""

    name: str
    onstage: str
    offstage: str
    direction: Spur


CRAFTS: dict[Type, Craft] = {
    "lead": Craft(
        "The Lead",
        "Pay 1 to bring one more Part than your Logos allows.",
        "Pay 1 for an Actor who has run out.",
        Spur(
            "Stand and face the threat.",
            "{A} stands firm against {B}, who will remember it.",
            "enemy B A",
        ),
    ),
    "ham": Craft(
        "The Ham",
        "Yell “Cut!” for free.",
        "Pay 1 to compel an Actor to call you on.",
        Spur("Give us a soliloquy.", "{A} steps to the footlights."),
    ),
    "villain": Craft(
        "The Villain",
        "Pay 1 to wound or poison someone, with no roll.",
        "Pay 1 to start a nasty rumour.",
        Spur(
            "Refuse a plea for mercy.",
            "{B} pleads for kindness, and {A} turns coldly away.",
            "wronged A B, not spared A B",
        ),
    ),
    "ingenue": Craft(
        "The Ingenue",
        "Pay 1 to reroll your failed Pathos roll.",
        "Pay 1 to reroll another's failed Logos roll.",
        Spur(
            "Walk into danger.",
            "{A} trusts {B} with a secret that could ruin them both.",
            "secret A, friend A B",
        ),
    ),
}
