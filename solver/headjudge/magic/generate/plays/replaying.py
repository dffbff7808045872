"""Puts a draft to the solver. All that a search of plays claims comes from here."""

from itertools import islice
from typing import NamedTuple

from headjudge.core.errors import Refusal
from headjudge.core.files import Document
from headjudge.magic.cards.scripting import scripting
from headjudge.magic.generate.plays.drafts import Scenario
from headjudge.magic.plays.ending import result_of
from headjudge.magic.plays.game import Game
from headjudge.magic.plays.lines import Line, Search
from headjudge.magic.plays.result import PlayResult
from headjudge.magic.scenario.entries import read_board
from headjudge.magic.solving.plays import solve_plays
from headjudge.magic.solving.solve import reading_of

_MOST_STEPS = 400


class Ending(NamedTuple):
    line: Line
    result: PlayResult


def endings(scenario: Scenario, most: int) -> list[Ending]:
    """Return how the first few lines of play end; none, if one is refused or takes too long."""
    found = []
    try:
        with scripting():
            board = read_board(Document(scenario))
            search = Search(Game(board, reading_of(board, None)), most_steps=_MOST_STEPS)
            for line in islice(search.lines(), most):
                if isinstance(line, Refusal):
                    return []
                found.append(Ending(line, result_of(search.game, line)))
    except Refusal:
        return []
    return found if search.complete or len(found) == most else []


def replayed(scenario: Scenario) -> PlayResult | None:
    """Return what plain `solve` says, if it leaves nothing open, out, or in dispute."""
    try:
        result = solve_plays(Document(scenario))
    except Refusal:
        return None
    doubts = result.open_choices, result.contested, result.ignored, result.unsupported
    return None if any(doubts) else result
