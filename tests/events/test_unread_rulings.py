"""Official rulings on wording that is not understood: each board is refused, and not guessed at.

One that comes to be understood belongs in tests/cases/rulings.
"""

from pathlib import Path

import pytest

import headjudge

CASES = sorted(Path(__file__).with_name("unread").glob("*.yaml"))


@pytest.mark.parametrize("path", CASES, ids=lambda path: path.stem)
def test_the_board_is_refused(path):
    with pytest.raises(headjudge.Refusal, match="is not understood"):
        headjudge.solve(path)
