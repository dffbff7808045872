"""Judges a ruling on one board of a space, with the other boards that it compares that with."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import cache
from typing import Any

from headjudge.core.errors import Refusal
from headjudge.core.files import Document
from headjudge.magic.layers.result import ObjectState, Result
from headjudge.magic.proofs.claims import failures
from headjudge.magic.proofs.replay import in_full, named
from headjudge.magic.proofs.ruling import Claims
from headjudge.magic.proofs.space import Space, is_added
from headjudge.magic.proofs.verdicts import Failure
from headjudge.magic.scenario.board import Board, Item
from headjudge.magic.scenario.claim_format import Comparison, Reference
from headjudge.magic.scenario.entries import read_board
from headjudge.magic.scenario.removal import from_entry_on, without_entries
from headjudge.magic.solving.solve import Seen, solve_board, solve_for_claims

Objects = Mapping[str, ObjectState]


class NothingGiven(Refusal):
    def __init__(self, document: Document) -> None:
        message = '"given" is false of every board, so the ruling says nothing'
        super().__init__(document.problem(("given",), message))


class Judge:
    def __init__(self, space: Space, claims: Claims) -> None:
        self.space, self.claims = space, claims
        self.has_met_given = claims.given is None
        self.solved_ahead: dict[Reference | None, Seen] = {}  # some of `listed_boards`
        self._without = cache(self._space_without)

    def failures(self, items: Sequence[Item], solved: Result | None = None) -> list[Failure]:
        """Nothing fails on a board that is outside the ruling. `solved` may save solving it."""
        claims = self.claims
        if solved and claims.is_plain:
            return failures(claims.expect, solved)
        ahead = {} if _is_moved(self.space, items) else self.solved_ahead
        result, early = ahead.get(None) or self.solved(items, traced=claims.is_of_steps)

        @cache
        def objects(source: Reference | str) -> Objects:
            if isinstance(source, str) or source.copiable:
                return early("printed" if source == "printed" else "copiable")
            if source.object:
                return result.objects
            return (ahead.get(source) or self._solved_elsewhere(items, source)).result.objects

        def compared(comparison: Comparison, id: str) -> dict[str, Any]:
            with comparing(comparison):
                return compared_object(objects(comparison.as_), comparison, id).model_dump()

        if claims.given and failures(claims.given, result, compared):
            return []
        self.has_met_given = True
        return failures(claims.expect, result, compared)

    def solved(self, items: Sequence[Item], *, traced: bool) -> Seen:
        board, reading = _board_of(self.space, items), self.space.reading
        result, early = solve_for_claims(board, reading, traced=traced)
        if self.claims.settles:
            rounds = solve_board(board, reading, settle=True).rounds
            result = result.model_copy(update={"rounds": rounds})
        return Seen(result, early)

    def listed_boards(self) -> Iterator[tuple[Reference | None, Board]]:
        """Yield the listed board, and each that it is compared with."""
        typed = self.space.typed
        yield None, typed
        for source in self.claims.other_boards():
            yield source, self._elsewhere(typed.items, source)

    def _solved_elsewhere(self, items: Sequence[Item], source: Reference) -> Seen:
        return solve_for_claims(self._elsewhere(items, source), self.space.reading, traced=False)

    def _elsewhere(self, items: Sequence[Item], source: Reference) -> Board:
        """What the other entries fix is worked out afresh, without those that go."""
        kept = without_entries(items, taken_away(items, source))
        space = self._without(frozenset({i.id for i in items} - {i.id for i in kept}))
        listed = (space.board if _is_moved(self.space, items) else space.typed).by_id
        return _board_of(space, [i if is_added(i) else listed[i.id] for i in kept])

    def _space_without(self, gone: frozenset[str]) -> Space:
        typed = self.space.typed
        return replace(self.space, typed=replace(typed, items=without_entries(typed.items, gone)))


def taken_away(items: Sequence[Item], source: Reference) -> list[str]:
    return [source.without] if source.without else from_entry_on(items, str(source.before))


def compared_object(objects: Objects, comparison: Comparison, id: str) -> ObjectState:
    source = comparison.as_
    other = id if source == "printed" else source.object or source.copiable or id
    if other not in objects:
        raise Refusal(f"{other} is not there")
    return objects[other]


@contextmanager
def comparing(comparison: Comparison) -> Iterator[None]:
    """Say of a refusal that it is of the board that is compared with."""
    try:
        yield
    except Refusal as refusal:
        source = comparison.as_
        told = [source] if source == "printed" else [f"{how} {id}" for how, id in source if id]
        lead = f'to compare "as {told[0]}": '
        raise Refusal(*(replace(p, message=lead + p.message) for p in refusal.problems)) from None


def _is_moved(space: Space, items: Sequence[Item]) -> bool:
    return [item.id for item in items] != [item.id for item in space.typed.items]


def _board_of(space: Space, items: Sequence[Item]) -> Board:
    if not _is_moved(space, items):
        return replace(space.typed, pool=[])
    return read_board(named(space, in_full(space, list(items))))
