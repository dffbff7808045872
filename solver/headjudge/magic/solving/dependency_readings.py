"""The readings of 613.8a, on what a dependency is. Some take several runs of one board."""

from collections.abc import Callable, Iterator, Sequence

from headjudge.core.asp import ENCODINGS, Fact
from headjudge.magic.facts import predicates as p
from headjudge.magic.layers.readings import Reading
from headjudge.magic.layers.result import Result, Step
from headjudge.magic.layers.run import Run
from headjudge.magic.scenario.board import Board

_FOR_ALL = {"text", "existence"}  # the clauses that show on no one object


def result_by(name: str, board: Board, read: Callable[[Run], Result]) -> Result:
    """Solve a board whose entries have fixed what they fix. `read` makes a run's result."""
    file = ENCODINGS / "magic/readings/dependency" / f"{name.removeprefix('text-')}.lp"

    def run(facts: Sequence[Fact] = ()) -> Run:
        return Run(board, board.items, Reading(name, file), ["reports/trace"], lambda _: facts)

    if name == "by-object":
        return _by_object(run, read)
    return read(_looking_ahead(run) if name == "look-ahead" else run())


def _looking_ahead(run: Callable[[Sequence[Fact]], Run]) -> Run:
    """Settle the steps that have a dependency, one after another."""
    known: list[p.Foreseen] = []
    settled, last = -1, run(known)
    while later := [x for x in last.answer.atoms(p.Depends) if x.step[2] > settled]:
        settled = min(atom.step[2] for atom in later)
        edges = {(x.effect, x.other) for x in later if x.step[2] == settled}
        layers = {atom[0]: atom[1] for atom in last.answer.atoms(p.Took)}
        waiting = {x.effect for x in last.answer.atoms(p.Queued) if x.step == settled}
        seen = []
        for first in sorted({other for _, other in edges}, key=repr) if len(waiting) > 2 else ():
            ahead = run([*known, p.Forced(settled, first)]).answer
            if any(atom[:2] == (settled + 1, layers[settled]) for atom in ahead.atoms(p.Took)):
                seen += [
                    p.Foreseen(settled, *atom[1:])
                    for atom in ahead.atoms(p.Depends)
                    if atom.step[2] == settled + 1
                    if (atom.other, first) in edges and atom.effect in waiting
                ]
        if seen:
            known += seen
            last = run(known)
    return last


def _by_object(run: Callable[[Sequence[Fact]], Run], read: Callable[[Run], Result]) -> Result:
    """The objects on which no dependency shows share one run."""
    common = read(run([]))
    edges = (edge for step in common.steps for edge in step.dependencies)
    shown = {name for edge in edges if {*edge.because} - _FOR_ALL for name in edge.witness}
    own = {name: read(run([p.Focus(name)])) for name in common.objects if name in shown}
    if not own:
        return common
    shares = [(result, {name}) for name, result in own.items()]
    shares.append((common, common.objects.keys() - own.keys()))
    steps = [step for result, names in shares for step in _steps_for(names, result)]
    return common.model_copy(
        update={
            "objects": {name: own.get(name, common).objects[name] for name in common.objects},
            "steps": sorted(steps, key=lambda step: step.layer),
            "state_based_actions": [
                each
                for result, names in shares
                for each in result.state_based_actions
                if each.object in names
            ],
        }
    )


def _steps_for(names: set[str], result: Result) -> Iterator[Step]:
    """Yield the steps that apply to some objects, as far as they concern them."""
    for step in result.steps:
        if applied_to := [name for name in step.applied_to if name in names]:
            alterations = [
                each.model_copy(update={"objects": objects})
                for each in step.alterations
                if (objects := [name for name in each.objects if name in names])
            ]
            edges = [
                x for x in step.dependencies if _FOR_ALL & {*x.because} or names & {*x.witness}
            ]
            whole = edges == step.dependencies
            yield step.model_copy(
                update={
                    "applied_to": applied_to,
                    "alterations": alterations,
                    "dependencies": edges,
                    "loops": step.loops if whole else [],
                    "rules": [x for x in step.rules if edges or not x.startswith("613.8")],
                }
            )
