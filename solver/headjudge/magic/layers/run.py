"""One run of the rules over a given board, or a position."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from typing import Any, Protocol, TypeVar

from headjudge.core import switches
from headjudge.core.asp import Answer, Fact, term
from headjudge.core.errors import Refusal, SolverBug
from headjudge.core.names import key
from headjudge.magic.cards.effects import Ability
from headjudge.magic.facts import predicates as p
from headjudge.magic.facts.wordings import Wordings
from headjudge.magic.layers.board_facts import board_facts
from headjudge.magic.layers.position import Position, lasting_facts
from headjudge.magic.layers.readings import HELD, Reading, named_reading
from headjudge.magic.layers.refusals import check_entries, check_finished
from headjudge.magic.layers.steps import ground_layers, rules_program
from headjudge.magic.scenario.board import Board, Item

Question = Callable[[Wordings], Iterable[Fact]]
Atom = TypeVar("Atom", bound=tuple[Any, ...])

MAIN = term("main")


def run_facts(
    board: Board, given: Sequence[Item] | Position, reading: Reading, wordings: Wordings
) -> list[Fact]:
    """Return all the facts of a run of the listed order, its wording's included."""
    run = [p.Run(MAIN), p.AsListed(MAIN), p.Reading(MAIN, reading.name)]
    run += [p.AlsoConsidered(MAIN, name) for name in HELD]
    if isinstance(given, Position):
        return [*run, *lasting_facts(board, given, wordings), *given.state(), *wordings.facts]
    return [*run, *board_facts(board, given, wordings), *wordings.facts]


class Atoms(Protocol):
    def atoms(self, kind: type[Atom]) -> list[Atom]: ...


class Solved(ABC):
    """Some entries whose layers have been solved, and the wording that the answer numbers."""

    def __init__(self, items: Sequence[Item], wordings: Wordings) -> None:
        self.items, self.wordings = items, wordings
        self.by_id = {item.id: item for item in items}
        self.own_cards: dict[str, str] = {}  # the text of each custom card, by its name's key
        self._places = {item.id: place for place, item in enumerate(items)}

    @property
    @abstractmethod
    def answer(self) -> Atoms: ...

    def ability(self, instance: Any) -> Ability:
        return self.wordings.instance(instance)

    def in_order(self, instances: Iterable[Any]) -> list[Any]:
        """Sort abilities: printed or copied first, as printed, and then granted, oldest first."""

        def order(instance: Any) -> tuple[int, int, int, str]:
            _, via, rank, ability, parameter = instance
            if via[0] in ("granted", "borrowed"):
                return 2, self._places.get(via[1][1], 0), rank, str(parameter)
            return (
                int(via == "land_type" or rank >= 1000),
                0,
                ability if isinstance(ability, int) else 0,
                str(ability),
            )

        return sorted(instances, key=order)


class Shown(Solved):
    """An answer of the layers, for those who read one."""

    def __init__(self, answer: Atoms, items: Sequence[Item], wordings: Wordings) -> None:
        super().__init__(items, wordings)
        self._answer = answer

    @property
    def answer(self) -> Atoms:
        return self._answer


class Run(Solved):
    """The layers of a position, or of what some entries leave. `answer` ends its grounding."""

    def __init__(
        self,
        board: Board,
        given: Sequence[Item] | Position,
        reading: Reading,
        extra: Sequence[str] = (),
        question: Question | None = None,
        through: str | None = None,
    ) -> None:
        """`extra` names more encodings, such as `trace`, and `question` gives their facts.

        A question that needs no more than the characteristics after some layer stops `through` it.
        """
        items = given.items if isinstance(given, Position) else given
        super().__init__(items, Wordings())
        self.board, self.reading = board, reading
        self.by_id = board.by_id | self.by_id
        self.own_cards = {key(card.name): card.oracle_text for card in board.scenario.cards}
        facts = list(question(self.wordings)) if question else []
        facts += run_facts(board, given, reading, self.wordings)
        facts += [p.OnlyResults()] if reading.is_built_in and "reports/trace" not in extra else []
        readings = dict.fromkeys([*(named_reading(name).file for name in HELD), reading.file])
        more = [
            "magic/reports/assumptions.lp",
            *(f"magic/{name}.lp" for name in extra),
            "magic/reports/show.lp",
            *readings,
        ]
        stepwise = any(name == "reports/explain" or name.startswith("search/") for name in extra)
        if reading.is_built_in and not stepwise and switches.is_on("batches"):
            more.append("magic/savings/batches.lp")
        try:
            self.program = rules_program(more, facts, of_position=isinstance(given, Position))
            ground_layers(self.program, through or "7d", report=not through)
        except SolverBug as fault:
            if reading.is_built_in:
                raise
            raise Refusal(f"{reading.file}: this reading cannot be used: {fault}") from None

    @cached_property
    def answer(self) -> Answer:
        """The one model, unless it shows that the board cannot be answered."""
        self.program.ground("account")
        answer = self.program.only()
        check_entries(answer, self.board, self.by_id)
        check_finished(answer, self.reading)
        return answer
