"""Four principles that leave one reading, checked on every graph of dependencies."""

from collections.abc import Iterator, Sequence
from itertools import combinations, permutations

from headjudge.core.asp import Clock, Fact, Program
from headjudge.magic.audit import audit_predicates as a
from headjudge.magic.audit.audit_results import PRINCIPLES, Principle, Principles
from headjudge.magic.layers.readings import Reading

_ANY = "any"
_Graph = tuple[int, frozenset[tuple[int, int]]]  # how many effects, and which depends on which


def principles(effects: int, readings: Sequence[Reading], clock: Clock) -> Principles:
    clock.report(f"all graphs of up to {effects} effects")
    graphs = list(_graphs(effects))
    files = ["magic/layers/dependency.lp", "magic/layers/order.lp"]
    program = Program(
        [*files, "magic/search/audit/principles.lp", *(reading.file for reading in readings)],
        [*_facts(graphs), *(a.ReadingName(reading.name) for reading in readings)],
        clock=clock,
    )
    for part in (("base",), ("depend", 0), ("decide", 0, "4"), ("judge",)):
        program.ground(*part)

    def leaves(kept: Sequence[str], another: bool) -> bool:
        assumed: list[tuple[Fact, bool]] = [(a.IsAnother(), another)]
        assumed += [(a.Breaks(_ANY, name), False) for name in kept]
        return program.first([x for x in assumed if x[1] or program.is_possible(x[0])]) is not None

    broken = program.possible(a.Breaks)
    return Principles(
        effects=effects,
        graphs=len(graphs),
        leave_only_default=leaves([*PRINCIPLES], False) and not leaves([*PRINCIPLES], True),
        principles=[
            Principle(
                name=name,
                claim=claim,
                needed=leaves([other for other in PRINCIPLES if other != name], True),
                broken_by=[each.name for each in readings if (each.name, name) in broken],
            )
            for name, claim in PRINCIPLES.items()
        ],
    )


def _graphs(effects: int) -> Iterator[_Graph]:
    for size in range(1, effects + 1):
        pairs = list(permutations(range(size), 2))
        for number in range(len(pairs) + 1):
            yield from ((size, frozenset(edges)) for edges in combinations(pairs, number))


def _facts(graphs: Sequence[_Graph]) -> Iterator[Fact]:
    numbers = {graph: number for number, graph in enumerate(graphs)}
    for (size, edges), number in numbers.items():
        yield a.Graph(number, size)
        yield from (a.Edge(number, *edge) for edge in sorted(edges))
        for some in (x for fewer in range(1, size) for x in combinations(range(size), fewer)):
            among = frozenset(
                (some.index(one), some.index(other))
                for one, other in edges
                if one in some and other in some
            )
            yield a.Part(number, sum(2**effect for effect in some), numbers[len(some), among])
