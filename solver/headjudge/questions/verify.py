"""Proves a ruling on every board that a scenario allows, or finds a smallest counterexample."""

from itertools import chain, zip_longest
from pathlib import Path
from tempfile import TemporaryDirectory

from headjudge.asp import Clock, Fact
from headjudge.cards.layers import LAYERS
from headjudge.errors import Refusal, SolverBug, Stopped
from headjudge.files import Document
from headjudge.magic.board import Item
from headjudge.magic.facts import board_facts
from headjudge.magic.reach import last_layer
from headjudge.magic.reader import read_board
from headjudge.magic.result import Result
from headjudge.magic.scenario import Ruling
from headjudge.magic.solve import reading_of, solve_board
from headjudge.magic.wordings import Wordings
from headjudge.questions import predicates as q
from headjudge.questions.answers import Parting, Verdict
from headjudge.questions.claim_facts import claim_facts, stated_facts
from headjudge.questions.claims import failures
from headjudge.questions.enumeration import every_board, is_well_attached
from headjudge.questions.replay import in_full, replay, scenario_of
from headjudge.questions.ruling import read_ruling
from headjudge.questions.search import ONE_BY_ONE, Search
from headjudge.questions.space import Space, read_space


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
    boards = every_board(space, "--cross-check") if cross_check else None
    listed = solve_board(space.board, space.reading, settle=bool(ruling.settled))
    verdict = Verdict(verdict="holds", scope=space.scope(), title=space.typed.scenario.title)
    try:
        found = _counterexample(space, ruling, listed, clock)
    except Stopped:
        return verdict.model_copy(update={"verdict": "unknown"})
    if found is not None:
        verdict = _refuted(verdict, space, ruling, found, listed)
    if boards is None:
        return verdict
    try:
        first_failing = _first_failing(space, ruling, boards, clock)
    except Stopped:  # a counterexample has been replayed, and stands by itself
        return verdict if found else verdict.model_copy(update={"verdict": "unknown"})
    if len(first_failing or ()) != len(found or ()):
        raise SolverBug("the search and solving the boards one by one disagree")
    solved = boards.index(first_failing) + 1 if first_failing else len(boards)
    return verdict.model_copy(update={"cross_checked": solved})


def dump_asp(document: Document, *, reading: str | None = None, any_order: bool = False) -> str:
    """Return the ground search for a counterexample: the ruling holds if it is unsatisfiable."""
    space, ruling = _read(document, reading, any_order)
    if ruling.settled:
        raise Refusal("a ruling about the settled board is not one ground problem")
    solve_board(space.board, space.reading)  # refuses a board that cannot be answered
    with TemporaryDirectory() as folder:
        path = Path(folder, "problem.aspif")
        _search(space, ruling, _layers_needed(space, ruling)[-1], Clock(), path).program.write_out()
        return path.read_text(encoding="utf-8")


def _read(document: Document, reading: str | None, any_order: bool) -> tuple[Space, Ruling]:
    board = read_board(document)
    ruling = read_ruling(board)
    return read_space(board, reading_of(board, reading), any_order=any_order), ruling


def _search(
    space: Space, ruling: Ruling, through: str, clock: Clock, dump: Path | None = None
) -> Search:
    steps = ruling.depends or ruling.independent or ruling.order or ruling.never_applied
    search = Search(space, "claims", through, clock, steps=bool(steps), dump=dump)
    search.program.add(claim_facts(ruling, search.program, search.wordings))
    search.program.ground("claims")
    return search


def _counterexample(
    space: Space, ruling: Ruling, listed: Result, clock: Clock
) -> list[Item] | None:
    if space.admits(listed.order) and failures(ruling, listed):
        return space.board.items
    if not space.is_open and not space.at_most:
        return None
    if space.looks_at_earlier_boards:
        return _first_failing(space, ruling, every_board(space, ONE_BY_ONE), clock)
    if ruling.settled:  # each round is a board of its own, so this is no single search
        boards = every_board(space, "a ruling about the settled board", _idle(space, clock))
        return _first_failing(space, ruling, boards, clock)
    fewest = 0
    for through in _layers_needed(space, ruling):
        search = _search(space, ruling, through, clock)
        for added in range(fewest, space.at_most + 1):
            clock.report(
                f"searching, with {added} added" if search.slots else "searching the orders"
            )
            slots: list[tuple[Fact, bool]] = [
                (q.Filled(s), n < added) for n, s in enumerate(search.slots)
            ]
            if answer := search.program.first(slots):
                break
        else:
            return None
        fewest, items = added, search.board_in(search.nearest(answer, slots))
        if not any(item.id in space.roaming for item in items):
            break
    return items


def _idle(space: Space, clock: Clock) -> list[Item]:
    if not space.is_open:
        return []
    program = Search(space, "claims", LAYERS[0], clock).program
    timed = {atom.entry for atom in program.possible(q.TimedInSettling)}
    return [item for item in space.board.items if item.id not in timed]


def _layers_needed(space: Space, ruling: Ruling) -> list[str]:
    """Only a search that reaches layer 6 asks whether an added Aura suits its host. One that stops
    sooner tries every host: it is quicker, and enough unless what it finds has such an Aura."""
    wordings = Wordings()
    board_facts(space.board, chain(space.board.items, *space.kits), wordings)
    question = [*stated_facts(ruling), *wordings.facts]
    layer = last_layer(question)
    if not space.roaming:
        return [layer]
    with_hosts = last_layer([*question, q.JudgesHosts()])
    return [layer, with_hosts] if layer < "6" else [with_hosts]


def _first_failing(
    space: Space, ruling: Ruling, boards: list[list[Item]], clock: Clock
) -> list[Item] | None:
    for number, items in enumerate(boards, 1):
        clock.check()
        clock.report(f"board {number:,} of {len(boards):,}")
        result = replay(space, in_full(space, items), settle=bool(ruling.settled))
        if failures(ruling, result) and is_well_attached(space, items):
            return items
    return None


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
            "added": [item.id for item in items if item.place[0] == "pool"],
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
