"""What the page may ask. No field names a file, a command or a program."""

from typing import Any, Literal, get_args

from headjudge.core.model import Model

Question = Literal[
    "open", "yaml", "solve", "journey", "why_not", "markdown", "outcomes", "verify", "quiz", "duel"
]
Want = Literal["dependency", "timestamp", "loop:2", "bystander", "reorder"]

QUESTIONS: tuple[Question, ...] = get_args(Question)
SEARCHES: tuple[Question, ...] = ("outcomes", "verify", "quiz")


class Asked(Model):
    """The body of a request. Each question reads the fields that it needs."""

    scenario: dict[str, Any] = {}
    text: str | None = None  # a scenario or a deck list, as it was pasted
    partial: bool = False
    any_order: bool = False
    object: str = ""
    pair: tuple[str, str] = ("", "")
    want: Want = "dependency"
    seed: int = 0


class Job(Model):
    """A line that the server writes to a worker."""

    question: Question
    asked: Asked
    seconds: float
