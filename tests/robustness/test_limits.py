"""Past a limit the board is refused; within it, the answer is right."""

import gzip
import importlib
import re

import pytest

import headjudge
from headjudge import cards
from headjudge.core.asp import ENCODINGS, MAX_INTEGER
from headjudge.core.files import parse_yaml
from headjudge.magic.layers import limits
from tests.cards.samples import json_lines, scryfall_card
from tests.rulings import ROOT

BEAR = "Grizzly Bears"
PER_CHARGE = "This creature gets +{}/+0 for each charge counter on it."


def custom(text, count=1, name="Test", **entry):
    card = {"name": name, "type_line": "Creature", "oracle_text": text, "power": 1, "toughness": 1}
    return {"cards": [card], "board": [{"card": name, "count": count, **entry}]}


def charged(bonus, count=1):
    return custom(PER_CHARGE.format(bonus), count, counters={"charge": 1_000_000})


def bear(**entry):
    return {"board": [{"card": BEAR, **entry}]}


def together(*scenarios):
    return {key: [x for each in scenarios for x in each[key]] for key in ("cards", "board")}


TOTAL = "This creature gets +X/+0, where X is the total power of other creatures you control."
PAST = {
    # The first three would wrap round to a small, likely number.
    "a product": (charged(4295), "grows past the limit"),
    "a sum": (together(charged(859, 5), custom(TOTAL, name="Sum")), "grows past the limit"),
    "counters": (bear(counters={"+4295/+0": 1_000_000}), "grows past the limit"),
    "bonuses": (
        bear(counters={f"+{size}/+0": 1_000_000 for size in (900, 800)}),
        "grows past the limit",
    ),
    "wording": (custom("Creatures get +4294967297/+1."), "4294967297 is above the limit"),
    "a kind of counter": (bear(counters={"+4294967297/+1": 1}), "above the limit"),
    "a fixed value": (
        {
            "board": [
                BEAR,
                {"card": "Clone", "copy_of": BEAR, "fixed": {"copied": {"power": 2**32}}},
            ]
        },
        "past the limit",
    ),
    "damage": (bear(damage=1_000_001), "less than or equal to 1000000"),
    "count": (bear(count=2_001), "less than or equal to 2000"),
    "entries": ({"board": [{"card": BEAR, "count": 2_000}] * 3}, "more entries than the limit"),
    "a pool": ({"board": [], "pool": [BEAR] * 5_001}, '"pool" has more items than the limit'),
    "events": ({"board": [{"end_turn": True}] * 301}, "events than the limit"),
    "players": ({"board": [], "players": list(range(21))}, "more items than the limit, 20"),
    "kinds": (bear(counters=dict.fromkeys(map(str, range(31)), 1)), "the limit, 30"),
    "details": (bear(count=2_000, facts=dict.fromkeys(map(str, range(30)), 1)), "facts and"),
    "a text": (custom("x" * 4_001), "longer than the limit, 4,000 characters"),
    "a sentence": (custom("Creatures " + "attached to a creature " * 170), "not understood"),
    "all wording": ({"board": [{"effect": "x" * 4_000}] * 13}, "custom wording than the limit"),
    "effects": ({"board": [{"card": "Bad Moon", "count": 601}]}, "effects than the limit"),
    "pairs": ({"board": [{"card": "Bad Moon", "count": 450}]}, "the two multiplied"),
    "grants of grants": (
        custom("""Creatures have "Creatures have 'Creatures have flying.'\"""", 6),
        "granted abilities grant more",
    ),
    "copies of each other": (
        {"board": [{"card": "Clone", "id": a, "copy_of": b} for a, b in ("ab", "ba")]},
        "a copy of a copy of itself",
    ),
}


@pytest.mark.parametrize("name", PAST)
def test_a_board_past_a_limit_is_refused(name):
    scenario, told = PAST[name]
    with pytest.raises(headjudge.Refusal, match=told):
        headjudge.solve(scenario)


def test_borrowers_of_each_other_are_refused_once_they_pass_the_limit():
    text = "This creature has all activated abilities of all other creatures on the battlefield."
    with pytest.raises(headjudge.Refusal, match="borrows more abilities"):
        headjudge.solve(custom(text + "\n{T}: Add {G}." * 40, 4))


def test_a_board_too_long_to_show_after_each_entry_is_refused():
    with pytest.raises(headjudge.Refusal, match="at most 200 entries"):
        headjudge.solve(bear(count=201), after_each=True)


def test_large_numbers_within_the_limit_are_exact():
    assert headjudge.solve(charged(999)).objects["Test"].power == 999_000_001
    nothing = custom(PER_CHARGE.format(5), counters={"charge": 0, "+1/+1": 0})
    assert headjudge.solve(nothing).objects["Test"].power == 1
    assert headjudge.solve(bear(counters={"+1000/+0": 7})).objects[BEAR].power == 7_002


def test_a_proof_never_rests_on_a_number_that_wrapped_round():
    text = "Other creatures get +4295/+0 for each charge counter on this creature."
    scenario = custom(text, name="Big") | {"board": [BEAR]}
    claim = {"objects": {BEAR: {"power": 2}}}
    pool = [{"card": "Big", "counters": {"charge": 1_000_000}}]
    with pytest.raises(headjudge.Refusal, match="grows past the limit"):
        headjudge.verify(scenario | {"pool": pool, "at_most": 1, "expect": claim})


def test_aliases_of_a_long_text_count_in_full():
    with pytest.raises(headjudge.Refusal, match="2,000,000 characters"):
        parse_yaml(f"note: &a {'x' * 100_000}\nboard: [{'*a,' * 30}]")


@pytest.mark.parametrize(
    ("length", "told"), [(20_000, "has a text above the limit"), (11_000_000, "an entry is larger")]
)
def test_a_huge_entry_of_a_card_file_is_refused(tmp_path, length, told):
    path = tmp_path / "cards.jsonl.gz"
    path.write_bytes(gzip.compress(json_lines(scryfall_card(oracle_text="x" * length)), 1))
    with pytest.raises(headjudge.Refusal, match=told):
        cards.import_(path)


def test_the_encoding_has_the_limits_that_the_messages_name():
    text = (ENCODINGS / "magic/refusals/limits.lp").read_text(encoding="utf-8")
    assert f"most_number = {MAX_INTEGER}." in text
    assert f"most_borrowed = {limits.MAX_BORROWED}." in text


WITH_LIMITS = (
    "core.files magic.scenario.file_format magic.scenario.entries magic.layers.limits"
    " magic.facts.expressions magic.timeline.settle magic.timeline.durations"
    " magic.timeline.arrivals magic.timeline.places"
    " magic.proofs.open_choices magic.proofs.enumeration magic.proofs.space"
    " magic.library.decks magic.library.card_files magic.library.importing magic.library.download"
    " yugioh.cards.file_words yugioh.duel.file_format yugioh.duel.transcript yugioh.duel.search"
    " yugioh.duel.moves yugioh.duel.offers yugioh.duel.forcing yugioh.text.reader"
)


@pytest.mark.parametrize("module", WITH_LIMITS.split())
def test_the_manual_has_each_limit(module):
    page = (ROOT / "docs/limits.md").read_text(encoding="utf-8")
    figures = {int(found.replace(",", "")) for found in re.findall(r"\d[\d,]*", page)}
    values = vars(importlib.import_module(f"headjudge.{module}"))
    named = {name: value for name, value in values.items() if name.startswith("MAX_")}
    assert named
    assert {name for name, value in named.items() if value not in figures} == set()
