"""Each question of the page, put to the library."""

from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from headjudge.core.asp import Clock
from headjudge.core.errors import Refusal
from headjudge.magic.layers.readings import named_reading
from headjudge.magic.scenario.entries import read_board
from headjudge.magic.solving.solve import solve, solve_board
from headjudge.web import scenarios
from headjudge.web.requests import Asked, Question
from headjudge.web.scenarios import PageDocument
from headjudge.web.views import board, duel, searches

if TYPE_CHECKING:
    from headjudge.magic.explain.explanation import Explanation

_ORDER_SECONDS = 2  # a browser lets a page copy only shortly after a click


def _document(asked: Asked) -> PageDocument:
    # No function is given a `reading`, which may be a path. A scenario's own can only be a name.
    return PageDocument(asked.scenario)


def _open(asked: Asked, _: Clock) -> Any:
    if asked.text is not None:
        return scenarios.from_text(asked.text)
    return scenarios.in_full(_document(asked))


def _solve(asked: Asked, _: Clock) -> Any:
    result = solve(_document(asked), partial=asked.partial)

    def under(reading: str) -> Any:
        try:
            listed = read_board(_document(asked))
            return solve_board(listed, named_reading(reading), partial=asked.partial)
        except Refusal as refusal:
            return refusal

    return board.view(result, {reading: under(reading) for reading in result.contested})


def _explained(asked: Asked, seconds: float = 0, **about: Any) -> "Explanation":
    """`seconds` are for the question whether the order matters."""
    from headjudge.magic.explain.explain import explain

    return explain(_document(asked), clock=Clock(seconds), **about)


def _journey(asked: Asked, _: Clock) -> Any:
    return next(iter(_explained(asked, object=asked.object).journeys.values()), [])


def _why_not(asked: Asked, _: Clock) -> Any:
    return _explained(asked, why_not=asked.pair).why_not


def _markdown(asked: Asked, _: Clock) -> Any:
    from headjudge.magic.reports.explanation_report import as_markdown

    return as_markdown(_explained(asked, _ORDER_SECONDS))


def _outcomes(asked: Asked, clock: Clock) -> Any:
    from headjudge.magic.proofs.outcomes import outcomes

    return searches.outcomes(outcomes(_document(asked), reading=None, clock=clock))


def _verify(asked: Asked, clock: Clock) -> Any:
    from headjudge.magic.proofs.verify import verify

    verdict = verify(_document(asked), reading=None, any_order=asked.any_order, clock=clock)
    return verdict.model_dump(mode="json")


def _quiz(asked: Asked, clock: Clock) -> Any:
    from headjudge.magic.exports.quiz import question
    from headjudge.magic.generate import start

    for scenario in start(asked.want, seed=asked.seed, clock=clock):
        with suppress(Refusal):  # there is nothing to ask about this one
            return searches.quiz(question(scenario), scenarios.in_full(PageDocument(scenario)))
    raise Refusal("no such board was found")


ANSWERS: dict[Question, Callable[[Asked, Clock], Any]] = {
    "open": _open,
    "yaml": lambda asked, _: scenarios.as_yaml(asked.scenario),
    "solve": _solve,
    "journey": _journey,
    "why_not": _why_not,
    "markdown": _markdown,
    "outcomes": _outcomes,
    "verify": _verify,
    "quiz": _quiz,
    "duel": lambda asked, _: duel.view(_document(asked)),
}
