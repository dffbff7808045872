"""When an effect may be activated: what stands before its colon."""

import re
from dataclasses import dataclass, field
from typing import Any

from headjudge.core.grammar.matcher import Chart, Words
from headjudge.yugioh.cards.model import Event, Gap, Limit, Side
from headjudge.yugioh.cards.trees import (
    ANYTHING,
    Tree,
    all_of,
    exists,
    head,
    negation,
    parts,
    reference_of,
    words_in,
    zones_of,
)
from headjudge.yugioh.text import parsing
from headjudge.yugioh.text.events import Happening
from headjudge.yugioh.text.gaps import Unread, plain, trigger_topics
from headjudge.yugioh.text.phrases import FOE
from headjudge.yugioh.text.scene import Scene, as_seen, is_its_battle
from headjudge.yugioh.text.statements import tagged
from headjudge.yugioh.text.words import excerpt

_OPENERS = ("if", "when", "while", "during", "at", "once", "except", "after", "before", "you")
_BANISHED = ("if", "this", "card", "is", "banished")
_BATTLE_EVENTS = ("attack", "attacked", "wins", "inflicts")
_LIMITS = {
    "per_chain": Limit("chain"),
    "per_battle": Limit("battle"),
    "per_face_up": Limit("face_up"),
    "per_battle_phase": Limit(),
    "per_their_turn": Limit(),
}
# An opening that was not read, but that speaks of how things stand and not of an event.
_A_STATE = re.compile(
    r"while |except |(and )?(if )?(you|your opponent) (control|have|do not)\b|if (there|all|no) |"
    r"if (your (opponent 's )?lp|the only|the number|the total) |.* (this turn|this duel|point to)|"
    r"if (this card|it) (have|was|is (in|not|\S*linked|equipped with|a|face-up|currently)) |"
    r"if .* is (in|on) (your|the|a|either)\b(?!.* is )"
)


@dataclass
class Opening:
    events: list[Event] = field(default_factory=list)
    during: list[tuple[str, Side]] = field(default_factory=list)
    conditions: list[Tree] = field(default_factory=list)
    limits: list[Limit] = field(default_factory=list)
    zones: set[str] = field(default_factory=set)
    flags: set[str] = field(default_factory=set)  # quick, you_can, patient, on_activation...
    gaps: list[Gap] = field(default_factory=list)


def read_opening(words: Words, scene: Scene) -> Opening:
    opening = Opening()
    for tree, piece in _pieces(parsing.chart_of(words), 0, {}):
        try:
            if tree is None:
                raise Unread
            _add(opening, tree, scene)
        except Unread:
            opening.gaps.append(_gap(piece, tree, opening))
            if re.search(r"\bthis card\b.* (gy|hand)\b", text := plain(piece)):
                opening.flags |= {f"near_{zone}" for zone in ("gy", "hand") if zone in text}
    return opening


def _gap(words: Words, tree: Any, opening: Opening) -> Gap:
    alone = parsing.chart_of(words)
    alone.matches("piece", 0)
    shown, text = excerpt(words, alone.furthest), plain(words)
    is_state = head(tree) == "provided" if tree else _A_STATE.match(text)
    if is_state or (opening.events and text.startswith(("if", "and"))):
        return Gap("activation", shown)
    if text.startswith(("if", "when", "each")):
        opening.flags.add("some_activation" if re.search(r"activate|would", text) else "some_event")
    elif re.search(r"(standby|end|draw) phase|(start|end) of", text):
        opening.flags.add("some_event")
    about_itself = bool(re.match(r"(if|when) this (\S+ ){0,3}card (is|leave|destroy|battle)", text))
    return Gap(
        "timing", shown, trigger_topics(words), about_itself=about_itself and " or " not in text
    )


def _pieces(chart: Chart, at: int, seen: dict[int, Any]) -> list[tuple[Any, Words]]:
    """Cut the words into as many pieces that can be read as may be."""
    words = chart.lower
    at += words[at] == ","
    if at >= len(chart.words):
        return []
    if at not in seen:
        best = None
        for end, tree in parsing.starts(chart, "piece", at):
            if head(tree) == "provided" and words[at : at + len(_BANISHED)] == _BANISHED:
                continue  # it is an event, and not a state
            rest = (
                _pieces(chart, end, seen)
                if words[end] in ("", ",", "(", *_OPENERS, "and")
                else None
            )
            if rest is not None and (not rest or rest[0][0] is not None or _is_break(words, end)):
                found = [(tree, chart.words[at:end]), *rest]
                if all(each is not None for each, _ in rest):
                    best = found
                    break
                best = best or found
        if best is None:
            end = next(e for e in range(at + 1, len(words)) if _is_break(words, e))
            best = [(None, chart.words[at:end]), *_pieces(chart, end, seen)]
        seen[at] = best
    return seen[at]  # type: ignore[no-any-return]


def _is_break(words: Words, at: int) -> bool:
    if words[at] == "(":
        return words[at + 1 : at + 3] in (("quick", "effect"), ("except", "during"))
    return not words[at] or (words[at] == "," and words[at + 1] in _OPENERS)


def _add(opening: Opening, piece: Any, scene: Scene) -> None:
    match piece:
        case ("per_turn", times):
            opening.limits.append(Limit(count=times))
        case str() if piece in _LIMITS:
            opening.limits.append(_LIMITS[piece])
            opening.flags |= {"in_battle_phase"} if piece == "per_battle_phase" else set()
            if piece == "per_their_turn":
                opening.conditions.append(("during", "any", "theirs"))
        case ("period", *phases, either):
            _add_period(opening, [each[1:] for each in phases])
            opening.flags |= {"quick"} if either and phases[0][1] in _FREE_PHASES else set()
        case ("except_during", ("period", *phases, _)):
            opening.conditions += map(negation, phases)
        case "not_turn_sent":
            opening.zones.add("graveyard")
            opening.conditions.append(exists(all_of("self", ("not", "this_turn"))))
        case ("not_turn_summoned", how):
            opening.conditions.append(exists(all_of("self", negation(all_of(how, "this_turn")))))
        case ("end_of_that_turn", how):
            opening.during.append(("end", "both"))
            add_condition(
                opening, exists(all_of("self", how, *["this_turn"] * (head(how) != "or"))), scene
            )
        case ("standby_after", how):
            opening.during.append(("standby", "both"))
            add_condition(opening, exists(all_of("self", how, "last_turn")), scene)
        case ("own_standby_after", how):
            opening.during.append(("standby", "mine"))
            add_condition(opening, exists(all_of("self", how, "awaiting_standby")), scene)
        case "not_draw_or_damage":
            opening.flags.add("not_damage_step")
            opening.conditions.append(negation(("during", "draw", "both")))
        case ("on_events", word, ("list", *happenings)):
            _add_events(opening, word, happenings, scene)
        case ("summoned_this_way", word):
            _add_events(opening, word, [Happening("summon", all_of("self", "by_procedure"))], scene)
        case "flip":
            opening.flags.add("flip")
            _add_events(opening, "if", [Happening("flip", "self")], scene)
        case ("provided", condition):
            add_condition(opening, condition, scene)
        case ("needs_damage", _) if {phase for phase, _ in opening.during} == {"damage_calc"}:
            opening.flags.add("needs_damage")
        case ("on_activation", _):
            opening.flags.add("on_activation")
        case (
            "quick" | "you_can" | "not_damage_step" | "not_damage_calculation" | "even_damage_step"
        ):
            opening.flags.add(piece)
        case _:
            raise Unread


_FREE_PHASES = ("any", "main1", "main2", "battle", "damage_start", "damage_calc")


def _add_period(opening: Opening, phases: list[Any]) -> None:
    """A second period narrows the first: "during your turn, at the start of the Damage Step"."""
    if all(phase == "any" for phase, _ in phases):
        opening.conditions += [("during", *each) for each in phases if each[1] != "both"]
    elif opening.during:
        opening.during = phases
    else:
        opening.during += phases


def _has_left(opening: Opening) -> bool:
    return any(e.kind == "moved" and "self" in parts(e.cards) for e in opening.events)


def add_condition(opening: Opening, condition: Tree, scene: Scene) -> None:
    for test in scene.condition(condition):
        if _has_left(opening) and {"materials", "own_material", "counters"} & set(words_in(test)):
            raise Unread  # what it had on the field is not remembered
        cards: Any = test[1][1] if head(test) == "test" and head(test[1]) == "count" else None  # type: ignore[index]
        if cards and "self" in parts(cards) and test[2] == ">=":  # type: ignore[index]
            opening.zones |= zones_of(cards) or set()
            opening.flags |= {"set"} & set(parts(cards))
            if {"equipping", "spell_zone"} & set(parts(cards)):
                opening.flags.add("as_spell")
            if not scene.mentioned:
                scene.mention("self")
        elif cards and "equipped" in parts(cards):
            scene.mention("equipped")
        opening.conditions.append(test)


def _add_events(opening: Opening, word: str, happenings: list[Happening], scene: Scene) -> None:
    if opening.events or (len(happenings) > 1 and any(h.condition != ANYTHING for h in happenings)):
        raise Unread
    events = [_event(each, scene) for each in happenings]
    conditions = scene.condition(happenings[0].condition)
    own = all("self" in parts(event.cards) for event in events)
    if any(event.kind in _BATTLE_EVENTS for event in events):
        has_won = any(event.kind == "wins" for event in events)
        involved = own or has_won or is_its_battle(happenings[0].condition)
        if has_won and not own:
            scene.foe = all_of(FOE, "by_battle")
        if own or (not involved and happenings[0].condition == ANYTHING):
            scene.mention("self" if own else "that", ANYTHING)
        scene.foe_is_named |= happenings[0].condition != ANYTHING
        scene.enter_battle(about_self=involved)
    elif own:
        scene.mention("self")
        if any("by_battle" in parts(event.cards) for event in events):
            scene.in_battle = True
    elif events[0].kind not in ("damaged", "healed"):
        scene.that_is_mine = bool({"mine", ("was", "mine")} & set(parts(events[0].cards)))
        numbers = [word for word in parts(events[0].cards) if head(word) == "compare"]
        scene.mention(
            "that",
            all_of(*numbers, *["face_up"] * bool(numbers))
            if len(events) == 1 and events[0].kind == "summon"
            else ANYTHING,
        )
    scene.that_has_rival = any(
        each is not None and "self" not in parts(each)
        for event in events
        for each in (event.targets, event.destroys)
    )
    scene.damage_is_dealt = any(event.kind in ("inflicts", "damaged") for event in events)
    # Nothing comes between a battle's event and its triggers, so "when" is as good as "if".
    words = {each.word or word for each in happenings if not _cannot_be_missed(each)} or {word}
    if len(words) > 1:
        raise Unread
    opening.events += events
    opening.conditions += conditions
    if words == {"if"}:
        opening.flags.add("patient")


def _cannot_be_missed(happening: Happening) -> bool:
    return happening.kind in _BATTLE_EVENTS or "by_battle" in parts(happening.cards)


def _event(happening: Happening, scene: Scene) -> Event:
    own = parts(happening.cards)
    targets, destroys = tagged(own, "that_targets"), tagged(own, "that_destroys")
    rest = all_of(*(part for part in own if head(part) not in ("that_targets", "that_destroys")))
    bullets = "includes_bullets" in own
    rest = scene.words(all_of(*(part for part in parts(rest) if part != "includes_bullets")))
    if happening.kind in ("summon", "attacked") and not reference_of(rest):
        rest = as_seen(rest, "face_up")
    if happening.kind == "inflicts" and "self" in parts(rest):
        rest = all_of(*(part for part in parts(rest) if part != "mine"))  # it always is
    return Event(
        happening.kind,
        all_of(rest, "includes_bullets" if bullets else None),
        scene.cards(targets[0], ANYTHING) if targets else None,
        scene.cards(destroys[0], ANYTHING) if destroys else None,
    )
