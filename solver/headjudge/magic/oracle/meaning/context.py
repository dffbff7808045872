"""All that a meaning may know besides its own parts: what its ability has said so far."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, TypeVar

from headjudge.core.grammar.matcher import Tree
from headjudge.magic.cards.effects import Ability, Amount, Condition, Selector, Target, Values
from headjudge.magic.oracle import effect_terms as t
from headjudge.magic.oracle.meaning.drafts import Draft
from headjudge.magic.oracle.words import Unread, Words

Test = TypeVar("Test", bound=Condition | Selector)

_PERMANENTS = frozenset({"permanent", "token", *t.PERMANENT_TYPES})


class Source(NamedTuple):
    """The object whose text is being read."""

    name: str
    types: frozenset[str]
    read_line: Callable[[str, "Source"], list[Ability]]  # for the abilities in quotation marks
    define_keyword: Callable[[str, str | None], Ability]
    chosen_type: str  # the aspect that "the chosen type" is of
    own_name: Selector = t.SELF  # in a granted ability, the name is the grantor's (201.5a)


@dataclass(eq=False)
class Mention:
    """Some objects. With no selector the text does not define them, and a scenario must."""

    selector: Selector | None
    nouns: frozenset[str] = frozenset()
    plural: bool = False
    described: bool = False  # all that fit a description
    indefinite: bool = False  # some of those that fit it
    pronoun: bool = False
    as_card: bool = False  # the text points back at it as "that card"
    detail: Words = ()  # the words after a target's noun, by which the text may point back at it


class Who(NamedTuple):
    """Some players, and of how many of them a test must hold."""

    players: Values
    quantifier: Literal["together", "some", "each"] = "together"


@dataclass(slots=True)
class Spoken:
    """What later words may point back at. It lasts for the whole ability.

    `mentions` is in the order of the text. Mentions are told apart by identity: "it" returns the
    very one that it means, so that both get one target. `subject` is set only within a clause.
    """

    mentions: list[Mention] = field(default_factory=list)
    subject: Mention | None = None
    last_subject: Mention | None = None  # it stays when its clause is over
    focus: Mention | None = None  # what "it" means
    earlier_focus: Mention | None = None  # what it meant before this clause
    possessor: Mention | None = None  # "its", in the definition of Y
    player: Values | None = None  # "that player"
    attacked_varies: bool = False  # after "attacking a player": each attacker has its own
    amount: Amount | None = None  # "that number"
    variables: dict[str, Tree | Unread] = field(default_factory=dict)  # by "where X is"
    offered: list[Ability] = field(default_factory=list)  # by "choose flying or haste"

    def remember(self, mention: Mention) -> Mention:
        self.mentions.append(mention)
        return mention

    def recall(self, fits: Callable[[Mention], Any]) -> Mention | None:
        return next(filter(fits, reversed(self.mentions)), None)

    def each_subject(self) -> Mention | None:
        """Return what a pronoun in a predicate means: the subject, or each of the subjects."""
        if self.subject and (self.subject.plural or self.subject.described):
            return Mention(t.IT, self.subject.nouns)
        return self.subject

    def permanents(self) -> set[Selector | None]:
        """Return what has been spoken of as a permanent, and never as a card or a spell."""
        return {m.selector for m in self.mentions if m.nouns & _PERMANENTS} - {
            m.selector for m in self.mentions if m.nouns & {"card", "spell"} or m.as_card
        }


@dataclass(slots=True)
class Scope:
    """What governs the rest of a sentence. The end of the sentence clears it."""

    per_player: bool = False  # after "for each opponent"
    after_condition: bool = False  # after a trailing condition


@dataclass(slots=True)
class Previous:
    """What "otherwise", "instead" and "the same is true" take from the sentences before."""

    drafts: list[Draft] = field(default_factory=list)  # of the last one that made any
    guard: Condition | Tree | None = None  # the last condition; a tree is read only if it is needed
    leading_guard: Condition | None = None  # the one that opened the last sentence with a change


@dataclass(slots=True)
class Context:
    """One for each static ability, and for each thing that resolves. None is shared.

    `source` and `static` never change. A target keeps its place in `targets`, which is its
    number, and a static ability has none. `events` only grows.
    """

    source: Source
    static: bool
    targets: list[Target] = field(default_factory=list)
    events: set[Condition | Selector] = field(default_factory=set)  # tests of what has happened
    spoken: Spoken = field(default_factory=Spoken)
    scope: Scope = field(default_factory=Scope)
    previous: Previous = field(default_factory=Previous)

    def add_target(self, target: Target) -> int:
        if self.static:
            raise Unread
        each = self.scope.per_player
        self.targets.append(t.changed(target, least=0, most=None) if each else target)
        return len(self.targets) - 1

    def select(self, mention: Mention) -> Selector:
        """Return a mention's objects. Undefined ones become a target when they are first used."""
        if mention.selector is None:
            index = self.add_target(Target(most=None if mention.plural else 1, implied=True))
            mention.selector = t.target(index)
        return mention.selector

    def event(self, test: Test) -> Test:
        self.events.add(test)
        return test
