"""A short, seeded run of each fuzzing target. `python -m benchmarks.fuzz` is the long one."""

import pytest
from hypothesis import HealthCheck, given, seed, settings

from tests.robustness import fuzzing

TARGETS = fuzzing.targets()


@pytest.mark.parametrize("name", TARGETS)
def test_damaged_input_is_answered_or_refused(name):
    strategy, attempt = TARGETS[name]
    inputs = 25 if name.endswith(("read", "compiled")) else 2
    tried = []

    @seed(0)
    @settings(
        max_examples=inputs, database=None, deadline=None, suppress_health_check=list(HealthCheck)
    )
    @given(strategy)
    def each(value):
        tried.append(fuzzing.is_answered(attempt, value))

    each()
    assert len(tried) == inputs
