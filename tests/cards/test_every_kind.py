"""Each kind of selector, change and entry has all that it needs: a rule, English and a test.

A new kind needs a board here, on which it decides some field of an object.
"""

import re
from functools import cache
from typing import get_args

import pytest

import headjudge
from headjudge.core.asp import ENCODINGS
from headjudge.core.files import Document
from headjudge.magic.cards.effects import Change, Effect, Selector
from headjudge.magic.english.describe import describe_effect
from headjudge.magic.exports import quiz
from headjudge.magic.facts import predicates as p
from headjudge.magic.facts.expressions import parts
from headjudge.magic.facts.wordings import Wordings
from headjudge.magic.scenario import entries
from headjudge.magic.scenario.board import EVENTS
from headjudge.magic.scenario.entries import read_board
from headjudge.magic.scenario.file_format import Entry
from tests.reference import evaluate
from tests.rulings import ROOT

BEARS, ANGEL = "Grizzly Bears", "Serra Angel"


def on(card, host=BEARS, **keys):
    return {"card": card, "attached_to": host, **keys}


def resolve(card, *targets, **keys):
    return {"resolve": card, "id": "resolved", "targets": list(targets), **keys}


def card(name, **keys):
    return {"card": name, **keys}


def exiled(name, source):
    return card(name, exiled_with=source)


GRAVEYARD = [card(BEARS, zone="graveyard"), card(ANGEL, zone="graveyard")]
SHAPESHIFTER = "Volrath's Shapeshifter"

# A board, an object, a field, and its value.
SELECTORS = {
    "all": (["Bad Moon", BEARS], BEARS, "power", 2),
    "any": (["Kirri, Talented Sprout", "Wall of Roots"], "Wall of Roots", "power", 2),
    "not": (["Goblin King"], "Goblin King", "power", 2),
    "self": (["Kird Ape", "Forest"], "Kird Ape", "power", 2),
    "it": (["March of the Machines", "Mind Stone"], "Mind Stone", "power", 2),
    "attached": ([BEARS, on("Holy Strength")], BEARS, "power", 3),
    "grantor": ([BEARS, on("White Ward")], "White Ward", "actions", []),
    "target": ([BEARS, resolve("Giant Growth", BEARS)], BEARS, "power", 5),
    "chosen": (
        [BEARS, ANGEL, on("Metamorphic Alteration", choices={"object": [ANGEL]})],
        *(BEARS, "power", 4),
    ),
    "exiled": (["Myr Welder", exiled("Sol Ring", "Myr Welder")], "Myr Welder", "mana", ["C"]),
    "paired": ([BEARS, card("Wolfir Silverheart", paired_with=BEARS)], BEARS, "power", 6),
    "has": (["Crusade", ANGEL], ANGEL, "power", 5),
    "ability": (["Favorable Winds", ANGEL], ANGEL, "power", 5),
    "status": (["Castle", card(BEARS, tapped=True)], BEARS, "toughness", 2),
    "top": ([*GRAVEYARD, SHAPESHIFTER], SHAPESHIFTER, "power", 4),
    "latest": (
        ["Duplicant", exiled(BEARS, "Duplicant"), exiled(ANGEL, "Duplicant")],
        *("Duplicant", "power", 4),
    ),
    "attached_to": (["Evershrike", on("Flight", "Evershrike")], "Evershrike", "power", 4),
    "carries": (["A Tale for the Ages", BEARS, on("Flight")], BEARS, "power", 4),
    "where": (["Hero of the Dunes", BEARS], BEARS, "power", 3),
}
CHANGES = {
    "set": (["Darkest Hour", BEARS], BEARS, "colors", ["B"]),
    "add": (["Enchanted Evening", "Sol Ring"], "Sol Ring", "types", ["Artifact", "Enchantment"]),
    "remove": (["Melting", "Snow-Covered Forest"], "Snow-Covered Forest", "supertypes", ["Basic"]),
    "gain": (["Levitation", BEARS], BEARS, "keywords", ["flying"]),
    "lose": ([ANGEL, "Gravity Sphere"], ANGEL, "keywords", ["vigilance"]),
    "forbid": (
        [card("Archetype of Imagination", controller="opponent"), BEARS, "Levitation"],
        *(BEARS, "keywords", []),
    ),
    "borrow": SELECTORS["exiled"],
    "define_size": (["Nightmare", "Swamp"], "Nightmare", "power", 1),
    "set_size": (["Godhead of Awe", BEARS], BEARS, "power", 1),
    "modify_size": SELECTORS["attached"],
    "switch_size": (
        ["Wall of Roots", resolve("Twisted Image", "Wall of Roots")],
        "Wall of Roots",
        "power",
        5,
    ),
    "copy": ([BEARS, ANGEL, resolve("Cytoshape", ANGEL, BEARS)], BEARS, "power", 4),
    "enter_as": (
        [card("Aquamorph Entity", choices={"mode": ["5/1"]})],
        "Aquamorph Entity",
        "power",
        5,
    ),
    "face_down": (
        [card(BEARS, face_down=True), resolve("Cyber Conversion", BEARS)],
        *(BEARS, "subtypes", ["Cyberman"]),
    ),
    "replace_word": (
        ["Forest", resolve("Mind Bend", "Forest", choices={"from": "Forest", "to": "Island"})],
        *("Forest", "mana", ["U"]),
    ),
    "full_text": SELECTORS["top"],
    "gain_text": ([card(BEARS, zone="graveyard"), SHAPESHIFTER], SHAPESHIFTER, "abilities", 1),
    "text_box": (
        [BEARS, ANGEL, "Exchange of Words", resolve("Exchange of Words", BEARS, ANGEL)],
        *(ANGEL, "keywords", []),
    ),
    "keep": ([BEARS, card("Vesuvan Doppelganger", id="it", copy_of=BEARS)], "it", "colors", ["U"]),
    "gain_this": (
        ["Forest", "Thespian's Stage", resolve("Thespian's Stage", "Forest")],
        *("Thespian's Stage", "abilities", 2),
    ),
}
EXAMPLES = {Selector: SELECTORS, Change: CHANGES}
KINDS = [(model, op) for model in EXAMPLES for op in get_args(model.model_fields["op"].annotation)]
each_kind = pytest.mark.parametrize(("model", "op"), KINDS, ids=lambda x: getattr(x, "__name__", x))


@cache
def example(model, op):
    """Return the first selector or change of this kind on its board."""
    items = read_board(Document({"board": EXAMPLES[model][op][0]})).items
    nodes = (node for item in items for ability in item.abilities() for node in parts(ability))
    return next(node for node in nodes if isinstance(node, model) and node.op == op)


def field_of(result, name, field):
    if field == "actions":
        return [each for each in result.state_based_actions if each.object == name]
    value = getattr(result.objects[name], field)
    if isinstance(value, list):
        return len(value) if field == "abilities" else sorted(value)
    return value


@each_kind
@pytest.mark.parametrize("solve", [headjudge.solve, evaluate], ids=["encodings", "reference"])
def test_it_has_a_rule(solve, model, op):
    board, name, field, value = EXAMPLES[model][op]
    assert example(model, op)
    result = solve(headjudge.Scenario.model_validate({"board": board}))
    assert field_of(result, name, field) == value


def alone(model, op):
    if model is Selector:
        return Effect(subject=example(model, op), changes=(Change(op="switch_size"),))
    return Effect(subject=Selector(op="self"), changes=(example(model, op),))


@pytest.mark.parametrize("model", EXAMPLES)
def test_it_has_english_of_its_own(model):
    said = [describe_effect(alone(model, op)) for each, op in KINDS if each is model]
    assert sorted(said) == sorted(set(said))


def test_the_savings_know_what_each_selector_reads():
    """One that read a characteristic unknown to `reads.lp` would have its dependencies skipped."""
    reading_none = {"is", "status", "top", "latest", "attached_to", "carries", "where"}
    wordings = Wordings()
    for op in SELECTORS:
        wordings.selector(example(Selector, op))
    tests = (fact.test for fact in wordings.facts if isinstance(fact, p.Literal))
    made = {getattr(test, "name", test) for test in tests}
    rules = (ENCODINGS / "magic/savings/reads.lp").read_text("utf-8")
    assert made - set(re.findall(r"test_of\(Selector, ([a-z]\w*)", rules)) == reading_none


@pytest.mark.parametrize("kind", sorted(set(EVENTS) | {"resolve", "effect", "put_counters"}))
def test_each_kind_of_entry_is_read_told_and_offered(kind):
    """mypy asks for its facts, and `test_no_leaks.py` for its slot and a board for the oracle."""
    page = (ROOT / "solver/headjudge/web/static/js/magic/entries.js").read_text("utf-8")
    assert kind in Entry.model_fields
    assert kind in entries._KEYS
    assert kind in quiz._HEADS
    assert f"\n  {kind}: [" in page
