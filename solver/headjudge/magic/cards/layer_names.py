"""The names of the layers, in order (613.1). `layer_of.lp` says what applies in each."""

from typing import Literal, get_args

from headjudge.core.errors import Problem, Refusal

LayerName = Literal["1a", "1b", "2", "3", "4", "5", "6", "7a", "7b", "7c", "7d"]
LAYERS: tuple[str, ...] = get_args(LayerName)


def layers_meant(typed: str) -> tuple[str, ...]:
    """Return the layer that a user names, or its sublayers."""
    if meant := tuple(layer for layer in LAYERS if typed in (layer, layer[0])):
        return meant
    raise Refusal(Problem(f'there is no layer "{typed:.80}"', hint=f"They are {' '.join(LAYERS)}."))
