"""Plays that bring about an event which some abilities watch for. The first player makes them."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

from headjudge.magic.cards.card import Card, Face
from headjudge.magic.cards.scripts import Pattern, Test
from headjudge.magic.generate.plays.drafts import Play, piece_of, with_hosts
from headjudge.magic.generate.plays.guesses import (
    OPPONENT,
    YOU,
    Part,
    Piece,
    is_marked,
    passes,
)
from headjudge.magic.generate.plays.stock import Stock, clauses_of

_AMOUNTS = range(2, 5)  # enough to tell adding from doubling, and too little to end a game
_SOLDIER = Face(types=("Creature",), subtypes=("Soldier",), colors=("W",), power=1, toughness=1)
# In place of a spell, where the cards have none that serves.
_WORDING = {
    "damage": "This permanent deals 3 damage to any target.",
    "destroy": "Destroy target permanent.",
    "put_counters": "Put two +1/+1 counters on target creature.",
    "gain_life": "You gain 3 life.",
    "draw": "Draw a card.",
    "create": "Create two 1/1 white Soldier creature tokens.",
}


class Watcher(NamedTuple):
    source: Piece
    pattern: Pattern


class Occasion(NamedTuple):
    pieces: tuple[Piece, ...]  # the whole board
    plays: tuple[Play, ...]
    object: Part  # what the event happens to


@dataclass(frozen=True)
class _Stage:
    watchers: Sequence[Watcher]
    board: tuple[Piece, ...]
    stock: Stock
    suits: Callable[[Piece], bool] | None  # in place of the watchers' tests of the object

    def allows(self, role: str, part: Part | None) -> bool:
        if role == "object" and self.suits:
            return isinstance(part, Piece) and self.suits(part)
        return all(
            passes(test, part, source)
            for source, pattern in self.watchers
            for test in pattern.tests
            if test.role == role
        )

    def pieces(self, props: Iterable[Card], players: Sequence[str]) -> Iterator[Piece]:
        """Yield those of the board, and then those that could be added to it."""
        yield from (each for each in self.board if each.controller in players)
        taken = {each.name for each in self.board}
        yield from (piece_of(c, who) for c in props if c.name not in taken for who in players)

    def creatures(self, role: str, players: Sequence[str] = (YOU, OPPONENT)) -> Iterator[Piece]:
        pieces = self.pieces(self.stock.toughest, players)
        return (p for p in pieces if "Creature" in p.face.types and self.allows(role, p))

    def occasion(self, plays: Sequence[Play], object: Part, *more: Part) -> Iterator[Occasion]:
        added = (each for each in (object, *more) if isinstance(each, Piece))
        if pieces := with_hosts([*self.board, *added]):
            yield Occasion(pieces, tuple(plays), object)


def occasion_for(
    watchers: Sequence[Watcher],
    board: Iterable[Piece],
    stock: Stock,
    suits: Callable[[Piece], bool] | None = None,
) -> Occasion | None:
    """Return one event that each of the watchers looks likely to see."""
    pieces = with_hosts(board)
    for kinds, marks, bring_about in _EVENTS if pieces else ():
        if all(_is_watched(each.pattern, kinds, marks) for each in watchers):
            found = bring_about(_Stage(watchers, pieces or (), stock, suits))
            if occasion := next(filter(_can_stand, found), None):
                return occasion
    return None


def event_of(pattern: Pattern) -> str | None:
    """Return the kind of event by which a pattern is tried, if any play here brings it about."""
    return next(
        (kinds[0] for kinds, marks, _ in _EVENTS if _is_watched(pattern, kinds, marks)), None
    )


def _is_watched(pattern: Pattern, kinds: Sequence[str], marks: dict[str, str]) -> bool:
    return pattern.kind in kinds and all(is_marked(mark, marks) for mark in pattern.marks)


def _can_stand(occasion: Occasion) -> bool:
    return all(each.face.toughness != 0 for each in occasion.pieces)


def _spells(stage: _Stage, op: str) -> Iterator[tuple[Piece, Callable[[Part], bool], Face | None]]:
    """Yield each spell that does just this, a test of whom it may be done to, and its token."""
    for card in stage.stock.plain_spells:
        (mode,) = clauses_of(card.faces[0].abilities)[0].modes
        (done,) = mode.instructions
        if done.op != op or done.name not in (None, "+1/+1") or done.words or done.then:
            continue
        if done.objects and done.objects.op != "target":
            continue
        if op in ("damage", "gain_life") and done.amount and done.amount.number not in _AMOUNTS:
            continue
        spell = replace(piece_of(card, YOU), zone="stack")
        if mode.targets and op in ("damage", "destroy", "put_counters"):
            slot = mode.targets[0]
            target = Test(role="object", objects=slot.objects, players=slot.players)
            yield spell, partial(passes, target, source=spell), None
        elif not mode.targets and op != "damage" and done.players and done.players.op == "you":
            yield spell, lambda _: False, done.token


def _damage(stage: _Stage) -> Iterator[Occasion]:
    players = (each for each in (OPPONENT, YOU) if stage.allows("object", each))
    for target in filter(None, (*players, next(stage.creatures("object"), None))):
        aimed = {"targets": [target if isinstance(target, str) else target.name]}
        for spell, may_target, _ in _spells(stage, "damage"):
            if may_target(target) and stage.allows("source", spell):
                yield from stage.occasion([{"cast": spell.name, **aimed}], target)
        for source in stage.pieces(stage.stock.props, [YOU]):
            if source != target and stage.allows("source", source):
                play = {"do": _WORDING["damage"], "source": source.name, **aimed}
                yield from stage.occasion([play], target, source)


def _combat_damage(stage: _Stage) -> Iterator[Occasion]:
    for attacker in stage.creatures("source", [YOU]):
        if attacker.face.power in _AMOUNTS and stage.allows("object", OPPONENT):
            plays: list[Play] = [
                {"attack": [attacker.name]},
                {"block": {}},
                {"combat_damage": True},
            ]
            yield from stage.occasion(plays, OPPONENT, attacker)


def _to_a_creature(op: str) -> Callable[[_Stage], Iterator[Occasion]]:
    def bring_about(stage: _Stage) -> Iterator[Occasion]:
        for target in stage.creatures("object"):
            spells = ({"cast": spell.name} for spell, may, _ in _spells(stage, op) if may(target))
            play = next(spells, {"do": _WORDING[op]})
            yield from stage.occasion([{**play, "targets": [target.name]}], target)

    return bring_about


def _to_the_player(op: str) -> Callable[[_Stage], Iterator[Occasion]]:
    def bring_about(stage: _Stage) -> Iterator[Occasion]:
        ways = [({"cast": spell.name}, token) for spell, _, token in _spells(stage, op)]
        ways.append(({"do": _WORDING[op]}, _SOLDIER if op == "create" else None))
        for play, token in ways if stage.allows("player", YOU) else ():
            made = token and Piece("", YOU, token, is_token=True)
            if op != "create" or (made and stage.allows("object", made)):
                yield from stage.occasion([play], YOU)

    return bring_about


def _arriving(zone: str) -> Callable[[_Stage], Iterator[Occasion]]:
    """A card is cast, or played. The watchers see it in this zone."""

    def bring_about(stage: _Stage) -> Iterator[Occasion]:
        hosts = {each.host for each in stage.board}
        selves = {
            source
            for source, pattern in stage.watchers
            if any(test.objects and test.objects.op == "self" for test in pattern.tests)
        }
        for piece in stage.pieces(stage.stock.props, [YOU]) if stage.allows("player", YOU) else ():
            is_land = "Land" in piece.face.types
            if piece.host or piece in hosts or (piece in stage.board and piece not in selves):
                continue
            if stage.allows("object", replace(piece, zone=zone)) and (
                zone != "stack" or not is_land
            ):
                rest = tuple(each for each in stage.board if each != piece)
                yield Occasion(rest, ({"play" if is_land else "cast": piece.name},), piece)

    return bring_about


def _attack(stage: _Stage) -> Iterator[Occasion]:
    for attacker in stage.creatures("object", [YOU]) if stage.allows("player", YOU) else ():
        yield from stage.occasion([{"attack": [attacker.name]}], attacker)


def _beginning(step: str) -> Callable[[_Stage], Iterator[Occasion]]:
    def bring_about(stage: _Stage) -> Iterator[Occasion]:
        if stage.allows("player", YOU):
            yield from stage.occasion([{"begin": step}], YOU)

    return bring_about


_EFFECT = {"cause": "effect"}
_EVENTS: list[tuple[tuple[str, ...], dict[str, str], Callable[[_Stage], Iterator[Occasion]]]] = [
    (("damage",), _EFFECT, _damage),
    (("damage",), {"combat": "yes"}, _combat_damage),
    (("move", "destroy"), {"from": "battlefield", "to": "graveyard"}, _to_a_creature("destroy")),
    (("put_counters",), {"counter": "+1/+1"} | _EFFECT, _to_a_creature("put_counters")),
    (("gain_life",), _EFFECT, _to_the_player("gain_life")),
    (("draw",), _EFFECT, _to_the_player("draw")),
    (("create",), _EFFECT, _to_the_player("create")),
    (("enter",), {"to": "battlefield"}, _arriving("battlefield")),
    (("cast",), {"from": "hand"}, _arriving("stack")),
    (("attack",), {}, _attack),
    *((("begin",), {"step": step}, _beginning(step)) for step in ("upkeep", "combat", "end")),
]
