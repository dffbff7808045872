"""The cards that a search of plays may use, sorted by what their scripts say."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache, cached_property

from headjudge.core.asp import in_time
from headjudge.magic.cards.card import Card
from headjudge.magic.cards.effects import Ability, Amount, Values
from headjudge.magic.cards.scripting import scripting
from headjudge.magic.cards.scripts import Clause, is_playable, within
from headjudge.magic.library import shipped_cards
from headjudge.magic.library.classes import intricacy

_SPELLS = {"Instant", "Sorcery"}
_PERMANENTS = {"Artifact", "Creature", "Enchantment", "Land", "Planeswalker"}
_REBALANCED = "A-"
_QUIET = ("idle", "activated", "spell")  # clauses that do nothing unless a play names their card


class Stock:
    """Cards with one face, which plays follow whole, and which need no `choices`."""

    def __init__(self, cards: Iterable[Card]) -> None:
        self.cards = sorted({card.name: card for card in cards}.values(), key=intricacy)

    @cached_property
    def permanents(self) -> list[Card]:
        return [card for card in self.cards if _PERMANENTS.intersection(card.faces[0].types)]

    @cached_property
    def props(self) -> list[Card]:
        """Permanents that do nothing by themselves: one of each description."""
        found: dict[object, Card] = {}
        for card in filter(_is_prop, self.permanents):
            face = card.faces[0]
            key = face.supertypes, face.types, face.subtypes, face.colors
            found.setdefault(key, card)
        return list(found.values())

    @cached_property
    def toughest(self) -> list[Card]:
        return sorted(self.props, key=lambda card: -(card.faces[0].toughness or 0))

    @cached_property
    def plain_spells(self) -> list[Card]:
        """Instants and sorceries with one instruction, and one target at most."""
        spells = (card for card in self.cards if _SPELLS.intersection(card.faces[0].types))
        return [card for card in spells if _is_plain(card) and is_usable(card)]

    def having(self, wanted: Callable[[Clause], bool]) -> Iterator[tuple[Card, Clause]]:
        """Yield the permanents that have such a clause on the battlefield, simplest first."""
        for card in in_time(self.permanents):
            for clause in clauses_of(card.faces[0].abilities):
                if "battlefield" in clause.zones and wanted(clause) and is_usable(card):
                    yield card, clause


def clauses_of(abilities: Iterable[Ability]) -> list[Clause]:
    return [clause for each in abilities for clause in getattr(each.script, "clauses", ())]


def is_usable(card: Card) -> bool:
    face = card.faces[0]
    return (
        len(card.faces) == 1
        and bool(face.mana_cost or "Land" in face.types)
        and "{X}" not in face.mana_cost
        and "Saga" not in face.subtypes
        and is_playable(card)
        and not any(map(_is_chosen, within(card)))
    )


@cache
def whole_stock() -> Stock:
    return Stock(_shipped(lambda _: True))


@cache
def plain_permanents() -> list[Card]:
    """Return the shipped permanents that have no ability."""
    return _shipped(lambda row: not any(each for *_, each in shipped_cards.outline(row)))


def _shipped(wanted: Callable[[shipped_cards.Row], bool]) -> list[Card]:
    with scripting():
        return [
            shipped_cards.card_of(row, Card)
            for row in in_time(shipped_cards.rows())
            if not (row.flags or row.layout or row.name.startswith(_REBALANCED)) and wanted(row)
        ]


def _is_chosen(node: object) -> bool:
    if isinstance(node, Amount):
        return node.op == "chosen" and node.name in ("x", "number")
    return getattr(node, "op", None) == "choose" or (
        isinstance(node, Values) and node.op == "chosen"
    )


def _is_prop(card: Card) -> bool:
    face = card.faces[0]
    return (
        len(face.abilities) <= ("Creature" not in face.types)
        and not any(ability.effects for ability in face.abilities)
        and all(clause.kind in _QUIET for clause in clauses_of(face.abilities))
        and {"Aura", "Equipment", "Vehicle"}.isdisjoint(face.subtypes)
        and "Planeswalker" not in face.types
        and face.toughness != 0
        and is_usable(card)
    )


def _is_plain(card: Card) -> bool:
    match clauses_of(card.faces[0].abilities):
        case [Clause(kind="spell", modes=(mode,))] if len(mode.instructions) == 1:
            amount = mode.instructions[0].amount
            return (
                len(mode.targets) <= 1
                and not any(each.least or each.most or each.divides for each in mode.targets)
                and (amount is None or amount.op == "number")
            )
    return False
