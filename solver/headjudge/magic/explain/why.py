"""Puts into words why effects depend on each other or do not, and what became of removed ones."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any, Literal, NamedTuple

from headjudge.core.asp import Function, Term
from headjudge.core.messages import Messages, term, tr
from headjudge.core.text import clauses, commas, noted, sentences
from headjudge.magic.english.pieces import capitalized
from headjudge.magic.explain import explain_predicates as atoms
from headjudge.magic.explain.explain_words import (
    Words,
    aspect_name,
    entry_of,
    grouped,
    in_layers,
    quote,
    some,
)
from headjudge.magic.explain.explanation import Fate, Reason, Witness
from headjudge.magic.facts import predicates as p

Clause = Literal["613.8a(a)", "613.8a(b)", "613.8a(c)"]
_MOST_WITNESSES = 3

_SWAYS = Messages(
    {
        "ends": "{other} would remove the ability that makes it, so it would not exist",
        "switches_on": "its condition is false now, and would be true after {other}",
        "switches_off": "its condition is true now, and would be false after {other}",
        "rewords": "{other} would change a word of its text",
        "joins": "it does not apply to {objects} now, and would after {other}",
        "drops": "it applies to {objects} now, and would not after {other}",
    }
)
# How each clause fails. The most telling comes first.
_FAILURES = Messages(
    {
        "one_defines": "only {effect} is from a characteristic-defining ability, and that goes"
        " first (613.3)",
        "other_defines": "only {other} is from a characteristic-defining ability, and that goes"
        " first (613.3)",
        "outlives": "{other} would remove its ability, but the effect began in an earlier layer, so"
        " it goes on all the same (613.6)",
        "same_either_way": "{other} changes something that it reads, but on this board it would"
        " apply to the same objects, and do the same to them, either way",
        "fixed": "its objects and numbers were fixed as it resolved (611.2c, 611.2d)",
        "begun": "it began in an earlier layer, and keeps the objects it had (613.6)",
        "already_so": "what {other} gives could matter to it, but whatever would get it here has it"
        " already",
        "overridden": "{other} undoes what it did, but that changes its outcome, and not what it"
        " does (613.9)",
        "changes_nothing": "applying {other} would change nothing on this board",
        "reads_none": "{other} leaves its text and its ability alone, and changes nothing that"
        " decides what it applies to or what it does",
        "earlier_layer": "it applies in layer {layer}, and what {other} changes in layer {later}"
        " comes too late",
    }
)
_FAILING: dict[str, Clause] = {  # the clause, if it is not (b)
    "one_defines": "613.8a(c)",
    "other_defines": "613.8a(c)",
    "earlier_layer": "613.8a(a)",
}
_ENDINGS = Messages(
    {
        "end_of_turn": "ended with the turn (514.2)",
        "your_next_turn": "ended as its controller's next turn began (611.2a)",
        "end_of_your_next_turn": "ended with its controller's next turn (611.2a)",
        "its_controllers_next_turn": "ended with the turn that it waited for (611.2a)",
        "while": 'ended when its "for as long as" stopped being true,'
        " and cannot begin again (611.2b)",
    }
)


class _Meeting(NamedTuple):
    step: int
    effect: Function
    other: Function


def _meeting(atom: atoms.Sways | atoms.Unswayed | atoms.Exhibit) -> _Meeting:
    return _Meeting(atom.step, atom.effect, atom.other)


class Reasons:
    def __init__(self, words: Words) -> None:
        self._words, answer = words, words.answer
        self._exhibits = grouped(answer.atoms(atoms.Exhibit), _meeting)
        self._values = grouped(
            answer.atoms(atoms.Exhibited), lambda a: (a.step, a.other, a.object, a.aspect, a.when)
        )

    def dependencies(self) -> list[Reason]:
        """Return each dependency of each layer, as it was when first met."""
        words = self._words
        found: dict[tuple[Any, ...], Reason] = {}
        for at, sways in grouped(words.answer.atoms(atoms.Sways), _meeting).items():
            step, effect, other = at
            if (words.layers[step], effect, other) not in found:
                witnesses, shown = self._evidence(at, [sway.object for sway in sways])
                because = clauses(self._swaying(sways))
                text = tr(
                    "{effect} depends on {other} (613.8a): {because}.",
                    effect=words.label(effect),
                    other=words.label(other),
                    because=because,
                )
                reason = self._reason(
                    at, words.layers[step], None, witnesses, sentences([text, shown])
                )
                found[words.layers[step], effect, other] = reason
        return list(found.values())

    def independent(self) -> list[Reason]:
        """Return the most telling reason for each examined pair that never depends in a layer."""
        words, ranks = self._words, list(_FAILURES)

        def kind(atom: atoms.Unswayed) -> str:
            return atom.reason.name if isinstance(atom.reason, Function) else atom.reason

        def pair(atom: atoms.Sways | atoms.Unswayed) -> tuple[Any, ...]:
            return words.layers[atom.step], atom.effect, atom.other

        depending = set(map(pair, words.answer.atoms(atoms.Sways)))
        reasons = []
        for key, found in grouped(words.answer.atoms(atoms.Unswayed), pair).items():
            if key in depending:
                continue
            atom = min(found, key=lambda each: (ranks.index(kind(each)), each.step))
            clause, form = _FAILING.get(kind(atom), "613.8a(b)"), _FAILURES[kind(atom)]
            effect, other = words.label(atom.effect), words.label(atom.other)
            layer = later = words.layers[atom.step]
            match atom.reason:
                case ("earlier_layer", earlier):
                    layer = earlier
            witnesses, shown = self._evidence(_meeting(atom), [])
            because = form.format(effect=effect, other=other, layer=layer, later=later)
            text = tr(
                "{effect} does not depend on {other} in layer {layer}. {clause} fails: {because}.",
                effect=effect,
                other=other,
                layer=layer,
                clause=clause,
                because=because,
            )
            text = sentences([text, shown])
            reasons.append(self._reason(_meeting(atom), layer, clause, witnesses, text))
        return reasons

    def never_meeting(self, told: Sequence[Reason]) -> Iterator[str]:
        """Tell of the asked pairs that never wait at the same step, unless `told` does."""
        words = self._words
        known = {(reason.part, reason.other_part) for reason in told}
        layers = grouped(words.answer.atoms(atoms.AskedLayer), lambda atom: atom.effect)
        for effect, other, reason in words.answer.atoms(atoms.NeverMeets):
            if (words.parts.get(effect), words.parts.get(other)) in known:
                continue
            first, second = words.label(effect), words.label(other)
            own, others = (in_layers(a.layer for a in layers[each]) for each in (effect, other))
            because = (
                tr(
                    "613.8a(a) fails: it belongs {own}, and {second} {others}",
                    own=own,
                    second=second,
                    others=others,
                )
                if reason == "other_layers"
                else tr(
                    "613.8a(b) fails: the two never wait to apply at the same time, as the "
                    "ability of one is gone, or not yet there, when the other has its turn"
                )
            )
            yield capitalized(
                tr(
                    "{first} does not depend on {second}. {because}.",
                    first=first,
                    second=second,
                    because=because,
                )
            )

    def _reason(
        self, at: _Meeting, layer: str, fails: Clause | None, witnesses: list[Witness], text: str
    ) -> Reason:
        step, effect, other = at
        return Reason(
            effect=entry_of(effect),
            part=self._words.parts.get(effect, 1),
            other=entry_of(other),
            other_part=self._words.parts.get(other, 1),
            layer=layer,
            step=self._words.first_index[step],
            fails=fails,
            witnesses=witnesses,
            text=text if text.startswith(entry_of(effect)) else capitalized(text),
        )

    def _swaying(self, sways: list[atoms.Sways]) -> Iterator[str]:
        words = self._words
        other = words.label(sways[0].other)
        for how, form in _SWAYS.items():
            if objects := words.in_order(sway.object for sway in sways if sway.how == how):
                yield form.format(other=other, objects=some(objects))
        instructed: set[str] = set()
        added: defaultdict[tuple[str, str], list[tuple[str, Term]]] = defaultdict(list)
        for sway in sways:
            match sway.how:
                case ("instructs", when, ("add", aspect, value)):
                    added[sway.object, when].append((aspect, value))
            instructed.update([sway.object] if isinstance(sway.how, Function) else [])
        if instructed:
            name = words.in_order(instructed)[0]
            now, then = (self._giving(name, added[name, when]) for when in ("before", "after"))
            yield tr(
                "what it does to {name} is to give {now} now, and {then} after {other}",
                name=name,
                now=now,
                then=then,
                other=other,
            )

    def _giving(self, name: str, added: list[tuple[str, Term]]) -> str:
        phrases = []
        for aspect in dict(added):
            values = some(self._words.shown(name, aspect, [v for a, v in added if a == aspect]))
            plain = aspect in ("ability", "bonus")
            phrases.append(values if plain else f"{term(aspect_name(aspect))} {values}")
        return some(phrases) or tr("nothing")

    def _evidence(self, at: _Meeting, preferred: list[str]) -> tuple[list[Witness], str]:
        """Return what the other effect would change, best on the objects where the pair shows."""
        words, (step, _, other) = self._words, at
        exhibits = self._exhibits[at]
        chosen = set(preferred)
        by_object = grouped(
            [each for each in exhibits if each.object in chosen] or exhibits, lambda a: a.object
        )
        witnesses, told = [], []
        for name in words.in_order(by_object):
            phrases = []
            for aspect in (exhibit.aspect for exhibit in by_object[name]):
                before, after = (
                    [atom.value for atom in self._values[step, other, name, aspect, when]]
                    for when in ("before", "after")
                )
                old, new = (words.values(name, aspect, values) for values in (before, after))
                witnesses.append(
                    Witness(object=name, field=aspect_name(aspect), before=old, after=new)
                )
                unchanged = tr(
                    "{aspect} {values} before and after",
                    aspect=term(aspect_name(aspect)),
                    values=commas(map(term, old)),
                )
                phrases.append(words.change(name, aspect, before, after) or unchanged)
            told.append((name, clauses(phrases)))
        alike = list(grouped(told, lambda pair: pair[1]).items())[:_MOST_WITNESSES]
        shown = [noted(some([name for name, _ in same], 3), change) for change, same in alike]
        return witnesses, tr("Witness: {shown}.", shown=some(shown)) if shown else ""


def fates(words: Words) -> list[Fate]:
    """Tell apart the three things that can become of an effect whose ability is removed."""
    found = []
    texts = {took.effect: took.text for took in words.answer.atoms(p.Took)}
    removals = grouped(words.answer.atoms(atoms.Fate), lambda a: (a.effect, a.step, a.remover))
    for (effect, step, remover), own in removals.items():
        layer = words.layers[step]
        rule = words.removal_rules[layer]
        done, left, empty = (
            [atom.layer for atom in own if atom.fate == fate]
            for fate in ("already_applied", "goes_on", "found_nothing")
        )
        entry, ability = entry_of(effect), words.quoted(texts[effect])
        told = [
            tr(
                "{entry} loses {ability} to {remover} in layer {layer} ({rule}).",
                entry=entry,
                ability=ability,
                remover=words.label(remover),
                layer=layer,
                rule=rule,
            )
        ]
        where = in_layers(empty or done)
        if empty:
            told.append(tr("The effect had its turn {where}, and applied to nothing.", where=where))
        else:
            told.append(
                tr("The effect has already applied {where}, and that is not undone.", where=where)
            )
        if left:
            where = in_layers(left)
            told.append(
                tr("Having begun, it goes on {where}, on the same objects (613.6).", where=where)
            )
        found.append(
            Fate(
                effect=entry_of(effect),
                part=words.parts[effect],
                removed_by=entry_of(remover),
                removed_in=layer,
                rule=rule,
                already_applied=done,
                goes_on=left,
                text=sentences(told),
            )
        )
    found += [
        Fate(
            **gone.model_dump(include={"effect", "part", "removed_by", "removed_in", "rule"}),
            text=tr(
                "{effect} loses {text} to {removed_by} in layer {removed_in}, removed by "
                "{rule}. The effect would have begun in layer {layer} and had not, so it "
                "never applies: 613.6 does not save it.",
                effect=gone.effect,
                text=quote(gone.text),
                removed_by=gone.removed_by,
                removed_in=gone.removed_in,
                rule=gone.rule,
                layer=gone.layer,
            ),
        )
        for gone in words.result.never_applied
    ]
    return sorted(found, key=lambda fate: (words.places[fate.effect], fate.part))


def endings(words: Words) -> Iterator[str]:
    for entry, text, why in words.answer.atoms(atoms.Over):
        match why:
            case ("new_object", name):
                end = tr(
                    "no longer applies to {name}, which became a new object (400.7)", name=name
                )
            case _:
                end = _ENDINGS.get(str(why), tr("has ended"))
        yield tr(
            "The effect of {entry}, {text}, {end}.", entry=entry, text=words.quoted(text), end=end
        )
    late = grouped(words.answer.atoms(atoms.TooLate), lambda atom: (atom.effect, atom.text))
    for (effect, text), own in late.items():
        where = in_layers(atom.layer for atom in own)
        yield tr(
            "{effect} gains {text} too late for it to apply {where}: layers are not gone "
            "through again (613.1).",
            effect=entry_of(effect),
            text=words.quoted(text),
            where=where,
        )
