"""Compare proofs and outcomes with plain enumeration, on many random small boards and pools.

python -m benchmarks.proofs --trials 40 --seed 1
"""

import argparse
from collections import Counter
from itertools import count
from random import Random

from headjudge.errors import Refusal
from tests.proofs import check_outcomes, check_proof


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--trials", type=int, default=40)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    agreed: Counter[str] = Counter()
    for number in count():
        check = (check_proof, check_outcomes)[agreed.total() % 3 == 2]
        try:
            check(Random(f"{arguments.seed}:{number}"))
        except Refusal:  # the board that was drawn has too many orders, or an impossible pool
            continue
        agreed[check.__name__] += 1
        if agreed.total() == arguments.trials:
            break
    print(f"{agreed['check_proof']} proofs and {agreed['check_outcomes']} lists of outcomes agree")


if __name__ == "__main__":
    main()
