"""Effects, rules and their actions as facts, kept by owner so that a step can take only some."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from headjudge.core.asp import Fact, Name, Term
from headjudge.yugioh.cards.model import Action, Card, Effect, Event, Rule, nested_actions
from headjudge.yugioh.cards.trees import (
    ANYTHING,
    Tree,
    all_of,
    head,
    leaves,
    reference_of,
    subtrees,
    zones_of,
)
from headjudge.yugioh.facts.words import Wording, fact

_STATS = ("atk", "def", "level", "original_atk", "original_def", "original_level")
_FORMS = {"as_spell": "spell", "as_trap": "trap", "as_pendulum": "pendulum"}
_MATERIALS_TO = {"materials_banish": "banished", "materials_to_deck": "deck"}
_FOLLOWED = ("self", "source", "target", "that")  # the references that `includes_from` can follow


def zone_word(zone: str) -> str:
    return "in_play" if zone == "face_up" else zone


class EffectWriter:
    """An owner is `effect(N)` or `rule(N)`."""

    def __init__(self, wording: Wording) -> None:
        self._wording = wording
        self.facts: dict[Term, list[Fact]] = {}
        self.effects: dict[Term, tuple[int, Effect]] = {}  # with the number of its card
        self.rules: dict[Term, Rule] = {}
        self.actions: dict[Term, Action] = {}
        self.tokens: dict[Term, Card] = {}
        self.awaited: defaultdict[Term, list[Fact]] = defaultdict(list)

    def effect(self, card: int, effect: Effect) -> Term:
        owner, wording = fact("effect", len(self.effects) + 1), self._wording
        out = self.facts[owner] = []
        self.effects[owner] = card, effect
        kind = "trigger" if effect.kind == "flip" else effect.kind
        out += [fact("effect", owner, card, kind)]
        out += [fact("numbered", owner, effect.number, effect.option)]
        out += [fact("works_from", owner, zone_word(zone)) for zone in effect.zones]
        out += [fact("how", owner, word) for word in _ways_of(effect)]
        out += [fact("during", owner, *each) for each in effect.during]
        out += [fact("may_include", owner, word) for word in effect.may_include]
        out += [fact("unread_part", owner, gap.part) for gap in effect.gaps]
        for event in effect.events:
            self._event(owner, event, out, is_kept=event.kind != "activation" or kind == "trigger")
        for name, trees in (
            ("requires", effect.conditions),
            ("resolves_if", effect.resolves_if),
            ("quick_if", effect.quick_if),
            ("from_hand_if", effect.from_hand_if),
        ):
            out += [fact(name, owner, clause) for clause in wording.conditions(trees, out)]
        for limit in effect.limits:
            key = "copy" if limit.group is None else fact("group", limit.group)
            out += [fact("limit", owner, key, limit.count, limit.per)]
            out += [fact("refunded", owner, limit.group or 0)] * limit.refunded
        for selector in effect.unanswerable:
            out += [fact("unanswerable", owner, wording.selector(selector, out))]
        for oath in effect.oaths:
            out += [fact("oath", owner, self._inner_rule(oath, out))]
            self._note_deeds(oath)
        out += _includes(owner, effect)
        for role, actions in (("cost", effect.costs), ("target", effect.targets)):
            for index, action in enumerate(actions, 1):
                self._action((owner, fact(role, index)), role, action, out)
        self._resolution(owner, effect.actions, out)
        return owner  # type: ignore[no-any-return]

    def rule(self, rule: Rule) -> Term:
        owner, wording = fact("rule", len(self.rules) + 1), self._wording
        out = self.facts[owner] = [fact("kind", owner, rule.kind)]
        self.rules[owner] = rule
        cards = rule.cards
        if "column" in rule.how:
            cards = all_of(cards, ("same", "column", "source"))
        for name, tree in (("covers", cards), ("against", rule.against)):
            if tree is not None:
                out += [fact(name, owner, wording.selector(tree, out))]
        if rule.side:
            out += [fact("whose", owner, rule.side)]
        if rule.amount is not None:
            out += [fact("amount", owner, wording.amount(rule.amount, out))]
        out += [fact("requires", owner, each) for each in wording.conditions(rule.conditions, out)]
        wording.note(*(Name(word) for word in rule.how if word in _STATS))
        ways = [*map(_way, rule.how), *["sweeping"] * (cards == ANYTHING)]
        if any(word.endswith("_summoned") or word.startswith("by_") for word in rule.how):
            ways.append("some_kinds")
        out += [fact("how", owner, word) for word in ways]
        for event in rule.events:
            self._event(owner, event, out, is_kept=True)
        if rule.kind == "procedure":
            for index, action in enumerate(rule.actions, 1):
                self._action((owner, fact("cost", index)), "cost", action, out)
        else:
            self._resolution(owner, rule.actions, out)
        return owner  # type: ignore[no-any-return]

    def _inner_rule(self, rule: Rule, out: list[Fact]) -> Term:
        owner = self.rule(rule)
        out += self.facts[owner]
        return owner

    def _note_deeds(self, oath: Rule) -> None:
        note = self._wording.note
        if oath.kind == "no_summon":
            note(*map(Name, ("a_summon", *oath.how)), fact("by", "mine"))
            note(*(fact("was", zone) for zone in ("hand", "deck", "extra", "graveyard")))
        elif oath.kind == "forbids":
            note(Name("an_activation"))
        else:
            note(Name("an_attack"), Name("direct"))

    def _event(self, owner: Term, event: Event, out: list[Fact], *, is_kept: bool) -> None:
        selector = self._wording.selector
        out += [fact("awaits", owner, event.kind, selector(event.cards, out))]
        for name, tree in (
            ("awaits_target", event.targets),
            ("awaits_destruction", event.destroys),
        ):
            if tree is not None:
                out += [fact(name, owner, selector(tree, out))]
        if is_kept:
            self.awaited[owner].append(fact("watched", event.kind))

    def _resolution(self, owner: Term, actions: tuple[Action, ...], out: list[Fact]) -> None:
        main = 1  # the last action that did not merely come with another
        for index, action in enumerate(actions, 1):
            name = (owner, index)
            self._action(name, "action", action, out)
            if index > 1 and action.joined not in ("also", "after_that"):
                out += [fact("after", name, 1 if action.joined == "after_first" else main)]
            main = main if action.joined == "with_it" else index
            ways = {
                "later": index > 1 and action.joined in ("then", "after_that"),
                "together": index > 1 and _is_a_pair(actions[index - 2], action),
                "last_choice": not any(each.most for each in nested_actions(actions[index:])),
            }
            out += [fact("how", name, word) for word, holds in ways.items() if holds]

    def _action(self, name: Term, role: str, action: Action, out: list[Fact]) -> None:
        wording = self._wording
        self.actions[name] = action
        side = "theirs" if "to_their_field" in action.how else action.side
        out += [fact("part", name, role, action.verb), fact("whose", name, side)]
        out += [fact("how", name, word) for word in _ways_of_action(action, role)]
        if action.cards is not None:
            out += [fact("selects", name, wording.selector(action.cards, out))]
        if action.most:
            out += [fact("chooses", name, action.least, action.most)]
        if action.verb.endswith("_counters"):
            out += [fact("counter", name, wording.stat(("counters", action.words)))]
            out += [fact("most_counters", name, action.second)] if action.second else []
        elif action.second is not None:
            out += [fact("second", name, wording.selector(action.second, out))]
        if action.amount is not None:
            out += [fact("amount", name, wording.amount(action.amount, out))]
        if action.until:
            out += [fact("until", name, action.until)]
        out += [fact("requires", name, each) for each in wording.conditions(action.conditions, out)]
        if action.rule:
            out += [fact("brings", name, self._inner_rule(action.rule, out))]
        if action.token:
            self.tokens[name] = action.token


def _is_a_pair(first: Action, second: Action) -> bool:
    """In "A and B", B can be asked for beforehand only if it does not build on A."""
    builds = any(head(word) == "affected" for word in subtrees((0, second.cards, second.second)))
    both = first.cards is not None and second.cards is not None
    return second.joined == "and" and both and not builds


def _words_in(effect: Effect) -> Iterator[Tree]:
    for action in effect.actions:
        yield from subtrees((0, action.cards, action.amount, *action.conditions))
    yield from subtrees((0, *effect.unanswerable))


def _ways_of(effect: Effect) -> Iterator[Any]:
    yield from effect.how
    if effect.damage_step:
        yield fact("damage_step", effect.damage_step)
    ways = {
        "mandatory": not effect.optional,
        "patient": effect.patient,
        "pays_itself": any(_is_on(cost, "self") and cost.verb != "reveal" for cost in effect.costs),
        "equips_itself": any(a.verb == "equip" and _is_on(a, "self") for a in effect.actions),
        "summons_itself": any(
            a.verb == "special_summon" and _is_on(a, "self") for a in effect.actions
        ),
        "reads_paid": "paid" in _words_in(effect),
        "may_do_more": any(action.verb == "unread" for action in effect.actions),
        "zone_unsure": bool(effect.gaps),
    }
    yield from (word for word, holds in ways.items() if holds)


def _is_on(action: Action, reference: str) -> bool:
    return action.cards is not None and head(reference_of(action.cards)) == reference


def _way(word: str) -> Any:
    if word in _STATS:
        return fact("stat", word)
    return fact("form", _FORMS[word]) if word in _FORMS else word


def _ways_of_action(action: Action, role: str) -> Iterator[Any]:
    for word in action.how:
        yield fact("summon", word) if word.endswith("_summoned") else _way(word)
    cards = ANYTHING if action.cards is None else action.cards
    words, zones = set(leaves(cards, negated=False)), zones_of(cards) or set()
    ways = {
        "optional": action.optional,
        "required": action.required,
        "names_itself": bool(words & {"self", "source"}),
        "on_targets": reference_of(cards) == "target" and not action.most,
        "not_its_choice": "random" in action.how
        or (action.verb, action.side) == ("discard", "theirs"),
    }
    yield from (word for word, holds in ways.items() if holds)
    reference = reference_of(cards)
    if role == "target" and not action.most and isinstance(reference, str):
        yield fact("aims_at", reference)
    if (action.most or action.verb == "special_summon") and "deck" in zones and not reference:
        yield fact("searches", "theirs" if "theirs" in words and "mine" not in words else "mine")
    if action.verb == "summon_with":
        fate = next((_MATERIALS_TO[each] for each in action.how if each in _MATERIALS_TO), None)
        yield fact("materials_to", fate or ("material" if "xyz" in words else "graveyard"))
        if "deck" in (zones_of(action.second or ANYTHING) or ()):
            yield "materials_in_deck"


def _includes(owner: Term, effect: Effect) -> Iterator[Fact]:
    for included in effect.includes:
        if not isinstance(included, tuple):
            yield fact("includes", owner, included)
        elif (reference := head(included[1])) in _FOLLOWED:
            yield fact("includes_from", owner, included[0], reference, included[2])
        else:
            yield fact("may_include", owner, included[0])
    for action in effect.actions:
        yield fact(
            "includes", owner, fact("does", action.rule.kind if action.rule else action.verb)
        )
