"""The ways in which each entry of a pool can be added: one for each choice that it leaves out."""

from collections.abc import Iterator
from itertools import product
from math import prod
from typing import Any

from headjudge.cards.effects import Ability, Amount, Condition, Option, Selector, Values
from headjudge.cards.vocabulary import BASIC_LAND_TYPES, CARD_TYPES, COLORS, SUBTYPES
from headjudge.magic.board import Board, Item
from headjudge.magic.expressions import parts
from headjudge.magic.scenario import Choices

MAX_VARIANTS = 400
_ATTACHMENTS = {"Aura", "Equipment", "Fortification"}


def roams(item: Item) -> bool:
    """Tell whether the search must find this entry something to be attached to."""
    entry = item.entry
    if (
        item.kind != "card"
        or not item.card
        or entry.attached_to
        or entry.face_down
        or entry.copy_of
    ):
        return False
    subtypes = item.card.faces[item.face or 0].subtypes
    return item.zone == "battlefield" and not _ATTACHMENTS.isdisjoint(subtypes)


def variants(board: Board, item: Item) -> list[Item]:
    given = item.entry.choices or Choices()
    nodes = list(_nodes(board, item))
    keys = sorted({key for node in nodes if (key := _choice_key(node))})
    options: dict[str, list[Any]] = {}
    for key in keys:
        if getattr(given, "from_" if key == "from" else key) not in (None, []):
            continue
        options[key] = [[value] for value in _possible(board, key, nodes)]
        if key == "object":
            others = (each for each in board.pool if each.kind == "card" and each.id != item.id)
            options[key] += [[each.id] for each in others]
        if not options[key]:
            message = f'{item.id} needs the choice "{key}", since not every one can be tried'
            raise board.refusal(
                item, None, message, f"Add choices: {{{key}: ...}} to its entry.", key
            )
    if prod(map(len, options.values())) > MAX_VARIANTS:
        message = f"{item.id} leaves more than {MAX_VARIANTS} combinations of choices open"
        raise board.refusal(item, None, message, "Give some of them in its entry.")
    chosen = (dict(zip(options, values, strict=True)) for values in product(*options.values()))
    return [item.having(choices=given.model_copy(update=keys)) if keys else item for keys in chosen]


def _abilities(board: Board, item: Item) -> list[Ability]:
    if item.entry.effect:
        from headjudge.oracle import compile_effect

        return [compile_effect(item.entry.effect)]
    named = [board.by_id[name] for name in (item.source, item.entry.copy_of) if name]
    cards = (each.card for each in (item, *named) if each.card)
    return [ability for card in cards for face in card.faces for ability in face.abilities]


def _nodes(board: Board, item: Item) -> Iterator[Any]:
    """Yield the expressions that an entry's choices are for."""
    for ability in _abilities(board, item):
        if item.kind != "card":
            yield from (node for option in ability.options for node in parts(option, skip=Option))
        elif item.entry.zone in (None, "battlefield"):
            yield from parts(ability, skip=Option)


def _choice_key(node: Any) -> str | None:
    if isinstance(node, Condition) and node.op == "chose":
        return "mode"
    if getattr(node, "op", None) != "chosen":
        return None
    return (
        "object"
        if isinstance(node, Selector)
        else node.name or "x"
        if isinstance(node, Amount)
        else str(node.key)
    )


def _possible(board: Board, key: str, nodes: list[Any]) -> list[str]:
    """Of the creature types and names that nothing mentions, one stands for all."""
    match key:
        case "color":
            return list(COLORS)
        case "land_type":
            return list(BASIC_LAND_TYPES)
        case "card_type":
            return list(CARD_TYPES[:9])
        case "player":
            return [player.name for player in board.players]
        case "object":
            return [item.id for item in board.items if item.kind == "card"]
        case "mode":
            return list(dict.fromkeys(str(n.name) for n in nodes if _choice_key(n) == "mode"))
        case "name":
            cards = (item.card for item in board.by_id.values() if item.card)
            names = list(dict.fromkeys(str(face.name) for card in cards for face in card.faces))
            return [*names, *[name for name in BASIC_LAND_TYPES if name not in names][:1]]
        case "creature_type":
            mentioned = _mentioned(board)
            types = SUBTYPES["creature_type"]
            # Two, since two choices may agree or differ.
            return [
                *(t for t in types if t.lower() in mentioned),
                *[t for t in types if t.lower() not in mentioned][:2],
            ]
    return []


def _mentioned(board: Board) -> set[str]:
    words: list[str] = []
    for item in board.by_id.values():
        words += [s for face in (item.card.faces if item.card else ()) for s in face.subtypes]
        nodes = (node for ability in _abilities(board, item) for node in parts(ability))
        words += [word for node in nodes if isinstance(node, Values) for word in node.items]
        if choices := item.entry.choices:
            words += [*choices.creature_type, choices.from_ or "", choices.to or ""]
    for claim in board.scenario.expect.objects.values() if board.scenario.expect else ():
        subtypes = claim.subtypes
        words += subtypes if isinstance(subtypes, list) else [*subtypes.has, *subtypes.lacks]
    return {word.lower() for word in words}
