"""The processes that answer questions, one question at a time each.

Grounding cannot be interrupted, and clingo never frees a symbol. So a question that is cancelled
or overdue is ended with its process, and a process that has done much work is replaced.
"""

import asyncio
import json
import sys
import time
from collections.abc import AsyncIterator
from contextlib import suppress
from dataclasses import dataclass

from headjudge.web.requests import SEARCHES, Job, passing

MOST_AT_ONCE = 4
_GRACE_SECONDS = 3  # past the time limit, for a search to tell what it has found
_MOST_JOBS = 500
_HEAVY_SECONDS = 20  # a job this long has left its process large
_LONGEST_LINE = 1 << 28
_PROGRESS = b'{"progress"'


@dataclass(eq=False)
class _Worker:
    process: asyncio.subprocess.Process
    jobs: int = 0


class Workers:
    def __init__(self) -> None:
        self._started: list[_Worker] = []
        self._idle: list[_Worker] = []
        self._room = asyncio.Semaphore(MOST_AT_ONCE)

    async def lines(self, job: Job) -> AsyncIterator[bytes]:
        """Yield a job's lines of progress, then its last line. Cancelling this ends the job."""
        async with self._room:
            await self.have_one_ready()
            worker, began, answered = self._idle.pop(), time.monotonic(), False
            try:
                if job.question in SEARCHES:
                    await self.have_one_ready()  # for the edits that are made meanwhile
                async for line in _exchange(worker.process, job):
                    answered = not line.startswith(_PROGRESS)
                    yield line
            except TimeoutError:
                yield _problem(job.overdue)
            except (EOFError, ConnectionError):
                yield _problem("the solver ended without an answer; it may be out of memory")
            finally:
                worker.jobs += 1
                worn = worker.jobs >= _MOST_JOBS or time.monotonic() - began > _HEAVY_SECONDS
                if answered and not worn:
                    self._idle.append(worker)
                else:
                    _end(worker)
        await self.have_one_ready()

    async def have_one_ready(self) -> None:
        for group in (self._started, self._idle):
            group[:] = [worker for worker in group if worker.process.returncode is None]
        if not self._idle:
            process = await asyncio.create_subprocess_exec(
                *(sys.executable, "-P", "-m", "headjudge.web.worker"),
                stdin=asyncio.subprocess.PIPE,
                stdout=asyncio.subprocess.PIPE,
                limit=_LONGEST_LINE,
                start_new_session=True,  # Ctrl-C is for the server
            )
            self._started.append(_Worker(process))
            self._idle.insert(0, self._started[-1])

    async def close(self) -> None:
        for worker in self._started:
            _end(worker)
            await worker.process.wait()


async def _exchange(process: asyncio.subprocess.Process, job: Job) -> AsyncIterator[bytes]:
    assert process.stdin and process.stdout
    deadline = asyncio.get_running_loop().time() + job.seconds + _GRACE_SECONDS
    process.stdin.write(job.model_dump_json().encode() + b"\n")
    line = _PROGRESS
    while line.startswith(_PROGRESS):
        async with asyncio.timeout_at(deadline):
            line = await process.stdout.readuntil()
        yield line


def _end(worker: _Worker) -> None:
    with suppress(ProcessLookupError):
        worker.process.kill()


def _problem(message: str) -> bytes:
    return json.dumps(passing(message)).encode() + b"\n"
