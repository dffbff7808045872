"""The words for the effects and values in the atoms of `explain.lp`."""

import textwrap
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeVar

from headjudge.core.asp import Function
from headjudge.core.messages import Messages, term, tr, trn
from headjudge.core.text import commas, listed
from headjudge.magic.cards.vocabulary import COLORS, SUBTYPES
from headjudge.magic.english.describe import keyword_name
from headjudge.magic.explain.explain_predicates import RemovalRule
from headjudge.magic.facts import predicates as p
from headjudge.magic.layers.board_facts import name_of
from headjudge.magic.layers.result import Result
from headjudge.magic.layers.run import Run
from headjudge.magic.layers.states import States, in_usual_order
from headjudge.magic.layers.trace import Trace

T = TypeVar("T")
_LONGEST_QUOTE = 240  # characters; the result has each text in full
# Aspects that are told by what comes and goes, and not by all their values.
_GAINS = Messages(
    {
        "ability": "gains {items}",
        "barred": "can't have {items}",
        "bonus": "gets {items}",
        "switched": "has its power and toughness {items}",
        "wording": "has {items} in its text",
    }
)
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
    return listed(items, most)


def quote(text: str) -> str:
    short = textwrap.shorten(text.rstrip(".。"), _LONGEST_QUOTE, placeholder=" …")
    return tr('"{text}"', text=short)


def in_layers(layers: Iterable[str]) -> str:
    ordered = sorted(set(layers))
    return trn("in layer {layers}", "in layers {layers}", len(ordered), layers=listed(ordered))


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
                return tr("the {kind} counter effect on {entry}", kind=term(kind), entry=entry)
            case ("designated", _, name):
                return tr(
                    "the {value} designation of {entry}",
                    value=term(name.replace("_", "-")),
                    entry=entry,
                )
            case ("face_down", _):
                return tr("the face-down status of {entry}", entry=entry)
        if self._effects[entry] > 1 and effect in self.parts:
            return tr("{entry} (effect {part})", entry=entry, part=self.parts[effect])
        return entry

    def quoted(self, text: int) -> str:
        is_worded = text in self.run.wordings.effects
        return quote(self._states.quotes.effect(text, {})) if is_worded else tr("a merger")

    def in_order(self, ids: Iterable[str]) -> list[str]:
        return sorted(set(ids), key=self.places.__getitem__)

    def ability(self, holder: str, instance: Any) -> str:
        text = self._states.quoted(holder, instance)
        is_wording = not self.run.ability(instance).keyword and not text[:1].islower()
        return quote(text) if is_wording else text

    def shown(self, holder: str, aspect: str, values: Sequence[Any]) -> list[str]:
        """Return the values in the language of the report."""
        return [*map(term, self.values(holder, aspect, values))]

    def values(self, holder: str, aspect: str, values: Sequence[Any]) -> list[str]:
        match aspect:
            case "ability":
                return [self.ability(holder, each) for each in self.run.in_order(values)]
            case "bonus":
                return ["{:+d}/{:+d}".format(*bonus(values))] if values else []
            case "switched":
                return ["switched"] * len(values)
            case "wording":
                return [
                    tr(" changed to ").join(term(COLORS.get(w, w)) for w in pair) for pair in values
                ]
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
        if aspect not in _GAINS:
            old, new = (
                commas(self.shown(holder, aspect, v)) or tr("none") for v in (before, after)
            )
            return f"{term(aspect_name(aspect))} {old} → {new}" if old != new else ""
        gained = self.shown(holder, aspect, [value for value in after if value not in before])
        lost = self.shown(holder, aspect, [value for value in before if value not in after])
        told = ((_GAINS[aspect], gained), (tr("loses {items}") * (aspect == "ability"), lost))
        phrases = [form.format(items=some(items, 8)) for form, items in told if form and items]
        return "" if gained == lost else tr(", and ").join(phrases)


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
