"""Boards that a ruling about every card speaks of: a simple one to show, and its exceptions."""

import json
from contextlib import suppress
from functools import lru_cache

from headjudge import api
from headjudge.core.asp import Clock
from headjudge.core.errors import Refusal
from headjudge.core.files import Document
from headjudge.magic.rulings.instance import Names, Question
from headjudge.magic.rulings.ranges import Ranges
from headjudge.magic.scenario.file_format import Scenario
from headjudge.web import scenarios
from headjudge.web.duels import Data
from headjudge.web.scenarios import PageDocument

_MOST_TRIED = 50  # cards of a range, for one that can be where its entry is


def sample(data: Data) -> tuple[Data, dict[str, str]]:
    """Return the scenario with the simplest card that fits for each variable, and those cards."""
    question, ranges = _question(data), _ranges(data)
    for number in range(max(map(len, ranges))):
        names = tuple(cards[min(number, len(cards) - 1)] for cards in ranges)
        with suppress(Refusal):
            for document in question.documents(names):
                return document.data, _assignment(question, names)
    simplest = tuple(cards[0] for cards in ranges)  # solving it tells what is wrong
    return _filled(question, simplest), _assignment(question, simplest)


def exception(data: Data, assignment: dict[str, str], clock: Clock) -> Data:
    """Return the keys that make the scenario a board on which these cards refute the ruling."""
    data = data | {"for": {variable: {"cards": [name]} for variable, name in assignment.items()}}
    verdict = api.search_verdict(
        PageDocument(data), clock, reading=None, any_order=False, cross_check=False
    )
    if not (found := getattr(verdict, "counterexample", None)):
        raise Refusal("no board was found on which that is an exception")
    filled = _filled(_question(data), tuple(cards[0] for cards in _ranges(data)))
    claims = {key: filled[key] for key in ("expect", "given", "pool") if key in filled}
    return claims | scenarios.to_load(found)


def _question(data: Data) -> Question:
    scenario = PageDocument(data).validate(Scenario)
    rest = scenario.model_dump(mode="json", exclude_unset=True, exclude={"for_", "only_understood"})
    return Question(json.dumps(rest), tuple(scenario.for_), None, any_order=False)


def _filled(question: Question, names: Names) -> Data:
    return question.template().filled(dict(zip(question.variables, names, strict=True)))


def _assignment(question: Question, names: Names) -> dict[str, str]:
    return {variable: card for variable, (card, _) in zip(question.variables, names, strict=True)}


def _ranges(data: Data) -> list[Names]:
    cards = data.get("cards", [])
    each = ({"board": [], "cards": cards, "for": dict([pair])} for pair in data["for"].items())
    return [_simplest(json.dumps(alone)) for alone in each]


@lru_cache(maxsize=32)
def _simplest(described: str) -> Names:
    """Going through the library takes longer than all the rest of a change."""
    document: Document = PageDocument(json.loads(described))
    scenario = document.validate(Scenario)
    [(variable, description)] = scenario.for_.items()
    found = Ranges(document, scenario, reads_files=False).of(variable, description)[:_MOST_TRIED]
    return tuple((each.name, " // ".join(str(f.name) for f in each.faces)) for each in found)
