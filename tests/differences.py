"""Where the solver and the reference evaluator part, and a small board that shows it."""

from copy import deepcopy

from headjudge.core.errors import Refusal
from headjudge.core.files import Document
from headjudge.magic.layers.readings import HELD
from headjudge.magic.scenario.entries import read_board
from headjudge.magic.scenario.file_format import Scenario
from headjudge.magic.solving.solve import reading_of, solve_board
from tests.reference import Impossible, evaluate

FIELDS = (
    *("name", "zone", "owner", "controller", "attached_to", "mana_value"),
    *("power", "toughness", "base_power", "base_toughness"),
)
SETS = ("supertypes", "types", "subtypes", "colors", "keywords", "mana")


def comparable(result):
    """Return all that the two must agree on, as labelled values."""
    view = {"objects": sorted(result.objects)}
    for name, state in result.objects.items():
        view |= {f"{name}.{field}": getattr(state, field) for field in FIELDS}
        view |= {f"{name}.{field}": sorted(set(getattr(state, field))) for field in SETS}
        view[f"{name}.abilities"] = sorted((a.kind, a.keyword or "") for a in state.abilities)
        view[f"{name}.abilities_from"] = sorted({a.origin for a in state.abilities if a.origin})
    for layer in dict.fromkeys(step.layer for step in result.steps):
        steps = [step for step in result.steps if step.layer == layer]
        view[f"order in {layer}"] = [step.effect for step in steps]
        view[f"applied_to in {layer}"] = [sorted(step.applied_to) for step in steps]
        view[f"dependencies in {layer}"] = [
            sorted((d.effect, d.depends_on, sorted(d.because)) for d in step.dependencies)
            for step in steps
        ]
        view[f"loops in {layer}"] = [sorted(sorted(set(x)) for x in step.loops) for step in steps]
    view["never_applied"] = sorted(
        (lost.effect, lost.layer, lost.removed_by, lost.removed_in) for lost in result.never_applied
    )
    view["actions"] = sorted({(act.object, act.action) for act in result.state_based_actions})
    return view


def looks(result):
    return {
        id: (state.model_dump(exclude={"abilities"}), sorted(map(repr, state.abilities)))
        for id, state in result.objects.items()
    }


def contested(board, result):
    """Return the held readings under which the reference gives another result, or none."""

    def differs(reading):
        try:
            other = evaluate(Scenario.model_validate(board | {"reading": reading}))
        except Impossible:
            return True
        return looks(other) != looks(result)

    return list(filter(differs, HELD))


def differences(board):
    """Return, by label, what the solver and the reference say where they differ.

    Raises `Refusal` if the solver refuses the board, and `Impossible` if the reference does.
    """
    read = read_board(Document(board))
    expected = evaluate(Scenario.model_validate(board))
    result = solve_board(read, reading_of(read, None), contest=True)
    reference = comparable(expected) | {"contested": contested(board, expected)}
    solver = comparable(result) | {"contested": result.contested}
    return {
        label: {"solver": solver.get(label), "reference": reference.get(label)}
        for label in reference | solver
        if solver.get(label) != reference.get(label)
    }


def shrink(board):
    """Drop entries and keys, one at a time, for as long as the two still differ."""
    for smaller in _smaller(board):
        try:
            if differences(smaller):
                return shrink(smaller)
        except (Refusal, Impossible):
            continue
    return board


def _smaller(board):
    for place in reversed(range(len(board["board"]))):
        yield board | {"board": board["board"][:place] + board["board"][place + 1 :]}
    for key in sorted(board.keys() - {"board"}):
        yield {name: value for name, value in board.items() if name != key}
    for place, entry in enumerate(board["board"]):
        for key in list(entry)[1:]:
            if key not in ("id", "targets", "choices", "to"):
                smaller = deepcopy(board)
                del smaller["board"][place][key]
                yield smaller


def features(board, result):
    """Return the names of the features that a board and its result show."""
    steps, entries = result.steps, board["board"]
    layers, keys = {step.layer for step in steps}, {key for entry in entries for key in entry}
    clauses = {c for step in steps for found in step.dependencies for c in found.because}
    events = {"leaves", "end_turn", "attach", "turn_face_up", "turn_face_down", "transform"}
    shown = {
        "dependency": clauses,
        **{f"dependency: {clause}": True for clause in clauses},
        "loop": any(step.loops for step in steps),
        "never applied": result.never_applied,
        "grant": any(a.granted_by for state in result.objects.values() for a in state.abilities),
        "copy or merge": "1a" in layers,
        "control change": "2" in layers,
        "text change": "3" in layers,
        "counters": keys & {"counters", "put_counters"},
        "resolved entry": "resolve" in keys,
        "event": keys & events,
        "other reading": "reading" in board,
        "state-based action": result.state_based_actions,
    }
    return {name for name, present in shown.items() if present}
