"""A duel as facts: what its cards say, and the state in which it starts.

A fact is held as a plain tuple that starts with its predicate, which is how `asp` returns a
function. So the state that one step derives can be stated to the next as it is.
`encodings/yugioh/core/cards.lp` and `state.lp` list the predicates.
"""

from collections.abc import Iterator
from itertools import count

from headjudge.core.asp import Fact, Function, Name
from headjudge.yugioh.cards.notation import COMPARISON, Actions, Card
from headjudge.yugioh.duel.table import Duel

DEFAULT_LEVEL = 4


def as_atom(fact: Fact) -> Fact:
    """Return the fact for `asp`. Its strings are all the project's own words, never a user's."""
    return Function(Name(term) if isinstance(term, str) else term for term in fact)


def numbered_actions(card: Card) -> Iterator[tuple[int, str, str, Actions]]:
    """Yield each action's index, part and verb. Index 1 is kept for the first action of `do`."""
    first_of_then = max(len(card.do.verbs()) if card.do else 0, 1) + 1
    for part, actions, first in (("do", card.do, 1), ("then", card.then, first_of_then)):
        if actions:
            for index, verb in enumerate(actions.verbs(), first):
                yield index, part, verb, actions


def fixed_facts(duel: Duel) -> list[Fact]:
    """Return the facts that no play changes."""
    rules = duel.scenario.rules
    facts: list[Fact] = [("spell_trap_zones", rules.spell_trap_zones)]
    if rules.ignition_priority:
        facts.append(("option", "ignition_priority"))
    if rules.triggers == "ocg":
        facts.append(("option", "ocg_triggers"))
    writer = _CardWriter(facts)
    names = [piece.card.name for piece in duel.pieces]
    for number, piece in enumerate(duel.pieces, 1):
        facts.append(("first_holder", number, piece.holder))
        if piece.card.once:
            facts += [("once", number), ("named", number, names.index(piece.card.name))]
        writer.write(number, piece.card)
    return facts


def starting_state(duel: Duel) -> Iterator[Fact]:
    scenario = duel.scenario
    active = duel.player(scenario.active) if scenario.active else 1
    yield from (("turn_player", active), ("priority", active))
    yield from (("phase", scenario.phase), ("window", "open"))
    for number, player in enumerate(scenario.players, 1):
        yield "life", number, player.life
    for number, piece in enumerate(duel.pieces, 1):
        yield from (("zone", number, piece.zone), ("controller", number, piece.holder))
        is_set, is_face_up = piece.zone == "set", piece.zone == "face_up"
        if is_set and piece.item.this_turn:
            yield "set_this_turn", number
        if piece.card.is_monster and (is_set or (is_face_up and piece.item.defense)):
            yield "defense", number
        if is_face_up and (piece.card.negates or piece.card.forbids):
            yield "in_force", number, number


class _CardWriter:
    """Adds cards to a list of facts, numbering their selectors."""

    def __init__(self, facts: list[Fact]) -> None:
        self._add = facts.append
        self._selectors = count(1)

    def write(self, number: int, card: Card) -> None:
        add = self._add
        add(("kind", number, card.kind))
        if card.is_monster:
            level = DEFAULT_LEVEL if card.level is None else card.level
            add(("printed", number, level, card.atk or 0, card.def_ or 0))
        if card.is_monster and card.kind != "monster":
            add(("from", number, card.from_ or "face_up"))
        for event, selector in card.when.items():
            add(("when", number, event, self._selector(selector)))
        for phase in card.during:
            add(("during", number, phase))
        for key, word in (("optional", card.optional), ("turn", card.turn)):
            if word:
                add((key, number, word))
        selectors = {"targets": card.target, "negates": card.negates, "forbids": card.forbids}
        for key, text in selectors.items():
            if text:
                add((key, number, self._selector(text)))
        if cost := card.cost:
            if cost.life:
                add(("costs_life", number, cost.life))
            if paid := cost.send or cost.banish:
                zone = "graveyard" if cost.send else "banished"
                add(("costs_card", number, zone, self._selector(paid)))
            if cost.count:
                add(("costs_any_number", number))
        for index, part, verb, actions in numbered_actions(card):
            add(("action", number, index, part, verb))
            self._value(number, index, verb, actions)

    def _value(self, number: int, index: int, verb: str, actions: Actions) -> None:
        add = self._add
        if selector := actions.selector(verb):
            add(("acts_on", number, index, self._selector(selector)))
        if verb == "destroy":
            add(("destroys_to", number, index, actions.to))
        elif verb == "atk":
            add(("adds_atk", number, index, actions.atk))
        elif verb == "life" and (life := actions.life):
            for side, amount in (("mine", life.mine), ("theirs", life.theirs)):
                if amount:
                    add(("adds_life", number, index, side, amount))
            if life.each:
                add(("for_each_paid", number, index))
        elif verb == "tokens" and (tokens := actions.tokens):
            add(("makes_tokens", number, index, tokens.side, tokens.count))
            add(("token_numbers", number, index, tokens.level, tokens.atk, tokens.def_))

    def _selector(self, text: str) -> int:
        selector = next(self._selectors)
        for word in text.split():
            if comparison := COMPARISON.fullmatch(word):
                predicate = "needs_atk" if comparison[1] == "atk>=" else "needs_level"
                self._add((predicate, selector, int(comparison[2])))
            elif word.startswith("does:"):
                self._add(("needs_action", selector, word.removeprefix("does:")))
            else:
                self._add(("word", selector, word))
        return selector
