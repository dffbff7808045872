"""How far the layers must be solved before an expression can be read. Only a saving."""

from pydantic import BaseModel

from headjudge.cards.effects import Ability, Amount, Change, Effect, Selector, Values
from headjudge.magic.expressions import parts

_ASPECTS = {"zone": "1a", "owner": "1a", "counter": "1a", "controller": "2", "color": "5"}
_OPS = {
    **dict.fromkeys(("power", "toughness", "base_power", "base_toughness"), "7d"),
    **dict.fromkeys(("ability", "borrow"), "6"),
    **dict.fromkeys(("text_box", "mana_value", "symbols"), "3"),
    "copy": "1b",
}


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
