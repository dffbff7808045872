"""The calls that bring a board about in XMage.

The order of `addCard` is not timestamp order. So a permanent is placed only if no older entry
shares a layer with it, and the rest are played one at a time.
"""

import re
from collections import Counter
from collections.abc import Iterator

from headjudge.magic.cards.vocabulary import COLORS
from headjudge.magic.exports.base import Unstatable
from headjudge.magic.exports.solved import Solved, counter_name, face_of, keys_of, name_of
from headjudge.magic.exports.xmage import java
from headjudge.magic.exports.xmage.rehearsal import END_TURN, Game, Play, props_for
from headjudge.magic.exports.xmage.unsupported import CHOICES, ZONES, asks, check_board
from headjudge.magic.scenario.board import Item
from headjudge.magic.scenario.file_format import Choices

MAX_PLAYS = 20  # the board is solved after each

# Each main phase, with the step at which a test that ends in it stops.
_PHASES = (("PRECOMBAT_MAIN", "BEGIN_COMBAT"), ("POSTCOMBAT_MAIN", "END_TURN"))
_COUNTERS = ("P1P1", "M1M1", "FLYING", "FIRST_STRIKE")
_MANA_COST = re.compile(r"(\{(\d+|[WUBRG](/[WUBRG])?)\})+")


class Script:
    """The `lines` of a test up to `execute()`, or `Unstatable`."""

    def __init__(self, solved: Solved) -> None:
        check_board(solved)
        self.solved, board = solved, solved.board
        other = next(each.name for each in board.players if each.name != board.active)
        self.seats = {board.active: "playerA", other: "playerB"}
        self.cards = [item for item in board.items if item.kind == "card"]
        self.names = Counter(name_of(item) for item in self.cards)
        self.turn, self.phase, self.actor, self.land_played = 1, 0, board.active, False
        self.game = Game([], [], {})
        self.setup: list[str] = []
        self.calls: list[str] = []
        self.placed = list(self._placeable())
        for item in self.placed:
            self._add_card(item, item.zone, *([1, True] if item.entry.tapped else []))
            self.game.placed.append(keys_of(item, without=("attached_to", "counters")))
        for item in board.items:
            self._bring_about(item)
        if len(self.game.later) > MAX_PLAYS:
            raise Unstatable(f"it takes more plays than the limit, {MAX_PLAYS}")
        self.lines = [*self.setup, *self._props(), "", *self.calls, *self._ending()]

    def _placeable(self) -> Iterator[Item]:
        """Yield the objects whose timestamps do not matter, as far as layers can tell."""
        older: set[str] = set()
        swept = False  # something has resolved that took whatever objects there were (611.2c)
        for item in self.solved.board.items:
            layers = self.solved.layers[item.id] - {"7c"}  # its effects only add up
            swept |= item.kind == "resolve" and not item.entry.targets and not item.source
            if item.kind == "card" and item.zone != "battlefield":
                if layers & older:
                    raise Unstatable(f"XMage cannot give {item.id} a timestamp in its zone")
                yield item
            elif item.kind == "card" and (
                _equip_cost(item) or not (layers & older or swept or item.entry.attached_to)
            ):
                yield item
            older |= layers

    def _add_card(self, item: Item, zone: str, *more: int) -> None:
        alias = self._target(item.id) if item.kind == "card" else ""
        name = java.card(name_of(item) + (alias if alias.startswith("@") else ""))
        seat = self.seats[self.solved.controller(item)]
        self.setup.append(java.call("addCard", f"Zone.{ZONES[zone]}", seat, name, *more))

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
                self.game.later.append({"attach": item.id, "to": entry.attached_to})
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
        self.game.later.append(keys_of(item, without=["counters"]))

    def _resolve(self, item: Item) -> None:
        ability, targets = self.solved.resolved(item), item.entry.targets
        if item.source and ability.kind == "activated":
            cost = ability.cost or ""
            self._act(item, "activateAbility", f"{cost}:", cost, targets)
            self.game.later.append(keys_of(item))
        elif not item.source and ability.kind == "spell" and not item.entry.option:
            self._add_card(item, "hand")
            self._act(item, "castSpell", name_of(item), face_of(item).mana_cost, targets)
            spent = {"card": name_of(item), "id": f"{item.id} (spent)", "zone": "graveyard"}
            self.game.later.extend([keys_of(item), spent | {"owner": self.actor}])
        else:
            raise Unstatable(f"only a plain spell or activated ability can be scripted ({item.id})")

    def _act(self, item: Item, method: str, text: str, cost: str, targets: list[str]) -> None:
        if not _MANA_COST.fullmatch(cost):
            raise Unstatable(f"only a cost of plain mana can be scripted ({item.id})")
        player = self.solved.controller(item)
        at_any_time = bool(item.source) or "Instant" in face_of(item).types
        self._wait_for(player, at_any_time, is_land=method == "playLand")
        self.game.plays[len(self.game.later)] = Play(item, player, cost, targets)
        aimed = [java.card("^".join(map(self._target, targets)))] if targets else []
        self.calls.append(java.call(method, *self._when(), java.card(text), *aimed))
        self.calls.append(java.call("waitStackResolved", *self._when()[:2]))

    def _wait_for(self, player: str, at_any_time: bool, is_land: bool) -> None:
        """Go on to the first main phase in which a play comes after all those so far."""
        while True:
            active = list(self.seats)[(self.turn - 1) % 2]
            # Within a phase, all the active player's calls are made before the other's.
            overtakes = player == active != self.actor
            allowed = at_any_time or (player == active and not (is_land and self.land_played))
            if allowed and not overtakes:
                self.actor, self.land_played = player, self.land_played or is_land
                return
            if allowed and self.phase == 0:
                self.phase, self.actor = 1, active
            else:
                self.turn, self.phase, self.land_played = self.turn + 1, 0, False
                self.actor = list(self.seats)[(self.turn - 1) % 2]
                self.game.later.append(END_TURN)

    def _when(self) -> tuple[int, str, str]:
        return self.turn, f"PhaseStep.{_PHASES[self.phase][0]}", self.seats[self.actor]

    def _put_counters(self, id: str, counters: dict[str, int]) -> None:
        for kind, number in counters.items():
            name = self._target(id)
            if counter_name(kind) not in _COUNTERS or name.startswith("@"):
                raise Unstatable(f"the {kind} counters on {id} cannot be scripted")
            counter = f"CounterType.{counter_name(kind)}"
            line = java.call("addCounters", *self._when(), java.card(name), counter, number)
            self.calls.append(line)
            self.game.later.append({"put_counters": {kind: number}, "targets": [id]})

    def _props(self) -> Iterator[str]:
        props = props_for(self.solved, self.game)
        if props:
            yield java.comment("Not part of the board; they change no answer:")
        for each in props:
            seat, name = self.seats[each["controller"]], java.card(each["card"])
            yield java.call("addCard", "Zone.BATTLEFIELD", seat, name, each["count"])

    def _ending(self) -> Iterator[str]:
        # Each player's choices are a queue: those of placed cards are asked for first.
        later = [item for item in self.solved.board.items if item not in self.placed]
        for item in (*self.placed, *later):
            choices, seat = item.entry.choices or Choices(), self.solved.controller(item)
            words = [COLORS[color].title() for color in choices.color]
            words += [word for kind in CHOICES[1:] for word in getattr(choices, kind)]
            yield from (java.call("setChoice", self.seats[seat], java.card(w)) for w in words)
        for item in self.cards if later else ():
            if any(each.kind == "triggered" for each in face_of(item).abilities):
                yield java.comment(f"If an ability of {name_of(item)} triggers, script it here.")
        asking = [name_of(item) for item in self.cards if asks(item)]
        if asking:
            yield java.comment(f"Any answer will do as these enter: {'; '.join(asking)}.")
        yield java.call("setStrictChooseMode", not asking)
        yield java.call("setStopAt", self.turn, f"PhaseStep.{_PHASES[self.phase][1]}")
        yield java.call("execute")


def _equip_cost(item: Item) -> str | None:
    """Return the cost of attaching an Equipment that the board has attached."""
    costs = [each.cost for each in face_of(item).abilities if each.keyword == "equip"]
    return costs[0] if item.entry.attached_to and len(costs) == 1 else None
