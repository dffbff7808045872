"""The sentences that speak of a card's activated effects: limits, oaths, and who may respond."""

from dataclasses import replace
from typing import Any

from headjudge.yugioh.cards.model import SHARED, Limit, Rule
from headjudge.yugioh.cards.trees import all_of, head, leaves, rewritten
from headjudge.yugioh.text import statements
from headjudge.yugioh.text.deeds import rule_cards
from headjudge.yugioh.text.effects import Draft
from headjudge.yugioh.text.gaps import Unread
from headjudge.yugioh.text.scene import Scene
from headjudge.yugioh.text.timing import add_condition


class Riders:
    """Adds riders to the drafts of a card. A limit may speak of effects that are yet to come."""

    def __init__(self, drafts: list[Draft], first: int = 0, for_the_card: Any = None) -> None:
        self._drafts, self._first = drafts, first
        self.for_the_card: dict[str, Any] = (
            for_the_card or {}
        )  # of its activation, which may only place it
        self._pending: list[tuple[int, Limit, bool]] = []  # from which draft; whether shared
        self._oaths: list[tuple[int, Rule]] = []
        self._limited = first
        self.bullets_follow = False  # the sentence that is being read

    def add(self, rider: Any, *, about_card: bool) -> None:
        match rider:
            case ("limit_effects", verb, which, _, ("times_per", count, per), *oath):
                if oath and which not in ("every_effect", "following"):
                    raise Unread
                oaths = [
                    _oath(rule) for each in oath for rule in statements.forbids("mine", *each[1:])
                ]
                first = len(self._drafts) if which == "following" else self._first
                self._limit(which, Limit(per, count, refunded=verb == "activate"), shared=False)
                self._oaths += [(first, rule) for rule in oaths]
            case ("oath_of_all", *ban):
                self._oaths += [(self._first, _oath(r)) for r in statements.forbids("mine", *ban)]
            case ("limit_card_so", _, ("times_per", count, per)):
                _extend(self.for_the_card, "limits", Limit(per, count, 0, refunded=True))
            case ("to_resolve", condition):
                for draft in self._last().options or [self._last()]:
                    scene = Scene()
                    _extend(draft.extras, "resolves_if", *scene.condition(condition))
                    add_condition(draft.opening, condition, scene)
            case "card_unnegatable":
                _extend(self.for_the_card, "how", "unnegatable")
            case "unnegatable":
                _extend(self._last().extras, "how", "unnegatable")
            case "is_quick":
                for draft in (self._last(), *self._last().options):
                    draft.flags.add("quick")
            case ("limit_shared", verb, _):
                self._limit("every_effect", Limit(refunded=verb == "activate"), shared=True)
            case ("limit_shared_by", verb, which, _):
                self._limit(which, Limit(refunded=verb == "activate"), shared=True)
            case ("limit_card", count, _, per):
                _extend(self.for_the_card, "limits", Limit(per, count, 0, refunded=True))
            case ("limit_series", count, series):
                past = ("past", all_of("an_activation", "mine", "monster", ("series", series)))
                self._last().opening.conditions.append(("test", past, "<=", count))
            case "limit_face_up":
                _extend(self._last().extras, "limits", Limit("face_up"))
            case ("treated_as", kind):
                self._treat_as(kind)
            case "stays_face_up":
                _extend(self._last().extras, "how", "stays_face_up")
            case ("from_hand_if", condition):
                _extend(self.for_the_card, "from_hand_if", *Scene().condition(condition))
            case ("quick_if", condition):
                _extend(self._last().extras, "quick_if", *Scene().condition(condition))
            case "reminder":
                pass
            case _:
                self._restrict(rider, about_card)

    def _restrict(self, rider: Any, about_card: bool) -> None:
        extras = self.for_the_card if about_card else self._last().extras
        scene = Scene()
        if self._drafts:
            scene.described, scene.done = self._last().scene.described, self._last().scene.done
        match rider:
            case ("unanswerable", side, *activation):
                who = None if side == "both" else side
                _extend(extras, "unanswerable", scene.words(all_of(who, *activation)))
            case ("unanswerable_by_all", activation):
                _extend(extras, "unanswerable", scene.words(activation))
            case ("oath", side, *rest):
                bans = map(self._but_its_tokens, statements.forbids(side, *rest))
                _extend(extras, "oaths", *map(_oath, bans))
            case ("oath_about", subject, "no_attack" | "no_direct_attack" as kind):
                other_than_whom = "other" in leaves(subject) and "target" in scene.described
                if head(subject) == "pick" or "it" in leaves(subject) or other_than_whom:
                    raise Unread
                _extend(extras, "oaths", _oath(Rule(kind, subject)))
            case _:
                raise Unread

    def _but_its_tokens(self, ban: Rule) -> Rule:
        """In "cannot Summon other monsters", they are other than the effect's own Tokens."""
        if ban.cards is None or "other" not in leaves(ban.cards):
            return ban
        tokens = [action.token for action in self._last().resolution.actions if action.token]
        if len(tokens) != 1:
            raise Unread
        but = ("not", ("named", tokens[0].name))
        return replace(ban, cards=rewritten(ban.cards, lambda w: but if w == "other" else w))

    def _last(self) -> Draft:
        if not self._drafts:
            raise Unread
        return self._drafts[-1]

    def _treat_as(self, kind: str) -> None:
        actions = self._last().resolution.actions
        at = [index for index, action in enumerate(actions) if action.verb == "special_summon"]
        if not at:
            raise Unread
        actions[at[-1]] = replace(actions[at[-1]], how=(*actions[at[-1]].how, kind))

    def _limit(self, which: str, limit: Limit, *, shared: bool) -> None:
        count = len(self._drafts)
        if which == "these":
            which = "following" if self.bullets_follow or count == self._limited else "preceding"
        if which == "this_effect":
            _extend(self._last().extras, "limits", replace(limit, group=count))
        elif which == "preceding":
            for number, draft in enumerate(self._drafts[self._limited :], self._limited + 1):
                _extend(draft.extras, "limits", replace(limit, group=SHARED if shared else number))
        else:
            self._pending.append((count if which == "following" else self._first, limit, shared))
        self._limited = count

    def finish(self) -> None:
        for first, oath in self._oaths:
            for draft in self._drafts[first:]:
                _extend(draft.extras, "oaths", oath)
        for first, limit, shared in self._pending:
            for number, draft in enumerate(self._drafts[first:], first + 1):
                own = replace(limit, group=SHARED if shared else number)
                _extend(draft.extras, "limits", own)


def _extend(extras: dict[str, Any], key: str, *more: Any) -> None:
    extras[key] = (*extras.get(key, ()), *more)


def _oath(rule: Rule) -> Rule:
    if rule.kind == "forbids" and rule.against is not None:
        return replace(rule, against=Scene().words(rule.against))
    if rule.kind not in ("no_summon", "no_attack", "no_direct_attack", "no_battle_phase"):
        raise Unread
    return replace(rule, cards=rule.cards and rule_cards(Scene(), rule))
