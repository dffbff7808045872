"""The reasons that `explain` gives."""

import pytest

import headjudge
from headjudge.core.asp import Clock
from headjudge.magic.explain.explain import explain
from headjudge.magic.scenario.sources import load
from tests.rulings import ROOT

MOON = ["Conversion", "Blood Moon", "Steam Vents"]
THEIR_HUMILITY = {"card": "Humility", "controller": "opponent"}
BELLO = {"card": "Bello, Bard of the Brambles", "id": "Bello"}


def explained(board, **options):
    """Explain a board, without the search over its other orders."""
    return explain(load({"board": board}), clock=Clock(0), **options)


def on(target, spell, **keys):
    return {"resolve": spell, "targets": [target], **keys}


def test_a_dependency_has_its_witness_before_and_after():
    (reason,) = explained([*MOON, "Breeding Pool"]).dependencies
    (witness,) = reason.witnesses
    assert (reason.effect, reason.other, reason.fails) == ("Conversion", "Blood Moon", None)
    assert witness.object == "Breeding Pool"
    assert (witness.before, witness.after) == (["Forest", "Island"], ["Mountain"])
    assert "does not apply to Breeding Pool now, and would after Blood Moon" in reason.text


@pytest.mark.parametrize(
    ("board", "words"),
    [
        (["Urborg, Tomb of Yawgmoth", "Blood Moon"], "would remove the ability that makes it"),
        (
            [
                "Grizzly Bears",
                {"card": "Control Magic", "attached_to": "Grizzly Bears", "controller": "opponent"},
                {"card": "Steal Enchantment", "attached_to": "Control Magic"},
            ],
            "give controller opponent now, and controller you after Steal Enchantment",
        ),
    ],
)
def test_each_clause_says_what_would_change(board, words):
    texts = [reason.text for reason in explained(board).dependencies]
    assert [words in text for text in texts] == [True]


@pytest.mark.parametrize(
    ("board", "pair", "clause", "words"),
    [
        (MOON, ("Conversion", "Blood Moon"), "(b)", "has it already"),
        ([*MOON[:2], "Tundra"], ("Blood Moon", "Conversion"), "(b)", "would change nothing"),
        (MOON, ("Conversion", "Steam Vents"), "(a)", "Steam Vents has no effect"),
        (["Humility", "Glorious Anthem"], ("Glorious Anthem", "Humility"), "(a)", "in layer 7c"),
        (["Humility", BELLO, "Gilded Lotus"], ("Bello", "Humility"), "(b)", "goes on all the same"),
        (
            ["Woodland Changeling", {"card": "Conspiracy", "choices": {"creature_type": "Elf"}}],
            ("Woodland Changeling", "Conspiracy"),
            "(c)",
            "only Woodland Changeling is from a characteristic-defining ability",
        ),
        (
            ["Grizzly Bears", "Humility", on("Grizzly Bears", "Jump")],
            ("Jump", "Humility"),
            "(b)",
            "fixed as it resolved",
        ),
        (
            ["Grizzly Bears", "Fervor", "Humility"],
            ("Fervor", "Humility"),
            "(b)",
            "changes its outcome, and not what it does",
        ),
        (
            ["Grizzly Bears", "Fervor", "Levitation"],
            ("Fervor", "Levitation"),
            "(b)",
            "changes nothing that decides",
        ),
        (
            ["Humility", "Tarmogoyf", "Maro"],
            ("Tarmogoyf", "Maro"),
            "(b)",
            "never wait to apply at the same time",
        ),
    ],
)
def test_why_not_names_the_clause_that_fails(board, pair, clause, words):
    lines = explained(board, why_not=pair).why_not
    assert all(" fails" in line for line in lines)
    assert any(f"613.8a{clause} fails" in line and words in line for line in lines), lines


def test_why_not_says_so_when_it_does_depend():
    (line,) = explained([*MOON, "Breeding Pool"], why_not=("conversion", "BLOOD MOON")).why_not
    assert line.startswith("In layer 4 it does.")


def test_a_tempting_pair_is_told_unasked():
    (reason,) = explained(MOON).independent[:1]
    assert (reason.effect, reason.other, reason.fails) == ("Conversion", "Blood Moon", "613.8a(b)")


def test_a_change_in_a_later_layer_comes_too_late():
    birds = {"name": "Aviary", "type_line": "Enchantment"}
    birds["oracle_text"] = "Creatures with flying are Birds."
    scenario = {"cards": [birds], "board": ["Grizzly Bears", "Levitation", "Aviary"]}
    (reason,) = explain(load(scenario), clock=Clock(0)).independent
    assert (reason.effect, reason.layer, reason.fails) == ("Aviary", "4", "613.8a(a)")


@pytest.mark.parametrize(
    ("board", "rule", "applied", "goes_on"),
    [
        (["Magus of the Moon", "Humility", "Steam Vents"], "613.1f", ["4"], []),
        ([THEIR_HUMILITY, BELLO, "Gilded Lotus"], "613.1f", ["4"], ["6", "7b"]),
        (["Urborg, Tomb of Yawgmoth", "Blood Moon"], "305.7", [], []),
    ],
)
def test_the_three_fates_of_a_removed_ability(board, rule, applied, goes_on):
    (fate,) = explained(board).fates
    assert (fate.rule, fate.already_applied, fate.goes_on) == (rule, applied, goes_on)
    assert ("already applied in layer 4" in fate.text) == bool(applied)
    assert ("it goes on" in fate.text) == bool(goes_on)
    assert ("removed by 305.7" in fate.text) == (rule == "305.7")


def test_the_arithmetic_and_the_abilities_of_an_object():
    angel = "Serra Angel"
    board = ["Humility", angel, on(angel, "Twisted Image"), on(angel, "Jump")]
    board += [{"card": "Holy Strength", "attached_to": angel}]
    found = explained(board, object="serra angel")
    assert list(found.journeys) == [angel]
    assert [(s.layer, s.power, s.toughness) for s in found.arithmetic[angel]] == [
        (None, 4, 4),
        ("7b", 1, 1),
        ("7c", 2, 3),
        ("7d", 3, 2),
    ]
    assert [(each.ability, each.came, each.went) for each in found.abilities[angel]] == [
        ("flying", "printed", "removed by Humility in layer 6 (613.1f)"),
        ("vigilance", "printed", "removed by Humility in layer 6 (613.1f)"),
        ("flying", "from Jump in layer 6", None),
    ]


def test_a_star_is_printed_as_a_star():
    assert explained(["Maro"]).journeys["Maro"][0].startswith("As printed: */* green")


def test_an_ability_that_it_cannot_have():
    foe = {"card": "Archetype of Imagination", "controller": "opponent"}
    (history,) = explained([foe, "Grizzly Bears", "Levitation"]).abilities["Grizzly Bears"]
    assert "113.11" in history.went


def test_an_effect_that_has_ended_is_told():
    board = ["Grizzly Bears", on("Grizzly Bears", "Jump"), {"end_turn": True}]
    (line,) = explained(board).ended
    assert "Jump" in line and "514.2" in line


def test_without_an_entry():
    without = explained([*MOON, "Breeding Pool"], without="Breeding Pool").without
    (vents,) = without.differences
    assert (vents.given.subtypes, vents.other.subtypes) == (["Plains"], ["Mountain"])


def test_without_takes_along_what_needs_the_entry():
    board = ["Grizzly Bears", on("Grizzly Bears", "Jump")]
    board += [{"card": "Bonesplitter", "attached_to": "Grizzly Bears"}]
    without = explained(board, without="Grizzly Bears").without
    assert without.also_removed == ["Jump"]
    assert [(each.object, each.other.attached_to) for each in without.differences] == [
        ("Bonesplitter", None)
    ]
    assert explained(["Forest"], without="Forest").without.differences == []


@pytest.mark.parametrize(
    ("board", "matters"),
    [(["Grizzly Bears", "Fervor", "Humility"], True), (["Grizzly Bears", "Fervor"], False)],
)
def test_whether_the_order_matters(board, matters):
    assert headjudge.explain(board, time_limit=600).order_matters is matters


def test_out_of_time_the_order_is_unknown():
    assert explained(["Grizzly Bears", "Fervor", "Humility"]).order_matters is None


def test_judges_who_differ_are_told_with_what_they_get():
    board = ["Forest", "Savannah Lions"]
    board += [{"card": "Xenograft", "choices": {"creature_type": "Goblin"}}]
    board += [{"card": "Conspiracy", "choices": {"creature_type": "Saproling"}}, "Life and Limb"]
    lions = explained(board).readings["oldest-dependent"][-1]
    assert "Goblin" in lions.given.subtypes and "Goblin" not in lions.other.subtypes


@pytest.mark.parametrize("option", ["object", "without", "why_not"])
def test_an_unknown_id_is_refused_with_the_nearest(option):
    given = ("Conversion", "Blod Moon") if option == "why_not" else "Blod Moon"
    with pytest.raises(headjudge.Refusal, match='Did you mean "Blood Moon"'):
        explained(MOON, **{option: given})


@pytest.mark.parametrize("path", sorted(ROOT.glob("examples/seed/*"))[::3], ids=lambda p: p.stem)
def test_the_reasons_agree_with_the_result(path):
    found = explain(load(path), clock=Clock(0))
    steps = found.result.steps
    met = {(s.layer, d.effect, d.depends_on) for s in steps for d in s.dependencies}
    assert {(each.layer, each.effect, each.other) for each in found.dependencies} == met
    for name, state in found.result.objects.items():
        kept = [each for each in found.abilities[name] if not each.went]
        assert len(kept) == len(state.abilities)
        assert not any(step.source == "208.5" for step in found.arithmetic.get(name, []))


def test_an_object_that_an_effect_never_looks_at_is_no_witness():
    board = [
        "Glorious Anthem",
        {"card": "Forest", "controller": "opponent"},
        {"card": "Grizzly Bears", "controller": "opponent"},
        {"card": "Annex", "attached_to": "Forest"},
        "Kormus Bell",
        {"card": "Swamp", "zone": "graveyard"},
        {"card": "Sol Ring"},
        {"card": "Steal Artifact", "attached_to": "Sol Ring", "controller": "opponent"},
    ]
    assert [each.text for each in explained(board).independent] == []
