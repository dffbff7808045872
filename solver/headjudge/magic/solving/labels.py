"""Words for the entries whose ids we made up, such as "Mutavault#2" for an ability."""

from collections import Counter

from headjudge.magic.scenario.board import Board, Item

_EVENTS = {
    "leaves": "{}'s change of zone",
    "end_turn": "the end of the turn",
    "attach": "the attaching of {}",
    "turn_face_up": "the turning up of {}",
    "turn_face_down": "the turning down of {}",
    "transform": "the transforming of {}",
}


def labels(board: Board) -> dict[str, str]:
    unnamed = {("board", n) for n, entry in enumerate(board.scenario.board) if not entry.id}
    found = {
        item.id: label
        for item in board.items
        if (label := _label(item)) and tuple(item.place) in unnamed
    }
    totals = Counter(found.values())
    seen: Counter[str] = Counter()
    for id, label in found.items():
        seen[label] += 1
        if totals[label] > 1:
            found[id] = f"{label} ({seen[label]} of {totals[label]})"
    return found


def _label(item: Item) -> str | None:
    if item.kind == "resolve" and item.source:
        return f"{item.source}'s ability"
    if item.kind == "put_counters":
        return f"the counters put on {' and '.join(item.entry.targets)}"
    if item.kind in _EVENTS:
        return _EVENTS[item.kind].format(getattr(item.entry, item.kind))
    return None
