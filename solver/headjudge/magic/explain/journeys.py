"""Follows each object through the layers: what changed it, its abilities, and its arithmetic."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from headjudge.core.messages import Messages, term, tr, trn
from headjudge.core.text import clauses, noted, phrase
from headjudge.magic.cards.vocabulary import SUBTYPES
from headjudge.magic.explain import explain_predicates as atoms
from headjudge.magic.explain.explain_words import Words, bonus, grouped, some
from headjudge.magic.explain.explanation import AbilityHistory, SizeStep
from headjudge.magic.facts import predicates as p

_BASES = ("base_power", "base_toughness")
_TOLD = ("name", "controller", "wording", "color", "supertype", "type", *SUBTYPES)
_TOLD += ("ability", "barred", "bonus", "switched")
_ENTERS = Messages(
    {
        "tapped": '"enters tapped"',
        "with_counters": '"enters with"',
        "as_it_enters": '"as this enters"',
        "as_copy": '"enters as a copy"',
        "instead": '"if this would enter"',
    }
)
_ACTIONS = Messages(
    {
        "graveyard": "it goes to the graveyard",
        "unattach": "it becomes unattached",
        "cancel_counters": "its +1/+1 and -1/-1 counters are removed in pairs",
        "remove_damage": "umbra armor removes its damage",
        "legend_rule": "the legend rule applies",
        "world_rule": "the world rule applies",
        "role_rule": "the role rule applies",
    }
)


@dataclass
class Journey:
    sentences: list[str] = field(default_factory=list)
    arithmetic: list[SizeStep] = field(default_factory=list)
    abilities: dict[Any, AbilityHistory] = field(default_factory=dict)


def journeys(words: Words, ids: Iterable[str]) -> dict[str, Journey]:
    answer = words.answer
    printed = grouped(answer.atoms(atoms.Printed), lambda atom: atom.object)
    final = grouped(answer.atoms(p.Final), lambda atom: atom.object)
    visits = grouped(answer.atoms(p.TookOn), lambda atom: atom.object)
    altered = grouped(answer.atoms(p.Altered), lambda a: (a.step, a.effect, a.object))
    barred = grouped(answer.atoms(atoms.KeptOut), lambda a: (a.step, a.effect, a.object))
    stars = grouped(answer.atoms(atoms.Starred), lambda atom: atom.object)
    found = {}
    for name in ids:
        traveller = _Traveller(words, name, printed[name], {atom.aspect for atom in stars[name]})
        stops = sorted(visits[name], key=lambda atom: words.indexes[atom.step, atom.effect])
        lands = [atom.value for atom in final[name] if atom.aspect == "ability"]
        lands += [a.value for stop in stops for a in altered[stop] if a.aspect == "ability"]
        lands = list(filter(_is_from_land_type, dict.fromkeys(lands)))
        for stop in stops:
            if words.layers[stop.step] > "4":
                traveller.gain_mana(lands)
            traveller.visit(stop, altered[stop], barred[stop])
        traveller.gain_mana(lands)
        found[name] = traveller.arrive()
    return found


def _is_from_land_type(instance: Any) -> bool:
    _, via, *_ = instance
    return bool(via == "land_type")


class _Traveller:
    """Replays the alterations of one object, to tell each with the values before and after."""

    def __init__(
        self, words: Words, name: str, printed: list[atoms.Printed], stars: set[str]
    ) -> None:
        self._stars = stars  # the sides that are printed as a star, until an effect gives a value
        self._words, self._name, self._journey = words, name, Journey()
        self._has: defaultdict[str, list[Any]] = defaultdict(list)
        for _, aspect, value in printed:
            self._has[aspect].append(value)
        for instance in words.run.in_order(self._has["ability"]):
            self._came(instance, tr("printed"))
        self._say(tr("As printed: {summary}.", summary=self._summary(self._base(), "")))
        if any(self._has[side] for side in _BASES):
            self._count(None, tr("printed"), self._base())

    def visit(self, stop: p.TookOn, altered: list[p.Altered], barred: list[atoms.KeptOut]) -> None:
        words, name, has = self._words, self._name, self._has
        layer, effect = words.layers[stop.step], stop.effect
        match effect:
            case ("counters", _, kind):
                source = tr("its {kind} counters", kind=term(kind))
            case _:
                source = words.label(effect)
        before, base = {aspect: list(has[aspect]) for aspect in _TOLD}, self._base()
        if layer in ("7a", "7b") or any(atom.aspect in _BASES for atom in altered):
            self._stars = set()
        for atom in altered:
            if atom.way == "gained":
                has[atom.aspect].append(atom.value)
            else:
                has[atom.aspect].remove(atom.value)
        phrases = [words.change(name, a, before[a], has[a]) for a in _TOLD if before[a] != has[a]]
        old, now = base or tr("none"), self._base() or tr("none")
        if old != now:
            phrases.append(tr("base power and toughness {old} → {now}", old=old, now=now))
        if old != now or layer in ("7a", "7b"):
            self._count(layer, source, tr("set to {now}", now=now))
        for aspect in ("bonus", "switched"):
            if new := has[aspect][len(before[aspect]) :]:
                self._count(layer, source, words.shown(name, aspect, new)[0])

        rules = []
        for instance in words.run.in_order(set(has["ability"]) - set(before["ability"])):
            self._came(instance, tr("from {source} in layer {layer}", source=source, layer=layer))
        for instance in set(before["ability"]) - set(has["ability"]):
            rules = [words.removal_rules[layer]]
            self._went(
                instance,
                tr(
                    "removed by {source} in layer {layer} ({rules})",
                    source=source,
                    layer=layer,
                    rules=rules[0],
                ),
            )
        for *_, instance in barred:
            phrases.append(
                tr(
                    "does not gain {ability}, which it can't have",
                    ability=words.ability(name, instance),
                )
            )
            self._came(
                instance, tr("offered by {source} in layer {layer}", source=source, layer=layer)
            )
            self._went(instance, tr("never gained, since it can't have it (113.11)"))
        cited = words.result.steps[words.indexes[stop.step, stop.effect]].rules
        rules += [rule for rule in ("613.6", *["113.11"] * bool(barred)) if rule in cited]
        told = clauses(filter(None, phrases)) or tr("applies, and changes nothing")
        told = noted(told, some(rules)) if rules else told
        self._say(tr("Layer {layer}, {source}: {told}.", layer=layer, source=source, told=told))

    def gain_mana(self, instances: list[Any]) -> None:
        """Tell of the abilities of its basic land types, which no step gives, and use them up."""
        if instances:
            for instance in instances:
                self._has["ability"].append(instance)
                self._came(instance, tr("from its basic land type (305.6)"))
            gained = some(self._words.values(self._name, "ability", instances))
            self._say(
                tr("After layer 4, its basic land types give it {gained} (305.6).", gained=gained)
            )
            instances.clear()

    def arrive(self) -> Journey:
        result, name = self._words.result, self._name
        state, steps = result.objects[name], self._journey.arithmetic
        size = "" if state.power is None else f"{state.power}/{state.toughness}"
        self._say(tr("In the end: {summary}.", summary=self._summary(size, tr("no abilities"))))
        if not size:
            steps.clear()
        elif not steps or (steps[-1].power, steps[-1].toughness) != (state.power, state.toughness):
            zero = SizeStep(
                layer=None, source="208.5", change=tr("no value, so 0"), power=0, toughness=0
            )
            steps.append(
                zero.model_copy(update={"power": state.power, "toughness": state.toughness})
            )
        if self._words.run.by_id[name].entry.entering:
            ways = [_ENTERS[way] for way in state.enters]
            self._say(
                trn(
                    "As it enters, only the abilities that it would have on the battlefield count"
                    " (614.12). Of its own that change how it enters, {ways} applies.",
                    "As it enters, only the abilities that it would have on the battlefield count"
                    " (614.12). Of its own that change how it enters, {ways} apply.",
                    len(ways) or 1,
                    ways=some(ways) or tr("none"),
                )
            )
        for action in result.state_based_actions:
            if action.object == name:
                told = _ACTIONS[action.action]
                self._say(
                    tr("As a state-based action, {told} ({rule}).", told=told, rule=action.rule)
                )
        return self._journey

    def _say(self, sentence: str) -> None:
        self._journey.sentences.append(sentence)

    def _came(self, instance: Any, how: str) -> None:
        text = self._words.ability(self._name, instance)
        self._journey.abilities[instance] = AbilityHistory(ability=text, came=how)

    def _went(self, instance: Any, how: str) -> None:
        histories = self._journey.abilities
        histories[instance] = histories[instance].model_copy(update={"went": how})

    def _base(self) -> str:
        sides = [["*"] if side in self._stars else self._has[side] for side in _BASES]
        return "/".join(str(side[0]) if side else "0" for side in sides) if any(sides) else ""

    def _count(self, layer: str | None, source: str, change: str) -> None:
        bases, added = (self._has[side] for side in _BASES), bonus(self._has["bonus"])
        size = [sum(base) + more for base, more in zip(bases, added, strict=True)]
        power, toughness = reversed(size) if len(self._has["switched"]) % 2 else size
        step = SizeStep(layer=layer, source=source, change=change, power=power, toughness=toughness)
        self._journey.arithmetic.append(step)

    def _summary(self, size: str, without: str) -> str:
        def shown(*aspects: str) -> list[str]:
            return [w for a in aspects for w in self._words.shown(self._name, a, self._has[a])]

        families = sorted(SUBTYPES, key=lambda family: family == "creature_type")
        words = [size, some(shown("color"), 5), *shown("supertype", "type")]
        words += ["—", " ".join(shown(*families))] if shown(*families) else []
        abilities = some(shown("ability"), 8) or without
        noun = phrase(words)
        return tr("{noun}, with {abilities}", noun=noun, abilities=abilities) if abilities else noun
