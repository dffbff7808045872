"""What the reference evaluator knows: objects, their characteristics, and continuous effects."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from headjudge.magic.cards.card import Card
from headjudge.magic.cards.effects import Ability, Effect

LAYERS = ("1a", "1b", "2", "3", "4", "5", "6", "7a", "7b", "7c", "7d")


class Impossible(Exception):
    """The scenario asks for something that cannot be, or holds wording that was not read."""


class Ref(NamedTuple):
    """An object. One that changes zones keeps its id, but is a new object (400.7)."""

    id: str
    life: int = 0


@dataclass(frozen=True)
class Held:
    """One instance of an ability, as an object has it."""

    ability: Ability
    key: tuple  # tells it from the object's other instances
    origin: str | None = None
    choices: dict = field(default_factory=dict)  # those that it is linked to (607.2d)
    in_text: bool = True  # printed, copied or from a text change, and not granted
    created: tuple = field(
        default=(), compare=False
    )  # the timestamp of the effect that put it there
    grantor: Ref | None = None
    choices_made: bool = True  # it did not come after its object had entered
    behind_door: bool = False  # it is in the text of a half of a Room


@dataclass(frozen=True)
class Traits:
    """An object's characteristics, and its controller, at some point in the layers."""

    names: tuple = ()
    mana_cost: str = ""
    mana_value: int = 0
    colors: frozenset = frozenset()
    supertypes: frozenset = frozenset()
    types: frozenset = frozenset()
    subtypes: frozenset = frozenset()  # of (family, word)
    abilities: tuple = ()
    power: int | None = None
    toughness: int | None = None
    base_power: int | None = None
    base_toughness: int | None = None
    loyalty: int | None = None
    defense: int | None = None
    halves: tuple = ()  # the faces of a Room, locked or not (709.5)
    door_colors: frozenset = frozenset()  # those of its colours that its unlocked halves give
    controller: str = ""
    cannot_have: tuple = ()  # patterns (113.11)

    def sized(self, power, toughness):
        """Set the base power and toughness; `None` leaves one as it is."""
        power = self.power if power is None else power
        toughness = self.toughness if toughness is None else toughness
        return replace(
            self, power=power, toughness=toughness, base_power=power, base_toughness=toughness
        )

    def is_a(self, word):
        return word in self.types or any(word == subtype for _, subtype in self.subtypes)

    def keyword(self, name):
        return [held for held in self.abilities if held.ability.keyword == name]


@dataclass
class Thing:
    """What is true of an object whatever the layers say."""

    ref: Ref
    card: Card
    time: int
    owner: str
    controller: str
    zone: str
    depth: int = 0  # in a library, the least is on top
    face: int | None = None
    statuses: set = field(default_factory=set)
    damage: int = 0
    counters: dict = field(default_factory=dict)  # how many of each kind
    counted_at: dict = field(default_factory=dict)  # the timestamp of each kind (613.7c)
    attached_to: Ref | str | None = None  # an object or a player
    exiled_with: Ref | None = None
    paired_with: Ref | None = None
    choices: dict = field(default_factory=dict)
    facts: dict = field(default_factory=dict)
    merged: list = field(default_factory=list)  # the id and card of each other component
    doors: tuple = ()  # its unlocked designations (709.5c)
    sides: dict = field(default_factory=dict)  # of a double-faced token: each face's copy effect
    seen: dict = field(default_factory=dict)  # copiable values when it arrived (707.2c)

    def has_two_faces(self):
        if "token copy" in self.statuses:  # 707.8a
            return bool(self.sides)
        return self.card.layout in ("transform", "modal")


@dataclass(frozen=True)
class Reader:
    """On whose behalf an expression is read."""

    source: Ref | None = None
    held: Held | None = None
    you: str | None = None  # `None`: whoever controls the source (109.5)
    choices: dict = field(default_factory=dict)
    targets: tuple = ()
    it: Ref | str | None = None
    parameter: frozenset = frozenset()
    doors: tuple = ()  # of a source that is yet to enter

    @classmethod
    def of(cls, source, held):
        return cls(source=source, held=held, choices=held.choices)

    def about(self, it):
        return replace(self, it=it)


@dataclass(frozen=True)
class Continuous:
    """A continuous effect. It has a `text` to read again and again, or is `fixed` (611.2c)."""

    key: tuple
    name: str  # the id that a result calls it by
    stamp: tuple  # its timestamp, and then what breaks ties
    layers: frozenset
    text: Effect | None = None
    reader: Reader | None = None
    defining: bool = False
    fixed: dict | None = None  # for each object, its instructions


@dataclass
class Table:
    """The game at one moment, before any layer is applied."""

    players: dict  # by name, in turn order
    active: str
    starting_life: int
    facts: dict
    reading: str
    things: dict = field(default_factory=dict)  # by `Ref`
    effects: dict = field(default_factory=dict)  # by key: all but those of statics and counters


@dataclass(frozen=True)
class World:
    """The game part of the way through the layers."""

    table: Table
    traits: dict  # by `Ref`
    begun: dict = field(default_factory=dict)  # by key: the effect and its objects (613.6)
    copiable: dict | None = None  # `traits` after layer 1
    texts: dict | None = None  # `traits` after layer 3

    def size(self, ref, which):
        """Return a power or toughness, or `None` if the object has none (208.3, 208.5)."""
        traits = self.traits[ref]
        if "Creature" in traits.types:
            return getattr(traits, which) or 0
        if self.table.things[ref].zone == "battlefield":
            return None
        printed = (self.texts or self.traits)[ref]
        return None if printed.power is None else getattr(traits, which)
