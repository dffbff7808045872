"""What `solve` returns for a Magic board. Everything is named by the ids of the scenario."""

from typing import Literal

from headjudge.core.model import Model


class AbilityState(Model):
    kind: Literal["keyword", "static", "activated", "triggered", "spell"]
    text: str  # our reading of it, not the Oracle wording
    origin: str | None  # the card on which its words are printed
    keyword: str | None = None
    granted_by: str | None = None  # the entry whose effect gave it
    wording: str | None = None  # if a report quotes it, and otherwise than as `text`


class ObjectState(Model):
    name: str | None
    zone: str
    owner: str
    controller: str
    attached_to: str | None = None
    mana_value: int
    supertypes: list[str]
    types: list[str]
    subtypes: list[str]
    colors: list[str]
    power: int | None
    toughness: int | None
    base_power: int | None = None
    base_toughness: int | None = None
    keywords: list[str]
    mana: list[str]
    abilities: list[AbilityState]
    enters: list[str] = []  # with `entering`: how its own abilities change that


class Alteration(Model):
    """What one step really did to one characteristic of some objects."""

    objects: list[str]
    # A field of `ObjectState`; or `text` ("white → green"), `size` ("+1/+1", "switched") or
    # `cannot_have`.
    field: str
    gained: list[str] = []
    lost: list[str] = []


class Dependency(Model):
    effect: str
    depends_on: str
    because: list[str]  # clauses of 613.8a(b)
    witness: list[str]  # the objects on which the difference shows
    part: int = 1
    depends_on_part: int = 1


class EffectName(Model):
    effect: str
    part: int = 1


class Step(Model):
    layer: str
    effect: str
    part: int = 1  # which of that entry's effects, from 1, the same in every layer
    text: str = ""  # our reading of the effect
    applied_to: list[str]
    switched_off: bool = False  # its condition was false
    waiting: list[EffectName] = []  # oldest first, itself included; given if there is a dependency
    dependencies: list[Dependency]
    loops: list[list[str]]
    rules: list[str]  # those that this step turned on: 613.3, 613.6, 613.8a, 305.7, ...
    alterations: list[Alteration] = []


class NeverApplied(Model):
    effect: str
    part: int = 1
    text: str = ""
    layer: str  # in which it would have begun
    removed_by: str
    removed_in: str  # a layer
    rule: str  # by which the ability went


class StateBasedAction(Model):
    object: str
    action: Literal[
        "graveyard",
        "unattach",
        "legend_rule",
        "world_rule",
        "role_rule",
        "cancel_counters",
        "remove_damage",
    ]
    rule: str
    unless: list[str] = []  # objects with a replacement effect that may keep it from the graveyard


class Unsupported(Model):
    card: str
    text: str


class Ignored(Model):
    """Wording that was not followed, and that bears on this board."""

    card: str
    text: str  # in our own words, with what to write instead


class ForbiddenAbility(Model):
    """An activated ability that an effect forbids its object's controller to activate."""

    object: str
    ability: str  # our reading of it
    by: str  # the object that has the effect
    effect: str  # our reading of that
    rule: str


class Result(Model):
    """Every object's final characteristics, and the order of the effects that gave them."""

    version: int = 1
    title: str | None = None
    objects: dict[str, ObjectState]
    steps: list[Step]
    never_applied: list[NeverApplied]
    state_based_actions: list[StateBasedAction]
    unsupported: list[Unsupported]
    reading: str = "default"
    contested: list[str] = []  # the arguable readings that give another answer
    order: list[str] = []  # the ids of the entries, oldest first
    players: list[str] = []
    active: str = ""
    assumptions: list[str] = []  # what the answer rests on that the scenario did not state
    after_each: "list[Moment]" = []  # if asked for
    rounds: "list[Moment]" = []  # if asked to settle: the board after each round of actions
    ignored: list[Ignored] = []
    partings: list[str] = []  # if contested: what each reading holds, and where it parts
    labels: dict[str, str] = {}  # words for the entries whose given ids say little
    cannot_activate: list[ForbiddenAbility] = []  # only on a board with no plays


class Moment(Model):
    after: str  # the id of an entry, or a round
    result: Result
