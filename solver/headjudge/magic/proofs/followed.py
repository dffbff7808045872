"""What one search over many boards may follow. All else is solved board by board, or refused.

This is an allow-list: a key or a field that is added to a model is not followed until it is named
here. Name it together with an entry of `tests/proofs/entries.yaml` that has it. A test holds the
two lists together, and compares searches over those entries with plain `solve`.
"""

from pydantic import BaseModel

from headjudge.core.asp import Fact, Term, term
from headjudge.magic.cards.effects import Ability, Change, Effect
from headjudge.magic.cards.vocabulary import SUBTYPES
from headjudge.magic.facts import predicates as p
from headjudge.magic.facts.wordings import Wordings
from headjudge.magic.layers.board_facts import board_facts
from headjudge.magic.proofs.at_hand import in_force
from headjudge.magic.proofs.ruling import Claims
from headjudge.magic.scenario.board import Board, Item
from headjudge.magic.scenario.file_format import Entry

FIELDS: dict[type[BaseModel], set[str]] = {
    Entry: {
        *("card", "resolve", "effect", "put_counters", "leaves", "end_turn", "attach", "mutate"),
        *("turn_face_up", "turn_face_down", "transform", "id", "controller", "owner", "zone"),
        *("token", "tapped", "attacking", "blocking", "face_down", "cloaked", "commander"),
        *("prototyped", "entering", "face", "damage", "counters", "attached_to", "exiled_with"),
        *("paired_with", "copy_of", "created_by", "choices", "facts", "targets", "option", "to"),
        *("under", "fixed"),
    },
    Ability: {
        *("kind", "keyword", "parameter", "acts_as", "cost", "loyalty", "chapters", "mana"),
        *("mana_together", "mana_varies", "objects", "players", "spares", "exempts_legends"),
        *("replaces_dying", "forbids_attachment", "excepts_from_rule", "raises_devotion"),
        *("effects", "options", "enters", "enters_depends", "enters_as_copy", "token_copy"),
        *("token_copies", "unread", "origin", "ignored"),
    },
    Effect: {
        *("subject", "changes", "condition", "zones", "defining", "on_entry", "duration", "emblem"),
    },
    Change: {
        *("op", "aspect", "values", "replacement", "word_kinds", "barred_words", "ability"),
        *("pattern", "objects", "power", "toughness", "exceptions", "if_type", "if_fact"),
        "unless_keyword",
    },
}
# These end at an event, and events keep their place. The others end with what the layers give.
DURATIONS = {
    "indefinite",
    "end_of_turn",
    "your_next_turn",
    "end_of_your_next_turn",
    "turned_face_down",
    "other",
}

_IN_WORDS = {
    "duration": "when the effect of {} ends",
    "changes_arrival": "how {} changes the entering of others",
    "lingers": "the effect of {} once it has left",
}


def obstacle(board: Board, item: Item) -> str | None:
    """Return in words what a search cannot follow of an entry, once that has fixed its values."""
    nothing_leaves = all(each.kind != "leaves" for each in board.items)
    for node in (item.entry, *in_force(board, item)):
        if isinstance(node, Effect) and node.duration not in DURATIONS:
            return _IN_WORDS["duration"].format(item.id)
        for name in _unlisted(node):
            if not (name == "lingers" and nothing_leaves):
                return _IN_WORDS.get(name, "all that is said of {}").format(item.id)
    return None


def obstacle_of_claims(board: Board, claims: Claims) -> str | None:
    """Return in words what the ruling asks, that a search would tell wrongly or not at all."""
    ruling = claims.expect
    if not claims.is_plain:
        return 'a comparison, a status or "given"'
    if any(c.part or c.depends_on_part for c in (*ruling.depends, *ruling.independent)):
        changes = (n for item in board.pool for n in in_force(board, item) if isinstance(n, Change))
        if any(change.ability and change.ability.effects for change in changes):
            return "the numbers of effects that an added entry grants"
    return None


def obstacle_of_types(board: Board, added: list[Item]) -> str | None:
    """A creature type that 205.3m lacks is one of "every creature type" only where a card has it.

    A search states the wording of all that it may add, and so would count the type on each board.
    """
    wordings = Wordings()
    facts = [*board_facts(board, [*board.items, *added], wordings), *wordings.facts]
    every = any(
        (isinstance(fact, p.Values) and fact.op == term("every_creature_type"))
        or (isinstance(fact, p.FixedValue) and fact.value == term("others"))
        for fact in facts
    )
    return "what has an invented creature type" if every and _invented(facts) else None


def has_invented_type(board: Board) -> bool:
    """Tell whether it has a creature type that 205.3m lacks, and that other boards must not see."""
    wordings = Wordings()
    return bool(_invented([*board_facts(board, board.items, wordings), *wordings.facts]))


def _invented(facts: list[Fact]) -> set[Term]:
    types = {fact.word for fact in facts if isinstance(fact, p.IsCreatureType)}
    return types.difference(SUBTYPES["creature_type"])


def _unlisted(node: BaseModel) -> list[str]:
    kind = type(node)
    others = kind.model_fields.keys() - FIELDS[kind] if kind in FIELDS else ()
    return sorted(name for name in others if getattr(node, name) != kind.model_fields[name].default)
