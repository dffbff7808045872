"""What an effect does: the deeds of `deeds.lark`, as actions."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from headjudge.yugioh.cards.model import Action, Card, Rule, Side
from headjudge.yugioh.cards.trees import (
    ANYTHING,
    Tree,
    all_of,
    any_of,
    head,
    leaves,
    negation,
    parts,
    reference_of,
    rewritten,
    subtrees,
    zones_of,
)
from headjudge.yugioh.cards.vocabulary import EXTRA_DECK_TYPES
from headjudge.yugioh.text import statements
from headjudge.yugioh.text.gaps import Unread
from headjudge.yugioh.text.phrases import MY_FIELD, pick, with_this_card
from headjudge.yugioh.text.scene import Scene, as_seen
from headjudge.yugioh.text.statements import tagged, with_stat

_HIDDEN = {"hand", "deck", "extra"}
_MY_HAND = all_of("mine", "hand")
# Where a verb looks if the text does not say. `None`: the text must.
_DEFAULTS: dict[str, Tree | None] = {
    "discard": _MY_HAND,
    "reveal": _MY_HAND,
    "tribute": MY_FIELD,
    **dict.fromkeys(("special_summon", "summon_with", "set_card", "place", "attach", "equip")),
}
_FLAGS = ("random", "different_names", "as_many", "every_one", "its_materials")
_WAYS = ("in_attack", "in_defense", "in_face_down", "ignoring_conditions", "to_their_field")
_SAME_VERB = ("destroy", "send", "discard", "tribute", "reveal", "take_control", "choose")
_REMOVALS = ("destroy", "send", "banish", "to_hand", "to_deck")
_IN_PLACE = ("apply", "disable", "changes", "sets", "scales")
_NO_CARDS = ("negate_attack", "end_battle", "nothing")


class Deeds:
    """Reads the deeds of one effect, in order. `role` is `cost`, `target` or `action`."""

    def __init__(self, scene: Scene) -> None:
        self.scene = scene
        self.role = "action"
        self.count = 0  # of the actions so far, which later ones refer to by number
        self._declared = False

    def read(self, deed: Any) -> list[Action]:
        actions = []
        for action in self._deed(deed):
            self.count += self.role == "action"
            actions.append(action)
        return actions

    def on_cards(self, verb: str, picked: Any, *more: Tree, **fields: Any) -> Iterator[Action]:
        """Yield an action on the cards, or two for a pair, and make those what "it" means."""
        picks = picked[1:] if head(picked) == "pair" else [picked]
        references, touched = [], []
        for index, (_, least, most, written) in enumerate(picks):
            action = self._chosen(verb, least, most, all_of(written, *more), fields)
            references.append(self._reference(action, index))
            touched.append(
                ("affected", self.count + 1) if self.role == "action" else references[-1]
            )
            yield replace(action, joined="and") if index else action
        both = any_of(*references)
        if self.role == "target":
            described = [self.scene.described[each] for each in references]
            self.scene.mention("target", any_of(*described))
        elif self.role == "cost" and both == "self":
            self.scene.mention("self")
        elif (self.role, verb) != ("cost", "detach"):
            self.scene.mention(both)
            if both == "target" and ("target", 2) in self.scene.described and _is_narrowed(picked):
                self.scene.targets_are_split = True
                self.scene.unnamed_at = len(self.scene.mentioned)
        if self.role == "cost" and not self.scene.is_monster and "paid" in touched:
            touched = ["paid"]  # "the banished monster" is not this Spell or Trap
        self.scene.done[verb] = any_of(*touched)

    def _chosen(self, verb: str, least: int, most: int, cards: Tree, fields: Any) -> Action:
        own = parts(cards)
        flags = tuple(flag for flag in _FLAGS if flag in own)
        including, up_to = tagged(own, "including"), tagged(own, "up_to")
        cards = all_of(
            *(w for w in own if w not in _FLAGS and head(w) not in ("including", "up_to"))
        )
        if self.role == "target" and reference_of(tied := self.scene.words(cards)) == "that":
            cards = all_of(tied, self.scene.described["that"])
        if self._declared and "declared" in own:
            cards = all_of(*(word for word in parts(cards) if word != "declared"))
        is_own_tribute = verb == "tribute" and (
            self.role == "cost" or "mine" in leaves(cards) or not zones_of(cards)
        )
        kind = set(parts(cards)) - {"field", "mine", "theirs"}
        on_field = (zones_of(cards) or {"field"}) == {"field"}
        if on_field and not most and verb in _REMOVALS and kind in ({"spell"}, {"trap"}):
            raise Unread  # are the Set ones looked at?
        default = _DEFAULTS.get(verb, None if self.role == "cost" else "field")
        # Where a player's own Set cards will not do, the text says "hand or face-up field".
        is_own_pick = bool(most) and verb in _REMOVALS and "mine" in parts(cards) and not on_field
        is_by_its_zone = kind == {"field_card", "spell"} and verb in (*_REMOVALS, "target")
        seen = not (is_own_tribute or is_own_pick or is_by_its_zone)
        cards = self.scene.cards(cards, default, seen=seen)
        if verb in ("changes", "sets", "scales", "disable"):
            _check_on_field(cards)
        if "different_names" in flags and not most:
            raise Unread  # "as many as possible" would then leave a choice
        if (
            most
            and self.role == "action"
            and self.scene.target_count == 1
            and head(reference_of(cards)) == "target"
        ):
            raise Unread  # "1 of them" cannot be the one target
        if verb == "special_summon" and "field" in parts(cards) and "target" in parts(cards):
            raise Unread  # "on your field" was where it goes
        if verb == "discard":
            cards = all_of(cards, "hand")
        if verb == "tribute" and not {"spell", "trap"} & set(leaves(cards)):
            cards = cards if reference_of(cards) else all_of(cards, "monster")
        sided = any(w in ("mine", "theirs") or head(w) == "same" for w in leaves(cards))
        if not sided and not reference_of(cards) and (zones_of(cards) or {"field"}) <= _HIDDEN:
            cards = all_of(cards, "mine")
        fields = fields | {"how": (*fields.get("how", ()), *flags, *["up_to"] * bool(up_to))}
        if up_to:
            if "amount" in fields:
                raise Unread
            fields["amount"] = self.scene.amount(with_stat(up_to[0], "level"))
        if including:
            if self.role != "target":
                raise Unread
            fields["second"] = self.scene.cards(
                including[0], any_of(*sorted(zones_of(cards) or {"field"}))
            )
        if "as_many" in flags:
            if "amount" in fields:
                raise Unread
            fields["amount"] = self._that_many()
        if most and not least and "as_many" not in flags:
            raise Unread
        if (
            verb in ("equip", "attach")
            and reference_of(fields.get("second", "")) == reference_of(cards) == "self"
        ):
            raise Unread  # nothing is put on itself
        return Action(verb, cards, least, most, **fields)

    def _that_many(self) -> Tree:
        """Return the count of the only cards that have been chosen so far."""
        earlier = [each for each in self.scene.described if head(each) in ("paid", "affected")]
        if len(earlier) != 1 or self.count > 1 or "target" in self.scene.described:
            raise Unread
        return "count", earlier[0]

    def _reference(self, action: Action, index: int) -> Tree:
        assert action.cards is not None
        scene, known = self.scene, reference_of(action.cards)
        if self.role == "target":
            slot = (
                "target",
                sum(head(each) == "target" for each in scene.described if each != "target") + 1,
            )
            scene.described[slot] = action.cards
            scene.target_count += action.most or 1
            return slot
        if self.role == "cost":
            if known == "self" and not action.most:
                return "self"
            scene.paid_twice |= "paid" in scene.described and not index
            scene.described["paid"] = any_of(scene.described.get("paid"), action.cards)
            return "paid"
        scene.target_is_used |= "target" in subtrees(
            (0, action.cards, action.second, action.amount)
        )
        scene.target_moved |= head(known) == "target"
        if known and not action.most and head(known) in ("self", "source", "target"):
            return known
        if (
            known
            and head(known) in ("that", "affected")
            and action.verb in _IN_PLACE
            and not action.most
        ):
            return known  # "it" is still that card, even if this could not change it
        affected = ("affected", self.count + 1)
        scene.chosen_by[affected] = all_of(
            action.cards,
            *(scene.chosen_by.get(p) or scene.described.get(p) for p in parts(action.cards)),
        )
        zones = scene.zones(action.cards)
        scene.described[affected] = any_of(*sorted(zones)) if zones else ANYTHING
        return affected

    def _deed(self, deed: Any) -> Iterator[Action]:
        scene = self.scene
        match deed:
            case ("target", picked):
                yield from self.on_cards("target", picked)
            case (verb, picked, *tails) if verb in _SAME_VERB:
                yield from self.on_cards(verb, picked, *tails)
            case ("discard_to_graveyard", picked):
                yield from self.on_cards("discard", picked, how=("to_graveyard",))
            case ("destroy_and_banish", picked):
                yield from self.on_cards("destroy", picked, how=("and_banish",))
            case ("banish", picked, *how):
                yield from self.on_cards("banish", picked, how=tuple(how))
            case ("to_hand", picked, *tails):
                mine = "into_my_hand" in tails
                for action in self.on_cards(
                    "to_hand", picked, *(t for t in tails if t != "into_my_hand")
                ):
                    if mine and not self._is_mine(action):
                        raise Unread
                    yield action
            case ("send_with_this_card", number, cards):
                yield from self.on_cards("send", with_this_card(number, cards))
            case ("both_discard", number):
                yield from self.on_cards("discard", pick(number, number, ANYTHING))
                yield from self._deed(
                    ("they_discard", pick(number, number, all_of("theirs", "hand")))
                )
            case ("to_hand_from", place, hand, ("pick", least, most, cards)):
                yield from self._deed(("to_hand", pick(least, most, all_of(cards, place)), hand))
            case ("special_summon_from", place, ("pick", least, most, cards), *ways):
                yield from self._summon(pick(least, most, all_of(cards, place)), ways)
            case ("their_hand_to_deck", quantity):
                yield from self.on_cards(
                    "to_deck", pick(quantity[0], quantity[1], all_of("theirs", "hand"))
                )
            case ("is_destroyed", cards) if head(cards) != "pick":
                yield from self.on_cards("destroy", pick(0, 0, cards))
            case ("is_changed", cards, position) if head(cards) != "pick":
                yield from self.on_cards(position, pick(0, 0, cards))
            case ("equip_with", host, picked):
                yield from self._deed(("equip", picked, host))
            case ("scale_stat_of", scale, stats, picked):
                yield from self.lasting(statements.becomes(picked, stats, scale))
            case ("level_becomes", picked, level):
                yield from self.lasting(statements.becomes(picked, ("list", "level"), level))
            case ("treat_as_tuner", cards):
                yield from self.lasting(iter([Rule("becomes_tuner", cards)]))
            case "no_battle_damage":
                rule = Rule("no_damage", side="mine", how=("by_battle",))
                yield Action("apply", rule=rule, until="damage_step")
            case ("to_deck", picked, "main", *tails):
                of_the_main_deck = (negation(kind) for kind in EXTRA_DECK_TYPES)
                yield from self.on_cards("to_deck", picked, *tails, *of_the_main_deck)
            case ("to_deck", picked, deck, *tails):
                yield from self.on_cards("to_deck", picked, *tails, how=(deck,) * (deck == "extra"))
            case ("to_deck_end", picked, end, _, *tails):
                yield from self.on_cards("to_deck", picked, *tails, how=(end,))
            case ("banish_top" | "send_top" | "excavate" as verb, ("top", *given), *how):
                yield self._from_the_top(verb, given, tuple(how))
            case ("they_discard", picked):
                yield from self.on_cards("discard", picked, "theirs", "hand", side="theirs")
            case ("special_summon", picked, *ways):
                yield from self._summon(picked, ways)
            case ("summon_any_with", kind, materials):
                yield from self._summon_with(kind, pick(1, 1, "monster"), materials, ())
            case ("tokens" | "their_tokens" as verb, ("list", *token), *ways):
                yield from self._tokens(token, ways, verb == "their_tokens")
            case ("summon_with", kind, picked, materials, *ways):
                yield from self._summon_with(kind, picked, materials, ways)
            case ("normal_summon", picked):
                yield from self.on_cards("normal_summon", picked, "mine", "hand", "monster")
            case ("set_card", picked, *tails):
                for action in self.on_cards("set_card", picked, *tails):
                    if not self._is_spell_or_trap(action) or "spell_zone" in parts(
                        action.cards or ""
                    ):
                        raise Unread
                    yield action
            case ("place", picked, form, *tails):
                yield from self.on_cards("place", picked, *tails, how=(form,) * (form != ANYTHING))
            case ("place_pendulum", picked, *tails):
                yield from self.on_cards("place", picked, *tails, how=("as_pendulum",))
            case ("equip" | "attach" as verb, picked, ("pick", _, 0, host), *tails):
                host = scene.cards(host)
                yield from self.on_cards(verb, picked, *tails, second=host)
                if scene.mentioned[-1] == "self":  # "it" may now be the monster that it is on
                    scene.unnamed_at = len(scene.mentioned)
            case ("detach", quantity, host):
                if scene.words(host) != "self":
                    raise Unread
                yield from self.on_cards(
                    "detach", pick(quantity[0], quantity[1], all_of("own_material"))
                )
            case ("detach_all", "self"):
                yield from self.on_cards("detach", pick(0, 0, "own_material"))
            case ("detach_from_any", quantity, hosts):
                if not set(parts(hosts)) <= {"monster", "xyz", "mine", "field", "face_up"}:
                    raise Unread
                side = "mine" if "mine" in parts(hosts) else None
                yield from self.on_cards(
                    "detach", pick(quantity[0], quantity[1], all_of("material", side))
                )
            case ("give_control", picked):
                yield from self.on_cards("take_control", picked, side="theirs")
            case ("change_position", picked, position):
                yield from self.on_cards(position, picked)
            case ("switch_position", cards):
                yield from self.on_cards("switch_position", pick(0, 0, cards))
            case ("switch_position_of", picked):
                yield from self.on_cards("switch_position", picked)
            case "declare_name" if self.role == "cost":
                self._declared = True
                scene.unnamed_at = len(scene.mentioned)
            case ("add_counters", number, name, picked, *most):
                most_ = most[0][1] if most else None
                yield from self.on_cards(
                    "add_counters", picked, amount=number, words=name, second=most_
                )
            case ("remove_counters", number, name, holders):
                yield Action("remove_counters", scene.cards(holders), amount=number, words=name)
            case "skip_draw":
                yield Action("apply", rule=Rule("skips_draw", side="mine"), until="my_draw")
            case "negate" | "negate_effect" | ("negate", *_):
                if "that" in scene.mentioned:
                    scene.mention("that")
                    scene.has_negated = True
                yield Action(head(deed))
            case _ if head(deed) in _NO_CARDS:
                yield Action(head(deed))
            case ("stat_change", picked, sign, *exact, change):
                rules = statements.changes(picked, sign, change)
                yield from self.lasting(rules, ("exactly",) * bool(exact))
            case ("stat_becomes", cards, stats, amount) | ("scale_stat", amount, cards, stats):
                yield from self.lasting(statements.becomes(cards, stats, amount))
            case ("stat_of_becomes", stats, picked, amount):
                yield from self.lasting(statements.becomes(picked, stats, amount))
            case ("raise_stat", sign, cards, stats, amount) | (
                "raise_stat_of",
                sign,
                stats,
                cards,
                amount,
            ):
                yield from self.lasting(
                    statements.changes(cards, sign, ("by_amount", stats, amount))
                )
            case ("statements" | "about", *_):
                yield from self.lasting(statements.rules_of(deed))
            case _:
                yield (action := self._of_a_player(deed))
                if action.verb == "draw":
                    scene.unnamed_at = len(scene.mentioned)

    def _is_mine(self, action: Action) -> bool:
        assert action.cards is not None
        known = [self.scene.described.get(part, part) for part in parts(action.cards)]
        words = set(leaves(all_of(*known), negated=False))
        return "theirs" not in words and not (
            words & {"graveyard", "field"} and not words & {"mine", "self"}
        )

    def _is_spell_or_trap(self, action: Action) -> bool:
        assert action.cards is not None
        scene, own = self.scene, parts(action.cards)
        if {"self", "source"} & set(own):
            return not scene.is_monster
        known = [scene.chosen_by.get(part) or scene.described.get(part, part) for part in own]
        words = set(leaves(all_of(*known), negated=False))
        return not {"monster", "monster_card"} & words and bool(
            {"spell", "trap", "named"} & set(map(head, words))
        )

    def _of_a_player(self, deed: Any) -> Action:
        match deed:
            case ("draw", *given) if "its_controller" not in given:
                side: Any = given.pop(0) if given[0] in ("mine", "theirs", "both") else "mine"
                amount = ("times", *given) if len(given) == 2 else with_stat(given[0], "level")
                return Action("draw", amount=self.scene.amount(amount), side=side)
            case "draw_as_many":
                return Action("draw", amount=self._that_many())
            case ("pay", number):
                return Action("pay", amount=number)
            case "pay_half":
                return Action("pay", how=("half",))
            case ("raise_life", number):
                return Action("gain_life", amount=number)
            case ("inflict", number, side, *more):
                return self._life("damage", side, number, more)
            case ("take_damage" | "gain_life" | "lose_life" as verb, *given):
                side = given.pop(0) if isinstance(given[0], str) else "mine"
                return self._life(verb.removeprefix("take_"), side, given[0], given[1:])
        raise Unread

    def _life(self, verb: str, side: Any, number: Any, more: Any) -> Action:
        match number, more:
            case int(), []:
                amount: Tree = number
            case int(), [("per_each", counted)]:
                amount = self.scene.amount(("times", number, counted))
            case ("and",), [("equal_to", given)]:
                amount = self.scene.amount(statements.with_stat(given, "atk"))
            case _:
                raise Unread
        if side == "host_controller":
            return Action(verb, amount=amount, second="equipped", side="both")
        if side == "its_controller":
            return Action(verb, amount=amount, second=self.scene.words("it"), side="both")
        return Action(verb, amount=amount, side=side)

    def _from_the_top(self, verb: str, given: Any, how: tuple[str, ...]) -> Action:
        number, side = given if len(given) == 2 else (1, given[0])
        if side not in ("mine", "theirs"):
            raise Unread
        reference: Tree = "paid" if self.role == "cost" else ("affected", self.count + 1)
        self.scene.mention(reference, "deck" if verb == "excavate" else ANYTHING)
        self.scene.done[verb.removesuffix("_top")] = reference
        return Action(verb, amount=number, side=side, how=how)

    def _ways(self, ways: Any) -> tuple[tuple[str, ...], list[Tree]]:
        how, tails = [], []
        for way in ways:
            if way in (*_WAYS, "banished_on_leaving"):
                how.append(way)
            elif head(way) == "treated_as":
                how.append(way[1])
            elif head(way) == "more":
                tails.append(way[1])
            elif way != ANYTHING:
                raise Unread
        return tuple(how), tails

    def _summon(self, picked: Any, ways: Any) -> Iterator[Action]:
        if any(head(way) == "or_hand" for way in ways):
            ways = [way for way in ways if head(way) != "or_hand"]
            either = any_of("graveyard", "hand")
            picked = pick(0, 0, rewritten(picked[3], lambda w: either if w == "graveyard" else w))
        how, tails = self._ways(ways)
        yield from self._leaving(self.on_cards("special_summon", picked, *tails, how=how))

    def _leaving(self, actions: Iterator[Action]) -> Iterator[Action]:
        banishes = False
        for action in actions:
            banishes = "banished_on_leaving" in action.how
            yield replace(action, how=tuple(h for h in action.how if h != "banished_on_leaving"))
        if banishes:
            rule = Rule("banished_on_leaving", "bound")
            yield Action("apply", self.scene.mentioned[-1], rule=rule, joined="with_it")

    def _tokens(self, token: Any, ways: Any, by_them: bool) -> Iterator[Action]:
        count, name, race, attribute, *tuner, level, atk, def_ = token
        how, tails = self._ways(ways)
        if tails or count > 5 or "banished_on_leaving" in how:
            raise Unread
        numbers = {"level": level, "atk": atk, "def": def_}
        card = Card(
            name.removesuffix("s") if name.endswith("Tokens") else name,
            ("monster", "normal", "token", *tuner),
            race,
            attribute,
            tuple((stat, 0 if value == "zero" else value) for stat, value in numbers.items()),
        )
        side: Side = "theirs" if "to_their_field" in how or by_them else "mine"
        how = tuple(each for each in how if each != "to_their_field") + ("by_them",) * by_them
        self.scene.mention(("affected", self.count + 1), "field")
        self.scene.done["special_summon"] = self.scene.mentioned[-1]
        yield Action("tokens", amount=count, side=side, token=card, how=how)

    def _summon_with(self, kind: str, picked: Any, materials: Any, ways: Any) -> Iterator[Action]:
        frame, (how, tails) = kind.removesuffix("_summoned"), self._ways(ways)
        if frame not in ("fusion", "synchro", "xyz", "link", "ritual") or picked[1:3] != (1, 1):
            raise Unread
        fate: tuple[str, ...]
        match materials:
            case ("made_from", "my_field_with_self", *_):
                second, fate = MY_FIELD, ("with_self",)
            case ("made_from", cards, *with_self):
                second, fate = cards, ("with_self",) * bool(with_self)
            case ("by_moving", verb, cards, *_):
                second, fate = cards, (f"materials_{verb}",)
        second = self.scene.cards(all_of(second, "monster"), None, seen=False)
        place = () if zones_of(picked[3]) else ("mine", "hand" if frame == "ritual" else "extra")
        fields = {"how": (kind, *fate, *how), "second": second}
        yield from self._leaving(
            self.on_cards("summon_with", picked, frame, *place, *tails, **fields)
        )

    def lasting(self, rules: Iterator[Rule], how: tuple[str, ...] = ()) -> Iterator[Action]:
        """Yield the actions that bring rules into force, all on the cards of the first."""
        subjects: dict[Tree | None, Tree] = {}
        for index, written in enumerate(list(rules)):
            rule, until = statements.without_duration(written)
            if rule.cards in subjects:
                rule = replace(rule, cards=subjects[rule.cards])
            for action in self._in_force(rule, how, repeated=written.cards in subjects):
                yield replace(action, until=until, joined="also" if index else action.joined)
                if action.cards is not None:
                    subjects.setdefault(written.cards, self._same_cards(action))

    def _same_cards(self, action: Action) -> Tree:
        assert action.cards is not None
        return ("affected", self.count) if action.most else action.cards

    def _in_force(self, rule: Rule, how: tuple[str, ...], *, repeated: bool) -> Iterator[Action]:
        scene, subject = self.scene, rule.cards
        picked: Any = (
            subject if head(subject) in ("pick", "pair") else pick(0, 0, subject or ANYTHING)
        )
        if head(picked) == "pair":
            raise Unread
        is_group = not picked[2] and not _is_particular(picked[3])
        if rule.conditions or rule.kind == "double_tribute":
            raise Unread
        if rule.kind in ("changes", "sets", "scales"):
            is_of_a_battle = reference_of(picked[3]) in ("battling", "attacker", "defender")
            if (is_group or picked[2] or is_of_a_battle) and "it" in subtrees(rule.amount):
                raise Unread
            if _is_pointing(picked[3]) and "it" in subtrees(rule.amount):
                # In "that monster gains ATK equal to its original ATK", "its" is that monster's.
                if len(set(scene.mentioned) - {"self", "source"}) > 1:
                    raise Unread
                rule = replace(rule, amount=_with_it(rule.amount, picked[3]))
            is_own = (rule.kind, picked[3]) == ("sets", "self") and "it" in subtrees(rule.amount)
            if is_own and set(scene.mentioned) - {"self"}:
                raise Unread  # is "its ATK" this card's?
            if any(stat.startswith("original") for stat in rule.how):
                raise Unread
            amount = None if rule.amount is None else scene.amount(rule.amount)
            if repeated:
                yield Action(rule.kind, picked[3], amount=amount, how=(*rule.how, *how))
            else:
                yield from self.on_cards(rule.kind, picked, amount=amount, how=(*rule.how, *how))
            return
        against, named = rule.against, None
        if against is not None:
            against = rule_against(scene, rule)
            if found := [w for w in leaves(against) if head(w) == "same"]:
                named = found[0][2]  # type: ignore[index]
                against = rewritten(against, lambda w: (*w[:2], "recalled") if w in found else w)  # type: ignore[index]
        rule = replace(rule, against=against)
        fixed = rule.kind in ("negates", "negates_name") and not {"column", "all"} & set(rule.how)
        if subject is None or (is_group and not fixed and "currently" not in parts(picked[3])):
            cards = (
                subject if subject is None else rule_cards(scene, replace(rule, cards=picked[3]))
            )
            if any(head(w) in ("target", "affected", "paid", "that") for w in subtrees(cards)):
                raise Unread
            yield Action("apply", named, rule=replace(rule, cards=cards))
            if rule.kind in ("untargetable", "indestructible", "unaffected", "survives_battle"):
                scene.unnamed_at = len(scene.mentioned)
        elif rule.kind == "negates":
            yield from self.on_cards("disable", picked)
        elif rule.kind == "negates_name":
            namesakes = Rule("negates", ("same", "original_name", "recalled"), how=("anywhere",))
            yield from self.on_cards("apply", picked, rule=namesakes)
        elif named is None:
            yield from self.on_cards("apply", picked, rule=replace(rule, cards="bound"))
        else:
            raise Unread


def rule_cards(scene: Scene, rule: Rule) -> Tree:
    """Resolve the cards that a rule covers: on the field, unless it is about coming or going."""
    assert rule.cards is not None
    if rule.kind == "no_summon" or "anywhere" in rule.how:
        if "other" in parts(rule.cards) and "special_summon" in scene.done:
            return scene.words(all_of(*(w for w in parts(rule.cards) if w != "other")))  # from now
        if "other" in parts(rule.cards):
            raise Unread
        return scene.words(rule.cards)
    cards = scene.cards(rule.cards)
    if rule.kind in ("changes", "sets"):
        _check_on_field(cards)
    return cards


def _check_on_field(cards: Tree) -> None:
    """The rules keep changed numbers and negated effects only for cards on the field."""
    if (zones_of(cards) or {"field"}) != {"field"}:
        raise Unread


def rule_against(scene: Scene, rule: Rule) -> Tree:
    """Resolve the effects that a rule speaks of, or the monsters that it keeps attacks from."""
    assert rule.against is not None
    against = scene.words(rule.against)
    return as_seen(against, "face_up") if rule.kind == "no_attack_on" else against


def _is_narrowed(picked: Any) -> bool:
    """Tell whether the words name only some of the targets: "that monster", and not "them"."""
    return head(picked) == "pick" and bool(
        set(parts(picked[3])) - {"it", "that_one", "strict_target", "every_one"}
    )


def _is_pointing(selector: Tree) -> bool:
    return any(word in ("that_one", "strict_target") for word in parts(selector))


def _with_it(amount: Any, meant: Tree) -> Any:
    if isinstance(amount, tuple):
        return tuple(_with_it(part, meant) for part in amount)
    return meant if amount == "it" else amount


def _is_particular(selector: Tree) -> bool:
    pointing = (
        "it",
        "it_gaining",
        "that_one",
        "strict_target",
        "done_to",
        "first_target",
        "second_target",
    )
    return bool(reference_of(selector)) or any(head(part) in pointing for part in parts(selector))
