"""What a board may leave out, though its cards would then just die: the page asks for it."""

from collections.abc import Iterator

from headjudge.magic.layers.result import Result
from headjudge.magic.scenario.board import Board, Item
from headjudge.web.views.objects import View


def prompts(board: Board, result: Result) -> list[View]:
    """Each is shaped as a problem is, with a `place` and the key that it `needs`."""
    moved = {item.entry.attach or item.entry.leaves for item in board.items}
    noted = {each.card for each in result.ignored}
    found: dict[tuple[object, ...], View] = {}
    for item in board.items:
        entry = item.entry
        is_shown = item.zone == "battlefield" and not (entry.face_down or entry.cloaked)
        if item.kind == "card" and is_shown and item.id not in moved:
            for asked in _asked(board, item, noted):
                found.setdefault((*item.place, asked["message"]), asked | {"place": item.place})
    return list(found.values())


def _asked(board: Board, item: Item, noted: set[str]) -> Iterator[View]:
    entry, original = item.entry, board.by_id.get(item.entry.copy_of or "", item)
    assert item.card and original.card
    own, shown = item.card.faces[item.face or 0], original.card.faces[original.face or 0]
    if "Aura" in shown.subtypes and not entry.attached_to:
        yield {"needs": "attached_to", "message": "What does it enchant?"}
    # `ignored` has judged whether the wording bears on this board.
    faces = [face for face in (own, shown) if face.name in noted or item.card.name in noted]
    parts = (part for face in faces for each in face.abilities for part in each.ignored)
    for part in parts:
        if part.op == "enters_as_copy" and not entry.copy_of:
            yield {"needs": "copy_of", "message": "What did it enter as a copy of, if anything?"}
        enters = part.op == "enters_with_counters" and part.scope == "own"
        if enters or (part.op == "copy_with_counters" and entry.copy_of):
            for kind in (kind for kind in part.words if kind not in entry.counters):
                message = f"How many {kind} counters does it have?"
                yield {"needs": "counters", "about": kind, "message": message}
