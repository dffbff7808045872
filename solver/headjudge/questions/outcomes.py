"""Every distinct result over the admissible timestamp orders, and what is enough for each."""

from itertools import combinations, pairwise

from headjudge.asp import Answer, Clock, Fact
from headjudge.errors import Stopped
from headjudge.files import Document
from headjudge.magic.reader import read_board
from headjudge.magic.run import MAIN
from headjudge.magic.solve import characteristics, reading_of, solve_board
from headjudge.questions import predicates as q
from headjudge.questions.answers import Outcome, Outcomes
from headjudge.questions.replay import replay, scenario_of
from headjudge.questions.search import Search
from headjudge.questions.space import Pair, Space, read_space


def outcomes(
    document: Document, *, reading: str | None = None, clock: Clock | None = None
) -> Outcomes:
    space = _read(document, reading)
    found: list[Outcome] = []
    orders: list[list[str]] = []  # of each outcome's example
    # The search also tells apart what no result shows, such as a changed word that is unused.
    shapes: list[object] = []  # of each of its results, by number
    try:
        results = _Results(space, clock or Clock())
        while answer := results.next():
            items = results.search.board_in(answer)
            example = scenario_of(space, items)
            objects = replay(space, example).objects
            objects = {name: objects[name] for name in space.board.by_id if name in objects}
            shapes.append(shape := characteristics(objects))
            alike = [number for number, each in enumerate(shapes) if each == shape]
            if len(alike) == 1:
                timed = [item.id for item in items if item.id in results.search.timed]
                orders.append(timed)
                found.append(Outcome(example=example, objects=objects, when=list(pairwise(timed))))
            at = [characteristics(each.objects) for each in found].index(shape)
            found[at] = found[at].model_copy(update={"when": results.enough(orders[at], alike)})
    except Stopped:
        return Outcomes(scope=space.scope(), complete=False, outcomes=found)
    return Outcomes(scope=space.scope(), complete=True, outcomes=found)


def order_matters(
    document: Document, *, reading: str | None = None, clock: Clock | None = None
) -> bool:
    results = _Results(_read(document, reading), clock or Clock())
    return bool(results.next() and results.next())


def _read(document: Document, reading: str | None) -> Space:
    board = read_board(document)
    space = read_space(board, reading_of(board, reading), any_order=True, with_pool=False)
    solve_board(space.board, space.reading)  # refuses a board that cannot be answered
    return space


class _Results:
    def __init__(self, space: Space, clock: Clock) -> None:
        self.search = Search(space, "outcomes", "7d", clock)
        self._program, self._known = self.search.program, 0
        self._program.ground("traits")

    def next(self) -> Answer | None:
        """Return a board with a result that is not yet known; the listed one comes first."""
        self._program.clock.report(f"{self._known} outcomes so far")
        space, timed = self.search.space, self.search.timed
        listed = [item.id for item in space.board.items]
        assumed: list[Fact] = [q.Departs(number) for number in range(self._known)]
        if not self._known and space.admits(listed):
            assumed += [q.Older(MAIN, *pair) for pair in pairwise(n for n in listed if n in timed)]
        answer = self._program.first((atom, True) for atom in assumed)
        if answer:
            self._program.add(
                q.OutcomeTrait(self._known, *trait) for trait in answer.atoms(q.Trait)
            )
            self._program.ground("outcome", self._known)
            self._known += 1
        return answer

    def enough(self, order: list[str], results: list[int]) -> list[Pair]:
        """Return pairs of `order` that force one of these results, with none to spare."""
        pairs = list(combinations(order, 2))
        for name in order:
            if self._force(fewer := [pair for pair in pairs if name not in pair], results):
                pairs = fewer
        for pair in list(pairs):
            if self._force(fewer := [other for other in pairs if other != pair], results):
                pairs = fewer
        return pairs

    def _force(self, pairs: list[Pair], results: list[int]) -> bool:
        assumed = [*map(q.Departs, results), *(q.Older(MAIN, *pair) for pair in pairs)]
        return self._program.first((atom, True) for atom in assumed) is None
