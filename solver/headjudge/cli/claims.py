"""A ruling as it is typed after `--expect`, `--given` and `--for`."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import reduce
from typing import Any

from headjudge.core.errors import Problem, Refusal, did_you_mean
from headjudge.core.files import parse_yaml
from headjudge.magic.scenario.claim_format import ObjectClaim

_CLAIM = re.compile(r"(?P<id>[^=]+)\.(?P<field>\w+)\s*(?P<sign>[-+<>]?=)(?P<value>.*)")
_OF_PLAYS = ("life", "drawn", "triggered", "costs")  # as in `you.life=17`
_RANGE = re.compile(r"(?P<variable>[^=.]+)(?P<keys>(\.\w+)*)\s*(=(?P<value>.*))?")
_PARTS = {"+=": "has", "-=": "lacks"}
_BOUNDS = {">=": "at_least", "<=": "at_most"}


def read_claims(claims: Sequence[str], option: str = "--expect") -> dict[str, Any]:
    """Return the `expect` for claims such as `Steam Vents.subtypes=Mountain`."""
    with _typed_after(option):
        return _ruling(claims)


def read_ranges(ranges: Sequence[str]) -> dict[str, Any]:
    """Return the `for` for ranges such as `X.types=Creature` and `X.unless.colors=R`."""
    variables: dict[str, Any] = {}
    with _typed_after("--for"):
        for typed in ranges:
            found = _RANGE.fullmatch(typed.strip())
            if not found or (found["keys"] and not found["value"]):
                hint = "For example: --for X.types=Creature"
                raise _refusal(f'"{typed}" is not of the form VARIABLE.KEY=VALUE', hint)
            path: list[str] = [found["variable"].strip(), *found["keys"].lower().split(".")[1:]]
            *outer, last = path
            holder = reduce(lambda mapping, name: mapping.setdefault(name, {}), outer, variables)
            if not isinstance(holder, dict) or last in holder:
                raise _refusal(f'"{typed}" repeats a key', "Give several words with commas.")
            holder[last] = _described(last, (found["value"] or "{}").strip())
    return variables


def _described(name: str, value: str) -> Any:
    """Card names have commas, so several go in brackets."""
    if value.startswith(("{", "[")):
        return parse_yaml(value, "").data
    return value if name in ("cards", "static") else _words(value)


def _words(value: str) -> list[str]:
    return [word.strip() for word in value.strip("[]").split(",") if word.strip()]


def _ruling(claims: Sequence[str]) -> dict[str, Any]:
    objects: dict[str, dict[str, Any]] = {}
    ruling: dict[str, Any] = {}
    for claim in claims:
        if not (found := _CLAIM.fullmatch(claim.strip())):
            hint = "For example: --expect 'Steam Vents.subtypes=Mountain'"
            raise _refusal(f'"{claim}" is not of the form ID.FIELD=VALUE', hint)
        id, field, value = found["id"].strip(), found["field"].lower(), found["value"].strip()
        if field not in _OF_PLAYS or found["sign"] != "=":
            _add(objects.setdefault(id, {}), field, found["sign"], value)
        elif ruling.setdefault(field, {}).setdefault(id, value) != value:
            raise _refusal(f'"{field}" is claimed twice of {id}')
    return {"objects": objects, **ruling}


def _add(fields: dict[str, Any], field: str, sign: str, value: str) -> None:
    known = ObjectClaim.model_fields
    if field not in known:
        hint = did_you_mean(field, known) or f"The fields are {', '.join(known)}."
        raise _refusal(f'an object has no field "{field}"', hint)
    is_set = known[field].default == []
    if sign in _PARTS and not is_set:
        raise _refusal(f'"{field}" has one value, so it takes "=", not "{sign}"')
    earlier = fields.get(field, {})
    if field in fields and (
        sign == "=" or not isinstance(earlier, dict) or _BOUNDS.get(sign) in earlier
    ):
        raise _refusal(f'"{field}" is claimed twice of one object')
    if sign in _PARTS:
        fields.setdefault(field, {}).setdefault(_PARTS[sign], []).extend(_words(value))
    elif sign in _BOUNDS:
        fields.setdefault(field, {})[_BOUNDS[sign]] = value
    elif value.startswith("{"):
        fields[field] = parse_yaml(value, "").data
    elif is_set:
        fields[field] = _words(value)
    else:
        fields[field] = None if value in ("", "null") else value


def _refusal(message: str, hint: str | None = None) -> Refusal:
    return Refusal(Problem(message, hint=hint))


@contextmanager
def _typed_after(option: str) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise Refusal(
            *(Problem(p.message, option, hint=p.hint) for p in refusal.problems)
        ) from None
