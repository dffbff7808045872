"""Showing, searching and listing the cards of the library."""

from collections.abc import Iterable, Sequence
from typing import Literal

from headjudge.core.errors import Problem, Refusal, did_you_mean
from headjudge.core.model import Model
from headjudge.core.names import key
from headjudge.yugioh.cards.model import Card, Depth
from headjudge.yugioh.cards.notation import Notation
from headjudge.yugioh.cards.vocabulary import ATTRIBUTES, MONSTER_TYPES, PROPERTIES, RACES
from headjudge.yugioh.english.effects import reading, type_line
from headjudge.yugioh.library import classic, lookup
from headjudge.yugioh.library.packing import unpack

_DEPTHS = {
    "whole": "Its text is understood whole.",
    "timing": "Its timing is understood. A duel is refused where the rest would matter.",
    "none": "Its timing is not understood whole. A duel is refused where that would matter.",
}


class Activated(Model):
    kind: Literal["activate", "ignition", "trigger", "quick", "flip"]
    optional: bool
    targets: bool


class ListedCard(Model):
    name: str
    type_line: str
    depth: Depth


class BuiltInCard(Notation):
    """A card of the library. Only those of `classic.yaml` have the notation's effects."""

    passcode: str
    also_called: list[str] = []
    type_line: str
    depth: Depth
    activated: list[Activated]
    reading: list[str]


def activated(card: Card) -> list[Activated]:
    """Return the activated effects in the order of the text. Bullets are one effect."""
    return [
        Activated(
            kind="trigger" if options[0].kind == "phase" else options[0].kind,
            optional=options[0].optional,
            targets=any(each.targets or "targets" in each.how for each in options),
        )
        for number in sorted({effect.number for effect in card.effects} - {0})
        for options in [[effect for effect in card.effects if effect.number == number]]
    ]


def show(name: str) -> BuiltInCard | None:
    if not (row := lookup.row(name)):
        return None
    card = unpack(row.packed)
    numbers = {stat: value for stat, value in card.numbers if stat in ("level", "atk", "def")}
    return BuiltInCard.model_validate(
        {"name": card.name, "kind": kind_of(card), **numbers}
        | classic.notation_of(card.name)
        | {"ignored": card.ignored, "passcode": row.passcode, "also_called": row.also_called}
        | {"type_line": type_line(card), "depth": _depth(card)}
        | {"activated": activated(card), "reading": reading(card)}
    )


def _depth(card: Card) -> Depth:
    return "timing" if card.ignored else card.depth


def kind_of(card: Card) -> str:
    """Return the nearest `kind` of the notation."""
    if card.is_monster:
        first = next((each.kind for each in activated(card)), None)
        return f"{first.replace('flip', 'trigger')}_monster" if first else "monster"
    family, form = card.types
    if form in ("continuous", "field_card", "equip"):
        return f"continuous_{family}"
    return {"quick_play": "quick_play", "counter_card": "counter_trap"}.get(form, family)


def describe(card: BuiltInCard) -> list[list[str]]:
    """Return the paragraphs of a card's page."""
    heading = [f"{card.name} (Yu-Gi-Oh!{f', passcode {card.passcode}' * bool(card.passcode)})"]
    heading += [
        card.type_line,
        *[f"Also called: {', '.join(card.also_called)}"] * bool(card.also_called),
    ]
    note = f"Not weighed: {card.ignored}." if card.ignored else _DEPTHS[card.depth]
    return [heading, card.reading, [f"This is our reading, and not the printed text. {note}"]]


def search(words: Sequence[str]) -> list[ListedCard]:
    """Return the cards that have all the words, those that have them in a name first."""
    by_name, by_text = [], []
    for row in lookup.rows():
        names = key(f"{row.name} {row.other_names}")
        if missing := [word for word in words if word not in names]:
            card = unpack(row.packed)
            text = " ".join([type_line(card), *reading(card)]).casefold().replace("'", "")
            by_text += [card] * all(word in text for word in missing)
        else:
            by_name.append(unpack(row.packed))
    by_name.sort(key=lambda card: key(card.name) != " ".join(words))
    return _listed([*by_name, *by_text])


def list_cards(types: Sequence[str]) -> list[ListedCard]:
    """Return the cards that have each of the words on their type line."""
    names = ("Monster", "Spell", "Trap", *RACES, *ATTRIBUTES, *MONSTER_TYPES, *PROPERTIES)
    known = {word for name in names for word in key(name).split()}
    if unknown := [word for word in types if word not in known]:
        raise Refusal(
            Problem(f'there is no type "{unknown[0]}"', hint=did_you_mean(unknown[0], names))
        )

    def words(card: Card) -> set[str]:
        return {card.types[0], *key(type_line(card).partition(",")[0].replace("/", " ")).split()}

    cards = (unpack(row.packed) for row in lookup.rows())
    return _listed(card for card in cards if not types or words(card) >= set(types))


def _listed(cards: Iterable[Card]) -> list[ListedCard]:
    return [ListedCard(name=c.name, type_line=type_line(c), depth=_depth(c)) for c in cards]
