"""What a card in the notation means, in the model that card text is read into."""

from collections.abc import Iterator
from dataclasses import replace

from headjudge.yugioh.cards import notation
from headjudge.yugioh.cards.model import (
    ANY_NUMBER,
    Action,
    Card,
    Effect,
    EffectKind,
    Event,
    Limit,
    Rule,
    Side,
)
from headjudge.yugioh.cards.trees import ANYTHING, Tree, all_of, any_of, parts
from headjudge.yugioh.cards.vocabulary import DAMAGE_STEP

DEFAULT_LEVEL = 4

_WORDS: dict[str, Tree] = {
    "card": ANYTHING,
    "kills": ANYTHING,
    "spell_trap": any_of("spell", "trap"),
    "attacking": "attacker",
    "other": ("not", "source"),
    "does:deck": any_of(
        *(("includes", w) for w in ("search", "summon_from_deck", "send_from_deck"))
    ),
}
_DOES = {
    "atk": ("changes",),
    "life": ("gain_life", "lose_life", "damage"),
    "stop_attacks": ("no_attack",),
    "other": ("nothing",),
}
_EVENTS: dict[str, tuple[str, Tree]] = {
    "to_graveyard": ("moved", "graveyard"),
    "field_to_graveyard": ("moved", all_of("graveyard", ("was", "field"))),
    "battle_destroyed": ("moved", all_of("destroyed", "by_battle")),
} | {
    f"{how}_summon": ("summon", f"{how}_summoned")
    for how in ("normal", "tribute", "flip", "special")
}
_KINDS: dict[str | None, EffectKind] = {
    "ignition_monster": "ignition",
    "trigger_monster": "trigger",
    "quick_monster": "quick",
}
_INCLUDES = {"negate": "negation", "atk": "stat_change", "deck": "search"} | dict.fromkeys(
    ("special_summon", "tokens"), "summon"
)
_FROM_GRAVEYARD = {
    "special_summon": "summon_from_graveyard",
    "banish": "banish_from_graveyard",
    "to_hand": "return_from_graveyard",
}


def meaning_of(written: notation.Card) -> Card:
    card = written.printed()
    if card.is_monster:
        is_plain = written.kind == "monster" and not (written.negates or written.forbids)
        types = ("monster", "normal" if is_plain else "effect")
        level = DEFAULT_LEVEL if written.level is None else written.level
        numbers = (("atk", written.atk or 0), ("def", written.def_ or 0), ("level", level))
        card = replace(card, types=types, numbers=numbers)
    rules = [rule for rule, bound in _rules(written) if bound is None]
    effects = () if written.kind == "monster" else (_effect(written, card),)
    return replace(card, effects=effects, rules=tuple(rules), ignored=written.ignored)


def _selector(text: str) -> Tree:
    def word(text: str) -> Tree:
        if found := notation.COMPARISON.fullmatch(text):
            stat, sign = ("atk", ">=") if found[1] == "atk>=" else ("level", "=")
            return "compare", stat, sign, int(found[2])
        if text.startswith("does:") and text not in _WORDS:
            verbs = _DOES.get(text[5:], (text[5:],))
            return any_of(*(("includes", ("does", verb)) for verb in verbs))
        return _WORDS.get(text, text)

    return all_of(*map(word, text.split()))


def _cards(text: str) -> Tree:
    says_where = {"hand", "graveyard", "self", "that", "target"} & set(text.split())
    return all_of(_selector(text), None if says_where else "field")


def _rules(written: notation.Card) -> Iterator[tuple[Rule, Tree | None]]:
    """Yield each rule, and the cards that it is bound to if its activation chooses them."""
    for kind, text in (("negates", written.negates), ("forbids", written.forbids)):
        if text:
            bound = _selector(text) if {"target", "that"} & set(text.split()) else None
            cards = "bound" if bound else _selector(text)
            if kind == "negates":
                yield Rule(kind, cards if bound else all_of(cards, "field")), bound
            else:
                yield Rule(kind, side="both", against=cards), bound


def _effect(written: notation.Card, card: Card) -> Effect:
    side: Side = written.turn or "both"
    verbs = [verb for part in written.parts() for verb in part.verbs()]
    in_battle = set(written.during) & set(DAMAGE_STEP) or "battle_destroyed" in written.when
    actions = list(_actions(written))
    includes: list[Tree] = [_INCLUDES[verb] for verb in verbs if verb in _INCLUDES]
    for action in actions:
        if (word := _FROM_GRAVEYARD.get(action.verb)) and action.cards is not None:
            own = parts(action.cards)
            includes += [word] * ("graveyard" in own)
            includes += [(word, each, "graveyard") for each in own if each in ("self", "that")]
    return Effect(
        _KINDS.get(written.kind, "activate"),
        number=1,
        optional=written.kind != "trigger_monster" or bool(written.optional),
        patient=written.optional == "if",
        events=tuple(_event(name, text) for name, text in written.when.items()),
        zones=(written.from_ or "face_up",) if card.is_monster else (),
        during=tuple((phase, "both") for phase in written.during),
        damage_step="named" if in_battle else None,
        conditions=(("during", "any", side),) if written.turn else (),
        limits=(Limit(group=1, refunded=not card.is_monster),) if written.once else (),
        costs=tuple(_costs(written.cost)) if written.cost else (),
        targets=(Action("target", _cards(written.target), 1, 1),) if written.target else (),
        actions=tuple(actions),
        includes=tuple(includes),
    )


def _event(name: str, text: str) -> Event:
    kind, how = _EVENTS.get(name, (name, ANYTHING))
    victims = all_of("monster", "field") if "kills" in text.split() else None
    return Event(kind, all_of(_selector(text), how), destroys=victims)


def _costs(cost: notation.Cost) -> Iterator[Action]:
    if cost.life == "half":
        yield Action("pay", how=("half",))
    elif cost.life:
        yield Action("pay", amount=cost.life)
    if text := cost.send or cost.banish:
        most = 0 if "self" in text.split() else ANY_NUMBER if cost.count else 1
        verb = "send" if cost.send else "banish"
        yield Action(verb, _cards(text), min(most, 1), most, how=("wherever_it_lands",))


def _actions(written: notation.Card) -> Iterator[Action]:
    """The first action must be possible, and the target is checked until it is first acted on."""
    target = _cards(written.target) if written.target else None
    first = (
        [a for verb in written.do.verbs() for a in _action(verb, written.do)] if written.do else []
    )
    later = (
        [a for v in written.then.verbs() for a in _action(v, written.then)] if written.then else []
    )
    if later:
        first = first or [Action("nothing")]
        later[0] = replace(later[0], how=(*later[0].how, "later"))
    for index, action in enumerate([*first, *later]):
        if action.cards is not None and "target" in parts(action.cards):
            action, target = replace(action, cards=all_of(action.cards, target)), None
        yield replace(action, joined="after_first", required=not index)
    for rule, bound in _rules(written):
        if bound:
            yield Action("apply", bound, rule=rule, until="source")


def _action(verb: str, part: notation.Actions) -> Iterator[Action]:
    if text := part.selector(verb):
        how = ("and_banish",) * (verb == "destroy" and part.to == "banished")
        until = "turn" if verb in ("take_control", "disable") else None
        yield Action(verb, _cards(text), how=how, until=until)
    elif verb == "atk":
        yield Action("changes", "target", amount=part.atk, how=("atk",), until="turn")
    elif verb == "life" and (life := part.life) and (life.mine or life.theirs):
        changes: dict[Side, int | None] = {"mine": life.mine, "theirs": life.theirs}
        for side, change in changes.items():
            if change:
                amount = ("times", abs(change), ("count", "paid")) if life.each else abs(change)
                yield Action("gain_life" if change > 0 else "lose_life", amount=amount, side=side)
    elif verb == "tokens" and (made := part.tokens):
        numbers = (("atk", made.atk), ("def", made.def_), ("level", made.level))
        token = Card(made.name, ("monster", "normal", "token"), numbers=numbers)
        yield Action(verb, amount=made.count, side=made.side, token=token, how=("in_defense",))
    elif verb == "stop_attacks":
        yield Action("apply", rule=Rule("no_attack", all_of("theirs", "monster")), until="turn")
    else:
        yield Action(verb if verb.startswith("negate") else "nothing")
