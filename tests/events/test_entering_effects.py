"""Effects that are made as a permanent enters or leaves, or by a designation. Model-labelled."""

import pytest

import headjudge
from tests.events.boards import check, check_both, scenario, solved

BEARS = "{card: Grizzly Bears, id: it}"
SUSPECT = "{card: Grizzly Bears, id: it, facts: {suspected: true}}"
KICKED = "{card: Kavu Titan, id: it, facts: {kicked: true}}"
BECOMES = "{effect: Target permanent becomes a copy of target creature., id: e, targets: [it, %s]}"
ALTERATION = "{card: Metamorphic Alteration, id: Aura, attached_to: it, choices: {object: %s}}"
VIZIER = "{card: Vizier of Many Faces, id: it, copy_of: Tarmogoyf, facts: {embalmed: %s}}"
SUMMED = "{card: Dracoplasm, facts: {total_power_sacrificed: 5, total_toughness_sacrificed: 3}}"

RIGHT = {
    "suspected": (f"[Humility, {SUSPECT}]", {"keywords": ["menace"]}),
    "suspected before a loss": (f"[{SUSPECT}, Humility]", {"keywords": []}),
    "ring-bearer": (
        "[{card: Grizzly Bears, id: it, facts: {ring_bearer: true}}, Day of Destiny]",
        {"supertypes": ["Legendary"], "power": 4},
    ),
    "not kicked": (
        f"[Serra Angel, {{card: Kavu Titan, id: it}}, {BECOMES % 'Serra Angel'}]",
        {"keywords": ["flying", "vigilance"]},
    ),
    "kicked before a loss": (f"[{KICKED}, Humility]", {"keywords": []}),
    "entered as a copy": (
        "[Essence of the Wild, {card: Grizzly Bears, id: it, copy_of: Essence of the Wild}]",
        {"power": 6},
    ),
    "not made to enter so": (
        f"[{BEARS}, Essence of the Wild, Forest, {{card: Ornithopter, controller: opponent}}]",
        {"power": 2},
    ),
    "entered with a type": (
        f"[Master Biomancer, {BEARS}, {{resolve: Master Biomancer, targets: [it]}},"
        " leaves: Master Biomancer]",
        {"subtypes": ["Bear", "Mutant"]},
    ),
    "static copy": (
        f"[Goblin King, {BEARS}, {ALTERATION % 'Goblin King'}, leaves: Goblin King, Raging Goblin]",
        {"name": "Goblin King", "power": 2},
    ),
    "static copy's abilities": (
        f"[Goblin King, {BEARS}, {ALTERATION % 'Goblin King'}]",
        {"keywords": ["mountainwalk"], "power": 3},
    ),
    "static copy moved": (
        f"[Serra Angel, {BEARS}, {ALTERATION % 'Serra Angel'}, {{attach: Aura, to: Serra Angel}}]",
        {"name": "Grizzly Bears"},
    ),
    "embalmed": (
        f"[Tarmogoyf, {VIZIER % 'true'}]",
        {"colors": ["W"], "subtypes": ["Lhurgoyf", "Zombie"], "mana_value": 0},
    ),
    "not embalmed": (f"[Tarmogoyf, {VIZIER % 'false'}]", {"colors": ["G"], "mana_value": 2}),
    "keeps its size": (
        "[Tarmogoyf, {card: Hulking Metamorph, id: it, prototyped: true, copy_of: Tarmogoyf}]",
        {"types": ["Artifact", "Creature"], "power": 3, "toughness": 3},
    ),
    "summed size is copiable": (
        f"[{SUMMED}, {{card: Clone, id: it, copy_of: Dracoplasm, facts: "
        "{total_power_sacrificed: 1, total_toughness_sacrificed: 2}}]",
        {"power": 1, "toughness": 2},
    ),
    "X in a granted ability": (
        f"[{BEARS}, Bludgeon Brawl, {{card: Gilded Lotus, attached_to: it}}]",
        {"power": 7, "toughness": 2},
    ),
    "lingering reaches newcomers": (
        "[Titania's Song, leaves: Titania's Song, {card: Gilded Lotus, id: it}]",
        {"power": 5, "mana": []},
    ),
    "lingering keeps its timestamp": (
        "[Titania's Song, {card: Gilded Lotus, id: it}, Humility, leaves: Titania's Song]",
        {"power": 1},
    ),
    "many names": (
        f"[{BEARS}, {{card: Spy Kit, attached_to: it}}]",
        {"name": "Grizzly Bears // all names of nonlegendary creature cards", "power": 3},
    ),
    "many names, then one": (
        f"[{BEARS}, {{card: Spy Kit, attached_to: it}},"
        " {card: Witness Protection, attached_to: it}]",
        {"name": "Legitimate Businessperson"},
    ),
    "guarded": ("[Guardian Beast, {card: Sol Ring, id: it}]", {"keywords": ["indestructible"]}),
    "exchanged power": (
        f"[Serene Master, {BEARS}, {{resolve: Serene Master, targets: [it]}}]",
        {"power": 0, "toughness": 2},
    ),
    "chosen parity": (
        f"[{{card: Ashling's Prerogative, choices: {{mode: even}}}}, {BEARS}]",
        {"keywords": ["haste"]},
    ),
    "protection from a parity": (
        "[{card: Lavabrink Venturer, id: it, choices: {mode: odd}}]",
        {"keywords": ["protection from odd mana values"]},
    ),
    "not the greatest": (f"[Favor of the Mighty, {BEARS}, Serra Angel]", {"keywords": []}),
    "each landwalk": (
        "[{card: Magnigoth Treefolk, id: it}, Tundra, Urza's Mine]",
        {"keywords": ["islandwalk", "plainswalk"]},
    ),
}
REFUSED = {
    "kicked, then a copy": (f"[Serra Angel, {KICKED}, {BECOMES % 'Serra Angel'}]", "as it entered"),
    "kicked, then a land": (
        f"[{KICKED}, {{card: Song of the Dryads, attached_to: it}}]",
        "as it entered",
    ),
    "riot, then face down": (
        "[{card: Zhur-Taa Goblin, id: it, facts: {rioting: true}}, turn_face_down: it]",
        "as it entered",
    ),
    "riot that was granted": (
        "[Rhythm of the Wild, {card: Grizzly Bears, facts: {rioting: true}},"
        " leaves: Rhythm of the Wild]",
        "as it entered",
    ),
    "bestowed, then a copy": (
        "[Serra Angel, {card: Boon Satyr, id: it, attached_to: Serra Angel},"
        f" {BECOMES % 'Serra Angel'}]",
        "as it entered",
    ),
    "a later copy of a summed size": (
        f"[{SUMMED}, {BEARS}, {BECOMES % 'Dracoplasm'}]",
        "as it entered",
    ),
    "no copy_of": (f"[Essence of the Wild, {BEARS}]", 'give it its "copy_of"'),
    "no original": (f"[{BEARS}, {{card: Metamorphic Alteration, attached_to: it}}]", '"object"'),
    "a later original": (f"[{BEARS}, {ALTERATION % 'Ornithopter'}, Ornithopter]", "listed before"),
    "a copied static copy": (
        f"[{BEARS}, {ALTERATION % 'it'},"
        " {card: Copy Enchantment, copy_of: Aura, attached_to: it}]",
        "707.2c",
    ),
    "lingering that was lost": (
        "[Titania's Song, Opalescence, Humility, leaves: Titania's Song]",
        "until end of turn",
    ),
    "many names, one of them read": (
        f"[{BEARS}, {{card: Spy Kit, attached_to: it}}, Relentless Rats]",
        "612.7",
    ),
    "many names among made legends": (
        f"[{BEARS}, {{card: Spy Kit, attached_to: it}}, Memnite, Leyline of Singularity]",
        "612.7",
    ),
    "guarded and stolen": (
        "[Guardian Beast, Sol Ring, {card: Steal Artifact, controller: opponent,"
        " attached_to: Sol Ring}]",
        "613.1b",
    ),
}


@pytest.mark.parametrize(("board", "want"), RIGHT.values(), ids=RIGHT)
def test_the_solver_and_the_reference_answer(board, want):
    check_both(board, want)


@pytest.mark.parametrize(("board", "words"), REFUSED.values(), ids=REFUSED)
def test_what_cannot_be_followed_is_refused(board, words):
    with pytest.raises(headjudge.Refusal, match=words):
        solved(board)


def test_an_exception_gives_a_keyword_only_where_it_is_lacking():
    check(
        "[Keldon Marauders, Ornithopter, {card: Flesh Duplicate, id: a, copy_of: Keldon Marauders},"
        " {card: Flesh Duplicate, id: b, copy_of: Ornithopter}]",
        "objects: {a: {instances: {vanishing: 1}}, b: {instances: {vanishing: 1}}}",
    )


@pytest.mark.parametrize(("count", "actions"), [(2, 0), (3, 3)])
def test_the_legend_rule_may_spare_an_exact_number(count, actions):
    result = solved(f"[{{card: Brothers Yamazaki, count: {count}}}]")
    assert len(result.state_based_actions) == actions


@pytest.mark.parametrize(
    ("board", "want"),
    [
        (f"[Humility, {SUSPECT}]", {"keywords": ["menace"]}),
        (RIGHT["lingering keeps its timestamp"][0], {"power": 1}),
        (
            f"[Serra Angel, Ornithopter, {BEARS}, {BECOMES % 'Ornithopter'},"
            f" {ALTERATION % 'Serra Angel'}]",
            {"name": "Serra Angel"},
        ),
    ],
)
def test_a_search_reorders_these_effects(board, want):
    ruling = scenario(board, timestamps="any", expect={"objects": {"it": want}})
    assert headjudge.verify(ruling).verdict == "refuted"


def test_a_pool_may_hold_a_static_copy():
    aura = {"card": "Metamorphic Alteration", "attached_to": "it", "choices": {"object": "Memnite"}}
    expect = {"objects": {"it": {"power": 2}}}
    ruling = scenario(f"[Memnite, {BEARS}]", pool=[aura], at_most=1, expect=expect)
    assert headjudge.verify(ruling).verdict == "refuted"


def test_a_partial_answer_passes_over_how_others_enter():
    result = headjudge.solve(["Essence of the Wild", "Grizzly Bears"], partial=True)
    assert [each.card for each in result.unsupported] == ["Essence of the Wild"]
