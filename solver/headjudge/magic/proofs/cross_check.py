"""Checks a search the slow way: each board is written as a user would, and given to `solve`."""

from headjudge.core.asp import Clock
from headjudge.core.errors import Refusal, SolverBug
from headjudge.magic.proofs.judge import Judge
from headjudge.magic.proofs.legality import is_legal
from headjudge.magic.proofs.replay import named, scenario_of
from headjudge.magic.proofs.ruling import Claims
from headjudge.magic.proofs.space import Space
from headjudge.magic.scenario.board import Item
from headjudge.magic.solving.solve import solve


def cross_check(
    space: Space, claims: Claims, boards: list[list[Item]], found: list[Item] | None, clock: Clock
) -> int:
    """Return how many boards it took to agree with what was `found`. They come smallest first."""
    reading = space.reading.name if space.reading.is_built_in else str(space.reading.file)
    judge = Judge(space, claims)
    for number, items in enumerate(boards, 1):
        clock.check()
        clock.report(f"cross-check: board {number:,} of {len(boards):,}")
        document = named(space, scenario_of(space, items))
        try:
            failed = judge.failures(items, solve(document, reading=reading, settle=claims.settles))
        except Refusal as refusal:
            if found is None and is_legal(space, items):
                raise SolverBug(
                    f"the search passed a board that solve refuses: {refusal}"
                ) from None
            continue
        if failed and is_legal(space, items):
            if found is None or len(found) != len(items):
                raise SolverBug(f"the search missed that the ruling fails on {document.name}")
            return number
    if found is not None:
        raise SolverBug("the search found a counterexample that is none of the boards")
    return len(boards)
