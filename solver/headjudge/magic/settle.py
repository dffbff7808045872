"""Applies state-based actions as events, round after round, until none is left (704.3)."""

from collections.abc import Callable
from dataclasses import replace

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
        going = [
            a.object
            for a in result.state_based_actions
            if a.action not in ("unattach", "legend_rule")
        ]
        going += _legends_let_go(board, result, going)
        falling = [
            a.object
            for a in result.state_based_actions
            if a.action == "unattach" and a.object not in going
        ]
        events = [
            Item(f"{name}: {id}", "attach", Entry(attach=id), ("board",))
            for id in dict.fromkeys(falling)
        ]
        events += [
            Item(f"{name}: {id}", "leaves", Entry(leaves=id, to="graveyard"), ("board",))
            for id in dict.fromkeys(going)
        ]
        board = replace(board, items=[*board.items, *events])
        result = solve(board)
        moments.append(Moment(after=name, result=result))
    return moments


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
