"""Check proofs and outcomes against plain `solve`, on many small random scenarios.

python -m benchmarks.proofs --proofs 3000 --seed 1
"""

import argparse
import sys
import traceback
from collections import Counter
from functools import partial
from multiprocessing import Pool, TimeoutError
from random import Random

from tests.proofs.oracle import check

_VERDICTS = ("holds", "refuted", "refused")
_PATIENCE = 300  # seconds for one scenario, after which the run fails and names it
_MOST_SCENARIOS = 100_000


def trial(seed: int, number: int) -> Counter[str]:
    try:
        return check(Random(f"{seed}:{number}"), number)
    except Exception:
        print(f"scenario {number}:\n{traceback.format_exc(limit=-2)}", flush=True)
        return Counter(["FAILED"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--proofs", type=int, default=300, help="how many rulings to verify")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--first", type=int, default=0, help="the number of the first scenario")
    parser.add_argument("--workers", type=int, default=2)
    arguments = parser.parse_args()
    ended: Counter[str] = Counter()
    with Pool(arguments.workers) as pool:
        numbers = range(arguments.first, _MOST_SCENARIOS)
        trials = pool.imap(partial(trial, arguments.seed), numbers)
        for number in numbers:
            try:
                ended += trials.next(_PATIENCE) + Counter(scenarios=1)
            except TimeoutError:
                sys.exit(f"scenario {number} has not ended after {_PATIENCE} s")
            proofs = sum(ended[verdict] for verdict in _VERDICTS)
            print(f"scenario {number}: {proofs:,} proofs", end="\r", file=sys.stderr, flush=True)
            if proofs >= arguments.proofs:
                break
    print(", ".join(f"{what}: {number:,}" for what, number in ended.most_common()))
    sys.exit(bool(ended["FAILED"]))


if __name__ == "__main__":
    main()
