"""The sentences of `sentences.lark` that stand by themselves: traits and continuous effects."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from headjudge.yugioh.cards.model import Action, Event, Rule
from headjudge.yugioh.cards.trees import (
    ANYTHING,
    Tree,
    all_of,
    any_of,
    exists,
    head,
    leaves,
    parts,
    reference_of,
    subtrees,
    zones_of,
)
from headjudge.yugioh.text import statements
from headjudge.yugioh.text.deeds import Deeds, rule_against, rule_cards
from headjudge.yugioh.text.gaps import Unread
from headjudge.yugioh.text.phrases import FOE
from headjudge.yugioh.text.scene import Scene
from headjudge.yugioh.text.statements import tagged
from headjudge.yugioh.text.steps import reaction

ANYWHERE = ("anywhere",)


def _own(kind: str, **fields: Any) -> Rule:
    return Rule(kind, zones=ANYWHERE, **fields)


def traits(trait: Any) -> Iterator[Rule]:
    """Yield the rules on how the card may be Summoned, which hold wherever it is."""
    given = trait[1:] if isinstance(trait, tuple) else ()
    kind = "first_summoned_so" if "first" in given else "only_summoned_so"
    match head(trait):
        case "no_normal_summon" | "once_summoned" | "unique" | "own_materials_only":
            yield _own(head(trait))
        case "no_special_summon":
            zones = {word[1] for each in given for word in leaves(each)} - {"mine"}  # type: ignore[index]
            yield _own("no_special_summon", how=tuple(sorted(zones)) or ANYWHERE)
        case "summoned_properly":
            yield _own(kind, how=_kinds(given))
            if "own_materials_only" in given:
                yield _own("own_materials_only")
        case "summoned_by_procedure":
            yield _own(kind, how=(*_kinds(given), "by_procedure"))
            yield _procedure(tagged(given, "procedure"), None)
        case "summoned_by_effect":
            source = all_of(*(each for each in given if each != "first"))
            yield _own(kind, against=Scene().words(source))
        case "bequest":
            scene = Scene(["bound"])
            for rule in statements.about("bound", given[1]):
                gift = Action("apply", rule=resolved(rule, scene))
                if rule.conditions or "self" in subtrees((0, rule.against, rule.amount)):
                    raise Unread
                yield _own("bequest", cards=Scene().words(given[0]), actions=(gift,))
        case "only_by_doing":
            yield _own("only_summoned_so", how=("by_procedure",))
            yield _procedure(
                [("procedure_from", all_of("mine", "hand")), ("procedure_cost", given[0])], None
            )
        case "own_procedure":
            yield _procedure(tagged(given, "procedure"), tagged(given, "step_condition"))
        case "no_tributes_needed":
            condition = tagged(given, "step_condition")
            yield _own(
                "no_tributes_needed",
                conditions=Scene().condition(condition[0]) if condition else (),
                how=("or_set",) * ("or_set" in given),
            )
        case "renamed":
            name, places = given
            zones = zones_of(places) or set()
            if "monster_zone" in leaves(places):
                zones = zones - {"field"} | {"monster_zone"}
            yield Rule("renamed", how=(name,), zones=tuple(sorted(zones)))
        case "reminder":
            return
        case _:
            raise Unread


def _kinds(given: Any) -> tuple[str, ...]:
    words = (word for each in given for word in parts(each, "or"))
    return tuple(word for word in words if isinstance(word, str) and word.endswith("_summoned"))


def _procedure(given: Any, condition: Any) -> Rule:
    scene = Scene()
    place, cost = tagged(given, "procedure_from"), tagged(given, "procedure_cost")
    written = [*(condition or ()), *(tagged(given, "procedure_condition") or ())]
    how = tuple(way for way in (place or ())[1:] if way in ("in_attack", "in_defense"))
    if len(place or ()) > 1 + len(how):
        raise Unread
    conditions = scene.condition(all_of(*written))
    start = place[0] if place else all_of("mine", any_of("hand", "extra"))
    conditions += (exists(all_of("self", start)),)
    deeds = Deeds(scene)
    deeds.role = "cost"
    costs: tuple[Action, ...] = tuple(deeds.read(cost[0])) if cost else ()
    if len({action.verb for action in costs}) > 1 or any(a.verb == "target" for a in costs):
        raise Unread
    return _own("procedure", conditions=conditions, actions=costs, how=how)


def continuous(static: Any, *, equips: bool) -> Iterator[Rule]:
    """Yield the rules of a continuous effect. "It" is the subject of its condition, if any."""
    if static == "neither_destroyed":
        battles = (exists(all_of("self", "battling")),)
        yield Rule("survives_battle", any_of("self", FOE), conditions=battles)
        return
    if static == "rests_after_attacking":
        rests = (Action("to_defense", all_of("self", "attacked")),)
        yield Rule("reacts", events=(Event("battle_end", ANYTHING),), actions=rests)
        return
    if head(static) != "static":
        raise Unread
    written = [part[1] for part in static[1:] if head(part) == "step_condition"]
    spoken_of = {
        word for each in written for word in subtrees(each) if word in ("self", "equipped")
    }
    if len(spoken_of) > 1 and "it" in subtrees(static):
        raise Unread
    rest = [part for part in static[1:] if head(part) != "step_condition"]
    said = [part for part in rest if part not in ("for_that_battle", ANYTHING)]
    if len(said) > 1 and "step_condition" in map(head, static[static.index(said[-1]) :]):
        raise Unread  # is the closing condition that of each?
    is_of_itself = (
        spoken_of or equips or {"self", "about_self"} & set(map(head, subtrees((0, *rest))))
    )
    opens_with_it = bool(written) and rest[0][:2] == ("about", "it")
    if ("it" in subtrees((0, *written)) or opens_with_it) and not is_of_itself:
        raise Unread
    scene = Scene(list(spoken_of) or ["equipped"] * equips, is_continuous=True)
    conditions = scene.condition(all_of(*written))
    zones = _zones(conditions)
    if scene.in_battle and "set" in subtrees((0, *conditions)):
        raise Unread  # it is face-up by the time that this applies
    for statement in static[1:]:
        if head(statement) == "statements" and head(statement[1]) == "each_time":
            events, deed = statement[1][1:]
            if head(events) == "each_of_them":
                raise Unread
            yield replace(reaction(events[1:], deed), conditions=conditions, zones=zones)
        elif head(statement) not in ("step_condition", "for_that_battle") and statement != ANYTHING:
            for rule in statements.rules_of(statement):
                if scene.in_battle and "damage_step" in rule.how:  # as long as its condition holds
                    rule = statements.without_duration(rule)[0]
                if rule.kind in ("changes", "sets") and {"draw", "standby", "end"} & set(
                    subtrees((0, *conditions))
                ):
                    raise Unread  # in older wording, it happens once in each such phase, for good
                own = scene.condition(all_of(*rule.conditions))
                rule = replace(resolved(rule, scene), conditions=(*conditions, *own), zones=zones)
                yield _wherever_it_holds(rule)
    if "for_that_battle" in static and not scene.in_battle:
        raise Unread


def _wherever_it_holds(rule: Rule) -> Rule:
    """What a monster says of its own use as material does not need it to be face-up."""
    if rule.cards != "self" or rule.conditions:
        return rule
    if rule.kind == "no_material":
        zones = ("face_up", "set", "hand", "deck", "graveyard")
        return replace(rule, zones=zones, how=(*rule.how, "unnegatable"))
    return replace(rule, zones=("face_up", "set")) if rule.kind == "double_tribute" else rule


def resolved(rule: Rule, scene: Scene) -> Rule:
    """Return a rule that holds by itself, with its words resolved."""
    cards = rule.cards
    if set(rule.how) & set(statements.DURATIONS) or rule.kind in _ONLY_BY_AN_EFFECT:
        raise Unread
    if head(cards) == "pick" and not cards[2]:  # type: ignore[index]
        cards = cards[3]  # type: ignore[index]
    if cards is not None:
        cards = rule_cards(scene, replace(rule, cards=cards))
        if reference := reference_of(cards):
            scene.mention(reference)
        elif "it" in subtrees(rule.amount):
            raise Unread
        else:
            scene.mention(cards)
    if rule.kind == "no_attack_on":  # "them" may be the attackers, or those that are attacked
        scene.unnamed_at = len(scene.mentioned)
    if rule.kind in ("changes", "sets") and _reads_what_it_changes(rule):
        raise Unread
    return replace(
        rule,
        cards=cards,
        against=None if rule.against is None else rule_against(scene, rule),
        amount=None if rule.amount is None else scene.amount(rule.amount),
    )


_ONLY_BY_AN_EFFECT = ("scales", "negates_name", "may_be_activated", "becomes_tuner")


def _reads_what_it_changes(rule: Rule) -> bool:
    stat = rule.how[0].removeprefix("original_")
    return any(
        head(each) in ("total", "compare") and each[1] == stat  # type: ignore[index]
        for each in subtrees((0, rule.cards, rule.amount))
    )


def _zones(conditions: tuple[Tree, ...]) -> tuple[str, ...]:
    for test in conditions:
        match test:
            case ("test", ("count", cards), ">=", 1) if "self" in parts(cards):
                if {"equipping", "spell_zone"} & set(parts(cards)):
                    return ("spell_zone",)
                if "set" in parts(cards):
                    raise Unread
                if zones := zones_of(cards):
                    return tuple(sorted("face_up" if zone == "field" else zone for zone in zones))
    return ("face_up",)
