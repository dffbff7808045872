"""Abilities and faces as users' files hold them under `fixed`, and as engines are sent them.

This shape is released: a key or a word may be added here, but never changed or removed. The
working models of `cards/effects.py`, which say what each key means, are free to change, as long
as `read` and `written` make up the difference.
"""

from typing import Any, Literal, TypeVar

from headjudge.core.model import Model

AnyModel = TypeVar("AnyModel", bound=Model)

# The keys of an ability that the working model names otherwise.
_WORKING_NAMES = {
    "diverts": "replaces_dying",
    "sheds": "forbids_attachment",
    "ushers": "changes_arrival",
    "ushers_counters": "arrival_counters",
    "bends": "excepts_from_rule",
}
STORED_NAMES = {working: stored for stored, working in _WORKING_NAMES.items()}
_NOT_STORED = ("ignored", "script")  # they are looked up again: see `unstored.py`


def read(stored: Model, kind: type[AnyModel]) -> AnyModel:
    """Return a stored model as the working one."""
    return kind.model_validate(as_data(stored, _WORKING_NAMES))


def written(working: Model, kind: type[AnyModel]) -> AnyModel:
    """Return a working model as the stored one. A key or a word that has no place here raises."""
    return kind.model_validate(as_data(working))


def as_data(value: Any, names: dict[str, str] = STORED_NAMES) -> Any:
    """Return what is stored of some models, as lists and mappings, without the defaults."""
    if isinstance(value, tuple):
        return [as_data(item, names) for item in value]
    if not isinstance(value, Model):
        return value
    fields = type(value).model_fields
    return {
        names.get(key, key): as_data(inner, names)
        for key, inner in vars(value).items()
        if key not in _NOT_STORED and inner != fields[key].default
    }


Zone = Literal["battlefield", "graveyard", "exile", "hand", "library", "stack", "command"]
Aspect = Literal[
    "name", "mana_cost", "base_power", "base_toughness", "mana_value", "color", "supertype", "type",
    "artifact_type", "battle_type", "creature_type", "enchantment_type", "land_type",
    "planeswalker_type", "spell_type", "controller", "owner", "zone", "counter",
]  # fmt: skip
ChoiceKey = Literal[
    "color", "creature_type", "land_type", "card_type", "name", "player", "object", "number",
    "mode", "x", "from", "to",
]  # fmt: skip
WordKind = Literal["color", "land_type", "creature_type"]
Entering = Literal["tapped", "with_counters", "as_it_enters", "as_copy", "instead"]


class Values(Model):
    op: Literal[
        "words", "literal", "chosen", "every_creature_type", "parameter", "of", "you", "opponents",
        "players", "active", "attached", "target", "it", "where",
    ]  # fmt: skip
    items: tuple[str, ...] = ()
    key: ChoiceKey | None = None
    aspect: Aspect | None = None
    index: int = 0
    objects: "Selector | None" = None
    players: "Values | None" = None
    condition: "Condition | None" = None


class AbilityPattern(Model):
    kind: Literal[
        "any", "activated", "triggered", "loyalty", "mana", "nonmana", "keyword", "this",
    ] = "any"  # fmt: skip
    keyword: str | None = None
    parameter: Values | None = None


class Selector(Model):
    op: Literal[
        "all", "any", "not", "self", "it", "attached", "grantor", "target", "chosen", "exiled",
        "paired", "has", "ability", "status", "top", "latest", "attached_to", "carries", "where",
    ]  # fmt: skip
    of: "tuple[Selector, ...]" = ()
    aspect: Aspect | None = None
    values: Values | None = None
    pattern: AbilityPattern | None = None
    name: str | None = None
    index: int = 0
    condition: "Condition | None" = None


class Amount(Model):
    op: Literal[
        "number", "chosen", "count", "symbols", "devotion", "power", "toughness", "base_power",
        "base_toughness", "mana_value", "counters", "life", "starting_life", "fact", "greatest",
        "plus", "minus", "times", "half_up", "half_down", "at_least_zero",
    ]  # fmt: skip
    number: int = 0
    name: str | None = None
    fold: Literal["sum", "max", "min"] = "sum"
    objects: Selector | None = None
    players: Values | None = None
    values: Values | None = None
    of: "tuple[Amount, ...]" = ()


class Condition(Model):
    op: Literal[
        "all", "any", "not", "exists", "turn", "chose", "<", "<=", "=", ">=", ">", "same_parity",
    ]  # fmt: skip
    of: "tuple[Condition, ...]" = ()
    objects: Selector | None = None
    values: Values | None = None
    amounts: tuple[Amount, ...] = ()
    name: str | None = None


class Change(Model):
    op: Literal[
        "set", "add", "remove", "gain", "lose", "forbid", "borrow", "define_size", "set_size",
        "modify_size", "switch_size", "copy", "enter_as", "face_down", "replace_word", "full_text",
        "gain_text", "text_box", "keep", "gain_this",
    ]  # fmt: skip
    aspect: Aspect | None = None
    values: Values | None = None
    replacement: Values | None = None
    word_kinds: tuple[WordKind, ...] = ()
    barred_words: tuple[str, ...] = ()
    ability: "Ability | None" = None
    pattern: AbilityPattern | None = None
    objects: Selector | None = None
    power: Amount | None = None
    toughness: Amount | None = None
    exceptions: "tuple[Change, ...]" = ()
    if_type: str | None = None
    if_fact: str | None = None
    unless_keyword: str | None = None


Duration = Literal[
    "indefinite", "end_of_turn", "your_next_turn", "end_of_your_next_turn",
    "its_controllers_next_turn", "turned_face_down", "while", "other",
]  # fmt: skip


class Effect(Model):
    subject: Selector
    changes: tuple[Change, ...]
    condition: Condition | None = None
    zones: tuple[Zone, ...] = ("battlefield",)
    defining: bool = False
    on_entry: bool = False
    duration: Duration = "indefinite"
    lasts_while: Condition | None = None
    emblem: bool = False


class Target(Model):
    player: bool = False
    least: int = 1
    most: int | None = 1
    implied: bool = False
    last_known: bool = False


class Option(Model):
    effects: tuple[Effect, ...] = ()
    targets: tuple[Target, ...] = ()
    unread: str | None = None


class Ability(Model):
    kind: Literal["keyword", "static", "activated", "triggered", "spell"]
    keyword: str | None = None
    parameter: Values | None = None
    acts_as: Literal["static", "activated", "triggered"] = "static"
    cost: str | None = None
    loyalty: bool = False
    chapters: tuple[int, ...] = ()
    mana: tuple[Values, ...] = ()
    mana_together: bool = False
    mana_varies: bool = False
    objects: Selector | None = None
    players: Values | None = None
    spares: Selector | None = None
    exempts_legends: Selector | None = None
    diverts: Selector | None = None
    sheds: Selector | None = None
    ushers: Selector | None = None
    ushers_counters: Amount | None = None
    bends: Literal["122.2", "514.2", "613.1b", "704.5g"] | None = None
    raises_devotion: bool = False
    effects: tuple[Effect, ...] = ()
    lingers: bool = False
    options: tuple[Option, ...] = ()
    enters: tuple[Entering, ...] = ()
    enters_depends: bool = False
    enters_as_copy: Change | None = None
    token_copy: Change | None = None
    token_copies: tuple[Change, ...] = ()
    unread: str | None = None
    origin: str | None = None


class Face(Model):
    name: str | None = None
    mana_cost: str = ""
    mana_value: int = 0
    colors: tuple[str, ...] = ()
    supertypes: tuple[str, ...] = ()
    types: tuple[str, ...] = ()
    subtypes: tuple[str, ...] = ()
    power: int | None = None
    toughness: int | None = None
    loyalty: int | None = None
    defense: int | None = None
    abilities: tuple[Ability, ...] = ()
    halves: "tuple[Face, ...]" = ()
