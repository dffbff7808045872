"""The outcomes of a Magic board over its timestamp orders, as a table of what differs."""

from collections import defaultdict
from collections.abc import Sequence

from headjudge.output.objects import aspects
from headjudge.output.text import WIDTH, counted, names, page, table, wrap
from headjudge.questions.answers import Outcome, Outcomes

_MOST_COLUMNS = 3  # of outcomes, side by side


def render_outcomes(found: Outcomes, width: int = WIDTH) -> str:
    outcomes = found.outcomes
    if found.complete and len(outcomes) == 1:
        return page([[f"Order does not matter: one outcome over {found.scope}."]])
    number = counted(len(outcomes), "outcome")
    heading = (
        f"Order matters: {number}"
        if found.complete
        else f"Incomplete: the search was stopped after {number}, and there may be more"
    )
    conditions = [
        line
        for index, outcome in enumerate(outcomes, start=1)
        for line in wrap(f"{index}. {_condition(outcome)}", width, hang=3)
    ]
    return page(
        [
            [heading, *wrap(f"Scope: {found.scope}.", width)],
            conditions and ["An order that is enough for each", *conditions],
            *_tables(outcomes, width),
        ]
    )


def _condition(outcome: Outcome) -> str:
    pairs = (f"{older} is older than {newer}" for older, newer in outcome.when)
    return ", and ".join(pairs) or "any order"


def _differences(outcomes: Sequence[Outcome]) -> list[tuple[str, str, tuple[str, ...]]]:
    """Return objects, an aspect and its value in each outcome, wherever those are not all alike."""
    sharing: defaultdict[tuple[str, tuple[str, ...]], list[str]] = defaultdict(list)
    for each in outcomes[0].objects if outcomes else ():
        seen = [aspects(outcome.objects[each]) for outcome in outcomes]
        for aspect in seen[0]:
            values = tuple(one[aspect] for one in seen)
            if len(set(values)) > 1:
                sharing[aspect, values].append(each)
    return [(names(ids, 4), aspect, values) for (aspect, values), ids in sharing.items()]


def _tables(outcomes: Sequence[Outcome], width: int) -> list[list[str]]:
    differences = _differences(outcomes)
    tables = []
    for first in range(0, len(outcomes) if differences else 0, _MOST_COLUMNS):
        shown = range(first, min(first + _MOST_COLUMNS, len(outcomes)))
        rows = [["object", "", *(f"outcome {index + 1}" for index in shown)]]
        rows += [[ids, aspect, *(values[i] for i in shown)] for ids, aspect, values in differences]
        tables.append(table(rows, width) if first else ["What differs", *table(rows, width)])
    return tables
