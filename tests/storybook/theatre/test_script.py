"""The play as performed, in all three formats."""

import re

import pytest
from msgspec.structs import replace

from game import storybook
from game.content.paths import shipped
from game.core.contract import Pass
from game.core.errors import PlayerError
from game.core.history import Entry
from game.storybook.theatre.telling import tell
from game.storybook.theatre.titles import TITLES
from game.theatre import actions as do
from game.theatre.aspects import Aspect
from game.theatre.events import stage
from game.theatre.kinds import KINDS
from game.theatre.script import Beat, Role
from game.theatre.steps.lines import Speak
from game.theatre.world import Edit
from tests.storybook.test_printing import MARKUP
from tests.theatre.troupe import CAST, RULER, Troupe

FOUNTAIN = [
    "INT. CAVE",
    ".CAVE",
    "CUT TO:",
    "> a <",
    "(a)",
    "~a",
    "@a",
    "= a",
    "[[a]]",
    "]] a",
    "a ^",
]
EVERYTHING = [*MARKUP, *FOUNTAIN, "/* a */", "a #1#", "\\*a\\*"]


@pytest.fixture(scope="module")
def performed():
    """Cordelia is spared, and Kent is murdered in the second Act."""
    beats = {0: "lear banish cordelia", 5: "edmund murder kent"}
    troupe = Troupe("villain kent", "ham lear", beats=beats, people={2}).notes()
    troupe.do(0, do.Compel(2, RULER)).do(2, do.Obey()).do(0, do.Direct(2)).do(2, do.Say("Poor me."))
    troupe.wings().do(1, do.Rumour("lear", "regan", "She snores."))
    troupe.do(1, do.Cut(), do.Write("lear relents")).do(0, do.SizeUp("minor", "pathos"))
    troupe.do(0, do.Refuse()).do(1, do.Force()).roll(6, 6, 4)
    troupe.until(Speak).do(2, do.SpeakAloud()).do(0, do.Say("Thank you."))
    troupe.notes(slot=1).do(0, do.Decree(Edit("poison", "regan", mortal=True)))
    troupe.give(1, 4).wings(slot=1).do(1, do.Enter(), do.Strike("fool", False), do.Summon("edgar"))
    return troupe.carry(2, Edit("set", value="street")).finish()


@pytest.fixture
def fountain(tmp_path):
    def export(match, *censor):
        storybook.export(match, tmp_path / "play.fountain", *censor)
        return (tmp_path / "play.fountain").read_text(encoding="utf-8")

    return export


def test_the_script_tells_what_happened_in_order(performed, read, suffix):
    _, villain, ham = (seat.name for seat in performed.game.setup.seats)
    read(performed.match, suffix).tells(
        *("A Trial", villain, "The Villain", ham, "The Ham", "The Persons of the Play"),
        *("Lear", ham, "Kent", villain, f"{villain}, from Act III"),
        *("Act I", "Title 1", "Formal Court", "Enter Lear and Cordelia."),
        *("Lear pulls rank", "to the audience", "Poor me.", "about Regan", "She snores."),
        *(f"“Cut!” cries {villain}", "lear relents", "forced with 16 against 15"),
        *("Struck out: Lear banishes Cordelia.", "Lear has sent for Cordelia"),
        *("Lear speaks, in words that nobody wrote down.", "Cordelia", "Thank you."),
        *("Lear relents, and lets Cordelia stay.", "Exit Cordelia.", "Scene 2"),
        *(
            "has not long to live",
            "Enter Kent, uninvited.",
            "Kent lashes out, and wounds the Fool.",
        ),
        *(
            "Kent calls for Edgar.",
            "accepted",
            "Street",
            "Regan can hold out no longer",
            "Curtain.",
        ),
        *("Act II", "Edmund murders Kent.", "Act III", "With Kent dead", "Act V", "The End"),
        *("Kent and Regan die.", "Applause", "A secret wish", "of 5 stars", "The Playwright"),
    )


def test_the_script_comes_from_the_events_alone(performed):
    match = performed.match
    blind = type(match)(match.game, None, match.opening, match.history)
    assert tell(blind) == tell(match)


def test_a_play_can_be_told_at_any_point_and_gives_no_ambition_away(performed):
    match = performed.match
    for length in range(0, 60, 2):
        folio = tell(type(match)(match.game, None, match.opening, match.history[:length]))
        assert folio.review is None and "secret" not in repr(folio)


def test_an_unfinished_play_is_printed_as_far_as_it_goes(read, suffix):
    troupe = Troupe("lead kent", "ham lear").wings().carry(1, Edit("wound", "lear"))
    read(troupe.match, suffix).tells("Enter Lear", "Lear is wounded", "yet to be played")


def test_an_act_that_is_mostly_rebuilt_is_named_for_its_gravest_beat():
    troupe = Troupe("lead kent", "ham lear").cast()
    beats = (
        Beat("woo", "edgar", "regan"),
        Beat("murder", "goneril", "edmund"),
        Beat("brood", "lear"),
    )
    troupe.do(0, *(do.Rewrite(slot, beat) for slot, beat in enumerate(beats)))
    troupe.wings(slot=4).carry(1, Edit("prevent")).wings(slot=5).carry(1, Edit("prevent"))
    titles = [act.title for act in tell(troupe.finish().match).acts]
    assert titles[:2] == ["The Murder of Edmund", "Title 2"]


def test_every_kind_of_beat_has_a_title_and_an_emblem():
    emblems = {path.stem for path in shipped("assets", "art", "emblems").glob("*.svg")}
    assert set(TITLES) == set(KINDS) <= emblems


def everywhere(words):
    """A match with the same words in every place that a player can write."""
    name = words[: do.MAX_NAME]
    cast = (*CAST, Role("odd", words, words, aspects=(Aspect("invented", name=name),)))
    troupe = Troupe("villain kent", "ham odd", cast=cast, beats={0: "odd banish cordelia"})
    setup = troupe.game.setup
    troupe.cast().do(0, do.ChoosePlace(f"x{name[:20]}")).wings()
    troupe.do(1, do.Rumour("odd", "regan", words))
    troupe.propose(1, Edit("detail", value=f"{words} x", words=words))
    troupe.do(0, do.SizeUp("minor", "ethos"), do.Accept())
    troupe.carry(2, Edit("place", value=name)).until(Speak).do(2, do.Say(words))
    troupe.match.history.append(Entry(0, Pass(), (stage.SetChosen("street", words),)))
    seats = tuple(replace(seat, name=words) for seat in setup.seats)
    play = replace(troupe.game.content, title=words, synopsis=words)
    troupe.match.game = type(troupe.game)(replace(setup, seats=seats), play)
    return troupe.match


@pytest.fixture(scope="module")
def hostile():
    return {words: everywhere(words) for words in ["Zzyzx", *EVERYTHING]}


def test_players_text_stays_text_on_the_page(hostile, read, suffix):
    plain = read(hostile["Zzyzx"], suffix)
    for words in MARKUP if suffix == ".md" else MARKUP[:4]:
        page = read(hostile[words], suffix)
        assert page.elements == plain.elements, words
        assert "".join(words.split()) in "".join(page.text.split())


def shape(source):
    """What each line of Fountain is, by the marks that the format gives meaning to."""
    assert not re.search(r"(?<!\\)\*|_|\\(?!\*)|\^", source)
    marks = (
        r"Title:|Credit:|Author:|===$|#+ |> (?=.* <$)|INT\. |EXT\. |\[\[(?=[^][]*\]\]$)|[!@(~>.=]|$"
    )
    assert not re.search(r".\[\[|.#.*#$", source.replace("## ", ""), re.MULTILINE)
    return [(found := re.match(marks, line)) and found[0] for line in source.splitlines()]


def test_players_text_stays_text_in_fountain(hostile, fountain):
    plain = shape(fountain(hostile["Zzyzx"]))
    assert plain.count(None) == plain.count("@") == 1
    for words in EVERYTHING:
        assert shape(fountain(hostile[words])) == plain, words


def test_fountain_has_the_forms_that_its_readers_know(performed, fountain):
    source = fountain(performed.match)
    assert source.startswith("Title: A Trial\n")
    for form in (
        "# ACT I: Title 1",
        "INT. PALACE - FORMAL COURT",
        "@LEAR\n(to the audience)\nPoor me.",
        "@CORDELIA\nThank you.",
        "!Edmund murders Kent.",
        "EXT. STREET - DEN OF THIEVES",
        "> The End <",
    ):
        assert f"\n\n{form}\n\n" in source


def test_the_censor_sees_everything(hostile, read, fountain, tmp_path):
    def censor(text):
        return text.replace("Zzyzx", "*****")

    for suffix in ".html", ".md":
        read(hostile["Zzyzx"], suffix, censor)
    fountain(hostile["Zzyzx"], censor)
    for path in tmp_path.iterdir():
        assert "zzyzx" not in path.read_text(encoding="utf-8").lower()


def test_html_fetches_nothing(performed, read, tmp_path):
    page = read(performed.match, ".html")
    assert set(page.values("href")) <= {f"#{anchor}" for anchor in page.values("id")}
    source = (tmp_path / "book.html").read_text(encoding="utf-8")
    assert not any(live in source for live in ("<script", "<link", " src=", "://", "@import"))


def test_a_history_that_contradicts_itself_is_refused(tmp_path):
    match = Troupe("lead kent", "ham lear").match
    match.history.append(Entry(0, Pass(), (stage.Left(("hamlet",)),)))
    with pytest.raises(PlayerError, match="contradicts itself"):
        storybook.export(match, tmp_path / "play.md")
