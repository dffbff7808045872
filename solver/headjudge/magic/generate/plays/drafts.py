"""A board with plays, before it has a ruling."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any

from headjudge.magic.cards.card import Card
from headjudge.magic.generate.plays.guesses import YOU, Piece, fits
from headjudge.magic.generate.plays.stock import Stock

Play = dict[str, Any]
Scenario = dict[str, Any]


@dataclass(frozen=True)
class Draft:
    pieces: tuple[Piece, ...]
    plays: tuple[Play, ...]
    about: tuple[str, ...]  # the cards that the goal is about; each goal says in which order
    reading: str = "default"

    def scenario(self) -> Scenario:
        named = {"reading": self.reading} if self.reading != "default" else {}
        return named | {"board": list(map(_entry, self.pieces)), "plays": list(self.plays)}

    def without(self, name: str) -> "Draft | None":
        """Take a card away, with what is attached to it. `None` if a play cannot do without it."""
        gone = {name, *(each.name for each in self.pieces if each.host and each.host.name == name)}
        plays = tuple(_declared_without(play, gone) for play in self.plays)
        if not gone.isdisjoint(_words(plays)):
            return None
        pieces = tuple(each for each in self.pieces if each.name not in gone)
        return replace(self, pieces=pieces, plays=plays)


def piece_of(card: Card, controller: str) -> Piece:
    return Piece(card.name, controller, card.faces[0])


def is_attachment(card: Card) -> bool:
    return not {"Aura", "Equipment"}.isdisjoint(card.faces[0].subtypes)


def attached(piece: Piece, host: Piece) -> Piece | None:
    """Return an Aura or an Equipment on a host, if it looks as if it may be there."""
    enchants = [each.objects for each in piece.face.abilities if each.keyword == "enchant"]
    suits = fits(enchants[0], host, piece) if enchants else "Creature" in host.face.types
    return replace(piece, host=host) if suits else None


def placed(card: Card, controller: str, stock: Stock) -> Piece | None:
    """Return a card as a piece: if it needs a host, on the toughest plain one that suits."""
    piece = piece_of(card, controller)
    if not is_attachment(card):
        return piece
    hosts = (attached(piece, piece_of(each, controller)) for each in stock.toughest)
    return next(filter(None, hosts), None)


def with_hosts(pieces: Iterable[Piece]) -> tuple[Piece, ...] | None:
    """Return a board of these and their hosts, unless it would have a card twice."""
    board = tuple(dict.fromkeys(each for piece in pieces for each in (piece.host, piece) if each))
    return board if len({each.name for each in board}) == len(board) else None


def _declared_without(play: Play, gone: set[str]) -> Play:
    if "attack" in play:
        return {"attack": [each for each in play["attack"] if each not in gone]}
    if "block" in play:
        return {"block": dict(each for each in play["block"].items() if gone.isdisjoint(each))}
    return play


def _entry(piece: Piece) -> dict[str, str] | str:
    keys = {"controller": piece.controller} if piece.controller != YOU else {}
    keys |= {"attached_to": piece.host.name} if piece.host else {}
    return {"card": piece.name, **keys} if keys else piece.name


def _words(value: Any) -> Iterator[Any]:
    if isinstance(value, dict | list | tuple):
        for each in (*value, *(value.values() if isinstance(value, dict) else ())):
            yield from _words(each)
    else:
        yield value
