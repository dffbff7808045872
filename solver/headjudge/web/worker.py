"""A process that reads jobs on standard input, and writes their lines on standard output."""

import json
import sys
import traceback
from contextlib import suppress
from dataclasses import asdict
from typing import Any

from headjudge.core.asp import Clock
from headjudge.core.errors import Refusal, Stopped
from headjudge.web.answers import ANSWERS
from headjudge.web.requests import Job


def last_line(job: Job, clock: Clock) -> dict[str, Any]:
    try:
        return {"answer": ANSWERS[job.question](job.asked, clock)}
    except Refusal as refusal:
        return {"problems": [asdict(problem) for problem in refusal.problems]}
    except Stopped:
        message = f"there was no answer within the time limit, {job.seconds:g} s"
    except Exception as error:
        traceback.print_exc()
        message = f"this is our bug, not a fault in your input: {type(error).__name__}: {error}"
    return {"problems": [{"message": message}]}


def _write(line: dict[str, Any]) -> None:
    print(json.dumps(line, default=str), flush=True)


def main() -> None:
    for line in sys.stdin.buffer:
        job = Job.model_validate_json(line)
        _write(last_line(job, Clock(job.seconds, lambda doing: _write({"progress": doing}))))


if __name__ == "__main__":
    with suppress(BrokenPipeError):  # the server has gone
        main()
