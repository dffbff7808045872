"""Checks a ruling against the result of one board."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any

from headjudge.core.names import key
from headjudge.magic.cards.vocabulary import COLORS
from headjudge.magic.layers.result import Result
from headjudge.magic.proofs.verdicts import Failure
from headjudge.magic.scenario.claim_format import (
    Bounds,
    Comparison,
    DependencyClaim,
    ObjectClaim,
    Part,
    Ruling,
)

_LETTERS = {word: letter.lower() for letter, word in COLORS.items()} | {"colorless": "c"}

# Given a comparison and the id of the object that it is made of, the fields to compare with.
Compared = Callable[[Comparison, str], Mapping[str, Any]]


def word(field: str, value: Any) -> Any:
    """Return a value in the form in which claims and results are compared."""
    if not isinstance(value, str) or field in ("controller", "attached_to"):
        return value
    return _LETTERS.get(key(value), key(value)) if field in ("colors", "mana") else key(value)


def claimed_words(want: list[str] | Part | Comparison) -> list[str]:
    return want if isinstance(want, list) else [*want.has, *want.lacks]


def failures(ruling: Ruling, result: Result, compared: Compared | None = None) -> list[Failure]:
    found = [
        *object_failures(ruling.objects, _dumped(result, ruling.objects), compared),
        *_step_failures(ruling, result),
        *_exactly("dies", ruling.dies, _acted_on(result, "graveyard")),
        *_exactly("unattached", ruling.unattached, _acted_on(result, "unattach")),
    ]
    if settled := ruling.settled:
        boards = [result, *(moment.result for moment in result.rounds)]
        last = boards[-1].objects
        permanents = (name for name, state in result.objects.items() if state.zone == "battlefield")
        died = [name for name in permanents if name not in last or last[name].zone != "battlefield"]
        later = object_failures(settled.objects, _dumped(boards[-1], settled.objects))
        later += _exactly("dies", settled.dies, died)
        found += [each.model_copy(update={"claim": f"settled.{each.claim}"}) for each in later]
    return found


def object_failures(
    claims: Mapping[str, ObjectClaim],
    objects: Mapping[str, Mapping[str, Any]],
    compared: Compared | None = None,
) -> list[Failure]:
    """Check claims about objects. A field that an object's mapping lacks is passed over."""
    found = []
    for name, claim in claims.items():
        if name not in objects:
            found.append(Failure(claim=name, want="an object", got=None))
            continue
        view = _view(objects[name])
        for field, want in claim.claimed().items():
            if field not in view:
                continue
            got = view[field]
            if isinstance(want, Comparison):
                assert compared
                want = _adjusted(field, want, _to_compare(field, compared(want, name)))
                got = _to_compare(field, objects[name])
                matches = want == got if field == "counters" else _matches(field, want, got)
            else:
                got = {k: got.count(key(k)) for k in want} if field == "instances" else got
                matches = _matches(field, want, got)
            if not matches:
                is_model = isinstance(want, Part | Bounds)
                stated = want.model_dump(exclude_defaults=True) if is_model else want
                found.append(Failure(claim=f"{name}.{field}", want=stated, got=got))
    return found


def _to_compare(field: str, state: Mapping[str, Any]) -> Any:
    """Our words for two cards' abilities may be alike, so all but keywords go with their card."""
    if field != "abilities":
        return _view(state)[field]
    return [
        each["text"] + f" ({each['origin']})" * bool(each["origin"] and not each["keyword"])
        for each in state[field]
    ]


def _adjusted(field: str, comparison: Comparison, value: Any) -> Any:
    if comparison.plus:
        return f"{comparison.plus} more than none" if value is None else value + comparison.plus
    if not isinstance(value, list):
        return value
    lacked = {word(field, each) for each in comparison.lacks}
    spelt = {word(field, each): each for each in (*comparison.has, *value)}
    return [each for plain, each in spelt.items() if plain not in lacked]


def _dumped(result: Result, names: Iterable[str]) -> dict[str, dict[str, Any]]:
    return {name: result.objects[name].model_dump() for name in names if name in result.objects}


def _view(state: Mapping[str, Any]) -> dict[str, Any]:
    view = dict(state)
    abilities = state.get("abilities")
    if isinstance(abilities, list) and abilities and all(isinstance(a, Mapping) for a in abilities):
        view["abilities"] = [ability.get("text") for ability in abilities]
        if all("origin" in ability for ability in abilities):
            view["abilities_from"] = list(
                dict.fromkeys(a["origin"] for a in abilities if a["origin"])
            )
        if all("keyword" in ability for ability in abilities):
            view["instances"] = [key(a["keyword"]) for a in abilities if a["keyword"]]
    elif abilities == []:
        view |= {"abilities_from": [], "instances": []}
    return view


def _matches(field: str, want: Any, got: Any) -> bool:
    def words(values: Iterable[Any]) -> set[Any]:
        return {word(field, str(value)) for value in values}

    if field == "counters":
        return not miscounted(want, got)
    if isinstance(want, Bounds):
        least, most = (got if each is None else each for each in (want.at_least, want.at_most))
        return got is not None and bool(least <= got <= most)
    if field == "name" and isinstance(want, str) and isinstance(got, str):
        return words(want.split(" // ")) == words(got.split(" // "))
    if not isinstance(want, Part | list):
        return bool(word(field, want) == word(field, got))
    if not isinstance(got, list):
        return False
    if isinstance(want, Part):
        return words(want.has) <= words(got) and not words(want.lacks) & words(got)
    return words(want) == words(got)


def miscounted(want: Mapping[str, int], got: Mapping[str, int]) -> bool:
    """Counts claim only the keys that they name; with none, that there are none."""
    return any(got.get(name, 0) != want.get(name, 0) for name in want or got)


def _exactly(claim: str, want: list[str] | None, got: list[str]) -> list[Failure]:
    return (
        [] if want is None or set(want) == set(got) else [Failure(claim=claim, want=want, got=got)]
    )


def _acted_on(result: Result, action: str) -> list[str]:
    actions = result.state_based_actions
    return list(dict.fromkeys(each.object for each in actions if each.action == action))


def _step_failures(ruling: Ruling, result: Result) -> Iterator[Failure]:
    for want, claims in ((True, ruling.depends), (False, ruling.independent)):
        for claim in claims:
            if _depends(claim, result) != want:
                details = [claim.because, claim.layer and f"layer {claim.layer}"]
                suffix = f" ({', '.join(filter(None, details))})" if any(details) else ""
                text = f"{claim.effect} depends on {claim.depends_on}{suffix}"
                yield Failure(claim=text, want=want, got=not want)
    for layer, effects in ruling.order.items():
        applied = [step.effect for step in result.steps if step.layer == layer]
        rest = iter(applied)
        if not all(effect in rest for effect in effects):
            yield Failure(claim=f"order.{layer}", want=effects, got=applied)
    loops = {frozenset(loop): loop for step in result.steps for loop in step.loops}
    if ruling.loops is not None and set(map(frozenset, ruling.loops)) != loops.keys():
        yield Failure(claim="loops", want=ruling.loops, got=list(loops.values()))
    never = list(dict.fromkeys(each.effect for each in result.never_applied))
    if not set(ruling.never_applied) <= set(never):
        yield Failure(claim="never_applied", want=ruling.never_applied, got=never)


def _depends(claim: DependencyClaim, result: Result) -> bool:
    return any(
        (edge.effect, edge.depends_on) == (claim.effect, claim.depends_on)
        and claim.layer in (None, step.layer)
        and claim.because in (None, *edge.because)
        and claim.part in (None, edge.part)
        and claim.depends_on_part in (None, edge.depends_on_part)
        for step in result.steps
        for edge in step.dependencies
    )
