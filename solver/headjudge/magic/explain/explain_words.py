"""The words for the effects and values in the atoms of `explain.lp`."""

import textwrap
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeVar

from headjudge.core.asp import Function
from headjudge.magic.cards.vocabulary import COLORS, SUBTYPES
from headjudge.magic.english.describe import describe_effect, keyword_name
from headjudge.magic.explain.explain_predicates import RemovalRule
from headjudge.magic.facts import predicates as p
from headjudge.magic.layers.board_facts import name_of
from headjudge.magic.layers.result import Result
from headjudge.magic.layers.run import Run
from headjudge.magic.layers.states import States, in_usual_order
from headjudge.magic.layers.trace import Trace

T = TypeVar("T")
_LONGEST_QUOTE = 110  # characters; the result has each text in full
# Aspects that are told by what comes and goes, and not by all their values.
_ITEMISED = {
    "ability": ("gains {}", "loses {}"),
    "barred": ("can't have {}", ""),
    "bonus": ("gets {}", ""),
    "switched": ("has its power and toughness {}", ""),
    "wording": ("has {} in its text", ""),
}
_NAMES = {
    "type": "card types",
    "supertype": "supertypes",
    "color": "colors",
    "ability": "abilities",
}
_NAMES |= {family: family.replace("_", " ") + "s" for family in SUBTYPES}


def grouped(items: Iterable[T], by: Callable[[T], Any]) -> defaultdict[Any, list[T]]:
    groups: defaultdict[Any, list[T]] = defaultdict(list)
    for item in items:
        groups[by(item)].append(item)
    return groups


def some(items: Sequence[str], most: int = 4) -> str:
    """Return the first few items as a phrase, and count the rest."""
    if len(items) > most + 1:
        items = [*items[:most], f"{len(items) - most:,} more"]
    if len(items) < 3:
        return " and ".join(items)
    comma = "; " if any(", " in item for item in items) else ", "
    return f"{comma.join(items[:-1])}{comma.strip(', ')} and {items[-1]}"


def quote(text: str) -> str:
    return '"' + textwrap.shorten(text.removesuffix("."), _LONGEST_QUOTE, placeholder=" …") + '"'


def in_layers(layers: Iterable[str]) -> str:
    ordered = sorted(set(layers))
    return f"in layer{'s' * (len(ordered) > 1)} {some(ordered, 11)}"


def aspect_name(aspect: str) -> str:
    return _NAMES.get(aspect, aspect.replace("_", " "))


class Words:
    """One solved run, in the words of its scenario."""

    def __init__(self, run: Run, result: Result) -> None:
        self.run, self.result, self.answer = run, result, run.answer
        self._states = States(run)
        self.parts = Trace(run, self._states).parts
        self.places = {item.id: place for place, item in enumerate(run.items)}
        self.removal_rules = dict(self.answer.atoms(RemovalRule))
        indexes = {(s.layer, s.effect, s.part): at for at, s in enumerate(result.steps)}
        # The index in `result.steps` of each effect that a step of the run took, in that order.
        self.indexes = {
            (took.step, took.effect): indexes[
                took.layer, entry_of(took.effect), self.parts[took.effect]
            ]
            for took in self.answer.atoms(p.Took)
        }
        self.indexes = dict(sorted(self.indexes.items(), key=lambda pair: pair[1]))
        self.first_index = {step: at for (step, _), at in reversed(self.indexes.items())}
        self.layers = {step: result.steps[at].layer for step, at in self.first_index.items()}
        self._effects = Counter(entry_of(e) for e in self.parts if e.name in ("static", "resolved"))

    def label(self, effect: Function) -> str:
        entry = entry_of(effect)
        match effect:
            case ("counters", _, kind):
                return f"the {kind} counter effect on {entry}"
            case ("designated", _, name):
                return f"the {name.replace('_', '-')} designation of {entry}"
            case ("face_down", _):
                return f"the face-down status of {entry}"
        if self._effects[entry] > 1 and effect in self.parts:
            return f"{entry} (effect {self.parts[effect]})"
        return entry

    def quoted(self, text: int) -> str:
        effect = self.run.wordings.effects.get(text)
        return quote(describe_effect(effect)) if effect else "a merger"

    def in_order(self, ids: Iterable[str]) -> list[str]:
        return sorted(set(ids), key=self.places.__getitem__)

    def ability(self, holder: str, instance: Any) -> str:
        ability = self._states.ability(holder, instance)
        is_wording = ability.kind != "keyword" and not ability.text[:1].islower()
        return quote(ability.text) if is_wording else ability.text

    def values(self, holder: str, aspect: str, values: Sequence[Any]) -> list[str]:
        match aspect:
            case "ability":
                return [self.ability(holder, each) for each in self.run.in_order(values)]
            case "bonus":
                return ["{:+d}/{:+d}".format(*bonus(values))] if values else []
            case "switched":
                return ["switched"] * len(values)
            case "wording":
                return [" changed to ".join(COLORS.get(w, w) for w in pair) for pair in values]
            case "barred":
                return [_barred(kind, variant) for kind, variant in values]
            case "mana_cost":
                return [self.run.wordings.faces[face].mana_cost for face in values]
            case "color":
                return [COLORS[color] for color in in_usual_order(values)]
            case "creature_type" if "others" in values:
                return ["every creature type"]
        if aspect in SUBTYPES and (card := self.run.by_id[holder].card):
            printed = [subtype for face in card.faces for subtype in face.subtypes]
            return sorted(values, key=lambda v: printed.index(v) if v in printed else len(printed))
        return in_usual_order(map(name_of, values))

    def change(self, holder: str, aspect: str, before: Sequence[Any], after: Sequence[Any]) -> str:
        """Tell how an aspect of an object changes, or return nothing if it does not."""
        if aspect not in _ITEMISED:
            old, new = (", ".join(self.values(holder, aspect, v)) for v in (before, after))
            return f"{aspect_name(aspect)} {old or 'none'} → {new or 'none'}" if old != new else ""
        gained = self.values(holder, aspect, [value for value in after if value not in before])
        lost = self.values(holder, aspect, [value for value in before if value not in after])
        told = zip(_ITEMISED[aspect], (gained, lost), strict=True)
        phrases = [form.format(some(items, 8)) for form, items in told if form and items]
        return "" if gained == lost else ", and ".join(phrases)


def bonus(values: Sequence[Any]) -> tuple[int, int]:
    """Add up terms `bonus(Effect, Index, Side, Number)`."""
    total: Counter[str] = Counter()
    for *_, side, number in values:
        total[side] += number
    return total["power"], total["toughness"]


def entry_of(effect: Function) -> str:
    """Return the entry or the object that an effect is from."""
    _, entry, *_ = effect
    return str(entry)


def _barred(kind: str | Function, variant: str) -> str:
    match kind:
        case ("keyword", keyword):
            return keyword_name(keyword, None if variant == "any" else variant)
    return f"{kind} abilities"
