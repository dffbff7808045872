"""A card of a pool goes every way that it can enter."""

import pytest

import headjudge
from headjudge import Refusal

BEARS = "Grizzly Bears"


def verdict(board, pool, name, at_most=1, **fields):
    scenario = {"board": board, "pool": pool, "at_most": at_most}
    return headjudge.verify(scenario | {"expect": {"objects": {name: fields}}}, cross_check=True)


def added(found):
    entries = found.counterexample["board"]
    return [e for e in entries if isinstance(e, dict) and e.get("id", e.get("card")) in found.added]


@pytest.mark.parametrize(
    ("board", "card", "name", "claim", "keys"),
    [
        ([BEARS], "Hopeful Eidolon", BEARS, {"power": 2}, {"attached_to": BEARS}),
        (["Nightmare"], "Bonesplitter", "Nightmare", {"power": 0}, {"attached_to": "Nightmare"}),
        (
            ["Young Wolf"],
            "Mayor of Avabruck",
            "Young Wolf",
            {"power": 1},
            {"face": "Howlpack Alpha"},
        ),
        (
            ["Molimo, Maro-Sorcerer"],
            "Emeria's Call",
            "Molimo, Maro-Sorcerer",
            {"power": 0},
            {"face": "Emeria, Shattered Skyclave"},
        ),
        (
            ["Crusader of Odric"],
            "Zoetic Cavern",
            "Crusader of Odric",
            {"power": 1},
            {"face_down": True},
        ),
        (
            ["Glorious Anthem", BEARS],
            "Copy Enchantment",
            BEARS,
            {"power": 3},
            {"copy_of": "Glorious Anthem"},
        ),
        (
            [BEARS, "Serra Angel", {"card": "Holy Strength", "attached_to": "Serra Angel"}],
            "Copy Enchantment",
            BEARS,
            {"power": 2},
            {"copy_of": "Holy Strength", "attached_to": BEARS},
        ),
        (
            ["Raging Goblin", {"card": "Goblin King", "zone": "graveyard"}],
            "Body Double",
            "Raging Goblin",
            {"power": 1},
            {"copy_of": "Goblin King"},
        ),
    ],
)
def test_a_way_to_enter_is_tried(board, card, name, claim, keys):
    assert added(verdict(board, [card], name, **claim)) == [{"card": card} | keys]


@pytest.mark.parametrize(
    ("board", "card"),
    [
        (["Glorious Anthem", BEARS], "Clone"),
        (
            [{"card": "Benalish Marshal", "controller": "opponent"}, "Glorious Anthem", BEARS],
            "Mirror Image",
        ),
        ([{"card": "Benalish Marshal", "zone": "graveyard"}, "Glorious Anthem", BEARS], "Clone"),
    ],
)
def test_a_copy_takes_no_original_that_its_wording_does_not_allow(board, card):
    assert verdict(board, [card], BEARS, power=3).verdict == "holds"


def test_an_original_is_judged_as_it_is_at_the_place_of_the_copy():
    song = {"card": "Song of the Dryads", "attached_to": "Opalescence"}
    board = [BEARS, "Glorious Anthem", "Opalescence", song]
    assert added(verdict(board, ["Clone"], BEARS, power=3)) == [
        {"card": "Clone", "copy_of": "Glorious Anthem"}
    ]


def test_a_copy_may_copy_another_card_of_the_pool():
    pool = ["Copy Enchantment", "Night of Souls' Betrayal"]
    scenario = {"board": [BEARS], "pool": pool, "at_most": 2, "expect": {"dies": []}}
    assert added(headjudge.verify(scenario)) == [{"card": pool[0], "copy_of": pool[1]}]


def test_an_added_spell_finds_what_stands_at_its_place():
    pool = ["Living Plane", {"resolve": "Overrun"}]
    assert len(verdict(["Forest"], pool, "Forest", at_most=2, keywords=[]).added) == 2


def test_an_added_entry_may_come_before_an_event():
    board = [BEARS, {"leaves": BEARS, "to": "exile"}, {"leaves": BEARS, "to": "battlefield"}]
    pool = [{"card": "Holy Strength", "attached_to": BEARS}]
    scenario = {"board": board, "pool": pool, "at_most": 1, "expect": {"dies": []}}
    found = headjudge.verify(scenario, cross_check=True)
    assert [(each.claim, each.got) for each in found.failures] == [("dies", ["Holy Strength"])]


def test_a_key_that_the_entry_states_is_not_varied():
    mayor = {"card": "Mayor of Avabruck", "face": "Mayor of Avabruck"}
    assert verdict(["Young Wolf"], [mayor], "Young Wolf", power=1).verdict == "holds"


def test_the_scope_says_what_was_not_tried():
    scope = verdict([BEARS], ["Giant Growth", "Forest"], BEARS, power=2).scope
    assert "not tried: a zone, controller, counter" in scope
    assert '"resolve" of Giant Growth' in scope


def test_a_counterexample_comes_before_a_refusal():
    board = [{"card": "Giant Spider", "damage": 2}]
    pool = ["Zilortha, Strength Incarnate", "Humility"]
    assert verdict(board, pool, "Giant Spider", power=2).added == ["Humility"]


def test_a_listed_entry_cannot_rest_on_the_pool():
    board = [{"card": "Silverblade Paladin", "paired_with": BEARS}]
    with pytest.raises(Refusal, match="only in the pool"):
        verdict(board, [BEARS], "Silverblade Paladin", keywords=["soulbond"])


def test_a_large_pool_is_refused_for_the_entry_that_no_search_follows():
    pool = [{"resolve": "Overrun"}, *({"card": "Forest", "damage": n} for n in range(30))]
    scenario = {"board": [BEARS], "pool": pool, "at_most": 3}
    with pytest.raises(Refusal, match="cannot follow what Overrun finds at each place"):
        headjudge.verify(scenario | {"expect": {"objects": {BEARS: {"colors": ["G"]}}}})


def test_the_scope_names_wording_that_was_not_followed():
    claim = {"expect": {"objects": {BEARS: {"power": 3}}}}
    board = [BEARS, {"put_counters": {"+1/+1": 1}, "targets": [BEARS]}]
    assert "not followed" not in headjudge.verify(claim | {"board": board}).scope
    listed = headjudge.verify(claim | {"board": ["Doubling Season", *board]})
    assert "; not followed: Doubling Season (" in listed.scope
    added = headjudge.verify(claim | {"board": board, "pool": ["Doubling Season"], "at_most": 1})
    assert added.scope.endswith("another board: other wording of Doubling Season")
    assert "Doubling Season" in headjudge.outcomes({"board": ["Doubling Season", *board]}).scope


def protection(color):
    return {"effect": f"Target creature gains protection from {color}.", "targets": [BEARS]}


ON_A_GIANT = ["Hill Giant", {"card": "Holy Strength", "attached_to": "Hill Giant"}]


@pytest.mark.parametrize(
    ("board", "card", "name"),
    [
        ([BEARS, protection("red")], "Nyxborn Rollicker", BEARS),
        ([BEARS, *ON_A_GIANT, protection("white")], "Copy Enchantment", BEARS),
        (
            ["Yavimaya Enchantress", "Forest", {"leaves": "Forest"}],
            "Wild Growth",
            "Yavimaya Enchantress",
        ),
    ],
)
def test_a_host_need_not_suit_it_to_the_end(board, card, name):
    scenario = {"board": board, "pool": [card], "at_most": 1}
    assert headjudge.verify(scenario | {"expect": {"objects": {name: {"power": 2}}}}).added == [
        card
    ]


def test_a_chosen_type_may_be_one_that_only_a_token_s_maker_mentions():
    token = {
        "card": BEARS,
        "id": "token",
        "token": True,
        "copy_of": BEARS,
        "controller": "opponent",
    }
    pool = ["Xenograft", token | {"created_by": "The Scarab God"}]
    scenario = {"board": [BEARS, "Coat of Arms"], "pool": pool, "at_most": 2}
    found = headjudge.verify(scenario | {"expect": {"objects": {BEARS: {"power": 2}}}})
    assert {"card": "Xenograft", "choices": {"creature_type": ["Zombie"]}} in added(found)


def test_a_key_settles_only_its_own_way():
    mayor = {"card": "Mayor of Avabruck", "face_down": False}
    assert verdict(["Young Wolf"], [mayor], "Young Wolf", power=1).verdict == "refuted"


KIKI = {"card": "Kiki-Jiki, Mirror Breaker", "id": "maker"}


@pytest.mark.parametrize(
    "pool",
    [
        ["Metamorphic Alteration"],
        ["Clone", "Clone"],
        [
            KIKI,
            {"card": BEARS, "id": "token", "token": True, "copy_of": BEARS, "created_by": "maker"},
        ],
    ],
)
def test_an_added_entry_comes_with_and_after_what_it_names(pool):
    scenario = {"board": [BEARS, "Serra Angel"], "pool": pool, "at_most": len(pool)}
    found = headjudge.verify(scenario | {"expect": {"objects": {BEARS: {"types": ["Creature"]}}}})
    assert found.verdict == "holds"


def test_a_sorcery_with_a_land_on_its_back_enters_as_the_land():
    god = "Erebos, God of the Dead"
    found = verdict([god, "Black Knight"], ["Agadeem's Awakening"], god, types=["Enchantment"])
    assert found.verdict == "holds"


def test_a_large_pool_of_like_cards_is_searched_by_class():
    pool = [{"resolve": "Overrun"}, {"card": "Forest", "count": 300}]
    scenario = {"board": [BEARS], "pool": pool, "at_most": 2}
    verdict = headjudge.verify(scenario | {"expect": {"objects": {BEARS: {"colors": ["G"]}}}})
    assert (verdict.verdict, "301 entries" in verdict.scope) == ("holds", True)


def test_an_entry_that_cannot_be_tried_does_not_refuse_the_rest():
    scenario = {"board": [BEARS], "pool": ["Nameless Race", "Bad Moon"], "at_most": 1}
    scenario |= {"expect": {"objects": {BEARS: {"power": 2}}}}
    with pytest.raises(Refusal, match="only_understood"):
        headjudge.verify(scenario)
    verdict = headjudge.verify(scenario | {"only_understood": True})
    assert (verdict.verdict, verdict.skipped[0].assignment) == ("holds", {"pool": "Nameless Race"})
    scenario["pool"].append("Glorious Anthem")
    assert headjudge.verify(scenario).added == ["Glorious Anthem"]


def test_only_understood_leaves_out_a_card_with_a_face_that_is_not():
    scenario = {"board": [BEARS], "pool": ["Solitary Study", "Forest"], "at_most": 1}
    scenario |= {"expect": {"objects": {BEARS: {"toughness": 2}}}, "only_understood": True}
    verdict = headjudge.verify(scenario)
    assert (verdict.verdict, len(verdict.skipped)) == ("holds", 1)
