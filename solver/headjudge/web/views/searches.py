"""What the searches found: outcomes, a verdict, or a question for the quiz."""

from typing import TYPE_CHECKING

from headjudge.output.objects import aspects
from headjudge.output.verdict import _OPENINGS, _failure, _parting
from headjudge.questions.answers import Outcomes, Verdict
from headjudge.web.views.board import differences
from headjudge.web.views.objects import View

if TYPE_CHECKING:
    from headjudge.exports.quiz import Question

_ONE_LINE = 100_000  # columns


def outcomes(found: Outcomes) -> View:
    answers = [{each: aspects(state) for each, state in o.objects.items()} for o in found.outcomes]
    return {
        "scope": found.scope,
        "complete": found.complete,
        "outcomes": [
            {"when": outcome.when, "rows": rows, "example": outcome.example}
            for outcome, rows in zip(found.outcomes, differences(answers), strict=True)
        ],
    }


def verdict(found: Verdict) -> View:
    return {
        "verdict": found.verdict,
        "heading": _OPENINGS[found.verdict],
        "scope": found.scope,
        "failures": list(map(_failure, found.failures)),
        "parting": "".join(_parting(found.parts_at, _ONE_LINE)[1:]).strip(),
        "added": found.added,
        "counterexample": found.counterexample,
    }


def quiz(question: "Question", scenario: View) -> View:
    return {
        "prompt": question.prompt,
        "choices": question.choices,
        "right": question.answer,
        "why": question.why,
        "scenario": scenario,
    }
