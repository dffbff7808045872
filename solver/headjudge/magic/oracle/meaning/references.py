"""Targets, pronouns and players (grammar/objects.lark)."""

from typing import Any, NamedTuple

from lark import v_args

from headjudge.magic.cards.effects import Selector, Target, Values
from headjudge.magic.oracle import effect_terms as t
from headjudge.magic.oracle.lexicon import Term
from headjudge.magic.oracle.meaning.context import Discourse, Mention, Who
from headjudge.magic.oracle.words import Unread, Words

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
        return self._source(Mention(t.SELF, frozenset([noun.word] if noun else [])))

    def own_name(self) -> Mention:
        return self._source(Mention(self.source.own_name, self.source.types))

    def _source(self, mention: Mention) -> Mention:
        self.focus = self.focus or mention
        return self.remember(mention)

    def attached(self, noun: Term) -> Mention:
        if noun.plural:
            raise Unread
        return self._spoken_of(Mention(t.ATTACHED, frozenset([noun.word])))

    def _spoken_of(self, mention: Mention) -> Mention:
        if not self.subject_now:  # "target creature and others that share a color with it"
            self.focus = mention
        return self.remember(mention)

    def it(self) -> Mention:
        subject = self.subject_now
        if subject and subject.described and subject.plural and self.earlier_focus:
            return self.earlier_focus
        if not (subject or self.focus):
            is_spell = {"Instant", "Sorcery"} & self.source.types and not self.mentions
            itself = self.static or is_spell
            self.focus = Mention(t.SELF, self.source.types) if itself else Mention(None)
        return self.each_subject() or self.focus or Mention(None)

    def they(self) -> Mention:
        if subject := self.each_subject():
            return subject
        if self.focus and (self.focus.plural or self.focus.described):
            return self.focus
        targets = dict.fromkeys(
            m for m in self.mentions if m.selector and m.selector.op == "target"
        )
        if len(targets) > 1:
            return self.several(*targets)
        if found := self.recall(lambda m: m.plural or m.described):
            return found
        if targets or self.last_subject:  # it and something that we did not note
            raise Unread
        return self.remember(Mention(None, plural=True))

    def that(self, how_many: int | None, kind: Kind) -> Mention:
        if kind.plural:
            return self.recall(lambda mention: "pair" in mention.nouns) or self._those()
        subject = self.subject_now
        others = [
            m
            for m in self.mentions
            if m.selector != t.SELF and (not m.plural or (m.selector and m.selector.op == "target"))
        ]
        alike = [m for m in others if kind.nouns & m.nouns]
        if subject and (earlier := [m for m in alike if m is not subject]):
            return earlier[-1]  # the subject itself would be "it"
        if subject and subject.described and kind.nouns & subject.nouns:
            return Mention(t.IT, subject.nouns)
        fitting = alike or [
            m for m in others if (kind.nouns | m.nouns) & _ANY_NOUN or "spell" not in m.nouns
        ]
        if not fitting:
            return self.remember(Mention(None, kind.nouns))
        found = self.focus if self.focus and self.focus in fitting else fitting[-1]
        found.as_card |= "card" in kind.nouns
        return found

    def _those(self) -> Mention:
        subject = self.subject_now
        if subject and (found := self.recall(lambda m: m.plural and m is not subject)):
            return found
        return self.they()

    def the(self, kind: Kind, detail: Words | None = None) -> Mention:
        if detail and (found := self.recall(lambda m: m.detail[: len(detail)] == detail)):
            return found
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

    def last_exiled(self, kind: Kind, exiled: Selector) -> Mention:
        return Mention(Selector(op="latest", of=(t.every(exiled, kind.selector),)), kind.nouns)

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
        head.detail = detail or ()
        if detail and "target" in detail:  # "target creature target player controls"
            self.last_player = Values(op="target", index=self.add_target(Target(player=True)))
        return head

    def target_head(self, quantity: Target | None, kinds: list[Kind]) -> Mention:
        index = self.add_target(quantity or Target())
        nouns = frozenset[str]().union(*(kind.nouns for kind in kinds))
        plural = self.targets[index].most != 1
        return self._spoken_of(Mention(Selector(op="target", index=index), nouns, plural))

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
        if self.per_player or (self.attacked_varies and not self.last_player):
            raise Unread
        theirs = self.recall(lambda mention: mention.detail[:3] == ("an", "opponent", "controls"))
        if theirs and not self.last_player:
            return self.controller_of(theirs)
        return Who(self.last_player) if self.last_player else self.target_player()

    def defending_player(self) -> Who:
        if self.static:
            return Who(
                t.players_where(t.OPPONENTS, t.stated("defending", t.THAT_PLAYER, default=1))
            )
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
