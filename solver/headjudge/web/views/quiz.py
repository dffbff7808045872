"""A question for the quiz, with what each of its cards does."""

from collections.abc import Iterator
from contextlib import suppress

from headjudge.core.asp import Clock
from headjudge.core.errors import Refusal
from headjudge.core.files import parse_yaml
from headjudge.magic.scenario.sources import examples_folder
from headjudge.web import card_texts, scenarios
from headjudge.web.requests import Asked
from headjudge.web.scenarios import PageDocument
from headjudge.web.views.objects import View


def view(asked: Asked, clock: Clock) -> View:
    from headjudge.magic.exports.quiz import question

    for scenario in _shipped(asked) if asked.ready else _found(asked, clock):
        with suppress(Refusal):  # there is nothing to ask about this one
            posed, document = question(scenario), PageDocument(scenario)
            names = (item.card.name for item in scenarios.board_of(document).items if item.card)
            return {
                "prompt": posed.prompt,
                "choices": posed.choices,
                "right": posed.answer,
                "why": posed.why,
                "scenario": scenarios.in_full(document),
                "cards": [face for name in dict.fromkeys(names) for face in card_texts.faces(name)],
            }
    raise Refusal("no such board was found")


def _shipped(asked: Asked) -> Iterator[View]:
    """Seeds that follow each other give every board once, and like ones far apart."""
    folder = examples_folder() / "generated" / asked.want.replace(":", "-")
    paths = sorted(folder.glob("*.yaml"), key=lambda path: path.stem[::-1])
    for number in range(asked.seed, asked.seed + len(paths)):
        yield parse_yaml(paths[number % len(paths)].read_text(encoding="utf-8")).data


def _found(asked: Asked, clock: Clock) -> Iterator[View]:
    from headjudge.magic.generate import start

    yield from start(asked.want, seed=asked.seed, clock=clock)
