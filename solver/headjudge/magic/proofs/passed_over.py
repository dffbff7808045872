"""The part of a scope that names the wording which the boards do not follow."""

from collections.abc import Iterator, Sequence

from headjudge.magic.layers.result import Result
from headjudge.magic.proofs.at_hand import abilities_at_hand
from headjudge.magic.proofs.space import Space, is_added, some_of
from headjudge.magic.scenario.board import Item


def passed_over(space: Space, listed: Result, parts: Sequence[Space] = ()) -> str:
    """Tell what bears on the listed board, and name what else may bear on the other boards.

    `parts` are the spaces that were searched in its place.
    """
    told = [f"{each.card} ({each.text.removesuffix('.')})" for each in listed.ignored]
    tried = [fact for part in parts or [space] for fact in _facts_tried(part)]
    text = f"; facts tried both ways: {', '.join(tried)}" if tried else ""
    text += f"; not followed: {'; '.join(told)}" if told else ""
    known = {each.card for each in listed.ignored}
    others = [item.id for item in _may_bear(space) if not item.card or item.card.name not in known]
    if others:
        text += (
            f"; not followed where it bears on another board: other wording of {some_of(others)}"
        )
    return text


def _facts_tried(space: Space) -> list[str]:
    """No other fact is, so the scope names these."""
    entries = zip(space.board.pool, space.fillings, strict=True) if space.at_most else ()
    tried = {
        f'"{name}" of {item.id}': None
        for item, fillings in entries
        for filling in fillings
        for name in filling.item.entry.facts
        if name not in item.entry.facts
    }
    return list(tried)


def _may_bear(space: Space) -> Iterator[Item]:
    """Yield the entries with a replacement effect, or that resolve with another instruction."""
    board = space.board
    for item in board.by_id.values() if space.is_open or space.at_most else ():
        abilities = abilities_at_hand(board, item)
        if item.kind == "card":
            kinds = ((a, a.acts_as if a.kind == "keyword" else a.kind) for a in abilities)
            parts = [part for a, kind in kinds if kind == "static" for part in a.ignored]
            # An added copy is tried, and how a listed object entered is the same in any order.
            parts = [
                part
                for part in parts
                if part.op != "enters_as_copy" and (part.scope != "own" or is_added(item))
            ]
        else:
            parts = [part for ability in abilities for part in ability.ignored if is_added(item)]
        if parts:
            yield item
