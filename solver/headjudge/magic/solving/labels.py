"""Words for the entries whose ids we made up, such as "Mutavault#2" for an ability."""

from collections import Counter

from headjudge.core.messages import Messages, tr
from headjudge.core.text import listed
from headjudge.magic.scenario.board import Board, Item

_EVENTS = Messages(
    {
        "leaves": "{object}'s change of zone",
        "end_turn": "the end of the turn",
        "attach": "the attaching of {object}",
        "turn_face_up": "the turning up of {object}",
        "turn_face_down": "the turning down of {object}",
        "transform": "the transforming of {object}",
    }
)


def labels(board: Board) -> dict[str, str]:
    """A board that we wrote, or that the workbench holds, states the ids that we made up."""
    unnamed = {("board", n) for n, entry in enumerate(board.scenario.board) if not entry.id}
    found = {
        item.id: label
        for item in board.items
        if (label := _label(item))
        and (tuple(item.place) in unnamed or "#" in item.id or item.id == item.kind)
    }
    totals = Counter(found.values())
    seen: Counter[str] = Counter()
    for id, label in found.items():
        seen[label] += 1
        if totals[label] > 1:
            found[id] = tr(
                "{label} ({seen} of {totals})", label=label, seen=seen[label], totals=totals[label]
            )
    return found


def _label(item: Item) -> str | None:
    if item.kind == "resolve" and item.source:
        return tr("{source}'s ability", source=item.source)
    if item.kind == "put_counters":
        return tr("the counters put on {targets}", targets=listed(item.entry.targets))
    if item.kind in _EVENTS:
        return _EVENTS[item.kind].format(object=getattr(item.entry, item.kind))
    return None
