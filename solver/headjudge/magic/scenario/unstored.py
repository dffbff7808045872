"""A file does not hold what an ability does that is not followed: that is looked up again."""

from collections import Counter
from functools import cache, partial
from itertools import chain
from typing import Any

from headjudge.core.model import Model
from headjudge.magic.cards.card import Face
from headjudge.magic.cards.effects import Ability, IgnoredPart
from headjudge.magic.facts.expressions import parts
from headjudge.magic.scenario.board import Board, Item
from headjudge.magic.scenario.stored import as_data


def with_ignored_parts(board: Board, item: Item) -> Item:
    """Give each ability under `fixed` the ignored parts that it has on the card that it is from."""
    fixed = item.entry.fixed
    assert fixed
    printed = cache(partial(_printed, board, item))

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
            named = _named(item, printed(origin)) if value is fixed.ability else []
            keys["ignored"] = _ignored(value, named + printed(origin), had[value])
            had[value] += 1
        inner = {key: restored(each, origin, had) for key, each in vars(value).items()}
        changed = {key: each for key, each in (inner | keys).items() if each != getattr(value, key)}
        return value.model_copy(update=changed)

    return item.having(fixed=restored(fixed, None, Counter()))


def delayed_for_token(board: Board, token: Item) -> list[IgnoredPart]:
    """Return what the ability that created a token copy does to it at the end step."""
    way = token.entry.fixed.ability if token.entry.fixed else None
    makers = _printed(board, token, way.origin) if way else []
    found = (part for a in makers if a.token_copy or a.token_copies for part in a.ignored)
    return [part for part in found if part.at_end_of_turn and part.scope not in ("own", "each")]


def _printed(board: Board, item: Item, origin: str | None) -> list[Ability]:
    """Return the abilities of the face of that name, and then those that they give."""
    own: list[Ability] = []
    if origin:
        cards = chain([board.find_card(origin)], (each.card for each in board.by_id.values()))
        faces = (face for card in cards if card for face in card.faces if face.name == origin)
        own += next(faces, Face.model_construct()).abilities
    elif item.entry.effect:
        from headjudge.magic.oracle import compile_effect

        own.append(compile_effect(item.entry.effect))
    inner = (part for ability in own for part in parts(ability) if part is not ability)
    return own + [part for part in inner if isinstance(part, Ability)]


def _named(item: Item, printed: list[Ability]) -> list[Ability]:
    """Of abilities that differ only in what is ignored, the entry's `option` tells which it is."""
    offered = (ability for ability in printed for _ in ability.options)
    return [each for number, each in enumerate(offered, 1) if number in item.entry.option]


def _ignored(ability: Ability, printed: list[Ability], earlier: int) -> tuple[IgnoredPart, ...]:
    """`earlier` abilities of its face differ from this one in nothing but what is ignored."""

    def head(each: Ability) -> Any:
        bare = each.model_copy(update={"options": (), "origin": None, "parameter": None})
        return as_data(bare), bool(each.options)

    def likeness(each: Ability) -> tuple[bool, int, int]:
        """An ability that resolved has only some of its options, with some changes spelled out."""
        options = as_data(each.options)
        subjects = {effect.subject for option in each.options for effect in option.effects}
        return (
            options == as_data(ability.options),
            sum(option in options for option in as_data(ability.options)),
            sum(e.subject in subjects for option in ability.options for e in option.effects),
        )

    if not any(each.ignored for each in printed):
        return ()
    wanted = head(ability)
    alike = [(likeness(each), each) for each in printed if head(each) == wanted]
    most = max((score for score, _ in alike), default=None)
    best = [each for score, each in alike if score == most]
    return best[earlier % len(best)].ignored if best else ()
