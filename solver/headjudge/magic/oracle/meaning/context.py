"""What an ability has spoken of so far: its targets, and what its pronouns stand for."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from lark import Transformer, Tree
from lark.exceptions import VisitError

from headjudge.magic.cards.effects import Ability, Amount, Condition, Selector, Target, Values
from headjudge.magic.oracle import effect_terms as t
from headjudge.magic.oracle.words import Unread, Words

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


@dataclass
class Discourse(Transformer[Any, Any]):
    """The base of the meanings. A method named for a rule gets that rule's children."""

    source: Source
    static: bool
    targets: list[Target] = field(default_factory=list)
    mentions: list[Mention] = field(default_factory=list)
    focus: Mention | None = None  # what "it" means
    subject_now: Mention | None = None  # of the clause being read
    earlier_focus: Mention | None = None  # what it meant before this clause
    last_subject: Mention | None = None
    last_possessor: Mention | None = None
    last_player: Values | None = None
    last_amount: Amount | None = None
    variables: dict[str, Any] = field(default_factory=dict)  # the tree of "where X is", or Unread
    events: set[Condition | Selector] = field(default_factory=set)  # tests of what has happened
    former_hosts: set[Selector] = field(default_factory=set)  # of what "was attached to" them
    per_player: bool = False  # after "for each opponent"
    attacked_varies: bool = False  # after "attacking a player": each attacker has its own
    offered: list[Ability] = field(default_factory=list)  # by "choose flying or haste"
    last_guard: Any = None  # what "otherwise" denies: a condition, or its tree
    leading_guard: Condition | None = None  # of the last sentence
    last_drafts: list[Any] = field(default_factory=list)  # the effects of the last sentence
    after_condition: bool = False  # the sentence has had a trailing condition
    replaces_the_rest: bool = False  # the sentence says "loses all other ..."
    on_entry: bool = False  # the ability says what its object "enters with"
    __visit_tokens__ = False

    def read(self, tree: Tree[Any]) -> Any:
        try:
            return self.transform(tree)
        except VisitError as error:
            raise error.orig_exc from None

    def add_target(self, target: Target) -> int:
        if self.static:
            raise Unread
        self.targets.append(t.changed(target, least=0, most=None) if self.per_player else target)
        return len(self.targets) - 1

    def permanents(self) -> set[Selector | None]:
        """Return what has been spoken of as a permanent, and never as a card or a spell."""
        return {m.selector for m in self.mentions if m.nouns & _PERMANENTS} - {
            m.selector for m in self.mentions if m.nouns & {"card", "spell"} or m.as_card
        }

    def select(self, mention: Mention) -> Selector:
        """Return a mention's objects. Undefined ones become a target when they are first used."""
        if mention.selector is None:
            index = self.add_target(Target(most=None if mention.plural else 1, implied=True))
            mention.selector = Selector(op="target", index=index)
        return mention.selector

    def remember(self, mention: Mention) -> Mention:
        self.mentions.append(mention)
        return mention

    def recall(self, fits: Callable[[Mention], Any]) -> Mention | None:
        return next(filter(fits, reversed(self.mentions)), None)

    def each_subject(self) -> Mention | None:
        """Return what a pronoun in a predicate means: the subject, or each of the subjects."""
        subject = self.subject_now
        if subject and (subject.plural or subject.described):
            return Mention(t.IT, subject.nouns)
        return subject
