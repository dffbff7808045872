"""The keys of `plays`, and of a ruling about them. `docs/plays.md` gives the meaning of each."""

from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, Field

from headjudge.core.model import OnDemand
from headjudge.magic.scenario.values import (
    Choices,
    Count,
    Ids,
    Keys,
    Text,
    listed,
    lower,
    within_limits,
)

MAX_PLAYS = 200  # with the responses

Step = Literal["untap", "upkeep", "draw", "main", "combat", "second_main", "end"]
Options = Annotated[list[int | Text], BeforeValidator(listed)]


def _step(given: Any) -> Any:
    name = lower(given)
    return name.replace(" ", "_").removesuffix("_step") if isinstance(name, str) else name


class Decision(Keys):
    """What is decided for the abilities of one object, or by one player."""

    targets: Ids | None = None
    choices: Annotated[Choices, OnDemand()] | None = None
    option: Options = []
    copy_of: Text | None = None
    accept: bool | None = None
    picks: Ids | None = None


class Play(Keys):
    """Exactly one of the keys from `cast` to `concede` says what it is."""

    cast: Text | None = None
    play: Text | None = None
    activate: Text | None = None
    do: Annotated[Text, AfterValidator(within_limits)] | None = None
    begin: Annotated[Step, BeforeValidator(_step)] | None = None
    end_turn: Literal[True] | None = None
    attack: Literal["any"] | dict[Text, Text] | Ids | None = None
    block: Literal["any"] | dict[Text, Ids] | None = None
    combat_damage: Literal[True] | None = None
    resolve_triggers: Literal[True] | None = None
    concede: Text | None = None

    by: Text | None = None
    id: Text | None = None
    source: Text | None = None
    targets: Ids | None = None
    choices: Annotated[Choices, OnDemand()] | None = None
    face: Text | None = None
    copy_of: Text | None = None
    option: Options = []
    paying: Ids = []
    pay: Ids | None = None
    assign: dict[Text, dict[Text, Count]] = {}
    responses: "Annotated[list[Play], BeforeValidator(listed), Field(max_length=MAX_PLAYS)]" = []
    decisions: dict[Text, Decision | list[Decision]] = {}
    order: Ids = []
    hold_triggers: bool = False
    choosing: list[Ids] = []  # the answers to the choices that are left open, in turn
