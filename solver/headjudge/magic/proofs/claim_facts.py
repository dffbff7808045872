"""A ruling as facts for `search/claims.lp`."""

from collections.abc import Iterator
from typing import Any

from headjudge.core.asp import Fact, Program, term
from headjudge.magic.cards.vocabulary import SUBTYPES
from headjudge.magic.facts import predicates as p
from headjudge.magic.facts.wordings import Wordings
from headjudge.magic.layers.board_facts import name_of
from headjudge.magic.layers.states import FIELDS, keyword_of
from headjudge.magic.layers.trace import part_order
from headjudge.magic.proofs import search_predicates as q
from headjudge.magic.proofs.claims import word
from headjudge.magic.scenario.claim_format import ObjectClaim, Part, Ruling


def stated_facts(ruling: Ruling) -> Iterator[Fact]:
    """Yield what a ruling says, whatever the board."""
    for name, claim in ruling.objects.items():
        yield q.ClaimedObject(name)
        yield from _object_facts(name, claim)
    yield from _step_facts(ruling)
    for action, names in ((term("graveyard"), ruling.dies), (term("unattach"), ruling.unattached)):
        if names is not None:
            yield q.ClaimsActions(action)
            yield from (q.ActionClaim(action, name) for name in names)


def claim_facts(ruling: Ruling, program: Program, wordings: Wordings) -> Iterator[Fact]:
    """The program must be grounded: only the values that a run can end with are spelled out."""
    yield from stated_facts(ruling)
    finals = (atom for atom in program.possible(p.Final) if atom.object in ruling.objects)
    for aspect, value in dict.fromkeys((atom.aspect, atom.value) for atom in finals):
        if aspect == "creature_type" and value == "others":
            types = SUBTYPES["creature_type"]
            yield from (q.CreatureTypeShownAs(each, word("subtypes", each)) for each in types)
            continue
        for field, shown in _shown(aspect, value, wordings):
            yield q.ShownAs(aspect, value, field, word(field, shown))
    if any(c.part or c.depends_on_part for c in (*ruling.depends, *ruling.independent)):
        effects = dict.fromkeys(atom.effect for atom in program.possible(p.Sighted))
        yield from (q.PartRank(e, rank) for rank, e in enumerate(sorted(effects, key=part_order)))


def _object_facts(name: str, claim: ObjectClaim) -> Iterator[Fact]:
    for field in sorted(claim.model_fields_set):
        want = getattr(claim, field)
        if field == "instances":
            yield from (q.MustCount(name, word(field, each), n) for each, n in want.items())
        elif isinstance(want, Part):
            yield from (q.MustShow(name, field, word(field, each)) for each in want.has)
            yield from (q.MustLack(name, field, word(field, each)) for each in want.lacks)
        else:
            values = [] if want is None else want if isinstance(want, list) else [want]
            values = want.split(" // ") if field == "name" and want else values
            yield q.Exactly(name, field)
            yield from (q.MustShow(name, field, word(field, each)) for each in values)


def _shown(aspect: str, value: Any, wordings: Wordings) -> Iterator[tuple[str, Any]]:
    field = FIELDS.get(aspect, str(aspect))
    if aspect == "ability":
        ability = wordings.instance(value)
        yield field, "some"
        if ability.origin:
            yield "abilities_from", ability.origin
        if keyword := keyword_of(ability):
            yield "keywords", keyword
    elif aspect != "wording":
        yield field, value if isinstance(value, int) else name_of(value)


def _step_facts(ruling: Ruling) -> Iterator[Fact]:
    signed = [*(("yes", c) for c in ruling.depends), *(("no", c) for c in ruling.independent)]
    for number, (sign, claim) in enumerate(signed):
        yield q.DependencyClaim(number, term(sign), claim.effect, claim.depends_on)
        details = {
            "layer": claim.layer,
            "clause": claim.because and term(claim.because),
            "part": claim.part,
            "other_part": claim.depends_on_part,
        }
        yield from (
            q.Claimed(number, term(what), v) for what, v in details.items() if v is not None
        )
    for layer, entries in ruling.order.items():
        yield from (q.OrderClaim(layer, place, entry) for place, entry in enumerate(entries))
    if ruling.loops is not None:
        yield q.ClaimsLoops()
        yield from (q.LoopClaim(n, entry) for n, loop in enumerate(ruling.loops) for entry in loop)
    yield from map(q.NeverClaim, ruling.never_applied)
