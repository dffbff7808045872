"""The scenario file, as models. `docs/scenario.md` gives the meaning of each key."""

from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from headjudge.core.model import Model, OnDemand
from headjudge.magic.cards.card import Face, PrintedFace
from headjudge.magic.cards.effects import Ability, Zone
from headjudge.magic.cards.layer_names import LayerName
from headjudge.magic.scenario.play_format import MAX_PLAYS, Play
from headjudge.magic.scenario.values import MAX_NUMBER as MAX_NUMBER
from headjudge.magic.scenario.values import MAX_TEXT as MAX_TEXT
from headjudge.magic.scenario.values import Choices as Choices
from headjudge.magic.scenario.values import Count, Ids, Keys, Number, Text, lower, within_limits
from headjudge.magic.scenario.values import listed as listed

MAX_ENTRIES = 5_000
MAX_COUNT = 2_000
MAX_CUSTOM_CARDS = 500
MAX_KINDS = 30  # of counter or fact, for one holder
MAX_COUNTERS = 3 * MAX_NUMBER  # in one entry: those of all entries must add up within 32 bits
MAX_PLAYERS = 20
MAX_ADDED = 10

PLAYERS = ("you", "opponent")  # unless a scenario lists its own


def layer_name(value: Any) -> Any:
    return lower(str(value))


def _few_counters(counters: dict[str, int]) -> dict[str, int]:
    within_limits("\n".join(counters))
    if sum(counters.values()) > MAX_COUNTERS:
        raise ValueError(f"there are more counters than the limit, {MAX_COUNTERS:,}")
    return counters


def _each_layer_once(given: Any) -> Any:
    """`4` and `"4"` are one layer, and one of two claims about it would be lost."""
    if isinstance(given, dict) and len({str(key).strip().lower() for key in given}) < len(given):
        raise ValueError("a layer is named twice")
    return given


Layer = Annotated[LayerName, BeforeValidator(layer_name)]
Clause = Literal["text", "existence", "applies_to", "what_it_does"]
AnyZone = Annotated[Zone, BeforeValidator(lower)]
Wording = Annotated[
    str, Field(max_length=MAX_TEXT, pattern=r"^[^\x00]*$"), AfterValidator(within_limits)
]
Counters = Annotated[dict[Text, Count], Field(max_length=MAX_KINDS), AfterValidator(_few_counters)]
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


class Part(Keys):
    """A part of a set."""

    has: Ids = []
    lacks: Ids = []


class ObjectClaim(Keys):
    """Only the fields that are given are claimed: see `model_fields_set`."""

    name: str | None = None
    zone: Annotated[Zone | Literal["gone"], BeforeValidator(lower)] | None = None
    controller: str | None = None
    attached_to: str | None = None
    mana_value: int | None = None
    supertypes: list[str] | Part = []
    types: list[str] | Part = []
    subtypes: list[str] | Part = []
    colors: list[str] | Part = []
    power: int | None = None
    toughness: int | None = None
    base_power: int | None = None
    base_toughness: int | None = None
    keywords: list[str] | Part = []
    instances: dict[str, int] = {}  # how many times it has each of these keywords
    mana: list[str] | Part = []
    abilities: Annotated[list[str], Field(max_length=0)] = []
    abilities_from: list[str] | Part = []
    enters: list[str] | Part = []
    # Only with plays:
    tapped: bool | None = None
    counters: Counters = {}
    damage: int | None = None
    phased_out: bool | None = None
    token: bool | None = None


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
    expect: Annotated[Ruling, OnDemand()] | None = None
