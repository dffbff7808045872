"""What the searches found: outcomes, or a question for the quiz."""

from typing import TYPE_CHECKING

from headjudge.magic.proofs.verdicts import Outcomes
from headjudge.web.views.board import differing_rows
from headjudge.web.views.objects import View

if TYPE_CHECKING:
    from headjudge.magic.exports.quiz import Question


def outcomes(found: Outcomes) -> View:
    answers = [outcome.objects for outcome in found.outcomes]
    return {
        "scope": found.scope,
        "complete": found.complete,
        "outcomes": [
            {"when": outcome.when, "rows": rows, "example": outcome.example}
            for outcome, rows in zip(found.outcomes, differing_rows(answers), strict=True)
        ],
    }


def quiz(question: "Question", scenario: View) -> View:
    return {
        "prompt": question.prompt,
        "choices": question.choices,
        "right": question.answer,
        "why": question.why,
        "scenario": scenario,
    }
