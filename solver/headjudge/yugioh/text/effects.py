"""One activated effect: its opening, its cost and targets, and its resolution."""

import re
from collections.abc import Iterator
from copy import deepcopy
from dataclasses import replace
from typing import Any

from headjudge.core.grammar.matcher import Chart, Words
from headjudge.yugioh.cards.model import BY_OPTION, Action, Effect, EffectKind, Event, Gap, Limit
from headjudge.yugioh.cards.trees import (
    Tree,
    all_of,
    any_of,
    exists,
    head,
    leaves,
    parts,
    reference_of,
    rewritten,
    subtrees,
    zones_of,
)
from headjudge.yugioh.text import implied, includes, parsing
from headjudge.yugioh.text.deeds import Deeds
from headjudge.yugioh.text.gaps import Unread, plain, trigger_topics
from headjudge.yugioh.text.scene import Scene
from headjudge.yugioh.text.steps import Resolution, steps_of
from headjudge.yugioh.text.timing import Opening, read_opening
from headjudge.yugioh.text.words import excerpt, split

_DAMAGE_STEP = {"damage_start", "before_damage", "damage_calc", "after_damage", "damage_end"}
_ROLES = {"attacker", "defender", "battling"}
_IN_ANY_STEP = {"moved", "summon", "healed"}
_SET_PHASES = {"draw", "standby", "end", "battle_start", "battle_end"}
_MOVING_COSTS = ("banish", "send", "discard", "tribute", "to_hand", "to_deck", "destroy")
_OTHER_COSTS = ("pay", "reveal", "detach", "remove_counters", "banish_top", "send_top")
_IS_QUICK = split("(this is a quick effect)")
_COST_JOINERS = tuple(map(split, (", then", ", and", "and", ",", ", to", "to")))
# "Add to your hand or Set 1 X" and "take 1 X and either add it or Set it" are two bullets.
_VERB = r"special summon|set|send(?= it)|banish|add"
_EITHER = re.compile(
    rf"add to your hand ,? ?or ({_VERB}) ,? ?(.*)|"
    rf"take (.*?) ,? ?and either (add it to your hand) ,? ?or ((?:{_VERB}) it.*)",
    re.I,
)


def cut(words: Words, mark: str) -> tuple[Words, Words] | None:
    """Return the words before and after the first such mark outside brackets."""
    depth = 0
    for at, word in enumerate(words):
        depth += {"(": 1, ")": -1}.get(word, 0)
        if word == mark and depth <= 0:
            return words[:at], words[at + 1 :]
    return None


def is_activated(words: Words) -> bool:
    return bool(cut(words, ":") or cut(words, ";"))


class Draft:
    """An effect that later sentences may still add to. With bullets, it has a draft for each."""

    def __init__(self, types: tuple[str, ...]) -> None:
        self.types = types
        self.scene, self.opening = (
            Scene(is_equipment="equip" in types, is_monster="monster" in types),
            Opening(),
        )
        self._deeds = Deeds(self.scene)
        self.costs: list[Action] = []
        self.targets: list[Action] = []
        self.resolution = Resolution(self.scene, self._deeds)
        self.options: list[Draft] = []
        self.extras: dict[str, Any] = {}  # more fields of the effect, from the sentences after it
        self.flags: set[str] = set()
        self._after_options: list[Words] = []  # sentences that stand before the bullets

    def read(self, words: Words) -> None:
        if tuple(map(str.lower, words[-len(_IS_QUICK) :])) == _IS_QUICK:
            self.flags.add("quick")
            words = words[: -len(_IS_QUICK)]
        before = cut(words, ":")
        if before and cut(before[0], ";") is None:
            self._merge(read_opening(before[0], self.scene))
            words = before[1]
        if plain(words[:2]) == "you can":
            self.flags.add("you_can")
            words = words[2:]
        if halves := cut(words, ";"):
            self._read_costs(halves[0])
            words = halves[1]
        if re.fullmatch(r"apply (these|the following) effect( this turn)?", text := plain(words)):
            self.flags |= {"bullets_follow", *["this_turn"] * text.endswith("turn")}
        elif re.fullmatch(r"(apply|activate) 1 of (these|the following) effect", text):
            self.flags |= {"has_options", *["chosen_late"] * text.startswith("apply")}
        elif not self.resolution.actions and (ways := _either(words)):
            self.flags |= {"has_options", "chosen_late", "options_closed"}
            for way in ways:
                self._add_option(way)
        elif words:
            self.add_sentence(words)

    def _merge(self, more: Opening) -> None:
        own = self.opening
        for name in ("events", "during", "conditions", "limits", "gaps"):
            getattr(own, name).extend(getattr(more, name))
        own.zones |= more.zones
        self.flags |= more.flags

    def add_sentence(self, words: Words) -> None:
        if "has_options" in self.flags and not self.options:
            self._after_options.append(words)
            return
        for draft in self.options or [self]:
            draft._deeds.role = "action"
            draft.resolution.add_sentence(words)

    def add_bullet(self, words: Words) -> bool:
        """Take a bullet that belongs to this effect, or return false."""
        events = self.opening.events
        if "options_closed" in self.flags:
            return False
        if "has_options" in self.flags:
            self._add_option(words)
        elif "bullets_follow" in self.flags:
            steps = steps_of(words)
            if "this_turn" in self.flags and steps[0].tree:
                steps[0] = steps[0]._replace(tree=(*steps[0].tree, "turn"))
            self.resolution.add_steps(steps)
        elif events and "includes_bullets" in leaves(events[0].cards):
            if not (found := parsing.whole(parsing.chart_of(words), "included")):
                self.opening.gaps.append(Gap("timing", excerpt(words), ("activation",)))
                return True
            more = any_of(found, "includes_bullets")
            cards = rewritten(events[0].cards, lambda w: more if w == "includes_bullets" else w)
            events[0] = replace(events[0], cards=cards)
        elif (
            "unread_options" in self.flags
            or self._announces_bullets()
            or not (is_activated(words) or "a_bullet" in self.flags)
        ):
            if cut(words, ":") and not any(gap.part == "timing" for gap in self.opening.gaps):
                self.opening.gaps.append(Gap("timing", excerpt(words), trigger_topics(words)))
            self.flags |= {"targets"} if re.search(r"\btarget \S+ .* ;", plain(words)) else set()
            self.resolution.unread.append(words)
            self.resolution.actions.append(Action("unread", words=excerpt(words)))
        else:
            return False
        return True

    def _add_option(self, words: Words) -> None:
        options, self.options = self.options, []
        option = deepcopy(self)
        option.flags.remove("has_options")
        option.read(words)
        for sentence in self._after_options:
            option.add_sentence(sentence)
        self.options = [*options, *(option.options or [option])]

    def _announces_bullets(self) -> bool:
        text = " ".join(map(plain, self.resolution.unread))
        return bool(
            re.search(
                r"(these|following|this|appropriate) (\w+ )?effect|coin|\bdie\b|result|●", text
            )
        ) or (bool(text) and "a_bullet" not in self.flags)

    def _read_costs(self, words: Words) -> None:
        chart = parsing.chart_of(words)
        try:
            if (found := _costs(chart, 0)) is None:
                raise Unread
            for cost in found:
                self.add_cost(cost)
            if len(self.targets) > 2 or sum(bool(cost.most) for cost in self.costs) > 2:
                raise Unread
        except Unread:
            text = plain(words)
            self.opening.gaps.append(Gap("activation", excerpt(words, chart.furthest)))
            self.flags |= {"targets"} if re.search(r"\btarget(ing)?\b", text) else set()
            self.flags |= (
                {"unread_options"} if re.search(r"\b(these|following) effect", text) else set()
            )
            self.flags |= {"on_activation"} if text.startswith("activate this card") else set()
            if found_zone := re.search(r"this card (\S+ ){0,12}?(from|in) your (gy|hand)", text):
                self.flags.add(f"near_{found_zone[3]}")
            self.flags |= {"near_hand"} if re.search(r"(discard|reveal) this card", text) else set()
            self.scene.mention("target", ("and",))
        if any({"self", "equipping"} <= set(parts(cost.cards or "")) for cost in self.costs):
            self.flags.add("as_spell")
        self.scene.self_is_paid = any(
            cost.verb in _MOVING_COSTS and reference_of(cost.cards or "") == "self"
            for cost in self.costs
        )
        if self.scene.self_is_paid:
            self.scene.mentioned = ["source" if m == "self" else m for m in self.scene.mentioned]

    def add_cost(self, cost: Any) -> None:
        if head(cost) == "by_doing":
            self.flags.add("on_activation")
            self.add_cost(cost[1])
        elif head(cost) == "choose_option":
            self.flags |= {"has_options", *["each_once"] * isinstance(cost, tuple)}
        elif head(cost) == "target":
            self._deeds.role = "target"
            self.targets += self._deeds.read(cost)
        elif head(cost) not in ("no_cost", "declaration"):
            self._deeds.role = "cost"
            actions = self._deeds.read(cost)
            if any(action.verb not in (*_MOVING_COSTS, *_OTHER_COSTS) for action in actions):
                raise Unread
            if self.targets or any(
                "random" in a.how or "paid" in subtrees(a.cards) for a in actions
            ):
                raise Unread
            self.costs += actions

    def finish(self, *, is_card_activation: bool) -> Iterator[Effect]:
        if "has_options" in self.flags and not self.options:
            self.resolution.actions.append(Action("unread", words="1 of these effects"))
        for number, draft in enumerate(self.options or [self], bool(self.options)):
            effect = draft._effect(is_card_activation)
            each = (Limit(group=BY_OPTION + number),) * ("each_once" in self.flags)
            extras = self.extras | draft.extras
            limits = (*effect.limits, *each, *extras.pop("limits", ()))
            how = (*effect.how, *extras.pop("how", ()))
            gaps = (*effect.gaps, *extras.pop("gaps", ()))
            if "chosen_late" in draft.flags:  # it includes all that it could do
                others = [each._effect(is_card_activation) for each in self.options]
                for key in ("includes", "may_include"):
                    extras[key] = tuple(
                        dict.fromkeys(w for each in others for w in getattr(each, key))
                    )
            effect = replace(effect, option=number, limits=limits, how=how, gaps=gaps, **extras)
            yield implied.completed(effect, self.types)

    def _effect(self, is_card_activation: bool) -> Effect:
        opening, flags = self.opening, self.flags
        kind = "activate" if is_card_activation else self._kind()
        gaps, zones = list(opening.gaps), self._zones(kind)
        actions = list(self.resolution.actions)
        if any(event.kind == "activation" for event in opening.events):
            actions = list(map(_of_the_link, actions))
        events = [_without_bullets(event) for event in opening.events]
        optional = "you_can" in flags or kind in ("activate", "ignition")
        if kind == "activate" and "you_can" in flags and actions and "on_activation" in flags:
            actions[0] = replace(actions[0], optional=True)
        if kind == "ignition" and "you_can" not in flags and not gaps:
            gaps.append(
                Gap("timing", "whether it is activated", ("battle", "numbers", "activation"))
            )
            optional = False
        if kind == "quick" and not optional:
            optional = "monster" not in self.types or not events
            gaps += [] if optional else [Gap("timing", "a mandatory Quick Effect", ("activation",))]
        phases = [phase for phase, _ in opening.during]
        if kind == "trigger" and not events and not gaps:
            events = [Event(phase, ("and",)) for phase in phases]
            if not set(phases) <= _DAMAGE_STEP or len(phases) != 1:
                events = []
                gaps.append(Gap("timing", "during the Battle Phase", ("battle", "phase")))
        if opening.events and _is_put_off(opening):
            gaps.append(Gap("timing", "at a later step", ("battle", "phase")))
        if kind == "ignition" and "in_battle_phase" in flags:
            gaps.append(Gap("timing", "during the Battle Phase", ("battle", "phase")))
        if zones == {"moved"} and any(map(_asks_how_it_came, opening.conditions)):
            gaps.append(Gap("activation", "how it was Summoned"))
        if any(e.kind == "moved" and ("was", "equipped") in parts(e.cards) for e in events):
            gaps.append(Gap("timing", "after the equipped monster has left", ("movement",)))
        if any(a.verb == "negate" for a in actions) and {e.kind for e in events} == {"summon"}:
            gaps.append(Gap("timing", "whether it answers the Summon", ("summon",)))
        if zones is None:
            gaps.append(Gap("timing", "from where it is activated", ("summon", "movement")))
        described = subtrees((0, *self.scene.described.values()))
        near_graveyard = bool({"graveyard", "moved"} & {*(zones or ()), *described})
        near_graveyard |= any(event.kind == "moved" for event in events)
        sure, possible = includes.of_an_effect(
            actions, self.resolution.unread, self.scene, near_graveyard=near_graveyard
        )
        conditions = opening.conditions
        if phases and not set(phases) & {"battle", *_DAMAGE_STEP}:
            conditions = list(map(_after_the_battle, conditions))
            if _ROLES & set(
                _words((0, *conditions, *(a.cards for a in (*actions, *self.targets))))
            ):
                gaps.append(Gap("activation", "an earlier battle"))
        unread = " ".join(map(plain, self.resolution.unread))
        if re.search(r"\bselect|quick effect", unread):
            gaps.append(
                Gap("timing", "whether it targets" if "select" in unread else "Quick Effect")
            )
        how = {"chosen_late", "targets", "not_damage_calculation", "needs_damage"} & flags
        return Effect(
            kind,
            optional=optional,
            patient="patient" in flags or not opening.events,
            events=tuple(events),
            zones=tuple(sorted(("face_up",) if zones is None else zones)),
            during=tuple(each for each in opening.during if each[0] != "battle"),
            damage_step=self._damage_step(kind, events),
            conditions=tuple(conditions),
            limits=tuple(opening.limits),
            costs=tuple(self.costs),
            targets=tuple(self.targets),
            actions=tuple(map(self._all_or_none, actions)),
            includes=tuple(sure),
            may_include=tuple(possible),
            how=tuple(sorted(how)),
            gaps=tuple(gaps),
        )

    def _all_or_none(self, action: Action) -> Action:
        """With "both" or "all 3", nothing is done unless each of them is still there."""
        if "every_one" not in action.how or action.cards is None:
            return action
        named = self.targets if reference_of(action.cards) == "target" else self.costs
        if not named or any(each.least != each.most for each in named):
            return Action("unread", joined=action.joined, words="both")
        count = sum(each.most or 1 for each in named)
        is_whole = ("test", ("count", action.cards), ">=", count)
        how = tuple(word for word in action.how if word != "every_one")
        return replace(action, how=how, conditions=(*action.conditions, is_whole))

    def _kind(self) -> EffectKind:
        flags, events = self.flags, self.opening.events
        phases = {phase for phase, _ in self.opening.during}
        answers = any(event.kind in ("activation", "summoning") for event in events)
        answers |= "some_activation" in flags
        if "quick" in flags or (answers and "patient" not in flags and self._can_answer()):
            return "quick"
        if "flip" in flags:
            return "flip"
        if events or flags & {"some_event", "some_activation"}:
            return "trigger"
        if phases and phases <= _SET_PHASES and "battle" not in phases:
            return "phase"
        if "trap" in self.types:
            return (
                "trigger"
                if len(phases) == 1 and phases <= _DAMAGE_STEP - {"damage_calc"}
                else "quick"
            )
        theirs = any(side == "theirs" for _, side in self.opening.during)
        theirs |= ("during", "any", "theirs") in self.opening.conditions
        if theirs and not phases - {"main1", "main2"}:
            return "quick"
        return "trigger" if phases - {"main1", "main2"} else "ignition"

    def _can_answer(self) -> bool:
        """Older cards do not say "Quick Effect" of an answer to an activation."""
        return "monster" not in self.types or any(
            action.verb in ("negate", "negate_effect") for action in self.resolution.actions
        )

    def own_zones(self) -> set[str]:
        """Return the zones that the text gives for this card."""
        if self.opening.zones:
            return set(self.opening.zones)
        if near := {"near_gy": "graveyard", "near_hand": "hand"}.keys() & self.flags:
            return {"graveyard" if flag == "near_gy" else "hand" for flag in near}
        for action in (*self.costs, *self.resolution.actions):
            if action.cards is not None and reference_of(action.cards) == "self":
                if zones := zones_of(action.cards):
                    return zones
                if action.verb not in ("special_summon", "to_hand", "set_card"):
                    break
        for words in self.resolution.unread:
            if found := re.search(
                r"this card (\S+ ){0,3}?(from|in) your (gy|hand)( or (gy|hand))?", plain(words)
            ):
                return {
                    "graveyard" if z == "gy" else "hand"
                    for z in found.groups()
                    if z in ("gy", "hand")
                }
        return set()

    def _zones(self, kind: EffectKind) -> set[str] | None:
        if kind == "activate":
            return set()
        if "pendulum" in self.flags:
            return {"pendulum_zone"}
        moves = [e.kind == "moved" and "self" in parts(e.cards) for e in self.opening.events]
        if moves and all(moves):
            return {"moved"}
        zones = self.own_zones()
        if any(
            e.kind in ("summon", "flip") and "self" in parts(e.cards) for e in self.opening.events
        ):
            zones = {"field"}
        if not zones and not any(moves):
            first = next((a for a in self.resolution.actions if a.cards == "self"), None)
            if (
                first
                and first.verb in ("special_summon", "set_card")
                and "as_spell" not in self.flags
            ):
                return None
        on_field = "set" if "set" in self.flags else "face_up"
        said = (0, *self.opening.conditions, *(event.cards for event in self.opening.events))
        if "monster" in self.types and ("as_spell" in self.flags or "equipped" in subtrees(said)):
            on_field = "spell_zone"
        return {on_field if zone == "field" else zone for zone in zones or {"field"}} | (
            {"moved"} if any(moves) else set()
        )

    def _damage_step(self, kind: EffectKind, events: list[Event]) -> Any:
        if "not_damage_step" in self.flags:
            return "barred"
        phases = {phase for phase, _ in self.opening.during}
        if phases >= _DAMAGE_STEP and any(
            a.verb in ("changes", "sets") for a in self.resolution.actions
        ):
            return None  # like any change of ATK, it must come before damage calculation
        of_battle = any(
            event.kind in ("wins", "inflicts", "flip")
            or (event.kind == "damaged" and "by_effect" not in parts(event.cards))
            or "by_battle" in leaves(event.cards, negated=False)
            for event in events
        )
        if of_battle or "even_damage_step" in self.flags or phases & _DAMAGE_STEP:
            return "named"
        others = {event.kind for event in events if "self" not in parts(event.cards)}
        by_effect = all("by_effect" in parts(event.cards) for event in events)
        # An "if" that could be met there, and may not be used there, now mostly says so.
        is_normal = all("normal_summoned" in parts(event.cards) for event in events)
        is_open = "patient" in self.flags and not is_normal and others & _IN_ANY_STEP
        is_unsure = kind == "trigger" and (is_open or ("moved" in others and not by_effect))
        is_free = "you_can" in self.flags or kind != "trigger"
        return "unsure" if is_free and (is_unsure or "damaged" in others) else None


def _words(tree: Tree) -> Iterator[str]:
    return (each for each in subtrees(tree) if isinstance(each, str))


def _is_put_off(opening: Opening) -> bool:
    """In "if it is attacked, at the end of the Battle Phase", the event is long past."""
    steps = {phase for phase, _ in opening.during}
    is_one_step = len(steps) == 1 and steps <= {*_DAMAGE_STEP, "battle_end"}
    in_time = ("activation", "moved", "wins") if steps == {"damage_end"} else ("activation",)
    return is_one_step and any(event.kind not in in_time for event in opening.events)


def _asks_how_it_came(condition: Tree) -> bool:
    """Once this card has left the field, its Summon is remembered only in the event."""
    return any(
        "self" in parts(each) and any(str(word).endswith("_summoned") for word in parts(each))
        for each in subtrees(condition)
    )


def _after_the_battle(test: Tree) -> Tree:
    """Once the Damage Step is over, "if this card battled" is about the turn so far."""
    for role, mark in (("battling", "fought"), ("attacker", "attacked")):
        if test == exists(all_of(role, "self")):
            return exists(all_of("self", mark))
    return test


def _of_the_link(action: Action) -> Action:
    """In answer to an activation, "negate its effect" is of that link, wherever its card is."""
    if (
        action.verb == "disable"
        and action.until is None
        and reference_of(action.cards or "") == "that"
    ):
        return replace(action, verb="negate_effect", cards=None)
    return action


def _either(words: Words) -> list[Words]:
    """Return the two sentences that a choice between two deeds stands for."""
    if words[:1] and words[0].lower() in ("add", "take"):
        names = [word for word in words if word[0] == '"']
        text = " ".join(f"\0{names.index(w)}" if w in names else w for w in words)
        if (found := _EITHER.fullmatch(text)) and not re.search(r", (then|also|and if|but)", text):
            verb, cards = found[1], found[2] or found[3]
            second = f"{verb} {cards}" if verb else found[5].replace(" it", f" {cards}", 1)
            return [
                tuple(names[int(w[1:])] if w[0] == "\0" else w for w in each.split())
                for each in (f"add {cards} to your hand", second)
            ]
    return []


def _without_bullets(event: Event) -> Event:
    def kept(tree: Tree) -> Tree:
        return any_of(*(each for each in parts(tree, "or") if each != "includes_bullets"))

    if "includes_bullets" not in leaves(event.cards):
        return event
    return replace(event, cards=all_of(*map(kept, parts(event.cards))))


def _costs(chart: Chart, at: int) -> list[Any] | None:
    for end, tree in parsing.starts(chart, "cost", at):
        if end == len(chart.words):
            return [tree]
        for joiner in _COST_JOINERS:
            after = end + len(joiner)
            if chart.lower[end:after] == joiner and (rest := _costs(chart, after)):
                return [tree, *rest]
    return None
