"""The calls that bring a board about in XMage.

The order of `addCard` is not timestamp order. So a permanent is placed only if no older entry
shares a layer with it, and the rest are played one at a time, with mana from added sources. The
game that this makes is replayed through the solver, play by play.
"""

import re
import tomllib
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from headjudge.cards import lookup
from headjudge.cards.effects import Amount, Condition, Selector, Values
from headjudge.cards.vocabulary import COLORS, mana_symbols, symbol_colors, symbol_value
from headjudge.exports.base import Unstatable
from headjudge.exports.solved import (
    Keys,
    Objects,
    Solved,
    counter_name,
    face_of,
    keys_of,
    name_of,
    require_only,
    zone_of,
)
from headjudge.exports.xmage import java
from headjudge.magic.board import Item
from headjudge.magic.expressions import parts
from headjudge.magic.scenario import Choices

MAX_PLAYS = 20  # the board is solved after each

_PROPS = tomllib.loads(Path(__file__).with_name("props.toml").read_text(encoding="utf-8"))
_PHASE = "PhaseStep.PRECOMBAT_MAIN"
_ZONES = {"battlefield": "BATTLEFIELD", "hand": "HAND", "graveyard": "GRAVEYARD", "exile": "EXILED"}
_COUNTERS = ("P1P1", "M1M1", "FLYING", "FIRST_STRIKE")
_CHOICES = ("color", "creature_type", "land_type", "card_type", "name")
_KEYS = {
    "card": ["card", "controller", "owner", "zone", "tapped", "counters", "attached_to", *_CHOICES],
    "resolve": ["resolve", "controller", "targets", "option", *_CHOICES],
    "put_counters": ["put_counters", "targets"],
}
_MANA_COST = re.compile(r"(\{(\d+|[WUBRG](/[WUBRG])?)\})+")


class Play(NamedTuple):
    """Something that a player does, once `after` entries of the game have happened."""

    item: Item
    player: str
    cost: str
    targets: list[str]
    after: int


class Script:
    """The `lines` of a test up to `execute()`, or `Unstatable`."""

    def __init__(self, solved: Solved) -> None:
        _check_board(solved)
        self.solved, board = solved, solved.board
        other = next(each.name for each in board.players if each.name != board.active)
        self.seats = {board.active: "playerA", other: "playerB"}
        self.cards = [item for item in board.items if item.kind == "card"]
        self.names = Counter(name_of(item) for item in self.cards)
        self.turn, self.land_played = 1, False
        self.game: list[Keys] = []  # what happens, as entries
        self.plays: list[Play] = []
        self.setup: list[str] = []
        self.calls: list[str] = []
        self.placed = list(self._placeable())
        for item in self.placed:
            self._place(item)
        for item in board.items:
            self._bring_about(item)
        if len(self.plays) > MAX_PLAYS:
            raise Unstatable(f"it takes more plays than the limit, {MAX_PLAYS}")
        self.lines = [*self.setup, *self._props(), "", *self.calls, *self._ending()]

    def _placeable(self) -> Iterator[Item]:
        """Yield the objects whose timestamps do not matter, as far as layers can tell."""
        older: set[str] = set()
        fixed_on: set[str] | None = None  # the objects that there were when something resolved
        for place, item in enumerate(self.solved.board.items):
            layers = self.solved.layers[item.id] - {"7c"}  # its effects only add up
            if item.kind == "resolve" and not item.entry.targets and not item.source:
                fixed_on = {each.id for each in self.solved.board.items[:place]}
            elif item.kind == "card":
                early = not layers & older and fixed_on is None and not item.entry.attached_to
                if zone_of(item) != "battlefield" and layers & older:
                    raise Unstatable(f"XMage cannot give {item.id} a timestamp in its zone")
                if early or zone_of(item) != "battlefield" or _equip_cost(item):
                    yield item
            older |= layers

    def _place(self, item: Item) -> None:
        self._add_card(item, zone_of(item), *([1, True] if item.entry.tapped else []))
        self.game.append(keys_of(item, without=("attached_to", "counters")))

    def _add_card(self, item: Item, zone: str, *more: int) -> None:
        alias = self._target(item.id) if item.kind == "card" else ""
        name = name_of(item) + (alias if alias.startswith("@") else "")
        seat = self.seats[self.solved.controller(item)]
        self.setup.append(
            java.call("addCard", f"Zone.{_ZONES[zone]}", seat, java.card(name), *more)
        )

    def _target(self, id: str) -> str:
        """Return an object's name, or an alias if another has that name."""
        item = self.solved.board.by_id[id]
        shared = self.names[name_of(item)] > 1
        return f"@card{self.cards.index(item) + 1}" if shared else name_of(item)

    def _bring_about(self, item: Item) -> None:
        entry = item.entry
        if item.kind == "put_counters":
            for target in entry.targets:
                self._put_counters(target, entry.put_counters or {})
        elif item.kind == "resolve":
            self._resolve(item)
        else:
            if item not in self.placed:
                self._play_card(item)
            elif entry.attached_to and (cost := _equip_cost(item)):
                self._act(item, "activateAbility", "Equip", cost, [entry.attached_to])
                self.game.append({"attach": item.id, "to": entry.attached_to})
            self._put_counters(item.id, entry.counters)

    def _play_card(self, item: Item) -> None:
        face, host = face_of(item), item.entry.attached_to
        if item.entry.tapped or (host and "Aura" not in face.subtypes):
            raise Unstatable(f"{item.id} cannot be played as it stands on the board")
        self._add_card(item, "hand")
        if "Land" in face.types:
            self._act(item, "playLand", name_of(item), "{0}", [])
        else:
            self._act(item, "castSpell", name_of(item), face.mana_cost, [host] if host else [])
        self.game.append(keys_of(item, without=["counters"]))

    def _resolve(self, item: Item) -> None:
        ability, targets = self.solved.resolved(item), item.entry.targets
        if item.source and ability.kind == "activated":
            cost = ability.cost or ""
            self._act(item, "activateAbility", f"{cost}:", cost, targets)
            self.game.append(keys_of(item))
        elif not item.source and ability.kind == "spell" and not item.entry.option:
            self._add_card(item, "hand")
            self._act(item, "castSpell", name_of(item), face_of(item).mana_cost, targets)
            spent = {"card": name_of(item), "id": f"{item.id} (spent)", "zone": "graveyard"}
            self.game += [keys_of(item), spent | {"owner": self.solved.controller(item)}]
        else:
            raise Unstatable(f"only a plain spell or activated ability can be scripted ({item.id})")

    def _act(self, item: Item, method: str, text: str, cost: str, targets: list[str]) -> None:
        if not _MANA_COST.fullmatch(cost):
            raise Unstatable(f"only a cost of plain mana can be scripted ({item.id})")
        player, is_land = self.solved.controller(item), method == "playLand"
        at_any_time = item.kind == "resolve" and not (
            item.card and "Sorcery" in face_of(item).types
        )
        while not at_any_time and (self._active() != player or (is_land and self.land_played)):
            self.turn, self.land_played = self.turn + 1, False
            self.game.append({"end_turn": True})
        self.land_played |= is_land
        self.plays.append(Play(item, player, cost, targets, len(self.game)))
        aimed = [java.card("^".join(map(self._target, targets)))] if targets else []
        when = self.turn, _PHASE, self.seats[player]
        self.calls.append(java.call(method, *when, java.card(text), *aimed))
        self.calls.append(java.call("waitStackResolved", self.turn, _PHASE))

    def _active(self) -> str:
        return list(self.seats)[(self.turn - 1) % 2]

    def _put_counters(self, id: str, counters: dict[str, int]) -> None:
        for kind, number in counters.items():
            name = self._target(id)
            if counter_name(kind) not in _COUNTERS or name.startswith("@"):
                raise Unstatable(f"the {kind} counters on {id} cannot be scripted")
            when = (
                self.turn,
                _PHASE,
                self.seats[self.solved.controller(self.solved.board.by_id[id])],
            )
            counter = f"CounterType.{counter_name(kind)}"
            self.calls.append(java.call("addCounters", *when, java.card(name), counter, number))
            self.game.append({"put_counters": {kind: number}, "targets": [id]})

    def _props(self) -> list[str]:
        """Return the calls that add mana sources which work throughout and disturb nothing."""
        causes = []
        for sources in _PROPS["mana"] if self._mana_needed() else _PROPS["mana"][:1]:
            props = self._prop_entries(dict(zip(COLORS, sources, strict=True)))
            try:
                self._replay(props)
            except Unstatable as cause:
                causes.append(cause)
                continue
            lines = [
                java.call(
                    "addCard",
                    "Zone.BATTLEFIELD",
                    self.seats[each["controller"]],
                    java.card(each["card"]),
                    each["count"],
                )
                for each in props
            ]
            return lines and [java.comment("Not part of the board; they change no answer:"), *lines]
        raise causes[-1]

    def _mana_needed(self) -> dict[tuple[str, str], int]:
        """XMage picks what to tap, so each colour has enough to pay all generic costs too."""
        pips: defaultdict[str, Counter[str]] = defaultdict(Counter)
        flexible: Counter[str] = Counter()
        for play in self.plays:
            for symbol in mana_symbols(play.cost):
                colors = symbol_colors(symbol)
                if colors:
                    pips[play.player][colors[0]] += len(colors) == 1
                if len(colors) != 1:
                    flexible[play.player] += symbol_value(symbol)
        return {
            (player, color): number + flexible[player]
            for player in self.seats
            for color, number in (pips[player] or {"W": 0}).items()
            if number + flexible[player]
        }

    def _prop_entries(self, sources: dict[str, str]) -> list[Keys]:
        props = [
            {"card": sources[color], "controller": who, "count": n, "id": f"{{{color}}} of {who}"}
            for (who, color), n in self._mana_needed().items()
        ]
        in_six = [item for item in self.solved.board.items if "6" in self.solved.layers[item.id]]
        if in_six and self.plays and not any(item in self.placed for item in in_six):
            keys = {"controller": self.solved.board.active, "count": 1, "id": "the primer"}
            props.append({"card": _PROPS["primer"]} | keys)
        return props

    def _replay(self, props: list[Keys]) -> None:
        if any(each["card"] in self.names for each in props):
            raise Unstatable("an added card would share its name with one of the board")
        if not self.solved.same_test([*props, *self.game]):
            raise Unstatable("playing it out, with mana sources and turns, changes the answer")
        plays = {play.after: play for play in self.plays}
        for length in range(len(self.placed), len(self.game) + 1):
            now = self.solved.replay([*props, *self.game[:length]])
            for action in now.state_based_actions:
                raise Unstatable(f"a state-based action would act on {action.object} on the way")
            if length in plays:
                _check_play(plays[length], now.objects)
            if self.game[length : length + 1] == [{"end_turn": True}] and _triggering(now.objects):
                raise Unstatable("a turn must pass, and a triggered ability may act meanwhile")

    def _ending(self) -> Iterator[str]:
        # Each player's choices are a queue: those of placed cards are asked for first.
        later = [item for item in self.solved.board.items if item not in self.placed]
        for item in (*self.placed, *later):
            choices, seat = item.entry.choices or Choices(), self.solved.controller(item)
            words = [COLORS[color].title() for color in choices.color]
            words += [word for kind in _CHOICES[1:] for word in getattr(choices, kind)]
            yield from (java.call("setChoice", self.seats[seat], java.card(w)) for w in words)
        for item in later:
            if item.kind == "card" and any(a.kind == "triggered" for a in face_of(item).abilities):
                yield java.comment(f"If an ability of {name_of(item)} triggers, script it here.")
        asking = [name_of(item) for item in self.cards if _asks(item)]
        if asking:
            yield java.comment(f"Any answer will do as these enter: {'; '.join(asking)}.")
        yield java.call("setStrictChooseMode", not asking)
        yield java.call("setStopAt", self.turn, "PhaseStep.BEGIN_COMBAT")
        yield java.call("execute")


def _check_board(solved: Solved) -> None:
    board, scenario = solved.board, solved.scenario
    table = [each.model_dump(exclude_defaults=True, exclude={"name"}) for each in board.players]
    if table != [{}, {}] or scenario.facts or "starting_life" in scenario.model_fields_set:
        raise Unstatable("an XMage test has two players, as they start a game")
    for item in board.items:
        require_only(item, _KEYS.get(item.kind, ()), "an XMage test")
        if item.players or zone_of(item) not in _ZONES:
            raise Unstatable(f"an XMage test cannot state where {item.id} is, or what it aims at")
        if item.card and (board.custom or lookup.is_token(item.card) or item.face):
            raise Unstatable(f"an XMage test takes only real cards, front face up ({item.id})")
        if item.kind == "card":
            _check_card(solved, item)
    solved.require_stable("XMage")
    for item in board.items:
        if item.card and solved.layers[item.id] and any(map(_is_disturbed, parts(face_of(item)))):
            raise Unstatable(f"{item.id} looks at hands, libraries or what is tapped")


def _check_card(solved: Solved, item: Item) -> None:
    face = face_of(item)
    if solved.owner(item) != solved.controller(item):
        raise Unstatable(f"an XMage test cannot give {item.id} to a player who does not own it")
    gets_counters = any(each.enters == "with_counters" or each.chapters for each in face.abilities)
    unscripted = gets_counters or (_asks(item) and "Land" not in face.types)
    if unscripted and zone_of(item) == "battlefield":
        raise Unstatable(f"{item.id} does something as it enters that the board does not state")


def _is_disturbed(node: object) -> bool:
    if isinstance(node, Amount | Condition):
        words = (each.items for each in parts(node) if isinstance(each, Values))
        return any(items in (("hand",), ("library",)) for items in words)
    return isinstance(node, Selector) and (node.name == "tapped" or node.op == "top")


def _asks(item: Item) -> bool:
    """Tell whether a card asks something as it enters that the board does not answer."""
    asks = any(each.enters == "as_it_enters" for each in face_of(item).abilities)
    return asks and zone_of(item) == "battlefield" and not item.entry.choices


def _equip_cost(item: Item) -> str | None:
    """Return the cost of attaching an Equipment that the board has attached."""
    costs = [each.cost for each in face_of(item).abilities if each.keyword == "equip"]
    return costs[0] if item.entry.attached_to and len(costs) == 1 else None


def _triggering(objects: Objects) -> bool:
    permanents = (state for state in objects.values() if state.zone == "battlefield")
    return any(each.kind == "triggered" for state in permanents for each in state.abilities)


def _check_play(play: Play, objects: Objects) -> None:
    """Check that a play can be paid for and aimed, on the board as it then stands."""
    item = play.item
    symbols = [symbol_colors(symbol) for symbol in mana_symbols(play.cost) if symbol != "0"]
    sources = {color: objects.get(f"{{{color}}} of {play.player}") for color in COLORS}
    working = {
        color
        for color, state in sources.items()
        if state and state.controller == play.player and color in state.mana
    }
    if not all(colors[0] in working if colors else working for colors in symbols):
        raise Unstatable(f"the effects before {item.id} leave no source of mana to pay for it")
    equips = item.kind == "card" and item.id in objects
    if equips and (
        "equip" not in objects[item.id].keywords
        or any(objects[id].controller != play.player for id in (item.id, *play.targets))
    ):
        raise Unstatable(f"the equip ability of {item.id} cannot put it where the board has it")
    if equips or item.source:
        start = "equip" if equips else f"{play.cost}:"
        own = [state for state in objects.values() if state.controller == play.player]
        if (
            sum(each.text.lower().startswith(start.lower()) for s in own for each in s.abilities)
            > 1
        ):
            raise Unstatable(
                f"XMage finds an ability by how it starts, as does another ({item.id})"
            )
    for id in play.targets:
        if id not in objects:
            raise Unstatable(f"{id} is not there yet when {item.id} is played")
        foreign = objects[id].controller != play.player
        shields = ("shroud", "protection", *(("hexproof", "ward") if foreign else ()))
        if any(keyword.startswith(shields) for keyword in objects[id].keywords):
            raise Unstatable(f"{item.id} may be unable to target {id}")
