"""Grounds the parts of the encodings in turn: a layer at a time, and in it a step at a time.

The same calls serve a given board, which grounds to facts, and a search with open choices.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from headjudge.core import switches
from headjudge.core.asp import Clock, Fact, Part, Program, Term, Written, term
from headjudge.core.errors import Refusal
from headjudge.magic.cards.layer_names import LAYERS
from headjudge.magic.facts import predicates as p
from headjudge.magic.layers import limits

# The files of `changes/` that each layer needs. Grounding the others there would only take time.
_CHANGES = {
    "1a": ("copies", "types", "abilities", "sizes"),
    "1b": ("copies", "types", "abilities"),
    "3": ("copies", "text", "types", "abilities"),
    "6": ("abilities",),
    **dict.fromkeys(("2", "4", "5"), ("types",)),
    **dict.fromkeys(("7a", "7b", "7c", "7d"), ("sizes",)),
}


def _files(**folders: str) -> list[str]:
    return [f"magic/{each}/{name}.lp" for each, names in folders.items() for name in names.split()]


# From the entries of a board to a position.
TIMELINE_FILES = _files(timeline="events turning counters durations", refusals="impossible")
# From a position to its characteristics.
LAYER_FILES = _files(
    layers="layer_of faces objects effects timestamps worlds dependency order result"
    " state_based_actions expressions/contexts expressions/selectors expressions/values"
    " expressions/amounts changes/copy changes/text changes/types changes/abilities changes/size",
    savings="influence reads",
    refusals="unfollowed limits",
)


def rules_program(
    more: Iterable[str | Path],
    facts: Iterable[Fact],
    clock: Clock | None = None,
    options: Sequence[str] = (),
    dump: Path | None = None,
    *,
    of_position: bool = False,
    written: Sequence[Written] = (),
) -> Program:
    """Load the rules of Magic, `more` encodings such as the readings, and a board's facts."""
    timeline = [] if of_position else TIMELINE_FILES
    files = ["magic/input.lp", "magic/position.lp", *timeline, *LAYER_FILES, *more]
    files += [] if switches.is_on("influence") else ["magic/savings/no_influence.lp"]
    return Program(files, facts, clock=clock, options=options, dump=dump, written=written)


def ground_layers(
    program: Program, through: str = "7d", most_steps: int | None = None, report: bool = True
) -> None:
    """Ground `base`, every layer up to `through`, and the final characteristics.

    A layer gets a step for each effect that it may hold. A search may allow the last layer only
    `most_steps`: `unfinished/2` then tells of the boards that need more.
    Without `report`, mana, power, toughness and state-based actions are not worked out.
    """
    program.ground("base")
    program.ground("survey", 0)
    number = 0
    known: set[Term] = set()
    closing: list[Part] = []
    for layer in LAYERS[: LAYERS.index(through) + 1]:
        first = number
        at_first = 0
        while program.is_possible(p.Busy(number, layer)):
            program.ground_together(closing)
            closing.clear()
            effects = [seen.effect for seen in program.possible(p.Sighted) if seen.layer == layer]
            if number - first >= len(effects) or (layer, number - first) == (through, most_steps):
                break
            at_first = at_first or len(effects)
            if not program.is_possible(p.Searching()):
                limits.check_offspring(len(effects) - at_first)
                limits.check_size(program)
            _introduce(program, [effect for effect in effects if effect not in known], known)
            program.clock.report(f"layer {layer}, step {number - first + 1} of {len(effects)}")
            _take_step(program, number, layer)
            number += 1
            if not program.is_possible(p.InTurn(number - 1)):
                break
        closing.append(("close", number, layer))
    program.ground_together(closing)
    program.ground("finish", number)
    if report and through >= "6":
        program.ground("inspect")
        if program.is_possible(p.AsksAtLast()):
            evaluate(program, term("final"))
        program.ground_together([("size", term("report"), 0), ("report",)])
        limits.check_values(program)


def evaluate(program: Program, task: Term) -> None:
    """Work out the expressions that are asked for in a pass, from the innermost out."""
    program.ground("hear", task)
    _work_out(program, task)


def _work_out(
    program: Program, task: Term, before: Sequence[Part] = (), then: Sequence[Part] = ()
) -> None:
    """A call has a cost of its own, so the parts `before` and `then` join the first and last."""
    asking = task
    program.ground_together([*before, ("ask", asking, task)])
    while program.is_possible(p.Nesting(asking)):
        program.ground("nest", asking)
        asking = term("inner", asking)
        program.ground("ask", asking, task)
    stages = list(_stages(program, task))
    last = stages.pop() if stages and stages[-1][0][0] != "measure" else []
    for parts in stages:
        program.ground_together(parts)
    limits.check_values(program)
    program.ground_together([*last, *then])


def _stages(program: Program, task: Term) -> Iterator[list[Part]]:
    def due(stage: int, *names: str) -> list[Part]:
        staged = (name for name in names if program.is_possible(p.Staged(task, stage, term(name))))
        return [(name, task, stage) for name in staged]

    for stage in range(limits.MAX_STAGES):
        if not program.is_possible(p.HasStage(stage)):
            return
        if selecting := due(stage, "select", "probe"):
            yield selecting
        if measuring := due(stage, "measure"):
            yield [*measuring, ("size", task, stage)]
    raise Refusal(f"an amount or a description is nested past the limit, {limits.MAX_STAGES} deep")


def _introduce(program: Program, effects: list[Term], known: set[Term]) -> None:
    known.update(effects)
    limits.check_effects(program, known)
    if effects:
        program.ground_together(("introduce", effect) for effect in effects)
        # A search may have asked something of the first step already.
        hearing = ("hear", term("now", 0))
        program.ground_together([hearing, *(("compare", effect) for effect in effects)])


def _take_step(program: Program, number: int, layer: str) -> None:
    now, after = term("now", number), term("after", number)
    searching = program.is_possible(p.Searching())
    beginning: list[Part] = [("begin", number, layer)]
    if searching:
        program.ground(*beginning.pop())
        _look_regardless(program)
    changing = [(f"change_{name}", number) for name in _CHANGES[layer]]
    performing = [*_concluding(now, layer), ("perform", number), *changing]
    _work_out(program, now, beginning, performing)
    batching, rivalry = map(program.is_possible, (p.MayBatch(number), p.Rivalry(number)))
    asks_readings = rivalry or not batching or program.is_possible(p.MustDecide(number))
    choosing = ["batch"] * batching + ["decide"] * asks_readings
    deciding: list[Part] = [(name, number, layer) for name in (*choosing, "advance")]
    if rivalry:
        finding: list[Part] = [("find_rivals", number)]
        if searching:
            program.ground(*finding.pop())
            program.make_facts(program.undecided(p.Upsets))
        program.ground_together([*finding, ("suppose", number, layer)])
        deciding.append(("depend", number))
    if program.is_possible(p.Supposing(number)):
        concluding = _concluding(after, layer)
        _work_out(program, after, [("enter", number)], [*concluding, *deciding])
    else:
        program.ground_together(deciding)
    program.ground("survey", number + 1)


def _concluding(task: Term, layer: str) -> list[Part]:
    wording = [(f"word_{name}", task) for name in _CHANGES[layer]]
    return [("conclude", task), *wording]


def _look_regardless(program: Program) -> None:
    """See `influence.lp`. An effect that may say several things is looked at as it says each."""
    looks = [look for look in program.undecided(p.Look) if look.task[0] == "now"]
    texts = Counter((look.step, look.effect) for look in looks)
    sure = [look for look in looks if texts[look.step, look.effect] == 1]
    program.make_facts([*sure, *program.undecided(p.Watches)])
