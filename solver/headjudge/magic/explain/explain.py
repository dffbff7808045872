"""`explain`: one board's answer, with the reasons that `explain.lp` derives."""

from collections.abc import Iterator
from dataclasses import replace

from headjudge.core.asp import Clock
from headjudge.core.errors import Problem, Refusal, Stopped, did_you_mean
from headjudge.core.files import Document
from headjudge.core.messages import tr
from headjudge.core.text import only_one_starting
from headjudge.magic.explain.explain_predicates import AskedLayer, AsksWhyNot
from headjudge.magic.explain.explain_words import Words, entry_of
from headjudge.magic.explain.explanation import Difference, Explanation, Reason, Without
from headjudge.magic.explain.journeys import journeys
from headjudge.magic.explain.why import Reasons, endings, fates
from headjudge.magic.facts.predicates import StepLayer
from headjudge.magic.layers.readings import Reading, named_reading
from headjudge.magic.layers.result import Result
from headjudge.magic.layers.run import Run
from headjudge.magic.library.lookup import data_dates
from headjudge.magic.scenario.board import Board
from headjudge.magic.scenario.entries import read_given_board
from headjudge.magic.scenario.file_format import Before
from headjudge.magic.scenario.removal import without_entries
from headjudge.magic.scenario.sources import has_plays
from headjudge.magic.solving.solve import answered, characteristics, reading_of, solve_board
from headjudge.magic.timeline.walk import walk

SECONDS = 10.0  # for the question whether the order matters, unless a clock is given


def explain(
    document: Document,
    *,
    reading: str | None = None,
    object: str | None = None,
    why_not: tuple[str, str] | None = None,
    without: str | None = None,
    clock: Clock | None = None,
    is_unlimited: bool = False,
) -> Explanation:
    """`clock` limits only the search over other orders, which comes last.

    If there is none, or it `is_unlimited`, that search has `SECONDS` from its own start.
    """
    if has_plays(document):
        from headjudge.magic.explain.play_reasons import explain_plays

        if why_not or without:
            hint = "--object ID tells why its abilities did not trigger or apply."
            raise Refusal(
                Problem(
                    "--why-not and --without are for a board with no plays",
                    document.name,
                    hint=hint,
                )
            )
        return explain_plays(document, reading=reading, object=object)
    board = replace(read_given_board(document), pool=[])
    followed = reading_of(board, reading)
    focus = None if object is None else _id(board, "--object", object, objects_only=True)
    asked = [AsksWhyNot(*(_id(board, "--why-not", each) for each in why_not))] if why_not else []
    omitted = None if without is None else _id(board, "--without", without)

    result = answered(board, followed, partial=False, quote_all=True)
    if focus and focus not in result.objects:
        raise Refusal(
            Problem(f"{focus} was a token, and has ceased to exist (111.7)", document.name)
        )
    fixed = walk(board, followed).board
    run = Run(fixed, fixed.items, followed, ["reports/trace", "reports/explain"], lambda _: asked)
    for number, layer in sorted(run.program.possible(StepLayer)):
        run.program.ground("explain_step", number, layer)
    run.program.ground("explain_end")
    words = Words(run, result)
    reasons = Reasons(words)
    dependencies, independent = reasons.dependencies(), reasons.independent()
    followed_objects = journeys(words, [focus] if focus else result.objects)
    acting = {step.effect for step in result.steps if focus in step.applied_to} | {focus}

    def concern(found: list[Reason]) -> list[Reason]:
        return [
            reason
            for reason in found
            if not focus
            or {reason.effect, reason.other} <= acting
            or focus in (reason.effect, *(witness.object for witness in reason.witnesses))
        ]

    omission = _without(board, followed, omitted, result) if omitted else None
    readings = {name: _under(board, name, result) for name in result.contested}
    if clock is None:
        clock = Clock(SECONDS)
    elif is_unlimited:
        clock = Clock(SECONDS, clock.report, within=clock)
    matters, order_note = _order_matters(board, reading, clock)
    dates = data_dates()
    return Explanation.model_construct(
        result=result,
        object=focus,
        journeys={name: way.sentences for name, way in followed_objects.items()},
        arithmetic={n: way.arithmetic for n, way in followed_objects.items() if way.arithmetic},
        abilities={name: list(way.abilities.values()) for name, way in followed_objects.items()},
        dependencies=concern(dependencies),
        independent=concern(independent),
        fates=[fate for fate in fates(words) if not focus or fate.effect in acting],
        ended=list(endings(words)),
        why_not=[
            line
            for pair in asked
            for line in _why_not(pair, words, reasons, [*dependencies, *independent])
        ],
        without=omission,
        readings=readings,
        order_matters=matters,
        order_note=order_note,
        rules_date=dates.rules,
        cards_date=dates.cards,
    )


def _id(board: Board, option: str, name: str, objects_only: bool = False) -> str:
    if found := board.id_meant(name, objects_only):
        return found
    known = [item.id for item in board.items if item.kind == "card" or not objects_only]
    if objects_only and (found := only_one_starting(name, known)):
        return found
    what = "object" if objects_only else "entry"
    message = f'{option} names "{name}", but no {what} on the board has that id'
    raise Refusal(Problem(message, board.document.name, hint=did_you_mean(name, known)))


def _why_not(pair: AsksWhyNot, words: Words, reasons: Reasons, met: list[Reason]) -> Iterator[str]:
    told = [reason for reason in met if (reason.effect, reason.other) == pair]
    for reason in told:
        yield (
            reason.text
            if reason.fails
            else tr("In layer {layer} it does. {text}", layer=reason.layer, text=reason.text)
        )
    apart = list(reasons.never_meeting(told))
    yield from apart
    if told or apart:
        return
    making = {entry_of(atom.effect) for atom in words.answer.atoms(AskedLayer)}
    idle = [entry for entry in dict.fromkeys(pair) if entry not in making]
    for entry in idle:
        yield tr("613.8a(a) fails: {entry} has no effect in any layer of this board.", entry=entry)
        resolved = (item.id for item in words.run.items if item.source == entry)
        yield from (
            tr("The ability of it that resolved has the id {id}.", id=id) for id in resolved
        )
    if not idle:
        yield tr(
            "{entry} has one effect, and an effect can depend only on another (613.8a).",
            entry=pair.entry,
        )


def _without(board: Board, reading: Reading, entry: str, result: Result) -> Without:
    items = without_entries(board.items, {entry})
    gone = {item.id for item in board.items} - {item.id for item in items}
    try:
        other = solve_board(replace(board, items=items), reading, quote_all=True)
    except Refusal as refusal:
        faults = (replace(p, message=f"without {entry}, {p.message}") for p in refusal.problems)
        raise Refusal(*faults) from None
    return Without(
        entry=entry,
        also_removed=[item.id for item in board.items if item.id in gone - {entry}],
        differences=[each for each in _differences(result, other) if each.object not in gone],
    )


def _under(board: Board, reading: str, result: Result) -> list[Difference]:
    try:
        return _differences(result, solve_board(board, named_reading(reading), quote_all=True))
    except Refusal:  # an entry cannot resolve on the board that this reading gives
        return []


def _differences(given: Result, other: Result) -> list[Difference]:
    first, second = characteristics(given.objects), characteristics(other.objects)
    return [
        Difference(object=name, given=given.objects.get(name), other=other.objects.get(name))
        for name in first | second
        if first.get(name) != second.get(name)
    ]


def _order_matters(board: Board, reading: str | None, clock: Clock) -> tuple[bool | None, str]:
    from headjudge.magic.proofs.outcomes import order_matters

    try:
        clock.check()
        matters = order_matters(board.document, reading=reading, clock=clock)
    except Stopped:
        return (
            None,
            tr(
                "Whether another timestamp order gives another answer is unknown: the search "
                "ran out of time."
            ),
        )
    except Refusal as refusal:
        is_open = refusal.problems[0].needs
        cause = tr("a choice is left open") if is_open else tr("the search cannot take this board")
        return None, tr(
            "Whether another timestamp order gives another answer is unknown: {cause}.", cause=cause
        )
    orders = tr("timestamp order")
    if isinstance(board.scenario.timestamps, Before):
        orders = tr("timestamp order that the scenario allows")
    if matters:
        return True, tr("The order matters: another {orders} gives another answer.", orders=orders)
    return False, tr("The order does not matter: every {orders} gives this answer.", orders=orders)
