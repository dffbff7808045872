"""Each question of the page, put to the library."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from headjudge import api
from headjudge.core.asp import Clock
from headjudge.core.errors import Refusal
from headjudge.core.messages import language
from headjudge.magic.layers.readings import named_reading
from headjudge.magic.layers.result import Result
from headjudge.magic.scenario.sources import game_of, has_plays, has_variables
from headjudge.magic.solving.solve import solve_board, without_ruling
from headjudge.web import scenarios
from headjudge.web.requests import Asked, Question
from headjudge.web.scenarios import PageDocument, board_of
from headjudge.web.views import board, duel, playable, plays, quiz, report, searches
from headjudge.web.views.names import in_words

if TYPE_CHECKING:
    from headjudge.magic.explain.explanation import Explanation

_ORDER_SECONDS = 2  # a browser lets a page copy only shortly after a click


def _document(asked: Asked) -> PageDocument:
    # No function is given a `reading` of the request's, which may be a path. A scenario's own can
    # only be a name.
    return PageDocument(asked.scenario)


def _board(asked: Asked) -> tuple[PageDocument, dict[str, str]]:
    """Return one Magic board, and the card that stands on it for each variable."""
    game_of(_document(asked), "magic")
    if not has_variables(_document(asked)):
        return _document(asked), {}
    from headjudge.web.instances import sample

    scenario, cards = sample(asked.scenario)
    return PageDocument(scenario), cards


def _open(asked: Asked, _: Clock) -> Any:
    if asked.text is not None:
        with api.naming_other_game():
            return scenarios.from_text(asked.text, asked.with_faults)
    return scenarios.in_full(_document(asked), with_faults=True)  # a link may be half edited


def _solve(asked: Asked, _: Clock) -> Any:
    document, cards = _board(asked)
    result = api.solve(document, game="magic", partial=asked.partial)
    listed = board_of(without_ruling(document))

    def under(reading: str) -> Result | Refusal:
        try:
            if has_plays(document):
                return api.solve(document, game="magic", reading=reading, partial=asked.partial)
            return solve_board(listed, named_reading(reading), partial=asked.partial)
        except Refusal as refusal:
            return refusal

    others = {reading: under(reading) for reading in result.contested}
    return board.view(listed, result, others) | {"sample": cards}


def _explained(asked: Asked, seconds: float = 0, **about: Any) -> "Explanation":
    """`seconds` are for the question whether the order matters."""
    from headjudge.magic.explain.explain import explain

    return explain(_board(asked)[0], clock=Clock(seconds), **about)


def _journey(asked: Asked, _: Clock) -> Any:
    explanation = _explained(asked, object=asked.object)
    lines = next(iter(explanation.journeys.values()), []) + plays.missed(explanation)
    return in_words(lines, board_of(_document(asked)))


def _why_not(asked: Asked, _: Clock) -> Any:
    return in_words(_explained(asked, why_not=asked.pair).why_not, board_of(_document(asked)))


def _markdown(asked: Asked, _: Clock) -> Any:
    from headjudge.magic.reports.explanation_report import as_markdown

    with language(asked.language):
        return as_markdown(_explained(asked, _ORDER_SECONDS))


def _report(asked: Asked, _: Clock) -> Any:
    with language(asked.language):
        return report.view(_explained(asked, _ORDER_SECONDS))


def _ways(asked: Asked, _: Clock) -> Any:
    return plays.ways_to_choose(_board(asked)[0].data, asked.choice, asked.partial)


def _exception(asked: Asked, clock: Clock) -> Any:
    from headjudge.web.instances import exception

    return exception(asked.scenario, asked.assignment, clock)


def _outcomes(asked: Asked, clock: Clock) -> Any:
    document, _ = _board(asked)
    found = api.search_outcomes(document, clock, reading=None, links=None, goal=None)
    return searches.outcomes(document, found)


def _verify(asked: Asked, clock: Clock) -> Any:
    document, any_order = _document(asked), asked.any_order
    game_of(document, "magic")
    found = api.search_verdict(
        document, clock, reading=None, any_order=any_order, cross_check=False
    )
    return searches.verdict(document, found, any_order)


ANSWERS: dict[Question, Callable[[Asked, Clock], Any]] = {
    "open": _open,
    "yaml": lambda asked, _: scenarios.as_yaml(asked.scenario),
    "solve": _solve,
    "journey": _journey,
    "why_not": _why_not,
    "markdown": _markdown,
    "outcomes": _outcomes,
    "verify": _verify,
    "exception": _exception,
    "ways": _ways,
    "report": _report,
    "quiz": quiz.view,
    "duel": lambda asked, _: duel.view(asked.scenario),
    "playable": lambda asked, _: playable.view(asked.scenario, asked.object),
}
