"""Compare the solver with the reference evaluator on many random boards.

    python -m benchmarks.differential --boards 20000 --seed 1 --out disagreements

Half of the boards draw on every understood card. Each board on which the two differ is shrunk and
written to the folder, with the differences as its note. The exit status is 1 if there is any.
"""

import argparse
import sys
from collections import Counter
from pathlib import Path
from random import Random

from headjudge.core.errors import Refusal, SolverBug
from headjudge.core.files import dump_yaml
from headjudge.magic.scenario.file_format import Scenario
from tests.differences import differences, features, shrink
from tests.random_boards import random_board, whole_pool
from tests.reference import evaluate


def judge(board: dict) -> tuple[str, dict]:
    """Return the verdict on a board, and the board to keep, with a note of why."""
    try:
        if not differences(board):
            return "agreed", board
        board = shrink(board)
    except Refusal as refusal:
        return "refused", {"note": str(refusal)} | board
    except SolverBug as bug:
        return "failed", {"note": str(bug)} | board
    lines = (f"{label}: {sides}" for label, sides in differences(board).items())
    return "disagreed", {"note": "\n".join(lines)} | board


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--boards", type=int, default=500)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--most-entries", type=int, default=9)
    parser.add_argument("--out", type=Path, required=True)
    arguments = parser.parse_args()
    arguments.out.mkdir(parents=True, exist_ok=True)
    verdicts = Counter(agreed=0, disagreed=0, failed=0, refused=0)
    seen: Counter[str] = Counter()
    for number in range(arguments.boards):
        name = f"{arguments.seed}-{number}"
        board = random_board(Random(name), whole_pool(), arguments.most_entries)
        verdict, kept = judge(board)
        verdicts[verdict] += 1
        if verdict in ("agreed", "disagreed"):
            seen.update(features(board, evaluate(Scenario.model_validate(board))))
        if verdict != "agreed":
            (arguments.out / f"{verdict}-{name}.yaml").write_text(dump_yaml(kept), encoding="utf-8")
    print(f"{arguments.boards} boards:", ", ".join(f"{n} {word}" for word, n in verdicts.items()))
    compared = verdicts["agreed"] + verdicts["disagreed"]
    for feature, count in sorted(seen.items()):
        print(f"  {feature:26}{count:7}{count / compared:7.1%}")
    return 1 if verdicts["disagreed"] or verdicts["failed"] else 0


if __name__ == "__main__":
    sys.exit(main())
