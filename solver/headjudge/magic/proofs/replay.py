"""Writes a board that a search found as a scenario, and solves that scenario as a user would."""

from typing import Any

from headjudge.core.errors import Refusal
from headjudge.core.files import Document
from headjudge.magic.layers.result import Result
from headjudge.magic.proofs.space import Space, is_added
from headjudge.magic.scenario.board import Item
from headjudge.magic.scenario.entries import read_board
from headjudge.magic.scenario.file_format import Entry, FixedEffect
from headjudge.magic.solving.solve import solve_board
from headjudge.magic.timeline.walk import walk

_KEPT = {"players", "active", "starting_life", "facts", "cards", "keep"}
# How much of what an entry fixed it must state: nothing, the values, or the ability too.
_NOTHING, _VALUES, _ALL = range(3)


def scenario_of(space: Space, items: list[Item]) -> dict[str, Any]:
    """A listed entry carries `fixed` only if it would find something else at its new place."""
    stating = dict.fromkeys(_frozen(items), _NOTHING)
    while any(level < _ALL for level in stating.values()):
        scenario = _written(space, items, stating)
        try:
            found = walk(read_board(Document(scenario)), space.reading).board.by_id
        except Refusal:
            break
        wrong = (i.id for i in items if i.id in stating and _essence(i) != _essence(found[i.id]))
        if (first := next(wrong, None)) is None:
            return scenario
        if stating[first] == _ALL:
            break
        stating[first] += 1
    return in_full(space, items)


def in_full(space: Space, items: list[Item]) -> dict[str, Any]:
    """Return the scenario with all that its listed entries fixed, which is quicker to solve."""
    return _written(space, items, dict.fromkeys(_frozen(items), _ALL))


def named(space: Space, scenario: dict[str, Any]) -> Document:
    """Return a board of the space as a document, which a refusal names by its order."""
    order = ", ".join(
        e if isinstance(e, str) else e.get("id") or e["card"] for e in scenario["board"]
    )
    return Document(scenario, f"{space.typed.document.name or 'the board'}, in the order {order}")


def replay(space: Space, scenario: dict[str, Any], settle: bool = False) -> Result:
    return solve_board(read_board(named(space, scenario)), space.reading, settle=settle)


def _frozen(items: list[Item]) -> list[str]:
    return [item.id for item in items if item.entry.fixed and not is_added(item)]


def _written(space: Space, items: list[Item], stating: dict[str, int]) -> dict[str, Any]:
    scenario = space.typed.scenario.model_dump(mode="json", include=_KEPT, exclude_defaults=True)
    if "keep" in scenario:
        ids = (space.typed.id_of(name, objects_only=True) for name in scenario["keep"])
        scenario["keep"] = [id for id in ids if any(item.id == id for item in items)]
    if space.reading.is_built_in and space.reading.name != "default":
        scenario["reading"] = space.reading.name
    return scenario | {"board": [_entry(space, item, stating.get(item.id)) for item in items]}


def _entry(space: Space, item: Item, stating: int | None) -> str | dict[str, Any]:
    entry = space.typed.by_id[item.id].entry if stating == _NOTHING else item.entry
    if stating == _VALUES and entry.fixed:
        entry = entry.model_copy(update={"fixed": entry.fixed.model_copy(update={"ability": None})})
    written = entry.model_dump(mode="json", exclude_defaults=True)
    if item.kind == "attach":
        written.setdefault("to", "nothing")
    names = [item.card.name, *(face.name for face in item.card.faces)] if item.card else []
    if written.get("card") == item.id and item.id in names:  # any other spelling is no default id
        del written["id"]
    return written["card"] if written.keys() == {"card"} else written


def _essence(item: Item) -> list[Any]:
    """Return what an entry fixed, in a form that does not depend on the order of the board."""
    entry: Entry = item.entry
    assert entry.fixed
    effects = [
        {name: getattr(each, name) for name in FixedEffect.model_fields}
        | {"objects": set(each.objects or ()), "ended_for": None}
        for each in (entry.fixed, *entry.fixed.then)
    ]
    return [
        entry.controller,
        entry.fixed.ability,
        entry.fixed.wording,
        entry.fixed.grantor,
        effects,
    ]
