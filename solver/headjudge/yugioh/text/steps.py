"""A resolution, cut at its conjunctions into steps, and read as actions."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cache
from typing import Any, NamedTuple

from headjudge.core.grammar.matcher import Chart, Words
from headjudge.yugioh.cards.model import Action, Conjunction, Event, Rule
from headjudge.yugioh.cards.trees import (
    ANYTHING,
    Tree,
    all_of,
    exists,
    head,
    leaves,
    parts,
    reference_of,
    rewritten,
    subtrees,
)
from headjudge.yugioh.text import parsing
from headjudge.yugioh.text.deeds import Deeds
from headjudge.yugioh.text.events import Happening
from headjudge.yugioh.text.gaps import Unread, plain
from headjudge.yugioh.text.scene import Scene
from headjudge.yugioh.text.statements import DURATIONS, tagged
from headjudge.yugioh.text.words import excerpt, split

# After one of the first kind a clause surely ends, even if the next cannot be read.
_FIRM: dict[str, Conjunction] = {
    ", and if you do,": "if_you_do",
    ", and if it does,": "if_you_do",
    ", also, after that,": "after_that",
    ", then,": "then",
    ", and then": "then",
    ", then": "then",
    ", also,": "also",
    ", also": "also",
}
_LOOSE: dict[str, Conjunction] = {
    **{", but": "with_it", ", and": "and", "and": "and", ",": "also", "(": "with_it"}
}
_OPENING: dict[str, Conjunction] = {
    "if you do,": "if_you_do",
    "after that,": "after_that",
    **{phrase[2:]: joined for phrase, joined in _FIRM.items()},
}
_DELAYS = {"at_end_phase": "end", "at_battle_end": "battle_end", "at_damage_end": "damage_end"} | {
    "at_standby": "standby"
}
_LASTING = ("apply", "disable", "changes", "sets", "scales", "take_control")


class Step(NamedTuple):
    joined: Conjunction
    tree: Any  # `None` if it was not read
    words: Words
    stopped: int = 0


@cache
def _phrases(firm: bool) -> list[tuple[Words, Conjunction]]:
    return [(split(phrase), joined) for phrase, joined in (_FIRM if firm else _LOOSE).items()]


def _conjunctions(chart: Chart, at: int, *, firm: bool) -> Iterator[tuple[int, Conjunction]]:
    for words, joined in _phrases(firm):
        end = at + len(words)
        if chart.lower[at:end] == words and (
            words != (",",) or chart.lower[end] in ("you", "add", "draw")
        ):
            yield end - (words == ("(",)), joined


def steps_of(words: Words) -> list[Step]:
    chart = parsing.chart_of(words)
    start, joined = 0, _FIRM[", also"]
    for phrase, conjunction in _OPENING.items():
        if chart.lower[: len(opening := split(phrase))] == opening:
            start, joined = len(opening), conjunction
            break
    return _steps(chart, start, joined, {})


def _steps(chart: Chart, at: int, joined: Conjunction, seen: dict[Any, list[Step]]) -> list[Step]:
    if (at, joined) not in seen:
        seen[at, joined] = _read_steps(chart, at, joined, seen) or _skip(chart, at, joined, seen)
    return seen[at, joined]


def _read_steps(chart: Chart, at: int, joined: Conjunction, seen: Any) -> list[Step]:
    best: list[Step] = []
    for end, tree in parsing.starts(chart, "step", at):
        step = Step(joined, tree, chart.words[at:end])
        if end == len(chart.words):
            return [step]
        for firm in (True, False):
            for after, conjunction in _conjunctions(chart, end, firm=firm):
                rest = _steps(chart, after, conjunction, seen)
                if all(each.tree for each in rest):
                    return [step, *rest]
                if not best and (firm or rest[0].tree):
                    best = [step, *rest]
    return best


def _skip(chart: Chart, at: int, joined: Conjunction, seen: Any) -> list[Step]:
    for end in range(at + 1, len(chart.words)):
        for after, conjunction in _conjunctions(chart, end, firm=True):
            return [_unread(chart.words[at:end], joined), *_steps(chart, after, conjunction, seen)]
    return [_unread(chart.words[at:], joined)]


def _unread(words: Words, joined: Conjunction) -> Step:
    alone = parsing.chart_of(words)
    alone.matches("step", 0)
    return Step(joined, None, words, alone.furthest)


class Resolution:
    """The actions of one effect, as its sentences are read."""

    def __init__(self, scene: Scene, deeds: Deeds | None = None) -> None:
        self.scene, self._deeds = scene, deeds or Deeds(scene)
        self._deeds.role = "action"
        self.actions: list[Action] = []
        self.unread: list[Words] = []  # in full, to tell what they may include

    def add_sentence(self, words: Words) -> None:
        self.add_steps(steps_of(words))

    def add_deed(self, deed: Any) -> None:
        self.actions += self._deeds.read(deed)

    def add_steps(self, steps: list[Step]) -> None:
        until, guarded, is_lost = None, False, False
        first = len(self.actions)
        for index, step in enumerate(steps):
            if delay := _opening_delay(step):
                self._put_off(delay, steps[index:])
                return
            try:
                if step.tree is None:
                    raise Unread
                # Is what follows "also" under the "if" or the "you can"? A ban on oneself is not.
                is_a_ban = ("forbids", "mine") in (
                    each[:2] for each in subtrees(step.tree) if isinstance(each, tuple)
                )
                if (
                    guarded
                    and step.joined in ("also", "after_that")
                    and not (is_a_ban and index > 1)
                ):
                    raise Unread
                actions, opening = self._step(step, until)
                until = opening or until
                if is_lost and any(
                    head(w) == "affected" for a in actions for w in subtrees(a.cards)
                ):
                    raise Unread
            except Unread:
                self.unread.append(step.words)
                words = excerpt(step.words, step.stopped)
                conditions = () if is_lost else self._opening_condition(step.words)
                actions = [Action("unread", joined=step.joined, words=words, conditions=conditions)]
                is_lost = True
            guarded |= any(action.conditions or action.optional for action in actions)
            self.actions += actions
            self._deeds.count = len(self.actions)
        self._check_durations(first, steps)

    def _opening_condition(self, words: Words) -> tuple[Tree, ...]:
        """Return the "if" of an unread clause: while that fails, the rest cannot matter."""
        if {"otherwise", "or", "instead"} & set(words) or words.count("if") > 1:
            return ()
        found = parsing.starts(parsing.chart_of(words), "step_condition", 0)
        with suppress(Unread):
            for _, tree in found[:1]:
                conditions = Scene().condition(tree[1])  # type: ignore[index]
                if not {"self", "by_procedure"} & set(subtrees((0, *conditions))):
                    return conditions
        return ()

    def _step(self, step: Step, carried: str | None) -> tuple[list[Action], str | None]:
        given = list(step.tree[1:])
        at = next(i for i, part in enumerate(given) if _is_deed(part))
        opening = next((part for part in given[:at] if part in DURATIONS), None)
        closing = next((part for part in given[at + 1 :] if part in (*DURATIONS, *_DELAYS)), None)
        condition = tagged(given[:at], "step_condition")
        conditions = self.scene.condition(condition[0]) if condition else ()
        if condition and re.search(r"\btheir (atk|def|level|effect)", plain(step.words)):
            raise Unread  # they may be the cards of the condition
        if condition and _is_about_itself(conditions) and "it" in subtrees(given[at]):
            self.scene.mention("self")
        if "by_procedure" in subtrees((0, *conditions)):  # here, "this way" is by this effect
            if len(conditions) > 1 or "special_summon" not in self.scene.done:
                raise Unread
            conditions = (exists(self.scene.done["special_summon"]),)
        if closing in _DELAYS:
            later = step._replace(tree=("step", given[at]))
            actions = [self._delayed(_DELAYS[closing], [later])]
        elif found := _each_time(given[at]):
            actions = [self._reaction(*found)]
        else:
            actions = self._deeds.read(given[at])
        if not actions:
            raise Unread
        actions = [self._until(action, closing or opening, carried) for action in actions]
        if any(map(_may_reach_later_cards, actions)) and _is_for_the_rest(step, carried):
            raise Unread
        is_borrowed = any(a.verb == "take_control" and a.until for a in self.actions[-1:])
        is_endless = actions[0].verb in _LASTING and not actions[0].until
        if is_borrowed and is_endless and step.joined in ("if_you_do", "with_it"):
            raise Unread  # does it end when control returns?
        joined = step.joined
        if joined == "and" and actions[0].verb in _LASTING and self.actions:
            joined = "also" if self.actions[-1].verb in _LASTING else "if_you_do"
        joined = "if_you_do" if joined == "and" and conditions else joined
        optional = "you_can" in given[:at]
        if joined == "with_it" and (conditions or optional or actions[0].verb not in _LASTING):
            joined = "if_you_do"
        head_ = replace(actions[0], joined=joined, conditions=conditions, optional=optional)
        tied = joined != "also" or conditions or optional
        rest = [
            replace(a, joined="with_it")
            if (tied or _is_twin(a, head_)) and a.joined == "also"
            else a
            for a in actions[1:]
        ]
        return [head_, *rest], opening

    def _until(self, action: Action, stated: Any, carried: str | None) -> Action:
        if stated in _DELAYS:
            return action
        if action.verb == "banish" and stated in ("turn", "end_phase"):
            return replace(action, how=(*action.how, "until_end_phase"))
        if action.verb not in _LASTING:
            if stated and action.verb != "choose":
                raise Unread
            return action
        until = action.until or stated or carried
        if action.rule and action.rule.kind in ("may_be_activated", "extra_summon"):
            until = "turn"
        if (
            until is None
            and action.verb == "apply"
            and action.rule
            and action.rule.cards != "bound"
        ) and not (action.rule.events and action.cards):
            raise Unread
        if until == "while_source" and action.verb != "apply":
            if action.verb != "disable":
                raise Unread
            action = replace(action, verb="apply", rule=Rule("negates", "bound"))
        return replace(
            action, until={"while_face_up": None, "while_source": "source"}.get(until or "", until)
        )

    def _check_durations(self, first: int, steps: list[Step]) -> None:
        """In "A, also B until the end of this turn", whether A ends too is not sure."""
        for index, action in enumerate(self.actions[first:-1], first):
            following = self.actions[index + 1]
            same = action.verb in _LASTING and following.verb in _LASTING and following.cards
            same = same and not (following.rule and following.rule.events)
            is_open = action.cards and action.until is None and action.verb != "take_control"
            if same and is_open and following.until and following.joined in ("also", "and"):
                self.actions[index] = Action("unread", words=excerpt(steps[-1].words))

    def _put_off(self, phase: str, steps: list[Step]) -> None:
        first = steps[0]
        if first.tree:
            first = first._replace(tree=tuple(p for p in first.tree if p not in _DELAYS))
        else:
            first = first._replace(words=first.words[_delay_length(first.words) :], stopped=0)
        action = self._delayed(phase, [first, *steps[1:]])
        self.actions.append(replace(action, joined=first.joined))

    def _delayed(self, phase: str, steps: list[Step]) -> Action:
        """What is put off until a phase begins acts on the cards that were last spoken of."""
        subject = self.scene.mentioned[-1] if self.scene.mentioned else None
        inner = Resolution(Scene(["bound"] * (subject not in (None, "self"))))
        if self.scene.done and inner.scene.mentioned and self.actions:
            inner.scene.done[self.actions[-1].verb.replace("tokens", "special_summon")] = "bound"
        inner.add_steps([steps[0]._replace(joined="also"), *steps[1:]])
        self.unread += inner.unread
        uses_it = any("bound" in subtrees((0, a.cards, a.amount)) for a in inner.actions)
        rule = Rule(
            "reacts", events=(Event(phase, ANYTHING),), actions=tuple(inner.actions), how=("once",)
        )
        until = None if phase == "standby" else "turn"
        return Action("apply", subject if uses_it else None, rule=rule, until=until)

    def _reaction(self, events: Any, deed: Any) -> Action:
        if head(events) == "each_of_them":
            found = [each._replace(cards=all_of("recalled", each.cards)) for each in events[1][1:]]
            return Action(
                "apply",
                self.scene.words("it"),
                rule=replace(reaction(found, deed), how=("for_each",)),
            )
        return Action("apply", rule=reaction(events[1:], deed))

    def add_bond(self, subject: Tree, happenings: Any, deed: Any) -> None:
        """ "When this card leaves the field, destroy that monster", and the reverse."""
        others = [each for each in self.scene.mentioned if each != "self"]
        is_tied = "special_summon" in self.scene.done or "target" in others
        if not (is_tied and isinstance(deed, tuple)) or any(
            each.kind != "moved" for each in happenings[1:]
        ):
            raise Unread
        who = all_of("source", ("not", "left_negated")) if "self" in leaves(subject) else "recalled"
        if head(deed[1]) == "pick":  # by then, the monster is equipped with it no longer
            cards = rewritten(deed[1][3], lambda word: "it" if word == "equipped" else word)
            deed = (deed[0], (*deed[1][:3], cards), *deed[2:])
        inner = Deeds(Scene(["bound"]))
        events = tuple(Event("moved", all_of(who, each.cards)) for each in happenings[1:])
        rule = Rule("reacts", events=events, actions=tuple(inner.read(deed)), how=("bond",))
        self.actions.append(Action("apply", others[-1], rule=rule, joined="with_it"))


def reaction(happenings: Any, deed: Any) -> Rule:
    """Return the rule for "each time", which starts no chain."""
    scene, events = Scene(["that"], {"that": ANYTHING}), []
    for each in happenings:
        assert isinstance(each, Happening)
        if each.condition != ANYTHING:
            raise Unread
        known = [word for word in leaves(each.cards) if word == "recalled"]
        rest = all_of(*(w for w in each.cards[1:] if w != "recalled")) if known else each.cards  # type: ignore[index]
        events.append(Event(each.kind, all_of(*known, scene.words(rest))))
    actions = tuple(Deeds(scene).read(deed))
    if any(action.most or action.verb in _LASTING for action in actions):
        raise Unread
    return Rule("reacts", events=tuple(events), actions=actions)


def _is_twin(action: Action, first: Action) -> bool:
    """In "it gains 500 ATK/DEF, then", what follows does not hang on its having any DEF."""
    return action.verb == first.verb and (first.how[:1], action.how[:1]) == (("atk",), ("def",))


def _is_about_itself(conditions: tuple[Tree, ...]) -> bool:
    counted = [each[1] for each in subtrees((0, *conditions)) if head(each) == "count"]  # type: ignore[index]
    return any("self" in parts(cards) and "by_procedure" not in parts(cards) for cards in counted)


def _may_reach_later_cards(action: Action) -> bool:
    is_group = action.cards is not None and not action.most and not reference_of(action.cards)
    return is_group and action.verb in ("changes", "sets", "scales", "disable")


def _is_for_the_rest(step: Step, carried: str | None) -> bool:
    """Without "currently", what holds for the rest of the turn may hold of newcomers too."""
    words = [word.lower() for word in step.words]
    opens = step.tree[1] in DURATIONS
    return "currently" not in words and bool("rest" in words or opens or carried)


def _each_time(deed: Any) -> Any:
    is_one = head(deed) == "statements" and head(deed[1]) == "each_time"
    return deed[1][1:] if is_one else None


def _is_deed(part: Any) -> bool:
    modifiers = (*DURATIONS, *_DELAYS, "you_can", "step_condition")
    return part != ANYTHING and head(part) not in modifiers


def _delay_length(words: Words) -> int:
    end, _ = parsing.chart_of(words).longest("delay", 0)
    return end + (words[end : end + 1] == (",",)) if end else 0


def _opening_delay(step: Step) -> str | None:
    if step.tree:
        return _DELAYS.get(step.tree[1]) if isinstance(step.tree[1], str) else None
    _, match = parsing.chart_of(step.words).longest("delay", 0)
    return _DELAYS[match.label] if match else None
