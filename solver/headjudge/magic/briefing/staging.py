"""From two or three actors to boards of their decks' own cards."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import islice, permutations, product
from typing import Any, NamedTuple

from headjudge.magic.audit import audit_predicates as a
from headjudge.magic.audit.actors import Actor
from headjudge.magic.audit.audit_results import Board
from headjudge.magic.audit.printed_fit import fits, is_permanent, words_of
from headjudge.magic.audit.surroundings import settings
from headjudge.magic.audit.witness import any_choices
from headjudge.magic.briefing.decks import Cast, Deck
from headjudge.magic.cards.card import Card, Face
from headjudge.magic.cards.effects import Condition
from headjudge.magic.cards.vocabulary import BASIC_LAND_TYPES, COLORS, SUBTYPES
from headjudge.magic.facts.expressions import parts
from headjudge.magic.scenario.file_format import PLAYERS

MOST_AIMS = 3  # ways to choose the hosts and targets of two actors; three get one
_ALWAYS_TOLD = frozenset({"Creature", "Land"})
_CHOOSABLE = {
    "color": tuple(COLORS),
    "land_type": BASIC_LAND_TYPES,
    "creature_type": SUBTYPES["creature_type"],
}
Entry = dict[str, Any]


class Piece(NamedTuple):
    """An object of the board."""

    id: str
    card: Card
    face: Face
    player: str


@dataclass
class Stage:
    """Some actors, beside one of each kind of bystander that their wording can tell apart."""

    cast: Cast

    @cached_property
    def decks(self) -> list[Deck]:
        """The first is that of "you"."""
        return list(dict.fromkeys(role.deck for role in self.cast))

    @cached_property
    def words(self) -> frozenset[str]:
        return _ALWAYS_TOLD.union(*(role.actor.words for role in self.cast))

    def likeness(self) -> object:
        """Return a key that is equal for stages that differ only in what no actor looks at."""
        roles = tuple(
            (actor.wording(self.words), words_of(actor.face) & self.words, self.decks.index(deck))
            for actor, deck in self.cast
        )
        return roles, tuple(map(frozenset, self._kinds))

    @cached_property
    def _kinds(self) -> list[dict[frozenset[str], Card]]:
        acting = {(deck, actor.card.name) for actor, deck in self.cast}
        return [
            {
                kind: card
                for kind, cards in deck.crowd(self.words).items()
                for card in islice((x for x in cards if (deck, x.name) not in acting), 1)
            }
            for deck in self.decks
        ]

    @cached_property
    def _pieces(self) -> list[Piece]:
        """One for each actor, and then the bystanders, those of most words first."""
        things = [(x.card, x.face, PLAYERS[self.decks.index(deck)]) for x, deck in self.cast]
        seated = zip(PLAYERS, self._kinds, strict=False)
        crowd = [(kind, card, player) for player, kinds in seated for kind, card in kinds.items()]
        crowd.sort(key=lambda each: (-len(each[0]), sorted(each[0])))
        things += [(card, card.faces[0], player) for _, card, player in crowd]
        names = [str(face.name) for _, face, _ in things]
        repeats = (names[:place].count(name) + 1 for place, name in enumerate(names))
        return [
            Piece(name + f"#{repeat}" * (repeat > 1), *thing)
            for name, repeat, thing in zip(names, repeats, things, strict=True)
        ]

    @property
    def bystanders(self) -> list[str]:
        return [piece.id for piece in self._pieces[len(self.cast) :]]

    @cached_property
    def ids(self) -> list[str]:
        """Those of the entries that make the actors' effects."""
        return [
            piece.id + "'s ability" * _has_source(role.actor)
            for role, piece in zip(self.cast, self._pieces, strict=False)
        ]

    def aims(self) -> list[tuple[str | None, ...]]:
        """Return ways to give each actor its host or target: each other's cards first."""
        ways = sorted(
            product(*map(self._objects_for, range(len(self.cast)))),
            key=lambda way: len(set(way).intersection(self.bystanders)),
        )
        return ways[: MOST_AIMS if len(self.cast) == 2 else 1]

    def _objects_for(self, place: int) -> list[str | None]:
        actor, own = self.cast[place].actor, self._pieces[place]
        if not actor.needs_object:
            return [None]
        static = (n for n, (x, _) in enumerate(self.cast) if x.option is None and n != place)
        others = [self._pieces[n] for n in static if self.cast[n].actor.zone == "battlefield"]
        return [
            piece.id
            for piece in (*others, *self._pieces[len(self.cast) :])
            if actor.aims_at and fits(actor.aims_at, piece.face, piece.player == own.player)
        ]

    def orders(self, aims: tuple[str | None, ...]) -> Iterator[tuple[int, ...]]:
        """Yield the orders of the actors in which each comes after its host or target."""
        for order in permutations(range(len(self.cast))):
            ids = [self.ids[place] for place in order]
            if all(aims[place] not in ids[n:] for n, place in enumerate(order)):
                yield order

    def board(
        self, aims: tuple[str | None, ...], order: tuple[int, ...], crowd: Collection[str]
    ) -> Board:
        """Return a scenario with the bystanders `crowd`, and any that are aimed at."""
        first = len(self.cast)
        pieces = [x for x in self._pieces[first:] if x.id in crowd or x.id in aims]
        pieces += [self._pieces[n] for n in range(first) if _has_source(self.cast[n].actor)]
        entries = [*map(_object, pieces), *(self._entry(place, aims[place]) for place in order)]
        return {**self._table, "board": [x if len(x) > 1 else x.get("card", x) for x in entries]}

    def _entry(self, place: int, aim: str | None) -> Entry:
        actor, piece = self.cast[place].actor, self._pieces[place]
        if actor.option is None:
            entry = _object(piece) | _turned_up(actor, "object")
            entry |= {"zone": actor.zone} if actor.zone != "battlefield" else {}
            entry |= {"attached_to": aim} if aim else {}
        else:
            entry = {"resolve": piece.id if _has_source(actor) else piece.face.name}
            entry |= {"id": self.ids[place]} if self.ids[place] != piece.face.name else {}
            entry |= {"controller": piece.player} if piece.player != PLAYERS[0] else {}
            entry |= {"option": actor.option} | ({"targets": [aim]} if aim else {})
        choices = any_choices(actor.effects, str(self.cast[place - 1].actor.face.name))
        for key in choices.keys() & _CHOOSABLE.keys():  # a word that the others look for
            choices[key] = min(self.words.intersection(_CHOOSABLE[key]), default=choices[key])
        return entry | ({"choices": choices} if choices else {})

    @cached_property
    def _table(self) -> Board:
        """The turn and the facts that the actors' conditions ask for."""
        table: Board = {}
        players: dict[str, Entry] = {name: {"name": name} for name in PLAYERS}
        for (actor, _), piece in zip(self.cast, self._pieces, strict=False):
            table |= _turned_up(actor, "game")
            players[piece.player] |= _turned_up(actor, "player")
            if any(isinstance(x, Condition) and x.op == "turn" for x in _conditions(actor)):
                table["active"] = piece.player
        if table.get("active") == PLAYERS[0]:
            del table["active"]
        is_told = any(len(each) > 1 for each in players.values())
        return table | ({"players": list(players.values())} if is_told else {})


def _has_source(actor: Actor) -> bool:
    return actor.option is not None and is_permanent(actor.face)


def _object(piece: Piece) -> Entry:
    entry: Entry = {"card": piece.face.name}
    entry |= {"id": piece.id} if piece.id != piece.face.name else {}
    return entry | ({"controller": piece.player} if piece.player != PLAYERS[0] else {})


def _conditions(actor: Actor) -> Iterator[Any]:
    static = actor.effects if actor.option is None else ()
    return (node for effect in static if effect.condition for node in parts(effect.condition))


def _turned_up(actor: Actor, holder: str) -> Entry:
    """Return the counters, facts and life at the highest numbers that its conditions mention."""
    keys: Entry = {}
    nodes = [node for node in _conditions(actor) if not hasattr(node, "fold")]  # no bare amount
    dials = (x for node in nodes for x in settings(node) if isinstance(x, a.Dial))
    for sort, quantity, number in sorted(dials, key=lambda dial: dial.number):
        match quantity if sort == holder else None:
            case "life":
                keys["life"] = number
            case ("counters" | "stated" as key, name):
                keys.setdefault("facts" if key == "stated" else "counters", {})[name] = number
    return keys
