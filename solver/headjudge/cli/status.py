"""Exit statuses, and what the user is told when there is no answer."""

from collections.abc import Iterable
from enum import IntEnum
from pathlib import Path

import click

from headjudge import __version__
from headjudge.core.errors import Refusal, SolverBug, Stopped
from headjudge.core.text import printable


class Status(IntEnum):
    """In rising order of precedence, for a command that is given several files."""

    ANSWERED = 0
    UNKNOWN = 3
    REFUTED = 1
    REFUSED = 2
    BUG = 70  # EX_SOFTWARE
    INTERRUPTED = 130  # 128 + SIGINT
    CLOSED_PIPE = 141  # 128 + SIGPIPE


def gravest(statuses: Iterable[Status]) -> Status:
    return max(statuses, key=list(Status).index, default=Status.ANSWERED)


def diagnose(error: Exception) -> tuple[Status, list[str]]:
    """Return the exit status for an error, and a message for each thing that is wrong."""
    if isinstance(error, Refusal):
        return Status.REFUSED, [str(problem) for problem in error.problems]
    if isinstance(error, Stopped):
        return Status.UNKNOWN, [str(error)]
    if isinstance(error, MemoryError):
        return Status.REFUSED, ["there is not enough memory for this input"]
    if isinstance(error, OSError):
        cause = ": ".join(str(part) for part in (error.filename, error.strerror or error) if part)
        return Status.REFUSED, [cause]
    cause = str(error) if isinstance(error, SolverBug) else _with_origin(error)
    return Status.BUG, [
        f"this is our bug, not a fault in your input: {cause}\n"
        f"  Please report it, with the input and the version (headjudge {__version__})."
    ]


def complain(error: Exception) -> Status:
    """Tell of an error on standard error, and return its exit status."""
    status, messages = diagnose(error)
    for message in messages:
        lines = "\n".join(map(printable, message.split("\n")))
        click.echo(f"{click.style('error:', fg='red', bold=True)} {lines}", err=True)
    return status


def _with_origin(error: Exception) -> str:
    import traceback

    frames = traceback.extract_tb(error.__traceback__)[-3:]
    trail = " > ".join(f"{Path(frame.filename).name}:{frame.lineno}" for frame in frames)
    return f"{type(error).__name__}: {error} ({trail})"
