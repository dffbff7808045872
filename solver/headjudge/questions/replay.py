"""Writes a board that a search found as a scenario, and solves that scenario as a user would."""

from typing import Any

from headjudge.errors import Refusal
from headjudge.files import Document
from headjudge.magic.board import Item
from headjudge.magic.lookback import look_back
from headjudge.magic.reader import read_board
from headjudge.magic.result import Result
from headjudge.magic.scenario import Entry, FixedEffect
from headjudge.magic.solve import solve_board
from headjudge.questions.space import Space

_KEPT = {"players", "active", "starting_life", "facts", "cards", "keep"}
# How much of what an entry fixed it must state: nothing, the values, or the ability too.
_NOTHING, _VALUES, _ALL = range(3)


def scenario_of(space: Space, items: list[Item]) -> dict[str, Any]:
    """An entry carries `fixed` only if it would find something else at its new place."""
    stating = dict.fromkeys((item.id for item in items if item.entry.fixed), _NOTHING)
    while any(level < _ALL for level in stating.values()):
        scenario = _written(space, items, stating)
        try:
            found = look_back(read_board(Document(scenario)), space.reading).board.by_id
        except Refusal:
            break
        wrong = (i.id for i in items if i.id in stating and _essence(i) != _essence(found[i.id]))
        if (first := next(wrong, None)) is None:
            return scenario
        if stating[first] == _ALL:
            break
        stating[first] += 1
    return _written(space, items, dict.fromkeys(stating, _ALL))


def in_full(space: Space, items: list[Item]) -> dict[str, Any]:
    """Return the scenario with all that its entries fixed, which needs no looking back."""
    return _written(space, items, {item.id: _ALL for item in items if item.entry.fixed})


def replay(space: Space, scenario: dict[str, Any], settle: bool = False) -> Result:
    order = ", ".join(
        e if isinstance(e, str) else e.get("id") or e["card"] for e in scenario["board"]
    )
    name = f"{space.typed.document.name or 'the board'}, in the order {order}"
    board = read_board(Document(scenario, name))
    return solve_board(board, space.reading, settle=settle)


def _written(space: Space, items: list[Item], stating: dict[str, int]) -> dict[str, Any]:
    scenario = space.typed.scenario.model_dump(mode="json", include=_KEPT, exclude_defaults=True)
    if space.reading.is_built_in and space.reading.name != "default":
        scenario["reading"] = space.reading.name
    return scenario | {
        "board": [_entry(space, item, stating.get(item.id, _NOTHING)) for item in items]
    }


def _entry(space: Space, item: Item, stating: int) -> str | dict[str, Any]:
    entry = item.entry
    if entry.fixed and stating == _NOTHING:
        typed = space.typed.by_id[item.id].entry
        choices = entry.choices if item.place[0] == "pool" else typed.choices
        entry = entry.model_copy(
            update={"fixed": None, "controller": typed.controller, "choices": choices}
        )
    elif fixed := entry.fixed:
        found = [
            each.model_copy(update={"ended_for": each.ended_for or []}) if each.objects else each
            for each in (fixed, *fixed.then)
        ]
        keys = {"then": found[1:], "ability": fixed.ability if stating == _ALL else None}
        entry = entry.model_copy(update={"fixed": found[0].model_copy(update=keys)})
    written = entry.model_dump(mode="json", exclude_defaults=True)
    if written.get("card") == item.id:
        del written["id"]
    return written["card"] if written.keys() == {"card"} else written


def _essence(item: Item) -> list[Any]:
    """Return what an entry fixed, in a form that does not depend on the order of the board."""
    entry: Entry = item.entry
    assert entry.fixed
    effects = [
        {name: getattr(each, name) for name in FixedEffect.model_fields}
        | {"objects": set(each.objects or ()), "ended_for": set(each.ended_for or ())}
        for each in (entry.fixed, *entry.fixed.then)
    ]
    return [
        entry.controller,
        entry.fixed.ability,
        entry.fixed.wording,
        entry.fixed.grantor,
        effects,
    ]
