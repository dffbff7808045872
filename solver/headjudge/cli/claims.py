"""A ruling as it is typed after `--expect`."""

import re
from collections.abc import Sequence
from typing import Any

from headjudge.core.errors import Problem, Refusal, did_you_mean
from headjudge.magic.scenario.file_format import ObjectClaim

_CLAIM = re.compile(r"(?P<id>[^=]+)\.(?P<field>\w+)\s*(?P<sign>[+-]?=)(?P<value>.*)")
_OF_PLAYS = ("life", "drawn", "triggered", "costs")  # as in `you.life=17`
_PARTS = {"+=": "has", "-=": "lacks"}


def read_claims(claims: Sequence[str]) -> dict[str, Any]:
    """Return the `expect` for claims such as `Steam Vents.subtypes=Mountain`."""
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
    words = [word.strip() for word in value.strip("[]").split(",") if word.strip()]
    if sign in _PARTS and not is_set:
        raise _refusal(f'"{field}" has one value, so it takes "=", not "{sign}"')
    if field in fields and not (sign in _PARTS and isinstance(fields[field], dict)):
        raise _refusal(f'"{field}" is claimed twice of one object')
    if sign in _PARTS:
        fields.setdefault(field, {}).setdefault(_PARTS[sign], []).extend(words)
    elif is_set:
        fields[field] = words
    else:
        fields[field] = None if value in ("", "null") else value


def _refusal(message: str, hint: str | None = None) -> Refusal:
    return Refusal(Problem(message, "--expect", hint=hint))
