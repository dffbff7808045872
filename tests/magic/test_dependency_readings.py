"""The readings of 613.8a, each on a board that sets it apart."""

import pytest

import headjudge
from headjudge.magic.layers.readings import OF_DEPENDENCY

URBORG = "Urborg, Tomb of Yawgmoth"
ZOMBIES = {"card": "Xenograft", "choices": {"creature_type": "Zombie"}}
VENTS = ["Conversion", "Blood Moon", "Steam Vents", "Breeding Pool"]


def doctored(name, old, new):
    return {"resolve": "Trait Doctoring", "targets": name, "choices": {"from": old, "to": new}}


def knight(*changes):
    return ["Silver Knight", *(doctored("Silver Knight", *each) for each in changes)]


@pytest.mark.parametrize(
    ("board", "name", "field", "by_default", "by_others", "others"),
    [
        (
            knight(("black", "green"), ("red", "black")),
            "Silver Knight",
            "keywords",
            ["first strike", "protection from black"],
            ["first strike", "protection from green"],
            {"text-outcome", "outcome"},
        ),
        (
            [
                *("Bad Moon", "Grizzly Bears"),
                *(doctored("Bad Moon", "red", "green"), doctored("Bad Moon", "black", "red")),
            ],
            "Grizzly Bears",
            "power",
            2,
            3,
            {"text-outcome", "outcome"},
        ),
        (
            ["Grizzly Bears", "Humility", {"resolve": "Jump", "targets": "Grizzly Bears"}],
            "Grizzly Bears",
            "keywords",
            ["flying"],
            [],
            {"outcome"},
        ),
        (
            [ZOMBIES, URBORG, "Kormus Bell"],
            URBORG,
            "subtypes",
            ["Swamp"],
            ["Swamp", "Zombie"],
            {"look-ahead"},
        ),
        (VENTS, "Steam Vents", "subtypes", ["Plains"], ["Mountain"], {"by-object", "outcome"}),
        (VENTS, "Breeding Pool", "subtypes", ["Plains"], ["Mountain"], {"outcome"}),
    ],
)
def test_a_reading_parts_from_the_default(board, name, field, by_default, by_others, others):
    assert getattr(headjudge.solve({"board": board}).objects[name], field) == by_default
    for reading in OF_DEPENDENCY:
        result = headjudge.solve({"board": board, "reading": reading})
        assert getattr(result.objects[name], field) == (
            by_others if reading in others else by_default
        )
        assert "default" in result.contested or reading not in others


def test_by_object_tells_the_order_for_each_object():
    steps = headjudge.solve(VENTS, reading="by-object").steps
    assert [(step.effect, *step.applied_to) for step in steps] == [
        ("Blood Moon", "Breeding Pool"),
        ("Conversion", "Breeding Pool"),
        ("Conversion", "Steam Vents"),
        ("Blood Moon", "Steam Vents"),
    ]


def test_only_a_plain_solve_takes_them():
    with pytest.raises(headjudge.Refusal, match="only a plain solve"):
        headjudge.outcomes(VENTS, reading="look-ahead")
    with pytest.raises(headjudge.Refusal, match="only a plain solve"):
        headjudge.solve(VENTS, reading="outcome", settle=True)


def test_ones_own_file_may_have_such_a_name(tmp_path):
    path = tmp_path / "outcome.lp"
    path.write_text(
        "#program decide(n, layer).\n"
        'ready(Step, "outcome", Effect) :- judging(n, Step, "outcome"), free(Step, Effect).'
    )
    assert headjudge.solve(VENTS, reading=str(path)).objects["Steam Vents"].subtypes == ["Plains"]
