"""Each question of the page, put to the library."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from headjudge import api
from headjudge.core.asp import Clock
from headjudge.core.errors import Refusal
from headjudge.magic.layers.readings import named_reading
from headjudge.magic.layers.result import Result
from headjudge.magic.scenario.sources import game_of, has_plays
from headjudge.magic.solving.solve import solve_board, without_ruling
from headjudge.web import scenarios
from headjudge.web.requests import Asked, Question
from headjudge.web.scenarios import PageDocument, board_of
from headjudge.web.views import board, duel, playable, plays, quiz, searches
from headjudge.web.views.names import in_words

if TYPE_CHECKING:
    from headjudge.magic.explain.explanation import Explanation

_ORDER_SECONDS = 2  # a browser lets a page copy only shortly after a click


def _document(asked: Asked) -> PageDocument:
    # No function is given a `reading` of the request's, which may be a path. A scenario's own can
    # only be a name.
    return PageDocument(asked.scenario)


def _magic(asked: Asked) -> PageDocument:
    game_of(_document(asked), "magic")
    return _document(asked)


def _open(asked: Asked, _: Clock) -> Any:
    if asked.text is not None:
        with api.naming_other_game():
            return scenarios.from_text(asked.text, asked.with_faults)
    return scenarios.in_full(_document(asked), with_faults=True)  # a link may be half edited


def _solve(asked: Asked, _: Clock) -> Any:
    document = _magic(asked)
    result = api.solve(document, game="magic", partial=asked.partial)
    listed = board_of(without_ruling(document))

    def under(reading: str) -> Result | Refusal:
        try:
            if has_plays(document):
                return api.solve(document, game="magic", reading=reading, partial=asked.partial)
            return solve_board(listed, named_reading(reading), partial=asked.partial)
        except Refusal as refusal:
            return refusal

    return board.view(listed, result, {reading: under(reading) for reading in result.contested})


def _explained(asked: Asked, seconds: float = 0, **about: Any) -> "Explanation":
    """`seconds` are for the question whether the order matters."""
    from headjudge.magic.explain.explain import explain

    return explain(_magic(asked), clock=Clock(seconds), **about)


def _journey(asked: Asked, _: Clock) -> Any:
    explanation = _explained(asked, object=asked.object)
    lines = next(iter(explanation.journeys.values()), []) + plays.missed(explanation)
    return in_words(lines, board_of(_magic(asked)))


def _why_not(asked: Asked, _: Clock) -> Any:
    return in_words(_explained(asked, why_not=asked.pair).why_not, board_of(_magic(asked)))


def _markdown(asked: Asked, _: Clock) -> Any:
    from headjudge.magic.reports.explanation_report import as_markdown

    return as_markdown(_explained(asked, _ORDER_SECONDS))


def _outcomes(asked: Asked, clock: Clock) -> Any:
    document = _magic(asked)
    found = api.search_outcomes(document, clock, reading=None, links=None, goal=None)
    return searches.outcomes(document, found)


def _verify(asked: Asked, clock: Clock) -> Any:
    document, any_order = _magic(asked), asked.any_order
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
    "ways": lambda asked, _: plays.ways_to_choose(asked.scenario, asked.choice, asked.partial),
    "quiz": quiz.view,
    "duel": lambda asked, _: duel.view(asked.scenario),
    "playable": lambda asked, _: playable.view(asked.scenario, asked.object),
}
