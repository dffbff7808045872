"""The facts that can bear on one step: most effects of most cards cannot.

This is the saving `bearing`. A test shows that it changes no result.
"""

from collections.abc import Iterator

from headjudge.core import switches
from headjudge.core.asp import Fact, Term
from headjudge.yugioh.duel.state import State
from headjudge.yugioh.facts.cards import CardFacts

_SET_NUMBERS = ("changes", "sets")
_OF_CARDS = ("zone", "controller", "mark", "refers")  # which a bare pass does not read
_OF_EVERY_LINK = ("card_activation", "fleeting")
_OF_PRIORITY = ("priority", "passed", "window", "follows", "due")


class Bearing:
    def __init__(self, cards: CardFacts, fixed: list[Fact]) -> None:
        self._cards, self._writer = cards, cards.writer
        self._common = [*fixed, *cards.common]

    def facts(self, state: State, given: tuple[Fact, ...], task: str | None) -> list[Fact]:
        writer = self._writer
        if not switches.is_on("bearing"):
            everything = (*writer.facts.values(), *writer.awaited.values())
            return [*self._common, *(fact for each in everything for fact in each), *state, *given]
        owners = dict.fromkeys(self._owners(state, given, task))
        if not owners and task is None and all(fact[0] != "play" for fact in given):
            return [*(fact for fact in state if fact[0] not in _OF_CARDS), *given]
        own = dict.fromkeys(fact for owner in owners for fact in writer.facts[owner])
        lasting = (fact for terms in state.of("lasts") for fact in writer.awaited[terms[1]])
        watched = dict.fromkeys((*self._cards.watched, *lasting))
        seen = _without_other_links(state) if task in (None, "resolve", "go_on") else state
        return [*self._common, *own, *watched, *seen, *given]

    def may_change_numbers(self, state: State) -> bool:
        rules = (self._writer.rules[rule] for rule in self._rules(state))
        is_changed = bool(state.of("change") or state.of("current"))
        return is_changed or any(rule.kind in _SET_NUMBERS for rule in rules)

    def for_numbers(self, state: State) -> State:
        """No number depends on who is to act, so a pass finds them already worked out."""
        if not switches.is_on("bearing"):
            return state
        return State(fact for fact in state if fact[0] not in _OF_PRIORITY)

    def _rules(self, state: State) -> Iterator[Term]:
        in_force = {card for card, _ in state.of("in_force")}
        for card, rules in self._cards.rules_of.items():
            for rule in rules:
                if card in in_force or self._writer.rules[rule].zones != ("face_up",):
                    yield rule
        yield from (terms[1] for terms in state.of("lasts"))

    def _owners(self, state: State, given: tuple[Fact, ...], task: str | None) -> Iterator[Term]:
        played = [fact[3] for fact in given if fact[0] == "play"]
        rules = self._rules(state)
        if task == "check_triggers" or not (played or task):
            rules = (rule for rule in rules if self._writer.rules[rule].kind == "no_battle_phase")
            rules = self._rules(state) if any(rules) else iter(())
        yield from rules
        if played or task in ("resolve", "go_on"):
            yield from (rule for rules in self._cards.conditions_of.values() for rule in rules)
        for fact in given:
            if fact[0] == "play" and fact[2] == "activate":
                yield from self._cards.effects_of.get(fact[3], ())
            elif fact[0] == "waits":
                yield fact[1]
        links = {link: effect for link, _, effect, _ in state.of("link")}
        if links and played:
            yield links[max(links)]
        if task in ("resolve", "go_on"):
            yield from (links[link] for (link,) in state.of("resolving"))
            yield from (terms[1] for terms in state.of("reaction"))
        elif task == "match":
            events = {terms[0] for terms in state.of("event")}
            for owner, (_, effect) in self._writer.effects.items():
                if any(event.kind in events for event in effect.events):
                    yield owner
        elif task == "check_triggers":
            yield from (terms[0] for terms in state.of("met"))
        elif task is None:
            yield from (terms[0] for terms in state.of("occasion"))


def _without_other_links(state: State) -> Iterator[Fact]:
    """Only the link that resolves, or else the last, is matched against a selector."""
    at_hand = max((terms[0] for terms in state.of("resolving") or state.of("link")), default=0)
    for fact in state:
        is_of_a_link = (
            fact[0] == "mark" and isinstance(fact[1], tuple) and fact[1][0] == "effect_of"
        )
        if not is_of_a_link or fact[1][1] == at_hand or fact[2] in _OF_EVERY_LINK:
            yield fact
