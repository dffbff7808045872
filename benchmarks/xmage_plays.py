"""Solve the tests of XMage's authors, as converted to plays, and count the answers that agree.

    python -m benchmarks.xmage_plays [FILE] [--only N,N,...] [--refusals]

FILE has one scenario a line; they are numbered from 0. The checker here reads only the JSON of a
result, and shares no code with the solver. The exit status is 1 if the solver crashed.
"""

import argparse
import json
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import headjudge

Json = dict[str, Any]

CASES = Path(__file__).parents[2] / "shared/cases/xmage-plays.jsonl"
CHECKED = {"objects", "counts", "life", "drawn", "player_counters"}


def agrees(wanted: Any, found: Any) -> bool:
    if not isinstance(wanted, dict):
        return bool(wanted == found)
    if wanted.keys() & {"has", "lacks"}:
        words = set(found)
        return words >= set(wanted.get("has", ())) and words.isdisjoint(wanted.get("lacks", ()))
    if not wanted:
        return not any(found.values())
    return all(
        agrees(each, found.get(key, {} if isinstance(each, dict) else 0))
        for key, each in wanted.items()
    )


def faults(expect: Json, result: Json) -> Iterator[str]:
    """Yield each claim of a ruling that a result does not bear out."""
    yield from (f"{key} cannot be checked" for key in expect.keys() - CHECKED)
    if not result["legal"]:
        yield f"a play is illegal: {result['illegal']['message']}"
    for key in ("life", "drawn", "player_counters"):
        if key in expect and not agrees(expect[key], result[key]):
            yield f"{key} is {result[key]}, not {expect[key]}"
    for name, claims in expect.get("objects", {}).items():
        found = result["objects"].get(name)
        for key, wanted in claims.items():
            if found is None or not agrees(wanted, found[key]):
                yield f"{name} has {key} {found and found[key]}, not {wanted}"
    for claim in expect.get("counts", ()):
        place = {"zone": "battlefield"} | {
            k: v for k, v in claim.items() if k not in ("name", "count")
        }
        count = sum(
            each["name"] in (claim["name"], f"{claim['name']} Token") and agrees(place, each)
            for each in result["objects"].values()
        )
        if count != claim["count"]:
            yield f"there are {count}, not {claim}"


def verdict(case: Json) -> tuple[str, str]:
    scenario = {key: each for key, each in case.items() if key not in ("expect", "source", "note")}
    try:
        result = json.loads(headjudge.solve(scenario).model_dump_json())
    except headjudge.Refusal as refusal:
        return "refused", str(refusal).splitlines()[0]
    except Exception as error:
        return "crashed", repr(error)
    found = list(faults(case["expect"], result))
    return "wrong" if found else "right", "; ".join(found)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("file", type=Path, nargs="?", default=CASES)
    parser.add_argument("--only", type=lambda text: set(map(int, text.split(","))))
    parser.add_argument("--refusals", action="store_true", help="list these too")
    arguments = parser.parse_args()
    if not arguments.file.exists():
        print(f"Skipped: the cases are not a part of this project, and {arguments.file} is absent.")
        return 0
    counts: Counter[str] = Counter()
    for number, line in enumerate(arguments.file.read_text(encoding="utf-8").splitlines()):
        if arguments.only is None or number in arguments.only:
            case = json.loads(line)
            outcome, why = verdict(case)
            counts[outcome] += 1
            if outcome != "right" and (outcome != "refused" or arguments.refusals):
                print(f"{number} {outcome}: {case['source']}: {why}", flush=True)
    for outcome in ("right", "refused", "wrong", "crashed"):
        print(f"{outcome:8} {counts[outcome]:4} {counts[outcome] / max(counts.total(), 1):6.1%}")
    return int(counts["crashed"] > 0)


if __name__ == "__main__":
    sys.exit(main())
