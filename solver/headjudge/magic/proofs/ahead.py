"""Solves ahead, side by side, the boards that many judges will ask for."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from headjudge.core import switches
from headjudge.core.errors import Refusal
from headjudge.magic.library.compiling import is_understood
from headjudge.magic.proofs.followed import has_invented_type, obstacle
from headjudge.magic.proofs.judge import Judge
from headjudge.magic.scenario.board import Board
from headjudge.magic.scenario.claim_format import Reference
from headjudge.magic.solving.side_by_side import (
    AT_ONCE,
    can_stand_beside_others,
    solve_side_by_side,
)
from headjudge.magic.timeline.walk import walk


class _Wanted(NamedTuple):
    judge: Judge
    source: Reference | None
    board: Board


def solve_ahead(judges: Sequence[Judge]) -> None:
    """The judges have one table and one reading. What is not solved here, each solves by itself."""
    wanted = [each for judge in judges for each in _wanted(judge)]
    wanted.sort(key=lambda each: str(each.source))  # like boards need like steps
    for start in range(0, len(wanted), AT_ONCE):
        some = wanted[start : start + AT_ONCE]
        solved = solve_side_by_side([each.board for each in some], judges[0].space.reading)
        for each, seen in zip(some, solved, strict=True) if solved else ():
            each.judge.solved_ahead[each.source] = seen


def _wanted(judge: Judge) -> Iterator[_Wanted]:
    space = judge.space
    is_of_objects = not any(r.is_of_steps() or r.is_of_actions() for r in judge.claims.both)
    if not (switches.is_on("side_by_side") and is_of_objects and space.reading.is_built_in):
        return
    if not all(is_understood(item.card) for item in space.typed.items if item.card):
        return
    with suppress(Refusal):
        for source, typed in judge.listed_boards():
            if all(map(can_stand_beside_others, typed.items)):
                board = walk(replace(typed, pool=[]), space.reading).board
                items = board.items
                is_followed = not any(obstacle(board, item) for item in items)
                if is_followed and all(map(can_stand_beside_others, items)):
                    yield from [] if has_invented_type(board) else [_Wanted(judge, source, board)]
