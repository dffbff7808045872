"""Proves a ruling on every board that a scenario allows, or finds a smallest counterexample."""

from itertools import zip_longest
from pathlib import Path
from tempfile import TemporaryDirectory

from headjudge.core.asp import Clock, Overtime
from headjudge.core.errors import Refusal, SolverBug, Stopped
from headjudge.core.files import Document
from headjudge.magic.cards.layer_names import LAYERS
from headjudge.magic.layers.result import Result
from headjudge.magic.proofs.claims import failures
from headjudge.magic.proofs.counterexample import Hunt, claims_search
from headjudge.magic.proofs.cross_check import cross_check as solve_each
from headjudge.magic.proofs.enumeration import every_board
from headjudge.magic.proofs.followed import obstacle_of_claims
from headjudge.magic.proofs.passed_over import passed_over
from headjudge.magic.proofs.replay import replay, scenario_of
from headjudge.magic.proofs.ruling import check_parts, read_ruling
from headjudge.magic.proofs.space import Space, is_added, read_space
from headjudge.magic.proofs.verdicts import Parting, Verdict
from headjudge.magic.scenario.board import Item
from headjudge.magic.scenario.entries import read_board
from headjudge.magic.scenario.file_format import Ruling
from headjudge.magic.solving.solve import reading_of, solve_board


def verify(
    document: Document,
    *,
    reading: str | None = None,
    any_order: bool = False,
    cross_check: bool = False,
    clock: Clock | None = None,
) -> Verdict:
    clock = clock or Clock()
    space, ruling = _read(document, reading, any_order)
    verdict = Verdict(verdict="unknown", scope=space.scope(), title=space.typed.scenario.title)
    try:
        with clock:
            boards = every_board(space, "--cross-check") if cross_check else []
            listed = solve_board(space.board, space.reading, settle=bool(ruling.settled))
            check_parts(space.typed, ruling, listed)
            scope = verdict.scope + passed_over(space, listed)
            verdict = verdict.model_copy(update={"scope": scope})
            found = _counterexample(space, ruling, listed, clock)
            if found is not None:
                with Overtime(clock):
                    verdict = _refuted(verdict, space, ruling, found, listed)
            solved = solve_each(space, ruling, boards, found, clock) if cross_check else None
    except Stopped:  # a counterexample that has been replayed stands by itself
        return verdict
    word = "holds" if found is None else "refuted"
    return verdict.model_copy(update={"verdict": word, "cross_checked": solved})


def dump_asp(document: Document, *, reading: str | None = None, any_order: bool = False) -> str:
    """Return the ground search for a counterexample: the ruling holds if it is unsatisfiable."""
    space, ruling = _read(document, reading, any_order)
    if ruling.settled:
        raise Refusal("a ruling about the settled board is not one ground problem")
    solve_board(space.board, space.reading)  # refuses a board that cannot be answered
    obstacles = [filling.obstacle for fillings in space.fillings for filling in fillings]
    obstacles += [space.obstacle] if space.is_open or space.at_most else []
    obstacles.append(obstacle_of_claims(space.board, ruling))
    obstacles += [
        f"what {item.id} may copy"
        for item, fillings in zip(space.board.pool, space.fillings, strict=True)
        if any(filling.item.entry.copy_of != item.entry.copy_of for filling in fillings)
    ]
    for why in filter(None, obstacles):
        raise Refusal(f"one search cannot follow {why}, so this is not one ground problem")
    with TemporaryDirectory() as folder:
        path = Path(folder, "problem.aspif")
        claims_search(space, ruling, Clock(), hosts=True, dump=path).program.write_out()
        return path.read_text(encoding="utf-8")


def _read(document: Document, reading: str | None, any_order: bool) -> tuple[Space, Ruling]:
    board = read_board(document)
    ruling = read_ruling(board)
    return read_space(board, reading_of(board, reading), any_order=any_order), ruling


def _counterexample(
    space: Space, ruling: Ruling, listed: Result, clock: Clock
) -> list[Item] | None:
    if not space.is_open and not space.at_most:
        return space.board.items if failures(ruling, listed) else None
    hunt = Hunt(space, ruling, clock)  # refuses a pool that cannot be read
    if space.admits(listed.order) and failures(ruling, listed):
        return space.board.items
    try:
        return hunt.counterexample()
    except Stopped:
        if hunt.refusal:
            raise hunt.refusal from None
        raise


def _refuted(
    verdict: Verdict, space: Space, ruling: Ruling, items: list[Item], listed: Result
) -> Verdict:
    scenario = scenario_of(space, items)
    result = replay(space, scenario, settle=bool(ruling.settled))
    if not (failed := failures(ruling, result)):
        raise SolverBug("the search found a counterexample that solving it does not confirm")
    return verdict.model_copy(
        update={
            "verdict": "refuted",
            "failures": failed,
            "counterexample": scenario,
            "added": [item.id for item in items if is_added(item)],
            "parts_at": _parting(listed, result),
        }
    )


def _parting(listed: Result, other: Result) -> Parting | None:
    for layer in LAYERS:
        steps = ([s.effect for s in result.steps if s.layer == layer] for result in (listed, other))
        for first, instead in zip_longest(*steps):
            if first != instead:
                return Parting(layer=layer, listed=first, instead=instead)
    return None
