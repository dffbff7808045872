"""Proves a ruling on every board that a scenario allows, or finds a smallest counterexample."""

from dataclasses import replace
from itertools import zip_longest
from pathlib import Path
from tempfile import TemporaryDirectory

from headjudge.core.asp import Clock, Overtime
from headjudge.core.errors import Refusal, SolverBug, Stopped
from headjudge.core.files import MAX_FAULTS, Document
from headjudge.magic.cards.layer_names import LAYERS
from headjudge.magic.layers.result import Result
from headjudge.magic.proofs.counterexample import Hunt, claims_search
from headjudge.magic.proofs.cross_check import cross_check as solve_each
from headjudge.magic.proofs.enumeration import every_board
from headjudge.magic.proofs.followed import obstacle_of_claims
from headjudge.magic.proofs.judge import Judge, NothingGiven
from headjudge.magic.proofs.large_pool import Parts, parts_of
from headjudge.magic.proofs.passed_over import passed_over
from headjudge.magic.proofs.replay import replay, scenario_of
from headjudge.magic.proofs.ruling import Claims, check_parts, read_claims
from headjudge.magic.proofs.space import Space, is_added, read_space, some_of
from headjudge.magic.proofs.verdicts import Parting, Skipped, Verdict
from headjudge.magic.scenario.board import Item
from headjudge.magic.scenario.entries import read_board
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
    space, claims = read(document, reading, any_order)
    judge = Judge(space, claims)
    verdict = Verdict(verdict="unknown", scope=space.scope(), title=space.typed.scenario.title)
    try:
        with clock:
            boards = every_board(space, "--cross-check") if cross_check else []
            listed = solve_board(space.board, space.reading, settle=claims.settles)
            check_parts(space.typed, claims, listed)
            parts = parts_of(space, claims)
            verdict = _with_scope(verdict, space, listed, parts)
            found = counterexample(judge, parts, clock, listed)
            if found is not None:
                with Overtime(clock):
                    verdict = _refuted(verdict, judge, found, listed)
            solved = solve_each(space, claims, boards, found, clock) if cross_check else None
    except Stopped:  # a counterexample that has been replayed stands by itself
        return verdict
    word = "holds" if found is None else "refuted"
    return verdict.model_copy(update={"verdict": word, "cross_checked": solved})


def dump_asp(document: Document, *, reading: str | None = None, any_order: bool = False) -> str:
    """Return the ground search for a counterexample: the ruling holds if it is unsatisfiable."""
    space, claims = read(document, reading, any_order)
    if claims.settles:
        raise Refusal("a ruling about the settled board is not one ground problem")
    solve_board(space.board, space.reading)  # refuses a board that cannot be answered
    obstacles = [filling.obstacle for fillings in space.fillings for filling in fillings]
    obstacles += [space.obstacle] if space.is_open or space.at_most else []
    obstacles.append(obstacle_of_claims(space.board, claims))
    obstacles += [
        f"what {item.id} may copy"
        for item, fillings in zip(space.board.pool, space.fillings, strict=True)
        if any(filling.item.entry.copy_of != item.entry.copy_of for filling in fillings)
    ]
    for why in filter(None, obstacles):
        raise Refusal(f"one search cannot follow {why}, so this is not one ground problem")
    with TemporaryDirectory() as folder:
        path = Path(folder, "problem.aspif")
        claims_search(space, claims.expect, Clock(), hosts=True, dump=path).program.write_out()
        return path.read_text(encoding="utf-8")


def read(document: Document, reading: str | None, any_order: bool) -> tuple[Space, Claims]:
    board = read_board(document)
    claims = read_claims(board)
    return read_space(board, reading_of(board, reading), any_order=any_order), claims


def counterexample(
    judge: Judge, parts: Parts, clock: Clock, listed: Result | None = None
) -> list[Item] | None:
    """Return `None` only if the ruling holds. `listed` may save solving the listed board."""
    space, items = judge.space, judge.space.typed.items
    if space.admits([item.id for item in items]) and judge.failures(items, listed):
        return space.board.items
    refusals = [] if space.typed.scenario.only_understood else _of_left_out(parts)
    for part in (each for each in parts.spaces if each.is_open or each.at_most):
        hunt = Hunt(part, judge, clock)
        try:
            if (found := hunt.counterexample()) is not None:
                return found
        except Refusal as refusal:
            refusals.append(refusal)
        except Stopped:
            if hunt.refusal:
                raise hunt.refusal from None
            raise
    if refusals:
        raise refusals[0]
    if not judge.has_met_given:
        raise NothingGiven(space.typed.document)
    return None


def _of_left_out(parts: Parts) -> list[Refusal]:
    hint = "Or prove the ruling of the rest of the pool, with only_understood: true."
    problems = dict.fromkeys(p for each in parts.left_out.values() for p in each.problems)
    told = [replace(each, hint="\n".join(filter(None, [each.hint, hint]))) for each in problems]
    return [Refusal(*told[:MAX_FAULTS])] if told else []


def _with_scope(verdict: Verdict, space: Space, listed: Result, parts: Parts) -> Verdict:
    scope = verdict.scope + passed_over(space, listed, parts.spaces)
    scope += "; of those, the boards that are as given" * bool(space.typed.scenario.given)
    if parts.left_out:
        scope += f"; left out, as they cannot be tried: {some_of(list(parts.left_out))}"
    skipped = [
        Skipped(assignment={"pool": id}, reason=refusal.problems[0].message)
        for id, refusal in parts.left_out.items()
    ]
    return verdict.model_copy(update={"scope": scope, "skipped": skipped})


def _refuted(verdict: Verdict, judge: Judge, items: list[Item], listed: Result) -> Verdict:
    scenario = scenario_of(judge.space, items)
    result = replay(judge.space, scenario, settle=judge.claims.settles)
    if not (failed := judge.failures(items, result)):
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
