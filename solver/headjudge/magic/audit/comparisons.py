"""`audit readings` and `audit properties`: boards are searched by rising number of effects."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from headjudge.magic.audit import audit_results
from headjudge.magic.audit.audit_results import CLAIMS, Bound, Example
from headjudge.magic.audit.board_search import DIFFER, Aim, BoardSearch, Examples
from headjudge.magic.audit.small_pools import NAMES, Name, vocabulary
from headjudge.magic.layers.readings import Reading, named_reading
from headjudge.magic.work.workshop import Workshop

_DEFAULT = named_reading("default")


class _Outcome(NamedTuple):
    smallest: Example | None = None
    real: Example | None = None
    cleared: int = 0  # no board of up to this many effects meets the aim


def compare(
    readings: Sequence[Reading], focus: Sequence[Reading], bound: Bound, workshop: Workshop
) -> audit_results.Readings:
    """Compare every two readings or, if there is a `focus`, those of which one is in it."""
    pairs = [pair for pair in combinations(readings, 2) if not focus or set(pair) & set(focus)]
    found = _search([Aim(DIFFER, pair) for pair in pairs], bound, workshop)
    return audit_results.Readings(
        complete=not workshop.stopped,
        readings=[reading.name for reading in readings],
        searched=bound,
        pairs=[
            audit_results.Pair(
                readings=(aim.readings[0].name, aim.readings[1].name),
                differ=True if smallest else False if cleared == bound.effects else None,
                board=smallest.board if smallest else None,
                bound=None if smallest else bound.model_copy(update={"effects": cleared}),
                example=smallest,
                real_example=real,
            )
            for aim, (smallest, real, cleared) in found.items()
        ],
    )


def check(
    readings: Sequence[Reading], bound: Bound, workshop: Workshop
) -> audit_results.Properties:
    aims = {Aim(name, (reading,)): name for reading in readings for name in CLAIMS}
    found = _search(list(aims), bound, workshop)
    return audit_results.Properties(
        complete=not workshop.stopped,
        readings=[reading.name for reading in readings],
        searched=bound,
        properties=[
            audit_results.Finding(
                reading=aim.readings[0].name,
                property=aims[aim],
                claim=CLAIMS[aims[aim]],
                verdict="refuted" if smallest else "holds" if done == bound.effects else "unknown",
                board=smallest.board if smallest else None,
                bound=None if smallest else bound.model_copy(update={"effects": done}),
                example=smallest,
                real_example=real,
            )
            for aim, (smallest, real, done) in found.items()
        ],
    )


def bound_of(effects: int, objects: int) -> Bound:
    classes = [vocabulary(name).summary() for name in NAMES]
    return Bound(effects=effects, objects=objects, classes=classes)


def _search(aims: list[Aim], bound: Bound, workshop: Workshop) -> dict[Aim, _Outcome]:
    found = dict.fromkeys(aims, _Outcome())
    for effects in range(1, bound.effects + 1):
        limits = {aim: bound.objects for aim in aims if not found[aim].real}
        real = _level("real", effects, limits, workshop)
        # Custom cards are of interest only where they make a smaller board.
        limits = {
            aim: example.objects - 1 if example else bound.objects
            for aim, example in real.items()
            if not found[aim].smallest
        }
        custom = _level("custom", effects, limits, workshop)
        for aim, example in real.items():
            smallest = found[aim].smallest or custom.get(aim) or example
            cleared = effects if aim in custom else found[aim].cleared
            found[aim] = _Outcome(smallest, example, cleared)
        if workshop.stopped:
            break
    return found


def _level(
    name: Name, effects: int, limits: dict[Aim, int], workshop: Workshop
) -> dict[Aim, Example | None]:
    """Search each aim up to its limit of objects. One that time ran out for is left out.

    The default is compared first, since two readings that agree with it agree with each other.
    """
    later = {aim for aim in limits if aim.name == DIFFER and aim.readings[0] != _DEFAULT}
    found = _pieces(name, effects, {x: n for x, n in limits.items() if x not in later}, workshop)
    agreed = {
        aim.readings[1]: example.objects - 1 if example else limits[aim]
        for aim, example in found.items()
        if aim.name == DIFFER
    }
    found |= {
        aim: None
        for aim in later
        if all(agreed.get(reading, -1) >= limits[aim] for reading in aim.readings)
    }
    left = {aim: objects for aim, objects in limits.items() if aim in later and aim not in found}
    return found | _pieces(name, effects, left, workshop)


def _pieces(
    name: Name, effects: int, limits: dict[Aim, int], workshop: Workshop
) -> dict[Aim, Example | None]:
    groups: defaultdict[tuple[object, int], list[Aim]] = defaultdict(list)
    for aim, objects in limits.items():
        if objects >= 0:
            # A run that an aim does not need slows its proof, the more so the larger the board.
            apart = min(effects - 1, 2) if objects else 0
            groups[aim.readings[:apart], objects].append(aim)
    pieces = [BoardSearch(name, effects, most, tuple(aims)) for (_, most), aims in groups.items()]
    done = workshop.do(pieces, Examples, f"boards of {effects} effects of {name} cards")
    return {
        aim: example
        for piece, examples in zip(pieces, done, strict=True)
        if examples
        for aim, example in zip(piece.aims, examples.found, strict=True)
    }
