"""Which cards "it", "that monster" and "the banished card" mean, as an effect is read in order."""

from dataclasses import dataclass, field
from typing import Any

from headjudge.yugioh.cards.trees import (
    ANYTHING,
    REFERENCES,
    Tree,
    all_of,
    any_of,
    clause_count,
    head,
    leaves,
    negation,
    parts,
    reference_of,
    rewritten,
    subtrees,
    zones_of,
)
from headjudge.yugioh.cards.vocabulary import (
    CARD_KINDS,
    HISTORY_WORDS,
    PLACE_WORDS,
    PRINTED_VALUES,
    PRINTED_WORDS,
)
from headjudge.yugioh.text.gaps import Unread
from headjudge.yugioh.text.phrases import FOE

MAX_CLAUSES = 200

_PLAIN = PRINTED_WORDS | PLACE_WORDS | HISTORY_WORDS | {*REFERENCES, "own_equipment"}
_OF_ACTIVATIONS = ("card_activation", "an_activation", "a_summon", "a_move", "one_target")
_NOT_SECRET = PLACE_WORDS | {"monster", "token", *REFERENCES, "own_equipment"}


@dataclass
class Scene:
    mentioned: list[Tree] = field(default_factory=list)  # the latest last
    described: dict[Tree, Tree] = field(default_factory=dict)  # what each reference was chosen by
    done: dict[str, Tree] = field(default_factory=dict)  # the cards that each verb last acted on
    in_battle: bool = False
    self_is_paid: bool = False
    target_moved: bool = False
    target_is_used: bool = False
    targets_are_split: bool = False  # one of two kinds of target has been singled out
    has_negated: bool = False
    fighter: Tree | None = None  # the one monster that a battle was said to involve
    is_continuous: bool = False
    target_count: int = 0
    foe_is_named: bool = False
    is_equipment: bool = False
    is_monster: bool = True
    that_is_mine: bool = False
    that_has_rival: bool = False  # the event names the cards that an activation is aimed at, too
    damage_is_dealt: bool = False
    foe: Tree = FOE  # what stands for `FOE`, where this card is not one of the two that battle
    chosen_by: dict[Tree, Tree] = field(default_factory=dict)  # the selector of each `affected`
    paid_twice: bool = False  # "paid" is the cards of two different costs
    paid_is_recalled: bool = False  # as "the banished monster"
    unnamed_at: int = -1  # how many were mentioned, when cards came up that "it" cannot reach

    def mention(self, reference: Tree, description: Tree | None = None) -> None:
        self.mentioned.append(reference)
        if description is not None:
            self.described.setdefault(reference, description)

    def zones(self, selector: Tree) -> set[str] | None:
        """Return where the cards are, or were when they were chosen."""
        known = [self.described[part] for part in parts(selector) if part in self.described]
        return zones_of(selector) or zones_of(all_of(*known))

    def cards(self, selector: Tree, default: Tree | None = "field", *, seen: bool = True) -> Tree:
        """Resolve a description of cards. With `seen`, a face-down one shows only its kind."""
        selector = self.words(selector)
        if not zones_of(selector) and not _is_tied(selector):
            if default is None or any(map(zones_of, leaves(selector, negated=False))):
                raise Unread
            selector = all_of(selector, default)
        zones = self.zones(selector)
        if "equip" in parts(selector) and not {"spell", "trap", "monster"} & set(leaves(selector)):
            if zones and zones != {"field"}:
                raise Unread
            # An Equip Card is whatever is equipped, and not only an Equip Spell.
            selector = rewritten(selector, lambda word: "equipping" if word == "equip" else word)
        if {"face_up", "banished"} <= set(parts(selector)):
            selector = rewritten(selector, lambda w: ("not", "face_down") if w == "face_up" else w)
        if {"set", "extra"} <= set(parts(selector)):
            selector = rewritten(selector, lambda w: ("not", "face_up") if w == "set" else w)
        if {"spell_zone", "pendulum_zone", "equipping", "own_equipment"} & set(parts(selector)):
            selector = rewritten(
                selector, lambda word: "monster_card" if word == "monster" else word
            )
        elif "monster" in parts(selector) and "pendulum_zone" in leaves(selector):
            in_either = any_of("monster", all_of("monster_card", "pendulum_zone"))
            selector = rewritten(selector, lambda word: in_either if word == "monster" else word)
        elif {"spell_zone", "monster"} <= set(leaves(selector)) or {"equip", "monster"} <= set(
            parts(selector)
        ):
            raise Unread
        if "equipped" in parts(selector) and "field" not in (zones or {"field"}):
            raise Unread  # once it has left, nothing is equipped to it
        has_position = {"attack_position", "defense_position"} & set(parts(selector))
        if zones_of(selector) == set() or (has_position and zones and "field" not in zones):
            raise Unread  # no card could be so: the words were taken for something else
        if seen and (zones is None or "field" in zones):
            # A card that is pointed to may have left the field since it was chosen.
            is_there = zones_of(selector) == {"field"}
            selector = as_seen(selector, "face_up" if is_there else ("not", "set"))
        return rewritten(selector, lambda word: word[1] if head(word) == "even_set" else word)  # type: ignore[index]

    def words(self, selector: Tree) -> Tree:
        """Resolve the words of a selector that point back, and refuse any that has no meaning."""
        own = parts(selector)
        resolved = rewritten(selector, lambda word: self._word(word, own))
        if self.paid_twice and "paid" in parts(resolved) and "paid" not in own:
            raise Unread
        if clause_count(resolved) > MAX_CLAUSES or {"mine", "theirs"} <= set(parts(resolved)):
            raise Unread
        return resolved

    def _word(self, word: Any, beside: tuple[Tree, ...]) -> Tree:
        match word:
            case "self" if self.self_is_paid:
                return "source"
            case "it":
                return self._it()
            case "it_gaining":  # an effect does not strengthen the monster that its own battles
                return "self" if self.mentioned[-1:] == [FOE] else self._it()
            case "that_one":
                return self._sure(self._that(beside), beside)
            case "strict_target" if "target" in self.described:
                if self.targets_are_split and set(beside) <= {"strict_target", "monster"}:
                    raise Unread
                return all_of("target", None if self.target_moved else self._still_fitting())
            case "first_target" | "second_target" if ("target", 2) in self.described:
                return "target", 1 + (word == "second_target")
            case "target" | ("target", _) | "paid" | "that" if word not in self.described:
                raise Unread
            case ("done_to", verb):
                found = self._done_to(verb)
                self.paid_is_recalled |= found == "paid"
                return found
            case "other":
                if not self.is_monster and "monster" in beside:
                    raise Unread  # other than which monster?
                gone = () if "reveal" in self.done else ("paid",)
                if set(self.mentioned) - {"self", "that", *gone} or "that" in beside:
                    raise Unread
                return "not", "self"
            case "my_own" | "their_own":
                place = None if "that_one" in beside else "field"
                return all_of("mine" if word == "my_own" else "theirs", place)
            case ("mentions", str(name)) if name.endswith(" monster"):
                raise Unread  # a kind of monster, and not a name
            case "currently" | "just_one" | "each_kind":
                return ANYTHING
            case ("even_set", inner):
                return "even_set", self.words(inner)
            case ("same", trait, whose):
                return "same", trait, self._single(whose)
            case ("compare", stat, sign, ("total", other, whose)):
                return "compare", stat, sign, ("total", other, self._single(whose))
            case ("was", inner) if inner in PLACE_WORDS | HISTORY_WORDS or inner in (
                "equipped",
                "defender",
                *CARD_KINDS,
            ):
                return word  # type: ignore[no-any-return]
            case ("by" | "made_with", inner) if _is_printed(inner):
                return word  # type: ignore[no-any-return]
            case ("by", "mine" | "theirs" | "self") | ("compare", _, _, int() | ("life", _)):
                return word  # type: ignore[no-any-return]
            case ("material_for" | "includes", _) | ("in_phase", _, _) | ("affected" | "target", _):
                return word  # type: ignore[no-any-return]
        if word in _PLAIN or word in _OF_ACTIVATIONS or head(word) in PRINTED_VALUES:
            return word  # type: ignore[no-any-return]
        raise Unread

    def _still_fitting(self) -> Tree:
        """ "That target" must still be as it was described, but may since have been compared."""
        return self.described["target"]

    def _single(self, whose: Tree) -> Tree:
        if whose == "it" and not (self.mentioned or self.is_equipment):
            raise Unread  # it is each of the cards that are being described
        found = reference_of(self.words(whose))
        if found in (None, "battling") or (found == "target" and ("target", 2) in self.described):
            raise Unread
        assert found is not None
        return found

    def _sure(self, found: Tree, beside: tuple[Tree, ...]) -> Tree:
        """Return what "that ..." was taken for, unless its other words speak against it."""
        said = {"theirs" if word == "their_own" else word for word in beside}
        claims = {w for w in said if w in ("mine", "theirs") or head(w) in PRINTED_VALUES}
        if found == "that" and self.that_has_rival:
            if not self.has_negated or said - {"that_one", "anything", "monster"}:
                raise Unread
        elif found != "paid" and self.paid_is_recalled:
            raise Unread
        elif head(found) in ("target", "affected", "paid"):
            known = self.chosen_by.get(found) or self.described.get(found, ANYTHING)
            if not claims <= set(leaves(known)):
                if self.in_battle and claims & {"mine", "theirs"}:
                    return "battling"
                raise Unread
        return self.foe if found == FOE else found

    def _it(self) -> Tree:
        if self.unnamed_at == len(self.mentioned):
            raise Unread
        if self.in_battle and not (self.mentioned or self.is_equipment):
            raise Unread  # one of the monsters that battle
        if not self.mentioned and not (self.is_monster or self.is_equipment):
            raise Unread
        if not self.mentioned:
            return "equipped" if self.is_equipment else self._word("self", ())
        if self.mentioned[-1] == FOE:
            if self.foe_is_named:
                raise Unread  # this card, or the one that it battles?
            return self._word("self", ())
        others = [each for each in self.mentioned if each not in ("self", "source")]
        if self.mentioned[-1] in ("self", "source") and "target" in others:
            raise Unread  # this card, or the target?
        if self.mentioned[-1] == "paid" and "that" in others:
            if "that" not in leaves(self.described["paid"]):
                raise Unread  # what was paid, or the card of the event?
        elif self.mentioned[-1] == "that" and self.that_has_rival and not self.has_negated:
            raise Unread
        is_new = self.mentioned[-1] == self.done.get("special_summon")
        is_waiting = "target" in others and not self.target_is_used
        if head(self.mentioned[-1]) == "affected" and is_waiting and not is_new:
            raise Unread  # the cards just moved, or the target that nothing has been done to?
        return self.mentioned[-1]

    def _that(self, beside: tuple[Tree, ...]) -> Tree:
        others = [each for each in self.mentioned if each not in ("self", "source")]
        sided = any(word in beside for word in ("mine", "theirs", "their_own", "attacker"))
        if self.in_battle and sided and others[-1:] in ([], ["that"], [FOE]):
            return "battling"
        if (
            self.foe_is_named
            and others[-1:] == ["equipped"]
            and {"theirs", "their_own"} & {*beside}
        ):
            return "battling"
        if others[-1:] == ["that"] and self.that_is_mine and {"theirs", "their_own"} & set(beside):
            raise Unread
        if not others and self.fighter:
            return self.fighter
        if not others and self.is_continuous and {"theirs", "monster"} <= set(beside):
            return ANYTHING  # it was "your opponent's monsters"
        if not others:
            raise Unread
        if self.has_negated and others[-1] == "that":
            return "that"
        if len(set(others) - {"paid"}) > 1 and not set(others) <= {"that", "target", "paid"}:
            raise Unread
        chosen = [each for each in others if each != "paid"]
        if chosen and others[-1] == "paid":
            raise Unread
        return others[-1]

    def _done_to(self, verb: str) -> Tree:
        if verb in self.done:
            found = self.done[verb]
            if "self" in leaves(found) and (found != "self" or "that" in self.mentioned):
                raise Unread  # is this card among them?
            return found
        if verb == "destroy" and FOE in self.mentioned:
            return self.foe
        if "that" in self.mentioned and verb not in ("reveal", "excavate", "choose"):
            return "that"
        raise Unread

    def amount(self, amount: Any) -> Tree:
        match amount:
            case int() | ("life", _):
                return amount
            case "damage_dealt" if self.damage_is_dealt:
                return "damage_dealt"
            case ("count", cards):
                own = [("differing", "name") if w == "different_names" else w for w in parts(cards)]
                rest = self.cards(all_of(*(word for word in own if head(word) != "differing")))
                trait = next((word[1] for word in own if head(word) == "differing"), None)  # type: ignore[index]
                return (
                    ("different", trait, all_of(rest, ("not", "set"))) if trait else ("count", rest)
                )
            case ("total", stat, cards) if stat != "same_stat":
                cards = self.cards(cards)
                if head(stat) in ("counters", "materials") and "source" in parts(cards):
                    raise Unread  # they went with the cost
                return "total", stat, cards
            case ("past", records):
                return "past", self.words(records)
            case ("times", int(number), inner):
                return "times", number, self.amount(inner)
            case ("plus", inner, int(number)):
                return "plus", self.amount(inner), number
            case ("half", inner):
                return "half", self.amount(inner)
        raise Unread

    def condition(self, tree: Tree) -> tuple[Tree, ...]:
        """Resolve a condition, and return the parts of it that must all hold."""

        def leaf(test: Any) -> Tree:
            match test:
                case ("test", left, sign, right):
                    return "test", self.amount(left), sign, self.amount(right)
                case ("during", _, _):
                    return test  # type: ignore[no-any-return]
                case ("fighter", side):
                    self.fighter = all_of("battling", side)
                    return ANYTHING
                case "with_a_foe":
                    self.foe_is_named = True
                    return ANYTHING
                case "of_a_battle":
                    self.enter_battle(about_self=is_its_battle(tree))
                    return ANYTHING
            raise Unread

        return parts(rewritten(tree, leaf))

    def enter_battle(self, *, about_self: bool) -> None:
        self.in_battle = True
        if about_self and FOE not in self.mentioned:
            self.mention(FOE)


def is_its_battle(condition: Tree) -> bool:
    """Tell whether a condition says that this card is one of the two that battle."""
    return any(
        "self" in parts(each) and {"battling", "attacker", "defender"} & set(parts(each))
        for each in subtrees(condition)
    )


def as_seen(selector: Tree, in_view: Tree) -> Tree:
    """A face-down card is not known to be anything: it fits no description, and no exception."""
    own = list(parts(selector))
    places = [each for part in own if zones_of(part) for each in parts(part, "or")]
    on_field = [each for each in places if "field" in (zones_of(each) or ())]
    if {"set", "face_up"} & set(own) or (on_field and all("face_up" in parts(p) for p in on_field)):
        return selector
    exceptions = [p for p in own if head(p) == "not" and "monster" in parts(negation(p))]
    choices = [
        p for p in own if head(p) == "or" and any(head(each) == "and" for each in parts(p, "or"))
    ]
    rest = all_of(*(part for part in own if part not in (*exceptions, *choices)))
    kinds = [each for choice in choices for each in parts(choice, "or")]
    if _needs_to_be_seen(rest) or (kinds and all(map(_needs_to_be_seen, kinds))):
        return all_of(selector, in_view)

    def seen(part: Tree) -> Tree:
        if part in choices:
            return any_of(*(as_seen(each, in_view) for each in parts(part, "or")))
        is_secret = part in exceptions and _needs_to_be_seen(negation(part))
        return negation(all_of(negation(part), in_view)) if is_secret else part

    return all_of(*map(seen, own))


def _is_printed(word: Tree) -> bool:
    return word in PRINTED_WORDS or head(word) in PRINTED_VALUES


def _is_tied(selector: Tree) -> bool:
    if head(selector) == "or":
        return all(map(_is_tied, parts(selector, "or")))
    nested = [part for part in parts(selector) if head(part) == "or"]
    return (
        bool(reference_of(selector))
        or "own_equipment" in parts(selector)
        or any(map(_is_tied, nested))
    )


def _needs_to_be_seen(selector: Tree) -> bool:
    if {"set", "face_up"} & set(leaves(selector, negated=False)):
        return False
    plain = [part for part in parts(selector) if part != any_of("spell", "trap")]
    plain = [
        part for part in plain if head(part) != "not" or head(negation(part)) not in REFERENCES
    ]
    return any(
        head(word) not in _NOT_SECRET | HISTORY_WORDS | {"even_set", "was", "by"}
        and word[:2] != ("same", "controller")  # type: ignore[index]
        for part in plain
        if head(part) != "not"
        or negation(part) == "tuner"
        or head(negation(part)) not in ("named",)
        for word in leaves(part)
    )
