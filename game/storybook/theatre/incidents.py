"""Stage directions for what goes on around a beat: Compels, blows, rumours and Edits."""

from game.storybook.theatre.folio import Direction
from game.theatre.aspects import CRAFTS, MEANINGS
from game.theatre.events import stage
from game.theatre.events.base import Happening
from game.theatre.wording import capital, describe, fill, label
from game.theatre.world import Edit, World

_HARMS = {
    ("wound", False): "A blade flashes, and {A} is wounded.",
    ("wound", True): "A blade flashes, and {A} takes a wound that will not heal.",
    ("poison", False): "{A} drinks from the wrong cup, and is poisoned.",
    ("poison", True): "{A} drinks from the wrong cup, and has not long to live.",
}


def _sentence(words: str) -> str:
    return capital(words) + "." * words[-1:].isalnum()


def of_edit(world: World, edit: Edit, cause: str = "") -> Direction | None:
    """An Edit to the beat or the Set has none, for it shows in what follows."""
    if edit.beat or edit.kind == "set":
        return None
    emblem: str = {"cure": "heal", "quirk": "pathos", "detail": "ethos"}.get(edit.kind, edit.kind)
    if edit.aspect:
        who, emblem = world.roles[edit.who].name, edit.aspect.kind
        text = f"It now comes out that {who} is {label(world, edit.aspect)}."
    elif (edit.kind, edit.mortal) in _HARMS:
        text = fill(world, _HARMS[edit.kind, edit.mortal], edit.who)
    elif edit.kind == "place":
        text = f"The scenery parts, to show a new Place: {edit.value}."
    else:
        text = _sentence(describe(world, edit))
    picture = "theatre/quill" if edit.kind == "free" else f"emblems/{emblem}"
    return Direction(text, "incident", picture, cause)


def of_event(world: World, event: Happening) -> Direction | None:
    match event:
        case stage.Spurred(role, other, _, aspect):
            kind = world.actors[world.seat_of(role)].type
            assert kind
            spur = MEANINGS[aspect.kind].compel if aspect else CRAFTS[kind].direction
            cause = f"Compel: {label(world, aspect)}" if aspect else "Direction"
            picture = f"emblems/{aspect.kind if aspect else kind}"
            return Direction(fill(world, spur.does, role, other), "incident", picture, cause)
        case stage.Decreed(edit):
            return of_edit(world, edit, "The Playwright’s pen")
        case stage.Struck(role, victim, poison):
            deed = "slips a sickening drop into the cup of" if poison else "lashes out, and wounds"
            text = fill(world, f"{{A}} {deed} {{B}}.", role, victim)
            picture = "emblems/poison" if poison else "emblems/wound"
            return Direction(text, "incident", picture, "Villainy")
        case stage.Rumoured(_, hearer, about, words):
            whisper = fill(world, "A whisper about {B} reaches the ear of {A}", hearer, about)
            text = f"{whisper}: “{words}”" if words else f"{whisper}."
            return Direction(text, "incident", "emblems/rumour", "Rumour")
        case stage.Entered((role,), "summons", caller):
            return Direction(fill(world, "{A} calls for {B}. Enter {B}.", caller, role), "move")
        case stage.Entered((role,), "force"):
            return Direction(fill(world, "Enter {A}, uninvited.", role), "move")
    return None
