"""Abilities and their continuous effects, as data: what the grammar writes and the rules read.

Four kinds of expression nest in each other: a `Selector` is a set of objects, `Values` a set of
words or players, an `Amount` a number and a `Condition` a truth. Each has an `op`, and uses only
the fields that are named beside that op.

An expression is read on behalf of an ability. Its *source* is the object that has the ability.
*It* is the object being changed, inside a `Change`, or the object or player being tested, inside
a `where` or `greatest`. A *target* is an item of `Option.targets`, counted from 0.
"""

from collections.abc import Hashable
from typing import Literal

from headjudge.core.model import Model

Zone = Literal["battlefield", "graveyard", "exile", "hand", "library", "stack", "command"]

# Colours are letters (W U B R G), types and subtypes are capitalised as on a type line, and a
# zone is lower case. Outside the battlefield and the stack, `controller` is the owner (108.4a).
Aspect = Literal[
    "name",
    "mana_cost",  # only to be removed, by an exception: "it has no mana cost"
    "base_power",  # only to be kept, by an exception, as is the next
    "base_toughness",
    "mana_value",
    "color",
    "supertype",
    "type",
    "artifact_type",
    "battle_type",
    "creature_type",
    "enchantment_type",
    "land_type",
    "planeswalker_type",
    "spell_type",
    "controller",
    "owner",
    "zone",
    "counter",  # the kinds of counter on it
]

ChoiceKey = Literal[
    "color",
    "creature_type",
    "land_type",
    "card_type",
    "name",
    "player",
    "object",
    "number",
    "mode",
    "x",
    "from",
    "to",
]

WordKind = Literal["color", "land_type", "creature_type"]  # 612.2; the land types are the basic

# How an ability changes the entering of its own object (614.12).
Entering = Literal["tapped", "with_counters", "as_it_enters", "as_copy", "instead"]


class Values(Model):
    """A set of words or players."""

    op: Literal[
        "words",  # `items`: colour, land type or creature type words, which 612.2 can replace
        "literal",  # `items` that no text change touches: card types, zones, names, mana
        "chosen",  # what was chosen under `key`; empty if that choice is undefined (607.5a)
        "every_creature_type",
        "parameter",  # of the keyword being read: the red of "protection from red"
        "of",  # every `aspect` that one of `objects` has; if `items` is given, only among those
        "you",
        "opponents",
        "players",
        "active",  # the player whose turn it is
        "attached",  # the player that the source is attached to
        "target",  # the players given for target `index`
        "it",  # the player being tested
        "where",  # those of `players` for whom `condition` holds, each as *it*
    ]
    items: tuple[str, ...] = ()
    key: ChoiceKey | None = None
    aspect: Aspect | None = None
    index: int = 0
    objects: "Selector | None" = None
    players: "Values | None" = None
    condition: "Condition | None" = None


class AbilityPattern(Model):
    """Which abilities are meant. A keyword counts as the kind that it `acts_as`."""

    kind: Literal[
        "any",
        "activated",
        "triggered",
        "loyalty",
        "mana",
        "nonmana",
        "keyword",
        "this",  # only to be lost: the ability that says so
    ] = "any"
    keyword: str | None = None  # with kind `keyword`
    parameter: Values | None = None  # one of these; `None` matches every variant of the keyword


class Selector(Model):
    """A set of objects. No zone is implied: "creatures" must say `has zone battlefield`."""

    op: Literal[
        "all",  # in every one of `of`
        "any",  # in some one of `of`
        "not",  # not in `of[0]`
        "self",  # the source
        "it",
        "attached",  # what the source is attached to: "enchanted creature"
        "grantor",  # the source of the effect that granted this ability (201.5a)
        "target",  # the objects given for target `index`
        "chosen",  # the object chosen under the key `object`
        "exiled",  # exiled with the source
        "paired",  # paired with the source (702.95)
        "has",  # has one of `values` as its `aspect`; with no `values`, has any at all
        "ability",  # has an ability that matches `pattern`
        "status",  # `name` is true of it: one of `STATUSES`, or else a stated fact (`monstrous`)
        "top",  # the top card of a graveyard or library
        "latest",  # the one of `of[0]` with the latest timestamp: "the last card exiled"
        "attached_to",  # is attached to one of `of[0]`, or to one of the players in `values`
        "carries",  # one of `of[0]` is attached to it
        "where",  # `condition` holds with it as *it*
    ]
    of: "tuple[Selector, ...]" = ()
    aspect: Aspect | None = None
    values: Values | None = None
    pattern: AbilityPattern | None = None
    name: str | None = None
    index: int = 0
    condition: "Condition | None" = None


# What a board always tells of an object. Any other status is a fact that a scenario may state.
STATUSES = frozenset(
    {
        "token",
        "tapped",
        "attacking",
        "blocking",
        "face_down",
        "commander",
        "attached",  # to anything
        "paired",  # with anything
        "transformed",  # a double-faced permanent with its back face up
    }
)


class Amount(Model):
    """A number. One that cannot be determined is 0 (107.2).

    The ops from `power` to `fact` measure each of `objects`, or of `players`, and `fold` them.
    """

    op: Literal[
        "number",  # `number`
        "chosen",  # what was chosen under the key `name`: `x` or `number`
        "count",  # how many `objects`, or how many different `values`
        "symbols",  # mana symbols of a colour in `values`, in the costs of `objects`
        "devotion",  # the same, and one more for each of `objects` that `raises_devotion`
        "power",
        "toughness",
        "base_power",
        "base_toughness",
        "mana_value",
        "counters",  # of the kind `name`, or of every kind
        "life",
        "starting_life",
        "fact",  # the stated fact `name` (true is 1), or else `number`; of the game, if of no one
        "greatest",  # the greatest that `of[0]` is for one of `players`, as *it*
        "plus",  # `of[0]` and `of[1]`, as are the next two
        "minus",
        "times",
        "half_up",  # of `of[0]`, as are the next two
        "half_down",
        "at_least_zero",  # 107.1b: "+X/+X, where X is its power" adds nothing below 0
    ]
    number: int = 0
    name: str | None = None
    fold: Literal["sum", "max", "min"] = "sum"
    objects: Selector | None = None
    players: Values | None = None
    values: Values | None = None
    of: "tuple[Amount, ...]" = ()


class Condition(Model):
    op: Literal[
        "all",  # of `of`
        "any",
        "not",
        "exists",  # there is one of `objects`, or one of `values`
        "turn",  # it is the turn of one of the players in `values`
        "chose",  # the choice `mode` is the word `name`, in lower case
        "<",  # `amounts[0]` against `amounts[1]`, as are the rest
        "<=",
        "=",
        ">=",
        ">",
        "same_parity",
    ]
    of: "tuple[Condition, ...]" = ()
    objects: Selector | None = None
    values: Values | None = None
    amounts: tuple[Amount, ...] = ()
    name: str | None = None


class Change(Model):
    """One instruction of an effect. Within a layer, an effect takes away first and then gives.

    `set` says what the wording says. The encodings add 205.1a, 205.3d, 305.7 and the "artifact
    creature" clause of 205.1b. After "in addition to" or "still a", the op is `add`.
    """

    op: Literal[
        "set",  # `aspect` becomes `values`; nothing happens if they are empty
        "add",  # `values` to `aspect`
        "remove",  # `values` from `aspect`; with no `values`, all of it (colorless)
        "gain",  # `ability`; one instance for each value of its `parameter`, if it has one
        "lose",  # the abilities that match `pattern`
        "forbid",  # lose them, and "can't have or gain" them (113.11)
        "borrow",  # gain the abilities of `objects` that match `pattern`
        "define_size",  # "power is equal to": `power`, `toughness` or both (208.2a)
        "set_size",  # base `power`, `toughness` or both
        "modify_size",  # by `power` and `toughness`
        "switch_size",
        "copy",  # of the one of `objects`, with `exceptions` (707.9)
        "enter_as",  # `exceptions` change its own copiable values as it enters (208.2b)
        "face_down",  # while it stays face down, `exceptions` are all that it is (708.2)
        "replace_word",  # `values` by `replacement` (612.2), both of one of `word_kinds`
        "full_text",  # of the one of `objects` (612.6); a `gain_text` beside it adds to that
        "gain_text",  # `ability`, as text
        "text_box",  # has the rules text of the one of `objects` in place of its own (612.5)
        "keep",  # only an exception: `aspect` is not copied (707.9c)
        "gain_this",  # only an exception: "it has this ability"
    ]
    aspect: Aspect | None = None
    values: Values | None = None
    replacement: Values | None = None
    word_kinds: tuple[WordKind, ...] = ()  # the kinds of word that may be chosen
    barred_words: tuple[str, ...] = ()  # what the replacement "can't be"
    ability: "Ability | None" = None
    pattern: AbilityPattern | None = None
    objects: Selector | None = None
    power: Amount | None = None
    toughness: Amount | None = None
    # Each is a set, add, remove, gain, lose, set_size, keep or gain_this. A copy's are constant.
    exceptions: "tuple[Change, ...]" = ()
    if_type: str | None = None  # only on an exception: if the copy has this card type (707.9f)
    if_fact: str | None = None  # likewise: if this is stated of the object that enters as the copy
    unless_keyword: str | None = None  # likewise: if the copy would not have this keyword anyway


Duration = Literal[
    "indefinite",
    "end_of_turn",  # or any earlier moment of this turn, such as the end of combat
    "your_next_turn",  # or that turn's upkeep
    "end_of_your_next_turn",
    "its_controllers_next_turn",
    "turned_face_down",  # until its source is
    "while",  # "for as long as" `Effect.lasts_while`
    "other",  # until something that no event of a scenario stands for
]


class Effect(Model):
    """A continuous effect: one set of objects, in every layer that its changes need (613.6)."""

    subject: Selector
    changes: tuple[Change, ...]
    condition: Condition | None = None  # "as long as"; in an option, an "if" judged on resolution
    # Of a static ability:
    zones: tuple[Zone, ...] = ("battlefield",)  # where the source must be (113.6)
    defining: bool = False  # worded as characteristic-defining; the encodings check 604.3a(2)
    on_entry: bool = False  # really made once, as its source entered: "it enters with flying"
    # Of an option:
    duration: Duration = "indefinite"
    lasts_while: Condition | None = None  # here *it* is an object of the effect
    emblem: bool = False  # nothing is fixed: it works as a static ability does (114.4)


class Target(Model):
    """A target, or a "that creature" that the text does not define, in the order of the text."""

    player: bool = False
    least: int = 1
    most: int | None = 1  # `None`: any number
    implied: bool = False  # the text does not call it a target
    last_known: bool = False  # it is read as it last was, if it has left the battlefield (608.2h)


class Option(Model):
    """A spell, ability or mode that makes effects in layers 1 to 7 when it resolves."""

    effects: tuple[Effect, ...] = ()
    targets: tuple[Target, ...] = ()
    unread: str | None = None  # where the grammar stopped: this option cannot be resolved


class IgnoredPart(Model):
    """What an ability does to a board that is not followed. `ignored.lp` tells when it bears."""

    op: Literal[
        # Instructions, as it resolves:
        "put_counters",  # of the kinds `words`; with none, of any kind, as in the other ops
        "change_counters",  # removes, moves or adds to those that are there
        "tap",
        "untap",
        "attach",
        "transform",
        "phase_out",
        "damage",
        "move",  # to the zone in `words`
        "bring",  # some card onto the battlefield
        "create",  # tokens, with the subtype in `words` if there is one
        "change_life",
        "move_cards",  # into or out of the zones `words`
        # Replacement effects, and what "can't" be:
        "enters_with_counters",
        "copy_with_counters",  # the same, if it enters as a copy
        "enters_as_copy",  # of one of `objects`
        "enters_tapped",
        "enters_untapped",
        "enters_otherwise",  # or not at all
        "more_counters",
        "fewer_counters",
        "no_counters",
        "other_tokens",
        "moves_elsewhere",  # than to the zones `words`
        "not_destroyed",
    ]
    scope: Literal[
        "each",  # of `objects`
        "some",  # of them, by a player's choice
        "own",  # its source
        "target",  # the entry's targets; if it gives none, some of `objects`
        "a_target",  # those of them that are among `objects`; if none is, some of `objects`
        "affected",  # the objects of the entry's effects
    ] = "each"
    objects: Selector | None = None
    players: Values | None = None
    words: tuple[str, ...] = ()
    condition: Condition | None = None
    optional: bool = False  # it hangs on a choice, or on a condition that was not read
    at_end_of_turn: bool = False  # it is done by a delayed trigger (603.7)
    this_turn: bool = False  # a replacement effect that ends with the turn
    option: int | None = None  # of the ability's options, from 0, the one that it goes with


class Ability(Model):
    kind: Literal["keyword", "static", "activated", "triggered", "spell"]
    # Lower case and with no cost: `flying`, `equip`, `enchant`. Variants share a keyword and differ
    # in the parameter: `protection` and `hexproof` (from R; from "artifacts"), `landwalk` (Island).
    keyword: str | None = None
    parameter: Values | None = None
    acts_as: Literal["static", "activated", "triggered"] = "static"  # of a keyword
    cost: str | None = None  # `{2}{U}, {T}`, `+1`, `-3`, a keyword's `2`; other costs by their verb
    loyalty: bool = False
    chapters: tuple[int, ...] = ()
    mana: tuple[Values, ...] = ()  # what it can add, of W U B R G C: this makes it a mana ability
    mana_together: bool = False  # each of `mana` is added whole: {W}{U}, not {W} or {U}
    mana_varies: bool = False  # `mana` is the most that it could add; the board does not tell
    objects: Selector | None = None  # what `enchant` allows, or `protection` is from
    players: Values | None = None  # whom `enchant` allows
    spares: Selector | None = None  # what a `protection` "doesn't remove" (702.16n)
    exempts_legends: Selector | None = None  # the legend rule does not apply to these (704.5j)
    replaces_dying: Selector | None = None  # it may replace the dying of these (614.1a)
    forbids_attachment: Selector | None = None  # these may not stay attached (704.5m, 704.5n)
    changes_arrival: Selector | None = None  # these enter with its one option, or as copies
    arrival_counters: Amount | None = None  # and with so many more +1/+1 counters
    excepts_from_rule: Literal["122.2", "514.2", "613.1b", "704.5g"] | None = None
    raises_devotion: bool = False  # its controller's, by one (700.5a)
    effects: tuple[Effect, ...] = ()  # in force while an object has this ability
    lingers: bool = False  # `effects` go on until end of turn if the object leaves the battlefield
    options: tuple[Option, ...] = ()
    enters: tuple[Entering, ...] = ()
    enters_depends: bool = False  # whether it enters so depends on a condition or a choice
    enters_as_copy: Change | None = None  # a `copy` with no `objects`: for `copy_of`
    token_copy: Change | None = None  # the same, for the token copies that it creates
    token_copies: tuple[Change, ...] = ()  # in its place, for several kinds; `objects` may be given
    unread: str | None = None  # where the grammar stopped: a board with this ability is refused
    origin: str | None = None  # the card that its words are from, if not the one that has it
    ignored: tuple[IgnoredPart, ...] = ()  # changes no answer, and makes no two abilities unlike
    script: Hashable | None = None  # what it does in play, if there are plays: see `scripts.py`


# The one static copy effect that is read. What it copies is fixed as its source enters (707.2c).
CHOSEN_COPY = Effect.model_construct(
    subject=Selector.model_construct(op="attached"),
    changes=(Change.model_construct(op="copy", objects=Selector.model_construct(op="chosen")),),
)


def is_stated(node: object) -> bool:
    """Tell whether a node reads what only a scenario's `facts` or `choices` can say."""
    if isinstance(node, Selector) and node.op == "status":
        return node.name not in STATUSES
    return getattr(node, "op", None) in ("fact", "chosen")
