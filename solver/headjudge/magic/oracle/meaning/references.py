"""Targets, pronouns and players (grammar/objects.lark)."""

from typing import NamedTuple

from headjudge.magic.cards.effects import Selector, Target, Values
from headjudge.magic.oracle import effect_terms as t
from headjudge.magic.oracle.lexicon import Term
from headjudge.magic.oracle.meaning.context import Context, Mention, Who
from headjudge.magic.oracle.words import Unread, Words

_ANY_NOUN = frozenset({"permanent", "card"})


class Kind(NamedTuple):
    """A noun with its adjectives."""

    selector: Selector | None
    nouns: frozenset[str]
    plural: bool
    zone: Selector | None  # where such objects are, unless the text says otherwise (109.2)


CONSTANTS = {
    "you": Who(t.YOU),
    "opponents": Who(t.OPPONENTS),
    "an_opponent": Who(t.OPPONENTS, "some"),
    "each_opponent": Who(t.OPPONENTS, "each"),
    "a_player": Who(t.PLAYERS, "some"),
    "each_player": Who(t.PLAYERS, "each"),
    "players": Who(t.PLAYERS),
    "active_player": Who(Values(op="active")),
}


def several(context: Context, *groups: Mention) -> Mention:
    nouns = frozenset[str]().union(*(group.nouns for group in groups))
    selector = t.either(*map(context.select, groups))
    described = any(group.described for group in groups)
    return Mention(selector, nouns, True, described, any(g.indefinite for g in groups))


def this(context: Context, noun: Term | None = None) -> Mention:
    return _source(context, Mention(t.SELF, frozenset([noun.word] if noun else [])))


def own_name(context: Context) -> Mention:
    return _source(context, Mention(context.source.own_name, context.source.types))


def _source(context: Context, mention: Mention) -> Mention:
    context.spoken.focus = context.spoken.focus or mention
    return context.spoken.remember(mention)


def attached(context: Context, noun: Term) -> Mention:
    if noun.plural:
        raise Unread
    return _spoken_of(context, Mention(t.ATTACHED, frozenset([noun.word])))


def _spoken_of(context: Context, mention: Mention) -> Mention:
    if not context.spoken.subject:  # "target creature and others that share a color with it"
        context.spoken.focus = mention
    return context.spoken.remember(mention)


def it(context: Context) -> Mention:
    subject = context.spoken.subject
    if subject and subject.described and subject.plural and context.spoken.earlier_focus:
        return context.spoken.earlier_focus
    if not (subject or context.spoken.focus):
        is_spell = {"Instant", "Sorcery"} & context.source.types and not context.spoken.mentions
        itself = context.static or is_spell
        context.spoken.focus = Mention(t.SELF, context.source.types) if itself else Mention(None)
    return context.spoken.each_subject() or context.spoken.focus or Mention(None)


def they(context: Context) -> Mention:
    if subject := context.spoken.each_subject():
        return subject
    if context.spoken.focus and (context.spoken.focus.plural or context.spoken.focus.described):
        return context.spoken.focus
    targets = dict.fromkeys(
        m for m in context.spoken.mentions if m.selector and m.selector.op == "target"
    )
    if len(targets) > 1:
        return several(context, *targets)
    if found := context.spoken.recall(lambda m: m.plural or m.described):
        return found
    if targets or context.spoken.last_subject:  # it and something that we did not note
        raise Unread
    return context.spoken.remember(Mention(None, plural=True))


def that(context: Context, how_many: int | None, kind: Kind) -> Mention:
    if kind.plural:
        return context.spoken.recall(lambda mention: "pair" in mention.nouns) or _those(context)
    subject = context.spoken.subject
    others = [
        m
        for m in context.spoken.mentions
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
        return context.spoken.remember(Mention(None, kind.nouns))
    found = (
        context.spoken.focus
        if context.spoken.focus and context.spoken.focus in fitting
        else fitting[-1]
    )
    found.as_card |= "card" in kind.nouns
    return found


def _those(context: Context) -> Mention:
    subject = context.spoken.subject
    if subject and (found := context.spoken.recall(lambda m: m.plural and m is not subject)):
        return found
    return they(context)


def the(context: Context, kind: Kind, detail: Words | None = None) -> Mention:
    if detail and (found := context.spoken.recall(lambda m: m.detail[: len(detail)] == detail)):
        return found
    plain = kind.selector in (None, *(t.has("type", noun) for noun in kind.nouns))
    if detail or not (plain or kind.nouns & {"token", "card"}):
        return Mention(None, kind.nouns, kind.plural)
    return that(context, None, kind)


def the_next(*_: Words) -> Mention:
    return Mention(None, frozenset(["next spell"]))


def the_other() -> Mention:
    return Mention(None)


def the_chosen(context: Context, kind: Kind) -> Mention:
    return (
        Mention(Selector(op="chosen"), kind.nouns) if context.static else that(context, None, kind)
    )


def the_exiled(context: Context, kind: Kind) -> Mention:
    if not context.static:
        return the_spent(context, ("exiled",), kind)
    return context.spoken.remember(
        Mention(t.every(t.EXILED, kind.selector), kind.nouns, kind.plural)
    )


def last_exiled(kind: Kind, exiled: Selector) -> Mention:
    return Mention(Selector(op="latest", of=(t.every(exiled, kind.selector),)), kind.nouns)


def the_spent(context: Context, how: Words, kind: Kind) -> Mention:
    nouns = kind.nouns | set(how)
    found = context.spoken.recall(lambda m: how[0] in m.nouns)
    return found or context.spoken.remember(Mention(None, nouns, kind.plural))


def top_card(context: Context, kind: Kind | None, who: Who, zone: str) -> Mention:
    if kind is None or kind.nouns != {"card"}:
        raise Unread
    top = t.every(Selector(op="top"), t.has("zone", zone), t.has_any("owner", who.players))
    return context.spoken.remember(Mention(top, kind.nouns))


def ring_bearer() -> Mention:
    return Mention(t.every(t.status("ring_bearer"), t.has_any("controller", t.YOU)))


def owned(who: Who, noun: Term) -> Mention:
    if noun.word != "commander":
        raise Unread
    selector = t.every(t.status("commander"), t.has_any("owner", who.players), t.ON_BATTLEFIELD)
    return Mention(selector, frozenset(["Creature"]), described=True)


def target(context: Context, head: Mention, detail: Words | None = None) -> Mention:
    head.detail = detail or ()
    if detail and "target" in detail:  # "target creature target player controls"
        context.spoken.player = Values(op="target", index=context.add_target(Target(player=True)))
    return head


def target_head(context: Context, quantity: Target | None, kinds: list[Kind]) -> Mention:
    index = context.add_target(quantity or Target())
    nouns = frozenset[str]().union(*(kind.nouns for kind in kinds))
    plural = context.targets[index].most != 1
    return _spoken_of(context, Mention(t.target(index), nouns, plural))


def any_target(context: Context) -> Mention:
    return target_head(context, None, [])


def exactly(number: int) -> Target:
    return Target(least=number, most=number)


def up_to(number: int) -> Target:
    return Target(least=0, most=number)


def any_number(*_: str) -> Target:
    return Target(least=0, most=None)


def between(*numbers: int) -> Target:
    return Target(least=numbers[0], most=numbers[-1])


def its(context: Context) -> Mention:
    return it(context)


def their(context: Context) -> Mention:
    return they(context)


def possessor(context: Context, mention: Mention) -> Mention:
    context.spoken.focus, context.spoken.possessor = context.spoken.focus or mention, mention
    return mention


def _definite(context: Context, players: Values) -> Who:
    context.spoken.player = players
    return Who(players)


def target_player(context: Context, quantity: Target | None = None) -> Who:
    index = context.add_target(t.changed(quantity or Target(), player=True))
    return _definite(context, Values(op="target", index=index))


def that_player(context: Context) -> Who:
    if context.scope.per_player or (context.spoken.attacked_varies and not context.spoken.player):
        raise Unread
    theirs = context.spoken.recall(
        lambda mention: mention.detail[:3] == ("an", "opponent", "controls")
    )
    if theirs and not context.spoken.player:
        return controller_of(context, theirs)
    return Who(context.spoken.player) if context.spoken.player else target_player(context)


def defending_player(context: Context) -> Who:
    if context.static:
        return Who(t.players_where(t.OPPONENTS, t.stated("defending", t.THAT_PLAYER, default=1)))
    return that_player(context) if context.spoken.player is None else target_player(context)


def chosen_player(context: Context) -> Who:
    return _definite(context, t.chosen("player"))


def enchanted_player(context: Context) -> Who:
    return _definite(context, Values(op="attached"))


def monarch(context: Context) -> Who:
    return _definite(context, t.players_where(t.PLAYERS, t.stated("monarch", t.THAT_PLAYER)))


def controller_of(context: Context, mention: Mention) -> Who:
    return _definite(context, t.aspect_of("controller", context.select(mention)))


def owner_of(context: Context, mention: Mention) -> Who:
    return _definite(context, t.aspect_of("owner", context.select(mention)))
