"""The verdict on a Magic ruling, for a person."""

from typing import Any

from headjudge.core.files import dump_yaml
from headjudge.core.text import WIDTH, counted, listed, page, wrap
from headjudge.magic.proofs.verdicts import Failure, Parting, Verdict
from headjudge.magic.reports.object_words import subtype_words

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
    return page(
        [
            wrap(verdict.title or "", width, indent=0),
            [_OPENINGS[verdict.verdict], *scope],
            _counterexample(verdict, width),
            failures and ["What fails there", *failures],
            _parting(verdict.parts_at, width),
        ]
    )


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
