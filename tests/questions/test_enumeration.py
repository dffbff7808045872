"""Proofs and outcomes agree with enumeration on random small boards and pools."""

from random import Random

import pytest

from headjudge.errors import Refusal
from tests.proofs import check_outcomes, check_proof


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("check", [check_outcomes, check_proof])
def test_the_search_agrees_with_enumeration(check, seed):
    for attempt in range(50):
        try:
            check(Random(f"{seed}-{attempt}"))
            break
        except Refusal:
            continue
    else:
        pytest.fail("no board that was drawn would do")
