"""Proofs and outcomes agree with plain `solve` on every short board, and on some random ones."""

from collections import Counter
from random import Random

import pytest

from tests.proofs.draw import short_boards
from tests.proofs.oracle import check

SCENARIOS = len(short_boards()) * 5 // 4 + 1  # every fifth is a random board


@pytest.mark.parametrize("share", range(4))
def test_verify_agrees_with_solving_each_board(share):
    numbers = range(share, SCENARIOS, 4)
    ended = sum((check(Random(number), number) for number in numbers), Counter())
    assert ended["holds"] >= 20 and ended["refuted"] >= 10, ended
    assert ended["refused"] + ended["too many boards"] <= ended.total() // 8, ended
