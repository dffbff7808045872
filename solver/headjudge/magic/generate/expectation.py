"""A result as the `expect` of a scenario."""

from typing import Any

from headjudge.magic.layers.result import ObjectState, Result

_FIELDS = ("name", "controller", "supertypes", "types", "subtypes", "colors", "power", "toughness")


def full_ruling(result: Result) -> dict[str, Any]:
    order: dict[str, list[str]] = {}
    for step in result.steps:
        order.setdefault(step.layer, []).append(step.effect)
    depends = dict.fromkeys(
        (found.effect, found.depends_on, clause, step.layer)
        for step in result.steps
        for found in step.dependencies
        for clause in found.because
    )
    loops = dict.fromkeys(tuple(sorted(set(loop))) for step in result.steps for loop in step.loops)
    actions = result.state_based_actions
    return {
        "objects": {id: object_claim(state) for id, state in result.objects.items()},
        "depends": [
            dict(zip(("effect", "depends_on", "because", "layer"), each, strict=True))
            for each in depends
        ],
        "order": order,
        "loops": [list(loop) for loop in loops],
        "never_applied": list(dict.fromkeys(lost.effect for lost in result.never_applied)),
        "dies": list(dict.fromkeys(act.object for act in actions if act.action == "graveyard")),
    }


def object_claim(state: ObjectState) -> dict[str, Any]:
    claim = {field: getattr(state, field) for field in (*_FIELDS, "keywords", "mana")}
    claim = {
        field: list(value) if isinstance(value, list) else value for field, value in claim.items()
    }
    if not state.abilities:
        return claim | {"abilities": []}
    return claim | {"abilities_from": sorted({a.origin for a in state.abilities if a.origin})}
