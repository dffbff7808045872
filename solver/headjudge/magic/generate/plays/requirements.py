"""A block that breaks no restriction, but obeys fewer requirements than another would (509.1c).

A draft is `about` the cards that require or restrict.
"""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from random import Random
from typing import Any

from headjudge.core.asp import in_time
from headjudge.magic.cards.card import Card
from headjudge.magic.cards.scripts import Clause
from headjudge.magic.facts.script_predicates import Illegal
from headjudge.magic.generate.plays.drafts import (
    Draft,
    Play,
    attached,
    is_attachment,
    piece_of,
    with_hosts,
)
from headjudge.magic.generate.plays.guesses import OPPONENT, YOU, Piece, passes
from headjudge.magic.generate.plays.occasions import Watcher
from headjudge.magic.generate.plays.replaying import endings, replayed
from headjudge.magic.generate.plays.rulings import Shown
from headjudge.magic.generate.plays.stock import Stock, clauses_of
from headjudge.magic.plays.state import is_a

_RULE = "509.1c"
_FEWEST = 3  # creatures
_DRAWS, _DRAWS_A_SIZE = 2_000, 500  # the small boards come first
_SIMPLEST = 3  # cards of a class that are drawn from


def drafts(stock: Stock, random: Random) -> Iterator[tuple[object, Draft]]:
    requiring, limiting = _classes(stock, "requirement"), _classes(stock, "quota")
    plain = [card for card in stock.props if card.faces[0].types == ("Creature",)]
    for draw in in_time(range(_DRAWS if requiring else 0)):
        second = random.choice([requiring, requiring, requiring, limiting, []])
        classes = [random.choice(each) for each in (requiring, second) if each]
        chosen = [random.choice(each[:_SIMPLEST]) for each in classes]
        draft = _combat(chosen, random.sample(plain, min(len(plain), 5)), random)
        if draft and _creatures(draft) <= _FEWEST + draw // _DRAWS_A_SIZE:
            yield None, draft


def meets_goal(draft: Draft) -> bool:
    return _obeyed(draft) is not None


def keeps_goal(draft: Draft, smaller: Draft) -> bool:
    """A block that obeys some requirements is not cut down to another that obeys none."""
    obeyed = _obeyed(smaller)
    if obeyed is None:
        return False
    return obeyed > 0 or smaller.plays[-1] == draft.plays[-1] or not _obeyed(draft)


def shown(draft: Draft) -> Shown | None:
    result = replayed(draft.scenario())
    if not (result and result.illegal and result.illegal.rule == _RULE):
        return None
    note = f"The block breaks no restriction, and is illegal by {_RULE}: {result.illegal.message}."
    return Shown(draft.scenario(), result, note)


def likeness(draft: Draft) -> object:
    """Return what is the same in two boards that differ only in the names of their cards."""
    clauses = (c for each in draft.pieces for c in clauses_of(each.face.abilities))
    sides = sorted(each.controller for each in draft.pieces if "Creature" in each.face.types)
    kept = frozenset(each for each in clauses if each.kind in ("requirement", "quota"))
    return kept, tuple(sides), len(draft.plays[-1]["block"])


def is_worth_showing(draft: Draft) -> bool:
    """With one creature on each side there is nothing to count."""
    return _creatures(draft) >= _FEWEST


def _creatures(draft: Draft) -> int:
    return sum("Creature" in each.face.types for each in draft.pieces)


def _obeyed(draft: Draft) -> int | None:
    """Return how many requirements the block obeys, if it is illegal for obeying too few."""
    for line, result in endings(draft.scenario(), 1):
        if line.illegal and result.illegal and result.illegal.rule == _RULE:
            whys: list[Any] = [why for _, why, _ in line.illegal[0].atoms(Illegal)]
            return next(int(why[1]) for why in whys if is_a(why, "obeys_too_few"))
    return None


def _classes(stock: Stock, kind: str) -> list[list[tuple[Card, Clause]]]:
    def is_wanted(clause: Clause) -> bool:
        on_blocks = bool(clause.patterns) and clause.patterns[0].kind == "block"
        return (
            clause.kind == kind
            and on_blocks
            and not (clause.condition or clause.patterns[0].condition)
        )

    classes: dict[Clause, list[tuple[Card, Clause]]] = {}
    for card, clause in stock.having(is_wanted):
        if card.faces[0].toughness != 0:
            classes.setdefault(clause, []).append((card, clause))
    return list(classes.values())


def _combat(chosen: list[tuple[Card, Clause]], plain: list[Card], random: Random) -> Draft | None:
    spare = iter(plain)
    pieces: list[Piece] = []
    for card, clause in chosen:
        piece: Piece | None = piece_of(card, YOU)
        if piece and is_attachment(card):
            host = next(spare, None)
            piece = attached(piece, piece_of(host, YOU)) if host else None
        if not piece:
            return None
        pieces.append(_on_its_side(piece, clause))
    sides = [OPPONENT] * random.choice((0, 1, 2)) + [YOU] * random.choice((0, 1))
    board = with_hosts([*pieces, *map(piece_of, spare, sides)]) or ()
    creatures = [each for each in board if "Creature" in each.face.types]
    attackers = [each for each in creatures if each.controller == YOU]
    blockers = [each for each in creatures if each.controller == OPPONENT]
    watchers = [
        Watcher(piece, clause.patterns[0])
        for piece, (_, clause) in zip(pieces, chosen, strict=True)
        if clause.kind == "requirement"
    ]
    blocks = [
        [(blocker, attacker) for blocker, attacker in zip(blockers, way, strict=True) if attacker]
        for way in product([None, *attackers], repeat=len(blockers))
    ]
    counts = [_guessed_count(each, watchers) for each in blocks]
    short = [each for each, count in zip(blocks, counts, strict=True) if 0 < count < max(counts)]
    if len(watchers) < len(chosen):  # under menace, it may take two creatures to obey just one
        short = [[]] * (max(counts) > 0)
    if not short:
        return None
    block = {blocker.name: attacker.name for blocker, attacker in random.choice(short)}
    plays: tuple[Play, ...] = ({"attack": [each.name for each in attackers]}, {"block": block})
    return Draft(board, plays, tuple(card.name for card, _ in chosen))


def _guessed_count(block: list[tuple[Piece, Piece]], watchers: list[Watcher]) -> int:
    pairs = [{"object": blocker, "other": attacker} for blocker, attacker in block]
    return len(
        {
            (source, pair.get(pattern.per))
            for source, pattern in watchers
            for pair in pairs
            if all(passes(test, pair.get(test.role), source) for test in pattern.tests)
        }
    )


def _on_its_side(piece: Piece, clause: Clause) -> Piece:
    """A card defends if its clause is about its own blocking, or that of its host."""
    subject = piece.host or piece
    tests = clause.patterns[0].tests
    if any(test.role == "other" and passes(test, subject, piece) for test in tests):
        return piece
    if not any(test.role == "object" and passes(test, subject, piece) for test in tests):
        return piece
    host = piece.host and replace(piece.host, controller=OPPONENT)
    return replace(piece, controller=OPPONENT, host=host)
