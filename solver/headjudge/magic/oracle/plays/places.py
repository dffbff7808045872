"""What a selector says of zones."""

from collections.abc import Callable
from typing import Any, get_args

from headjudge.magic.cards.effects import Selector, Values, Zone
from headjudge.magic.oracle import effect_terms as t

ZONES: tuple[Zone, ...] = get_args(Zone)


def zones_of(selector: Selector | None) -> tuple[Any, ...]:
    """Return the zones to which a selector keeps, or none if it does not say."""
    if selector and selector.op == "any":
        each = [zones_of(part) for part in selector.of]
        return tuple(dict.fromkeys(z for zones in each for z in zones)) if all(each) else ()
    if selector and selector.op == "all":
        return next(filter(None, map(zones_of, selector.of)), ())
    return (
        selector.values.items if selector and selector.aspect == "zone" and selector.values else ()
    )


def is_placed(selector: Selector) -> bool:
    parts = selector.of if selector.op in ("all", "any") else ()
    return (
        selector.aspect == "zone"
        or selector.op in ("exiled", "target")
        or any(map(is_placed, parts))
    )


def without(selector: Selector | None, unwanted: Callable[[Selector], bool]) -> Selector | None:
    """Return a selector that lacks some of its tests. `None` is one that tests nothing."""
    if selector is None or unwanted(selector):
        return None
    if selector.op not in ("all", "any"):
        return selector
    parts = [without(part, unwanted) for part in selector.of]
    return t.every(*parts) if selector.op == "all" else t.either(*parts) if all(parts) else None


def in_zone(zone: str, players: Values) -> Any:
    return t.every(t.has("zone", zone), t.has_any("owner", players))


_CAST_FROM = {
    ("hand",): "cast_from_hand",
    ("graveyard",): "cast_from_graveyard",
    ("exile",): "cast_from_exile",
}


OUTSIDE_HAND = t.has("zone", *(zone for zone in ZONES if zone != "hand"))


def cast_out_of(origin: Selector) -> Any:
    zones = zones_of(origin)
    name = "cast_from_outside_hand" if zones == zones_of(OUTSIDE_HAND) else _CAST_FROM.get(zones)
    owners = (each for each in origin.of if each.aspect == "owner")
    return t.every(t.status(name or "cast_from_elsewhere"), *owners)
