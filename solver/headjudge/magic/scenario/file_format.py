"""The scenario file, as models. `docs/scenario.md` gives the meaning of each key."""

from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from headjudge.core.model import Model, OnDemand
from headjudge.magic.cards.card import Face, PrintedFace
from headjudge.magic.cards.effects import Ability, Zone
from headjudge.magic.scenario.claim_format import Description, Ruling
from headjudge.magic.scenario.play_format import MAX_PLAYS, Play
from headjudge.magic.scenario.values import (
    MAX_KINDS,
    Count,
    Counters,
    Ids,
    Keys,
    Number,
    Text,
    lower,
    within_limits,
)
from headjudge.magic.scenario.values import MAX_NUMBER as MAX_NUMBER
from headjudge.magic.scenario.values import MAX_TEXT as MAX_TEXT
from headjudge.magic.scenario.values import Choices as Choices
from headjudge.magic.scenario.values import listed as listed

MAX_ENTRIES = 5_000
MAX_COUNT = 2_000
MAX_CUSTOM_CARDS = 500
MAX_PLAYERS = 20
MAX_ADDED = 10
MAX_VARIABLES = 4

PLAYERS = ("you", "opponent")  # unless a scenario lists its own


AnyZone = Annotated[Zone, BeforeValidator(lower)]
Wording = Annotated[
    str, Field(max_length=MAX_TEXT, pattern=r"^[^\x00]*$"), AfterValidator(within_limits)
]
# What a board does not show: `monarch`, `monstrous`, `level`.
Facts = Annotated[dict[Text, bool | Number], Field(max_length=MAX_KINDS)]


class Player(Keys):
    name: Text
    life: Number | None = None  # `None`: the starting life
    counters: Counters = {}
    facts: Facts = {}

    @model_validator(mode="before")
    @classmethod
    def _from_name(cls, given: Any) -> Any:
        return {"name": given} if isinstance(given, str | int) else given


class CustomCard(PrintedFace, Keys):
    name: Text
    mana_cost: Wording = ""
    type_line: Wording = ""
    oracle_text: Wording = ""
    colors: Annotated[tuple[Text, ...], BeforeValidator(listed)] | None = None
    power: Wording | None = None
    toughness: Wording | None = None
    loyalty: Wording | None = None
    defense: Wording | None = None


class Stored(OnDemand):
    """A file holds the model of the same name in `stored.py`, which few boards need to load."""

    def model_in_file(self, kind: type[Model]) -> type[Model]:
        from headjudge.magic.scenario import stored

        return stored.Face if kind is Face else stored.Ability

    def read(self, given: Any, kind: type[Model]) -> Model:
        from headjudge.magic.scenario.stored import read

        return read(self.model_in_file(kind).model_validate(given), kind)

    def written(self, value: Model) -> Model:
        from headjudge.magic.scenario.stored import written

        return written(value, self.model_in_file(type(value)))


StoredFace = Annotated[Face, Stored()]


class FixedEffect(Keys):
    """What one effect fixed as it began. A mapping gives the values object by object."""

    objects: Ids | None = None
    numbers: list[int] | dict[Text, list[int]] | None = None
    players: Ids | dict[Text, Ids] | None = None
    words: list[list[Text]] | dict[Text, list[list[Text]]] | None = None
    copied: dict[Text, StoredFace] | StoredFace | None = None
    reverse: tuple[Literal[0, 1], StoredFace] | None = None  # a token's face that was down (707.8a)
    happened: bool | None = None  # its "if"
    ended_for: Ids | None = None  # the objects for which its "for as long as" is over


class Fixed(FixedEffect):
    """What an entry fixed: the first effect's values, with the others' under `then`."""

    ability: Annotated[Ability, Stored()] | None = None  # with only the options that resolved
    wording: dict[Text, Text] = {}  # the words that a text change had replaced in it
    grantor: Text | None = None  # the object that had granted the ability (201.5a)
    then: list[FixedEffect] = []


class Entry(Keys):
    """An object, something that resolved, or an event. Exactly one key says which."""

    card: Text | None = None
    resolve: Text | None = None
    effect: Annotated[Text, AfterValidator(within_limits)] | None = None
    put_counters: Counters | None = None
    leaves: Text | None = None
    end_turn: Literal[True] | None = None
    attach: Text | None = None
    turn_face_up: Text | None = None
    turn_face_down: Text | None = None
    transform: Text | None = None
    mutate: Text | None = None  # the name of a card that merges with the permanent `to` (730)

    id: Text | None = None
    controller: Text | None = None
    owner: Text | None = None
    zone: AnyZone | None = None
    count: Annotated[int, Field(ge=1, le=MAX_COUNT)] = 1
    token: bool = False
    tapped: bool | None = None  # only a stated `false` ends a "for as long as it remains tapped"
    attacking: bool = False
    blocking: bool = False
    face_down: bool = False
    cloaked: bool = False  # face down with ward 2: by disguise or cloak (702.168a, 701.58a)
    commander: bool = False
    prototyped: bool = False
    entering: bool = False  # it is only about to enter (614.12)
    face: Text | None = None
    damage: Count = 0
    counters: Counters = {}
    attached_to: Text | None = None
    exiled_with: Text | None = None
    paired_with: Text | None = None
    copy_of: Text | None = None
    created_by: Text | None = None  # of a token copy: the id or card whose exceptions it has
    choices: Annotated[Choices, OnDemand()] | None = None
    facts: Facts = {}
    targets: Ids = []
    option: Annotated[list[int | Text], BeforeValidator(listed)] = []
    to: Text | None = None
    under: bool = False  # with `mutate`
    fixed: Annotated[Fixed, OnDemand()] | None = None

    @model_validator(mode="before")
    @classmethod
    def _from_name(cls, given: Any) -> Any:
        return {"card": given} if isinstance(given, str) else given


Entries = Annotated[list[Entry], Field(max_length=MAX_ENTRIES), BeforeValidator(listed)]


class Before(Keys):
    before: list[tuple[Text, Text]]


class Scenario(Keys):
    """A Magic board, and perhaps a ruling about it."""

    version: Literal[1] = 1
    game: Literal["magic"] = "magic"
    title: str | None = None
    source: str | None = None
    note: str | None = None
    players: Annotated[list[Player], Field(min_length=1, max_length=MAX_PLAYERS)] | None = None
    active: Text | None = None
    starting_life: Number = 20
    facts: Facts = {}
    cards: Annotated[
        list[Annotated[CustomCard, OnDemand()]],
        Field(max_length=MAX_CUSTOM_CARDS),
        BeforeValidator(listed),
    ] = []
    for_: dict[Text, Annotated[Description, OnDemand()]] = Field(
        {}, alias="for", max_length=MAX_VARIABLES
    )
    board: Entries
    timestamps: Before | Literal["as_listed", "any"] = "as_listed"
    pool: Entries = []
    at_most: Annotated[int, Field(ge=0, le=MAX_ADDED)] | None = None
    reading: Text = "default"
    keep: Ids = []  # the legends that their controllers keep, for `--settle` (704.5j)
    plays: (
        Annotated[
            list[Annotated[Play, OnDemand()]], Field(max_length=MAX_PLAYS), BeforeValidator(listed)
        ]
        | None
    ) = None
    given: Annotated[Ruling, OnDemand()] | None = None
    expect: Annotated[Ruling, OnDemand()] | None = None
    only_understood: bool = False
