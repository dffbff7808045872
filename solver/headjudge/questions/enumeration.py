"""Lists the boards of a space one by one, with python-constraint and no clingo search."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations, islice, pairwise, product

from headjudge.errors import Refusal
from headjudge.magic.board import Item
from headjudge.magic.result import Result
from headjudge.questions.pool import roams
from headjudge.questions.replay import in_full, replay
from headjudge.questions.space import Space

MAX_BOARDS = 2_000


def every_board(space: Space, purpose: str, idle: Sequence[Item] = ()) -> list[list[Item]]:
    """Return the boards, those with the fewest added entries first, or refuse if they are many.

    The `idle` entries, whose places cannot matter, stand first on each.
    """
    moving = [item for item in space.board.items if item not in idle]
    count = replace(space, board=replace(space.board, items=moving)).count_orders()
    boards = []
    if count is not None and count <= MAX_BOARDS:
        orders = (order for added in _additions(space) for order in _orders(space, moving, added))
        every = ([*idle, *order] for order in orders)
        boards = list(islice(every, MAX_BOARDS + 1))
    if not 0 < len(boards) <= MAX_BOARDS:
        raise Refusal(
            f"{purpose} solves the boards one by one, and takes at most {MAX_BOARDS:,} of them, "
            f"but here are more: {space.scope()}"
        )
    return boards


def is_well_attached(space: Space, items: list[Item], result: Result) -> bool:
    """Tell whether what was added without a host suits its host, in this result or as printed."""

    def stays(name: str, board: Result) -> bool:
        falls = ("704.5m", "704.5n")
        return not any(a.object == name and a.rule in falls for a in board.state_based_actions)

    def stays_alone(item: Item) -> bool:
        hosts = (each for each in items if each.id == item.entry.attached_to)
        bare = [
            each.having(attached_to=None, exiled_with=None, copy_of=None, fixed=None)
            for each in hosts
        ]
        return stays(item.id, replay(space, in_full(space, [*bare, item])))

    return all(
        stays(item.id, result) or stays_alone(item) for item in items if item.id in space.roaming
    )


def _additions(space: Space) -> Iterator[list[Item]]:
    listed = {item.id for item in space.board.items}
    for size in range(space.at_most + 1):
        for kits in combinations(space.kits, size):
            for added in product(*kits):
                there = listed | {item.id for item in added}
                if all(name in there for item in added for name in item.required()):
                    placings = (_placings(space, item, added) for item in added)
                    yield from map(list, product(*placings))


def _placings(space: Space, item: Item, added: tuple[Item, ...]) -> list[Item]:
    if not roams(item):
        return [item]
    assert item.card
    left = {each.entry.leaves for each in space.board.items}
    hosts = [
        item.having(attached_to=host.id)
        for host in (*space.board.items, *added)
        if host.kind == "card" and host.id not in {item.id, *left}
        if host.zone == "battlefield"
    ]
    if "Aura" not in item.card.faces[item.face or 0].subtypes:
        return [item, *hosts]
    names = (player.name for player in space.board.players)
    return hosts + [
        replace(item.having(attached_to=name), players=frozenset([name])) for name in names
    ]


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
    for pair in [*space.before, *([] if space.is_open else pairwise(listed))]:
        if set(pair) <= items.keys():
            problem.addConstraint(lambda first, second: first < second, list(pair))
    for places in problem.getSolutionIter():
        yield [items[name] for name in sorted(items, key=places.__getitem__)]
