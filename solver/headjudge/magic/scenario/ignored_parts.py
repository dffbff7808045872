"""A file does not hold what an ability does that is not followed: that is looked up again."""

from collections import Counter
from typing import Any

from headjudge.core.model import Model
from headjudge.magic.cards.card import Face
from headjudge.magic.cards.effects import Ability, IgnoredPart
from headjudge.magic.facts.expressions import parts
from headjudge.magic.scenario.board import Board, Item
from headjudge.magic.scenario.stored import as_data


def with_ignored_parts(board: Board, item: Item) -> Item:
    """Give each ability under `fixed` the ignored parts that it has on the card that it is from."""

    def restored(value: Any, origin: str | None, had: Counter[Ability]) -> Any:
        if isinstance(value, tuple | list):
            return type(value)(restored(each, origin, had) for each in value)
        if isinstance(value, dict):
            return {key: restored(each, origin, had) for key, each in value.items()}
        if not isinstance(value, Model):
            return value
        keys: dict[str, Any] = {}
        if isinstance(value, Face):
            origin, had = value.name, Counter()
        elif isinstance(value, Ability):
            origin = value.origin or origin
            keys["ignored"] = _ignored(value, _printed(board, item, origin), had[value])
            had[value] += 1
        inner = {key: restored(each, origin, had) for key, each in vars(value).items()}
        changed = {key: each for key, each in (inner | keys).items() if each != getattr(value, key)}
        return value.model_copy(update=changed)

    return item.having(fixed=restored(item.entry.fixed, None, Counter()))


def _printed(board: Board, item: Item, origin: str | None) -> list[Ability]:
    """Return the abilities of the face of that name, and then those that they give."""
    own: list[Ability] = []
    if origin:
        cards = [board.find_card(origin), *(each.card for each in board.by_id.values())]
        faces = (face for card in cards if card for face in card.faces if face.name == origin)
        own += next(faces, Face.model_construct()).abilities
    elif item.entry.effect:
        from headjudge.magic.oracle import compile_effect

        own.append(compile_effect(item.entry.effect))
    inner = (part for ability in own for part in parts(ability) if part is not ability)
    return own + [part for part in inner if isinstance(part, Ability)]


def _ignored(ability: Ability, printed: list[Ability], earlier: int) -> tuple[IgnoredPart, ...]:
    """`earlier` abilities of its face differ from this one in nothing but what is ignored."""

    def head(each: Ability) -> Any:
        return as_data(each.model_copy(update={"options": (), "origin": None, "parameter": None}))

    def likeness(each: Ability) -> tuple[bool, int, int]:
        """An ability that resolved has only some of its options, with some changes spelled out."""
        options = as_data(each.options)
        subjects = {effect.subject for option in each.options for effect in option.effects}
        return (
            options == as_data(ability.options),
            sum(option in options for option in as_data(ability.options)),
            sum(e.subject in subjects for option in ability.options for e in option.effects),
        )

    alike = [each for each in printed if head(each) == head(ability)]
    alike = [each for each in alike if bool(each.options) == bool(ability.options)]
    best = [each for each in alike if likeness(each) == max(map(likeness, alike))]
    return best[earlier % len(best)].ignored if best else ()
