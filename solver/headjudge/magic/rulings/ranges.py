"""The cards over which each variable of a ruling ranges."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from headjudge.core.asp import in_time
from headjudge.core.errors import Refusal, did_you_mean
from headjudge.core.files import Document, Place, plain_text, read_bytes
from headjudge.core.names import key
from headjudge.core.text import counted, listed
from headjudge.magic.cards.card import Card, Face
from headjudge.magic.cards.layer_names import layers_meant
from headjudge.magic.layers.states import keyword_of
from headjudge.magic.library import lookup, shipped_cards, usage
from headjudge.magic.library.classes import intricacy, printed_colors
from headjudge.magic.library.compiling import abilities_of, card_layers, layers_by_ability
from headjudge.magic.library.decks import read_deck
from headjudge.magic.proofs.claim_words import UnknownWord, Vocabulary
from headjudge.magic.proofs.claims import word
from headjudge.magic.scenario.claim_format import Description
from headjudge.magic.scenario.entries import read_board
from headjudge.magic.scenario.file_format import Scenario


class Candidate(NamedTuple):
    name: str  # of the card, or of the face that was asked for
    card: Card

    @property
    def face(self) -> int:
        names = [face.name for face in self.card.faces]
        return names.index(self.name) if self.name in names else 0

    @property
    def faces(self) -> tuple[Face, ...]:
        """Those that it shows: a split card is both its halves (709.4)."""
        is_whole = self.card.layout == "split" and self.name == self.card.name
        return self.card.faces if is_whole else (self.card.faces[self.face],)


Test = Callable[[Candidate], bool]


class Ranges:
    def __init__(self, document: Document, scenario: Scenario, reads_files: bool) -> None:
        self._document, self._reads_files = document, reads_files
        self._board = read_board(_with_custom_cards_only(document, scenario))
        self._vocabulary = Vocabulary(self._board)

    def of(self, variable: str, description: Description) -> list[Candidate]:
        """Return the cards that fit, the simplest first."""
        place = ("for", variable)
        fits = self._test(description.model_copy(update={"cards": None}), place)
        is_named = description.cards is not None
        cards = self._named(description, place) if is_named else self._every_card()
        found = sorted(filter(fits, in_time(cards)), key=lambda each: intricacy(each.card))
        if not found:
            raise self._refusal(place, f"no card fits {variable}")
        return found

    def _every_card(self) -> Iterator[Candidate]:
        for found in lookup.all_stored():
            is_joke = found.row is not None and shipped_cards.JOKE in found.row.flags
            if not (found.record.printing().joke if found.record else is_joke):
                card = self._board.custom.get(found.key) or found.card()
                yield Candidate(card.name, card)

    def _named(self, description: Description, place: Place) -> list[Candidate]:
        found = {}
        for typed in self._names(description.cards or [], (*place, "cards")):
            if not (card := self._board.find_card(typed)):
                message = f'unknown card "{typed:.200}"'
                raise self._refusal((*place, "cards"), message, lookup.suggest(typed))
            faces = card.faces if card.layout == "split" else card.faces[1:]
            name = next((f.name for f in faces if f.name and key(f.name) == key(typed)), card.name)
            name = typed if lookup.is_token(card) else name
            found[name] = Candidate(name, card)
        return list(found.values())

    def _names(self, given: list[str] | str, place: Place) -> list[str]:
        """A text is a card's name, the lines of a deck list, or the path of one."""
        if isinstance(given, list) or self._board.find_card(given):
            return given if isinstance(given, list) else [given]
        name = None
        if "\n" not in given:
            if not self._reads_files or not Path(given).suffix:
                return [given]
            name, content = read_bytes(Path(self._document.name or "").parent / given)
            given = plain_text(content, name)
        return [line.name for line in read_deck(given, name) if line.section != "maybeboard"]

    def _test(self, description: Description, place: Place) -> Test:
        tests = [
            self._has(field, typed, (*place, field))
            for field in _PRINTED
            for typed in getattr(description, field)
        ]
        tests += [self._is_legal(each, (*place, "legal")) for each in description.legal]
        if description.layer or description.static:
            tests.append(self._has_layers(description, (*place, "layer")))
        if description.cards is not None:
            names = {each.card.name for each in self._named(description, place)}
            tests.append(lambda candidate: candidate.card.name in names)
        barred = [self._test(each, (*place, "unless")) for each in description.unless]
        return lambda each: all(t(each) for t in tests) and not any(t(each) for t in barred)

    def _has(self, field: str, typed: str, place: Place) -> Test:
        from headjudge.magic.oracle.lexicon import KEYWORD_KINDS

        # Any "protection" will do here, where a claim must say from what.
        is_known = key(typed) in {"keywords": KEYWORD_KINDS, "colors": ("c", "colorless")}.get(
            field, ()
        )
        try:
            wanted = word(field, typed if is_known else self._vocabulary.read(field, typed))
        except UnknownWord as fault:
            raise self._refusal(place, *fault.args) from None
        return lambda candidate: any(
            word(field, each) == wanted
            for face in candidate.faces
            for each in _PRINTED[field](face)
        )

    def _is_legal(self, typed: str, place: Place) -> Test:
        if key(typed) not in (formats := usage.formats()):
            hint = did_you_mean(typed, formats) or f"The formats are {listed(formats)}."
            raise self._refusal(place, f'there is no format "{typed}"', hint)
        return lambda candidate: key(typed) in usage.usage_of(candidate.card.name).legal

    def _has_layers(self, description: Description, place: Place) -> Test:
        try:
            wanted = [set(layers_meant(each)) for each in description.layer]
        except Refusal as refusal:
            raise self._refusal(
                place, refusal.problems[0].message, refusal.problems[0].hint
            ) from None

        def test(candidate: Candidate) -> bool:
            layers = self._layers(candidate.card)[description.static]
            return bool(layers) and all(each.intersection(layers) for each in wanted)

        return test

    def _layers(self, card: Card) -> tuple[list[str], list[str]]:
        """Return the layers of all its effects, and of those of its static abilities."""
        is_real = key(card.name) not in self._board.custom and not lookup.is_token(card)
        if is_real and (found := lookup.stored(card.name)) and (row := found.compiled):
            return row.layers.split(), row.static_layers.split()
        return card_layers(card, layers_by_ability(abilities_of(card)))

    def _refusal(self, place: Place, message: str, hint: str | None = None) -> Refusal:
        return Refusal(self._document.problem(place, message, hint))


def in_words(variable: str, description: Description, count: int) -> str:
    text = f"{variable} is any of {counted(count, 'card')}"
    return f"{text} ({keys})" if (keys := _keys_in_words(description)) else text


def _keys_in_words(description: Description) -> str:
    stated = description.model_dump(exclude_defaults=True, exclude={"unless", "cards", "static"})
    told = [f"{name}: {' and '.join(words)}" for name, words in stated.items()]
    told += ["by a static ability"] * description.static
    told += ["named"] * (description.cards is not None)
    return ", ".join(told + [f"unless {_keys_in_words(each)}" for each in description.unless])


def _with_custom_cards_only(document: Document, scenario: Scenario) -> Document:
    return replace(document, data={"board": [], "cards": scenario.cards}, numbered=())


_PRINTED: dict[str, Callable[[Face], Iterable[str]]] = {
    "types": lambda face: face.types,
    "supertypes": lambda face: face.supertypes,
    "subtypes": lambda face: face.subtypes,
    "colors": lambda face: printed_colors(face) or ["C"],
    "keywords": lambda face: [
        name for each in face.abilities for name in (each.keyword, keyword_of(each)) if name
    ],
}
