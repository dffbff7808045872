"""A board as a saved game of phase.rs.

The game is edited as data, because playing cards would run triggers and state-based actions.
Loading it runs the layers and nothing else. Spells and abilities are resolved by phase.rs itself.
"""

import json
from collections.abc import Iterator

import phase
from faces import COLORS, Cards, Json, Skip, from_request, unread

from headjudge.magic.cards.vocabulary import SUBTYPES

_OBJECT_KEYS = {"card", "controller", "owner", "zone", "token", "tapped", "face", "counters"}
_KEYS = {
    "card": _OBJECT_KEYS | {"attached_to", "exiled_with", "copy_of", "damage"},
    "resolve": {"resolve", "controller", "targets", "option"},
    "effect": {"effect", "controller", "targets"},
    "put_counters": {"put_counters", "targets"},
}
_CHOICES = {"color": "Color", "creature_type": "CreatureType", "land_type": "BasicLandType"}
_COUNTERS = {"+1/+1": "P1P1", "-1/-1": "M1M1"}
_CONTINUOUS = {
    *("GenericEffect", "Animate", "BecomeCopy", "Pump", "PumpAll", "SwitchPT", "DoublePT"),
    *("DoublePTAll", "GainControl", "GainControlAll", "ExchangeControl"),
}
_BLANK = {"name": "Blank", "types": ["Land"], "oracle_text": ""}


class Table:
    def __init__(self, request: Json, cards: Cards) -> None:
        self.request, self.cards = request, cards
        self.players = [player["name"] for player in request["players"]]
        self.objects: dict[str, Json] = {}  # by the request's ids
        self.faces: dict[int, Json] = {}  # by phase.rs's
        if request.get("facts") or any(len(player) > 2 for player in request["players"]):
            raise Skip("the adapter cannot state facts about the game or a player")
        if not 2 <= len(self.players) <= 6:
            raise Skip("phase.rs seats from 2 to 6 players")
        self.state = self._empty_game()
        for entry in request["board"]:
            self._add(entry)
        for entry in request["board"]:  # an entry may be tied to a later one
            self._tie(entry)

    def load(self, **changes: object) -> phase.Game:
        return self.engine.load_game(self.state | changes)

    def _dealt(self, face: Json, players: int = 2) -> Json:
        """Return a new game in which each player holds that card."""
        self.engine = phase.Engine.from_json(json.dumps({face["name"].lower(): face}))
        first, second, *others = [[face["name"]]] * players
        game = self.engine.new_game(
            first, second, extra_players=others, format="FreeForAll", first_player=0
        )
        return game.state()["state"]

    def _empty_game(self) -> Json:
        state = self._dealt(from_request(_BLANK), len(self.players))
        for seat, player in zip(state["players"], self.request["players"], strict=True):
            seat.update(hand=[], library=[], life=player["life"])
        state.update(
            objects={},
            active_player=self.players.index(self.request["active"]),
            phase="PreCombatMain",
            waiting_for={"type": "Priority", "data": {"player": 0}},
            all_creature_types=list(SUBTYPES["creature_type"]),
        )
        return state

    def _add(self, entry: Json) -> None:
        kind = next((kind for kind in _KEYS if kind in entry), "")
        choices = entry.get("choices", {})
        odd = entry.keys() - _KEYS.get(kind, set()) - {"id", "choices"}
        odd |= choices.keys() - {*_CHOICES, "x"}
        if odd or entry.get("zone") == "stack":
            raise Skip(f"the adapter cannot state {', '.join(sorted(odd)) or 'the stack'}")
        targets = [self._object(id) for id in entry.get("targets", [])]
        if kind == "put_counters":
            for target in targets:
                _add_counters(target, entry["put_counters"])
            return
        source = self.objects.get(entry.get("resolve", "")) or self._create(entry)
        face = self.faces[source["id"]]
        if chosen := list(_chosen(choices)):
            source["chosen_attributes"] = chosen
        if kind != "card":
            if face.get("parse_warnings"):
                raise Skip(f"phase.rs does not read all of {face['name']}")
            self._resolve(entry, source, face["abilities"] + face["triggers"], targets)
            return
        _check_read(face)
        self.objects[entry["id"]] = source
        _add_counters(source, entry.get("counters", {}))
        if entry.get("attached_to") in self.objects:  # now, for what resolves after it
            self._tie(entry)
        if "copy_of" in entry:
            self._resolve(entry, source, face["replacements"], [self._object(entry["copy_of"])])

    def _object(self, id: str) -> Json:
        if id not in self.objects:
            raise Skip(f"the adapter cannot aim at {id}: it is a player, or comes later")
        return self.objects[id]

    def _create(self, entry: Json) -> Json:
        """Put a card in its zone. One that only resolves lies in exile."""
        if "effect" in entry:
            text = {"name": entry["id"], "types": ["Instant"], "oracle_text": entry["effect"]}
            face = from_request(text)
        else:
            name = entry.get("card") or entry["resolve"]
            cards = self.request["card_data"]
            whole = name if name in cards else next(n for n in cards if name in n.split(" // "))
            face = self.cards.face(self.request, whole, entry.get("face", name))
        state, zone = self.state, entry.get("zone", "exile")
        number, timestamp = state["next_object_id"], state["next_timestamp"]
        state.update(next_object_id=number + 1, next_timestamp=timestamp + 1)
        controller = self.players.index(entry["controller"])
        owner = self.players.index(entry.get("owner", entry["controller"]))
        created = self._dealt(face)["objects"]["1"]
        created.update(
            id=number,
            card_id=number,
            timestamp=timestamp,
            zone=zone.title(),
            owner=owner,
            controller=controller,
            base_controller=controller,
            is_token=entry.get("token", False),
            tapped=entry.get("tapped", False),
            transformed="face" in entry,
            damage_marked=entry.get("damage", 0),
        )
        holder = state["players"][owner] if zone in ("hand", "library", "graveyard") else state
        holder["command_zone" if zone == "command" else zone].append(number)
        state["objects"][str(number)], self.faces[number] = created, face
        return created

    def _tie(self, entry: Json) -> None:
        tied = self.objects.get(entry["id"], {})
        if "attached_to" in entry and not tied["attached_to"]:
            if any("Bestow" in keyword for keyword in tied["keywords"]):
                raise Skip("the adapter cannot state bestow")
            host = self._object(entry["attached_to"])
            tied["attached_to"] = {"type": "Object", "data": host["id"]}
            host["attachments"].append(tied["id"])
        if "exiled_with" in entry:
            link = {"exiled_id": tied["id"], "source_id": self._object(entry["exiled_with"])["id"]}
            self.state["exile_links"].append(link | {"kind": "TrackedBySource"})

    def _resolve(self, entry: Json, source: Json, listed: list[Json], targets: list[Json]) -> None:
        """Resolve an ability in a copy of the game, and keep only the effects that it leaves."""
        steps = _steps_of(entry, listed)
        if len(steps) > 1 and len(targets) > 1:
            raise Skip(f"the adapter cannot tell which target of {entry['id']} goes where")
        seat = entry.get("controller")
        controller = self.players.index(seat) if seat else None
        if controller is None:
            controller = self.load().object(source["id"])["controller"]
        common = {"source_id": source["id"], "controller": controller}
        ability = None
        for step in reversed(steps):
            aims = step["effect"].get("target", {}) not in (None, {"type": "SelfRef"})
            ability = common | {
                "effect": step["effect"],
                "duration": step["duration"],
                "targets": [{"Object": target["id"]} for target in targets if aims],
                "chosen_x": entry.get("choices", {}).get("x"),
                "sub_ability": ability,
            }
        kind = {"type": "ActivatedAbility", "data": common | {"ability": ability}}
        item = common | {"id": self.state["next_object_id"], "kind": kind}
        game = self.load(stack=[item], priority_passes=list(range(1, len(self.players))))
        game.apply(0, {"type": "PassPriority"})
        after, first = game.state()["state"], self.state["next_continuous_effect_id"]
        made = [each for each in after["transient_continuous_effects"] if each["id"] >= first]
        if not made:
            raise Skip(f"{entry['id']} left no effect: its target may be illegal or have died")
        self.state["transient_continuous_effects"] += made
        self.state.update(
            {key: after[key] for key in ("next_continuous_effect_id", "next_timestamp")}
        )


def _steps_of(entry: Json, abilities: list[Json]) -> list[Json]:
    """Return the instructions that make continuous effects, of the ability that an entry means."""
    options = []
    for ability in abilities:
        steps, step = [], ability.get("execute", ability)
        while step:
            steps.append(step)
            step = step["sub_ability"]
        if any(step["effect"]["type"] in _CONTINUOUS for step in steps):
            options.append(steps)
    match entry.get("option", [1]):
        case [int(number)] if 0 < number <= len(options):
            steps = options[number - 1]
        case _:
            raise Skip(f"phase.rs has no such continuous effect for {entry['id']}")
    if unread(steps[0]):
        raise Skip(f"phase.rs does not read all of {entry['id']}")
    steps = [step for step in steps if step["effect"]["type"] in _CONTINUOUS]
    if any(step.get(key) for step in steps for key in ("condition", "player_scope", "repeat_for")):
        raise Skip(f"the adapter cannot resolve the conditions of {entry['id']}")
    return steps


def _check_read(face: Json) -> None:
    """A line that phase.rs cannot place at all becomes a spell ability that does nothing."""
    is_spell = {"Instant", "Sorcery"} & set(face["card_type"]["core_types"])
    lost = [] if is_spell else [each for each in face["abilities"] if each["kind"] == "Spell"]
    layered = [each for each in face["static_abilities"] if each["mode"] == "Continuous"]
    if unread([lost, layered]) or (layered and face.get("parse_warnings")):
        raise Skip(f"phase.rs does not read all of {face['name']}")


def _chosen(choices: Json) -> Iterator[Json]:
    for key, kind in _CHOICES.items():
        yield from ({"type": kind, "value": COLORS.get(w, w)} for w in choices.get(key, []))


def _add_counters(holder: Json, counters: dict[str, int]) -> None:
    for kind, number in counters.items():
        name = _COUNTERS.get(kind, kind)
        holder["counters"][name] = holder["counters"].get(name, 0) + number
