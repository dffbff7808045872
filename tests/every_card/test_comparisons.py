"""`given`, comparisons and statuses, on one board."""

import pytest

import headjudge
from headjudge import Refusal

BEARS = "Grizzly Bears"
GROWTH = {"resolve": "Giant Growth", "id": "Growth", "targets": [BEARS]}


def verdict(board, id=BEARS, keys=(), **claim):
    return headjudge.verify({"board": board, "expect": {"objects": {id: claim}}, **dict(keys)})


def as_(plus=0, **source):
    return {"as": source or "printed"} | ({"plus": plus} if plus else {})


CLONED = [BEARS, {"card": "Clone", "copy_of": BEARS}, GROWTH]
MOON = ["Steam Vents", "Blood Moon"]
STATED = [{"card": BEARS, "tapped": True, "damage": 1, "counters": {"+1/+1": 2}, "token": True}]


@pytest.mark.parametrize(
    ("board", "id", "field", "true", "false"),
    [
        ([BEARS, GROWTH], BEARS, "power", as_(3), as_()),
        ([BEARS, GROWTH, "Humility"], BEARS, "power", as_(3, without="Growth"), as_(3)),
        (
            [BEARS, GROWTH, "Humility"],
            BEARS,
            "power",
            as_(2, before="Growth"),
            as_(3, before="Growth"),
        ),
        (CLONED, BEARS, "power", as_(3, object="Clone"), as_(object="Clone")),
        (CLONED, "Clone", "power", as_(copiable=BEARS), as_(object=BEARS)),
        (CLONED, "Clone", "name", as_(copiable=BEARS), as_()),
        (CLONED, "Clone", "abilities", as_(object=BEARS), as_()),
        (MOON, "Steam Vents", "subtypes", as_() | {"lacks": ["island"]}, as_()),
        (MOON, "Steam Vents", "mana", as_() | {"lacks": ["blue"]}, as_() | {"has": ["G"]}),
        (["Eldrazi Skyspawner"], "Eldrazi Skyspawner", "colors", as_(), as_() | {"has": ["U"]}),
        (["Forest"], "Forest", "power", as_(), as_(1)),
        (["Forest"], "Forest", "power", None, {"at_most": 9}),
        ([BEARS], BEARS, "power", {"at_least": 2, "at_most": 2}, {"at_least": 3}),
        (STATED, BEARS, "tapped", True, False),
        (STATED, BEARS, "token", True, False),
        (STATED, BEARS, "damage", 1, {"at_most": 0}),
        (STATED, BEARS, "counters", {"p1p1": 2}, {}),
        ([*STATED, {"end_turn": True}], BEARS, "damage", 0, 1),
        ([BEARS, {"turn_face_down": BEARS}], BEARS, "face_down", True, False),
    ],
)
def test_a_claim_holds_and_its_neighbour_does_not(board, id, field, true, false):
    assert verdict(board, id, **{field: true}).verdict == "holds"
    [failure] = verdict(board, id, **{field: false}).failures
    assert failure.claim == f"{id}.{field}"


def test_two_cards_abilities_are_unlike_though_our_words_for_them_are_not():
    board = ["Soul Warden", "Soul's Attendant"]
    assert verdict(board, "Soul Warden", abilities=as_(object=board[1])).verdict == "refuted"


def test_without_an_entry_the_others_fix_their_objects_afresh():
    board = ["Forest", "Living Plane", {"resolve": "Overrun"}]
    assert verdict(board, "Forest", keywords=as_(without="Living Plane")).failures[0].want == []


def test_a_comparison_is_made_in_every_order_and_with_every_added_entry():
    board = [BEARS, "Fervor", "Humility"]
    claim = {"keywords": as_(without="Fervor")}
    assert verdict(board, **claim).verdict == "holds"
    assert verdict(board, keys={"timestamps": "any"}, **claim).failures[0].got == ["haste"]
    pool = {"pool": ["Forest", "Glorious Anthem"], "at_most": 1}
    assert verdict([BEARS, GROWTH], keys=pool, power=as_(3, without="Growth")).verdict == "holds"
    assert verdict([BEARS, GROWTH], keys=pool, power=as_(3)).added == ["Glorious Anthem"]


def test_a_board_of_which_given_is_false_is_outside_the_ruling():
    board, keys = [BEARS, "Fervor", "Humility"], {"timestamps": "any"}
    given = {"given": {"order": {6: ["Fervor", "Humility"]}}}
    assert verdict(board, keys=keys, keywords=[]).verdict == "refuted"
    assert verdict(board, keys=keys | given, keywords=[]).verdict == "holds"
    with pytest.raises(Refusal, match="false of every board"):
        verdict(board, keys={"given": {"objects": {BEARS: {"power": 7}}}}, keywords=[])


def test_solve_passes_over_given():
    assert headjudge.solve({"board": [BEARS], "given": {"nonsense": 1}}).objects[BEARS].power == 2


PLAYS = [{"cast": "Giant Growth", "targets": [BEARS]}, {"cast": "Shock", "targets": [BEARS]}]


@pytest.mark.parametrize(
    ("field", "true", "false"),
    [
        ("power", as_(3, before="Giant Growth"), as_(3, before="Shock")),
        ("damage", as_(2, before="play 2"), as_(before="play 2")),
        ("zone", as_(without="Shock"), as_(without="Giant Growth")),
        ("power", as_(3), as_(copiable=BEARS)),
    ],
)
def test_a_game_is_compared_with_another(field, true, false):
    assert verdict([BEARS], keys={"plays": PLAYS}, **{field: true}).verdict == "holds"
    assert verdict([BEARS], keys={"plays": PLAYS}, **{field: false}).verdict == "refuted"


def test_given_keeps_to_some_lines_of_play():
    board, plays = [BEARS, "Hill Giant"], {"plays": [{"cast": "Innocent Blood"}]}
    given = {"given": {"objects": {"Hill Giant": {"zone": "graveyard"}}}}
    assert verdict(board, keys=plays, zone="battlefield").verdict == "refuted"
    assert verdict(board, keys=plays | given, zone="battlefield").verdict == "holds"
    with pytest.raises(Refusal, match="depends on choices"):
        verdict([*board, "Forest"], keys=plays, zone=as_(without="Forest"))


@pytest.mark.parametrize(
    ("claim", "said"),
    [
        ({"power": as_(without="Grwth")}, "nothing on the board has that id"),
        ({"power": as_(without=BEARS)}, "Grizzly Bears is not there"),
        ({"power": as_(without="Growth", before="Growth")}, "takes one of"),
        ({"power": as_() | {"has": ["flying"]}}, "do not go with"),
        ({"power": {}}, "nothing is claimed"),
        ({"colors": as_(1)}, "is for a number"),
        ({"keywords": as_() | {"lacks": ["flyng"]}}, "not a word"),
        ({"tapped": as_()}, "neither printed nor copiable"),
        ({"counters": {"chrage": 0}}, "nothing here speaks of"),
    ],
)
def test_a_claim_that_could_hold_by_a_slip_is_refused(claim, said):
    with pytest.raises(Refusal, match=said):
        verdict([BEARS, GROWTH], **claim)
