"""English for a set of objects."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from typing import assert_never, get_args

from headjudge.magic.cards.effects import (
    STATUSES,
    AbilityPattern,
    Condition,
    Selector,
    Target,
    Values,
    Zone,
)
from headjudge.magic.cards.vocabulary import COLORS
from headjudge.magic.english.pieces import article, aspect_name, keyword_name, listed, plural_of

_ONE_OBJECT = {
    "self": "this",
    "attached": "the attached permanent",
    "grantor": "the source of this ability",
    "chosen": "the chosen object",
    "paired": "the paired creature",
}
_DONT = "don't "
_ADJECTIVES = ("tapped", "attacking", "blocking", "face_down", "transformed", "token", "commander")
_PLACES = {"exile": "in exile", "stack": "on the stack", "command": "in the command zone"}


class ObjectPhrases(ABC):
    def __init__(self, words: Mapping[str, str]) -> None:
        self._words = words
        self.targets: Sequence[Target] = ()
        self._it = "it"

    @abstractmethod
    def values(self, values: Values, aspect: str | None = None, joiner: str = "and") -> str: ...

    @abstractmethod
    def condition(self, condition: Condition, negated: bool = False) -> str: ...

    def items(self, values: Values) -> list[str]:
        """Return the words of a `words` or `literal`, after any text change."""
        changed = self._words if values.op == "words" else {}
        return list(dict.fromkeys(changed.get(item, item) for item in values.items))

    def words(self, values: Values, aspect: str | None = None) -> list[str]:
        """Return those items as running text has them."""
        lower = aspect in ("type", "supertype")
        return [COLORS.get(i, i.lower() if lower else i) for i in self.items(values)]

    def keyword_of(self, pattern: AbilityPattern) -> str:
        keyword, parameter = pattern.keyword or "a keyword", pattern.parameter
        if parameter is None:
            return keyword
        if parameter.op in ("words", "literal"):
            return listed([keyword_name(keyword, item) for item in self.items(parameter)], "or")
        return f"{keyword} {'of' if keyword == 'landwalk' else 'from'} {self.values(parameter)}"

    def subject(self, selector: Selector) -> tuple[str, bool]:
        """Return a noun phrase for a set of objects, and whether it is a plural."""
        parts = list(_conjuncts(selector))
        if anchor := _anchor(parts):
            parts.remove(anchor)
            text, plural = self._one(anchor)
            return (f"{text} (if {self._being(parts)})" if parts else text), plural
        if len(parts) == 1 and parts[0].op == "latest":
            one = self._noun_phrase(list(_conjuncts(parts[0].of[0])), plural=False)
            return f"the last {one}", False
        if len(parts) == 1 and parts[0].op == "any":
            return listed([self.objects(inner) for inner in parts[0].of]), True
        return self._noun_phrase(parts, plural=True), True

    def objects(self, selector: Selector) -> str:
        return self.subject(selector)[0]

    def an_object(self, selector: Selector, placed: bool = True) -> str:
        """Return a phrase for any one of a set. If `placed`, a set with no zone says so."""
        parts = list(_conjuncts(selector))
        if _anchor(parts):
            return self.objects(selector)
        if len(parts) == 1 and parts[0].op == "any":
            return listed([self.an_object(inner, placed) for inner in parts[0].of], "or")
        return article(self._noun_phrase(parts, plural=False, placed=placed))

    def _exists(self, selector: Selector, negated: bool) -> str:
        parts = list(_conjuncts(selector))
        if (anchor := _anchor(parts)) and len(parts) > 1:
            parts.remove(anchor)
            if len(parts) == 1 and parts[0].op == "where" and parts[0].condition:
                return self._test(self._one(anchor)[0], parts[0].condition, negated)
            return f"{self._one(anchor)[0]} is{' not' * negated} {self._being(parts)}"
        found = self.an_object(selector)
        if anchor:
            return f"{found} {'does not exist' if negated else 'exists'}"
        if found.endswith(" you control") and found.count(" control") == 1:
            return f"you {_DONT * negated}control {found.removesuffix(' you control')}"
        return f"there is{' not' * negated} {found}"

    def _test(self, it: str, condition: Condition, negated: bool) -> str:
        outer, self._it = self._it, it
        text = self.condition(condition, negated)
        self._it = outer
        return text

    def _one(self, anchor: Selector) -> tuple[str, bool]:
        if anchor.op == "target":
            several = anchor.index < len(self.targets) and self.targets[anchor.index].most != 1
            return self._target(anchor.index, ""), several
        return _ONE_OBJECT.get(anchor.op, self._it), False

    def _target(self, index: int, kind: str) -> str:
        target = self.targets[index] if index < len(self.targets) else Target()
        number = f" #{index + 1}" if index or len(self.targets) > 1 else ""
        noun = f"given {kind or 'object'}" if target.implied else f"target {kind}".strip()
        if target.least == target.most == 1:
            return f"{noun}{number}" if number else f"the {noun}"
        if target.most is None:
            count = f"{target.least} or more" if target.least else "any number of"
        elif target.least == target.most:
            count = str(target.most)
        else:
            count = f"{target.least or 'up'} to {target.most}"
        return f"{count} {noun if target.most == 1 else plural_of(noun)}{number}"

    def _being(self, parts: Sequence[Selector]) -> str:
        """Say what one object must be: "a red creature", "tapped", "in a graveyard"."""
        adjectives, nouns, zones, clauses = self._sorted(parts, plural=False)
        if nouns or any(clause.startswith(("with", "for ", "you ")) for clause in clauses):
            return article(self._noun_phrase(parts, plural=False, placed=False))
        places = [_places(zones)] if zones else []
        return listed([*adjectives, *places, *(c.removeprefix("that is ") for c in clauses)])

    def _noun_phrase(self, parts: Sequence[Selector], plural: bool, placed: bool = True) -> str:
        adjectives, nouns, zones, clauses = self._sorted(parts, plural)
        if zones == ["battlefield"]:
            nouns = nouns or ["permanent"]
        elif zones == ["stack"]:
            nouns.append("spell")
        elif zones:
            nouns.append("object" if {"battlefield", "stack"} & set(zones) else "card")
            if nouns[-1] == "card":
                adjectives = [adjective for adjective in adjectives if adjective != "nontoken"]
            if "you own" in clauses and all(_place(zone).startswith("in a ") for zone in zones):
                clauses[clauses.index("you own")] = f"in your {listed(zones, 'or')}"
            else:
                clauses.append(_places(zones))
        else:
            nouns = nouns or ["object"]
            clauses += ["in any zone"] if placed and not any(map(_has_place, parts)) else []
        if plural:
            nouns[-1] = " or ".join(map(plural_of, nouns[-1].split(" or ")))
        clauses.sort(key=lambda clause: not clause.startswith(("you ", "controlled ")))
        return " ".join([*adjectives, *nouns, *clauses]).replace(" on top in ", " on top of ")

    def _sorted(
        self, parts: Sequence[Selector], plural: bool
    ) -> tuple[list[str], list[str], list[str], list[str]]:
        """Sort what must hold of an object into adjectives, nouns, zones and trailing clauses."""
        adjectives: list[str] = []
        subtypes: list[str] = []
        types: list[str] = []
        zones: list[str] = []
        clauses: list[str] = []
        for part in parts:
            negated = part.op == "not"
            inner = part.of[0] if negated else part
            words = self._plain_words(inner)
            if negated and inner.op == "self":
                adjectives.insert(0, "other")
            elif inner.aspect == "zone" and words and not negated and not zones:
                zones = words
            elif inner.op == "status" and inner.name in _ADJECTIVES:
                adjective = "non" * negated + inner.name.replace("_", "-")
                adjectives.append("untapped" if adjective == "nontapped" else adjective)
            elif inner.op == "has" and inner.aspect == "color" and inner.values is None:
                adjectives.append("colorless" if negated else "colored")
            elif not words or inner.aspect == "zone":
                clauses.append(self._clause(inner, negated, "are" if plural else "is"))
            elif negated:
                adjectives += [f"non{'-' * word[0].isupper()}{word}" for word in words]
            elif inner.aspect in ("color", "supertype"):
                adjectives.append(" or ".join(words))
            else:
                (types if inner.aspect == "type" else subtypes).append(" or ".join(words))
        return adjectives, subtypes + types, zones, clauses

    def _plain_words(self, selector: Selector) -> list[str]:
        """Return the colours, types or zones of which an object must have one, if that is all."""
        aspect, values = selector.aspect or "", selector.values
        is_word = aspect in ("color", "zone") or aspect.endswith("type")
        if selector.op == "has" and is_word and values and values.op in ("words", "literal"):
            return self.words(values, aspect)
        if selector.op == "any" and all(
            (part.aspect or "").endswith("type") for part in selector.of
        ):
            alternatives = [self._plain_words(part) for part in selector.of]
            return [word for words in alternatives for word in words] if all(alternatives) else []
        return []

    def _clause(self, part: Selector, negated: bool, verb: str) -> str:
        having, no = ("without", "not ") if negated else ("with", "")
        match part.op:
            case "has" if part.values and part.aspect in ("controller", "owner"):
                who = self.values(part.values, joiner="or")
                does = "control" if part.aspect == "controller" else "own"
                if who == "you":
                    return f"you {_DONT * negated}{does}"
                return f"{no}{does}{'led' if does == 'control' else 'ed'} by {who}"
            case "has" if part.values:
                values = self.values(part.values, part.aspect, "or")
                if part.aspect == "zone":
                    return no + _places(self.items(part.values))
                if part.aspect == "counter":
                    return f"{having} {article(values)} counter"
                if part.values.op == "of":
                    return f"{having} any of {values}"
                named = f"the {aspect_name(part.aspect)} " * (part.values.op != "chosen")
                return f"{having} {named}{values}"
            case "has":
                return f"{having} {article(aspect_name(part.aspect).removesuffix(' kind'))}"
            case "ability" if part.pattern and part.pattern.keyword:
                return f"{having} {self.keyword_of(part.pattern)}"
            case "ability":
                kind = part.pattern.kind if part.pattern else "any"
                return f"{having} {'abilities' if kind == 'any' else article(kind) + ' ability'}"
            case "where" if part.condition:
                return f"for which {self._test('it', part.condition, negated)}"
            case "status" if part.name not in STATUSES:
                return f"that {verb} {no}stated as “{part.name}”"
            case "status":
                return f"that {verb} {no}{(part.name or '').replace('_', ' ')}"
            case "top":
                return f"{no}on top"
            case "latest":
                return f"that {verb} {no}{self.objects(part)}"
            case "exiled":
                return f"{no}exiled with this"
            case "attached_to":
                hosts = [self.an_object(host, placed=False) for host in part.of]
                hosts += [self.values(part.values, joiner="or")] if part.values else []
                return f"{no}attached to {listed(hosts, 'or')}"
            case "carries":
                return f"{having} {self.an_object(part.of[0], placed=False)} attached"
            case "not":
                return self._clause(part.of[0], not negated, verb)
            case "any" if all(inner.op == "ability" for inner in part.of):
                clauses = [self._clause(inner, negated, verb) for inner in part.of]
                return listed(clauses, "and" if negated else "or")
            case "any":
                choices = [self._alternative(inner) for inner in part.of]
                return f"that {verb} {'neither' if negated else 'either'} " + (
                    " nor " if negated else " or "
                ).join(choices)
            case "self" | "it" | "attached" | "grantor" | "target" | "chosen" | "paired":
                return f"that {verb} {no}{self.objects(part)}"
            case "all" | "where":
                return f"that {verb} {no}{self._alternative(part)}"
        assert_never(part.op)

    def _alternative(self, selector: Selector) -> str:
        parts = list(_conjuncts(selector))
        return self.objects(selector) if _anchor(parts) else self._being(parts)


def _conjuncts(selector: Selector) -> Iterator[Selector]:
    if selector.op == "all" or (selector.op == "any" and len(selector.of) == 1):
        for inner in selector.of:
            yield from _conjuncts(inner)
    else:
        yield selector


def _anchor(parts: Sequence[Selector]) -> Selector | None:
    """Return the part that names particular objects, if one does."""
    return next((part for part in parts if part.op in (*_ONE_OBJECT, "it", "target")), None)


def _has_place(selector: Selector) -> bool:
    match selector.op:
        case "all" | "any":
            return (any if selector.op == "all" else all)(map(_has_place, selector.of))
        case "not":
            return selector.of[0].aspect == "zone"
        case "has" | "ability" | "status" | "where":
            return selector.aspect == "zone"
        case "self" | "it" | "attached" | "grantor" | "target" | "chosen" | "paired":
            return True
        case "exiled" | "attached_to" | "carries" | "top" | "latest":
            return True
    assert_never(selector.op)


def _place(zone: str) -> str:
    return "on the battlefield" if zone == "battlefield" else _PLACES.get(zone, f"in a {zone}")


def _places(zones: Sequence[str]) -> str:
    if len(zones) > 4:
        missing = [_place(zone) for zone in get_args(Zone) if zone not in zones]
        return f"anywhere but {listed(missing, 'or')}" if missing else "in any zone"
    return listed([_place(zone) for zone in zones], "or")
