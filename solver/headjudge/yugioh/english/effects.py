"""Effects, rules and whole cards in English."""

from collections.abc import Iterable, Iterator

from headjudge.yugioh.cards.model import ANY_NUMBER, Action, Card, Effect, Event, Rule
from headjudge.yugioh.cards.trees import ANYTHING, Tree, all_of, head, leaves, parts, reference_of
from headjudge.yugioh.english.cards import (
    INCLUDED,
    PHASES,
    WHOSE,
    ZONES,
    amount,
    cards,
    condition,
    either,
    moved,
    periods,
    stat_name,
    tails,
)
from headjudge.yugioh.english.phrases import DEEDS, DURATIONS, EVENTS, JOINS, KINDS, RULES, WAYS

_PLAYERS = {"mine": "you", "theirs": "your opponent", "both": "each player", None: "you"}
_AFTERWARD = {"synchro_summoned", "xyz_summoned", "link_summoned"}
_IN_DOUBT = "whether it may be activated in the Damage Step, so that is refused"
_RANGES = {"face_up": "face-up on the field", "set": "Set", "moved": "where it has just gone"}


def events(listed: Iterable[Event]) -> str:
    return either(map(_event, listed))


def _event(event: Event) -> str:
    if event.kind in PHASES:
        return f"{PHASES[event.kind]} begins"
    selector, own = event.cards, parts(event.cards)
    if event.kind in ("damaged", "healed"):
        who = next((_PLAYERS[str(word)] for word in own if word in _PLAYERS), "a player")
        cause = " by battle" * ("by_battle" in own) + " by an effect" * ("by_effect" in own)
        return EVENTS[event.kind].format(cards=who) + cause
    if event.kind == "moved":
        return moved(selector)
    if event.kind in ("summon", "summoning"):
        kinds = [p for p in own if all(str(w).endswith("_summoned") for w in parts(p, "or"))][:1]
        past = [p for p in own if all(head(w) in ("by", "was", "by_effect") for w in leaves(p))]
        how = either(str(w).split("_")[0].capitalize() for p in kinds for w in parts(p, "or"))
        rest = cards(all_of(*(part for part in own if part not in (*kinds, *past))))
        verb = "is" if event.kind == "summon" else "would be"
        after = tails(past).replace("that before was a card in", "from")
        return " ".join(filter(None, (rest, verb, how, "Summoned", after)))
    if "card_activation" in own:
        told = cards(all_of(*(part for part in own if part != "card_activation")))
        told += " is activated" + " and resolves" * (event.kind == "resolved")
    else:
        told = EVENTS[event.kind].format(cards=cards(selector))
    if event.targets is not None:
        told += f", targeting {cards(event.targets)}"
    return told + (f", and would destroy {cards(event.destroys)}" if event.destroys else "")


def range_of(owner: Effect | Rule) -> str:
    return either(_RANGES.get(zone) or f"in the {ZONES[zone]}" for zone in owner.zones)


def how_often(count: int, per: str, *, by_name: bool) -> str:
    times = {1: "once", 2: "twice"}.get(count, f"{count} times")
    span = "while it is face-up" if per == "face_up" else f"per {per}"
    return f"{times} {span}, {'by name' if by_name else 'for each copy'}"


def _chosen(action: Action) -> str:
    least, most = action.least, action.most
    if "as_many" in action.how:
        article = f"({amount(action.amount)}) of"
    elif "up_to" in action.how:
        article = f"1 to ({amount(action.amount)})"
    elif most == ANY_NUMBER:
        article = f"{least} or more"
    else:
        article = "every" if not most else str(most) if least == most else f"{least} to {most}"
    return "" if action.cards is None else cards(_in_view(action.verb, action.cards), article)


def _in_view(verb: str, selector: Tree) -> Tree:
    """Only a face-up card has numbers to change, or effects to negate."""
    needs_it = verb in ("changes", "sets", "scales", "disable") and not reference_of(selector)
    return all_of("face_up", selector) if needs_it else selector


def _ways(how: Iterable[str]) -> str:
    told = [
        f"as a {word.removesuffix('_summoned').capitalize()} Summon"
        if word.endswith("_summoned")
        else WAYS.get(word)
        for word in how
    ]
    return "".join(f", {each}" for each in told if each)


def _may_be_a_spell(action: Action) -> bool:
    return not {"self", "monster"} & set(parts(action.cards or ANYTHING))


def deed(action: Action) -> str:
    """Return what an action does, as an order."""
    if action.rule:
        subject = _chosen(action)
        return f"{f'for {subject}, ' * bool(subject)}from now on [{rule(action.rule)}]"
    second: Tree = action.second if isinstance(action.second, str | tuple) else ANYTHING
    player = f"the controller of {cards(second)}" if action.second else _PLAYERS[action.side]
    size = "half of the" if action.verb == "pay" and not action.amount else amount(action.amount)
    told = DEEDS[action.verb].format(
        cards=_chosen(action),
        second=cards(second),
        amount=size,
        player=player,
        whose=WHOSE[action.side],
        stat=stat_name(action.how[0]) if action.how else "",
        words=action.words.title() if action.verb != "unread" else action.words,
        token=action.token and f'"{action.token.name}" ({type_line(action.token)})',
    )
    if action.verb == "target" and action.second:
        told += f", including {cards(second)}"
    if isinstance(action.second, int):
        told += f", to at most {action.second}"
    if action.verb == "to_deck" and not {"top", "bottom"} & set(action.how):
        told = (
            told.replace("the Deck", "the Extra Deck")
            if "extra" in action.how
            else f"{told} (shuffled)"
        )
    if action.verb == "remove_counters" and not reference_of(action.cards or ANYTHING):
        told = told.replace(" from every ", " in all, from any ")
    if action.verb == "normal_summon" or (
        action.verb == "summon_with" and _AFTERWARD & set(action.how)
    ):
        told += ", as the effect ends"
    if action.verb == "summon_with":
        told += " (that their kinds, number and total Levels fit the monster is taken on trust)"
    if action.verb == "equip" and action.cards != "self":
        told += " (that an Equip Spell suits that monster is taken on trust)" * _may_be_a_spell(
            action
        )
    if (action.verb, action.side) == ("discard", "theirs"):
        told += ", of their choice" * ("random" not in action.how)
    return told + _ways(word for word in action.how if (action.verb, word) != ("pay", "half"))


def _resolution(actions: tuple[Action, ...]) -> str:
    told = ""
    for index, action in enumerate(actions, 1):
        told += JOINS[action.joined] if index > 1 else ""
        told += f"({index}) " * (len(actions) > 1)
        told += f"if {condition(('and', *action.conditions))}, " if action.conditions else ""
        told += "you can " * action.optional + deed(action) + DURATIONS.get(action.until, "")
    return told


def rule(given: Rule) -> str:
    how = given.how
    kinds = [w.removesuffix("_summoned").capitalize() for w in how if w.endswith("_summoned")]
    against = ANYTHING if given.against is None else given.against
    is_put_off = "once" in how and given.events and given.events[0].kind != "standby"
    told = RULES[given.kind].format(
        cards=cards(_in_view(given.kind, given.cards or ANYTHING), "any"),
        against=cards(against, "any"),
        player=_PLAYERS[given.side],
        amount=amount(given.amount),
        stat=stat_name(how[0]) if how and given.kind in ("changes", "sets") else "",
        kinds=f"{either(kinds)} " if kinds else "",
        events=events(given.events) + " (or closes, if it has begun)" * bool(is_put_off),
        actions=_resolution(given.actions) or "pay nothing",
        name=how[0] if how else "",
        zones=either(f"the {ZONES[word]}" for word in how if word in ZONES) or "anywhere",
    )
    if given.kind.endswith("summoned_so"):
        ways = [f"by a {kind} Summon" for kind in kinds]
        ways += ["by its own procedure"] * ("by_procedure" in how)
        ways += [f"by the effect of {cards(against)}"] * (given.against is not None)
        told, how = f"{told} {either(ways)}", ()
    if given.kind == "procedure" and any(action.most for action in given.actions):
        told += " (the cards that are paid are taken on trust)"
    if given.kind == "procedure" and "once" in how:
        told, how = f"{told}, once per turn by name in this way", tuple(set(how) - {"once"})
    if given.kind == "forbids" and "card_activation" in parts(against):
        kind = cards(all_of(*(w for w in parts(against) if w != "card_activation")), "any")
        told = f"{_PLAYERS[given.side]} cannot activate {kind} as a card"
    if given.kind == "spared":
        causes = ["battle"] * ("by_battle" in how)
        causes += [f"the effect of {cards(against, 'any')}"] * (given.against is not None)
        told, how = f"{told} {either(causes)}", ()
    if given.kind.endswith("damage") and given.cards is not None:
        told += f", in battles of {cards(given.cards)}"
    if given.kind not in ("renamed", "no_special_summon"):
        told += _ways(word for word in how if not word.endswith("_summoned"))
    return f"if {condition(('and', *given.conditions))}, {told}" if given.conditions else told


def effect(given: Effect) -> str:
    kind = KINDS[given.kind] + (
        ", mandatory"
        if not given.optional
        else ", optional" * (given.kind in ("trigger", "phase", "flip"))
    )
    heading = [kind + (f", {range_of(given)}" if given.zones else "")]
    if given.events:
        heading.append(f"{'If' if given.patient else 'When'} {events(given.events)}")
    for label, text in (
        ("In", periods(given.during)),
        ("Only if", condition(("and", *given.conditions))),
        ("Only if", "you would take battle damage" * ("needs_damage" in given.how)),
        ("As it resolves, still only if", condition(("and", *given.resolves_if))),
        ("It cannot", "be negated" * ("unnegatable" in given.how)),
        ("Quick if", condition(("and", *given.quick_if))),
        ("From the hand if", condition(("and", *given.from_hand_if))),
        ("Not", "in the Damage Step" * (given.damage_step == "barred")),
        ("Even", "in the Damage Step" * (given.damage_step == "named" and not given.during)),
        ("It is not known", _IN_DOUBT * (given.damage_step == "unsure")),
        ("The option is chosen", "as it resolves" * ("chosen_late" in given.how)),
        ("Not", "in damage calculation" * ("not_damage_calculation" in given.how)),
        ("Limit:", "; ".join(_limits(given))),
        ("Cost:", " and ".join(map(deed, given.costs))),
        ("On activation,", " and ".join(map(deed, given.targets))),
        ("Does:", _resolution(given.actions)),
        ("For that whole turn,", "; ".join(map(rule, given.oaths))),
        ("No response by", either(map(cards, given.unanswerable))),
        ("It must", "stay face-up to resolve" * ("stays_face_up" in given.how)),
        ("Includes", ", ".join(dict.fromkeys(map(_included, given.includes)))),
        ("Not understood at", ", ".join(f"“{gap.words}”" for gap in given.gaps)),
    ):
        heading += [f"{label} {text}"] * bool(text)
    return ". ".join(heading) + "."


def _included(word: Tree) -> str:
    if isinstance(word, tuple):
        return f"{INCLUDED[word[0]]} if {cards(word[1])} is there"
    return INCLUDED[str(word)]


def _limits(given: Effect) -> Iterator[str]:
    for limit in given.limits:
        told = how_often(limit.count, limit.per, by_name=limit.group is not None)
        told += ", shared with its other effects" * limit.is_shared
        told += ", for all its options together" * bool(given.option and limit.is_shared_by_options)
        yield told + ", unless the activation is negated" * limit.refunded


def type_line(card: Card) -> str:
    if not card.is_monster:
        return cards(all_of(*card.types[::-1]), "")
    words = [card.attribute, card.race, *(word.capitalize() for word in card.types[1:])]
    numbers = [f"{stat_name(stat)} {value}" for stat, value in card.numbers]
    return ", ".join(filter(None, [" / ".join(filter(None, words)), *numbers]))


def reading(card: Card) -> list[str]:
    """Return a line for each activated effect, each rule and each sentence that was not read."""
    lines = []
    for each in card.effects:
        label = f"Effect {each.number}" + f", option {each.option}" * bool(each.option)
        if each.kind != "place" or each != Effect("place"):
            lines.append(f"{f'{label}: ' * bool(each.number)}{effect(each)}")
    for given in card.rules:
        where = "Always" if given.zones == ("anywhere",) else f"While {range_of(given)}"
        lines.append(f"{where}: {rule(given)}.")
    lines += [f'Always: it is a "{name}" card.' for name in card.series]
    lines += [f'Always: it is not a "{name}" card.' for name in card.not_series]
    return lines + [f"Not understood at “{gap.words}”." for gap in card.gaps]
