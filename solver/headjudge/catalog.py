"""Showing, searching and listing cards."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from typing import Literal, overload

from pydantic import BaseModel

from headjudge.core.errors import Problem, Refusal, did_you_mean
from headjudge.core.model import Model
from headjudge.core.names import key
from headjudge.magic.cards.card import Card
from headjudge.magic.cards.layer_names import layers_meant
from headjudge.magic.cards.scripting import scripting
from headjudge.magic.cards.scripts import is_playable
from headjudge.magic.cards.vocabulary import CARD_TYPES, COLORS, SUBTYPES, SUPERTYPES
from headjudge.magic.english.describe import describe_ability
from headjudge.magic.english.script_words import describe_in_play
from headjudge.magic.library import lookup, shipped_cards
from headjudge.magic.library.classes import printed_colors
from headjudge.magic.library.compiling import (
    abilities_of,
    card_layers,
    is_understood,
    layers_by_ability,
)
from headjudge.magic.library.usage import Usage, usage_of
from headjudge.magic.rulings.catalogue import CardRuling, rulings_on

Words = str | Sequence[str]

_COLOR_NAMES = {"c": "C", "colorless": "C", "colourless": "C"} | {
    name: letter for letter, word in COLORS.items() for name in (letter.lower(), word)
}


class CardSummary(Model):
    name: str
    layers: list[str]  # of every continuous effect that the card can make
    understood: bool


class AbilityDetails(Model):
    kind: str
    text: str  # our reading
    layers: list[str]
    understood: bool
    playable: bool = False  # plays follow all of it


class FaceDetails(Model):
    name: str | None
    mana_cost: str
    mana_value: int
    type_line: str
    colors: list[str]
    power: int | None
    toughness: int | None
    loyalty: int | None
    defense: int | None
    oracle_text: str | None  # only of an imported card
    abilities: list[AbilityDetails]


class CardDetails(CardSummary):
    layout: str
    source: Literal["shipped", "imported", "token"]
    faces: list[FaceDetails]
    rank: int | None = None  # by how much it is played in Commander
    legal: list[str] = []  # its formats
    rulings: list[CardRuling] = []  # of the catalogue


def show(name: str, game: Literal["magic", "yugioh"] | None = None) -> CardDetails | BaseModel:
    """Return a Magic card with our reading of each ability, or else a Yu-Gi-Oh! card."""
    with scripting():
        card = lookup.find(name) if game != "yugioh" else None
    if card:
        return _details(card)
    from headjudge.yugioh.library import lookup as yugioh_lookup
    from headjudge.yugioh.library import showing

    if game != "magic" and (other := showing.show(name)):
        return other
    hint = lookup.suggest(name) if game != "yugioh" else None
    hint = hint or (yugioh_lookup.suggest(name) if game != "magic" else None)
    raise Refusal(Problem(f'no card is named "{name:.200}"', hint=hint))


@overload
def search(words: str, game: Literal["magic"] = ...) -> list[CardSummary]: ...
@overload
def search(words: str, game: Literal["yugioh"]) -> Sequence[BaseModel]: ...
def search(words: str, game: Literal["magic", "yugioh"] = "magic") -> Sequence[BaseModel]:
    """Return the cards that have all the words, those that have them in a name first.

    A word may be in a name, a type line, our reading or imported Oracle text.
    """
    wanted = key(words).split()
    if not wanted:
        raise Refusal("give at least one word to search for")
    if game == "yugioh":
        from headjudge.yugioh.library import showing

        return showing.search(wanted)
    simple = [shipped_cards.simplified(word) for word in wanted]
    named = {
        card_key
        for alias, *meant in shipped_cards.table("names")
        if all(word in alias for word in simple)
        for card_key in meant
    }
    reading = cache(lambda packed: key(describe_ability(shipped_cards.ability_of(packed))))
    by_name, by_text = [], []
    for found in lookup.all_stored():
        missing = [word for word in wanted if word not in found.key]
        if not missing or found.key in named:
            by_name.append(found)
        elif all(word in text for text in [_searchable(found, reading)] for word in missing):
            by_text.append(found)
    by_name.sort(key=lambda found: found.key != key(words))
    return [summary for summary, _ in _summaries(by_name + by_text)]


@overload
def list_cards(
    layer: Words = (),
    type: Words = (),
    color: Words = (),
    static: bool = False,
    game: Literal["magic"] = ...,
) -> list[CardSummary]: ...
@overload
def list_cards(*, type: Words = (), game: Literal["yugioh"]) -> Sequence[BaseModel]: ...
def list_cards(
    layer: Words = (),
    type: Words = (),
    color: Words = (),
    static: bool = False,
    game: Literal["magic", "yugioh"] = "magic",
) -> Sequence[BaseModel]:
    """Return the cards that pass every filter, by name.

    Layer `7` is any of its sublayers, and a type is any word of a type line. With `static`, only
    the layers of static abilities count, and a card must have one.
    """
    if game == "yugioh":
        from headjudge.yugioh.library import showing

        if layer or color or static:
            raise Refusal("--layer, --color and --static are only for Magic cards")
        return showing.list_cards(_several(type))
    layers = [set(layers_meant(text)) for text in _several(layer)]
    tests = [*map(_type_test, _several(type)), *map(_color_test, _several(color))]
    kept = (found for found in lookup.all_stored() if all(test(found.card()) for test in tests))
    return [
        summary
        for summary, static_layers in _summaries(kept)
        if (static_layers or not static)
        and all(meant.intersection(static_layers if static else summary.layers) for meant in layers)
    ]


def _details(card: Card) -> CardDetails:
    found = None if lookup.is_token(card) else lookup.stored(card.name)
    printed = found.record.printing().faces if found and found.record else ()
    usage = usage_of(found) if found else Usage()
    layers = layers_by_ability(abilities_of(card))
    faces = [
        FaceDetails(
            **face.model_dump(include=set(FaceDetails.model_fields) - {"abilities", "colors"}),
            type_line=_type_line(face.supertypes + face.types, face.subtypes),
            colors=printed_colors(face),
            oracle_text=printed[index].oracle_text if index < len(printed) else None,
            abilities=[
                AbilityDetails(
                    kind=ability.kind,
                    text=describe_in_play(ability),
                    playable=is_playable(ability),
                    layers=layers[ability],
                    understood=is_understood(ability),
                )
                for ability in face.abilities
            ],
        )
        for index, face in enumerate(card.faces)
    ]
    return CardDetails(
        name=card.name,
        layers=card_layers(card, layers)[0],
        understood=is_understood(card),
        layout=card.layout,
        source="imported" if printed else "shipped" if found else "token",
        faces=faces,
        rank=usage.rank,
        legal=list(usage.legal),
        rulings=rulings_on(card.name),
    )


def _summaries(stored: Iterable[lookup.Stored]) -> Iterator[tuple[CardSummary, list[str]]]:
    """Yield each card's summary, with the layers of its static abilities."""
    items = [found.compiled or found.card() for found in stored]
    fresh = [ability for item in items if isinstance(item, Card) for ability in abilities_of(item)]
    layers = layers_by_ability(fresh) if fresh else {}
    for item in items:
        if isinstance(item, Card):
            (every, static), understood = card_layers(item, layers), is_understood(item)
        else:
            every, static = item.layers.split(), item.static_layers.split()
            understood = shipped_cards.UNREAD not in item.flags
        yield CardSummary(name=item.name, layers=every, understood=understood), static


def _searchable(found: lookup.Stored, reading: Callable[[str], str]) -> str:
    pieces = []
    if found.record:
        pieces += [key(f"{f.type_line} {f.oracle_text}") for f in found.record.printing().faces]
    for types, subtypes, abilities in (
        shipped_cards.outline(found.compiled) if found.compiled else ()
    ):
        pieces.append(_type_line(types, subtypes).casefold().replace("'", ""))
        pieces += map(reading, abilities)
    return " ".join(pieces)


def _type_line(types: Sequence[str], subtypes: Sequence[str]) -> str:
    return " — ".join(" ".join(words) for words in (types, subtypes) if words)


def _several(given: str | Sequence[str]) -> list[str]:
    texts = [given] if isinstance(given, str | int) else given
    return [word for text in texts for word in key(str(text)).replace(",", " ").split()]


def _type_test(word: str) -> Callable[[Card], bool]:
    known = [*SUPERTYPES, *CARD_TYPES, *(name for names in SUBTYPES.values() for name in names)]
    spellings = {name for name in known if word in key(name).split()}
    if not spellings:
        raise Refusal(Problem(f'there is no type "{word}"', hint=did_you_mean(word, known)))
    return lambda card: any(
        spellings.intersection(face.supertypes + face.types + face.subtypes) for face in card.faces
    )


def _color_test(word: str) -> Callable[[Card], bool]:
    if word not in _COLOR_NAMES and not re.fullmatch("[wubrg]+", word):
        hint = "Give letters of WUBRG, a colour's name, or C for colorless."
        raise Refusal(Problem(f'there is no colour "{word}"', hint=hint))
    wanted = set(_COLOR_NAMES.get(word, word.upper()))

    def test(card: Card) -> bool:
        faces = card.faces[:1] if card.layout == "prototype" else card.faces
        return wanted <= ({color for face in faces for color in printed_colors(face)} or {"C"})

    return test
