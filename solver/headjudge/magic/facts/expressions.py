"""Selectors, values, amounts and conditions as facts. Equal expressions share one number."""

from collections.abc import Iterator
from itertools import product
from math import prod
from typing import Any, assert_never, get_args

from pydantic import BaseModel

from headjudge.core.asp import Fact, Term, term
from headjudge.core.errors import Refusal, SolverBug
from headjudge.magic.cards.effects import (
    STATUSES,
    AbilityPattern,
    Amount,
    Condition,
    IgnoredPart,
    Selector,
    Values,
    Zone,
)
from headjudge.magic.cards.vocabulary import SUBTYPES
from headjudge.magic.facts import predicates as p

NONE = term("none")
MAX_CLAUSES = 500
_REFERENTS = ("self", "it", "attached", "grantor", "chosen", "exiled", "paired", "target")
_CREATURE_TYPES = frozenset(SUBTYPES["creature_type"])

Literals = list[tuple[bool, Selector]]


def parts(model: BaseModel, skip: type[BaseModel] | tuple[()] = ()) -> Iterator[BaseModel]:
    """Yield a model and all that is nested in it, short of `skip` and of what is ignored."""
    yield model
    for field in model.__dict__.values():
        for inner in field if isinstance(field, tuple) else (field,):
            if isinstance(inner, BaseModel) and not isinstance(inner, (skip, IgnoredPart)):
                yield from parts(inner, skip)


class Expressions:
    """Writes expressions into `facts`, and returns their numbers."""

    def __init__(self) -> None:
        self.facts: list[Fact] = []
        self._numbers: dict[Any, int] = {}
        # A tick orders the work: an even one is in `select`, an odd one in `measure`, -1 in `ask`.
        self._ticks: dict[int, int] = {}
        self._about_it: set[int] = set()

    def number(self, key: Any) -> tuple[int, bool]:
        """Return the number that stands for `key`, and whether it is new."""
        known = len(self._numbers)
        number = self._numbers.setdefault(key, known + 1)
        return number, number > known

    def word(self, word: Term) -> None:
        if word in _CREATURE_TYPES:
            self.facts.append(p.IsCreatureType(word))

    def new_types(self, aspect: str | None, values: Values | None) -> None:
        """Tell of the creature types that only custom cards have."""
        if aspect == "creature_type" and values:
            new = (word for word in values.items if word not in _CREATURE_TYPES)
            self.facts += map(p.IsCreatureType, new)

    def pattern(self, pattern: AbilityPattern | None) -> tuple[Term, Term]:
        """Return the kind of ability that is meant, and the node of its parameters."""
        pattern = pattern or AbilityPattern()
        kind = term("keyword", pattern.keyword) if pattern.keyword else term(pattern.kind)
        if pattern.kind == "keyword" and not pattern.keyword:
            kind = term("any_keyword")
        return kind, self.values(pattern.parameter) if pattern.parameter else NONE

    def values(self, values: Values) -> int:
        node, new = self.number(values)
        if not new:
            return node
        children: list[int] = []
        match values.op:
            case "words" | "literal" | "every_creature_type" | "parameter":
                op = term(values.op)
            case "you" | "opponents" | "players" | "active":
                op = term(values.op)
            case "chosen":
                op = term("chosen", str(values.key))
            case "target":
                op = term("player", term("target", values.index))
            case "it" | "attached":
                op = term("player", term(values.op))
            case "of":
                children = [self.selector(_given(values.objects))]
                op = term("of", term(str(values.aspect)), *children)
            case "where":
                children = [self.values(_given(values.players))]
                condition = self.condition(_given(values.condition))
                self.facts.append(p.Values(node, term("where", *children, condition)))
                return self._place(node, children, [condition], selected=True, measured=True)
            case _:
                assert_never(values.op)
        self.facts.append(p.Values(node, op))
        for item in values.items:
            self.facts.append(p.Item(node, item))
            self.word(item)
        if values.op in ("it", "parameter"):
            self._about_it.add(node)
        return self._place(node, children, measured=values.op == "of")

    def objects(self, selector: Selector) -> int:
        """Return a node that names the selected objects, for another expression to read."""
        node, new = self.number(("objects", selector))
        if new:
            inner = self.selector(selector)
            self.facts.append(p.Values(node, term("objects", inner)))
            self._place(node, [inner], measured=True)
        return node

    def selector(self, selector: Selector, role: str = "counted") -> int:
        node, new = self.number((role, selector))
        if not new:
            return node
        children: list[int] = []
        bound: list[int] = []
        for alternative, literals in enumerate(_clauses(selector, True)):
            clause, _ = self.number((node, alternative))
            self.facts.append(p.Clause(node, clause))
            for _, leaf in literals:
                self.new_types(leaf.aspect, leaf.values)
            if any(leaf.op == "it" for _, leaf in literals):
                self._about_it.add(node)
            for holds, leaf in self._anchor(clause, literals, children):
                test = self._test(leaf, children, bound)
                self.facts.append(p.Literal(clause, term("yes" if holds else "no"), test))
        return self._place(node, children, bound, selected=True)

    def amount(self, amount: Amount) -> int:
        node, new = self.number(amount)
        if not new:
            return node
        children = [self.amount(inner) for inner in amount.of] if amount.op != "greatest" else []
        members = amount.players or amount.values
        if amount.objects:
            children.append(self.selector(amount.objects))
        if members:
            children.append(self.values(members))
        if amount.op == "greatest":
            inner = self.amount(amount.of[0])
            self.facts.append(p.Amount(node, _amount_op(amount, [*children, inner])))
            return self._place(node, children, [inner], selected=True, measured=True)
        self.facts.append(p.Amount(node, _amount_op(amount, children)))
        if amount.op == "devotion":
            self.facts.append(p.IsDevotion(node))
        return self._place(node, children, measured=True)

    def condition(self, condition: Condition) -> int:
        node, new = self.number(condition)
        if not new:
            return node
        if condition.op in ("all", "any"):
            children, op = self._junction(condition)
        elif condition.op == "not":
            children = [self.condition(condition.of[0])]
            op = term("unary", "not", *children)
        elif condition.op == "chose":
            children, op = [], term("chose", str(condition.name))
        elif condition.objects:
            children = [self.selector(condition.objects)]
            op = term("exists", *children)
        elif condition.values:
            children = [self.values(condition.values)]
            op = term(condition.op, *children)
        elif threshold := _threshold(condition):
            children = [self.selector(threshold[0])]
            op = term("at_least", *children, threshold[1])
        else:
            children = [self.amount(amount) for amount in condition.amounts]
            op = term("binary", condition.op, *children)
        self.facts.append(p.Amount(node, op))
        return self._place(node, children, measured=True)

    def _junction(self, condition: Condition) -> tuple[list[int], Term]:
        first, *rest = condition.of
        others = (
            Condition(op=condition.op, of=tuple(rest)) if len(rest) > 1 else (rest or [first])[0]
        )
        children = [self.condition(first), self.condition(others)]
        return children, term("binary", condition.op, *children)

    def _anchor(self, clause: int, literals: Literals, children: list[int]) -> Literals:
        """State where a clause starts from, and return the literals that are left to test."""
        wanted = [leaf for holds, leaf in literals if holds]
        if referent := next((leaf for leaf in wanted if leaf.op in _REFERENTS), None):
            self.facts.append(p.Anchor(clause, _referent(referent)))
            return [literal for literal in literals if literal != (True, referent)]
        constants = [
            (holds, leaf, leaf.values.items)
            for holds, leaf in literals
            if leaf.op == "has" and leaf.values and leaf.values.op in ("words", "literal")
        ]
        zones = [(holds, leaf, items) for holds, leaf, items in constants if leaf.aspect == "zone"]
        for zone in get_args(Zone):
            if all((zone in items) == holds for holds, _, items in zones):
                self.facts.append(p.Anchor(clause, term("zone", zone)))
        lead = next((leaf for holds, leaf, _ in constants if holds and leaf.aspect != "zone"), None)
        if lead:
            children.append(self.values(_given(lead.values)))
            self.facts.append(p.Lead(clause, term(str(lead.aspect)), children[-1]))
        used = [(True, lead), *((holds, leaf) for holds, leaf, _ in zones)]
        return [literal for literal in literals if literal not in used]

    def _test(self, leaf: Selector, children: list[int], bound: list[int]) -> Term:
        match leaf.op:
            case "self" | "it" | "attached" | "grantor" | "chosen" | "exiled" | "paired" | "target":
                return term("is", _referent(leaf))
            case "has" if leaf.values:
                children.append(self.values(leaf.values))
                return term("has", term(str(leaf.aspect)), children[-1])
            case "has":
                return term("has_any", term(str(leaf.aspect)))
            case "ability":
                kind, parameters = self.pattern(leaf.pattern)
                children += [parameters] if isinstance(parameters, int) else []
                return term("ability", kind, parameters)
            case "status":
                if leaf.name not in STATUSES and leaf.name != "prototyped":
                    self.facts.append(p.StatedStatus(leaf.name))
                return term("status", str(leaf.name))
            case "where":
                bound.append(self.condition(_given(leaf.condition)))
                return term("where", bound[-1])
            case "top":
                return term("top")
            case "latest" | "attached_to" | "carries":
                others = self.values(leaf.values) if leaf.values else self.objects(leaf.of[0])
                children.append(others)
                return term(leaf.op, others)
            case "all" | "any" | "not":
                raise SolverBug(f"a clause holds the selector {leaf.op}")
        assert_never(leaf.op)

    def _place(
        self,
        node: int,
        children: list[int],
        bound: list[int] | None = None,
        *,
        selected: bool = False,
        measured: bool = False,
    ) -> int:
        """Give a node the first stage at which all that it reads is known."""
        tick = max((self._ticks[inner] for inner in children + (bound or [])), default=-1)
        if selected:
            tick += 2 - tick % 2
        if measured:
            tick += 1 - tick % 2 if tick >= 0 else 2
        self._ticks[node] = tick
        self.facts += [p.Child(node, child) for child in children]
        self.facts += [p.Binds(node, inner) for inner in bound or []]
        if tick >= 0:
            self.facts.append(p.Stage(node, tick // 2))
        if node in self._about_it or self._about_it.intersection(children):
            self._about_it.add(node)
            self.facts.append(p.AboutIt(node))
        return node


def _given(field: Any) -> Any:
    if field is None:
        raise Refusal("an effect lacks a part that its `op` needs")
    return field


def _referent(leaf: Selector) -> Term:
    return term("target", leaf.index) if leaf.op == "target" else term(leaf.op)


def _clauses(selector: Selector, holds: bool) -> list[Literals]:
    """Return a selector, or its negation, in disjunctive normal form."""
    if selector.op == "not":
        return _clauses(selector.of[0], not holds)
    if selector.op not in ("all", "any"):
        return [[(holds, selector)]]
    inner = [_clauses(part, holds) for part in selector.of]
    if (selector.op == "any") == holds:
        return [clause for clauses in inner for clause in clauses]
    if prod(map(len, inner)) > MAX_CLAUSES:
        raise Refusal(f"a description of objects has more than {MAX_CLAUSES} alternatives")
    return [[literal for clause in picked for literal in clause] for picked in product(*inner)]


def _threshold(condition: Condition) -> tuple[Selector, int] | None:
    """Recognise "N or more objects"."""
    counted, least = condition.amounts
    if condition.op == ">=" and counted.op == "count" and counted.objects and least.op == "number":
        return counted.objects, least.number
    return None


def _amount_op(amount: Amount, children: list[int]) -> Term:
    match amount.op:
        case "number":
            return term("number", amount.number)
        case "chosen":
            return term("chosen", amount.name or "x")
        case "count" | "symbols" | "greatest":
            return term(amount.op, *children)
        case "devotion":
            return term("symbols", *children)
        case "plus" | "minus" | "times":
            return term("binary", amount.op, *children)
        case "half_up" | "half_down" | "at_least_zero":
            return term("unary", amount.op, *children)
        case "fact" if not children:
            return term("game_fact", str(amount.name), amount.number)
        case "fact":
            quantity = term("fact", str(amount.name), amount.number)
        case "counters":
            quantity = term("counters", amount.name) if amount.name else term("all_counters")
        case "power" | "toughness" | "base_power" | "base_toughness" | "mana_value":
            quantity = term(amount.op)
        case "life" | "starting_life":
            quantity = term(amount.op)
        case _:
            assert_never(amount.op)
    return term("fold", term(amount.fold), quantity, _given(children[0] if children else None))
