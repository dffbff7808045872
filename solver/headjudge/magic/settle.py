"""Applies state-based actions as events, round after round, until none is left (704.3)."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from headjudge.errors import Refusal
from headjudge.magic.board import Board, Item
from headjudge.magic.result import Moment, Result
from headjudge.magic.scenario import Entry

MAX_ROUNDS = 100


def rounds(board: Board, result: Result, solve: Callable[[Board], Result]) -> list[Moment]:
    moments: list[Moment] = []
    while result.state_based_actions:
        if len(moments) == MAX_ROUNDS:
            raise Refusal(f"state-based actions go on past the limit, {MAX_ROUNDS} rounds")
        name = f"round {len(moments) + 1}"
        board = _after(board, result, name)
        result = solve(board)
        moments.append(Moment(after=name, result=result))
    return moments


def _after(board: Board, result: Result, name: str) -> Board:
    """Return the board with the events of one round, which happen at once."""

    def under(*actions: str) -> list[str]:
        found = (each.object for each in result.state_based_actions if each.action in actions)
        return list(dict.fromkeys(found))

    def event(id: str, kind: str, **keys: Any) -> Item:
        return Item(f"{name}: {kind} {id}", kind, Entry(**keys), ("board",))

    going = under("graveyard", "world_rule", "role_rule")
    going = list(dict.fromkeys(going + _legends_let_go(board, result, going)))
    _check_replacements(board, result, going)
    falling, cancelling, saved = (
        [id for id in under(action) if id not in going]
        for action in ("unattach", "cancel_counters", "remove_damage")
    )
    items = [item.having(damage=0) if item.id in saved else item for item in board.items]
    items += [event(id, "attach", attach=id) for id in falling]
    items += [event(id, "cancel_counters", targets=[id]) for id in cancelling]
    items += [event(id, "leaves", leaves=id, to="graveyard") for id in going]
    return replace(board, items=items)


def _check_replacements(board: Board, result: Result, going: list[str]) -> None:
    for action in result.state_based_actions:
        name = action.object
        if action.unless and name in going:
            sources = ", ".join("itself" if each == name else each for each in action.unless)
            message = f"a replacement effect of {sources} may keep {name} from the graveyard"
            hint = "Say where it goes, with an entry such as {leaves: ..., to: exile}."
        elif action.action == "remove_damage" and not _one_umbra(result, name):
            message = f"the controller of {name} chooses which umbra armor saves it (616.1)"
            hint = 'List that Aura under "leaves", and take the damage off.'
        else:
            continue
        raise board.refusal(board.by_id[name], None, message, hint)


def _one_umbra(result: Result, name: str) -> bool:
    auras = (state for state in result.objects.values() if state.attached_to == name)
    return sum(not {"umbra armor", "totem armor"}.isdisjoint(a.keywords) for a in auras) == 1


def _legends_let_go(board: Board, result: Result, going: list[str]) -> list[str]:
    """The choice of 704.5j is the player's: it is read from `keep`, and never made for them."""
    kept = {board.id_of(name, objects_only=True) for name in board.scenario.keep}
    groups: dict[tuple[str, str | None], list[str]] = {}
    for action in result.state_based_actions:
        if action.action == "legend_rule":
            state = result.objects[action.object]
            groups.setdefault((state.controller, state.name), []).append(action.object)
    let_go = []
    for (controller, name), ids in groups.items():
        if len(kept.intersection(ids)) != 1 and not set(ids) <= set(going):
            message = f"the legend rule (704.5j) makes {controller} choose one {name} to keep"
            hint = f'List exactly one of these under "keep": {"; ".join(ids)}.'
            raise Refusal(board.document.problem(("keep",), message, hint))
        let_go += [id for id in ids if id not in kept]
    return let_go
