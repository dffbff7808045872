"""Why a board meets its goal, in one line. One that meets it only by a quibble has none."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from headjudge.cards.vocabulary import COLORS
from headjudge.magic.result import Dependency, Result, Step
from headjudge.questions.generate.ruling import object_claim
from headjudge.questions.generate.trial import Trial, chains

_CLAUSES = {
    "text": "its text",
    "existence": "whether it exists",
    "applies_to": "what it applies to",
    "what_it_does": "what it does",
}
_LONGEST_LIST = 6


def reason(trial: Trial, layer: str) -> str | None:
    find = {
        "timestamp": _timestamp,
        "dependency": _dependency,
        "chain": _chain,
        "loop": _loop,
        "reorder": _reorder,
        "bystander": _bystander,
        "differs": _differs,
    }[trial.goal.kind]
    return next((f"In layer {layer}, {found}." for found in find(trial, layer)), None)


def _timestamp(trial: Trial, layer: str) -> Iterator[str]:
    for other in trial.other_orders():
        if (parting := _parting(trial.result, other, layer)) and (
            contrast := _contrast(trial.result, other)
        ):
            step, instead = parting
            yield f"timestamps put {step.effect} before {instead}, so {contrast}"


def _dependency(trial: Trial, layer: str) -> Iterator[str]:
    if not (contrast := _contrast(trial.result, trial.rival)):
        return
    for step in _steps(trial.result, layer):
        queue = [(each.effect, each.part) for each in step.waiting]
        overtaken = queue[: queue.index((step.effect, step.part))] if queue else []
        for found in step.dependencies:
            clause = trial.goal.clause or found.because[0]
            if (found.effect, found.part) in overtaken and clause in found.because:
                yield (
                    f"{found.effect} waits for {found.depends_on}, which changes"
                    f" {_CLAUSES[clause]}, so {contrast}"
                )


def _chain(trial: Trial, layer: str) -> Iterator[str]:
    for step in _steps(trial.result, layer):
        for chain in chains([step], trial.goal.size):
            first, *rest = names = [entry for entry, _ in chain]
            looped = any({a, b} <= set(loop) for loop in step.loops for a, b in pairwise(names))
            if len(set(names)) == len(names) and not looped:
                yield f"{first} depends on {', which depends on '.join(rest)}"


def _loop(trial: Trial, layer: str) -> Iterator[str]:
    for step in _steps(trial.result, layer):
        for loop in step.loops:
            if len(loop) == len(set(loop)) == trial.goal.size:
                first = next(s.effect for s in _steps(trial.result, layer) if s.effect in loop)
                names = f"{', '.join(loop[:-1])} and {loop[-1]}"
                yield f"{names} form a dependency loop, and {first} applies first"


def _reorder(trial: Trial, layer: str) -> Iterator[str]:
    if not (contrast := _contrast(trial.result, trial.rival)):
        return
    for step, then in pairwise(_steps(trial.result, layer)):
        before, after = _links(step), _links(then)
        left = {(each.effect, each.part) for each in step.waiting} - {(step.effect, step.part)}
        ended = [found for pair, found in before.items() if pair not in after and left >= set(pair)]
        begun = [found for pair, found in after.items() if pair not in before]
        for verb, changed in (("comes to depend", begun), ("no longer depends", ended)):
            for found in changed:
                yield (
                    f"once {step.effect} has applied, {found.effect} {verb} on"
                    f" {found.depends_on}, so {contrast}"
                )


def _bystander(trial: Trial, layer: str) -> Iterator[str]:
    for id, other in trial.bystanders():
        if contrast := _contrast(trial.result, other):
            if parting := _parting(trial.result, other, layer):
                order = f"{parting[0].effect} before {parting[1]}"
                yield f"{id} has no effect, yet it puts {order}, so {contrast}"
            elif _steps(trial.result, layer):
                yield f"{id} has no effect, yet because it is there {contrast}"


def _differs(trial: Trial, layer: str) -> Iterator[str]:
    if (parting := _parting(trial.result, trial.rival, layer)) and (
        contrast := _contrast(trial.result, trial.rival)
    ):
        step, instead = parting
        yield (
            f'{step.effect} applies where the reading "{trial.rival.reading}" takes {instead},'
            f" so {contrast}"
        )


def _steps(result: Result, layer: str) -> list[Step]:
    return [step for step in result.steps if step.layer == layer]


def _links(step: Step) -> dict[tuple[tuple[str, int], ...], Dependency]:
    return {((d.effect, d.part), (d.depends_on, d.depends_on_part)): d for d in step.dependencies}


def _parting(result: Result, other: Result, layer: str) -> tuple[Step, str] | None:
    """Return the first step of a layer at which `other` takes another entry, and that entry."""
    pairs = zip(_steps(result, layer), _steps(other, layer), strict=False)
    return next(
        ((ours, theirs.effect) for ours, theirs in pairs if ours.effect != theirs.effect), None
    )


def _contrast(result: Result, other: Result) -> str | None:
    """Describe one thing that a ruling on `result` says, and that is false of `other`."""
    claims = [
        (id, object_claim(result.objects[id]), object_claim(state))
        for id, state in other.objects.items()
    ]
    for field in (
        "types",
        "subtypes",
        "supertypes",
        "colors",
        "controller",
        "name",
        "power",
        "toughness",
        "keywords",
        "mana",
        "abilities_from",
    ):
        for id, ours, theirs in claims:
            if _shown(field, ours) != _shown(field, theirs):
                label = {"abilities_from": "abilities from"}.get(field, field)
                return (
                    f"{id} ends with {label} [{_shown(field, ours)}], not [{_shown(field, theirs)}]"
                )
    return None


def _shown(field: str, claim: dict[str, Any]) -> str:
    value = claim.get(field)
    if not isinstance(value, list):
        return "none" if value is None else str(value)
    words = sorted(COLORS[each] for each in value) if field == "colors" else sorted(value)
    more = f" and {len(words) - _LONGEST_LIST} more" if len(words) > _LONGEST_LIST else ""
    return ", ".join(words[:_LONGEST_LIST]) + more or "none"
