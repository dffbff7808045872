"""The words of the file format, and how what a user typed is brought to them."""

from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, ConfigDict, Field

from headjudge.core.model import Model

MAX_NUMBER = 100_000
MAX_CARD_TEXT = 2_000


def lower(value: Any) -> Any:
    return value.strip().lower() if isinstance(value, str) else value


def listed(value: Any) -> Any:
    """Read a lone item as a list of one, and skip empty items."""
    items = value if isinstance(value, list | tuple) else [value]
    return [item for item in items if item is not None]


def or_empty(value: Any) -> Any:
    return {} if value is None else value


class Keys(Model):
    """A mapping that a user typed: `id: 1` is the id "1"."""

    model_config = ConfigDict(
        coerce_numbers_to_str=True, str_strip_whitespace=True, serialize_by_alias=True
    )


Word = BeforeValidator(lower)
Listed = BeforeValidator(listed)
OrEmpty = BeforeValidator(or_empty)

Text = Annotated[str, Field(min_length=1, max_length=1_000)]
CardText = Annotated[str, Field(max_length=MAX_CARD_TEXT)]
Amount = Annotated[int, Field(ge=0, le=MAX_NUMBER)]
Change = Annotated[int, Field(ge=-MAX_NUMBER, le=MAX_NUMBER)]
Side = Annotated[Literal["mine", "theirs"], Word]
TurnPhase = Literal[
    "draw", "standby", "main1", "battle_start", "battle_step", "battle_end", "main2", "end"
]
DamageStep = Literal["damage_start", "before_damage", "damage_calc", "after_damage", "damage_end"]
Phase = Literal[TurnPhase, DamageStep]
