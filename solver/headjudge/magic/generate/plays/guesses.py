"""Rough guesses at what a description fits. They steer a search, and decide no answer."""

from dataclasses import dataclass, field, replace

from headjudge.magic.cards.card import Face
from headjudge.magic.cards.effects import Effect, Selector, Values
from headjudge.magic.cards.scripts import Mark, Test, within
from headjudge.magic.scenario.file_format import PLAYERS

YOU, OPPONENT = PLAYERS
_FIELDS = {"color": "colors", "type": "types", "supertype": "supertypes"}


@dataclass(frozen=True)
class Piece:
    """An object of a board that is being put together."""

    name: str
    controller: str
    face: Face = field(compare=False)
    host: "Piece | None" = None
    zone: str = "battlefield"
    is_token: bool = False


Part = Piece | str  # of an event: an object, or a player


def fits(selector: Selector | None, piece: Piece, source: Piece) -> bool:
    """Guess whether a piece is as an ability of `source` describes. What is not known is not so."""
    if selector is None:
        return False
    match selector.op:
        case "all":
            return all(fits(each, piece, source) for each in selector.of)
        case "any":
            return any(fits(each, piece, source) for each in selector.of)
        case "not":
            return not fits(selector.of[0], piece, source)
        case "self":
            return piece.name == source.name
        case "attached":
            return source.host is not None and piece.name == source.host.name
        case "status":
            return selector.name == "token" and piece.is_token
        case "has":
            return _has(str(selector.aspect), selector.values, piece, source)
    return False


def is_among(players: Values | None, player: str, source: Piece) -> bool:
    own = "you" if player == source.controller else "opponents"
    return players is not None and players.op in ("players", own)


def passes(test: Test, part: Part | None, source: Piece) -> bool:
    if isinstance(part, str):
        return is_among(test.players, part, source)
    return part is not None and fits(test.objects, part, source)


def is_marked(mark: Mark, marks: dict[str, str]) -> bool:
    return (marks.get(mark.key) in mark.words) != mark.absent


def changed(piece: Piece, effect: Effect, source: Piece) -> Piece:
    """Guess the types and colors that an effect leaves a piece with."""
    if not fits(effect.subject, piece, source):
        return piece
    face = piece.face
    for change in effect.changes:
        if change.op in ("add", "set", "remove") and (at := _field(str(change.aspect))):
            old, given = getattr(face, at), _items(change.values)
            kept = tuple(word for word in old if given and word not in given)
            new = {"add": old + given, "set": given, "remove": kept}[change.op]
            face = face.model_copy(update={at: new})
    return replace(piece, face=face)


def may_bear_on(effect: Effect, selector: Selector | None) -> bool:
    """Tell whether an effect gives, or may take away, a word that a description asks for."""
    asked = [each for each in within(selector) if isinstance(each, Selector) and each.values]
    return any(
        change.aspect == each.aspect
        and (change.op != "add" or not set(_items(change.values)).isdisjoint(_items(each.values)))
        for change in effect.changes
        for each in asked
    )


def _items(values: Values | None) -> tuple[str, ...]:
    return values.items if values else ()


def retypes(effect: Effect) -> bool:
    return any(_field(str(change.aspect)) for change in effect.changes)


def _has(aspect: str, values: Values | None, piece: Piece, source: Piece) -> bool:
    if aspect in ("controller", "owner"):
        return is_among(values, piece.controller, source)
    at = _field(aspect)
    words = getattr(piece.face, at) if at else (piece.zone,) * (aspect == "zone")
    return any(word in values.items for word in words) if values else bool(words)


def _field(aspect: str) -> str | None:
    return "subtypes" if aspect.endswith("_type") else _FIELDS.get(aspect)
