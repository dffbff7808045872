"""The choices that a line made, where the plays left them open."""

import re

from headjudge.core.messages import Messages, term, tr
from headjudge.core.text import listed
from headjudge.magic.cards.vocabulary import COLORS
from headjudge.magic.plays.event_words import verb
from headjudge.magic.plays.lines import Choice, Line
from headjudge.magic.plays.names import spoken
from headjudge.magic.plays.result import OpenChoice
from headjudge.magic.plays.state import id_of, is_a

_QUESTIONS = Messages(
    {
        "may": "whether to accept",
        "modes": "the modes",
        "targets": "the targets",
        "new_targets": "new targets",
        "host": "what to enchant",
        "original": "what to copy",
        "mana": "the mana",
        "divide": "how to divide",
        "assign": "how to assign combat damage",
        "trigger": "which trigger resolves next",
        "replacement": "which effect applies next",
        "arrange": "the order",
        "keep": "which legend to keep",
        "pay": "how to pay",
        "random": "what chance picks",
        "declaration": "the declaration",
    }
)
_DEEDS = Messages(
    {
        "modes": "choose mode {answer} for {source}",
        "targets": "target {answer} with {source}",
        "new_targets": "choose {answer}, where {source} allows new targets",
        "host": "attach {source} to {answer}",
        "original": "have {source} copy {answer}",
        "divide": "have {source} assign {answer}",
        "assign": "have {source} assign {answer}",
        "trigger": "let a trigger of {answer} resolve first",
        "replacement": "apply the effect of {answer} first",
        "arrange": "put the cards in this order: {answer}",
        "keep": "keep {answer} under the legend rule",
        "pay": "pay for {source} with {answer}",
        "random": "get {answer} at random",
        "declaration": "declare {answer}",
    }
)


def open_choices(line: Line) -> list[OpenChoice]:
    return [
        OpenChoice(
            play=each.play,
            player=id_of(each.question.player),
            question=_asked(each),
            answer=each.answer,
            text=verb(id_of(each.question.player), _deed(each)),
        )
        for each in line.choices
    ]


def _asked(choice: Choice) -> str:
    kind = choice.question.kind
    asked = (
        tr("a {noun}", noun=term(kind[1].replace("_", " ")))
        if is_a(kind, "word")
        else _QUESTIONS.get(kind, tr("what to pick"))
    )
    return (
        tr("{asked}, for {source}", asked=asked, source=choice.source) if choice.source else asked
    )


def _answer(answer: str, player: str) -> str:
    if share := re.fullmatch(r"(\d+) to (.+)", answer):
        return tr("{amount} to {recipient}", amount=share[1], recipient=spoken(share[2]))
    if answer == player == "you":
        return tr("yourself")
    return spoken(COLORS.get(answer, answer).replace(" > ", " → "))


def _deed(choice: Choice) -> str:
    kind, source = choice.question.kind, choice.source or tr("the effect")
    if kind == "may" and choice.answer == ["yes"]:
        return tr("take the option that {source} gives", source=source)
    if kind == "may":
        return tr("decline the option that {source} gives", source=source)
    words = [_answer(each, id_of(choice.question.player)) for each in choice.answer]
    deed = _DEEDS.get(kind, tr("choose {answer} for {source}"))
    return deed.format(answer=listed(words) or tr("nothing"), source=source)
