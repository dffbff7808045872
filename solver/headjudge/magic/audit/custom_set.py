"""The cards that a designer brings to a census: those of a scenario, or a Cockatrice set."""

import os
from dataclasses import dataclass, field

from headjudge.core.errors import Problem, Refusal
from headjudge.core.files import Document, plain_text, read_bytes
from headjudge.core.names import key
from headjudge.magic.cards.card import Card
from headjudge.magic.cards.unread import unread_in
from headjudge.magic.library.classes import is_answerable
from headjudge.magic.scenario.cockatrice import from_card_set, is_card_set
from headjudge.magic.scenario.custom import checked_faces, compiled_faces
from headjudge.magic.scenario.file_format import CustomCard, Scenario
from headjudge.magic.scenario.new_words import NewWords
from headjudge.magic.scenario.sources import Source, game_of, load

MAX_SET_WORDING = 500_000  # characters


@dataclass(frozen=True)
class CustomSet:
    cards: dict[str, Card] = field(default_factory=dict)  # those that are understood
    # For each of those, what a scenario needs under `cards`: itself, and what defines its words.
    definitions: dict[str, tuple[CustomCard, ...]] = field(default_factory=dict)
    unread: dict[str, str] = field(default_factory=dict)

    @property
    def has_cards(self) -> bool:
        return bool(self.cards or self.unread)

    def find(self, name: str) -> Card | None:
        for own, fault in self.unread.items():
            if key(own) == key(name):
                raise Refusal(Problem(f"{own} is not understood: {fault}"))
        return next((card for own, card in self.cards.items() if key(own) == key(name)), None)


def load_with_sets(source: Source) -> Document:
    if isinstance(source, str | os.PathLike) and os.path.isfile(source):  # noqa: PTH113
        name, content = read_bytes(os.fspath(source))
        if is_card_set(content):
            return from_card_set(plain_text(content, name), name)
    return load(source)


def read_custom_set(document: Document | None) -> CustomSet:
    """A card that cannot be read is set aside, and does not keep the rest from being checked."""
    found = CustomSet()
    if document is None:
        return found
    game_of(document, "magic")
    if not any(key(str(each)) == "cards" for each in document.data):
        return found
    given = document.validate(Scenario).cards
    if sum(len(each.oracle_text) for each in given) > MAX_SET_WORDING:
        fault = f"there are more characters of custom wording than the limit, {MAX_SET_WORDING:,}"
        raise Refusal(document.problem(("cards",), fault))
    for face in given:
        if problems := checked_faces(document, [face])[1]:
            found.unread[face.name] = problems[0].message
    faces, _ = checked_faces(document, given)
    words, compiled = NewWords(faces), compiled_faces(faces)
    for face in faces:
        card = compiled[key(face.name)]
        if stop := next(unread_in(card), None):
            found.unread[face.name] = f'the reading stopped at "{stop}"'
        elif not is_answerable(card):
            found.unread[face.name] = "a census cannot follow how it copies, or makes others enter"
        else:
            found.cards[face.name] = card
            found.definitions[face.name] = (face, *words.defining(face))
    return found
