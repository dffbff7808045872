"""A position holds all that the layers need, and a transition all that the next position does."""

import re
from random import Random

import clingo.ast
import pytest

from headjudge.core.asp import ENCODINGS
from headjudge.core.errors import Refusal
from headjudge.core.files import Document, read_yaml
from headjudge.magic.facts import predicates as p
from headjudge.magic.layers.position import Position
from headjudge.magic.layers.readings import named_reading
from headjudge.magic.layers.run import Run
from headjudge.magic.layers.states import States, characteristics
from headjudge.magic.layers.steps import LAYER_FILES, TIMELINE_FILES
from headjudge.magic.scenario.entries import read_board
from headjudge.magic.timeline.transition import after
from headjudge.magic.timeline.walk import walk
from tests.asp.test_savings import WITH_A_PAST, some
from tests.magic.test_encodings import Signatures
from tests.proofs.draw import draw
from tests.random_boards import random_board
from tests.rulings import case_id

DEFAULT = named_reading("default")
# What an entry does, where a position says what has come of it.
OF_THE_PAST = {"leaves", "turns", "transforms", "ends_turn", "attaches", "puts", "damage"}
OF_THE_PAST |= {"listed_zone", "listed_status", "listed_face", "exiled_with", "paired_with"}


def text(file):
    return (ENCODINGS / file).read_text(encoding="utf-8")


def predicates(files):
    heads, bodies = Signatures(), Signatures()

    def visit(statement):
        if statement.ast_type == clingo.ast.ASTType.Rule:
            heads(statement.head)
            for literal in statement.body:
                bodies(literal)

    clingo.ast.parse_files([str(ENCODINGS / file) for file in files], visit)
    return heads.found, bodies.found


STATE = {(n, int(a)) for n, a in re.findall(r"#defined (\w+)/(\d+)", text("magic/position.lp"))}


def test_the_layers_read_nothing_of_the_timeline_but_the_position():
    (own, read), (derived, _) = predicates(LAYER_FILES), predicates(TIMELINE_FILES)
    assert (read & derived) - own - STATE == set()
    assert {name for name, _ in read} & OF_THE_PAST == set()


def test_a_transition_gives_each_fact_of_a_position():
    given = set(
        re.findall(r"^next_state\(\w+, (\w+)\(", text("magic/timeline/transition.lp"), re.M)
    )
    assert given == {name for name, _ in STATE} | {"listed", "counter_size", "ended_for"}


def answer(board, given):
    run = Run(board, given, DEFAULT)
    return characteristics(States(run).objects()), set(run.answer.atoms(p.Action))


def assert_positions_agree(document):
    """Entry by entry, or all together, they leave what the whole list does."""
    try:
        board = walk(read_board(document), DEFAULT).board
        whole = answer(board, board.items)
    except Refusal:
        pytest.skip("the board is refused")
    position = Position()
    for item in board.items:
        position = after(board, position, [item])
    assert answer(board, position) == whole
    at_once = after(board, Position(), board.items)
    assert set(at_once.state()) == set(position.state())


@pytest.mark.parametrize("path", some(WITH_A_PAST, 12, case_id))
def test_positions_agree_on_a_case(path):
    assert_positions_agree(read_yaml(path))


@pytest.mark.parametrize("seed", some(range(60), 10))
def test_positions_agree_on_a_random_board(seed):
    assert_positions_agree(Document(random_board(Random(seed))))


@pytest.mark.parametrize("number", some(range(150), 15))
def test_positions_agree_on_every_kind_of_entry(number):
    scenario, _ = draw(Random(number), number)
    kept = {key: scenario[key] for key in ("cards", "active", "board") if key in scenario}
    assert_positions_agree(Document(kept))


def test_a_position_keeps_no_entry_that_is_over():
    growth = {"resolve": "Giant Growth", "targets": ["Grizzly Bears"]}
    board = walk(
        read_board(Document({"board": ["Grizzly Bears", growth, {"end_turn": True}]})), DEFAULT
    ).board
    first, second = (after(board, Position(), board.items[:count]) for count in (2, 3))
    assert [item.id for item in first.items] == ["Grizzly Bears", "Giant Growth"]
    assert [item.id for item in second.items] == ["Grizzly Bears"]
