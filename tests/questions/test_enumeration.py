"""Proofs and outcomes agree with enumeration on random small boards and pools."""

from itertools import count
from random import Random

import pytest

from headjudge.errors import Refusal
from tests.proofs import check_outcomes, check_proof


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("check", [check_outcomes, check_proof])
def test_the_search_agrees_with_enumeration(check, seed):
    for attempt in count():
        assert attempt < 50, "no board that was drawn would do"
        try:
            return check(Random(f"{seed}-{attempt}"))
        except Refusal:
            continue
