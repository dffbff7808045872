"""Which objects and players a verb acts on: what a pronoun means, and what must first be picked."""

from collections.abc import Callable
from typing import Any, NamedTuple

from headjudge.magic.cards.effects import Selector, Values
from headjudge.magic.cards.scripts import Instruction
from headjudge.magic.oracle import effect_terms as t
from headjudge.magic.oracle.meaning.context import Who
from headjudge.magic.oracle.plays.context import ONE, Member, Noun, Range, Telling, players_in
from headjudge.magic.oracle.plays.places import zones_of
from headjudge.magic.oracle.words import Unread

JUST_ONE = Range(ONE, ONE)


class Chooser(NamedTuple):
    players: Values | None  # `None`: chance


def meant(noun: Noun, fits: Callable[[Noun], Any]) -> Noun:
    """Return what a pronoun means, for a verb that can take only some things."""
    found = next(filter(fits, noun.rivals), None) if noun.rivals else noun
    if found is None:
        raise Unread
    return found


def one_player(context: Telling, who: Who) -> Values:
    """ "An opponent" is one whom you pick."""
    if who.quantifier != "some":
        return who.players
    if context.static:
        raise Unread
    slot = context.slot()
    pick = Instruction(
        op="pick", among=who.players, players=t.YOU, least=ONE, amount=ONE, slot=slot
    )
    context.prelude.append(pick)
    context.spoken.player = players_in(slot)
    return context.spoken.player


def joined_players(context: Telling, groups: list[Values]) -> Values | None:
    if len(groups) < 2:
        return next(iter(groups), None)
    if set(groups) == {t.YOU, t.OPPONENTS}:
        return t.PLAYERS
    slot = context.slot()
    for number, each in enumerate(groups):
        words = ("more",) * bool(number)
        context.prelude.append(Instruction(op="bind", players=each, slot=slot, words=words))
    return players_in(slot)


def acted_on(
    context: Telling,
    noun: Noun,
    chooser: Chooser | None = None,
    among: Selector | None = None,
    words: tuple[str, ...] = (),
) -> Noun:
    """Return the objects of a verb: picked now if the text only describes them, and remembered."""
    if noun.parts:
        parts = [acted_on(context, each, chooser, among, words) for each in noun.parts]
        context.members = [m for m in context.members if m.noun is None]
        noun = Noun(t.either(*(p.selector for p in parts)), noun.nouns, True, players=noun.players)
        return _remembered(context, noun, is_fixed=False)
    if noun.selector is None:
        return noun
    if among and noun.described:
        noun.selector, noun.placed = t.every(noun.selector, among), True
    if not noun.placed or Selector(op="top") in t.parts_of(noun.selector):
        raise Unread
    if "library" in zones_of(noun.selector) and not (noun.quantity or context.static):
        raise Unread  # most of those cards are not listed
    if noun.quantity and not context.static:
        noun = _picked(context, noun, chooser, words)
    elif chooser:
        raise Unread
    return _remembered(context, noun, is_fixed=not noun.described)


def _picked(context: Telling, noun: Noun, chooser: Chooser | None, words: tuple[str, ...]) -> Noun:
    assert noun.quantity
    slot, (least, most) = context.slot(), noun.quantity
    words += ("random",) * (chooser is not None and chooser.players is None)
    players = (chooser and chooser.players) or context.actor.players
    fields = {"objects": noun.selector, "players": players, "least": least, "amount": most}
    context.prelude.append(Instruction(op="pick", slot=slot, words=words, **fields))
    context.taken.append(t.target(slot))
    context.results["pick"] = slot
    return Noun(t.target(slot), noun.nouns, most != ONE, holder=noun.holder)


def _remembered(context: Telling, noun: Noun, is_fixed: bool) -> Noun:
    """Later words mean the objects that fitted then, and "it" in this clause means each in turn."""
    assert noun.selector
    later = noun
    if not is_fixed and not context.static:
        slot = context.slot()
        context.prelude.append(Instruction(op="bind", objects=noun.selector, slot=slot))
        later = Noun(t.target(slot), noun.nouns, True)
    if later.rivals:
        context.spoken.focus = later.rivals[0]
    else:
        context.spoke_of(later)
    if noun.plural or noun.described:
        slot = context.slot()
        context.add_member(
            Member(slot, noun.selector, Noun(t.target(slot), noun.nouns), not noun.plural)
        )
    return noun


def permanents(noun: Noun) -> Selector:
    """Return the objects of a verb that only a permanent can undergo."""
    noun = meant(
        noun,
        lambda each: not each.nouns & {"spell", "Instant", "Sorcery"} or "Creature" in each.nouns,
    )
    if noun.selector is None:
        raise Unread
    return noun.selector


def that_of(context: Telling, nouns: frozenset[str]) -> Any:
    """Return what "another" is not: a target, the subject, that of the event, or the source."""
    spoken = [
        m.noun for m in context.members if m.noun and m.is_singular
    ] + context.spoken.mentions[::-1]
    is_general = "permanent" in nouns
    alike = [
        n for n in spoken if n.selector and not n.described and (n.nouns & nouns or is_general)
    ]
    aimed = {t.target(each.slot) for each in context.aimed}
    if targets := [n.selector for n in alike if n.selector in aimed]:
        return t.either(*targets)
    if not alike or alike[0].selector == t.SELF:
        return t.SELF
    could_be_source = is_general or nouns & context.source.types
    if could_be_source and not context.is_spell and alike[0].selector != t.ATTACHED:
        subject = context.spoken.subject
        if not subject or subject.selector != alike[0].selector:
            raise Unread
    return alike[0].selector
