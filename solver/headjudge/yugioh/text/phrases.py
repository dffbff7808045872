"""What the phrases of `nouns.lark` mean, apart from the words that point back to an earlier one."""

from collections.abc import Callable
from typing import Any

from headjudge.yugioh.cards.model import ANY_NUMBER
from headjudge.yugioh.cards.trees import (
    ANYTHING,
    Tree,
    all_of,
    any_of,
    exists,
    head,
    leaves,
    negation,
    parts,
    reference_of,
    rewritten,
    words_in,
    zones_of,
)
from headjudge.yugioh.cards.vocabulary import (
    CARD_KINDS,
    HISTORY_WORDS,
    MONSTER_TYPES,
    PLACE_WORDS,
    PRINTED_VALUES,
    STATS,
)
from headjudge.yugioh.text.gaps import Unread

Rewriter = Callable[..., Any]
Range = tuple[Any, ...]  # "range", then each comparison that will do, with its number

_KEPT_STATS = (*STATS, *(f"original_{stat}" for stat in STATS))
MY_FIELD, THEIR_FIELD = all_of("mine", "field"), all_of("theirs", "field")
FOE = all_of("battling", ("not", "self"))
SUMMONED_THIS_TURN = any_of(all_of("normal_summoned", "this_turn"), "flipped_this_turn")


def was(*selectors: Tree) -> Tree:
    return rewritten(all_of(*selectors), lambda word: ("was", word))


def by(*selectors: Tree) -> Tree:
    return rewritten(all_of(*selectors), lambda word: ("by", word))


def pick(least: int, most: int, selector: Tree) -> Tree:
    return "pick", least, most, selector


def _with(*words: Tree) -> Rewriter:
    return lambda *selectors: all_of(*words, *selectors)


def _compared(stat: str, allowed: Range) -> Tree:
    return any_of(*(("compare", stat, sign, number) for sign, number in allowed[1:]))


def _compare(stat: str, sign: str, bound: Any) -> Tree:
    if head(bound) == "total" and bound[1] == "same_stat":
        bound = ("total", stat, bound[2])
    return "compare", stat, sign, bound


def _tested(amount: Tree, allowed: Range) -> Tree:
    return any_of(*(("test", amount, sign, number) for sign, number in allowed[1:]))


def _counted(allowed: Range, *selectors: Tree) -> Tree:
    if allowed != _NONE and "each_kind" in leaves(all_of(*selectors)):
        raise Unread  # "an EARTH and WATER monster" asks for one of each
    if allowed == _SOME and ("differing", "name") in leaves(all_of(*selectors)):
        raise Unread  # a different name from which?
    other = [("not", "self")] * (allowed[0] == "another")
    return _tested(("count", all_of(*selectors, *other)), allowed)


_SOME, _NONE = ("range", (">=", 1)), ("range", ("=", 0))


def _holding(place: Tree, default: Range = _SOME) -> Rewriter:
    def holding(*given: Any) -> Tree:
        return "holding", place, given[0] if len(given) == 2 else default, given[-1]

    return holding


def _holds(side: Tree, *holdings: Any) -> Tree:
    tests, place = [], ANYTHING
    shared = _place_of(holdings[-1][3]) if holdings[0][1] == ANYTHING else []
    for _, own_place, allowed, cards in holdings:
        cards = cards if zones_of(cards) else all_of(cards, *shared)
        if own_place == "as_before" and "original_named" in words_in(holdings[0]):
            raise Unread  # this name is an original one too
        place = place if own_place == "as_before" else own_place
        if place == ANYTHING and not zones_of(cards):
            raise Unread
        # In "you control a monster in your GY" the grammar has taken two things for one.
        if place == "field" and zones_of(cards) not in (None, {"field"}):
            raise Unread
        if allowed == _NONE and holdings[-1][1] == "as_before" and holdings[-1][2] != _NONE:
            raise Unread  # "no A and B"
        tests.append(_counted(allowed, side, place, cards))
    return all_of(*tests)


def _holds_more(side: Tree, sign: str, cards: Tree, other: Tree) -> Tree:
    if {"mine", "theirs"} & set(leaves(cards)):
        cards = rewritten(cards, lambda word: ANYTHING if word in ("mine", "theirs") else word)
    return "test", ("count", all_of(side, cards)), sign, ("count", all_of(other, cards))


def _only_holder(side: str, cards: Tree) -> Tree:
    others = all_of(negation(side), "field", cards)
    return all_of(exists(all_of(side, "field", cards)), _counted(_NONE, others))


def _all_are(cards: Tree, predicate: Tree) -> Tree:
    """A face-down card is not known to be anything, so it is an exception."""
    is_in_view = set(leaves(predicate)) <= {"monster", "attack_position", "defense_position"}
    may_be_set = not is_in_view and "field" in (zones_of(cards) or {"field"})
    unlike = any_of(negation(predicate), *["set"] * may_be_set)
    return all_of(exists(cards), _counted(_NONE, cards, ("even_set", unlike)))


def _pair(first: Any, second: Any) -> Tree:
    """In "1 A and 1 B from your Deck", the place is that of both."""
    if head(first) != "pick" or head(second) != "pick":
        raise Unread
    if first[2] and "other" in parts(second[3]) and "other" not in parts(first[3]):
        raise Unread  # other than this card, or than the first?
    # Were this card among "1 card from your hand", the text would say "1 other card".
    is_elsewhere = first[3] == "self" and list(parts(second[3])) == _place_of(second[3])
    for one, other in ((first, second), (second, first)):
        if one[2] and not other[2] and "self" in parts(other[3]) and "other" not in parts(one[3]):
            apart = pick(one[1], one[2], all_of(one[3], ("not", "self")))
            first, second = (apart, second) if one is first else (first, apart)
    is_placed = is_elsewhere or zones_of(first[3]) or (first[2] == 0 and _points_back(first[3]))
    if not is_placed and (first[3] == "self" or first[2] or not _points_back(second[3])):
        first = pick(first[1], first[2], all_of(first[3], *_place_of(second[3])))
    return "pair", first, second


_SIDES = ("mine", "theirs")
_SIDE_OF: dict[Tree, str] = {
    "mine": "mine",
    "my_own": "mine",
    "theirs": "theirs",
    "their_own": "theirs",
}
_POINTING = ("it", "that_one", "strict_target", "done_to", "first_target", "second_target")


def _points_back(selector: Tree) -> bool:
    is_self = reference_of(selector) == "self"
    pointing = any(head(word) in _POINTING for word in leaves(selector, negated=False))
    return pointing or (bool(reference_of(selector)) and not is_self)


def _battle(role: Tree, opposite: Tree) -> Rewriter:
    return lambda *other: ("battles", role, *(all_of(opposite, each) for each in other))


def _in_battle(who: Tree, how: Any) -> Tree:
    _, role, *other = how
    foe = [all_of(each, ("not", "self")) if "self" in parts(who) else each for each in other]
    sides = [_SIDE_OF[word] for word in parts(who) if word in _SIDE_OF and not foe]
    notes: list[Tree] = ["of_a_battle", *["with_a_foe"] * bool(foe)]
    notes += [("fighter", side) for side in sides]
    return all_of(exists(all_of(role, who)), *map(exists, foe), *notes)


def _past(*given: Tree) -> Tree:
    return "past", all_of(*given)


def _summons_made(side: Tree, how: Tree, allowed: Range, cards: Tree) -> Tree:
    return _tested(_past("a_summon", by(side), how, cards), allowed)


def _activations_made(side: Tree, activation: Tree, *period: Any) -> Tree:
    phases = [("in_phase", phase, whose) for each in period for _, phase, whose in each[1:-1]]
    return _tested(
        _past("an_activation", side, activation, *[any_of(*phases)] * bool(phases)), _SOME
    )


def _has_as_material(host: Tree, *given: Any) -> Tree:
    if host not in ("self", "it"):
        raise Unread
    return _counted(given[0] if len(given) == 2 else _SOME, "own_material", given[-1])


def _same(trait: str, reference: Tree) -> Tree:
    return "same", trait, reference


def _done_to_after(*given: Any) -> Tree:
    verb = next(part for part in reversed(given) if part != ANYTHING)
    return all_of(("done_to", verb), *(part for part in given if part is not verb))


def _stat_of_there(whose: Tree, stats: Tree, *there: Tree) -> Tree:
    return "total", stats, all_of(whose, *there)


def _heads(*heads: Tree) -> Tree:
    """In '"X" or 1 card that mentions it', "it" is the name before."""
    names = [word[1] for word in leaves(heads[0]) if head(word) == "named"]  # type: ignore[index]

    def named(word: Tree) -> Tree:
        if word == "mentions_it" and len(names) != 1:
            raise Unread
        return ("mentions", names[0]) if word == "mentions_it" else word

    return rewritten(any_of(*heads), named)


def _cards(heads: Tree, *tails: Tree) -> Tree:
    """In '"X" or 1 monster with 0 ATK in your GY', only the place is that of both."""
    *others, last = parts(heads, "or")
    is_apart = "just_one" in leaves(last) or (
        any(head(each) == "named" for each in others) and "named" not in map(head, leaves(last))
    )
    if not (others and is_apart):
        return all_of(heads, *tails)
    own = [part for tail in tails for part in parts(tail) if _describes(part)]
    shared = [part for tail in tails for part in parts(tail) if part not in own]
    return all_of(any_of(*others, all_of(last, *own)), *shared)


def _describes(part: Tree) -> bool:
    if head(part) == "not":
        return negation(part) == "normal_summonable"
    return not (zones_of(part) or part in (*_SIDES, "face_up", "different_names"))


def _originally(selector: Tree) -> Tree:
    return rewritten(selector, lambda word: (f"original_{word[0]}", word[1]))  # type: ignore[index]


def _same_in_all(*given: Any) -> Tree:
    """In "the same original Type and Attribute", both are original."""
    first, *others, card = given
    prefix = "original_" * first.startswith("original_")
    traits = [first, *(prefix + trait.removeprefix(prefix) for trait in others)]
    return all_of(*(_same(trait, card) for trait in traits))


def _different(trait: str, card: Tree) -> Tree:
    has_one = [("compare", trait, ">=", 0)] * trait.endswith("level")
    return all_of(negation(_same(trait, card)), *has_one)


def _up_to(number: int) -> tuple[int, int]:
    if number < 2:
        raise Unread  # "up to 1" may be none
    return 1, number


def _some(quantity: tuple[int, int], cards: Tree) -> Tree:
    """In "3 A or 1 B", each has a number of its own."""
    if quantity != (1, 1) and "just_one" in leaves(cards):
        raise Unread
    return pick(quantity[0], quantity[1], cards)


def _place_of(selector: Tree) -> list[Tree]:
    return [part for part in parts(selector) if zones_of(part) or part in _SIDES]


def _either_pick(first: Tree, second: Any) -> Tree:
    """In "1 A, or 1 B, from your Deck", the place is that of both, unless A has its own."""
    if second[1:3] != (1, 1):
        raise Unread
    place = [] if zones_of(first) else _place_of(second[3])
    rest = all_of(*(part for part in parts(second[3]) if part not in place))
    if place and any(head(part) == "not" for part in parts(rest)):
        raise Unread  # is the exception of both?
    return pick(1, 1, all_of(any_of(first, rest), *place))


def _pair_alike(number: int, adjective: Tree, second: Any) -> Tree:
    """In "1 LIGHT and 1 DARK monster", the first is as the second but for that word."""
    kept = [part for part in parts(second[3]) if head(part) != head(adjective)]
    if head(adjective) not in ("attribute", "race") or len(kept) != len(parts(second[3])) - 1:
        raise Unread
    return "pair", pick(number, number, all_of(adjective, *kept)), second


def with_this_card(number: int, cards: Tree, *place: Tree) -> Tree:
    if number < 2:
        raise Unread
    own = pick(0, 0, all_of("self", *(place or _place_of(cards))))
    return "pair", own, pick(number - 1, number - 1, all_of(cards, ("not", "self")))


def _or_equal(sign: str, stat: str, bound: Any = None) -> Tree:
    if bound is None:
        raise Unread
    return _compare(stat, f"{sign}=", bound)


def _must_be(cards: Tree, predicate: Tree, *more: Tree) -> Tree:
    return all_of(exists(all_of(cards, predicate)), *more)


def _stat_of(whose: Tree, stat: str = "same_stat") -> Tree:
    return "total", stat, whose


REWRITERS: dict[str, Rewriter] = {
    "and": all_of,
    "or": any_of,
    "each_kind": lambda *kinds: all_of(any_of(*kinds), "each_kind"),
    "not": lambda *selectors: negation(all_of(*selectors)),
    "list": lambda *items: ("list", *items),
    "anything": lambda *_: ANYTHING,
    "was": was,
    # Kinds of card.
    "heads": _heads,
    "mentions_it": _with("mentions_it"),
    "differing": lambda trait: ("differing", trait),
    "has_stat": lambda stat: ("compare", stat, ">=", 0),
    "stat_bounded": lambda stat, number, sign: ("compare", stat, sign, number),
    "compare_or_equal": _or_equal,
    "equals": lambda stat, bound: _compare(stat, "=", bound),
    "stat_of_that": lambda stat, whose: _stat_of(whose, stat),
    "same_in_all": _same_in_all,
    "cards": _cards,
    "originally": _originally,
    "spell_trap": lambda: any_of("spell", "trap"),
    "monster_or_spell": lambda: any_of("monster", "spell"),
    "monster_or_trap": lambda: any_of("monster", "trap"),
    "non_tuner": lambda: all_of("monster", ("not", "tuner")),
    "not_normal_summonable": lambda: ("not", "normal_summonable"),
    "opponents": lambda: "their_own",
    "other": lambda: "other",
    "foe": lambda: FOE,
    # Numbers on a card.
    "bounded": lambda number, sign: ("range", (sign, number)),
    "exactly": lambda *numbers: ("range", *(("=", number) for number in numbers)),
    "at_least": lambda number: ("range", (">=", number)),
    "one_or_more": lambda: _SOME,
    "another": lambda: ("another", (">=", 1)),
    "none": lambda: _NONE,
    "compared": _compared,
    "compare": _compare,
    "compare_stat": lambda sign, stat, bound: _compare(stat, sign, bound),
    "number_first": lambda allowed, stat: _compared(stat, allowed),
    "two_numbers": lambda a, first, b, second: all_of(_compared(first, a), _compared(second, b)),
    "atk_or_def": lambda allowed: any_of(_compared("atk", allowed), _compared("def", allowed)),
    "original_atk_or_def": lambda allowed: any_of(
        _compared("original_atk", allowed), _compared("original_def", allowed)
    ),
    "atk_and_def": lambda allowed: all_of(_compared("atk", allowed), _compared("def", allowed)),
    "level_or_rank": lambda given: any_of(_compared("level", given), _compared("rank", given)),
    "level_rank_or_link": lambda given: any_of(
        *(_compared(stat, given) for stat in ("level", "rank", "link"))
    ),
    "link_rating": lambda allowed: _compared("link", allowed),
    "without_materials": lambda: all_of("xyz", ("compare", "materials", "=", 0)),
    "with_materials": lambda: ("compare", "materials", ">=", 1),
    "with_counters": lambda name: ("compare", ("counters", name), ">=", 1),
    "same": _same,
    "different": _different,
    "same_name_as_it": lambda: _same("name", "it"),
    "same_name_as_that": lambda: _same("name", "that_one"),
    "same_card_type": lambda reference: _same("card_type", reference),
    # Places, and how a card came there.
    "my_field": _with(MY_FIELD),
    "their_field": _with(THEIR_FIELD),
    "on_field": _with("field"),
    "face_up_field": _with("face_up", "field"),
    "face_up_extra": _with("face_up", "extra"),
    "face_up_there": _with("face_up"),
    "face_up_monster_zone": _with("face_up", "monster_zone"),
    "already_face_up": _with("face_up"),
    "other_scale": lambda: all_of("mine", "pendulum_zone", ("not", "self")),
    "in_my_possession": _with("mine", "with_owner"),
    "in_owners": _with("with_owner"),
    "equipping_such": lambda host: "equipping" if host == "monster" else "placed_so",
    "banished_so": _with("banished"),
    "summoned_by": lambda how, source: all_of(how, "by_effect", by(source)),
    "its_controllers": lambda: _same("controller", "it"),
    "summoned_this_turn": _with("this_turn"),
    "moved_this_turn": _with("this_turn"),
    "destroyed_this_turn": _with("destroyed", "this_turn"),
    "destroyed_so": _with("destroyed"),
    "sent_to_graveyard": _with("graveyard"),
    "was_on_field": lambda: was("field"),
    "arrived_face_up": lambda: SUMMONED_THIS_TURN,
    # Particular cards.
    "this": lambda *words: all_of("self", *words),
    "strict_target": _with("strict_target"),
    "that_one": _with("that_one"),
    "all_of_them": lambda *_: all_of("it", "every_one"),
    "all_targets": _with("strict_target", "every_one"),
    "that_of_mine": lambda: all_of("that_one", "mine"),
    "done_to": lambda verb, *words: all_of(("done_to", verb), *words),
    "done_to_after": _done_to_after,
    "their_attacker": lambda: all_of("attacker", "theirs"),
    "their_battling": lambda: all_of("battling", "theirs"),
    "mentions_material": lambda name: ("lists", name),
    "not_source": lambda *words: all_of(("not", "source"), *words),
    "my_battler": lambda: all_of("battling", "mine"),
    "their_battler": lambda: all_of("that_one", "theirs", "monster"),
    # Choosing.
    "exact": lambda number: (number, number),
    "one": lambda: (1, 1),
    "up_to": _up_to,
    "between": lambda least, most: (least, most),
    "or_more": lambda number: (number, ANY_NUMBER),
    "any_number": lambda: (1, ANY_NUMBER),
    "some": _some,
    "just_one": _with("just_one"),
    "every": lambda *selectors: pick(0, 0, all_of(*selectors)),
    "my_hand": lambda: pick(0, 0, all_of("mine", "hand")),
    "as_many": lambda cards: pick(0, ANY_NUMBER, all_of(cards, "as_many")),
    "pair": _pair,
    "on_each_field": lambda cards: (
        "pair",
        *(pick(1, 1, all_of(cards, f)) for f in (MY_FIELD, THEIR_FIELD)),
    ),
    "pair_alike": _pair_alike,
    "either_pick": _either_pick,
    "with_this_card": with_this_card,
    "up_to_so_many": lambda cards, amount: pick(1, ANY_NUMBER, all_of(cards, ("up_to", amount))),
    "the_materials": lambda place: pick(2, ANY_NUMBER, all_of("monster", place, "its_materials")),
    "including": lambda cards, one: all_of(cards, ("including", one)),
    "my_cards": _with("mine"),
    "their_cards": _with("theirs"),
    # Amounts.
    "twice": lambda amount: ("times", 2, amount),
    "scaled": lambda amount, number: ("times", number, amount),
    "stat_of": _stat_of,
    "stat_of_there": _stat_of_there,
    "count_different": lambda trait, cards: ("count", all_of(cards, ("differing", trait))),
    "stat_of_card": _stat_of,
    "my_life": lambda: ("life", "mine"),
    "their_life": lambda: ("life", "theirs"),
    "materials_on": lambda host: ("total", "materials", host),
    "materials_on_it": lambda: ("total", "materials", "it"),
    "counters_on": lambda name, host: ("total", ("counters", name), host),
    "counters_on_field": lambda name: ("total", ("counters", name), "field"),
    "materials_used": lambda *_: ("total", "materials_used", "self"),
    "count_done_to": lambda *given: ("count", _done_to_after(*given)),
    # Conditions.
    "every_test": all_of,
    "some_test": any_of,
    "holds": _holds,
    "controls": _holding("field"),
    "controls_it": _holding("field"),
    "controls_none": _holding("field", _NONE),
    "has": _holding(ANYTHING),
    "has_none": _holding(ANYTHING, _NONE),
    "as_before": _holding("as_before"),
    "named_as_before": lambda *cards: ("holding", "as_before", _SOME, all_of(*cards)),
    "only_holder": _only_holder,
    "there_is": _counted,
    "some_there": lambda *selectors: exists(all_of(*selectors)),
    "none_there": lambda *selectors: _counted(_NONE, *selectors),
    "alone_in_hand": lambda: all_of(
        exists(all_of("self", "hand")), _counted(_NONE, "mine", "hand", ("not", "self"))
    ),
    "counts_compared": lambda left, sign, right, more=0: (
        "test",
        left,
        sign,
        ("plus", right, more),
    ),
    "was_not_set": lambda: exists(all_of("self", "field", ("not", "was_set"))),
    "having": lambda allowed, cards: (
        "procedure_condition",
        _holds("mine", ("holding", ANYTHING, allowed, cards)),
    ),
    "all_are": _all_are,
    "only_are": _all_are,
    "holds_more": _holds_more,
    "my_life_is": lambda allowed: _tested(("life", "mine"), allowed),
    "their_life_is": lambda allowed: _tested(("life", "theirs"), allowed),
    "life_against_theirs": lambda sign: ("test", ("life", "mine"), sign, ("life", "theirs")),
    "life_against_mine": lambda sign: ("test", ("life", "theirs"), sign, ("life", "mine")),
    "is_so": lambda *selectors: exists(all_of(*selectors)),
    "was_so": lambda card, past: exists(
        all_of(card, past, *["this_turn"] * (card == "self" and "by_battle" in parts(past)))
    ),
    "is_not_so": lambda card, predicate: exists(all_of(card, negation(predicate))),
    "has_materials": lambda host, allowed: _tested(("total", "materials", host), allowed),
    "has_counters": lambda host, allowed, name: _tested(
        ("total", ("counters", name), host), allowed
    ),
    "has_as_material": _has_as_material,
    "stat_is": lambda whose, stat, allowed: exists(all_of(whose, _compared(stat, allowed))),
    "in_battle": _in_battle,
    "battling_with": _battle("battling", "battling"),
    "attacking_with": _battle("attacker", "defender"),
    "attacking_directly": _battle(all_of("attacker", "direct"), ANYTHING),
    "defending_with": _battle("defender", "attacker"),
    "self_battled": lambda: all_of(exists(all_of("battling", "self")), "of_a_battle"),
    "self_in_attack": lambda: exists(all_of("self", "attack_position")),
    "self_in_defense": lambda: exists(all_of("self", "face_up", "defense_position")),
    "self_face_up": lambda: exists(all_of("self", "face_up", "field")),
    "self_activated": lambda: exists(all_of("self", "activated_this_turn")),
    "summoned_so": lambda: exists(all_of("self", "by_procedure")),
    "you_hold": lambda holding: _holds("mine", holding),
    "must_be": _must_be,
    "self_fought": lambda: exists(all_of("self", "fought")),
    "self_attacked": lambda: exists(all_of("self", "attacked")),
    "self_won": lambda: exists(all_of("self", "won")),
    "self_resolved": lambda: exists(all_of("self", "resolved_this_turn")),
    "was_set": lambda: exists(all_of("self", "was_set", "field")),
    "summons_made": _summons_made,
    "no_summons_made": lambda side, how, cards=ANYTHING: _summons_made(side, how, _NONE, cards),
    "summons_seen": lambda allowed, cards, how: _summons_made(ANYTHING, how, allowed, cards),
    "activations_made": _activations_made,
    "moves_seen": lambda allowed, cards, how: _tested(
        _past("a_move", departed(cards, as_it_stood=True), how), allowed
    ),
    "move_seen": lambda card, how: _tested(_past("a_move", card, how), _SOME),
    "in_period": lambda period: any_of(*period[1:-1]),
    "in_period_only": lambda period: ("step_condition", any_of(*period[1:-1])),
}


def departed(selector: Tree, *, as_it_stood: bool = False) -> Tree:
    """Return a description of a card that has just moved: its place and state are of before.

    So is its kind on the field, `as_it_stood`: a Pendulum Scale was a Spell, and a Set monster
    was not known to have any name or Type.
    """
    own = parts(selector)
    stood = as_it_stood and not reference_of(selector)
    stood = stood and bool(zones_of(selector) == {"field"} or {"my_own", "their_own"} & set(own))
    secret = (*PRINTED_VALUES, "compare", *MONSTER_TYPES)
    is_described = any(head(word) in secret for word in leaves(selector, negated=False))
    if stood and is_described and "set" not in leaves(selector):
        selector = all_of(selector, "face_up")

    def earlier(word: Tree) -> Tree:
        if stood and word in CARD_KINDS and not {"spell_zone", "pendulum_zone"} & set(own):
            return "was", word
        if word in ("my_own", "their_own"):
            return was(MY_FIELD if word == "my_own" else THEIR_FIELD)
        passing = word in PLACE_WORDS or word in HISTORY_WORDS or word == "equipped"
        return ("was", word) if passing else word

    kinds = [str(head(word)) for word in leaves(selector)]
    if "was" in kinds and any(kind.endswith("_summoned") for kind in kinds):
        raise Unread  # where it was Summoned from is two moves ago, and only one is remembered
    if any(head(word) == "compare" and word[1] not in _KEPT_STATS for word in leaves(selector)):  # type: ignore[index]
        raise Unread  # its materials and counters are gone, and are not remembered
    return rewritten(selector, earlier)
