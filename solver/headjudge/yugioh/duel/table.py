"""A scenario with its names looked up: numbered players and cards, and the ids that mean them."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from headjudge.core.errors import Problem, Refusal, did_you_mean
from headjudge.core.files import Document, Place
from headjudge.core.names import key as name_key
from headjudge.core.validation import plain_key
from headjudge.yugioh.cards import built_in
from headjudge.yugioh.cards.file_words import listed
from headjudge.yugioh.cards.notation import Card
from headjudge.yugioh.duel.file_format import MAX_CARDS, MAX_PLAYS, Holdings, Item, Play, Scenario

MONSTER_ZONES = 5


@dataclass(frozen=True)
class Piece:
    """One card of `state`, as play starts."""

    id: str
    card: Card
    holder: int
    zone: str
    item: Item


def fresh_id(name: str, taken: Iterable[str]) -> str:
    """Return the name, or for a repeat the name with `#2`, `#3` and so on."""
    keys = set(map(name_key, taken))
    repeats = (f"{name}#{count}" if count > 1 else name for count in range(1, len(keys) + 2))
    return next(id_ for id_ in repeats if name_key(id_) not in keys)


class Duel:
    """Players are 1 and 2. Cards are numbered from 1 in file order, and tokens after them."""

    def __init__(self, document: Document) -> None:
        """Check the whole file, or refuse it with every fault that is found."""
        self.document = document
        self._refuse_if_too_large()
        self.scenario = document.validate(Scenario)
        self.players = [player.name for player in self.scenario.players]
        self._problems: list[Problem] = []
        self._check_players()
        self._inline = self._inline_cards()
        self.pieces = self._place_cards()
        self._refuse_if_faulty()
        self._check_zones()
        for index, play in enumerate(self.scenario.plays):
            self._check_play(play, ("plays", index))
        self._refuse_if_faulty()

    def player(self, name: str) -> int | None:
        keys = [name_key(player) for player in self.players]
        return keys.index(name_key(name)) + 1 if name_key(name) in keys else None

    def number_of(self, written: str, ids: list[str]) -> int | None:
        """Find a card by its id or, if it was given none, by another of its names."""
        if written in ids:
            return ids.index(written) + 1
        found = [n for n, id_ in enumerate(ids, 1) if name_key(id_) == name_key(written)]
        if not found and (card := self._card(written)):
            found = [
                number
                for number, piece in enumerate(self.pieces, 1)
                if piece.card.name == card.name and not piece.item.id
            ]
        return found[0] if len(found) == 1 else None

    def _card(self, name: str) -> Card | None:
        if inline := self._inline.get(name_key(name)):
            return inline
        card = built_in.find(name)
        return card and self._inline.get(name_key(card.name), card)

    def _fault(self, place: Place, message: str, hint: str | None = None) -> None:
        self._problems.append(self.document.problem(place, message, hint))
        if len(self._problems) >= 20:
            self._refuse_if_faulty()

    def _refuse_if_faulty(self) -> None:
        if self._problems:
            raise Refusal(*self._problems)

    def _refuse_if_too_large(self) -> None:
        data = _respelt(self.document.data)
        sides = map(_mapping, _mapping(data.get("state")).values())
        for key, count, limit, things in (
            ("plays", len(listed(data.get("plays"))), MAX_PLAYS, "plays"),
            ("cards", len(listed(data.get("cards"))), MAX_CARDS, "cards"),
            ("state", sum(len(listed(z)) for s in sides for z in s.values()), MAX_CARDS, "cards"),
        ):
            if count > limit:
                message = f'"{key}" has {count:,} {things}, past the limit of {limit}'
                raise Refusal(self.document.problem((key,), message))

    def _check_players(self) -> None:
        keys = set(map(name_key, self.players))
        if len(self.players) != 2 or len(keys) != 2:
            self._fault(("players",), '"players" must be two different names')
        if "both" in keys:
            self._fault(("players",), 'a player cannot be called "both": "pass: both" is a play')
        self._refuse_if_faulty()
        if self.scenario.active:
            self._known_player(self.scenario.active, ("active",))

    def _known_player(self, name: str, place: Place) -> int | None:
        player = self.player(name)
        if player is None:
            hint = f"The players are {' and '.join(self.players)}."
            self._fault(place, f'unknown player "{name}"', hint)
        return player

    def _inline_cards(self) -> dict[str, Card]:
        inline: dict[str, Card] = {}
        for index, card in enumerate(self.scenario.cards):
            if inline.setdefault(name_key(card.name), card) is not card:
                self._fault(("cards", index), f'two cards are named "{card.name}"')
        return inline

    def _items(self) -> Iterator[tuple[Place, int, str, Item]]:
        """Yield the cards of `state` in file order, which ids and ages follow."""
        written = _mapping(_respelt(self.document.data).get("state"))
        for (name, holdings), zones in zip(
            self.scenario.state.items(), written.values(), strict=False
        ):
            if holder := self._known_player(name, ("state", name)):
                for zone in _respelt(zones) or Holdings.model_fields:
                    for index, item in enumerate(getattr(holdings, zone)):
                        yield ("state", name, zone, index), holder, zone, item

    def _place_cards(self) -> list[Piece]:
        items = list(self._items())
        taken: list[str] = []
        for place, _, _, item in items:
            if item.id in taken:
                self._fault(place, f'two cards have the id "{item.id}"')
            taken += [item.id] if item.id else []
        pieces = []
        for place, holder, zone, item in items:
            if card := self._card(item.card):
                taken.append(item.id or fresh_id(item.card, taken))
                pieces.append(Piece(taken[-1], card, holder, zone, item))
            else:
                known = [*built_in.names(), *(card.name for card in self.scenario.cards)]
                hint = did_you_mean(item.card, known) or 'Write it out under "cards".'
                self._fault(place, f'unknown card "{item.card}"', hint)
        return pieces

    def _check_zones(self) -> None:
        for name in self.scenario.state:
            field = [
                piece.card.is_monster
                for piece in self.pieces
                if piece.holder == self.player(name) and piece.zone in ("set", "face_up")
            ]
            for count, zones, things in (
                (field.count(True), MONSTER_ZONES, "monsters"),
                (field.count(False), self.scenario.rules.spell_trap_zones, "Spells and Traps"),
            ):
                if count > zones:
                    message = f'"{name}" has {count} {things} on the field, but {zones} zones'
                    self._fault(("state", name), message)

    def _check_play(self, play: Play, place: Place) -> None:
        if play.pass_ and name_key(play.pass_) != "both":
            self._known_player(play.pass_, place)
        ids = [piece.id for piece in self.pieces]
        for written in filter(None, (play.card, play.target, *play.pay)):
            if not self.number_of(written, ids) and not self._may_be_a_token(written):
                hint = did_you_mean(written, ids)
                self._fault(place, f'no card in "state" has the id "{written}"', hint)

    def _may_be_a_token(self, written: str) -> bool:
        return any(
            name_key(part.tokens.name)
            in (name_key(written), name_key(re.sub(r"#\d+$", "", written)))
            for piece in self.pieces
            for part in piece.card.parts()
            if part.tokens
        )


def _respelt(value: Any) -> dict[str, Any]:
    return {plain_key(str(key)): inner for key, inner in _mapping(value).items()}


def _mapping(value: Any) -> dict[Any, Any]:
    return value if isinstance(value, dict) else {}
