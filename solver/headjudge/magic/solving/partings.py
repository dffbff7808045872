"""A contested board in words: what each reading holds, and at which step it parts from ours."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from headjudge.core.text import listed
from headjudge.magic.layers.readings import TENETS
from headjudge.magic.layers.result import Step


def partings(
    reading: str, steps: Sequence[Step], rivals: Mapping[str, Sequence[Step] | None]
) -> list[str]:
    """A rival has no steps if it cannot answer the board."""
    alike: defaultdict[str, list[str]] = defaultdict(list)
    for name, theirs in rivals.items():
        alike[_parting(steps, theirs)].append(name)
    told = [_tenet(reading)] if rivals and reading in TENETS else []
    for parting, names in alike.items():
        told += [*map(_tenet, names), f"By {listed(names)}, {parting}"]
    return told


def _tenet(reading: str) -> str:
    return f"The {reading} reading holds that {TENETS[reading]}."


def _parting(steps: Sequence[Step], theirs: Sequence[Step] | None) -> str:
    if theirs is None:
        return "an entry could not resolve as it is listed."
    for index, (ours, other) in enumerate(zip(steps, theirs, strict=False)):
        if (ours.layer, ours.effect, ours.part) == (other.layer, other.effect, other.part):
            continue
        if ours.layer != other.layer:
            break
        earlier = steps[index - 1] if index and steps[index - 1].layer == ours.layer else None
        when = f"after {earlier.effect}" if earlier else "at the first step"
        instead = other.effect if other.effect != ours.effect else "another of its effects"
        return (
            f"the order parts in layer {ours.layer}, {when}: next is {instead}, not {ours.effect}."
        )
    return "the order parts on an earlier board, which an entry read as it resolved."
