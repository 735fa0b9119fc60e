"""What a member can do. `Pass` also declines a pick, lets a line stand and stops spending."""

from game.committee.story import Kind
from game.core.contract import Action, Pass


class Create(Action, frozen=True, tag="create"):
    """`of` holds the character that it belongs to, or those that a Relationship joins (R3)."""

    kind: Kind
    text: str = ""
    of: tuple[int, ...] = ()
    free = ("text", "of")


class Object(Action, frozen=True, tag="object"):
    pass


class Invest(Action, frozen=True, tag="invest"):
    card: int


class Choose(Action, frozen=True, tag="choose"):
    card: int


class Oppose(Action, frozen=True, tag="oppose"):
    """`stake` follows "wants to", and is left empty when it is said aloud."""

    card: int
    stake: str = ""
    free = ("stake",)


class Bring(Action, frozen=True, tag="bring"):
    """Bring, steal or invite a card. For a line said `aloud`, `line` is an optional caption."""

    card: int
    line: str = ""
    aloud: bool = False
    free = ("line", "aloud")


class Veto(Action, frozen=True, tag="veto"):
    pass


class Join(Action, frozen=True, tag="join"):
    side: int


class Enhance(Action, frozen=True, tag="enhance"):
    card: int


class Reduce(Action, frozen=True, tag="reduce"):
    card: int


class Reword(Action, frozen=True, tag="reword"):
    card: int
    text: str = ""
    free = ("text",)


class Delete(Action, frozen=True, tag="delete"):
    card: int


AnyAction = (
    Pass
    | Create
    | Object
    | Invest
    | Choose
    | Oppose
    | Bring
    | Veto
    | Join
    | Enhance
    | Reduce
    | Reword
    | Delete
)
