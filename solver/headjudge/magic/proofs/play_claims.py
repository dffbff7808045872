"""Checks a ruling against the result of one line of play."""

from collections.abc import Iterator, Mapping

from headjudge.core.names import key
from headjudge.magic.facts.script_facts import mana_counts
from headjudge.magic.plays.result import PlayResult
from headjudge.magic.proofs.claims import Compared, miscounted, object_failures
from headjudge.magic.proofs.verdicts import Failure
from headjudge.magic.scenario.claim_format import CountClaim, Ruling


def play_failures(
    ruling: Ruling, result: PlayResult, compared: Compared | None = None, is_given: bool = False
) -> list[Failure]:
    """A ruling that names neither `legal` nor `illegal` claims that every play is legal.

    What is only given does not.
    """
    speaks_of_legality = not is_given or ruling.legal is not None or ruling.illegal
    objects = {id: result.objects[id].model_dump() for id in ruling.objects if id in result.objects}
    return [
        *(_legality(ruling, result) if speaks_of_legality else ()),
        *object_failures(ruling.objects, objects, compared),
        *_totals(ruling, result),
    ]


def _legality(ruling: Ruling, result: PlayResult) -> Iterator[Failure]:
    want, got = ruling.illegal, result.illegal
    is_legal = want is None if ruling.legal is None else ruling.legal
    if is_legal != result.legal:
        yield Failure(claim="legal", want=is_legal, got=got.message if got else True)
    elif want and got:
        for field in ("play", "rule"):
            if getattr(want, field) not in (None, getattr(got, field)):
                yield Failure(
                    claim=f"illegal.{field}", want=getattr(want, field), got=getattr(got, field)
                )
        if not set(want.by) <= set(got.by):
            yield Failure(claim="illegal.by", want=want.by, got=got.by)


def _totals(ruling: Ruling, result: PlayResult) -> Iterator[Failure]:
    counted: list[tuple[str, Mapping[str, int] | None, Mapping[str, int]]] = [
        ("life", ruling.life or None, result.life),
        ("drawn", ruling.drawn, result.drawn),
        ("triggered", ruling.triggered, result.triggered),
    ]
    for field in ("player_counters", "mana"):
        claims, found = getattr(ruling, field), getattr(result, field)
        counted += [(f"{field}.{player}", want, found[player]) for player, want in claims.items()]
    for claim, want, got in counted:
        if want is not None and miscounted(want, got):
            yield Failure(
                claim=claim, want=want, got={name: got.get(name, 0) for name in want or got}
            )
    if ruling.lost is not None and set(ruling.lost) != set(result.lost):
        yield Failure(claim="lost", want=ruling.lost, got=result.lost)
    if ruling.draw not in (None, result.draw):
        yield Failure(claim="draw", want=ruling.draw, got=result.draw)
    for spell, cost in ruling.costs.items():
        if spell not in result.costs or +mana_counts(cost) != +mana_counts(result.costs[spell]):
            yield Failure(claim=f"costs.{spell}", want=cost, got=result.costs.get(spell))
    for each in ruling.counts:
        if (count := _count(each, result)) != each.count:
            yield Failure(
                claim=f"the number of {each.name} ({each.zone})", want=each.count, got=count
            )


def _count(claim: CountClaim, result: PlayResult) -> int:
    """A split card has each of its names (709.4a)."""

    def names(whole: str | None) -> set[str]:
        return {key(each).removesuffix(" token") for each in (whole or "").split(" // ")}

    return sum(
        names(claim.name) <= names(each.name)
        and each.zone == claim.zone
        and claim.controller in (None, each.controller)
        and claim.owner in (None, each.owner)
        for each in result.objects.values()
    )
