"""A deck as a briefing sees it: its actors, its bystanders, and how likely each card is."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, cached_property
from itertools import combinations_with_replacement, product
from math import comb
from typing import NamedTuple

from headjudge.magic.audit.actors import Actor, Relation, relation
from headjudge.magic.audit.printed_fit import is_bystander, is_permanent, words_of
from headjudge.magic.cards.card import Card
from headjudge.magic.library.classes import intricacy, is_answerable
from headjudge.magic.library.compiling import is_understood

SEEN = 15  # the cards that a player is taken to see in a game
BOARDED = 0.5  # the share of games in which a sideboard card is taken to be in the deck

related = cache(relation)


def is_readable(card: Card) -> bool:
    return is_understood(card) and is_answerable(card)


class Deck:
    def __init__(
        self,
        name: str,
        main: Mapping[str, int],
        side: Mapping[str, int],
        commanders: Sequence[str],
        cards: Mapping[str, Card],
        actors: Mapping[str, list[Actor]],
    ) -> None:
        """`cards` and `actors` hold, by name, at least those of its cards that are readable."""
        self.name, self._main, self._side, self._commanders = name, main, side, commanders
        self.copies = Counter(main) + Counter(side) + Counter(commanders)
        self._cards = [cards[each] for each in self.copies if each in cards]
        self.actors = [actor for card in self._cards for actor in actors[card.name]]
        self._crowds: dict[frozenset[str], dict[frozenset[str], list[Card]]] = {}

    def chance(self, card: str, copies: int = 1) -> float:
        """Return how likely it is that so many copies of a card turn up in a game."""
        if card in self._commanders:
            return 1.0
        size, main = sum(self._main.values()), self._main.get(card, 0)
        boarded = _drawn(copies, main + self._side.get(card, 0), size)
        return BOARDED * boarded + (1 - BOARDED) * _drawn(copies, main, size)

    def crowd(self, words: frozenset[str]) -> dict[frozenset[str], list[Card]]:
        """Return its permanents with no effect, by which of some words they have."""
        if words not in self._crowds:
            found = self._crowds[words] = {}
            for card, own in self._bystanders:
                found.setdefault(own & words, []).append(card)
        return self._crowds[words]

    @cached_property
    def _bystanders(self) -> list[tuple[Card, frozenset[str]]]:
        plain = (card for card in self._cards if is_permanent(card.faces[0]) and is_bystander(card))
        in_order = sorted(plain, key=lambda card: (-self.chance(card.name), intricacy(card)))
        return [(card, words_of(card.faces[0])) for card in in_order]


class Role(NamedTuple):
    actor: Actor
    deck: Deck


Cast = tuple[Role, ...]


def chance_of(cast: Cast) -> float:
    """Different cards are taken to turn up independently."""
    chance = 1.0
    for (deck, name), copies in Counter((x.deck, x.actor.card.name) for x in cast).items():
        chance *= deck.chance(name, copies)
    return chance


def is_castable(cast: Cast) -> bool:
    """Tell whether the decks have the cards, and the legend rule lets them stay."""
    wanted = Counter((role.deck, role.actor.card.name) for role in cast)
    return all(
        copies <= (1 if "Legendary" in actor.face.supertypes else deck.copies[actor.card.name])
        for actor, deck in cast
        for copies in [wanted[deck, actor.card.name]]
    )


def pairs(deck: Deck, other: Deck) -> Iterator[tuple[Cast, Relation, Relation]]:
    """Yield the pairs that may interact, within one deck or between two, with each one's way."""
    for one, two in (
        combinations_with_replacement(deck.actors, 2)
        if deck is other
        else product(deck.actors, other.actors)
    ):
        if one.option is None or two.option is None:
            forth, back = related(one, two), related(two, one)
            if any(forth) or any(back):
                cast = Role(one, deck), Role(two, other)
                if is_castable(cast):
                    yield cast, forth, back


def _drawn(least: int, copies: int, size: int) -> float:
    size = max(size, copies)
    seen = min(SEEN, size)
    hands = (comb(copies, n) * comb(size - copies, seen - n) for n in range(least, seen + 1))
    return sum(hands) / comb(size, seen)
