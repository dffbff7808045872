"""From a scenario to a board: ids are given out, and each name is checked."""

from collections import Counter
from dataclasses import replace
from typing import Any

from headjudge.core.errors import Problem, Refusal, did_you_mean
from headjudge.core.files import Document, Place
from headjudge.core.names import key
from headjudge.magic.cards.card import Card
from headjudge.magic.cards.effects import Ability
from headjudge.magic.cards.scripting import is_scripting
from headjudge.magic.library import lookup
from headjudge.magic.scenario.board import EVENTS, ZONES, Board, Item, Kind
from headjudge.magic.scenario.choices import BadChoice, mode_among, replacement, spelled
from headjudge.magic.scenario.converted import Converted
from headjudge.magic.scenario.doors import doors_named
from headjudge.magic.scenario.file_format import (
    MAX_ENTRIES,
    PLAYERS,
    Choices,
    Entry,
    Player,
    Scenario,
)

MAX_HAPPENINGS = 300  # entries that are not objects, and copies: each may need a solve
MAX_WORDING = 50_000  # characters, of all custom cards and effects
MAX_DETAILS = 50_000  # counters, facts and choices, with each `count` written out

_OBJECT_KEYS = (
    "controller owner zone count token tapped attacking blocking face_down cloaked commander "
    "prototyped entering face damage counters attached_to exiled_with paired_with copy_of "
    "created_by option choices facts fixed"
)
_RESOLVE_KEYS = "controller targets option choices facts fixed"
_KEYS: dict[Kind, str] = {
    "card": _OBJECT_KEYS,
    "resolve": _RESOLVE_KEYS,
    "effect": _RESOLVE_KEYS,
    "put_counters": "targets",
    "mutate": "to under",
    "leaves": "to",
    "end_turn": "",
    "attach": "to",
    "turn_face_up": "",
    "turn_face_down": "",
    "transform": "",
}


def read_board(document: Document) -> Board:
    """Check a scenario and name its entries, or refuse it with all that is wrong."""
    if document.numbered:
        from headjudge.magic.scenario.numbered import with_numbers

        document = with_numbers(document, lambda each: _reader(each).named())
    return _reader(document).read()


def read_given_board(document: Document) -> Board:
    """Read a board that is solved just as it is. A proof needs every choice, and this does not."""
    is_open = isinstance(document, Converted) and document.has_no_choices
    return replace(read_board(document), leaves_choices_open=is_open)


def spelled_choices(board: Board, choices: Choices, place: Place) -> Choices:
    """Return the choices of a play. An object that they name need not be there yet."""
    reader = _Reader(board)
    spelt = reader._choices(place, choices.model_copy(update={"object": []}))
    reader._stop_if_refused()
    return spelt.model_copy(update={"object": choices.object})


def _reader(document: Document) -> "_Reader":
    scenario = document.validate(Scenario)
    if scenario.for_:
        hint = "verify proves it for every card. Put a card in each variable's place to solve it."
        raise Refusal(document.problem(("for",), 'this takes a board with no "for"', hint))
    if scenario.plays is not None and not is_scripting():
        hint = "solve, verify, outcomes and explain follow them."
        raise Refusal(document.problem(("plays",), 'this takes a board with no "plays"', hint))
    players = scenario.players or [Player.model_construct(name=name) for name in PLAYERS]
    _check_size(document, scenario)
    custom: dict[str, Card] = {}
    if scenario.cards:
        from headjudge.magic.scenario.custom import custom_cards

        custom = custom_cards(document, scenario.cards)
    return _Reader(Board(document, scenario, players, players[0].name, [], [], custom))


def _check_size(document: Document, scenario: Scenario) -> None:
    entries = [*scenario.board, *scenario.pool]
    happenings = [entry for entry in entries if entry.copy_of or not entry.card]
    wording = [card.oracle_text for card in scenario.cards] + [e.effect or "" for e in entries]
    for size, limit, what in (
        (sum(entry.count for entry in entries), MAX_ENTRIES, "entries"),
        (sum(e.count for e in happenings), MAX_HAPPENINGS, "resolved entries, copies and events"),
        (sum(map(len, wording)), MAX_WORDING, "characters of custom wording"),
        (sum(map(_details, entries)), MAX_DETAILS, "kinds of counter, facts and choices"),
    ):
        if size > limit:
            message = f"there are more {what} than the limit, {limit:,}"
            raise Refusal(document.problem(("board",), message))


def _details(entry: Entry) -> int:
    chosen = vars(entry.choices).values() if entry.choices else ()
    lists = [entry.counters, entry.facts, *(each for each in chosen if isinstance(each, list))]
    return entry.count * sum(map(len, lists))


class _Reader:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.problems: list[Problem] = []
        self.cards: dict[str, Card | None] = {}

    def named(self) -> Board:
        """Return the board with its ids. What its entries name is as it was typed."""
        board, scenario = self.board, self.board.scenario
        self._check_table()
        listed = [(("board", n), entry) for n, entry in enumerate(scenario.board)]
        listed += [(("pool", n), entry) for n, entry in enumerate(scenario.pool)]
        items = [item for place, entry in listed for item in self._items(place, entry)]
        self._stop_if_refused()
        for item in self._with_ids(items):
            (board.items if item.place[0] == "board" else board.pool).append(item)
        return board

    def read(self) -> Board:
        board, scenario = self.named(), self.board.scenario
        for group in (board.items, board.pool):
            group[:] = [self._linked(item) for item in group]
        for number, name in enumerate(scenario.keep):
            if not board.id_of(name, objects_only=True):
                message = f'"keep" names "{name}", but no object on the board has that id'
                self._fault(
                    ("keep", number), message, did_you_mean(name, [i.id for i in board.items])
                )
        active = self._player(("active",), scenario.active) if scenario.active else board.active
        self._stop_if_refused()
        return replace(board, active=active)

    def _fault(
        self, place: Place, message: str, hint: str | None = None, unknown_card: str | None = None
    ) -> None:
        problem = self.board.document.problem(place, message, hint)
        self.problems.append(replace(problem, unknown_card=unknown_card))
        if len(self.problems) >= 20:
            self._stop_if_refused()

    def _stop_if_refused(self) -> None:
        if self.problems:
            raise Refusal(*dict.fromkeys(self.problems))

    def _check_table(self) -> None:
        scenario = self.board.scenario
        players, cards = [p.name for p in self.board.players], [c.name for c in scenario.cards]
        for group, names in (("players", players), ("cards", cards)):
            seen: set[str] = set()
            for number, name in enumerate(names):
                if key(name) in seen:
                    self._fault((group, number), f'"{name}" is listed twice in "{group}"')
                seen.add(key(name))

    def _items(self, place: Place, entry: Entry) -> list[Item]:
        kinds = [kind for kind in _KEYS if getattr(entry, kind) is not None]
        if len(kinds) != 1:
            found = f"has both {' and '.join(kinds[:2])}" if kinds else "does not say what it is"
            self._fault(
                place, f"this entry {found}", f"Give it one of the keys {', '.join(_KEYS)}."
            )
            return []
        kind = kinds[0]
        for stray in sorted(entry.model_fields_set - {kind, "id", *_KEYS[kind].split()}):
            if getattr(entry, stray) not in (Entry.model_fields[stray].default, False):
                self._fault((*place, stray), f'the key "{stray}" does not go with "{kind}"')
        if kind in EVENTS and place[0] == "pool":
            self._fault(place, "a pool cannot hold an event")
        item = Item(entry.id or "", kind, entry, place)
        if kind in ("card", "mutate"):
            item = self._with_card(item, getattr(entry, kind))
        return [item] * entry.count

    def _card(self, name: str) -> Card | None:
        if name not in self.cards:
            self.cards[name] = self.board.find_card(name)
        return self.cards[name]

    def _with_card(self, item: Item, name: str) -> Item:
        card = self._card(name)
        if card is None:
            custom = did_you_mean(name, [each.name for each in self.board.custom.values()])
            what = (
                "no card, and nothing on the board, has"
                if item.kind == "resolve"
                else "no card has"
            )
            hint = self._rejoined(item, name) or custom or lookup.suggest(name)
            message = f'unknown card "{name}": {what} that name'
            self._fault((*item.place, item.kind), message, hint, unknown_card=name)
            return item
        faces = [key(face.name or "") for face in card.faces]
        face = faces.index(key(name)) if key(name) in faces else None
        if item.entry.face:
            if key(item.entry.face) not in faces:
                listed = (*self.board.scenario.board, *self.board.scenario.pool)
                cards = (self._card(each.card) for each in listed if each.card)
                if (doors := doors_named(item.entry.face, cards)) is not None:
                    return replace(item, card=card, face=face, doors=doors)
                hint = f"Its faces are: {'; '.join(str(face.name) for face in card.faces)}."
                self._fault(
                    (*item.place, "face"), f'{card.name} has no face "{item.entry.face}"', hint
                )
            else:
                face = faces.index(key(item.entry.face))
        if item.entry.prototyped:
            if card.layout != "prototype":
                self._fault((*item.place, "prototyped"), f"{card.name} does not have prototype")
            face = 1
        return replace(item, card=card, face=face)

    def _rejoined(self, item: Item, name: str) -> str | None:
        """Spot a name that a YAML list split at its comma."""
        entries = getattr(self.board.scenario, str(item.place[0]))
        index = int(item.place[1])
        before = [f"{entry.card}, {name}" for entry in entries[max(index - 1, 0) : index]]
        for whole in (
            *(f"{name}, {entry.card}" for entry in entries[index + 1 : index + 2]),
            *before,
        ):
            if card := self._card(whole):
                return f'YAML split the name "{card.name}" at its comma: put quotes around it.'
        return None

    def _with_ids(self, items: list[Item]) -> list[Item]:
        """Objects choose their ids first, so that `resolve: X` never takes the id of X."""
        taken: set[str] = set()
        for item in {item.place: item for item in items if item.id}.values():
            if item.id in taken:
                self._fault((*item.place, "id"), f'two entries have the id "{item.id}"')
            taken.add(item.id)
        uses: Counter[str] = Counter()
        ids: dict[int, str] = {}
        for index, item in sorted(enumerate(items), key=lambda pair: pair[1].kind != "card"):
            first_of_its_count = item.id and (index == 0 or items[index - 1].place != item.place)
            ids[index] = stem = item.id or self._stem(item, taken)
            while ids[index] in taken and not first_of_its_count:
                uses[stem] += 1
                ids[index] = f"{stem}#{uses[stem] + 1}"
            taken.add(ids[index])
        return [replace(item, id=ids[n]).having(id=ids[n], count=1) for n, item in enumerate(items)]

    def _stem(self, item: Item, taken: set[str]) -> str:
        if item.kind not in ("card", "mutate", "resolve"):
            return item.kind
        typed: str = getattr(item.entry, item.kind)
        card = item.card or (self._card(typed) if typed not in taken else None)
        return lookup.full_name(typed, card) if card else typed

    def _linked(self, item: Item) -> Item:
        """Replace each name in an entry with the exact id or player that it means."""
        entry = item.entry
        keys: dict[str, Any] = {}
        players: set[str] = set()

        def entry_or_player(at: str, name: str) -> str:
            found = self.board.id_of(name, objects_only=True)
            if not found and (player := self.board.player_of(name)):
                players.add(player)
                return player
            return found or self._object((*item.place, at), name)

        if item.kind == "resolve":
            source = self.board.id_of(str(entry.resolve), objects_only=True)
            item = (
                replace(item, source=source)
                if source
                else self._with_card(item, str(entry.resolve))
            )
            keys["resolve"] = source or entry.resolve
        for at in ("controller", "owner"):
            if name := getattr(entry, at):
                keys[at] = self._player((*item.place, at), name)
        for at in ("exiled_with", "paired_with", "copy_of", *set(EVENTS) - {"end_turn", "mutate"}):
            if name := getattr(entry, at):
                keys[at] = self._object((*item.place, at), name)
        if entry.attached_to:
            keys["attached_to"] = entry_or_player("attached_to", entry.attached_to)
        if item.kind in ("attach", "mutate"):
            if not entry.to:
                self._fault(item.place, f'"{item.kind}" needs the key "to"')
            elif item.kind == "mutate":
                keys["to"] = self._object((*item.place, "to"), entry.to)
            elif key(entry.to) != "nothing":
                keys["to"] = entry_or_player("to", entry.to)
            else:
                keys["to"] = None
        if item.kind == "leaves":
            keys["to"] = key(entry.to or "graveyard")
            if keys["to"] not in ZONES:
                self._fault(
                    (*item.place, "to"),
                    f'"{entry.to}" is not a zone',
                    f"The zones are {', '.join(ZONES)}.",
                )
        if entry.targets:
            keys["targets"] = [entry_or_player("targets", name) for name in entry.targets]
        if entry.choices:
            choices = self._choices((*item.place, "choices"), entry.choices)
            modes = [self._mode(item, mode) for mode in choices.mode]
            keys["choices"] = choices.model_copy(update={"mode": modes}) if modes else choices
        item = replace(item.having(**keys), players=frozenset(players))
        self._check_object(item)
        self._check_event(item)
        if entry.fixed:
            from headjudge.magic.scenario.unstored import with_ignored_parts

            item = with_ignored_parts(self.board, item)
        return item

    def _check_event(self, item: Item) -> None:
        entry = item.entry
        if item.kind not in EVENTS or item.kind == "end_turn":
            return
        name = entry.to if item.kind == "mutate" else getattr(entry, item.kind)
        later = {each.id for each in self.board.items if int(each.place[1]) > int(item.place[1])}
        if name in later:
            self._fault(item.place, f"{name} is listed later, and so is not there yet")
        if item.kind == "attach" and name == entry.to:
            self._fault(item.place, f"{name} cannot be attached to itself")
        if item.card and not any(a.keyword == "mutate" for a in item.card.faces[0].abilities):
            self._fault(item.place, f"{item.card.name} does not have mutate")

    def _check_object(self, item: Item) -> None:
        entry = item.entry
        if item.kind == "put_counters" and not entry.targets:
            self._fault(item.place, '"put_counters" needs "targets"')
        if entry.exiled_with and entry.zone not in (None, "exile"):
            self._fault((*item.place, "zone"), 'a card with "exiled_with" is in exile')
        if entry.copy_of == item.id:
            self._fault((*item.place, "copy_of"), f"{item.id} cannot be a copy of itself")
        if entry.option and item.kind == "card" and not entry.created_by:
            self._fault((*item.place, "option"), 'the key "option" does not go with "card"')
        if entry.created_by and not entry.copy_of:
            self._fault((*item.place, "created_by"), '"created_by" goes with "copy_of"')
        for name in (*item.named(), entry.attached_to, entry.exiled_with):
            named = self.board.by_id.get(name or "")
            if named and (item.place[0], named.place[0]) == ("board", "pool"):
                message = f'"{name}" is only in the pool, so the board cannot name it'
                self._fault(item.place, message)

    def _object(self, place: Place, name: str) -> str:
        if found := self.board.id_meant(name, objects_only=True):
            return found
        objects = [item.id for item in self.board.items if item.kind == "card"]
        split = [
            each for each in objects if key(name) in map(key, each.split(", ")) and ", " in each
        ]
        hint = did_you_mean(name, objects)
        if split:
            hint = f'Did you mean "{split[0]}"? In brackets, put quotes around a name with a comma.'
        self._fault(
            place, f'"{place[-1]}" names "{name}", but no object on the board has that id', hint
        )
        return name

    def _player(self, place: Place, name: str) -> str:
        if found := self.board.player_of(name):
            return found
        known = ", ".join(player.name for player in self.board.players)
        self._fault(place, f'there is no player "{name}"', f"The players are: {known}.")
        return name

    def _choices(self, place: Place, choices: Choices) -> Choices:
        custom = [s for card in self.board.custom.values() for s in card.faces[0].subtypes]
        keys: dict[str, Any] = {
            "player": [self._player((*place, "player"), name) for name in choices.player],
            "object": [self._object((*place, "object"), name) for name in choices.object],
            "name": [self._card_name((*place, "name"), name) for name in choices.name],
            "mode": [mode.strip().lower() for mode in choices.mode],
        }
        try:
            for choice in ("color", "creature_type", "land_type", "card_type"):
                keys[choice] = [spelled(choice, word, custom) for word in getattr(choices, choice)]
            if choices.from_ and choices.to:
                keys["from_"], keys["to"] = replacement(choices.from_, choices.to)
        except BadChoice as bad:
            self._fault(place, *bad.args)
        return choices.model_copy(update={name: value for name, value in keys.items() if value})

    def _mode(self, item: Item, typed: str) -> str:
        if item.entry.effect:
            from headjudge.magic.oracle import compile_effect

            offers: list[Card | Ability] = [compile_effect(item.entry.effect)]
        else:
            named = (self.board.by_id.get(name or "") for name in (item.source, item.entry.copy_of))
            offers = [each.card for each in (item, *named) if each and each.card]
        try:
            return mode_among(typed, offers)
        except BadChoice as bad:
            self._fault((*item.place, "choices"), *bad.args)
            return typed

    def _card_name(self, place: Place, name: str) -> str:
        card = self._card(name)
        if card is None:
            self._fault(place, f'unknown card "{name}"', lookup.suggest(name))
            return name
        names = [str(face.name) for face in card.faces]
        return next((each for each in names if key(each) == key(name)), names[0])
