"""What a card is: printed facts, activated effects, and rules that apply by themselves.

Selectors, amounts and conditions are trees of words, which `trees.py` describes.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from headjudge.yugioh.cards.trees import Tree

Side = Literal["mine", "theirs", "both"]
Depth = Literal["none", "timing", "whole"]
# `place` only puts a card on the field. A `phase` effect is a trigger that waits for a phase.
EffectKind = Literal["place", "activate", "ignition", "trigger", "phase", "quick", "flip"]
# How an action follows the one before. `after_first` needs only the first to have been done.
# What comes `with_it` needs the action before, but nothing later hangs on it.
Conjunction = Literal["also", "after_that", "then", "if_you_do", "and", "after_first", "with_it"]
ANY_NUMBER = 99
SHARED = 50  # a group of limits that no one effect's number is
BY_OPTION = 100  # with an option's number added, the group of a limit that is that option's alone


@dataclass(frozen=True)
class Gap:
    """Wording that was not read, and where it could matter.

    With `timing`, we do not know when an effect may be activated; with `activation`, whether this
    player may now. A `rule` is a sentence of its own.
    """

    part: Literal["timing", "activation", "rule"]
    words: str
    topics: tuple[str, ...] = ()  # what it could change, or be triggered by: see `unread.lp`
    zones: tuple[str, ...] = ()  # where the card must be for that
    about_itself: bool = False


@dataclass(frozen=True)
class Event:
    kind: str
    cards: Tree
    targets: Tree | None = None  # of an activation: it targets such a card
    destroys: Tree | None = None  # or would destroy one


@dataclass(frozen=True)
class Action:
    """A cost, a choice of targets, or a part of a resolution."""

    verb: str
    cards: Tree | None = None
    least: int = 0
    most: int = 0  # 0: it acts on all of `cards`, with no choice
    amount: Tree | None = None
    side: Side = "mine"
    how: tuple[str, ...] = ()
    second: Tree | None = None  # a host, the materials, or what one of the cards must be
    until: str | None = None
    rule: "Rule | None" = None
    token: "Card | None" = None
    conditions: tuple[Tree, ...] = ()
    optional: bool = False
    required: bool = False  # it must be possible for the effect to be activated
    joined: Conjunction = "also"
    words: str = ""  # of the verb `unread`; of counters, their name


@dataclass(frozen=True)
class Rule:
    """A continuous effect, a lingering one, or a condition on Summoning the card."""

    kind: str
    cards: Tree | None = None
    side: Side | None = None
    against: Tree | None = None  # the effects that it speaks of
    amount: Tree | None = None
    how: tuple[str, ...] = ()
    conditions: tuple[Tree, ...] = ()
    zones: tuple[str, ...] = ("face_up",)
    events: tuple[Event, ...] = ()
    actions: tuple[Action, ...] = ()


@dataclass(frozen=True)
class Limit:
    per: Literal["turn", "duel", "chain", "battle", "face_up"] = "turn"
    count: int = 1
    group: int | None = None  # by name: the effects of one group share it. `None` is by copy
    refunded: bool = False  # "activate", not "use": a negated activation does not count

    @property
    def is_shared(self) -> bool:
        return self.group is not None and self.group % 200 == SHARED

    @property
    def is_shared_by_options(self) -> bool:
        return self.group is not None and self.group % 200 < BY_OPTION


@dataclass(frozen=True)
class Effect:
    kind: EffectKind
    number: int = 0  # from 1, in the order of the text; 0 for `place`
    option: int = 0  # from 1, of a bullet
    optional: bool = True
    patient: bool = False  # "if", not "when"
    events: tuple[Event, ...] = ()
    zones: tuple[str, ...] = ()
    during: tuple[tuple[str, Side], ...] = ()  # a phase, and whose turn
    damage_step: Literal["named", "barred", "unsure"] | None = None
    conditions: tuple[Tree, ...] = ()
    resolves_if: tuple[Tree, ...] = ()  # those of them that must still hold as it resolves
    limits: tuple[Limit, ...] = ()
    costs: tuple[Action, ...] = ()
    targets: tuple[Action, ...] = ()
    actions: tuple[Action, ...] = ()
    includes: tuple[Tree, ...] = ()  # a word, or (word, reference, zone) if that card is there
    may_include: tuple[str, ...] = ()
    oaths: tuple[Rule, ...] = ()  # for the whole turn of its activation
    unanswerable: tuple[Tree, ...] = ()  # the activations that cannot respond to it
    quick_if: tuple[Tree, ...] = ()
    from_hand_if: tuple[Tree, ...] = ()
    how: tuple[str, ...] = ()
    gaps: tuple[Gap, ...] = ()


@dataclass(frozen=True)
class Card:
    name: str
    types: tuple[str, ...]  # words of selectors: monster, tuner, quick_play
    race: str = ""
    attribute: str = ""
    numbers: tuple[tuple[str, int], ...] = ()  # level, rank, link, scale, atk, def
    series: tuple[str, ...] = ()  # that its name does not show
    not_series: tuple[str, ...] = ()
    mentions: tuple[str, ...] = ()
    lists: tuple[str, ...] = ()  # the names among its materials
    effects: tuple[Effect, ...] = ()
    rules: tuple[Rule, ...] = ()
    gaps: tuple[Gap, ...] = ()
    ignored: str | None = None

    @property
    def is_monster(self) -> bool:
        return "monster" in self.types

    def has(self, kind: str, value: str) -> bool:
        """Tell whether a word with a value holds. A series is a part of the name, as printed."""
        kind = kind.removeprefix("original_")
        if kind == "series":
            return value in self.series or (value in self.name and value not in self.not_series)
        if kind in ("mentions", "lists"):
            return value in getattr(self, kind)
        if kind == "named":
            return value in (self.name, f"{self.name}s")
        return value == {"race": self.race, "attribute": self.attribute}[kind]

    @property
    def depth(self) -> Depth:
        if any(gap.part != "rule" for gap in self.all_gaps()):
            return "none"
        unread = any(action.verb == "unread" for action in self.all_actions())
        return "timing" if unread or self.gaps else "whole"

    def all_gaps(self) -> list[Gap]:
        return [*(gap for effect in self.effects for gap in effect.gaps), *self.gaps]

    def all_actions(self) -> Iterator[Action]:
        for effect in self.effects:
            yield from nested_actions((*effect.costs, *effect.targets, *effect.actions))
        for rule in self.rules:
            yield from nested_actions(rule.actions)

    def unread_words(self) -> list[str]:
        unread = [action.words for action in self.all_actions() if action.verb == "unread"]
        return list(dict.fromkeys([*(gap.words for gap in self.all_gaps()), *unread]))


def nested_actions(actions: tuple[Action, ...]) -> Iterator[Action]:
    """Yield the actions, and those that they put off until later."""
    for action in actions:
        yield action
        if action.rule:
            yield from nested_actions(action.rule.actions)
