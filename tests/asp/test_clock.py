"""A clock stops whatever is solved inside its block."""

import math
import platform
import subprocess
import sys

import pytest

import headjudge
from headjudge.core.asp import Clock
from tests.rulings import ROOT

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


def test_a_clock_stops_with_the_one_that_it_is_within():
    outer = Clock(math.inf)
    inner = Clock(within=outer)
    inner.check()
    outer.stop()
    assert inner.may_stop()
    with pytest.raises(headjudge.Stopped):
        inner.check()


LEAVING = """
import sys, threading
from headjudge import Stopped
from headjudge.core.asp import Clock, Program, term

def work(clock):
    program = Program([sys.argv[1]], clock=clock)
    for use in (lambda: program.ground("base"), lambda: program.is_possible(term("n", 1))):
        try:
            use()
        except Stopped:
            print("stopped")

clock = Clock(float("inf"))
threading.Timer(0.2, clock.stop).start()
if sys.argv[2] == "thread":
    threading.Thread(target=work, args=[clock]).start()
else:
    work(clock)
sys.exit(3)
"""


@pytest.mark.skipif(platform.libc_ver()[0] != "glibc", reason="elsewhere the exit waits for it")
@pytest.mark.parametrize("where", ["main", "thread"])
def test_a_ground_call_that_would_take_days_is_left_and_the_exit_is_clean(tmp_path, where):
    rules = tmp_path / "slow.lp"
    rules.write_text("n(1..100000). p(f(X, Y)) :- n(X), n(Y), n(Z), (X + Y + Z) \\ 1000 = 0.")
    command = [sys.executable, "-c", LEAVING, rules, where]
    done = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert (done.returncode, done.stdout.split(), done.stderr) == (3, ["stopped"] * 2, "")


def test_a_transcript_that_is_stopped_has_no_verdict():
    duel = ROOT / "examples/yugioh/02-raigeki-order-typhoon-judgment.yaml"
    assert headjudge.verify(duel, time_limit=1e-9).verdict == "unknown"


def test_explain_stops_if_the_limit_leaves_no_time_for_the_board(monkeypatch):
    monkeypatch.setattr("headjudge.core.asp.clock._OVERTIME_SECONDS", 600)
    assert headjudge.explain(BOARD, time_limit=1e-9).order_matters is None
    monkeypatch.setattr("headjudge.core.asp.clock._OVERTIME_SECONDS", 0)
    with pytest.raises(headjudge.Stopped):
        headjudge.explain(BOARD, time_limit=1e-9)


def test_a_census_that_is_stopped_as_it_plans_is_incomplete():
    assert not headjudge.audit("census", time_limit=1e-9).complete
