"""The verdict on a Magic ruling, for a person."""

from collections import defaultdict
from itertools import islice
from typing import Any

from headjudge.core.files import dump_yaml
from headjudge.core.text import WIDTH, counted, listed, page, wrap
from headjudge.magic.proofs.verdicts import (
    Assignment,
    Cause,
    Failure,
    Instances,
    Parting,
    Skipped,
    Verdict,
)
from headjudge.magic.reports.object_words import subtype_words

_MOST_GROUPS, _MOST_CARDS = 40, 60
_OPENINGS = {
    "holds": "The ruling holds",
    "refuted": "The ruling is refuted",
    "unknown": "Unknown: the search was stopped, so the ruling is neither proved nor refuted",
}


def render_verdict(verdict: Verdict, width: int = WIDTH) -> str:
    scope = wrap(f"Scope: {verdict.scope}.", width)
    if verdict.cross_checked is not None:
        boards = counted(verdict.cross_checked, "board")
        scope += wrap(f"Cross-check: solving {boards} one by one agrees.", width)
    failures = [line for failure in verdict.failures for line in wrap(_failure(failure), width)]
    title = wrap(verdict.title or "", width, indent=0)
    opening = [title, [_OPENINGS[verdict.verdict], *scope]]
    if verdict.instances:
        opening = [[_counts(verdict, verdict.instances), *wrap(verdict.title or "", width), *scope]]
    return page(
        [
            *opening,
            _exceptions(verdict.causes, width),
            _counterexample(verdict, width),
            failures and ["What fails there", *failures],
            _parting(verdict.parts_at, width),
            _skipped(verdict.skipped, width),
        ]
    )


def _counts(verdict: Verdict, instances: Instances) -> str:
    opening = {
        "holds": f"The ruling holds in {counted(instances.held, 'instance')}",
        "refuted": f"The ruling is refuted: it has {counted(instances.refuted, 'exception')}, "
        f"and holds in {counted(instances.held, 'instance')}",
        "unknown": f"Unknown: the ruling holds in {counted(instances.held, 'instance')}",
    }[verdict.verdict]
    others = {
        "outside it": instances.outside,
        "could not be answered": instances.skipped,
        "not tried": verdict.untried,
    }
    return "; ".join([opening, *(f"{count:,} {words}" for words, count in others.items() if count)])


def _exceptions(causes: list[Cause], width: int) -> list[str]:
    lines = []
    for cause in causes[:_MOST_GROUPS]:
        why = f"With {_cards(cause.exceptions[0])}, {_failure(cause.failure)}"
        if cause.effects:
            why = f"{cause.failure.claim}, by an effect of its own: {' '.join(cause.effects)}"
        lines += [*wrap(why, width), *wrap(_some(cause.exceptions), width, 6, hang=0)]
    return lines and ["Exceptions", *lines, *_rest(len(causes))]


def _skipped(skipped: list[Skipped], width: int) -> list[str]:
    by_reason: defaultdict[str, list[Assignment]] = defaultdict(list)
    for each in skipped:
        by_reason[each.reason].append(each.assignment)
    told = (
        f"{_some(cards)}: {reason}" for reason, cards in islice(by_reason.items(), _MOST_GROUPS)
    )
    lines = [line for text in told for line in wrap(text, width)]
    return lines and ["Could not be answered", *lines, *_rest(len(by_reason))]


def _cards(assignment: Assignment) -> str:
    return " + ".join(assignment.values())


def _some(assignments: list[Assignment]) -> str:
    more = len(assignments) - _MOST_CARDS
    return "; ".join(map(_cards, assignments[:_MOST_CARDS])) + f"; and {more:,} more" * (more > 0)


def _rest(groups: int) -> list[str]:
    more = groups - _MOST_GROUPS
    return [f"  And {counted(more, 'more group')}: --json lists them all."] * (more > 0)


def _counterexample(verdict: Verdict, width: int) -> list[str]:
    if verdict.counterexample is None:
        return []
    scenario = dump_yaml(verdict.counterexample).rstrip("\n").split("\n")
    lines = [f"  {line}" for line in scenario]
    if verdict.added:
        lines.append(f"  # added from the pool: {listed(verdict.added)}")
    return ["Counterexample, oldest first (a scenario that solve replays)", *lines]


def _failure(failure: Failure) -> str:
    want, got = _value(failure.want), _value(failure.got)
    return f"{failure.claim}: the ruling says {want}, but the board gives {got}."


def _value(value: Any) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{key} {_value(part)}" for key, part in value.items() if part != [])
    if isinstance(value, list | tuple):
        return f"[{', '.join(subtype_words([_value(item) for item in value]))}]"
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "none" if value is None else str(value)


def _parting(parting: Parting | None, width: int) -> list[str]:
    if parting is None:
        return []
    told = (
        f"In layer {parting.layer}, the listed board applies {parting.listed or 'nothing more'};"
        f" the counterexample applies {parting.instead or 'nothing more'} instead."
    )
    return ["Where it parts from the listed board", *wrap(told, width, hang=0)]
