"""A solved board: its objects, its steps, and what other readings make of it."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import groupby

from headjudge.errors import Refusal
from headjudge.magic.readings import HELD
from headjudge.magic.result import ObjectState, Result, Step
from headjudge.output.changes import changes_by_object
from headjudge.output.drawing import step_svg
from headjudge.output.layers import LAYERS, RULES, why_idle
from headjudge.output.objects import differences
from headjudge.output.result import ACTIONS, NOT_ASKED, changes_nothing, ignored_lines
from headjudge.output.text import names
from headjudge.web.views import objects
from headjudge.web.views.objects import View

_MOST_NAMES = 6


def view(result: Result, others: Mapping[str, Result | Refusal]) -> View:
    """`others` are the answers under the readings that contest this one."""
    layers = [list(steps) for _, steps in groupby(result.steps, key=lambda step: step.layer)]
    return {
        "objects": objects.views(result),
        "steps": [_step(steps, index) for steps in layers for index in range(len(steps))],
        "never_applied": [
            {
                "effect": each.effect,
                "text": each.text,
                "why": f"{each.removed_by} removed it in layer {each.removed_in} ({each.rule}).",
            }
            for each in result.never_applied
        ],
        "actions": [
            f"{each.object} {ACTIONS[each.action]} ({each.rule})."
            for each in result.state_based_actions
        ],
        "unsupported": [f'{each.card}: "{each.text}"' for each in result.unsupported],
        "ignored": ignored_lines(result),
        "not_asked": NOT_ASKED if changes_nothing(result) else None,
        "assumptions": result.assumptions,
        "contested": _contested(result, others) if others else None,
    }


def differing_rows(answers: Sequence[Mapping[str, ObjectState]]) -> list[list[View]]:
    """Return, for each answer, its value of every aspect in which the answers are not all alike."""
    sharing = differences(answers)
    return [
        [
            {"objects": names(ids, _MOST_NAMES), "aspect": aspect, "value": values[index]}
            for (aspect, values), ids in sharing.items()
        ]
        for index in range(len(answers))
    ]


def _step(layer: Sequence[Step], index: int) -> View:
    step = layer[index]
    several = any(other.effect == step.effect and other.part != step.part for other in layer)
    sharing: defaultdict[str, list[str]] = defaultdict(list)
    for each, change in changes_by_object(step.alterations).items():
        sharing[change].append(each)
    return {
        "layer": step.layer,
        "layer_name": LAYERS[step.layer],
        "effect": step.effect,
        "label": f"{step.effect} (effect {step.part})" if several else step.effect,
        "text": step.text,
        "rules": [RULES.get(rule, rule) for rule in step.rules],
        "drawing": str(step_svg(step, layer[index + 1 :])),
        "dependent": bool(step.dependencies),
        "changes": [
            {"objects": names(ids, _MOST_NAMES), "value": change} for change, ids in sharing.items()
        ],
        "idle": None if sharing else why_idle(step),
    }


def _contested(result: Result, others: Mapping[str, Result | Refusal]) -> list[View]:
    """Return each distinct answer with the readings that give it, the board's own first."""
    solved = {result.reading: result} | {n: r for n, r in others.items() if isinstance(r, Result)}
    found = differing_rows([each.objects for each in solved.values()])
    camps: dict[str, View] = {}
    for reading, rows in zip(solved, found, strict=True):
        camps.setdefault(repr(rows), {"readings": [], "rows": rows})["readings"].append(reading)
    agreeing = [name for name in HELD if name != result.reading and name not in others]
    camps[repr(found[0])]["readings"] += agreeing
    return [
        *camps.values(),
        *(
            {"readings": [reading], "rows": [], "refused": str(other)}
            for reading, other in others.items()
            if isinstance(other, Refusal)
        ),
    ]
