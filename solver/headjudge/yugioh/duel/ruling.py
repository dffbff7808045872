"""`verify`: compares a file's `expect` with the result."""

from collections.abc import Iterator
from typing import Any

from headjudge.core.asp import Clock
from headjudge.core.errors import Refusal, Stopped, did_you_mean
from headjudge.core.files import Document, Place
from headjudge.core.names import key as name_key
from headjudge.yugioh.duel.result import ChainVerdict, Failure
from headjudge.yugioh.duel.transcript import solve

_SCOPE = "the transcript as written"
_BY_ID = (("where",), ("controller",))  # a card that is missing here is a claim that fails


def verify(document: Document, clock: Clock | None = None) -> ChainVerdict:
    """Tell whether `expect` is a part of the result: mappings by key, lists item by item."""
    try:
        with clock or Clock():
            result = solve(document)
    except Stopped:
        return ChainVerdict(verdict="unknown", scope=_SCOPE, failures=[])
    expect = document.data.get("expect")
    if not expect:
        hint = "Add one, such as: expect: {legal: true}"
        raise Refusal(document.problem(("expect",), 'there is no "expect" to verify', hint))
    failures = list(_failures(document, expect, result.model_dump(mode="json"), ()))
    verdict = "refuted" if failures else "holds"
    return ChainVerdict(verdict=verdict, scope=_SCOPE, failures=failures)


def _failures(document: Document, want: Any, got: Any, place: Place) -> Iterator[Failure]:
    if isinstance(want, dict) and isinstance(got, dict):
        folded = {name_key(key): value for key, value in got.items()}
        for key, value in want.items():
            if name_key(str(key)) not in folded and place not in _BY_ID:
                message, hint = f'unknown key "{key}" in "expect"', did_you_mean(str(key), got)
                raise Refusal(document.problem(("expect", *place, key), message, hint))
            found = got.get(key, folded.get(name_key(str(key))))
            yield from _failures(document, value, found, (*place, str(key)))
    elif isinstance(want, list) and isinstance(got, list) and len(want) == len(got):
        for index, (wanted, found) in enumerate(zip(want, got, strict=True)):
            yield from _failures(document, wanted, found, (*place, index))
    elif not _same(want, got):
        claim = "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in place)
        yield Failure(claim=claim.removeprefix("."), want=want, got=got)


def _same(want: Any, got: Any) -> bool:
    if isinstance(got, str) and isinstance(want, str | int):
        return name_key(str(want)) == name_key(got)
    return bool(want == got)
