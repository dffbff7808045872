"""Whether an effect needs an earlier board, and how far that must be solved. Only savings."""

from typing import Any

from pydantic import BaseModel

from headjudge.cards.effects import Ability, Amount, Change, Effect, Selector, Values
from headjudge.magic.expressions import parts
from headjudge.magic.scenario import FixedEffect

_ASPECTS = {"zone": "1a", "owner": "1a", "counter": "1a", "controller": "2", "color": "5"}
_OPS = {
    **dict.fromkeys(("power", "toughness", "base_power", "base_toughness"), "7d"),
    **dict.fromkeys(("ability", "borrow"), "6"),
    **dict.fromkeys(("text_box", "mana_value", "symbols", "devotion"), "3"),
    "copy": "1b",
}
# The ops that mean the same on any board.
_TIMELESS: dict[type, set[str]] = {
    Selector: {"target", "self", "any"},
    Values: {
        "words",
        "literal",
        "chosen",
        "you",
        "opponents",
        "players",
        "target",
        "every_creature_type",
    },
    Amount: {"number", "chosen", "plus", "minus", "times", "at_least_zero"},
}


def needs_looking(effect: Effect, stated: FixedEffect) -> bool:
    if (
        effect.emblem
        or stated.happened is False
        or (stated.happened and stated.objects is not None)
    ):
        return False
    if (
        stated.objects is not None
        or effect.condition
        or effect.duration in ("while", "its_controllers_next_turn")
    ):
        return True
    if any(change.op in ("copy", "text_box", "borrow", "face_down") for change in effect.changes):
        return True
    changes = [part for change in effect.changes for part in parts(change, skip=Ability)]
    parameters = [c.ability.parameter for c in effect.changes if c.ability and c.ability.parameter]
    nodes: list[Any] = [*parts(effect.subject), *changes, *parameters]
    return any(node.op not in _TIMELESS[type(node)] for node in nodes if type(node) in _TIMELESS)


def last_layer_read(model: BaseModel) -> str:
    """Return the last layer that can change what an effect or an expression finds."""
    nodes = (node for node in parts(model, skip=Ability) if not isinstance(node, Effect))
    granted = (c.ability.parameter for c in parts(model) if isinstance(c, Change) and c.ability)
    inner = (node for parameter in granted if parameter for node in parts(parameter))
    return max(map(_last_layer, (*nodes, *inner)), default="1a")


def _last_layer(node: BaseModel) -> str:
    if isinstance(node, Selector | Values) and node.aspect:
        return _ASPECTS.get(node.aspect, "4")
    return _OPS.get(node.op, "1a") if isinstance(node, Selector | Amount | Change) else "1a"
