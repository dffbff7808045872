"""Timestamps and dependency: `benchmarks.mutations` checks that each rule has a test here."""

import headjudge
from tests.magic.boards import aura, edges, enchantment, order, solved


def test_the_witness_is_the_object_on_which_the_difference_shows():
    result = solved("Conversion", "Blood Moon", "Steam Vents", "Breeding Pool")
    assert edges(result) == {("Conversion", "Blood Moon", "applies_to"): ["Breeding Pool"]}
    assert result.steps[0].rules == ["305.7", "613.8a", "613.8b"]


def test_a_grant_applies_while_an_older_effect_waits_for_its_own_removal():
    result = solved(
        "Grizzly Bears",
        "Archetype of Imagination",
        aura("Flight", "Grizzly Bears"),
        aura("Frogify", "Archetype of Imagination"),
    )
    assert result.objects["Grizzly Bears"].keywords == ["flying"]


def test_switching_a_condition_on_or_off_is_existence_alone():
    cards = [
        enchantment("Gate", "As long as you control a Swamp, creatures you control are Zombies."),
        enchantment("Dry", "All Swamps are Plains."),
    ]
    on = solved("Grizzly Bears", "Gate", "Urborg, Tomb of Yawgmoth", cards=cards)
    assert list(edges(on)) == [("Gate", "Urborg, Tomb of Yawgmoth", "existence")]
    assert on.objects["Grizzly Bears"].subtypes == ["Zombie"]
    off = solved("Grizzly Bears", "Swamp", "Gate", "Dry", cards=cards)
    assert list(edges(off)) == [("Gate", "Dry", "existence")]
    assert off.objects["Grizzly Bears"].subtypes == ["Bear"]
    assert off.steps[-1].switched_off


def test_a_defining_ability_and_another_effect_never_depend_on_each_other():
    cards = [{"name": "Mimic Grove", "type_line": "Land Creature", "oracle_text": "Changeling"}]
    result = solved("Blood Moon", "Life and Limb", "Mimic Grove", cards=cards)
    assert order(result, "4")[0] == ("Mimic Grove", 1)
    assert not any("Mimic Grove" in edge[:2] for edge in edges(result))


def test_gaining_an_ability_to_borrow_changes_what_the_borrower_does():
    result = solved(
        "Experiment Kraj",
        {"card": "Grizzly Bears", "counters": {"+1/+1": 1}, "controller": "opponent"},
        {"card": "Cryptolith Rite", "controller": "opponent"},
    )
    assert list(edges(result)) == [("Experiment Kraj", "Cryptolith Rite", "what_it_does")]
    assert result.objects["Experiment Kraj"].mana == list("WUBRG")


def test_an_effect_with_a_part_in_layer_3_depends_on_a_change_to_its_text():
    sleight = {
        "resolve": "Sleight of Mind",
        "targets": ["Witness Protection"],
        "choices": {"from": "white", "to": "red"},
    }
    result = solved("Grizzly Bears", aura("Witness Protection", "Grizzly Bears"), sleight)
    assert ("Witness Protection", "Sleight of Mind", "text") in edges(result)
    assert result.objects["Grizzly Bears"].colors == ["R", "G"]


def test_one_timestamp_orders_own_abilities_then_counters_then_grants_by_age():
    cards = [
        enchantment("Lift", 'Artifacts you control have "Creatures you control have flying."'),
        enchantment("Drop", 'Artifacts you control have "Creatures you control lose flying."'),
        enchantment(
            "Rod",
            "Creatures you control have haste.\nCreatures you control lose haste.",
            "Artifact",
        ),
    ]
    rod = {"card": "Rod", "counters": {"reach": 1}}
    for grants, keywords in ((["Lift", "Drop"], []), (["Drop", "Lift"], ["flying"])):
        result = solved("Grizzly Bears", *grants, rod, cards=cards)
        assert result.objects["Grizzly Bears"].keywords == keywords
        texts = [step.text for step in result.steps if step.effect == "Rod"]
        assert ["haste" in text for text in texts] == [True, True, False, False, False]
        assert "counters" in texts[2]


def test_a_granted_effect_takes_the_later_timestamp_and_ties_go_by_the_holders_age():
    cards = [enchantment("Lift", 'Artifacts you control have "Creatures you control have flying."')]
    rings = [{"card": "Sol Ring", "id": name} for name in ("z", "a")]
    result = solved(*rings, "Grizzly Bears", "Gravity Sphere", "Lift", "Fervor", cards=cards)
    assert [name for name, _ in order(result, "6")] == [
        "Gravity Sphere",
        "Lift",
        "z",
        "a",
        "Fervor",
    ]


def test_a_new_counter_renews_the_timestamp_of_its_kind():
    bears = {"card": "Grizzly Bears", "counters": {"flying": 1}}
    more = {"put_counters": {"flying": 1}, "targets": ["Grizzly Bears"]}
    assert solved(bears, "Gravity Sphere").objects["Grizzly Bears"].keywords == []
    abilities = solved(bears, "Gravity Sphere", more).objects["Grizzly Bears"].abilities
    assert [ability.keyword for ability in abilities] == ["flying", "flying"]


def test_an_effect_waits_for_the_one_that_removes_its_ability():
    result = solved("Forest", "Urborg, Tomb of Yawgmoth", "Blood Moon")
    assert list(edges(result)) == [("Urborg, Tomb of Yawgmoth", "Blood Moon", "existence")]
    assert [(n.effect, n.removed_by, n.rule) for n in result.never_applied] == [
        ("Urborg, Tomb of Yawgmoth", "Blood Moon", "305.7")
    ]


def test_losing_an_object_is_a_dependency_too():
    result = solved("Blood Moon", "Breeding Pool", "Rootpath Purifier")
    assert edges(result) == {("Blood Moon", "Rootpath Purifier", "applies_to"): ["Breeding Pool"]}


def test_losing_an_ability_to_borrow_changes_what_the_borrower_does():
    result = solved(
        {"card": "Llanowar Elves", "zone": "graveyard"}, "Necrotic Ooze", "Yixlid Jailer"
    )
    assert list(edges(result)) == [("Necrotic Ooze", "Yixlid Jailer", "what_it_does")]


def test_resolved_effects_go_by_their_timestamps():
    theft = {"resolve": "Act of Treason", "targets": ["Gray Ogre"]}
    result = solved("Gray Ogre", theft | {"id": "z"}, theft | {"id": "a", "controller": "opponent"})
    assert order(result, "2") == [("z", 1), ("a", 1)]


def test_bonuses_apply_together_and_are_listed_oldest_first():
    result = solved("Gray Ogre", "Glorious Anthem", "Gaea's Anthem")
    assert order(result, "7c") == [("Glorious Anthem", 1), ("Gaea's Anthem", 1)]
    assert result.objects["Gray Ogre"].power == 4


def test_an_emblems_effect_can_wait():
    cards = [
        enchantment(
            "Pact",
            'You get an emblem with "Creatures you control with flying have haste."',
            "Sorcery",
        )
    ]
    result = solved("Gray Ogre", {"resolve": "Pact"}, "Levitation", cards=cards)
    assert list(edges(result)) == [("Pact", "Levitation", "applies_to")]


def test_a_granted_effect_is_as_new_as_its_grant_in_a_later_layer():
    grant = 'Artifacts you control have "Creatures you control have base power and toughness 3/3."'
    result = solved("Sol Ring", "Gray Ogre", "Humility", "Lift", cards=[enchantment("Lift", grant)])
    assert result.objects["Gray Ogre"].power == 3


def test_counters_put_on_together_go_by_the_age_of_their_objects():
    ogres = [{"card": "Gray Ogre", "id": name} for name in ("z", "a")]
    result = solved(*ogres, {"put_counters": {"flying": 1}, "targets": ["a", "z"]})
    assert order(result, "6") == [("z", 1), ("a", 1)]


def test_a_resolved_effect_goes_by_its_entry_in_a_proof():
    board = ["Gray Ogre", "Fervor", {"resolve": "Jump", "targets": ["Gray Ogre"]}]
    order_of = {"timestamps": {"before": [["Fervor", "Jump"]]}, "board": board}
    ruling = {"order": {"6": ["Fervor", "Jump"]}}
    assert headjudge.verify(order_of | {"expect": ruling}).verdict == "holds"
