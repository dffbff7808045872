"""Targets, pronouns and players (grammar/objects.lark)."""

from typing import Any, NamedTuple

from lark import v_args

from headjudge.cards.effects import Selector, Target, Values
from headjudge.oracle import terms as t
from headjudge.oracle.lexicon import Term
from headjudge.oracle.meaning.discourse import Discourse, Mention, Who
from headjudge.oracle.words import Unread, Words

_EXILED = Selector(op="exiled")
_ANY_NOUN = frozenset({"permanent", "card"})


class Kind(NamedTuple):
    """A noun with its adjectives."""

    selector: Selector | None
    nouns: frozenset[str]
    plural: bool
    zone: Selector | None  # where such objects are, unless the text says otherwise (109.2)


@v_args(inline=True)
class References(Discourse):
    def several(self, *groups: Mention) -> Mention:
        nouns = frozenset[str]().union(*(group.nouns for group in groups))
        selector = t.either(*map(self.select, groups))
        described = any(group.described for group in groups)
        return Mention(selector, nouns, True, described, any(g.indefinite for g in groups))

    def group(self, mention: Mention) -> Mention:
        return mention

    def this(self, noun: Term | None = None) -> Mention:
        return self.remember(Mention(t.SELF, frozenset([noun.word] if noun else [])))

    def own_name(self) -> Mention:
        return self.remember(Mention(self.source.own_name, self.source.types))

    def attached(self, noun: Term) -> Mention:
        if noun.plural:
            raise Unread
        return self.remember(Mention(t.ATTACHED, frozenset([noun.word])))

    def it(self) -> Mention:
        if not (self.subject_now or self.focus):
            itself = self.static or (
                {"Instant", "Sorcery"} & self.source.types and not self.mentions
            )
            self.focus = Mention(t.SELF, self.source.types) if itself else Mention(None)
        return self.each_subject() or self.focus or Mention(None)

    def they(self) -> Mention:
        if self.subject_now:
            return self.it()
        if self.focus and (self.focus.plural or self.focus.described):
            return self.focus
        targets = [m for m in self.mentions if m.selector and m.selector.op == "target"]
        if len(set(targets)) > 1:
            return self.several(*targets)
        return self.recall(lambda m: m.plural) or self.remember(Mention(None, plural=True))

    def that(self, how_many: int | None, kind: Kind) -> Mention:
        subject = self.subject_now
        if subject and subject.described and kind.nouns & subject.nouns:
            return self.it()
        if self.static and kind.plural and (paired := self.recall(lambda m: "pair" in m.nouns)):
            return paired
        if kind.plural:
            found = self.recall(lambda m: m.plural or m.described)
            return found if found and found is not self.focus and not self.focus else self.they()
        others = [m for m in self.mentions if m.selector != t.SELF and not m.plural]
        fitting = [m for m in others if kind.nouns & m.nouns] or [
            m for m in others if (kind.nouns | m.nouns) & _ANY_NOUN or "spell" not in m.nouns
        ]
        if subject and (
            earlier := [m for m in fitting if m is not subject and kind.nouns & m.nouns]
        ):
            return earlier[-1]  # the subject itself would be "it"
        if self.focus in fitting:
            return self.focus
        return fitting[-1] if fitting else self.remember(Mention(None, kind.nouns))

    def the(self, kind: Kind, detail: Words | None = None) -> Mention:
        plain = kind.selector in (None, *(t.has("type", noun) for noun in kind.nouns))
        if detail or not (plain or kind.nouns & {"token", "card"}):
            return Mention(None, kind.nouns, kind.plural)
        return self.that(None, kind)

    def the_next(self, *_: Words) -> Mention:
        return Mention(None, frozenset(["next spell"]))

    def the_other(self) -> Mention:
        return Mention(None)

    def the_chosen(self, kind: Kind) -> Mention:
        return Mention(Selector(op="chosen"), kind.nouns) if self.static else self.that(None, kind)

    def the_exiled(self, kind: Kind) -> Mention:
        if not self.static:
            return self.the_spent(("exiled",), kind)
        return self.remember(Mention(t.every(_EXILED, kind.selector), kind.nouns, kind.plural))

    def the_spent(self, how: Words, kind: Kind) -> Mention:
        nouns = kind.nouns | set(how)
        found = self.recall(lambda m: how[0] in m.nouns)
        return found or self.remember(Mention(None, nouns, kind.plural))

    def top_card(self, kind: Kind | None, who: Who, zone: str) -> Mention:
        if kind is None or kind.nouns != {"card"}:
            raise Unread
        top = t.every(Selector(op="top"), t.has("zone", zone), t.has_any("owner", who.players))
        return self.remember(Mention(top, kind.nouns))

    def ring_bearer(self) -> Mention:
        return Mention(t.every(t.status("ring_bearer"), t.has_any("controller", t.YOU)))

    def owned(self, who: Who, noun: Term) -> Mention:
        if noun.word != "commander":
            raise Unread
        selector = t.every(t.status("commander"), t.has_any("owner", who.players), t.ON_BATTLEFIELD)
        return Mention(selector, frozenset(["Creature"]), described=True)

    def target(self, head: Mention, detail: Words | None = None) -> Mention:
        if detail and "target" in detail:  # "target creature target player controls"
            self.last_player = Values(op="target", index=self.add_target(Target(player=True)))
        return head

    def target_head(self, quantity: Target | None, kinds: list[Kind]) -> Mention:
        index = self.add_target(quantity or Target())
        nouns = frozenset[str]().union(*(kind.nouns for kind in kinds))
        plural = self.targets[index].most != 1
        return self.remember(Mention(Selector(op="target", index=index), nouns, plural))

    def any_target(self) -> Mention:
        return self.target_head(None, [])

    def exactly(self, number: int) -> Target:
        return Target(least=number, most=number)

    def up_to(self, number: int) -> Target:
        return Target(least=0, most=number)

    def any_number(self, *_: str) -> Target:
        return Target(least=0, most=None)

    def between(self, *numbers: int) -> Target:
        return Target(least=numbers[0], most=numbers[-1])

    def its(self) -> Mention:
        return self.it()

    def their(self) -> Mention:
        return self.they()

    def possessor(self, mention: Mention) -> Mention:
        self.focus, self.last_possessor = self.focus or mention, mention
        return mention

    def you(self) -> Who:
        return Who(t.YOU)

    def opponents(self) -> Who:
        return Who(t.OPPONENTS)

    def an_opponent(self) -> Who:
        return Who(t.OPPONENTS, "some")

    def each_opponent(self) -> Who:
        return Who(t.OPPONENTS, "each")

    def a_player(self) -> Who:
        return Who(t.PLAYERS, "some")

    def each_player(self) -> Who:
        return Who(t.PLAYERS, "each")

    def players(self) -> Who:
        return Who(t.PLAYERS)

    def active_player(self) -> Who:
        return Who(Values(op="active"))

    def _definite(self, players: Values) -> Who:
        self.last_player = players
        return Who(players)

    def target_player(self, quantity: Target | None = None) -> Who:
        index = self.add_target(t.changed(quantity or Target(), player=True))
        return self._definite(Values(op="target", index=index))

    def that_player(self) -> Who:
        if self.per_player:
            raise Unread
        return Who(self.last_player) if self.last_player else self.target_player()

    def defending_player(self) -> Who:
        if self.static:
            return Who(t.players_where(t.PLAYERS, t.stated("defending", t.THAT_PLAYER)))
        return self.that_player() if self.last_player is None else self.target_player()

    def chosen_player(self) -> Who:
        return self._definite(t.chosen("player"))

    def enchanted_player(self) -> Who:
        return self._definite(Values(op="attached"))

    def monarch(self) -> Who:
        return self._definite(t.players_where(t.PLAYERS, t.stated("monarch", t.THAT_PLAYER)))

    def controller_of(self, mention: Mention) -> Who:
        return self._definite(t.aspect_of("controller", self.select(mention)))

    def owner_of(self, mention: Mention) -> Who:
        return self._definite(t.aspect_of("owner", self.select(mention)))

    def owner(self, who: Any) -> Any:
        return who
