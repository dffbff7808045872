"""A clock stops whatever is solved inside its block."""

import pytest

import headjudge
from headjudge.asp import Clock

BOARD = {"board": [{"card": "Blood Moon"}, {"card": "Steam Vents"}]}


def test_a_stopped_clock_stops_a_solve_inside_its_block_and_none_after():
    with pytest.raises(headjudge.Stopped), Clock(0):
        headjudge.solve(BOARD)
    assert headjudge.solve(BOARD).objects


def test_an_inner_clock_takes_the_place_of_an_outer_one():
    with Clock(0):
        with Clock():
            assert headjudge.solve(BOARD).objects
        with pytest.raises(headjudge.Stopped):
            headjudge.solve(BOARD)
