"""A ruling about plays, with each name replaced by the exact one that it means.

A misspelt name would make a claim of "none" true, so each must be that of something in the game.
"""

import re
from dataclasses import replace
from itertools import chain
from typing import Any

from headjudge.core.errors import did_you_mean
from headjudge.core.files import Place
from headjudge.core.names import key
from headjudge.magic.cards.vocabulary import COLORS, SUBTYPES, mana_symbols
from headjudge.magic.plays.game import Game
from headjudge.magic.proofs.claim_words import UnknownWord
from headjudge.magic.proofs.ruling import OF_PLAYS, Claims, Key, Names, stated_claims
from headjudge.magic.scenario.board import Item
from headjudge.magic.scenario.claim_format import CountClaim, ObjectClaim, Ruling
from headjudge.magic.scenario.counters import SIZE
from headjudge.magic.scenario.file_format import Entry
from headjudge.magic.scenario.plays import Planned

_MANA = {word: letter for letter, word in COLORS.items()} | {"colorless": "C"}
_MANA |= {letter.lower(): letter for letter in _MANA.values()}
_COST = re.compile(r"(?:\{(?:\d+|[WUBRGCS2](?:/[WUBRGP]){0,2})\})+")
_COUNTERS_OF_THE_RULES = ("loyalty", "defense", "lore", "poison", "energy", "experience")
_SUBTYPES = {key(word): word for family in SUBTYPES.values() for word in family}


def read_play_claims(game: Game) -> Claims:
    return stated_claims(game.board, lambda ruling, at: _read_ruling(ruling, _PlayNames(game, at)))


def play_named(game: Game, id: str) -> Planned | None:
    """Return the play that brings in the card with this id, or that is "play 2" or the like."""
    new = (each for each in game.planned.values() if each.id == id and each.card)
    doing = (each for each in game.planned.values() if each.play.do and each.play.id == id)
    numbered = (each for each in game.plays if key(id) == f"play {each.top}")
    return next(chain(new, doing, numbered), None)


def _read_ruling(ruling: Ruling, names: "_PlayNames") -> Ruling:
    for field in sorted(ruling.model_dump(exclude_defaults=True).keys() - {"objects", *OF_PLAYS}):
        hint = 'Say where each object ends up, under "objects".'
        raise names.refusal((field,), f'"{field}" cannot be claimed of plays', hint)
    keys: dict[str, Any] = {"objects": names.objects(("objects",), ruling.objects)}
    for field, holder, read in (
        ("life", names.player, None),
        ("drawn", names.player, None),
        ("player_counters", names.player, names.counters),
        ("mana", names.player, _mana),
        ("triggered", names.one, None),
        ("costs", names.one, _cost),
    ):
        if claimed := getattr(ruling, field):
            keys[field] = {}
            for name, value in claimed.items():
                try:
                    keys[field][holder((field, name), name)] = read(value) if read else value
                except UnknownWord as fault:
                    raise names.refusal((field, name), *fault.args) from None
            if len(keys[field]) < len(claimed):
                raise names.refusal((field,), f'"{field}" names one twice', None)
    keys["lost"] = ruling.lost and [names.player(("lost",), name) for name in ruling.lost]
    keys["counts"] = [names.count(("counts", n), each) for n, each in enumerate(ruling.counts)]
    if illegal := ruling.illegal:
        if ruling.legal:
            raise names.refusal(("legal",), 'the ruling says both "legal" and "illegal"', None)
        keys["illegal"] = illegal.model_copy(
            update={"by": names.each(("illegal", "by"), illegal.by)}
        )
    return ruling.model_copy(update=keys)


def _mana(counts: dict[str, int]) -> dict[str, int]:
    letters = {_MANA.get(key(name).strip("{}"), ""): count for name, count in counts.items()}
    if "" in letters or len(letters) < len(counts):
        raise UnknownWord("mana is counted by its letter, once each", "For example: {G: 2, C: 1}.")
    return letters


def _cost(typed: str) -> str:
    cost = "".join(typed.upper().split())
    if not _COST.fullmatch(cost) or not mana_symbols(cost):
        raise UnknownWord(f'"{typed}" is not a total cost', 'Write it as "{2}{R}", with X counted.')
    return cost


class _PlayNames(Names):
    def __init__(self, game: Game, at: Key) -> None:
        new = (each for each in game.planned.values() if each.card)
        cards = [
            Item(str(each.id), "card", Entry(card=each.id), each.place, each.card) for each in new
        ]
        super().__init__(replace(game.board, items=[*game.board.items, *cards], pool=[]), at)
        self._game = game
        faces = (str(face.name) for face in game.wording.numbering.faces.values() if face.name)
        self._names = {key(name): name for name in (each.removesuffix(" Token") for each in faces)}

    def one(self, place: Place, name: str, objects_only: bool = True) -> str:
        """A token's id is its name, numbered as a repeat."""
        if found := self.board.id_of(name, objects_only=True):
            return found
        stem, _, number = (each.strip() for each in name.partition("#"))
        token = self._names.get(key(stem).removesuffix(" token"))
        if token and (number.isdecimal() or "#" not in name):
            return f"{token}#{int(number)}" if number and int(number) != 1 else token
        known = [*self.board.by_id, *self._names.values()]
        raise self.refusal(
            place,
            f'the ruling names "{name}", but no object can have that id',
            did_you_mean(name, known),
        )

    def player(self, place: Place, name: str) -> str:
        try:
            return self._holder(name, may_be_object=False)
        except UnknownWord as fault:
            raise self.refusal(place, *fault.args) from None

    def entry(self, place: Place, name: str) -> str:
        if found := self.board.id_of(name) or (play_named(self._game, name) and name):
            return found
        hint = did_you_mean(name, self.board.by_id) or 'A play may go by its number: "play 2".'
        raise self.refusal(place, f'no entry and no play has the id "{name}"', hint)

    def _check_counter(self, kind: str) -> None:
        known = {
            *_COUNTERS_OF_THE_RULES,
            *(kind for _, _, kind, _ in self._game.first.all("counters_put")),
        }
        known |= {
            each.name for each, _ in self._game.wording.scripts.instructions.values() if each.name
        }
        if kind not in known and not SIZE.fullmatch(kind):
            raise UnknownWord(
                f'nothing here speaks of "{kind}" counters', did_you_mean(kind, known)
            )

    def count(self, place: Place, claim: CountClaim) -> CountClaim:
        stem = key(claim.name).removesuffix(" token")
        card = self.board.find_card(claim.name)
        faces = {key(str(face.name)): face.name for face in card.faces} if card else {}
        words = [_SUBTYPES.get(word) for word in stem.split()]
        name: Any = (
            self._names.get(stem) or faces.get(stem) or (all(words) and " ".join(map(str, words)))
        )
        if not name and card and len(faces) > 1 and card.layout != "split":
            raise self.refusal(
                place,
                f'"{claim.name}" has a name on each face',
                f"Give one: {'; '.join(map(str, faces.values()))}.",
            )
        if not (name := name or (card and card.faces[0].name and card.name)):
            raise self.refusal(
                place,
                f'no card or token has the name "{claim.name}"',
                did_you_mean(claim.name, self._names.values()),
            )
        players = {
            at: self.player((*place, at), who)
            for at in ("controller", "owner")
            if (who := getattr(claim, at))
        }
        return claim.model_copy(update={"name": name, **players})

    def _claim(self, place: Place, id: str, claim: ObjectClaim) -> ObjectClaim:
        if "enters" in claim.model_fields_set:
            message, hint = '"enters" cannot be claimed of plays', 'Claim "tapped" or "counters".'
            raise self.refusal((*place, "enters"), message, hint)
        return super()._claim(place, id, claim)

    def _value(self, field: str, want: Any) -> Any:
        if field == "attached_to" and want and not self.board.player_of(want):
            return self.one(("objects",), want)
        return super()._value(field, want)
