"""One piece of work: the smallest boards of so many effects that meet some goals."""

from dataclasses import dataclass
from typing import NamedTuple

from headjudge.core.asp import Answer, Clock, Program, Term, term
from headjudge.core.errors import Problem, Refusal, SolverBug
from headjudge.core.files import Document
from headjudge.core.model import Model
from headjudge.magic.audit import audit_predicates as a
from headjudge.magic.audit.audit_results import Board, Difference, Example
from headjudge.magic.audit.small_pools import Name, vocabulary
from headjudge.magic.layers.readings import Reading, named_reading
from headjudge.magic.layers.result import Result
from headjudge.magic.layers.steps import ground_layers, rules_program
from headjudge.magic.proofs import search_predicates as q
from headjudge.magic.scenario.board import Item
from headjudge.magic.scenario.entries import read_board
from headjudge.magic.solving.solve import characteristics, solve_board

DIFFER = "differ"
_TIMESTAMPS = named_reading("timestamps")
_FIELDS = ("supertypes", "types", "subtypes", "colors", "power", "toughness", "keywords", "mana")


class Aim(NamedTuple):
    """That two readings differ, or that the property `name` fails for one."""

    name: str
    readings: tuple[Reading, ...]

    def goal(self) -> Term:
        names = [reading.name for reading in self.readings]
        return term("differ", *names) if self.name == DIFFER else term("fails", self.name, *names)


class Examples(Model):
    found: list[Example | None]  # for each aim; `None` if it is proved that there is none


@dataclass(frozen=True)
class BoardSearch:
    vocabulary: Name
    effects: int
    objects: int
    aims: tuple[Aim, ...]

    def run(self, clock: Clock) -> Examples:
        readings = dict.fromkeys(reading for aim in self.aims for reading in aim.readings)
        files = dict.fromkeys(reading.file for reading in (*readings, _TIMESTAMPS))
        facts = vocabulary(self.vocabulary).facts(self.effects, self.objects)
        facts += [a.Goal(aim.goal()) for aim in self.aims]
        more = [
            "magic/search/slots.lp",
            "magic/search/audit/refused.lp",
            "magic/search/audit/comparisons.lp",
            *files,
        ]
        try:
            program = rules_program(more, facts, clock, ["--configuration=crafty"])
            ground_layers(program)
            program.ground("judge")
            return Examples(found=[self._smallest(program, aim) for aim in self.aims])
        except SolverBug as fault:
            if own := [str(file) for file in files if not isinstance(file, str)]:
                raise Refusal(f"{', '.join(own)}: this reading cannot be used: {fault}") from None
            raise

    def _smallest(self, program: Program, aim: Aim) -> Example | None:
        goal = a.Finds(aim.goal())
        for most in range(self.objects + 1) if program.is_possible(goal) else ():
            limit = [(a.MoreThan(most), False)] * program.is_possible(a.MoreThan(most))
            if answer := program.first([(goal, True), *limit]):
                return self._replayed(answer, aim)
            if not limit:  # that was with all the objects there are
                break
        return None

    def _replayed(self, answer: Answer, aim: Aim) -> Example:
        words = vocabulary(self.vocabulary)
        used = {atom.object for atom in answer.atoms(a.Used)}
        items: dict[Term, Item] = {item.id: item for item in words.plain if item.id in used}
        items |= {slot: words.fillings[filling].item for slot, filling in answer.atoms(q.Holds)}
        board = words.scenario(list(items.values()))
        dropped = [list(items).index(atom.entry) for atom in answer.atoms(a.Dropped)]
        drops = aim.name in ("no-idle-influence", "no-bystander")
        without = read_board(Document(board)).items[dropped[0]].id if drops else None
        differences = replay(board, aim, without)
        if differences is None:
            raise SolverBug(f"solve does not confirm {aim.goal()} on {board['board']}")
        return Example(
            board=board,
            real=self.vocabulary == "real",
            effects=self.effects,
            objects=len(used),
            without=without,
            differences=differences,
        )


def check_usable(reading: Reading) -> None:
    """Refuse a user's reading that does not load, or cannot even apply a lone effect."""
    words = vocabulary("real")
    try:
        solve_board(read_board(Document(words.scenario([words.fillings[0].item]))), reading)
    except Refusal as refusal:
        hint = f'Its rules must derive ready(Step, "{reading.name}", Effect), by the file\'s name.'
        raise Refusal(Problem(str(refusal), hint=hint)) from None


def replay(board: Board, aim: Aim, without: str | None = None) -> list[Difference] | None:
    """Return what differs between the runs of an aim, or `None` if the board does not meet it."""
    reading, read = aim.readings[0], read_board(Document(board))
    try:
        result = solve_board(read, reading)
    except Refusal:
        if aim.name != "one-next":
            raise
        return []
    if aim.name == "one-next":
        return None
    if aim.name == "dependents-wait":
        return [] if _goes_early(result) else None
    if aim.name == "timestamps-suffice" and any(step.dependencies for step in result.steps):
        return None
    if any(step.applied_to for step in result.steps if step.effect == without):
        return None
    read.items[:] = [item for item in read.items if item.id != without]
    second = _TIMESTAMPS if aim.name == "timestamps-suffice" else aim.readings[-1]
    return _differences(result, solve_board(read, second)) or None


def _goes_early(result: Result) -> bool:
    return any(
        (each.effect, each.part) == (step.effect, step.part)
        and not any({each.effect, each.depends_on} <= set(loop) for loop in step.loops)
        for step in result.steps
        for each in step.dependencies
    )


def _differences(first: Result, second: Result) -> list[Difference]:
    found = []
    ours, theirs = characteristics(first.objects), characteristics(second.objects)
    for name in (name for name in theirs if ours[name] != theirs[name]):
        states = first.objects[name], second.objects[name]
        fields = {field: [getattr(state, field) for state in states] for field in _FIELDS}
        unlike = {field: values for field, values in fields.items() if values[0] != values[1]}
        abilities = {"abilities": [[each.text for each in state.abilities] for state in states]}
        found += [
            Difference(object=name, field=field, values=values)
            for field, values in (unlike or abilities).items()
        ]
    return found
