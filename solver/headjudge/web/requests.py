"""What the page may ask. No field names a file, a command or a program."""

from typing import Any, Literal, get_args

from headjudge.core.model import Model

Question = Literal[
    "open", "yaml", "solve", "journey", "why_not", "markdown", "outcomes", "verify", "quiz", "duel",
    "ways", "playable", "exception", "report",
]  # fmt: skip
Want = Literal["dependency", "timestamp", "loop:2", "bystander", "reorder"]

QUESTIONS: tuple[Question, ...] = get_args(Question)
SEARCHES: tuple[Question, ...] = ("outcomes", "verify", "quiz")


class Asked(Model):
    """The body of a request. Each question reads the fields that it needs."""

    scenario: dict[str, Any] = {}
    text: str | None = None  # a scenario, a deck list or a forum post, as it was pasted
    with_faults: bool = False  # open it even so
    partial: bool = False
    any_order: bool = False
    object: str = ""
    pair: tuple[str, str] = ("", "")
    want: Want = "dependency"
    seed: int = 0
    ready: bool = False  # take a shipped board for the quiz, and search for none
    assignment: dict[str, str] = {}  # a card for each variable
    language: str = "en"
    choice: int = 0  # which of the open choices of the plays, from 0


class Job(Model):
    """A line that the server writes to a worker."""

    question: Question
    asked: Asked
    seconds: float

    @property
    def overdue(self) -> str:
        return f"there was no answer within the time limit, {self.seconds:g} s"


def passing(message: str) -> dict[str, Any]:
    """Return the last line for a fault that asking again may cure."""
    return {"problems": [{"message": message, "passing": True}]}
