"""The line that an engine reads, and the line that it answers with. See `docs/engines.md`."""

import json
from collections.abc import Iterator
from typing import Annotated, Any, NamedTuple, TypeVar

from pydantic import ConfigDict, Field, ValidationError

from headjudge.core.model import Model
from headjudge.core.names import key
from headjudge.magic.cards.card import Card
from headjudge.magic.cards.vocabulary import SUBTYPES
from headjudge.magic.engines.child import NoAnswer
from headjudge.magic.library import lookup
from headjudge.magic.scenario import stored
from headjudge.magic.scenario.board import Board, Item
from headjudge.magic.scenario.plays import Planned, read_plays

VERSION = 1
EVERY_CREATURE_TYPE = "*"
_COST = r"^(\{([0-9]{1,9}|[WUBRGCS2](/[WUBRGP]){0,2})\})*$"

Reply = TypeVar("Reply", "_Reply", "_PlayedReply")
Answers = dict[str, dict[str, Any]]  # by id, the fields that the engine knows


class _Lenient(Model):
    model_config = ConfigDict(extra="ignore")


class _Ability(_Lenient):
    text: str = ""
    origin: str | None = None
    keyword: str | None = None


class _Object(_Lenient):
    """Only the fields that are given count."""

    name: str | None = None
    zone: str = ""
    controller: str = ""
    attached_to: str | None = None
    mana_value: int = 0
    supertypes: list[str] = []
    types: list[str] = []
    subtypes: list[str] = []
    colors: list[str] = []
    power: int | None = None
    toughness: int | None = None
    base_power: int | None = None
    base_toughness: int | None = None
    keywords: list[str] = []
    mana: list[str] = []
    abilities: list[_Ability | str] = []
    enters: list[str] = []


class _Reply(_Lenient):
    objects: dict[str, _Object] | None = None
    skip: str | None = None


class _PlayedObject(_Object):
    owner: str = ""
    tapped: bool = False
    counters: dict[str, int] = {}
    damage: int = 0
    phased_out: bool = False
    token: bool = False


class _Illegal(_Lenient):
    play: int = 0
    by: list[str] = []
    rule: str = ""
    message: str = ""


class _PlayedReply(_Lenient):
    objects: dict[str, _PlayedObject] | None = None
    skip: str | None = None
    legal: bool | None = None
    illegal: _Illegal | None = None
    life: dict[str, int] | None = None
    drawn: dict[str, int] | None = None
    player_counters: dict[str, dict[str, int]] | None = None
    mana: dict[str, dict[str, int]] | None = None
    lost: list[str] | None = None
    draw: bool | None = None
    triggered: dict[str, int] | None = None
    costs: dict[str, Annotated[str, Field(pattern=_COST)]] | None = None


class Played(NamedTuple):
    """What an engine says of the position after the plays. Only what it gave is here."""

    objects: Answers
    totals: dict[str, Any]  # `life`, `drawn` and the like
    legal: bool | None
    illegal: dict[str, Any]


class Skipped(Exception):
    """The engine's reason for not answering."""


def request(board: Board) -> bytes:
    """Return a board with every default that an engine needs spelt out, and without its ruling."""
    scenario = board.scenario
    given = scenario.model_dump(
        mode="json", exclude_unset=True, include={"title", "starting_life", "facts", "reading"}
    )
    players = [
        each.model_dump(exclude_defaults=True)
        | {"life": scenario.starting_life if each.life is None else each.life}
        for each in board.players
    ]
    cards = {item.card.name: item.card for item in board.items if item.card}
    planned = [each for play in read_plays(board) for each in play.with_responses()]
    cards |= {each.card.name: each.card for each in planned if each.card}
    line = {
        "version": VERSION,
        **given,
        "players": players,
        "active": board.active,
        "cards": [each.model_dump(mode="json", exclude_defaults=True) for each in scenario.cards],
        "board": [_entry(board, item) for item in board.items],
        "card_data": {name: _card(board, card) for name, card in cards.items()},
    }
    if scenario.plays is not None:
        line["plays"] = [_play(each) for each in planned if len(each.place) == 2]
    return json.dumps(line).encode()


def read_reply(line: bytes, board: Board) -> Answers:
    """Return what the engine says of the board's objects, or raise `Skipped` or `NoAnswer`."""
    reply = _parsed(line, _Reply)
    if reply.objects is None:
        raise NoAnswer("garbled", f'its line has neither "objects" nor "skip"\n{_shown(line)}')
    ids = [item.id for item in board.items if item.id in reply.objects]
    if reply.objects and not ids:
        raise NoAnswer("garbled", "it names no object by its id on this board")
    return {id: _fields(reply.objects[id]) for id in ids}


def read_played(line: bytes) -> Played:
    """Return what the engine says of some plays, or raise `Skipped` or `NoAnswer`."""
    reply = _parsed(line, _PlayedReply)
    given = reply.model_dump(exclude_unset=True, exclude_none=True)
    if not given:
        raise NoAnswer("garbled", f'its line has no key of a result, nor "skip"\n{_shown(line)}')
    if reply.legal and reply.illegal:
        raise NoAnswer("garbled", f'it says both "legal" and "illegal"\n{_shown(line)}')
    return Played(
        {id: _fields(each) for id, each in (reply.objects or {}).items()},
        {at: given[at] for at in given.keys() - {"objects", "legal", "illegal"}},
        False if reply.illegal else reply.legal,
        given.get("illegal", {}),
    )


def _parsed(line: bytes, kind: type[Reply]) -> Reply:
    try:
        reply = kind.model_validate_json(line)
    except ValidationError as error:
        fault = error.errors()[0]
        place = ".".join(map(str, fault["loc"]))[:200] or "its line"
        raise NoAnswer("garbled", f"{place}: {fault['msg']}\n{_shown(line)}") from None
    if reply.skip is not None:
        raise Skipped(reply.skip[:1000])
    return reply


def _shown(line: bytes) -> str:
    return line[:200].decode(errors="replace").strip()


def _play(planned: Planned) -> dict[str, Any]:
    """A new card has its full name and its id; one that is there already is named by its id."""
    keys = planned.play.model_dump(mode="json", exclude_defaults=True)
    if planned.card:
        keys |= {planned.kind: planned.card.name, "id": planned.id}
        typed = key(getattr(planned.play, planned.kind))
        faces = (face.name for face in planned.card.faces if key(str(face.name)) == typed)
        if len(planned.card.faces) > 1 and (face := next(faces, None)):
            keys.setdefault("face", face)
    elif planned.kind in ("cast", "play"):
        keys[planned.kind] = planned.id
    if planned.responses:
        keys["responses"] = [_play(each) for each in planned.responses]
    return keys


def _fields(answer: _Object) -> dict[str, Any]:
    fields = answer.model_dump(exclude_unset=True)
    if EVERY_CREATURE_TYPE in answer.subtypes:
        others = (word for word in answer.subtypes if word != EVERY_CREATURE_TYPE)
        fields["subtypes"] = list(dict.fromkeys([*others, *SUBTYPES["creature_type"]]))
    return fields


def _entry(board: Board, item: Item) -> dict[str, Any]:
    entry, first = item.entry, board.players[0].name
    keys = {"id": item.id} | entry.model_dump(mode="json", exclude_defaults=True)
    if item.card:
        keys[item.kind] = item.card.name
    if item.kind == "card":
        assert item.card
        keys["controller"] = entry.controller or entry.owner or first
        keys["owner"] = entry.owner or keys["controller"]
        keys["zone"] = item.zone
        if lookup.is_token(item.card):
            keys["token"] = True
        named = item.card.layout != "split" or keys["zone"] == "stack"
        if item.face and named and not entry.prototyped:
            keys["face"] = item.card.faces[item.face].name
    elif item.card and item.face:
        keys[item.kind] = item.card.faces[item.face].name
    if item.kind in ("resolve", "effect") and not item.source:
        keys["controller"] = entry.controller or first
    return keys


def _card(board: Board, card: Card) -> dict[str, Any]:
    left_out = {"abilities", "halves"}  # only a copy of a Room has halves, never a card
    faces = [
        stored.written(face, stored.Face).model_dump(mode="json", exclude=left_out)
        | {"abilities": stored.as_data(face.abilities)}
        for face in card.faces
    ]
    for face, text in zip(faces, _oracle_texts(board, card), strict=False):
        face["oracle_text"] = text
    return {"layout": card.layout, "faces": faces}


def _oracle_texts(board: Board, card: Card) -> Iterator[str]:
    """The shipped library has no text: only custom and imported cards do."""
    if card in board.custom.values():
        yield from (each.oracle_text for each in board.scenario.cards if each.name == card.name)
    elif not lookup.is_token(card) and (found := lookup.stored(card.name)) and found.record:
        yield from (face.oracle_text for face in found.record.printing().faces)
