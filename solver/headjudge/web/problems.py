"""A refusal as the page shows it: in its words, and with what it must ask the user for."""

import re
from contextlib import suppress
from dataclasses import asdict
from typing import Any

from headjudge.core.errors import Problem, Refusal
from headjudge.core.files import Document
from headjudge.web.scenarios import board_of
from headjudge.web.views.names import in_words
from headjudge.web.wording import for_the_page

Data = dict[str, Any]

# What a play lacks is told only by its message. `about` is the object that lacks it.
_LACKS = {
    r"(?P<about>.+) needs a value for X": "x",
    r'(?P<about>.+) needs the choice "(?P<key>\w+)"': None,
    r'"option" must pick one activated ability of (?P<about>.+)': "option",
    r'(?P<about>.+) needs a "face"': "face",
    r'item \d+ of "choosing" is no answer.*': "choosing",
}
_QUESTIONS = {
    "x": "What is X?",
    "from": "Which word is replaced?",
    "to": "Which word takes its place?",
    "option": "Which of these is it?",
    "face": "Which face is it?",
    "targets": "What does it target?",
    "choosing": "A choice that you picked is no longer open.",
}


def as_written(refusal: Refusal) -> list[Data]:
    """For someone who typed the text, and so reads its keys."""
    return list(map(asdict, refusal.problems))


def shown(refusal: Refusal, scenario: Data) -> list[Data]:
    messages = [problem.message for problem in refusal.problems]
    with suppress(Refusal):  # a board that cannot be read has no names to put in
        messages = in_words(messages, board_of(Document(scenario)))
    return list(map(_shown, refusal.problems, messages))


def _shown(problem: Problem, message: str) -> Data:
    hint = problem.hint or ""
    told = asdict(problem) | {
        "message": for_the_page(message) or message,
        "hint": for_the_page(hint) or None,
        "may_leave_out": "--partial" in hint,
    }
    needs, about = _lack(problem)
    if not needs:
        return told
    asked = _QUESTIONS.get(needs) or f"Choose the {needs.replace('_', ' ')}."
    if "takes only" in message:
        asked = "It has too many targets."
    return told | {"needs": needs, "about": about, "message": asked, "options": _options(hint)}


def _lack(problem: Problem) -> tuple[str | None, str | None]:
    for pattern, key in _LACKS.items() if problem.place[:1] == ("plays",) else ():
        if found := re.fullmatch(pattern, problem.message):
            return key or found["key"], found.groupdict().get("about")
    return problem.needs, None


def _options(hint: str) -> list[tuple[int | str, str]]:
    """Return each value that a hint lists, with its words."""
    if faces := re.fullmatch(r"Its faces are: (.*)\.", hint):
        return [(name, name) for name in faces[1].split("; ")]
    if costs := re.fullmatch(r"They are (.*)\.", hint):
        hint = "\n".join(f"option {each}" for each in re.split(r"; (?=\d+: )", costs[1]))
    return [(int(n), words) for n, words in re.findall(r"^option (\d+): (.*)$", hint, re.M)]
