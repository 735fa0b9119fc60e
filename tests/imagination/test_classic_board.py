"""What the playtest notes say about the board."""

from itertools import combinations

from tests.imagination.scene import (
    AVALON,
    BOOTH,
    BRONZE,
    CRAYON,
    EMERALD,
    EVENTOPIA,
    FIRST_SIGHT,
    FOREST,
    FORTRESS,
    GARDEN,
    GRANNY,
    HALLOWS,
    HANDPRINT,
    HEART,
    HONNAH,
    METAPHORIA,
    MYTHVILLE,
    PALACE,
    POLE,
    SILVER,
    STAR,
    TOYLAND,
    content,
)

REALMS = {
    "Toyland": TOYLAND,
    "First Sight": FIRST_SIGHT,
    "Metaphoria": METAPHORIA,
    "Mythville": MYTHVILLE,
    "Eventopia": EVENTOPIA,
}
GATES = {BOOTH: "Toyland", STAR: "Metaphoria", GRANNY: "Eventopia"}


def within_two(start, avoiding=""):
    neighbours = content().board.neighbours
    near = set(neighbours[start]) - {avoiding}
    return near.union(*(neighbours[space] for space in near))


def test_nineteen_spaces_in_five_realms():
    expected = {land: ("bronze", realm) for realm, lands in REALMS.items() for land in lands}
    expected |= {land: ("silver", realm) for land, realm in GATES.items()} | {HEART: ("gold", "")}
    board = content().board
    assert {space.name: (space.ring, space.realm) for space in board.spaces} == expected
    assert (len(board.spaces), [realm.name for realm in board.realms]) == (19, list(REALMS))


def test_thirty_three_paths():
    inside = [pair for lands in REALMS.values() for pair in combinations(lands, 2)]
    silver = [(gate, to) for gate, realm in GATES.items() for to in (*REALMS[realm], HEART)]
    between = [
        (PALACE, HANDPRINT),
        (CRAYON, EMERALD),
        (FOREST, EMERALD),
        (HONNAH, AVALON),
        (GARDEN, HALLOWS),
        (POLE, FORTRESS),
    ]
    paths = content().board.paths
    assert (len(paths), set(paths)) == (33, {tuple(sorted(p)) for p in inside + silver + between})


def test_silver_is_the_only_way_to_the_heart():
    assert set(content().board.neighbours[HEART]) == set(SILVER)


def test_the_fortress_guards_the_only_path_from_eventopia_into_toyland():
    neighbours = content().board.neighbours
    assert [to for land in EVENTOPIA for to in neighbours[land] if to in TOYLAND] == [FORTRESS]


def test_the_forest_has_a_bypass_of_equal_length():
    assert EMERALD in within_two(HANDPRINT, avoiding=FOREST)


def test_six_lands_are_out_of_reach_on_the_first_turn():
    assert set(BRONZE) - within_two(HEART) == {*FIRST_SIGHT, *MYTHVILLE}
