"""A Forge puzzle (`.pzl`) or saved game state, as a board."""

import re
from collections import Counter
from dataclasses import dataclass, field
from typing import Any

from headjudge.core.errors import Refusal
from headjudge.core.files import Document
from headjudge.core.text import listed
from headjudge.magic.cards.vocabulary import COLORS, SUBTYPES
from headjudge.magic.library import lookup
from headjudge.magic.scenario.converted import Converted, numbered_lines, with_notes
from headjudge.magic.scenario.file_format import PLAYERS

_SEAT = r"(human|ai|p\d)"
_ZONES = ("battlefield", "hand", "graveyard", "library", "exile", "command")
_STATE = re.compile(rf"{_SEAT}(life|play|{'|'.join(_ZONES)}) ?=", re.IGNORECASE)
_SEATS = {"human": 0, "ai": 1} | {f"p{number}": number for number in range(10)}
_FLAGS = {
    "Tapped": "tapped",
    "Attacking": "attacking",
    "FaceDown": "face_down",
    "IsCommander": "commander",
    "IsToken": "token",
}
_FACTS = {"Monstrous": "monstrous", "Renowned": "renowned"}
_LINKS = {"AttachedTo": "attached_to", "Attaching": "attached_to", "ExiledWith": "exiled_with"}
_IDLE = ("Set", "Art", "SummonSick", "NoETBTrigs")  # no characteristic turns on them
_IDLE_KEYS = ("turn", "activephase", "activephaseadvance", "removesummoningsickness")
_ORDER = (
    "Timestamps are as Forge loads a puzzle: each player's cards in turn, then what is attached,"
    " then spells. Forge leaves the order of attachments and tokens open."
)


@dataclass
class _Card:
    line: int
    seat: int
    name: str  # for its id
    entry: dict[str, Any]
    links: dict[str, str] = field(default_factory=dict)  # a key of its entry, and Forge's Id


def is_puzzle(text: str) -> bool:
    lines = [line for _, line in numbered_lines(text)]
    return any(map(_STATE.match, lines)) and bool(re.match(r"\[\w+\]$|\w+ ?=", lines[0]))


def from_puzzle(text: str, name: str) -> Document:
    return _Reader(Document(None, name, text)).read()


def _player(seat: int) -> str:
    return PLAYERS[seat] if seat < len(PLAYERS) else f"p{seat}"


class _Reader:
    def __init__(self, source: Document) -> None:
        self._source, self._line = source, 1
        self._data: dict[str, Any] = {}
        self._players: dict[int, dict[str, Any]] = {0: {}, 1: {}}
        self._cards: list[_Card] = []
        self._spells: list[_Card] = []
        self._by_number: dict[str, _Card] = {}
        self._imprinted: list[tuple[_Card, str]] = []
        self._left_out: list[str] = []

    def read(self) -> Document:
        section = "[state]"
        for number, line in numbered_lines(self._source.text or ""):
            self._line = number
            if re.fullmatch(r"\[\w+\]", line):
                section = line.lower()
            elif section == "[state]":
                self._read_state(line)
            elif line.lower().startswith("name:"):
                self._data["title"] = line.partition(":")[2].strip()
        cards = self._in_order()
        notes = [_ORDER]
        if self._left_out:
            notes.append(f"Left out of the puzzle: {listed(list(dict.fromkeys(self._left_out)))}.")
        players = [{"name": _player(seat), **keys} for seat, keys in sorted(self._players.items())]
        data = self._data | {"players": players, "board": [card.entry for card in cards]}
        name, text, lines = self._source.name, self._source.text, tuple(c.line for c in cards)
        return Converted(with_notes(data, notes), name, text, lines, notes=tuple(notes))

    def _read_state(self, line: str) -> None:
        key, equals, value = (part.strip() for part in line.partition("="))
        key = key.lower()
        if not equals:
            raise self._refusal('a line of a Forge state is "key=value"')
        if key == "activeplayer":
            self._data["active"] = _player(self._seat(value))
        elif own := re.fullmatch(rf"{_SEAT}(\w+)", key):
            self._read_player(self._seat(own[1]), own[2], value)
        elif key not in _IDLE_KEYS:
            self._left_out.append(f"{key} (line {self._line})")

    def _read_player(self, seat: int, key: str, value: str) -> None:
        items = [item.strip() for item in value.split(";") if item.strip()]
        if not items:
            return
        if key == "life":
            self._players[seat]["life"] = self._number(value)
        elif key == "counters":
            self._players[seat]["counters"] = self._counters(value)
        elif key in (*_ZONES, "play"):
            zone = "battlefield" if key == "play" else key
            self._cards += [self._card(item, seat, zone) for item in items]
        elif key == "precast":
            self._spells += [self._spell(item, seat) for item in items]
        else:
            self._left_out.append(f"{key} (line {self._line})")

    def _spell(self, text: str, seat: int) -> _Card:
        name, _, target = (part.strip() for part in text.partition("->"))
        spell = _Card(self._line, seat, name, {"resolve": name, "controller": _player(seat)})
        if target.lower() in _SEATS:
            spell.entry["targets"] = _player(self._seat(target))
        elif target:
            spell.links["targets"] = target
        return spell

    def _card(self, text: str, seat: int, zone: str) -> _Card:
        head, *modifiers = (part.strip() for part in text.split("|"))
        if head.startswith("T:"):
            hint = 'Describe it instead, as in "t:Elf,P:1,T:1,Color:G,Types:Creature-Elf".'
            raise self._refusal(f'the token script "{head[2:]}" is not known', hint)
        name, described = self._token(head) if head.startswith("t:") else (head, head)
        card = _Card(self._line, seat, name, {"card": described, "controller": _player(seat)})
        if zone != "battlefield":
            card.entry["zone"] = zone
        for modifier in filter(None, modifiers):
            word, _, value = (part.strip() for part in modifier.partition(":"))
            self._modify(card, word, value)
        return card

    def _modify(self, card: _Card, word: str, value: str) -> None:
        entry, values = card.entry, [each.strip() for each in value.split(",")]
        if word == "Id":
            self._by_number[value] = card
        elif word == "FaceDown" and value == "Cloaked":
            entry["cloaked"] = True
        elif word in _FLAGS:
            entry[_FLAGS[word]] = True
        elif word in _FACTS:
            entry.setdefault("facts", {})[_FACTS[word]] = True
        elif word in _LINKS:
            card.links[_LINKS[word]] = value
        elif word == "EnchantingPlayer":
            entry["attached_to"] = _player(self._seat(value))
        elif word == "Imprinting":
            self._imprinted += [(card, number) for number in values]
        elif word == "Owner":
            entry["owner"] = _player(self._seat(value))
        elif word == "Damage":
            entry["damage"] = self._number(value)
        elif word == "Counters":
            entry["counters"] = self._counters(value)
        elif word in ("Transformed", "Flipped"):
            if found := lookup.find(card.name):
                entry["face"] = found.faces[-1].name
        elif word in ("ChosenType", "ChosenType2", "ChosenColor", "NamedCard"):
            key = {"ChosenColor": "color", "NamedCard": "name"}.get(word) or (
                "land_type" if value in SUBTYPES["land_type"] else "creature_type"
            )
            chosen = [value] if key == "name" and lookup.find(value) else values
            entry.setdefault("choices", {}).setdefault(key, []).extend(chosen)
        elif word == "RememberedCards":
            self._left_out.append(f"what {card.name} remembers (line {self._line})")
        elif word not in _IDLE:
            hint = "It may change the answer. Take it out to solve the board without it."
            raise self._refusal(f'"{word}" of {card.name} is not read', hint)

    def _token(self, text: str) -> tuple[str, str]:
        """Return a token's name, and its description as a card would give it."""
        fields = dict(part.strip().partition(":")[::2] for part in text.split(","))
        if missing := [key for key in ("P", "T", "Types") if key not in fields]:
            raise self._refusal(f'the token {fields["t"]} has no "{missing[0]}"')
        types = fields["Types"].split("-")
        subtypes = [word for word in types if any(word in each for each in SUBTYPES.values())]
        others = [word.lower() for word in types if word not in (*subtypes, "Legendary")]
        colors = [COLORS[letter] for letter in fields.get("Color", "").upper() if letter in COLORS]
        words = ["legendary"] * ("Legendary" in types)
        words += [f"{fields['P']}/{fields['T']}", listed(colors) or "colorless"]
        words += [*subtypes, *others, "token"]
        if fields["t"] != " ".join(subtypes):
            words.append(f"named {fields['t']}")
        if keywords := fields.get("Keywords"):
            words.append(f"with {listed(keywords.lower().split('-'))}")
        return fields["t"], " ".join(words)

    def _in_order(self) -> list[_Card]:
        """Return the entries oldest first, with an id for each one that another names."""
        for holder, number in self._imprinted:
            self._line = holder.line
            held = self._numbered(number)
            if held.entry.get("zone") != "exile":
                raise self._refusal(f"{holder.name} has imprinted {held.name}, which is not exiled")
            self._by_number[own := f"line {holder.line} of {number}"] = holder
            held.links["exiled_with"] = own
        cards = sorted(
            self._cards, key=lambda card: ("attached_to" in card.links | card.entry, card.seat)
        )
        repeats: Counter[str] = Counter()
        ids = {}
        for card in cards:
            repeats[card.name] += 1
            ids[id(card)] = card.name + f"#{repeats[card.name]}" * (repeats[card.name] > 1)
            if card.entry["card"] != card.name:  # a token, whose description is long
                card.entry["id"] = ids[id(card)]
        cards += sorted(self._spells, key=lambda spell: spell.seat)
        for card in cards:
            self._line = card.line
            for key, number in card.links.items():
                named = self._numbered(number)
                card.entry[key] = named.entry["id"] = ids[id(named)]
        return cards

    def _numbered(self, number: str) -> _Card:
        if number not in self._by_number:
            raise self._refusal(f'no card has "Id:{number}"')
        return self._by_number[number]

    def _seat(self, text: str) -> int:
        if text.lower() not in _SEATS:
            raise self._refusal(f'"{text}" is no player', "They are human and ai, or p0 to p9.")
        self._players.setdefault(_SEATS[text.lower()], {})
        return _SEATS[text.lower()]

    def _counters(self, text: str) -> dict[str, int]:
        pairs = (each.partition("=") for each in text.split(","))
        return {kind.strip(): self._number(count) for kind, _, count in pairs}

    def _number(self, text: str) -> int:
        if not re.fullmatch(r"-?[0-9]{1,9}", text.strip()):
            raise self._refusal(f'a whole number is needed, but this is "{text:.20}"')
        return int(text)

    def _refusal(self, message: str, hint: str | None = None) -> Refusal:
        return Refusal(self._source.problem_at_line(self._line, message, hint))
