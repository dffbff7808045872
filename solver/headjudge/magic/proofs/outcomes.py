"""Every distinct result over the admissible timestamp orders, and what is enough for each."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import combinations, pairwise
from typing import Protocol

from headjudge.core.asp import Clock, Fact
from headjudge.core.errors import Stopped
from headjudge.core.files import Document
from headjudge.magic.layers.result import ObjectState
from headjudge.magic.layers.run import MAIN
from headjudge.magic.proofs import search_predicates as q
from headjudge.magic.proofs.enumeration import every_board
from headjudge.magic.proofs.passed_over import passed_over
from headjudge.magic.proofs.replay import in_full, replay, scenario_of
from headjudge.magic.proofs.search import Search, depth_for
from headjudge.magic.proofs.space import Pair, Space, read_space
from headjudge.magic.proofs.verdicts import Outcome, Outcomes
from headjudge.magic.scenario.board import Item
from headjudge.magic.scenario.entries import read_board
from headjudge.magic.solving.solve import characteristics, reading_of, solve_board


class _Orders(Protocol):
    """The orders of a space. Those that it yields are numbered from 0."""

    def __iter__(self) -> Iterator[list[Item]]:
        """Yield an order for each result at least; the listed one comes first."""

    def deciding(self, order: list[Item]) -> list[str]:
        """Return the entries of an order whose places can matter."""

    def force(self, pairs: list[Pair], numbers: list[int]) -> bool:
        """Tell whether every order with these pairs ends as one of these orders does."""


def outcomes(
    document: Document, *, reading: str | None = None, clock: Clock | None = None
) -> Outcomes:
    space, clock = _read(document, reading), clock or Clock()
    found: dict[str, Outcome] = {}
    scope = space.scope()
    with suppress(Stopped), clock:
        scope += passed_over(space, solve_board(space.board, space.reading))
        orders = _orders(space, clock)
        # A search also tells apart what no result shows, such as a changed word that is unused.
        alike: dict[str, list[int]] = {}
        deciding: dict[str, list[str]] = {}
        for number, items in enumerate(orders):
            clock.report(f"{len(found)} outcomes so far")
            objects = _objects(space, items)
            result = str(characteristics(objects))
            alike.setdefault(result, []).append(number)
            if result not in found:
                deciding[result] = orders.deciding(items)
                example, when = scenario_of(space, items), list(pairwise(deciding[result]))
                found[result] = Outcome(example=example, objects=objects, when=when)
        for result, outcome in found.items():
            when = _enough(orders, deciding[result], alike[result])
            found[result] = outcome.model_copy(update={"when": when})
        return Outcomes(scope=scope, complete=True, outcomes=list(found.values()))
    return Outcomes(scope=scope, complete=False, outcomes=list(found.values()))


def order_matters(
    document: Document, *, reading: str | None = None, clock: Clock | None = None
) -> bool:
    """Tell whether any admissible order gives another result than the listed one."""
    space, clock = _read(document, reading), clock or Clock()
    with clock:
        results = (characteristics(_objects(space, items)) for items in _orders(space, clock))
        is_admitted = space.admits([item.id for item in space.board.items])
        listed = (
            next(results) if is_admitted else characteristics(_objects(space, space.board.items))
        )
        return any(result != listed for result in results)


def _read(document: Document, reading: str | None) -> Space:
    board = read_board(document)
    return read_space(board, reading_of(board, reading), any_order=True, with_pool=False)


def _orders(space: Space, clock: Clock) -> _Orders:
    return _Listed(space) if space.obstacle else _Searched(space, clock)


def _objects(space: Space, items: list[Item]) -> dict[str, ObjectState]:
    objects = replay(space, in_full(space, items)).objects
    return {name: objects[name] for name in space.board.by_id if name in objects}


def _enough(orders: _Orders, order: list[str], numbers: list[int]) -> list[Pair]:
    """Return pairs of `order` that force its result, with none to spare."""
    pairs = list(combinations(order, 2))
    for name in order:
        if orders.force(fewer := [pair for pair in pairs if name not in pair], numbers):
            pairs = fewer
    for pair in list(pairs):
        if orders.force(fewer := [other for other in pairs if other != pair], numbers):
            pairs = fewer
    return pairs


class _Searched:
    """One search finds each result once, and then rules it out."""

    def __init__(self, space: Space, clock: Clock) -> None:
        depth = depth_for(space, [])._replace(through="7d")
        self._search = Search(space, "outcomes", depth, clock)
        self._program = self._search.program
        self._program.ground("traits")
        self._timed = {atom.entry for atom in self._program.possible(q.Timed)}

    def __iter__(self) -> Iterator[list[Item]]:
        space, known = self._search.space, 0
        listed = self.deciding(space.board.items)
        is_admitted = space.admits([item.id for item in space.board.items])
        assumed: list[Fact] = [q.Older(MAIN, *pair) for pair in pairwise(listed) if is_admitted]
        while answer := self._program.first((atom, True) for atom in assumed):
            self._program.add(q.OutcomeTrait(known, *trait) for trait in answer.atoms(q.Trait))
            self._program.ground("outcome", known)
            known += 1
            assumed = list(map(q.Departs, range(known)))
            yield self._search.board_in(answer)

    def deciding(self, order: list[Item]) -> list[str]:
        return [item.id for item in order if item.id in self._timed]

    def force(self, pairs: list[Pair], numbers: list[int]) -> bool:
        assumed = [*map(q.Departs, numbers), *(q.Older(MAIN, *pair) for pair in pairs)]
        return self._program.first((atom, True) for atom in assumed) is None


class _Listed:
    """Every order is solved."""

    def __init__(self, space: Space) -> None:
        boards = every_board(space, f"one search cannot follow {space.obstacle}, so outcomes")
        self._boards = sorted(boards, key=lambda items: items != space.board.items)
        self._places = [{item.id: n for n, item in enumerate(items)} for items in self._boards]

    def __iter__(self) -> Iterator[list[Item]]:
        return iter(self._boards)

    def deciding(self, order: list[Item]) -> list[str]:
        return [item.id for item in order]

    def force(self, pairs: list[Pair], numbers: list[int]) -> bool:
        alike = set(numbers)
        others = (places for number, places in enumerate(self._places) if number not in alike)
        return not any(all(places[a] < places[b] for a, b in pairs) for places in others)
