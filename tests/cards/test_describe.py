from typing import get_args

import pytest

from headjudge.magic.cards.effects import (
    Ability,
    AbilityPattern,
    Amount,
    Change,
    Condition,
    Effect,
    Option,
    Selector,
    Values,
)
from headjudge.magic.english.describe import describe_ability, describe_effect, keyword_name


def has(aspect, *items, op="literal"):
    return Selector(op="has", aspect=aspect, values=Values(op=op, items=items))


def every(*parts):
    return Selector(op="all", of=parts)


def number(value):
    return Amount(op="number", number=value)


SELF, IN_PLAY, YOU = Selector(op="self"), has("zone", "battlefield"), Values(op="you")
YOURS = Selector(op="has", aspect="controller", values=YOU)
FORESTS = every(IN_PLAY, has("land_type", "Forest", op="words"), YOURS)
FLYING = Ability(kind="keyword", keyword="flying")
GAIN_FLYING = Change(op="gain", ability=FLYING)
RED = Values(op="words", items=("R",))


@pytest.mark.parametrize(
    ("keyword", "parameter", "name"),
    [
        ("protection", "R", "protection from red"),
        ("protection", "artifacts", "protection from artifacts"),
        ("hexproof", "U", "hexproof from blue"),
        ("hexproof", None, "hexproof"),
        ("landwalk", "Island", "islandwalk"),
        ("landwalk", "nonbasic", "nonbasic landwalk"),
        ("ward", "2", "ward"),
    ],
)
def test_keyword_names(keyword, parameter, name):
    assert keyword_name(keyword, parameter) == name


@pytest.mark.parametrize(
    ("ability", "text"),
    [
        (FLYING, "flying"),
        (
            Ability(kind="activated", cost="{T}", mana=(Values(op="literal", items=("W",)),)),
            "{T}: Add {W}.",
        ),
        (Ability(kind="triggered"), "a triggered ability (changes no characteristic)"),
        (Ability(kind="static", unread="all is odd"), "[not understood: all is odd]"),
        (
            Ability(kind="spell", options=(Option(unread="odd"), Option(unread="even"))),
            "On resolution: (1) [not understood: odd] (2) [not understood: even]",
        ),
    ],
)
def test_abilities(ability, text):
    assert describe_ability(ability) == text


def test_an_effect_tells_its_subject_condition_amount_and_duration():
    others = every(IN_PLAY, has("type", "Creature"), Selector(op="not", of=(SELF,)), YOURS)
    count = Amount(op="count", objects=FORESTS)
    effect = Effect(
        subject=others,
        changes=(Change(op="modify_size", power=count, toughness=number(1)), GAIN_FLYING),
        condition=Condition(op="turn", values=YOU),
        duration="end_of_turn",
    )
    assert describe_effect(effect) == (
        "If it is your turn, other creatures you control get +N/+1 (N is the number of Forests you"
        " control) and gain flying until end of turn."
    )


def test_a_set_with_no_zone_says_so():
    effect = Effect(subject=has("type", "Creature"), changes=(GAIN_FLYING,))
    assert describe_effect(effect) == "Creatures in any zone gain flying."


def test_a_text_change_replaces_words_and_not_mana():
    ability = Ability(
        kind="activated",
        cost="{R}",
        mana=(Values(op="literal", items=("R",)),),
        effects=(Effect(subject=FORESTS, changes=(Change(op="set", aspect="color", values=RED),)),),
    )
    assert describe_ability(ability, {"R": "U", "Forest": "Swamp"}) == (
        "{R}: Add {R}. Swamps you control become blue."
    )


def ops_of(kind):
    return get_args(kind.model_fields["op"].annotation)


TRUE = Condition(op="turn", values=YOU)
PATTERN = AbilityPattern(kind="activated")
TWO = (number(2), number(3))
FIELDS = {
    Values: {"key": "color", "aspect": "color", "objects": SELF, "players": YOU, "condition": TRUE},
    Selector: {"of": (IN_PLAY, YOURS), "aspect": "color", "values": RED, "pattern": PATTERN}
    | {"name": "tapped", "condition": TRUE},
    Amount: {"name": "x", "objects": FORESTS, "values": RED, "of": TWO},
    Condition: {"of": (TRUE, TRUE), "values": YOU, "amounts": TWO, "name": "khans"},
    Change: {"aspect": "color", "values": RED, "replacement": RED, "ability": FLYING}
    | {"pattern": PATTERN, "objects": SELF, "power": number(1), "toughness": number(2)},
}
AS_EFFECT = {
    Values: lambda values: {"changes": (Change(op="add", aspect="color", values=values),)},
    Selector: lambda selector: {"subject": every(FORESTS, Selector(op="not", of=(selector,)))},
    Amount: lambda amount: {"changes": (Change(op="set_size", power=amount),)},
    Condition: lambda condition: {"condition": condition},
    Change: lambda change: {"changes": (change,)},
}


@pytest.mark.parametrize("kind", FIELDS)
def test_no_two_ops_read_alike(kind):
    texts = {}
    for op in ops_of(kind):
        fields = FIELDS[kind] | ({"items": (op,)} if op in ("words", "literal") else {})
        effect = {"subject": SELF, "changes": (GAIN_FLYING,)} | AS_EFFECT[kind](
            kind(op=op, **fields)
        )
        assert texts.setdefault(describe_effect(Effect(**effect)), op) == op
