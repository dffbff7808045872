"""What keeps a search from passing over something that `solve` would see."""

import re
from pathlib import Path
from typing import get_args

import pytest
from pydantic import BaseModel

import headjudge
from headjudge import Refusal
from headjudge.core.asp import ENCODINGS, Program, as_text, term
from headjudge.core.files import Document, read_yaml
from headjudge.magic.cards.effects import Ability, Duration, Effect
from headjudge.magic.facts.wordings import Wordings
from headjudge.magic.layers.board_facts import board_facts, item_facts
from headjudge.magic.layers.readings import named_reading
from headjudge.magic.proofs import followed
from headjudge.magic.proofs import search_predicates as q
from headjudge.magic.proofs.at_hand import in_force
from headjudge.magic.scenario.entries import read_board
from headjudge.magic.scenario.file_format import Entry
from headjudge.magic.timeline.walk import walk
from tests.proofs.draw import short_boards

INPUTS = (ENCODINGS / "magic/input.lp").read_text(encoding="utf-8")
FALSE = sorted(Path(__file__).with_name("false").glob("*.yaml"))
BEARS = "Grizzly Bears"


def declared(text):
    return {(name, int(arity)) for name, arity in re.findall(r"#defined (\w+)/(\d+)", text)}


OF_AN_ENTRY = declared(INPUTS.partition("== An entry ==")[2].partition("==")[0])


def signature(fact):
    return re.sub(r"(?<!^)(?=[A-Z])", "_", type(fact).__name__).lower(), len(fact)


@pytest.fixture(scope="module")
def boards():
    read = (read_board(Document({"board": entries})) for entries in short_boards())
    return [walk(board, named_reading("default")).board for board in read]


@pytest.mark.parametrize(("name", "arity"), sorted(OF_AN_ENTRY))
def test_each_input_of_an_entry_reaches_its_slot(name, arity, tmp_path):
    """Each argument names a listed entry, so that it must come through as it is."""
    others = [f"entry {number}" for number in range(arity - 1)]
    shown = tmp_path / "shown.lp"
    shown.write_text(f":- not {as_text([term(name, term('slot'), *others)])}")
    facts = [q.Fits(term("slot"), 0), q.WouldState(0, term(name, "filling", *others))]
    facts += [term("listed", other, 2) for other in others]
    program = Program(["magic/input.lp", "magic/search/slots.lp", shown], facts)
    program.ground("base")
    assert program.only().atoms(q.Holds) == [("slot", 0)]


def test_every_fact_that_is_stated_is_declared(boards):
    for board in boards:
        wordings = Wordings()
        facts = [*board_facts(board, board.items, wordings), *wordings.facts]
        assert set(map(signature, facts)) <= declared(INPUTS)
        for item in board.items:
            own = (f for f in item_facts(board, item, wordings) if f[0] == item.id)
            assert set(map(signature, own)) <= OF_AN_ENTRY


def test_all_that_a_search_follows_is_on_a_board_that_the_oracle_checks(boards):
    found, durations = set(), set()
    for board in boards:
        for item in board.items:
            for node in (item.entry, *in_force(board, item)):
                fields = type(node).model_fields
                found |= {(type(node), n) for n in fields if getattr(node, n) != fields[n].default}
                durations |= {node.duration} if isinstance(node, Effect) else set()
    allowed = {(kind, name) for kind, names in followed.FIELDS.items() for name in names}
    assert allowed - found == {(Ability, "unread")}  # see `REFUSED_LATE`
    assert {(Entry, key) for key in Entry.model_fields} - found == {(Entry, "count")}
    assert durations == set(get_args(Duration))


@pytest.mark.parametrize("kind", followed.FIELDS)
def test_a_field_that_is_not_listed_is_solved_board_by_board(kind: type[BaseModel], monkeypatch):
    field = next(name for name in ("card", "kind", "subject", "op") if name in kind.model_fields)
    monkeypatch.setitem(followed.FIELDS, kind, followed.FIELDS[kind] - {field})
    scenario = {"timestamps": "any", "expect": {"objects": {BEARS: {"power": 2}}}}
    assert headjudge.verify(scenario | {"board": [BEARS, "Fervor"]}).verdict == "holds"
    with pytest.raises(Refusal, match="one search cannot follow"):
        headjudge.verify(scenario | {"board": [BEARS, "Fervor", *["Forest"] * 5]})


@pytest.mark.parametrize("cross_check", [False, True])
@pytest.mark.parametrize("path", FALSE, ids=lambda path: path.stem)
def test_a_false_ruling_does_not_hold(path, cross_check):
    if "solve-refuses" in path.stem:
        with pytest.raises(Refusal, match="exception to rule 704"):
            headjudge.verify(path, cross_check=cross_check)
        return
    found = headjudge.verify(path, cross_check=cross_check)
    replayed = headjudge.verify(found.counterexample | {"expect": read_yaml(path).data["expect"]})
    assert (found.verdict, replayed.verdict) == ("refuted", "refuted")


@pytest.mark.long
def test_outcomes_end_a_for_as_long_as_in_each_order():
    found = headjudge.outcomes(
        Path(__file__).with_name("false") / "for-as-long-as-in-another-order.yaml"
    )
    assert found.complete
    assert {o.objects["Sol Ring"].controller for o in found.outcomes} == {"you", "opponent"}


@pytest.mark.parametrize(("ended", "controller"), [([], "you"), (["Sol Ring"], "opponent")])
def test_an_end_that_a_file_states_is_honoured(ended, controller):
    scenario = read_yaml(FALSE[-1]).data
    scenario["board"][-1]["fixed"] = {"ended_for": ended}
    scenario["expect"] = {"objects": {"Sol Ring": {"controller": controller}}}
    scenario["timestamps"] = {
        "before": [
            ["Sol Ring", "Master Thief"],
            ["Master Thief", "mine"],
            ["Master Thief", "theirs"],
        ]
    }
    assert headjudge.verify(scenario).verdict == "holds"


_GAINS_UNREAD = {"op": "gain", "ability": {"kind": "static", "unread": "zzz"}}
_TO_ELVES = {"op": "has", "aspect": "creature_type", "values": {"op": "words", "items": ["Elf"]}}
_EMBLEM = {"subject": _TO_ELVES, "changes": [_GAINS_UNREAD], "emblem": True}
UNREAD = {
    "effect": "x",
    "fixed": {"ability": {"kind": "spell", "options": [{"effects": [_EMBLEM]}]}},
}
# Boards that solve refuses only once some layer has been worked out, by the reason that it gives.
REFUSED_LATE = {
    "unchosen": (
        ["Heraldic Banner", {"card": "Song of the Dryads", "attached_to": "Heraldic Banner"}],
        [{"card": "Song of the Dryads", "attached_to": "Song of the Dryads"}],
        "needs the choice",
    ),
    "unread": ([UNREAD], ["Llanowar Elves"], "not understood"),
    "made_on_entry": (
        [{"card": "Zhur-Taa Goblin", "facts": {"rioting": True}}],
        [{"card": "Song of the Dryads", "attached_to": "Zhur-Taa Goblin"}],
        "as it entered",
    ),
    "rule_exception": (
        [
            "Guardian Beast",
            "Forest",
            {"card": "Annex", "controller": "opponent", "attached_to": "Forest"},
        ],
        ["Mycosynth Lattice"],
        "exception to rule 613",
    ),
    "many_names": (
        [{"card": "Spy Kit", "attached_to": BEARS}],
        ["Relentless Rats"],
        "many names",
    ),
    "static_copy": (
        [
            "Serra Angel",
            {
                "card": "Metamorphic Alteration",
                "attached_to": BEARS,
                "choices": {"object": "Serra Angel"},
            },
        ],
        [{"card": "Copy Enchantment", "copy_of": "Metamorphic Alteration", "attached_to": BEARS}],
        "cannot tell what the copy effect",
    ),
}


@pytest.mark.parametrize("why", REFUSED_LATE)
def test_a_claim_about_an_early_layer_does_not_hide_a_later_refusal(why):
    board, pool, said = REFUSED_LATE[why]
    scenario = {"board": [BEARS, *board]}
    scenario["expect"] = {"objects": {BEARS: {"zone": "battlefield"}}}
    assert headjudge.verify(scenario).verdict == "holds"
    with pytest.raises(Refusal, match=said):
        headjudge.verify(scenario | {"pool": pool, "at_most": 1})


def test_each_refusal_that_comes_after_a_layer_has_such_a_board():
    """reach.lp must name a new one too, or a search may stop before it."""
    late = set()
    for path in (ENCODINGS / "magic").rglob("*.lp"):
        # No search resolves anything, and plays are followed line by line.
        if path.name != "resolution.lp" and "plays" not in path.parts[-3:]:
            for part in path.read_text(encoding="utf-8").split("#program ")[1:]:
                if not part.startswith("base"):
                    late |= set(re.findall(r"^unanswerable\(\w+, (\w+)", part, re.MULTILINE))
    # The first two are never searched, and a user's reading is followed to the last layer.
    unsearched = {"entry_unsaid", "lingers", "unfinished"}
    of_size = {"past_limit", "borrows_too_much"}  # proofs.md: a later layer's size is not asked
    assert late - REFUSED_LATE.keys() == unsearched | of_size
