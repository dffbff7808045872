"""What changes a permanent as it enters, and control of what was attached."""

import pytest

import headjudge
from tests.events.boards import check, check_both, solved

DINOSAURS = "Displaced Dinosaurs"
RING = "{card: Sol Ring, id: it}"
BEARS = "{card: Grizzly Bears, id: it}"
RETURNS = "leaves: it, {leaves: it, to: battlefield}"

POWERS = {
    "it enters later": (f"{DINOSAURS}, {RING}", 7),
    "it was there first": (f"{RING}, {DINOSAURS}", None),
    "it comes back": (f"{RING}, {DINOSAURS}, {RETURNS}", 7),
    "it comes back too late": (f"{DINOSAURS}, {RING}, leaves: {DINOSAURS}, {RETURNS}", None),
    "the source leaves": (f"{DINOSAURS}, {RING}, leaves: {DINOSAURS}", 7),
    "it is theirs": (f"{DINOSAURS}, {{card: Sol Ring, id: it, controller: opponent}}", None),
    "it is not historic": (f"{DINOSAURS}, {BEARS}", 2),
    "it is historic as it would be": (f"Mycosynth Lattice, {DINOSAURS}, {BEARS}", 7),
    "it is historic only later": (f"{DINOSAURS}, {BEARS}, Mycosynth Lattice", 2),
    "the source has no ability then": (f"{DINOSAURS}, Humility, {RING}, leaves: Humility", None),
    "the source is a copy": (
        f"{{card: {DINOSAURS}, id: theirs, controller: opponent}},"
        f" {{card: Clone, copy_of: theirs}}, {RING}",
        7,
    ),
    "it is copiable": (
        f"{DINOSAURS}, Sol Ring, {{card: Clone, id: it, controller: opponent, copy_of: Sol Ring}}",
        7,
    ),
    "a copy is changed after it copies": (
        f"Ornithopter, {DINOSAURS}, {{card: Clone, id: it, copy_of: Ornithopter}}",
        7,
    ),
    "an older effect sets the size in a later layer": (
        f"March of the Machines, Godhead of Awe, {DINOSAURS}, {RING}",
        1,
    ),
    "counters by the power then": (f"Master Biomancer, Glorious Anthem, {BEARS}", 6),
    "counters that are listed stand": (
        "Master Biomancer, {card: Grizzly Bears, id: it, counters: {+1/+1: 1}}",
        3,
    ),
    "counters as it comes back": (f"{BEARS}, Master Biomancer, {RETURNS}", 4),
    "counters from each": (f"Master Biomancer, Master Biomancer, {BEARS}", 8),
}


@pytest.mark.parametrize("name", POWERS)
def test_the_size_that_it_enters_with(name):
    board, power = POWERS[name]
    check_both(f"[{board}]", {"power": power})


def test_a_type_is_added_and_the_answer_says_why():
    result = solved(f"[Master Biomancer, {BEARS}, leaves: Master Biomancer]", settle=True)
    assert result.objects["it"].subtypes == ["Bear", "Mutant"]
    assert any("Master Biomancer changed it as it entered" in n for n in result.assumptions)


def test_many_of_a_card_that_is_let_be_are_answered():
    assert len(solved("[Master Biomancer, {card: Forest, count: 400}]").objects) == 401


def test_a_ruling_on_it_does_not_hold_in_any_order():
    scenario = {
        "board": [DINOSAURS, "Sol Ring"],
        "timestamps": "any",
        "expect": {"objects": {"Sol Ring": {"power": 7}}},
    }
    assert headjudge.verify(scenario).verdict == "refuted"


@pytest.mark.parametrize("spell", ["Fumble", "Murderous Spoils"])
@pytest.mark.parametrize("events", ["{}", "leaves: it, {}", "{}, leaves: it"])
def test_control_of_what_was_attached(spell, events):
    check(
        f"""[{BEARS}, {{card: Bonesplitter, controller: opponent, attached_to: it}},
        {{card: Skullclamp, controller: opponent}},
        {events.format(f"{{resolve: {spell}, targets: [it]}}")}]""",
        "objects: {Bonesplitter: {controller: you}, Skullclamp: {controller: opponent}}",
    )
