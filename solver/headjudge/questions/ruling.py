"""A scenario's ruling, with each name replaced by the exact id that it means."""

from typing import Any, get_args

from headjudge.cards.effects import Entering
from headjudge.cards.vocabulary import CARD_TYPES, COLORS, SUBTYPES, SUPERTYPES
from headjudge.errors import Refusal, did_you_mean
from headjudge.files import Place
from headjudge.magic.board import Board
from headjudge.magic.scenario import DependencyClaim, ObjectClaim, Part, Ruling
from headjudge.questions.claims import word

_COLOR_WORDS = [*COLORS, *COLORS.values()]


def read_ruling(board: Board) -> Ruling:
    """Refuse a ruling that claims nothing, or that would hold only because of a misspelling."""
    ruling = board.scenario.expect
    if ruling is None or not ruling.model_dump(exclude_defaults=True):
        hint = 'State one under "expect", or ask for the board\'s outcomes.'
        raise Refusal(board.document.problem(("expect",), "there is no ruling to verify", hint))
    names = _Names(board)
    keys: dict[str, Any] = {
        "objects": names.objects(("objects",), ruling.objects),
        "order": {layer: names.each(("order", layer), ids) for layer, ids in ruling.order.items()},
        "loops": ruling.loops and [names.each(("loops",), loop) for loop in ruling.loops],
    }
    for field in ("never_applied", "dies", "unattached"):
        keys[field] = getattr(ruling, field) and names.each((field,), getattr(ruling, field))
    for field in ("depends", "independent"):
        keys[field] = [
            names.dependency((field, n), c) for n, c in enumerate(getattr(ruling, field))
        ]
    if settled := ruling.settled:
        objects = names.objects(("settled", "objects"), settled.objects)
        dies = settled.dies and names.each(("settled", "dies"), settled.dies)
        keys["settled"] = settled.model_copy(update={"objects": objects, "dies": dies})
    return ruling.model_copy(update=keys)


class _Names:
    def __init__(self, board: Board) -> None:
        self.board = board
        cards = (item.card for item in board.by_id.values() if item.card)
        printed = [subtype for card in cards for face in card.faces for subtype in face.subtypes]
        self.words = {
            "supertypes": SUPERTYPES,
            "types": CARD_TYPES,
            "subtypes": [*printed, *(each for family in SUBTYPES.values() for each in family)],
            "colors": _COLOR_WORDS,
            "mana": [*_COLOR_WORDS, "C", "colorless"],
            "enters": get_args(Entering),
        }

    def refusal(self, place: Place, message: str, hint: str | None) -> Refusal:
        return Refusal(self.board.document.problem(("expect", *place), message, hint))

    def one(self, place: Place, name: str, objects_only: bool = False) -> str:
        found = self.board.id_of(name, objects_only)
        merged = self.board.id_of(name)  # 730.3: it is an object again once the whole has left
        if not found and merged and self.board.by_id[merged].kind == "mutate":
            found = merged
        listed = [item.id for item in self.board.items]
        if found not in listed:
            where = "which is only in the pool" if found else "but nothing on the board has that id"
            raise self.refusal(
                place, f'the ruling names "{name}", {where}', did_you_mean(name, listed)
            )
        return str(found)

    def each(self, place: Place, names: list[str]) -> list[str]:
        return [self.one(place, name) for name in names]

    def dependency(self, place: Place, claim: DependencyClaim) -> DependencyClaim:
        effect, other = self.each(place, [claim.effect, claim.depends_on])
        return claim.model_copy(update={"effect": effect, "depends_on": other})

    def objects(self, place: Place, claims: dict[str, ObjectClaim]) -> dict[str, ObjectClaim]:
        found: dict[str, ObjectClaim] = {}
        for name, claim in claims.items():
            id = self.one((*place, name), name, objects_only=True)
            if id in found:
                raise self.refusal((*place, name), f"the ruling names {id} twice", None)
            found[id] = self._claim((*place, name), claim)
        return found

    def _claim(self, place: Place, claim: ObjectClaim) -> ObjectClaim:
        for field, known in self.words.items():
            want = getattr(claim, field)
            for typed in [*want.has, *want.lacks] if isinstance(want, Part) else want:
                if word(field, typed) not in {word(field, each) for each in known}:
                    message = f'"{typed}" is not a word for "{field}"'
                    raise self.refusal((*place, field), message, did_you_mean(typed, known))
        keys = {}
        if claim.controller:
            keys["controller"] = self.board.player_of(claim.controller) or claim.controller
        if host := claim.attached_to:
            keys["attached_to"] = self.board.id_of(host, True) or self.board.player_of(host) or host
        return claim.model_copy(update=keys)
