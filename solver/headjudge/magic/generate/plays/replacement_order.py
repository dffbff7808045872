"""Two replacement or prevention effects on one event, whose order matters (616.1).

A draft is `about` the two cards.
"""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import combinations_with_replacement, islice, product, zip_longest
from random import Random
from typing import Any, Literal

from headjudge.core.asp import in_time
from headjudge.magic.cards.card import Card
from headjudge.magic.cards.effects import Amount
from headjudge.magic.cards.scripts import Clause, Instruction, Pattern
from headjudge.magic.generate.plays.drafts import Draft, Scenario, placed
from headjudge.magic.generate.plays.guesses import OPPONENT, YOU
from headjudge.magic.generate.plays.occasions import Watcher, event_of, occasion_for
from headjudge.magic.generate.plays.replaying import endings, replayed
from headjudge.magic.generate.plays.rulings import Shown, contrast
from headjudge.magic.generate.plays.stock import Stock
from headjudge.magic.plays.ending import essence
from headjudge.magic.plays.result import PlayResult

_MOST_LINES = 8
_MOST_PAIRINGS = 60  # of cards, that are looked at for one pair of shapes
_NO_CHOICES = ("may", "pick", "either")  # what they choose would hide what the order does


@dataclass
class Shape:
    """Effects that do the same to one kind of event, but for their numbers and descriptions."""

    event: str
    members: list[tuple[Card, Clause, Pattern]] = field(default_factory=list)  # simplest first


def is_replacement(clause: Clause) -> bool:
    return clause.kind in ("replacement", "prevention")


def shapes_in(stock: Stock, apart: Collection[str] = ()) -> list[Shape]:
    """The cards that are named in `apart` share a shape with no other."""
    shapes: dict[object, Shape] = {}
    for card, clause in stock.having(is_replacement):
        done = [each for mode in clause.modes for each in mode.instructions]
        for pattern in clause.patterns:
            if (event := event_of(pattern)) and all(each.op not in _NO_CHOICES for each in done):
                outline = tuple(_outline(each, event != "enter") for each in done)
                key = event, outline, card.name in apart and card.name
                shapes.setdefault(key, Shape(event)).members.append((card, clause, pattern))
    for shape in shapes.values():
        shape.members.sort(key=lambda each: bool(each[1].condition or each[2].condition))
    return list(shapes.values())


def meetings(one: Shape, other: Shape, stock: Stock) -> Iterator[Draft]:
    """Yield boards on which a card of each shape looks likely to apply to one event."""
    pairs = product(enumerate(_varied(one)), enumerate(_varied(other)))
    simplest = sorted(pairs, key=lambda pair: pair[0][0] + pair[1][0])
    for (_, (card, _, pattern)), (_, (rival, _, its)) in in_time(simplest[:_MOST_PAIRINGS]):
        # Destroying may be read as containing the move, which would leave no choice (616.1g).
        if card.name == rival.name or pattern.kind != its.kind:
            continue
        for first, second in product((YOU, OPPONENT), repeat=2):
            a, b = placed(card, first, stock), placed(rival, second, stock)
            if (
                a
                and b
                and (met := occasion_for([Watcher(a, pattern), Watcher(b, its)], (a, b), stock))
            ):
                yield Draft(met.pieces, met.plays, (card.name, rival.name))
                break


def drafts(stock: Stock, random: Random) -> Iterator[tuple[object, Draft]]:
    """Yield a board or two for each pair of shapes, going round the kinds of event."""
    shapes = shapes_in(stock)
    by_event: dict[str, list[tuple[int, int]]] = {}
    for one, other in combinations_with_replacement(range(len(shapes)), 2):
        if shapes[one].event == shapes[other].event:
            by_event.setdefault(shapes[one].event, []).append((one, other))
    for pairs in by_event.values():
        random.shuffle(pairs)
        pairs.sort(key=lambda pair: pair[0] == pair[1])  # like effects mostly commute
    for pairs_in_turn in zip_longest(*by_event.values()):
        for one, other in filter(None, pairs_in_turn):
            boards = list(islice(meetings(shapes[one], shapes[other], stock), 3))
            if boards:
                yield (one, other), random.choice(boards)


def verdict(scenario: Scenario) -> Literal["differ", "commute"] | None:
    """Follow every order. `None` unless there is an order to choose, and nothing else."""
    found = endings(scenario, _MOST_LINES)
    asked = {choice.question.kind for each in found for choice in each.line.choices}
    if asked != {"replacement"} or not all(each.result.legal for each in found):
        return None
    if len({essence(each.result) for each in found}) > 1:
        return "differ"
    return "commute" if len(found) < _MOST_LINES else None


def meets_goal(draft: Draft) -> bool:
    return verdict(draft.scenario()) == "differ"


def both_ways(scenario: Scenario, cards: Sequence[str]) -> tuple[PlayResult, PlayResult] | None:
    """Return what `solve` gives with each of two cards first, if a ruling tells them apart."""
    one = replayed(_ordered(scenario, cards))
    other = one and replayed(_ordered(scenario, cards[::-1]))
    return (one, other) if one and other and contrast(one, other) else None


def shown(draft: Draft) -> Shown | None:
    if not (results := both_ways(draft.scenario(), draft.about)):
        return None
    (one, other), (first, second) = results, draft.about
    note = (
        f"The affected player or controller picks the order (616.1). With {first} first, as here,"
        f" {contrast(one, other)}. With {second} first, {contrast(other, one)}."
    )
    return Shown(_ordered(draft.scenario(), draft.about), one, note, other)


def _ordered(scenario: Scenario, cards: Sequence[str]) -> Scenario:
    *earlier, last = scenario["plays"]
    return scenario | {"plays": [*earlier, last | {"order": list(cards)}]}


def _varied(shape: Shape) -> Sequence[tuple[Card, Clause, Pattern]]:
    """Return the members, with one for each pattern before any second."""
    seen: dict[Pattern, int] = {}
    ranks = []
    for *_, pattern in shape.members:
        ranks.append(seen.setdefault(pattern, 0))
        seen[pattern] += 1
    order = sorted(range(len(ranks)), key=ranks.__getitem__)
    return [shape.members[each] for each in order[:_MOST_PAIRINGS]]


def _outline(done: Instruction, with_amount: bool) -> Any:
    inner = tuple(_outline(each, False) for each in (*done.then, *done.otherwise))
    amends = (done.name, done.zone, done.words) if done.op == "amend" else None
    arithmetic = with_amount and done.op in ("amend", "prevent", "gain_life", "draw")
    return done.op, amends, _arithmetic(done.amount) if arithmetic else None, inner


def _arithmetic(amount: Amount | None) -> str | None:
    if amount is None:
        return None
    if amount.op == "at_least_zero":
        return _arithmetic(amount.of[0])
    return amount.op if amount.of else "some"
