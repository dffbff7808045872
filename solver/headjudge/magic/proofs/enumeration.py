"""Lists the boards of a space one by one, with python-constraint and no clingo search."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import combinations, islice, pairwise, product

from headjudge.core.asp import check_time
from headjudge.core.errors import Refusal
from headjudge.magic.proofs.at_hand import abilities_at_hand
from headjudge.magic.proofs.fillings import Filling
from headjudge.magic.proofs.space import Space
from headjudge.magic.scenario.board import Board, Item

MAX_BOARDS = 2_000


def boards_with(
    space: Space,
    added: int,
    wanted: Callable[[Sequence[Filling]], bool] = lambda _: True,
    idle: Sequence[Item] = (),
) -> Iterator[list[Item]]:
    """Yield the boards with so many added entries, of the fillings that are wanted.

    Some may have an entry that could not be there: see `legality.py`. The `idle` entries, whose
    places cannot matter, stand first on each.
    """
    moving = [item for item in space.board.items if item not in idle]
    listed = {item.id for item in space.board.items}
    for entries in combinations(space.fillings, added):
        check_time()
        for fillings in filter(wanted, product(*entries)):
            there = listed | {filling.item.id for filling in fillings}
            if all(name in there for filling in fillings for name in filling.requires):
                hosts = (_placings(space, filling, fillings) for filling in fillings)
                for placed in product(*hosts):
                    yield from ([*idle, *order] for order in _orders(space, moving, list(placed)))


def every_board(space: Space, purpose: str) -> list[list[Item]]:
    """Return the boards, those with the fewest added entries first, or refuse if they are many."""
    every = (board for added in range(space.at_most + 1) for board in boards_with(space, added))
    count = space.count_orders()
    boards = list(islice(every, MAX_BOARDS + 1)) if count and count <= MAX_BOARDS else []
    if not 0 < len(boards) <= MAX_BOARDS:
        raise too_many(space, purpose)
    return boards


def too_many(space: Space, purpose: str) -> Refusal:
    return Refusal(
        f"{purpose} solves the boards one by one, and takes at most {MAX_BOARDS:,} of them, "
        f"but here are more: {space.boards_in_words()}"
    )


def _placings(space: Space, filling: Filling, added: Sequence[Filling]) -> list[Item]:
    others = [*space.board.items, *(each.item for each in added)]
    return on_each_host(space.board, filling.item, others) if filling.takes_host else [filling.item]


def on_each_host(board: Board, item: Item, others: Sequence[Item]) -> list[Item]:
    hosts = (host.id for host in others if host.kind == "card" and host.id != item.id)
    placings = [item.having(attached_to=host) for host in hosts]
    if any(ability.players for ability in abilities_at_hand(board, item)):
        placings += [
            replace(item.having(attached_to=player.name), players=frozenset([player.name]))
            for player in board.players
        ]
    return placings


def _orders(space: Space, moving: list[Item], added: list[Item]) -> Iterator[list[Item]]:
    from constraint import AllDifferentConstraint, BacktrackingSolver, Problem

    items = {item.id: item for item in (*moving, *added)}
    if not items or not (space.is_open or added):
        yield list(items.values())
        return
    problem = Problem(BacktrackingSolver())
    listed = [item.id for item in moving]
    for place, name in enumerate(items):
        shifted = range(place, place + len(added) + 1)
        problem.addVariable(
            name, list(range(len(items)) if space.is_open or name not in listed else shifted)
        )
    problem.addConstraint(AllDifferentConstraint())
    named = [(name, item.id) for item in added for name in item.named()]
    for pair in [*space.before, *named, *([] if space.is_open else pairwise(listed))]:
        if set(pair) <= items.keys():
            problem.addConstraint(lambda first, second: first < second, list(pair))
    for places in problem.getSolutionIter():
        yield [items[name] for name in sorted(items, key=places.__getitem__)]
