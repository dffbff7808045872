"""A scenario's plays, with their cards found and their new ids given out."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, Literal, get_args

from headjudge.core.errors import Problem, Refusal, did_you_mean
from headjudge.core.files import Place
from headjudge.core.names import key
from headjudge.magic.cards.card import Card
from headjudge.magic.library import lookup
from headjudge.magic.scenario.board import Board
from headjudge.magic.scenario.entries import spelled_choices
from headjudge.magic.scenario.play_format import MAX_PLAYS, Decision, Play

Kind = Literal[
    "cast", "play", "activate", "do", "begin", "end_turn", "attack", "block", "combat_damage",
    "resolve_triggers", "concede",
]  # fmt: skip
_ANY_PLAY = "responses decisions order hold_triggers choosing"
_KEYS: dict[Kind, str] = {
    "cast": "by id targets choices face copy_of option paying pay assign",
    "play": "by id targets choices face copy_of",
    "activate": "by targets choices copy_of option paying pay assign",
    "do": "by id source targets choices option copy_of assign",
    "attack": "by",
    "block": "by",
    "combat_damage": "assign",
}
_DEEPEST = 20  # responses within responses


@dataclass(frozen=True)
class Planned:
    """One play. Its `play` has exact players and choices, but names objects as they were typed."""

    number: int  # from 1, with the responses counted too
    top: int  # the number of its top-level play among those
    kind: Kind
    play: Play
    place: Place
    id: str | None = None  # of its card, as typed if that is no new one
    card: Card | None = None  # if it is a new one
    responses: tuple["Planned", ...] = ()

    def names(self) -> Iterator[str]:
        """Yield each id or player that it names, as typed, but for its `pairs`."""
        play = self.play
        given = (each if isinstance(each, list) else [each] for each in play.decisions.values())
        part: Any
        for part in (play, *(decision for each in given for decision in each)):
            yield from (*(part.targets or ()), *filter(None, [part.copy_of]))
            yield from part.choices.object if part.choices else ()
            yield from (part.picks if isinstance(part, Decision) else part.pay) or ()
        yield from (*filter(None, [self.id]), *play.decisions, *play.order, *play.assign)
        yield from (name for shares in play.assign.values() for name in shares)

    def pairs(self) -> Iterator[tuple[str, str | None]]:
        """Yield each creature that is declared, with what it attacks or blocks, if that is said."""
        declared = self.play.attack or self.play.block
        if isinstance(declared, list):
            yield from ((name, None) for name in declared)
        elif isinstance(declared, dict):
            for name, others in declared.items():
                yield from (
                    (name, each) for each in ([others] if isinstance(others, str) else others)
                )

    def with_responses(self) -> Iterator["Planned"]:
        yield self
        for response in self.responses:
            yield from response.with_responses()


def read_plays(board: Board) -> list[Planned]:
    """Check the plays, or refuse them with all that is wrong."""
    reader = _Reader(board, set(board.by_id))
    plays = enumerate(board.scenario.plays or [])
    planned = [reader.read(play, ("plays", index), index + 1) for index, play in plays]
    if reader.problems:
        raise Refusal(*reader.problems[:20])
    return [each for each in planned if each]


@dataclass
class _Reader:
    board: Board
    taken: set[str]
    given_ids: set[str] = field(default_factory=set)  # by which a later play may cast a card again
    problems: list[Problem] = field(default_factory=list)
    count: int = 0

    def read(self, play: Play, place: Place, top: int) -> Planned | None:
        self.count += 1
        number, kind = self.count, self._kind(play, place)
        if self.count > MAX_PLAYS or len(place) > 2 * _DEEPEST:
            limit = f"{MAX_PLAYS} plays, or {_DEEPEST} responses within each other"
            raise Refusal(self.board.document.problem(place, f"the limit is {limit}"))
        if not kind:
            return None
        id, card = play.activate or play.source, None
        if name := play.cast or play.play:
            id, card = self._card(name, play, (*place, kind))
        inner = enumerate(play.responses)
        responses = [self.read(each, (*place, "responses", n), top) for n, each in inner]
        exact = self._exact(play, place)
        return Planned(number, top, kind, exact, place, id, card, tuple(filter(None, responses)))

    def _fault(self, place: Place, message: str, hint: str | None = None) -> None:
        self.problems.append(self.board.document.problem(place, message, hint))

    def _kind(self, play: Play, place: Place) -> Kind | None:
        kinds: list[Kind] = [kind for kind in get_args(Kind) if getattr(play, kind) is not None]
        if len(kinds) != 1:
            found = f"has both {' and '.join(kinds[:2])}" if kinds else "does not say what it is"
            keys = ", ".join(get_args(Kind))
            self._fault(place, f"this play {found}", f"Give it one of the keys {keys}.")
            return None
        allowed = {kinds[0], *f"{_ANY_PLAY} {_KEYS.get(kinds[0], '')}".split()}
        for stray in sorted(play.model_fields_set - allowed):
            if getattr(play, stray) != Play.model_fields[stray].default:
                self._fault((*place, stray), f'the key "{stray}" does not go with "{kinds[0]}"')
        if play.choosing and len(place) > 2:
            self._fault((*place, "choosing"), '"choosing" goes with a play that is no response')
        return kinds[0]

    def _card(self, name: str, play: Play, place: Place) -> tuple[str, Card | None]:
        """Return the id of the card that is cast or played, and that card if it is a new one."""
        known = self.board.id_of(name, objects_only=True)
        known = known or next((id for id in self.given_ids if key(id) == key(name)), None)
        if known and not play.id:
            return known, None
        card = self.board.find_card(name)
        if card is None:
            hint = did_you_mean(name, sorted(self.taken)) or lookup.suggest(name)
            self._fault(place, f'no card, and nothing on the board, has the name "{name}"', hint)
            return name, None
        if lookup.is_token(card):
            self._fault(place, f'"{name}" is a token, and so cannot be cast or played')
        if play.id in self.taken:
            self._fault((*place[:-1], "id"), f'the id "{play.id}" is already in use')
        names = [card.name, *(str(face.name) for face in card.faces)]
        stem = next((each for each in names if key(each) == key(name)), None)
        stem = play.id or stem or (card.name if card.layout == "split" else names[1])
        id = unused_id(stem, self.taken)
        self.taken.add(id)
        self.given_ids |= {id} if play.id or id != stem else set()
        return id, card

    def _exact(self, play: Play, place: Place) -> Play:
        keys: dict[str, object] = {}
        for at in ("by", "concede"):
            if name := getattr(play, at):
                keys[at] = self._player(name, (*place, at))
        if play.choices:
            keys["choices"] = spelled_choices(self.board, play.choices, (*place, "choices"))
        keys["paying"] = [key(label).replace("_", " ") for label in play.paying]
        keys["decisions"] = {
            name: [self._decision(each, (*place, "decisions", name)) for each in given]
            if isinstance(given, list)
            else self._decision(given, (*place, "decisions", name))
            for name, given in play.decisions.items()
        }
        return play.model_copy(update=keys)

    def _decision(self, decision: Decision, place: Place) -> Decision:
        if not decision.choices:
            return decision
        choices = spelled_choices(self.board, decision.choices, (*place, "choices"))
        return decision.model_copy(update={"choices": choices})

    def _player(self, name: str, place: Place) -> str:
        if found := self.board.player_of(name):
            return found
        known = ", ".join(player.name for player in self.board.players)
        self._fault(place, f'there is no player "{name}"', f"The players are: {known}.")
        return name


def unused_id(stem: str, taken: set[str]) -> str:
    """Number a repeat as a board does: `Soldier`, `Soldier#2`."""
    number, id = 1, stem
    while id in taken:
        number += 1
        id = f"{stem}#{number}"
    return id
