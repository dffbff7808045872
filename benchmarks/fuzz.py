"""Give each reader damaged input, and report whatever is neither answered nor refused.

python -m benchmarks.fuzz [--inputs N] [--seed S] [--only WORD...] [--cards AtomicCards.json.gz]
"""

import argparse
import signal
import sys
import time
import traceback
from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from hypothesis import HealthCheck, Phase, given, seed, settings
from hypothesis.strategies import SearchStrategy

from benchmarks.harness import markdown_table
from headjudge.magic.library.card_files import CardFile
from tests.robustness import fuzzing

HANG_SECONDS = 15  # of CPU time, for one input
SOLVED_SHARE = 10  # a target that also solves gets one input in this many


def _hang(*_: object) -> None:
    raise TimeoutError(f"no answer in {HANG_SECONDS} s")


def run(
    strategy: SearchStrategy[Any], attempt: Callable[[Any], None], inputs: int, start: int
) -> Counter[str]:
    """Count the endings, and print the shortest input for each place that fails."""
    endings: Counter[str] = Counter()
    failures: dict[str, tuple[str, str]] = {}

    @seed(start)
    @settings(
        max_examples=inputs,
        phases=[Phase.generate],
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )
    @given(strategy)
    def each(value: Any) -> None:
        signal.setitimer(signal.ITIMER_PROF, HANG_SECONDS)
        try:
            endings["answered" if fuzzing.is_answered(attempt, value) else "refused"] += 1
        except Exception as error:
            endings["failed"] += 1
            frames = traceback.extract_tb(error.__traceback__)
            ours = [f"{Path(f.filename).name}:{f.lineno}" for f in frames if "solver" in f.filename]
            place = f"{type(error).__name__} at {' > '.join(ours[-2:])}"
            if place not in failures or len(ascii(value)) < len(failures[place][1]):
                failures[place] = ascii(str(error))[:200], ascii(value)
        finally:
            signal.setitimer(signal.ITIMER_PROF, 0)

    each()
    for place, (message, value) in failures.items():
        print(f"{place}: {message}\n    {value}", flush=True)
    return endings


def _wordings(path: Path) -> Sequence[str]:
    with path.open("rb") as file:
        faces = [face for card in CardFile(file, str(path)).cards() if card for face in card.faces]
    texts = (face.oracle_text.replace(face.name, "Test") for face in faces)
    return [text for text in texts if any(word in text for word in (" get", " ha", " become"))]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--inputs", type=int, default=3_000, help="for each reader")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument(
        "--only", nargs="+", default=[""], help="the targets with one of these in their names"
    )
    parser.add_argument("--cards", type=Path, help="a card file, whose Oracle text is damaged")
    options = parser.parse_args()
    signal.signal(signal.SIGPROF, _hang)
    wordings = _wordings(options.cards) if options.cards else fuzzing.WORDINGS
    rows = [["input", "answered", "refused", "failed", "CPU s"]]
    for name, (strategy, attempt) in fuzzing.targets(wordings).items():
        if any(word in name for word in options.only):
            share = 1 if name.endswith(("read", "compiled")) else SOLVED_SHARE
            began = time.process_time()
            endings = run(strategy, attempt, max(options.inputs // share, 1), options.seed)
            counts = (f"{endings[ending]:,}" for ending in rows[0][1:4])
            rows.append([name, *counts, f"{time.process_time() - began:.0f}"])
            print(*rows[-1], sep=", ", file=sys.stderr)
    print(markdown_table(rows))
    raise SystemExit(any(row[3] != "0" for row in rows[1:]))


if __name__ == "__main__":
    main()
