"""A duel in the form that the page edits: each card has an `id`, and plays name it exactly.

So a play stays with its card when a second copy is added, or the first is taken away.
"""

from collections import Counter
from collections.abc import Iterator
from copy import deepcopy
from typing import Any

from headjudge.core.errors import Refusal
from headjudge.core.files import Document
from headjudge.core.model import Model
from headjudge.yugioh.duel.file_format import Scenario
from headjudge.yugioh.duel.table import Duel, fresh_id

Data = dict[str, Any]

_NAMING = ("activate", "summon", "set", "attack", "target", "pay", "picks", "equipped_to")


def plain(model: Model) -> Data:
    return model.model_dump(mode="json", by_alias=True, exclude_defaults=True)


def in_full(document: Document, with_faults: bool) -> Data:
    scenario = document.validate(Scenario)
    data = {"game": "yugioh", **plain(scenario), "plays": [p.model_dump() for p in scenario.plays]}
    try:
        duel = Duel(document)
    except Refusal:
        if not with_faults:
            raise
        return _named({"state": {player.name: {} for player in scenario.players}} | data)
    state: dict[str, dict[str, list[Data]]] = {player: {} for player in duel.players}
    for name, holdings in scenario.state.items():
        if holdings.deck == []:  # which is not an untracked Deck
            state[duel.players[(duel.player(name) or 1) - 1]]["deck"] = []
    items = [_exact(duel, plain(piece.item) | {"id": piece.id}) for piece in duel.pieces]
    for piece, item in zip(duel.pieces, items, strict=True):
        item.pop("materials", None)
        if piece.host:
            items[piece.host - 1].setdefault("materials", []).append(item)
        else:
            state[duel.players[piece.holder - 1]].setdefault(piece.zone, []).append(item)
    return data | {"state": state, "plays": [_exact(duel, play) for play in data["plays"]]}


def in_short(data: Data) -> Data:
    data = deepcopy(in_full(Document(data), with_faults=True))
    copies = Counter(item["card"] for item in _items(data))
    for item in _items(data):
        if item["id"] == item["card"] and copies[item["card"]] == 1:
            del item["id"]
    for zones in data["state"].values():
        for items in zones.values():
            items[:] = [item["card"] if list(item) == ["card"] else item for item in items]
    return data


def _exact(duel: Duel, keys: Data) -> Data:
    ids = [piece.id for piece in duel.pieces]

    def meant(name: Any) -> Any:
        if isinstance(name, list):
            return list(map(meant, name))
        return ids[number - 1] if (number := duel.number_of(name, ids)) else name  # or a token

    return {key: meant(value) if key in _NAMING else value for key, value in keys.items()}


def _named(data: Data) -> Data:
    taken = [item["id"] for item in _items(data) if "id" in item]
    for item in _items(data):
        taken.append(item.setdefault("id", fresh_id(item["card"], taken)))
    return data


def _items(data: Data) -> Iterator[Data]:
    for zones in data["state"].values():
        for item in (item for items in zones.values() for item in items):
            yield from (item, *item.get("materials", ()))
