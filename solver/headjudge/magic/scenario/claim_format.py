"""The keys of a ruling. `docs/scenario.md` and `docs/every-card.md` give the meaning of each."""

from typing import Annotated, Any, Literal, Self, TypeVar

from pydantic import BeforeValidator, Discriminator, Field, Tag, model_validator

from headjudge.magic.cards.effects import Zone
from headjudge.magic.scenario.values import (
    Count,
    Counters,
    Ids,
    Keys,
    Layer,
    Number,
    Text,
    listed,
    lower,
)

Clause = Literal["text", "existence", "applies_to", "what_it_does"]


def _each_layer_once(given: Any) -> Any:
    """`4` and `"4"` are one layer, and one of two claims about it would be lost."""
    if isinstance(given, dict) and len({str(key).strip().lower() for key in given}) < len(given):
        raise ValueError("a layer is named twice")
    return given


class Part(Keys):
    """A part of a set."""

    has: Ids = []
    lacks: Ids = []


class Bounds(Keys):
    at_least: Number | None = None
    at_most: Number | None = None


class Reference(Keys):
    """Where a value is taken from. Each key gives an id."""

    without: Text | None = None
    before: Text | None = None
    object: Text | None = None
    copiable: Text | None = None

    @model_validator(mode="after")
    def _has_one_key(self) -> Self:
        if sum(id is not None for _, id in self) != 1:
            raise ValueError('"as" takes one of without, before, object and copiable')
        return self


class Comparison(Keys):
    as_: Annotated[
        Annotated[Literal["printed"], Tag("a word")] | Annotated[Reference, Tag("a mapping")],
        Discriminator(lambda given: "a word" if isinstance(given, str) else "a mapping"),
    ] = Field(alias="as")
    plus: Number = 0
    has: Ids = []
    lacks: Ids = []


def _kind_of_claim(given: Any) -> str:
    """Only the kind that was meant is validated, so that a fault is told in its terms."""
    has_as = isinstance(given, dict) and "as" in map(lower, given)
    return "a comparison" if has_as or isinstance(given, Comparison) else "a value"


Value = TypeVar("Value")
Claimed = Annotated[
    Annotated[Value, Tag("a value")] | Annotated[Comparison, Tag("a comparison")],
    Discriminator(_kind_of_claim),
]
ClaimedSet = Claimed[list[str] | Part]
ClaimedNumber = Claimed[int | Bounds | None]
ClaimedWord = Claimed[str | None]
ClaimedStatus = Claimed[bool | None]


class ObjectClaim(Keys):
    """Only the fields that are given are claimed: see `model_fields_set`."""

    name: ClaimedWord = None
    zone: Claimed[Annotated[Zone | Literal["gone"], BeforeValidator(lower)] | None] = None
    controller: ClaimedWord = None
    attached_to: ClaimedWord = None
    mana_value: ClaimedNumber = None
    supertypes: ClaimedSet = []
    types: ClaimedSet = []
    subtypes: ClaimedSet = []
    colors: ClaimedSet = []
    power: ClaimedNumber = None
    toughness: ClaimedNumber = None
    base_power: ClaimedNumber = None
    base_toughness: ClaimedNumber = None
    keywords: ClaimedSet = []
    instances: dict[str, int] = {}  # how many times it has each of these keywords
    mana: ClaimedSet = []
    abilities: Claimed[Annotated[list[str], Field(max_length=0)]] = []
    abilities_from: ClaimedSet = []
    enters: ClaimedSet = []
    tapped: ClaimedStatus = None
    counters: Claimed[Counters] = {}
    damage: ClaimedNumber = None
    token: ClaimedStatus = None
    face_down: ClaimedStatus = None
    phased_out: ClaimedStatus = None  # only with plays

    def claimed(self) -> dict[str, Any]:
        return {field: value for field, value in self if field in self.model_fields_set}


class DependencyClaim(Keys):
    effect: Text
    depends_on: Text
    because: Clause | None = None
    layer: Layer | None = None
    part: int | None = None  # which of the entry's effects, as `Step.part` numbers them
    depends_on_part: int | None = None


class Settled(Keys):
    """A ruling about the board once no state-based action is left."""

    objects: dict[Text, ObjectClaim] = {}
    dies: Ids | None = None  # in any round


class IllegalClaim(Keys):
    play: int | None = None
    by: Ids = []  # these are among the objects whose effects forbid it
    rule: Text | None = None


class CountClaim(Keys):
    """So many objects have this name there."""

    name: Text
    zone: Annotated[Zone | Literal["gone"], BeforeValidator(lower)] = "battlefield"
    controller: Text | None = None
    owner: Text | None = None
    count: Count


class Ruling(Keys):
    objects: dict[Text, ObjectClaim] = {}
    depends: list[DependencyClaim] = []
    independent: list[DependencyClaim] = []
    order: Annotated[dict[Layer, Ids], BeforeValidator(_each_layer_once)] = {}
    loops: list[Ids] | None = None
    never_applied: Ids = []
    dies: Ids | None = None
    unattached: Ids | None = None
    settled: Settled | None = None
    # Only with plays:
    life: dict[Text, Number] = {}
    drawn: dict[Text, Count] | None = None
    player_counters: dict[Text, Counters] = {}
    mana: dict[Text, dict[Text, Count]] = {}
    lost: Ids | None = None
    draw: bool | None = None
    triggered: dict[Text, Count] | None = None
    costs: dict[Text, Text] = {}
    legal: bool | None = None
    illegal: IllegalClaim | None = None
    counts: list[CountClaim] = []

    def object_claims(self) -> list[tuple[str, ObjectClaim]]:
        """Return those under `settled` too."""
        return [*self.objects.items(), *(self.settled.objects.items() if self.settled else ())]

    def is_of_actions(self) -> bool:
        return any(each is not None for each in (self.dies, self.unattached, self.settled))

    def is_of_steps(self) -> bool:
        stated = self.depends or self.independent or self.order or self.never_applied
        return bool(stated) or self.loops is not None


class Description(Keys):
    """The cards over which a variable ranges: those that fit every key."""

    types: Ids = []
    supertypes: Ids = []
    subtypes: Ids = []
    colors: Ids = []
    keywords: Ids = []
    layer: Ids = []
    static: bool = False
    cards: list[Text] | Annotated[str, Field(min_length=1)] | None = None
    legal: Ids = []
    unless: "Annotated[list[Description], BeforeValidator(listed)]" = []
