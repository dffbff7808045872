"""What an explanation says, and in which order: the outline that all its formats share."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from headjudge.core.text import in_order, listed, names
from headjudge.magic.explain.explain_words import grouped
from headjudge.magic.explain.explanation import (
    Difference,
    Explanation,
    Missed,
    PlayExplanation,
    SizeStep,
)
from headjudge.magic.layers.readings import MISTAKES
from headjudge.magic.layers.result import Result, Step
from headjudge.magic.reports import play_report
from headjudge.magic.reports.change_words import changes_by_object
from headjudge.magic.reports.object_words import aspects, summary
from headjudge.magic.reports.relabelling import relabelled
from headjudge.magic.reports.result_report import (
    ACTIONS,
    IGNORED,
    changes_nothing,
    forbidden_lines,
    ignored_lines,
    not_asked,
    reading_sentence,
    timestamps_sentence,
)
from headjudge.magic.reports.steps_report import LAYERS

_MOST = 12  # names in a phrase, or points of one kind; the JSON has them all
_MOST_OBJECTS = 40
_TURNS = {
    "613.3": "It is characteristic-defining, so it goes first (613.3).",
    "613.6": "It began in an earlier layer, and keeps its objects (613.6).",
    "611.2c": "Its objects were fixed as it resolved (611.2c).",
    "305.7": "Setting a basic land type takes away the land's own abilities (305.7).",
    "113.11": 'A "can\'t have" stops it, whatever the timestamps (113.11).',
}


class Point(NamedTuple):
    text: str
    under: "Sequence[Point]" = ()
    drawn: Step | None = None  # a step whose dependencies a page may draw
    command: str = ""  # how to see more: only for a reader who is at a terminal


def outline(explanation: Explanation) -> list[Point]:
    """Return the sections. A narrower question leaves out those that do not answer it."""
    if isinstance(explanation, PlayExplanation):
        return [each for each in _of_plays(explanation) if each.under]
    explanation = relabelled(explanation, explanation.result)
    result = explanation.result
    sections = [
        Point("Answer", _answer(explanation)),
        Point(IGNORED, _points(ignored_lines(result), _MOST_OBJECTS)),
        *_questions(explanation),
    ]
    if explanation.object or not (explanation.why_not or explanation.without):
        if explanation.object:
            sections.append(Point("Through the layers", _objects(explanation)))
            sections.append(Point("What waited", _points(r.text for r in explanation.dependencies)))
        else:
            sections += _layers(explanation)
        sections += [
            Point("Not dependencies", _points(_tempting(explanation))),
            Point("Effects that lose their ability", _points(f.text for f in explanation.fates)),
            Point("Effects that are over, or too late", _points(explanation.ended)),
            Point("Object by object", [] if explanation.object else _objects(explanation)),
        ]
    dates = (
        f"Comprehensive Rules of {explanation.rules_date}; card data of {explanation.cards_date}."
    )
    sections += [
        Point("How firm this is", [_order(explanation), *_judges(explanation)]),
        Point("Assumed", _points([*_assumed(result), dates], most=_MOST_OBJECTS)),
    ]
    return [section for section in sections if section.under]


def _points(texts: Iterable[str], most: int = _MOST) -> list[Point]:
    return _cut([Point(text) for text in dict.fromkeys(texts)], most)


def _cut(points: list[Point], most: int) -> list[Point]:
    if len(points) <= most + 1:
        return points
    return [
        *points[:most],
        Point(f"And {len(points) - most:,} more.", command="--json lists them."),
    ]


def _order(explanation: Explanation) -> Point:
    command = '"headjudge outcomes" lists them.' if explanation.order_matters else ""
    return Point(explanation.order_note, command=command)


def _shared(described: Iterable[tuple[str, str]], most: int = _MOST) -> list[Point]:
    """Return a point for each description, with the ids that share it."""
    alike = grouped(described, lambda pair: pair[1]).items()
    return _points(
        (f"{names([id for id, _ in same], _MOST)}: {text}" for text, same in alike), most
    )


def _answer(explanation: Explanation) -> list[Point]:
    result = explanation.result
    several = len({state.controller for state in result.objects.values()}) > 1
    several |= any(step.layer == "2" for step in result.steps)
    shown = {name: result.objects[name] for name in explanation.journeys}
    if len(shown) > _MOST:
        shown = {name: shown[name] for name in _affected(explanation)}
    described = (
        (
            name,
            summary(state)
            + f"; controlled by {state.controller}" * (several and state.zone == "battlefield"),
        )
        for name, state in shown.items()
    )
    actions = (
        (
            each.object,
            f"{ACTIONS[each.action]} as a state-based action ({each.rule}),"
            " which the above does not show yet",
        )
        for each in result.state_based_actions
        if each.object in explanation.journeys
    )
    forbidden = (
        (name, line)
        for name, lines in forbidden_lines(result).items()
        for line in lines
        if explanation.object in (None, name)
    )
    found = [*_shared(described, _MOST_OBJECTS), *_shared(forbidden), *_shared(actions)]
    found = found or [Point("No effect applies to any object.")]
    return [*found, Point(not_asked(result))] if changes_nothing(result) else found


def _affected(explanation: Explanation) -> list[str]:
    result = explanation.result
    affected = {name for step in result.steps for name in step.applied_to}
    return [
        name for name in explanation.journeys if name in affected or result.objects[name].enters
    ]


def _questions(explanation: Explanation) -> Iterator[Point]:
    yield Point("Why not", _points(explanation.why_not, _MOST_OBJECTS))
    if without := explanation.without:
        points = _differences(without.differences) or [Point("No other object would be different.")]
        if without.also_removed:
            needing = names(without.also_removed, _MOST)
            points.insert(0, Point(f"Also left out, for want of it: {needing}."))
        yield Point(f"Without {without.entry}", points)


def _differences(differences: Sequence[Difference]) -> list[Point]:
    def told(difference: Difference) -> str:
        if not difference.other:
            return "would not exist"
        if not difference.given:
            return f"would be {summary(difference.other)}"
        given, other = aspects(difference.given), aspects(difference.other)
        changes = [f"{k} would be {v}, not {given[k]}" for k, v in other.items() if v != given[k]]
        return "; ".join(changes) or "its base power and toughness, or how it enters, would differ"

    return _shared((difference.object, told(difference)) for difference in differences)


def _layers(explanation: Explanation) -> Iterator[Point]:
    steps = explanation.result.steps
    reasons = grouped(explanation.dependencies, lambda reason: reason.step)
    parts = grouped({(step.effect, step.part) for step in steps}, lambda effect: effect[0])
    quoted: set[tuple[str, int]] = set()
    for layer, indexes in groupby(range(len(steps)), key=lambda index: steps[index].layer):
        points = []
        for number, index in enumerate(indexes, 1):
            step, earlier = steps[index], steps[index - 1] if number > 1 else None
            notes = [reason.text for reason in reasons[index]] + list(_notes(step, earlier))
            if notes:
                again = "Judged again (613.8c)" if earlier else "What must wait (613.8b)"
                points.append(Point(again, _points(notes), step if step.dependencies else None))
            part = f" (effect {step.part})" if len(parts[step.effect]) > 1 else ""
            text = ", again" if (step.effect, step.part) in quoted else f": {step.text}"
            points.append(Point(f"Step {number}. {step.effect}{part}{text}", _deeds(step)))
            quoted.add((step.effect, step.part))
        yield Point(f"Layer {layer}: {LAYERS[layer]}", points)


def _tempting(explanation: Explanation) -> list[str]:
    """Leave out an effect that found nothing, if the story is with another of its entry."""
    acted = {(step.effect, step.part) for step in explanation.result.steps if step.applied_to}
    entries = {entry for entry, _ in acted}
    return [
        reason.text
        for reason in explanation.independent
        if (reason.effect, reason.part) in acted or reason.effect not in entries
    ]


def _notes(step: Step, earlier: Step | None) -> Iterator[str]:
    now = {(e.effect, e.part, e.depends_on, e.depends_on_part) for e in step.dependencies}
    for edge in earlier.dependencies if earlier else ():
        ends = (edge.effect, edge.part, edge.depends_on, edge.depends_on_part)
        just_applied = earlier and (earlier.effect, earlier.part) in (ends[:2], ends[2:])
        if ends not in now and not just_applied:
            yield f"{edge.effect} no longer depends on {edge.depends_on}."
    for loop in step.loops:
        if not earlier or loop not in earlier.loops:
            yield f"A dependency loop goes in timestamp order (613.8b): {in_order(loop)}."


def _deeds(step: Step) -> list[Point]:
    if step.switched_off:
        return [Point("Its condition is false, so it applies to nothing.")]
    if not step.applied_to:
        return [Point("It has nothing to apply to.")]
    changes = changes_by_object(step.alterations)
    deeds = _shared((name, changes.get(name) or "no change") for name in step.applied_to)
    return [*deeds, *(Point(_TURNS[rule]) for rule in step.rules if rule in _TURNS)]


def _objects(explanation: Explanation) -> list[Point]:
    """Tell each story once, with all the objects that it is true of."""

    def story(name: str) -> tuple[Point, ...]:
        points = [Point(sentence) for sentence in explanation.journeys[name]]
        if len(sizes := explanation.arithmetic.get(name, [])) > 1:
            points.append(Point("Power and toughness", tuple(Point(_sum(each)) for each in sizes)))
        if explanation.object and (histories := explanation.abilities[name]):
            told = (f"{h.ability}: {h.came}; {h.went or 'kept'}" for h in histories)
            points.append(Point("Abilities", tuple(map(Point, told))))
        return tuple(points)

    alike = grouped([explanation.object] if explanation.object else _affected(explanation), story)
    return _cut([Point(names(ids, _MOST), told) for told, ids in alike.items()], _MOST_OBJECTS)


def _sum(step: SizeStep) -> str:
    if not step.layer:
        return f"{step.change} ({step.source})"
    total = "" if step.change.startswith("set") else f" = {step.power}/{step.toughness}"
    return f"{step.change}{total} ({step.source}, layer {step.layer})"


def _judges(explanation: Explanation) -> Iterator[Point]:
    if not explanation.readings and explanation.result.ignored:
        cards = names(list(dict.fromkeys(each.card for each in explanation.result.ignored)), _MOST)
        yield Point(
            "No reading of 613.8 that judges or engines hold changes this. But a judge would also"
            f" follow the rest of the wording of {cards}, and may then rule otherwise."
        )
    elif not explanation.readings:
        yield Point("Judges agree: every reading of 613.8 that judges or engines hold gives this.")
    yield from map(Point, explanation.result.partings)
    verdict = (
        "Judges rule otherwise"
        if explanation.result.reading in MISTAKES
        else "Judges or engines differ"
    )
    for differences, readings in grouped(
        explanation.readings, lambda name: tuple(_differences(explanation.readings[name]))
    ).items():
        which = f"{listed(readings)} reading{'s' * (len(readings) > 1)}"
        refused = [Point("An entry could not resolve as it is listed.")]
        yield Point(f"{verdict}. By the {which} of 613.8:", differences or refused)


def _assumed(result: Result) -> Iterator[str]:
    yield timestamps_sentence(result)
    yield "It is your turn." if result.active == "you" else f"It is {result.active}'s turn."
    yield from reading_sentence(result)
    yield from result.assumptions


def _of_plays(explanation: PlayExplanation) -> list[Point]:
    result, focus = explanation.result, explanation.object
    objects = (
        f"{id}: {play_report.object_words(state, result)}"
        for id, state in result.objects.items()
        if focus in (None, id)
    )
    story: list[Point] = []
    for depth, text in play_report.story_lines(result):
        story[-1:] = (
            [story[-1]._replace(under=[*story[-1].under, Point(text)])]
            if depth
            else [*story[-1:], Point(text)]
        )
    missed = [
        Point(
            f"{id}: {ability}",
            _points(
                (
                    f"In play {m.play}, {m.event}, but " * bool(m.event) + f"{m.reason} ({m.rule})."
                    for m in found
                ),
                _MOST,
            ),
        )
        for (id, ability), found in groupby(sorted(explanation.missed, key=_which), key=_which)
    ]
    return [
        Point("Answer", _points([*play_report.ending_sentences(result), *objects], _MOST_OBJECTS)),
        Point(IGNORED, _points(ignored_lines(result), _MOST_OBJECTS)),
        Point("What happens", story),
        Point("What did not trigger, or did not apply", missed),
        Point(
            "Choices that the plays leave open",
            _points(play_report.choice_sentences(result), _MOST_OBJECTS),
        ),
        Point("Assumed", _points([play_report.TRUSTED, *result.assumptions], _MOST_OBJECTS)),
    ]


def _which(missed: Missed) -> tuple[str, str]:
    return missed.object, missed.ability
