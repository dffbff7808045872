"""Where something is put, and in what manner it arrives there."""

from collections.abc import Callable
from dataclasses import dataclass, field

from headjudge.magic.cards.effects import Selector, Values, Zone
from headjudge.magic.oracle.plays.context import Steps, Telling


@dataclass
class Arrival:
    """Where something goes, and how. `then` is done to it as it arrives, in its `slot`."""

    zone: Zone
    slot: int
    moved: Selector | None = None
    words: list[str] = field(default_factory=list)
    players: Values | None = None
    then: Steps = field(default_factory=list)


Manner = Callable[[Arrival], None]


Destination = tuple[Zone, tuple[Manner, ...]]


def arriving(
    context: Telling, zone: Zone, manners: tuple[Manner, ...], moved: Selector | None = None
) -> Arrival:
    players = context.actor.players if zone == "battlefield" else None
    arrival = Arrival(zone, context.slot(), moved, players=players)
    for manner in manners:
        manner(arrival)
    return arrival
