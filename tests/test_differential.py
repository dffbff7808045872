"""The solver agrees with the reference evaluator on random boards."""

from collections import Counter
from random import Random

from hypothesis import HealthCheck, Phase, assume, given, seed, settings
from hypothesis import strategies as st

from headjudge.core.errors import Refusal
from headjudge.core.files import dump_yaml
from headjudge.magic.scenario.file_format import Scenario
from tests.differences import differences, features, shrink
from tests.random_boards import random_board
from tests.reference import evaluate

boards = st.randoms(use_true_random=True).map(random_board)


@seed(613)
@settings(
    max_examples=60,
    deadline=None,
    database=None,
    phases=[Phase.generate],  # `shrink` works on the board, not on the seed
    suppress_health_check=[HealthCheck.too_slow],
)
@given(boards)
def test_the_solver_agrees_with_the_reference(board):
    try:
        found = differences(board)
    except Refusal:
        assume(False)
    assert not found, f"{dump_yaml(small := shrink(board))}{differences(small)}"


def test_the_boards_are_rich():
    seen = Counter()
    for number in range(100):
        board = random_board(Random(number))
        assert 3 <= len(board["board"]) <= 9
        seen.update(features(board, evaluate(Scenario.model_validate(board))))
    assert seen["dependency"] >= 25
    for feature in ("loop", "grant", "copy or merge", "control change", "text change", "event"):
        assert seen[feature] >= 5, feature
