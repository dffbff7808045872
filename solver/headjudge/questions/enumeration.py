"""Lists the boards of a space one by one, with python-constraint and no clingo search."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations, islice, pairwise, product

from headjudge.asp import Fact
from headjudge.errors import Refusal
from headjudge.magic.board import Item
from headjudge.magic.facts import held
from headjudge.magic.run import Run
from headjudge.questions import predicates as q
from headjudge.questions.pool import roams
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


def is_well_attached(space: Space, items: list[Item]) -> bool:
    """Tell whether what was added without a host suits the host that it was given."""
    added = {i.id: i for i in items if i.id in space.roaming and i.entry.attached_to}
    if not added:
        return True
    facts: list[Fact] = [q.Roaming(id) for id in added]
    facts += [q.LandsOn(id, held(i, str(i.entry.attached_to))) for id, i in added.items()]
    run = Run(space.board, items, space.reading, ["search/hosts"], lambda _: facts)
    return len(run.program.possible(q.Suits)) == len(added)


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
