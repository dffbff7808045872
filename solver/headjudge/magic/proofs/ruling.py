"""A scenario's ruling, with each name and word replaced by the exact one that it means."""

from typing import Any

from headjudge.core.errors import Refusal, did_you_mean
from headjudge.core.files import Place
from headjudge.core.names import key
from headjudge.magic.layers.result import Result
from headjudge.magic.proofs.claim_words import UnknownWord, Vocabulary
from headjudge.magic.scenario.board import Board
from headjudge.magic.scenario.file_format import DependencyClaim, ObjectClaim, Part, Ruling

OF_PLAYS = (
    *("life", "drawn", "player_counters", "mana", "lost", "draw", "triggered", "costs", "legal"),
    *("illegal", "counts"),
)
_OF_PLAYED_OBJECTS = {"tapped", "counters", "damage", "phased_out", "token"}


def stated_ruling(board: Board) -> Ruling:
    ruling = board.scenario.expect
    is_empty = ruling is None or not ruling.model_dump(exclude_defaults=True)
    if ruling is None or (
        is_empty and not any(each.model_fields_set for each in ruling.objects.values())
    ):
        hint = 'State one under "expect", or ask for the board\'s outcomes.'
        raise Refusal(board.document.problem(("expect",), "there is no ruling to verify", hint))
    return ruling


def read_ruling(board: Board) -> Ruling:
    """Refuse a ruling that claims nothing, or that would hold only because of a misspelling."""
    ruling, names = stated_ruling(board), Names(board)
    claims = [
        *ruling.objects.values(),
        *(ruling.settled.objects.values() if ruling.settled else ()),
    ]
    claimed = {field for claim in claims for field in claim.model_fields_set & _OF_PLAYED_OBJECTS}
    claimed |= {"zone: gone" for claim in claims if claim.zone == "gone"}
    for field in sorted(claimed | ruling.model_fields_set.intersection(OF_PLAYS)):
        message = f'"{field}" can be claimed only of a scenario with plays'
        raise names.refusal((), message, "To ask about the board as it stands, add plays: [].")
    keys: dict[str, Any] = {
        "objects": names.objects(("objects",), ruling.objects),
        "order": {layer: names.each(("order", layer), ids) for layer, ids in ruling.order.items()},
        "loops": ruling.loops and [names.each(("loops",), loop) for loop in ruling.loops],
    }
    if [] in (ruling.loops or ()):
        raise names.refusal(
            ("loops",), "a loop has no effect in it", "For no loop, write loops: []."
        )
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


def check_parts(board: Board, ruling: Ruling, listed: Result) -> None:
    """An effect that is not there is independent of everything, so its number is a slip."""
    there = {(each.effect, each.part) for each in listed.steps}
    there |= {(each.effect, each.part) for each in listed.never_applied}
    for number, claim in enumerate(ruling.independent):
        for entry, part in ((claim.effect, claim.part), (claim.depends_on, claim.depends_on_part)):
            if part and part > 1 and (entry, part) not in there:
                message = f"{entry} has no effect number {part} on the listed board"
                raise Refusal(board.document.problem(("expect", "independent", number), message))


class Names:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.vocabulary = Vocabulary(board)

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
        if any(part is not None and part < 1 for part in (claim.part, claim.depends_on_part)):
            raise self.refusal(place, "an entry's effects are numbered from 1", None)
        return claim.model_copy(update={"effect": effect, "depends_on": other})

    def objects(self, place: Place, claims: dict[str, ObjectClaim]) -> dict[str, ObjectClaim]:
        found: dict[str, ObjectClaim] = {}
        for name, claim in claims.items():
            id = self.one((*place, name), name, objects_only=True)
            if id in found:
                raise self.refusal((*place, name), f"the ruling names {id} twice", None)
            found[id] = self._claim((*place, name), id, claim)
        return found

    def _claim(self, place: Place, id: str, claim: ObjectClaim) -> ObjectClaim:
        keys: dict[str, Any] = {}
        for field in sorted(claim.model_fields_set):
            try:
                keys[field] = self._value(field, getattr(claim, field))
            except UnknownWord as fault:
                raise self.refusal((*place, field), *fault.args) from None
        lacks = claim.enters.lacks if isinstance(claim.enters, Part) else []
        if lacks and not self.board.by_id[id].entry.entering:
            message = f'{id} is not about to enter, so "enters" says nothing of it'
            raise self.refusal((*place, "enters"), message, 'Give it "entering: true".')
        return claim.model_copy(update=keys)

    def _value(self, field: str, want: Any) -> Any:
        match want:
            case Part(has=[], lacks=[]):
                raise UnknownWord(f'nothing is claimed of "{field}"', "For none, write [].")
            case Part(has=has, lacks=lacks):
                return Part(has=self._words(field, has), lacks=self._words(field, lacks))
            case list():
                return self._words(field, want)
            case dict():
                counts = {self.vocabulary.read("keywords", word): n for word, n in want.items()}
                if len(set(map(key, counts))) < len(want):
                    raise UnknownWord("one keyword is counted twice", None)
                return counts
            case str() if field in ("controller", "attached_to"):
                return self._holder(want, may_be_object=field == "attached_to")
        return want

    def _words(self, field: str, typed: list[str]) -> list[str]:
        if field == "abilities_from":
            return [name for each in typed for name in self.vocabulary.origins(each)]
        return [self.vocabulary.read(field, each) for each in typed]

    def _holder(self, typed: str, may_be_object: bool) -> str:
        board = self.board
        if found := (may_be_object and board.id_of(typed, True)) or board.player_of(typed):
            return found
        known = [player.name for player in board.players]
        known += [item.id for item in board.items if may_be_object and item.kind == "card"]
        what = "no object or player" if may_be_object else "no player"
        raise UnknownWord(f'there is {what} "{typed}"', did_you_mean(typed, known))
