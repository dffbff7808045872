"""Decides a ruling for one card in the place of each variable."""

import json
from collections.abc import Iterator, Sequence
from contextlib import nullcontext
from dataclasses import dataclass, replace
from typing import Literal

from headjudge.core.asp import Clock
from headjudge.core.errors import Refusal
from headjudge.core.files import Document
from headjudge.core.model import Model
from headjudge.magic.cards.scripting import scripting
from headjudge.magic.layers.result import Result
from headjudge.magic.proofs import verify as of_boards
from headjudge.magic.proofs.ahead import solve_ahead
from headjudge.magic.proofs.judge import Judge, NothingGiven
from headjudge.magic.proofs.large_pool import parts_of
from headjudge.magic.proofs.ruling import check_parts
from headjudge.magic.proofs.verdicts import Failure, Verdict
from headjudge.magic.rulings.open_ways import boards_of
from headjudge.magic.rulings.template import Template
from headjudge.magic.scenario.entries import read_board
from headjudge.magic.scenario.options import NothingToResolve
from headjudge.magic.scenario.sources import has_plays
from headjudge.magic.solving.solve import reading_of

Names = tuple[tuple[str, str], ...]  # for each variable, of its card and of the face that it shows
Way = Judge | Document | Refusal  # a document is verified as a user would

_ALTERED_AS = {
    **dict.fromkeys(("power", "toughness", "base_power", "base_toughness"), "size"),
    **dict.fromkeys(("keywords", "instances", "mana", "abilities_from"), "abilities"),
}


class Decision(Model):
    status: Literal["held", "refuted", "outside", "skipped"]
    way: int = 0  # the number of a board that shows it
    failures: list[Failure] = []
    effects: dict[str, list[str]] = {}  # by claim, the variables' own that change what it claims
    verdict: Verdict | None = None  # on that board, if it was verified as a user would
    reason: str = ""  # why it was skipped


class Decisions(Model):
    each: list[Decision]


@dataclass(frozen=True)
class Question:
    scenario: str  # as JSON, without `for`
    variables: tuple[str, ...]
    reading: str | None
    any_order: bool

    def template(self) -> Template:
        return Template(json.loads(self.scenario), list(self.variables))

    def documents(self, names: Names) -> Iterator[Document]:
        """Yield the scenario for these cards, once for each way in which they can be there."""
        template = self.template()
        document = Document(template.filled(dict(zip(self.variables, names, strict=True))))
        with scripting() if has_plays(document) else nullcontext():
            board = read_board(document)
            ways = list(boards_of(board, reading_of(board, self.reading), template.places))
        for way in ways:
            yield replace(document, data=document.data | way) if way else document

    def verdict(self, document: Document, clock: Clock, cross_check: bool = False) -> Verdict:
        if has_plays(document):
            from headjudge.magic.proofs.play_proofs import verify_plays as verify
        else:
            verify = of_boards.verify
        return verify(
            document,
            reading=self.reading,
            any_order=self.any_order,
            cross_check=cross_check,
            clock=clock,
        )


@dataclass(frozen=True)
class Batch:
    """A piece of work for a `Workshop`."""

    question: Question
    instances: tuple[Names, ...]
    cross_check: bool

    def run(self, clock: Clock) -> Decisions:
        each_ways = list(map(self._ways, self.instances))
        solve_ahead([way for ways in each_ways for way in ways if isinstance(way, Judge)])
        return Decisions(each=[self._decide(ways, clock) for ways in each_ways])

    def _ways(self, names: Names) -> list[Way]:
        question = self.question
        try:
            return [
                document
                if self.cross_check or has_plays(document)
                else Judge(*of_boards.read(document, question.reading, question.any_order))
                for document in question.documents(names)
            ]
        except Refusal as refusal:
            return [refusal]

    def _decide(self, ways: list[Way], clock: Clock) -> Decision:
        """One way that refutes it is enough. Otherwise each must be answered."""
        held, refusals = [], []
        for number, way in enumerate(ways):
            try:
                decision = self._decide_way(way, clock).model_copy(update={"way": number})
            except (NothingGiven, NothingToResolve):
                continue
            except Refusal as refusal:
                refusals.append(refusal)
                continue
            if decision.failures:
                return decision
            held.append(decision)
        if held:  # a mode that takes other targets than the entry gives is none of its ways
            refusals = [each for each in refusals if each.problems[0].needs != "targets"]
        if refusals:
            return Decision(status="skipped", reason=refusals[0].problems[0].message)
        return held[0] if held else Decision(status="outside")

    def _decide_way(self, way: Way, clock: Clock) -> Decision:
        if isinstance(way, Refusal):
            raise way
        if isinstance(way, Document):
            verdict = self.question.verdict(way, clock, self.cross_check)
            clock.check()
            failures = verdict.failures
            return Decision(
                status="refuted" if failures else "held", failures=failures, verdict=verdict
            )
        space, claims = way.space, way.claims
        if any(each.part or each.depends_on_part for each in claims.expect.independent):
            check_parts(space.typed, claims, way.solved(space.typed.items, traced=True).result)
        if (found := of_boards.counterexample(way, parts_of(space, claims), clock)) is None:
            return Decision(status="held")
        failures, variables = way.failures(found), self.question.variables
        own = (a for item in found if item.id in variables for a in item.abilities())
        if not any(ability.effects or ability.options for ability in own):
            return Decision(status="refuted", failures=failures)
        traced = way.solved(found, traced=True).result
        effects = {each.claim: _own_effects(traced, each, variables) for each in failures}
        return Decision(status="refuted", failures=failures, effects=effects)


def _own_effects(result: Result, failure: Failure, variables: Sequence[str]) -> list[str]:
    id, _, field = failure.claim.rpartition(".")
    texts = (
        step.text
        for step in result.steps
        for each in step.alterations
        if step.effect in variables
        and id in each.objects
        and _ALTERED_AS.get(each.field, each.field) == _ALTERED_AS.get(field, field)
    )
    return list(dict.fromkeys(texts))
