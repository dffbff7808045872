"""The scenario file, as models. `docs/yugioh.md` gives the meaning of each key."""

from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_serializer, model_validator

from headjudge.core.model import OnDemand
from headjudge.yugioh.cards.file_words import (
    Amount,
    Keys,
    Listed,
    OrEmpty,
    Phase,
    Text,
    TurnPhase,
    Word,
    listed,
)
from headjudge.yugioh.cards.notation import Card

MAX_PLAYS = 500
MAX_CARDS = 120

Texts = Annotated[list[Text], Field(max_length=MAX_CARDS), Listed]
Ordinal = Annotated[int, Field(ge=1, le=20)]
Column = Annotated[int, Field(ge=1, le=5)]

_COMPANIONS = {
    "activate": {"target", "pay", "effect", "option", "picks", "accept", "defense", "column"},
    "summon": {"pay", "special", "how", "defense", "column"},
    "set": {"pay", "column"},
    "attack": {"target"},
    "pass": set(),
    "goto": set(),
}


class Player(Keys):
    name: Text
    life: Annotated[int, Field(ge=0, le=1_000_000)] = 8000

    @model_validator(mode="before")
    @classmethod
    def _from_name(cls, given: Any) -> Any:
        return {"name": given} if isinstance(given, str | int) else given


class Item(Keys):
    card: Text
    id: Text | None = None
    this_turn: bool = False
    defense: bool = False
    materials: Annotated[list["Item"], Listed] = []
    equipped_to: Text | None = None
    counters: Annotated[dict[Text, Amount], OrEmpty] = {}
    column: Column | None = None

    @model_validator(mode="before")
    @classmethod
    def _from_name(cls, given: Any) -> Any:
        return {"card": given} if isinstance(given, str | int) else given


Items = Annotated[list[Item], Listed]


class Holdings(Keys):
    hand: Items = []
    set: Items = []
    face_up: Items = []
    graveyard: Items = []
    banished: Items = []
    deck: Annotated[list[Item], Listed] | None = None
    extra: Items = []


class Rules(Keys):
    ignition_priority: bool = False
    triggers: Annotated[Literal["tcg", "ocg"], Word] = "tcg"
    spell_trap_zones: Annotated[int, Field(ge=0, le=MAX_CARDS)] = 5


class Play(Keys):
    """One item of `plays`. It is written out with only the keys that it has."""

    activate: Text | None = None
    summon: Text | None = None
    set: Text | None = None
    attack: Text | None = None
    pass_: Text | None = Field(None, alias="pass")
    goto: Annotated[Literal[Phase, "open"] | None, Word] = None
    target: Text | list[Text] | None = None
    pay: Texts = []
    special: bool = False
    effect: Ordinal | None = None
    option: Ordinal | None = None
    picks: Texts = []
    accept: bool = True
    how: Annotated[Literal["link", "xyz", "synchro", "procedure"] | None, Word] = None
    defense: bool = False
    column: Column | None = None

    @property
    def targets(self) -> list[str]:
        return listed(self.target)  # type: ignore[no-any-return]

    @property
    def card(self) -> str | None:
        return self.activate or self.summon or self.set or self.attack

    @model_serializer(mode="wrap")
    def _without_empty_keys(self, serialize: Any) -> Any:
        given = {key: value for key, value in serialize(self).items() if value and key != "accept"}
        return given if self.accept else given | {"accept": False}

    @model_validator(mode="after")
    def _is_one_play(self) -> Self:
        given = self.model_dump().keys()
        kinds = [kind for kind in _COMPANIONS if kind in given]
        if len(kinds) != 1:
            found = f"has {' and '.join(kinds)}" if kinds else "has none"
            raise ValueError(f"a play is one of {', '.join(_COMPANIONS)}, but this one {found}")
        if extra := sorted(given - {kinds[0]} - _COMPANIONS[kinds[0]]):
            raise ValueError(f'"{kinds[0]}" does not take "{extra[0]}"')
        if self.how and not self.special:
            raise ValueError('"how" needs "special: true" beside it')
        return self


class Scenario(Keys):
    game: Annotated[Literal["yugioh"], Word] = "yugioh"
    version: Literal[1] = 1
    title: Any = None
    source: Any = None
    note: Any = None
    players: Annotated[list[Player], Listed] = Field(
        default_factory=lambda: [Player(name="you"), Player(name="opponent")]
    )
    active: Text | None = None
    phase: Annotated[TurnPhase, Word] = "main1"
    state: Annotated[dict[Text, Annotated[Holdings, OrEmpty]], OrEmpty] = {}
    rules: Annotated[Rules, OrEmpty] = Field(default_factory=Rules)
    passes: Annotated[Literal["explicit", "implicit"], Word] = "explicit"
    cards: Annotated[list[Annotated[Card, OnDemand()]], Listed] = []
    plays: Annotated[list[Play], Listed] = []
    expect: dict[str, Any] | None = None
