"""The outcomes of a Magic board over its timestamp orders, as a table of what differs."""

from collections.abc import Sequence

from headjudge.core.text import WIDTH, counted, names, page, table, wrap
from headjudge.magic.proofs.verdicts import Outcome, Outcomes
from headjudge.magic.reports.object_words import differences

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


def _tables(outcomes: Sequence[Outcome], width: int) -> list[list[str]]:
    differing = differences([outcome.objects for outcome in outcomes])
    tables = []
    for first in range(0, len(outcomes) if differing else 0, _MOST_COLUMNS):
        shown = range(first, min(first + _MOST_COLUMNS, len(outcomes)))
        rows = [["object", "", *(f"outcome {index + 1}" for index in shown)]]
        rows += [
            [names(ids, 4), aspect, *(values[i] for i in shown)]
            for (aspect, values), ids in differing.items()
        ]
        tables.append(table(rows, width) if first else ["What differs", *table(rows, width)])
    return tables
