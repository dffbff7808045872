"""A contested board in words: what each reading holds, and at which step it parts from ours."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from headjudge.core.messages import tr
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
        told += [
            *map(_tenet, names),
            tr("By {names}, {parting}", names=listed(names), parting=parting),
        ]
    return told


def _tenet(reading: str) -> str:
    tenet = TENETS[reading]
    return tr("The {reading} reading holds that {tenet}.", reading=reading, tenet=tenet)


def _parting(steps: Sequence[Step], theirs: Sequence[Step] | None) -> str:
    if theirs is None:
        return tr("an entry could not resolve as it is listed.")
    for index, (ours, other) in enumerate(zip(steps, theirs, strict=False)):
        if (ours.layer, ours.effect, ours.part) == (other.layer, other.effect, other.part):
            continue
        if ours.layer != other.layer:
            break
        earlier = steps[index - 1] if index and steps[index - 1].layer == ours.layer else None
        when = tr("after {effect}", effect=earlier.effect) if earlier else tr("at the first step")
        instead = other.effect if other.effect != ours.effect else tr("another of its effects")
        return tr(
            "the order parts in layer {layer}, {when}: next is {instead}, not {effect}.",
            layer=ours.layer,
            when=when,
            instead=instead,
            effect=ours.effect,
        )
    return tr("the order parts on an earlier board, which an entry read as it resolved.")
