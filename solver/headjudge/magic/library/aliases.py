"""The index from a card's other names to the card, for the library and for imported cards."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from enum import IntEnum

from headjudge.core.names import key
from headjudge.magic.cards.printed import Printing


class Claim(IntEnum):
    """Why a name means a card. The lowest wins; where cards tie, the name is ambiguous."""

    FRONT_FACE = 0
    OTHER_FACE = 1
    JOKE_FACE = 2
    WITHOUT_COMMAS = 3
    TRANSLATION = 4
    CONVERTED_TRANSLATION = 5
    UNOFFICIAL_TRANSLATION = 6
    CONVERTED_UNOFFICIAL_TRANSLATION = 7


class Aliases:
    def __init__(self, cards: Mapping[str, Printing], simplified: Callable[[str], str]) -> None:
        """Index the faces of `cards`, which are by key. `simplified` converts Chinese."""
        self._cards = cards
        self._simplified = simplified
        self._claims: dict[str, tuple[Claim, tuple[str, ...]]] = {}  # the best so far
        for card_key, card in cards.items():
            self._claim(card_key.replace(",", ""), Claim.WITHOUT_COMMAS, card_key)
            for index, face in enumerate(card.faces):
                claim = Claim.OTHER_FACE if index else Claim.FRONT_FACE
                self._claim(key(face.name), Claim.JOKE_FACE if card.joke else claim, card_key)
                self._claim(key(face.name).replace(",", ""), Claim.WITHOUT_COMMAS, card_key)

    def meant_by(self, name_key: str) -> list[str]:
        """Return the keys of the cards with the best claim to a name."""
        if name_key in self._cards:
            return [name_key]
        return sorted(self._claims[name_key][1]) if name_key in self._claims else []

    def translate(
        self, card_key: str, name: str, official: bool = True, converted: Iterable[str] = ()
    ) -> None:
        """Add a name in another language, and its spellings in another script."""
        claim = Claim.TRANSLATION if official else Claim.UNOFFICIAL_TRANSLATION
        self._claim(key(name), claim, card_key)
        for spelling in {name, *converted}:
            self._claim(self._simplified(key(spelling)), Claim(claim + 1), card_key)

    def rows(self) -> Iterator[list[str]]:
        """Yield each name's key with what it means, unless converting its script finds the same."""
        for name_key in self._claims:
            meant, simple = self.meant_by(name_key), self._simplified(name_key)
            is_stable = self._simplified(simple) == simple
            if simple == name_key or not is_stable or meant != self.meant_by(simple):
                yield [name_key, *meant]

    def _claim(self, name_key: str, claim: Claim, card_key: str) -> None:
        if not name_key or name_key in self._cards:
            return
        best, holders = self._claims.get(name_key, (claim, ()))
        if claim < best:
            self._claims[name_key] = claim, (card_key,)
        elif claim == best and card_key not in holders:
            self._claims[name_key] = claim, (*holders, card_key)
