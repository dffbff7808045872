"""Effects and changes, while the rest of their ability can still alter them."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from headjudge.magic.cards.effects import Change, Condition, Duration, Selector
from headjudge.magic.cards.vocabulary import CARD_TYPES, SUBTYPES
from headjudge.magic.oracle import effect_terms as t
from headjudge.magic.oracle.lexicon import Term


class Retain(NamedTuple):
    """ "In addition to" or "still a": these aspects are added to, not set (205.1b)."""

    aspects: frozenset[str]
    terms: tuple[Term, ...] = ()  # what it is "still"


class Alternative(NamedTuple):
    condition: Condition
    changes: list[Change]


Steps = list[Any]  # each a Change, a Retain or an Alternative
ALL_TYPES = Retain(frozenset({"type", *SUBTYPES}))
LOSE_CREATURE_TYPES = t.removes("creature_type")
OTHER_ABILITIES = Change(op="keep")  # stands for them, until the whole face has been read


class Lasting(NamedTuple):
    duration: Duration
    condition: Condition | None = None


@dataclass
class Draft:
    """An effect, while the rest of the ability can still alter it."""

    subject: Selector
    steps: Steps
    condition: Condition | None = None
    lasting: Lasting | None = None
    instead: bool = False
    emblem: bool = False
    of_spell: bool = False  # "this spell has flash"
    continues: bool = False  # its subject is a pronoun for that of an earlier sentence


def retained(changes: Steps, retain: Retain) -> Steps:
    if LOSE_CREATURE_TYPES in changes and _takes_types_of_another(changes):
        # It keeps only the creature types that are named.
        named = (term.word for term in retain.terms if term.aspect == "creature_type")
        values = t.named("creature_type", *named)
        return [*changes, t.adds("creature_type", values)]
    return [
        t.changed(c, op="add")
        if isinstance(c, Change) and c.op == "set" and c.aspect in retain.aspects
        else c
        for c in changes
    ]


def _takes_types_of_another(changes: Steps) -> bool:
    return any(isinstance(c, Change) and c.values and c.values.op == "of" for c in changes)


def settle_lost_types(changes: list[Change]) -> list[Change]:
    """Drop "loses all other card types" where setting the types says as much (205.1a, b)."""
    kept = next(
        (c.values.items for c in changes if c.op == "set" and c.aspect == "type" and c.values), ()
    )
    rest = t.removes("type")
    if rest not in changes or not kept:
        return changes
    if set(kept) != {"Artifact", "Creature"}:
        return [change for change in changes if change != rest]
    others = t.literal(*(word for word in CARD_TYPES if word not in kept))
    return [t.changed(c, values=others) if c == rest else c for c in changes]
