"""`verify` for a scenario with `for`: a ruling about every card that fits."""

import json
from collections import defaultdict
from collections.abc import Hashable, Sequence
from dataclasses import replace
from itertools import product
from math import prod
from pathlib import Path

from headjudge.core import switches
from headjudge.core.asp import Clock, in_time
from headjudge.core.errors import Refusal, SolverBug, Stopped
from headjudge.core.files import Document
from headjudge.magic.layers.readings import find_reading
from headjudge.magic.proofs import verify as of_boards
from headjudge.magic.proofs.verdicts import Cause, Instances, Skipped, Verdict
from headjudge.magic.rulings import ranges
from headjudge.magic.rulings.classes import OTHER_CLAIMS, Classes
from headjudge.magic.rulings.deciding import Decided, Keys, decide, one_of_each
from headjudge.magic.rulings.instance import Batch, Decision, Decisions, Names, Question
from headjudge.magic.rulings.ranges import Candidate, Ranges
from headjudge.magic.scenario.file_format import Scenario
from headjudge.magic.scenario.sources import has_plays
from headjudge.magic.work.store import Store
from headjudge.magic.work.workshop import Working, Workshop

MAX_INSTANCES = 1_000_000
MAX_SOLVED = 40_000
_IN_A_BATCH, _IN_A_BATCH_OF_PLAYS = 30, 5
_FEW_BATCHES = 3  # are done sooner than a worker starts
_SAMPLES = 20  # instances that are read before a fault is laid to the file

Instance = tuple[Candidate, ...]


def verify_every_card(
    document: Document,
    *,
    reading: str | None,
    any_order: bool,
    cross_check: bool,
    clock: Clock,
    working: Working,
    reads_files: bool,
) -> Verdict:
    """Only with `reads_files` may a variable range over a deck list that is in a file."""
    scenario = document.validate(Scenario)
    data = scenario.model_dump(mode="json", exclude_unset=True, exclude={"for_"})
    question = Question(json.dumps(data), tuple(scenario.for_), reading, any_order)
    for variable in question.template().unused:
        hint = "Put it where a card's name would be."
        raise Refusal(document.problem(("for", variable), f"{variable} is not used", hint))
    try:
        with clock:
            survey = _Survey(document, scenario, question, reads_files)
            keys, claims = survey.classes(cross_check, clock)
    except Stopped:
        return Verdict(verdict="unknown", scope="no card was tried", title=scenario.title)
    size = _IN_A_BATCH_OF_PLAYS if has_plays(document) else _IN_A_BATCH
    count = len(one_of_each(keys, range(len(keys)), set()))
    survey.check_size(count, MAX_SOLVED, "that must be solved one by one")
    if count <= size * _FEW_BATCHES:
        working = replace(working, workers=1, store=working.store if count > size else None)
    own = [Path(each.file) for each in [find_reading(reading or "default")] if not each.is_built_in]
    with Workshop(Store(working.store, own), clock, working.workers, working.scheduler) as shop:

        def solve(numbers: list[int]) -> list[Decision | None]:
            names = [_names(survey.instances[number]) for number in numbers]
            runs = [tuple(names[start : start + size]) for start in range(0, len(names), size)]
            doing = f"{len(keys):,} instances, of which {len(names):,} are being solved"
            done = shop.do([Batch(question, run, cross_check) for run in runs], Decisions, doing)
            found: list[Decision | None] = []
            for run, answer in zip(runs, done, strict=True):
                found += answer.each if answer else [None] * len(run)
            return found

        decided = decide(keys, claims, solve)
    return survey.verdict(decided, cross_check)


def _names(instance: Instance) -> Names:
    return tuple((each.name, " // ".join(str(f.name) for f in each.faces)) for each in instance)


class _Survey:
    def __init__(
        self, document: Document, scenario: Scenario, question: Question, reads_files: bool
    ) -> None:
        self._document, self._scenario, self._question = document, scenario, question
        finder = Ranges(document, scenario, reads_files)
        self._ranges = [finder.of(*each) for each in scenario.for_.items()]
        self.check_size(prod(map(len, self._ranges)), MAX_INSTANCES, "in all")
        self.instances: list[Instance] = _simplest_first(self._ranges)

    def check_size(self, count: int, limit: int, which: str) -> None:
        if count > limit:
            message = f"the ruling has {count:,} instances {which}, and the limit is {limit:,}"
            hint = 'Narrow a variable, as with "legal", "layer" or "cards".'
            raise Refusal(self._document.problem(("for",), message, hint))

    def classes(self, cross_check: bool, clock: Clock) -> tuple[list[Keys], list[str]]:
        """Return each instance's class for each claim, and those claims."""
        classes = self._read_sample()
        if not classes or cross_check or not switches.is_on("classes"):
            return [(number,) for number in range(len(self.instances))], [OTHER_CLAIMS]
        clock.report(f"sorting {len(self.instances):,} instances into classes")
        numbers: dict[Hashable, int] = {}
        keys = [
            tuple(numbers.setdefault(key, len(numbers)) for key in classes.of(instance))
            for instance in in_time(self.instances)
        ]
        return list(keys), classes.claims

    def _read_sample(self) -> Classes | None:
        """A fault that is there whatever the cards is the file's, and is told with its line."""
        question, faults = self._question, []
        template = question.template()
        for instance in self.instances[:: len(self.instances) // _SAMPLES + 1]:
            data = template.filled(dict(zip(question.variables, _names(instance), strict=True)))
            document = replace(self._document, data=data)
            try:
                if has_plays(document):
                    from headjudge.magic.proofs.play_proofs import check_readable

                    check_readable(document, question.reading, question.any_order)
                    return None  # plays may read all of a card, so no two are alike
                space, claims = of_boards.read(document, question.reading, question.any_order)
                return Classes(template, space.typed, claims, space.reading)
            except Refusal as refusal:
                faults.append(refusal)
        raise faults[0]

    def verdict(self, decided: Sequence[Decided | None], cross_check: bool) -> Verdict:
        by_status: defaultdict[str, list[tuple[int, Decided]]] = defaultdict(list)
        for number, each in enumerate(decided):
            if each:
                by_status[each.decision.status].append((number, each))
        untried = decided.count(None)
        instances = Instances(**{status: len(found) for status, found in by_status.items()})
        skipped = [self._skipped(*each) for each in by_status["skipped"]]
        if not (shown := by_status["refuted"] or by_status["held"]) and not untried:
            raise self._nothing_inside(instances, skipped)
        verdict = self._verdict_of(shown[0][1]) if shown else Verdict(verdict="unknown", scope="")
        is_open = untried or (skipped and not self._scenario.only_understood)
        return verdict.model_copy(
            update={
                "verdict": "refuted" if instances.refuted else "unknown" if is_open else "holds",
                "title": self._scenario.title,
                "scope": self._scope(verdict.scope, instances, untried),
                "instances": instances,
                "exceptions": [self._assignment(number) for number, _ in by_status["refuted"]],
                "causes": self._causes(by_status["refuted"]),
                "skipped": skipped + verdict.skipped,
                "untried": untried,
                "cross_checked": len(decided) - untried if cross_check else None,
            }
        )

    def _verdict_of(self, decided: Decided) -> Verdict:
        """Prove or refute one instance as a user would."""
        if decided.decision.verdict:
            return decided.decision.verdict
        with Clock() as clock:
            documents = list(self._question.documents(_names(self.instances[decided.by])))
            verdict = self._question.verdict(documents[decided.decision.way], clock)
        if (verdict.verdict == "refuted") != (decided.decision.status == "refuted"):
            raise SolverBug("an instance of the ruling is decided otherwise when taken by itself")
        return verdict

    def _assignment(self, number: int) -> dict[str, str]:
        names = (each.name for each in self.instances[number])
        return dict(zip(self._question.variables, names, strict=True))

    def _skipped(self, number: int, decided: Decided) -> Skipped:
        reason = decided.decision.reason
        for solved, own in zip(self.instances[decided.by], self.instances[number], strict=True):
            for theirs, ours in zip(solved.card.faces, own.card.faces, strict=False):
                reason = reason.replace(str(theirs.name), str(ours.name))
        return Skipped(assignment=self._assignment(number), reason=reason)

    def _causes(self, refuted: list[tuple[int, Decided]]) -> list[Cause]:
        causes: dict[Hashable, Cause] = {}
        for number, (decision, _, claim) in refuted:
            failure = next((f for f in decision.failures if f.claim == claim), decision.failures[0])
            effects = decision.effects.get(failure.claim, [])
            cause = Cause(failure=failure, effects=effects, exceptions=[])
            cause = causes.setdefault((failure.claim, *effects), cause)
            cause.exceptions.append(self._assignment(number))
        return sorted(causes.values(), key=lambda cause: -len(cause.exceptions))

    def _scope(self, of_one: str, instances: Instances, untried: int) -> str:
        described = zip(self._scenario.for_.items(), self._ranges, strict=True)
        told = [ranges.in_words(*each, len(cards)) for each, cards in described]
        if instances.skipped:
            told.append(f"{instances.skipped:,} could not be answered, and nothing is said of them")
        if untried:
            told.append(f"the search was stopped with {untried:,} not yet tried")
        if any(each.layer or each.static for each in self._scenario.for_.values()):
            told.append("wording that is not understood gives a card no layer")
        told.append(
            "each card is face up, with each choice, host and original that its entry leaves"
            " open, and each single mode that takes the given targets"
        )
        told.append("not tried: other facts than of how it was cast or entered")
        told.append("a board does not show the counters and tokens that it would enter with")
        return "; ".join(told) + f"; for each, as for the simplest: {of_one}" * bool(of_one)

    def _nothing_inside(self, instances: Instances, skipped: list[Skipped]) -> Refusal:
        message = (
            f"the ruling says nothing: of its instances, {instances.outside:,} are outside it, "
            f"and {instances.skipped:,} could not be answered"
        )
        hint = 'An instance is outside if "given" is false of it, or its card cannot be there.'
        if skipped:
            hint = f"With {' and '.join(skipped[0].assignment.values())}: {skipped[0].reason}"
        return Refusal(self._document.problem(("for",), message, hint))


def _simplest_first(each_range: list[list[Candidate]]) -> list[Instance]:
    places = sorted(product(*(range(len(cards)) for cards in each_range)), key=sum)
    return [tuple(map(list.__getitem__, each_range, each)) for each in places]
