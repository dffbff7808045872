"""Which properties any reading at all can have together, on abstract boards."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import combinations, count, permutations, product
from typing import NamedTuple

from headjudge.core.asp import Clock, Fact, Program, term
from headjudge.magic.audit import audit_predicates as a
from headjudge.magic.audit.audit_results import CLAIMS, Board, Possible, PropertySet
from headjudge.magic.audit.audit_results import Property as PropertyName
from headjudge.magic.audit.principles import principles
from headjudge.magic.layers.readings import READINGS, named_reading

_TYPES = {1: "Mountain", 2: "Island", 4: "Plains"}  # a land's types are a sum of these
_LANDS = {
    1: "Mountain",
    2: "Island",
    3: "Volcanic Island",
    4: "Plains",
    5: "Plateau",
    6: "Tundra",
    7: "Raugrin Triome",
}


class _Effect(NamedTuple):
    adds: bool
    old: int
    new: int

    def card(self) -> dict[str, str]:
        old, new = (_TYPES[each].removesuffix("s") + "s" for each in (self.old, self.new))
        return {
            "name": f"{old} Are {'Also ' * self.adds}{new}",
            "type_line": "Enchantment",
            "oracle_text": f"All {old} are {new}{' in addition to their other types' * self.adds}.",
        }


class _Abstract(NamedTuple):
    effects: tuple[_Effect, ...]  # oldest first
    lands: tuple[int, ...]

    def usual(self) -> "_Abstract":
        """Rename the land types so that the oldest effect is the same on all like boards."""
        _, old, new = self.effects[0]
        names = {old: 1, new: 2, sum(_TYPES) - old - new: 4}
        effects = tuple(_Effect(x.adds, names[x.old], names[x.new]) for x in self.effects)
        lands = (sum(names[each] for each in names if each & land) for land in self.lands)
        return _Abstract(effects, tuple(sorted(lands)))

    def scenario(self) -> Board:
        cards = [effect.card() for effect in dict.fromkeys(self.effects)]
        names = [effect.card()["name"] for effect in self.effects]
        return {"cards": cards, "board": [*map(_LANDS.__getitem__, self.lands), *names]}


def _boards(effects: int, lands: int) -> Iterator[_Abstract]:
    every = [_Effect(adds, *types) for adds in (False, True) for types in permutations(_TYPES, 2)]
    for size, number in product(range(1, effects + 1), range(1, lands + 1)):
        for row in product(every, repeat=size):
            if row[0][1:] == (1, 2):
                yield from (_Abstract(row, some) for some in combinations(_LANDS, number))


class _Level:
    """Every board of up to so many effects and lands, under any reading."""

    def __init__(self, effects: int, lands: int, clock: Clock) -> None:
        self.boards, self._clock = list(_boards(effects, lands)), clock

    @cached_property
    def _program(self) -> Program:
        files = ["magic/search/audit/all_readings.lp"]
        program = Program(files, self._facts(), clock=self._clock, options=["--heuristic=Domain"])
        program.ground("base")
        return program

    def _facts(self) -> Iterator[Fact]:
        numbers = {board: number for number, board in enumerate(self.boards)}
        rows = dict(zip(dict.fromkeys(board.effects for board in numbers), count()))
        yield from map(a.Property, CLAIMS)
        for effects, row in rows.items():
            for place, (adds, old, new) in enumerate(effects):
                yield a.Says(row, place, old, new, term("adds" if adds else "sets"))
        for (effects, lands), number in numbers.items():
            yield a.Board(number, rows[effects])
            yield from (a.Land(number, land) for land in lands)
            for gone in lands if len(lands) > 1 else ():
                rest = tuple(land for land in lands if land != gone)
                yield a.LessLand(number, gone, numbers[_Abstract(effects, rest)])
            for place in range(len(effects)) if len(effects) > 1 else ():
                smaller = _Abstract(effects[:place] + effects[place + 1 :], lands)
                yield a.LessEffect(number, place, numbers[smaller.usual()])

    def left_out(self, wanted: Sequence[str], kept: Sequence[int]) -> list[int] | None:
        """Find a reading with the properties on the boards `kept`, and on as many more as can be.

        Return the other boards, or `None` if there is no such reading.
        """
        assumed: list[tuple[Fact, bool]] = [(a.Wanted(name), name in wanted) for name in CLAIMS]
        answer = self._program.first([*assumed, *((a.LeftOut(board), False) for board in kept)])
        return None if answer is None else [atom.board for atom in answer.atoms(a.LeftOut)]

    def allows(self, wanted: Sequence[str]) -> bool:
        return self.left_out(wanted, range(len(self.boards))) is not None

    def fewest(self, wanted: Sequence[str]) -> list[Board]:
        """Return a smallest set of boards on which no reading has the properties.

        Such a set must hold one of the boards that any reading leaves out. So a smallest set that
        does this for the readings found so far is the answer, unless one more reading escapes it.
        """
        facts: list[Fact] = []
        tried: list[int] = []
        while (escaped := self.left_out(wanted, tried)) is not None:
            reading = len(facts)
            facts += [a.NeedsOut(reading, board) for board in escaped]
            files, options = ["magic/search/audit/fewest_boards.lp"], ["--opt-strategy=usc"]
            program = Program(files, facts, clock=self._clock, options=options)
            program.ground("base")
            *_, best = program.answers()
            tried = [atom.board for atom in best.atoms(a.Tried)]
        return [self.boards[number].scenario() for number in tried]


def what_is_possible(effects: int, lands: int, clock: Clock) -> Possible:
    return Possible(
        effects=effects,
        objects=lands,
        sets=property_sets(effects, lands, clock),
        principles=principles(effects + 1, list(map(named_reading, READINGS)), clock),
    )


def property_sets(effects: int, lands: int, clock: Clock) -> list[PropertySet]:
    """Decide each set of properties, on boards of rising size."""
    names: list[PropertyName] = list(CLAIMS)
    sets = [some for size in range(len(names), 0, -1) for some in combinations(names, size)]
    defeats: dict[tuple[PropertyName, ...], list[Board]] = {}
    for size, number in product(range(1, effects + 1), range(1, lands + 1)):
        clock.report(f"all readings, on {size} effects and {number} lands")
        level, allowed = _Level(size, number, clock), list[set[PropertyName]]()
        for some in sets:
            if some in defeats or any(each.issuperset(some) for each in allowed):
                continue
            if level.allows(some):
                allowed.append(set(some))
            else:
                defeats[some] = level.fewest(some)
    return [
        PropertySet(properties=list(x), possible=x not in defeats, boards=defeats.get(x, []))
        for x in sets
    ]
