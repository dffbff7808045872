import pytest

from tests.cli.conftest import run, write

__all__ = ["run", "write"]

NEWEST_FIRST = """\
% No dependency, and the newest effect first.
#defined eligible/2. #defined judging/3. #defined precedes/3.
#program decide(n, layer).
ready(Step, "newest", Effect) :-
    judging(n, Step, "newest"), eligible(Step, Effect), Step = at(Run, n),
    #false : eligible(Step, Other), precedes(Run, Effect, Other).
"""


@pytest.fixture
def newest(write):
    return str(write("newest.lp", NEWEST_FIRST))
