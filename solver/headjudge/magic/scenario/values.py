"""The small values that several parts of a scenario file are made of."""

import re
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, ConfigDict, Field

from headjudge.core.model import Model
from headjudge.magic.cards.layer_names import LayerName

MAX_NUMBER = 1_000_000
MAX_TEXT = 4_000
MAX_KINDS = 30  # of counter or fact, for one holder
MAX_COUNTERS = 3 * MAX_NUMBER  # in one entry: those of all entries must add up within 32 bits


def lower(value: Any) -> Any:
    return value.strip().lower() if isinstance(value, str) else value


def listed(value: Any) -> Any:
    if value is None:
        return []
    return (
        [item for item in value if item is not None] if isinstance(value, list | tuple) else [value]
    )


def within_limits(text: str) -> str:
    for digits in re.findall(r"\d{7,}", text):
        if len(digits) > 7 or int(digits) > MAX_NUMBER:
            raise ValueError(f"the number {digits:.20} is above the limit, {MAX_NUMBER:,}")
    return text


def layer_name(value: Any) -> Any:
    return lower(str(value))


def _few_counters(counters: dict[str, int]) -> dict[str, int]:
    within_limits("\n".join(counters))
    if sum(counters.values()) > MAX_COUNTERS:
        raise ValueError(f"there are more counters than the limit, {MAX_COUNTERS:,}")
    return counters


Number = Annotated[int, Field(ge=-MAX_NUMBER, le=MAX_NUMBER)]
Count = Annotated[int, Field(ge=0, le=MAX_NUMBER)]
Text = Annotated[str, Field(min_length=1, max_length=MAX_TEXT, pattern=r"^[^\x00]*$")]
Ids = Annotated[list[Text], BeforeValidator(listed)]
Layer = Annotated[LayerName, BeforeValidator(layer_name)]
Counters = Annotated[dict[Text, Count], Field(max_length=MAX_KINDS), AfterValidator(_few_counters)]


class Keys(Model):
    """A mapping that a user typed: `id: 1` is the id "1"."""

    model_config = ConfigDict(coerce_numbers_to_str=True, serialize_by_alias=True)


class Choices(Keys):
    color: Ids = []
    creature_type: Ids = []
    land_type: Ids = []
    card_type: Ids = []
    name: Ids = []
    player: Ids = []
    object: Ids = []
    mode: Ids = []
    number: Number | None = None
    x: Number | None = None
    from_: Text | None = Field(None, alias="from")
    to: Text | None = None
