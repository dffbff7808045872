"""Judge the result of plays against a ruling, on plain data and with none of `verify`'s code."""

import re
from collections import Counter
from pathlib import Path

import headjudge
from tests.rulings import faults as board_faults
from tests.rulings import read_case

HERE = Path(__file__).parent


def cases():
    """Return each ruling by its name: one to a file in `cases`, and a list to a file in `rules`."""
    found = {f"{p.parent.name}/{p.stem}": read_case(p) for p in sorted(HERE.glob("cases/*/*.yaml"))}
    return found | cases_of_rules()


def cases_of_rules():
    paths = sorted(HERE.glob("rules/*.yaml"))
    return {f"{path.stem}: {case['title']}": case for path in paths for case in read_case(path)}


def faults(case, result):
    """A case may also give words that its story must have, under `told`, or must lack."""
    expect = case["expect"]
    found = [*_legality(expect, result), *_objects(expect, result), *_totals(expect, result)]
    story = "\n".join(f"{each['text']} ({each['rule']})" for each in result["log"])
    found += [f"not told: {each}" for each in case.get("told", []) if not re.search(each, story)]
    found += [f"told: {each}" for each in case.get("untold", []) if re.search(each, story)]
    if case.get("choices_matter", result["choices_matter"]) != result["choices_matter"]:
        found.append(f"choices_matter: got {result['choices_matter']}")
    return found


def faults_of(case):
    """In place of a ruling, a case may give words of its refusal, under `refused`."""
    try:
        result = headjudge.solve(scenario_of(case))
    except headjudge.Refusal as refusal:
        return [] if "refused" in case and case["refused"] in str(refusal) else [str(refusal)]
    return ["not refused"] if "refused" in case else faults(case, result.model_dump(mode="json"))


def scenario_of(case):
    of_tests = ("told", "untold", "choices_matter", "refused")
    return {key: value for key, value in case.items() if key not in of_tests}


def _miscounted(want, got):
    return any(got.get(key, 0) != want.get(key, 0) for key in want or got)


def _legality(expect, result):
    want, got = expect.get("illegal", {}), result["illegal"]
    if result["legal"] != expect.get("legal", not want):
        yield f"legal: got {result['legal']}, {got}"
    elif (want and not all(want.get(key, got[key]) == got[key] for key in ("play", "rule"))) or (want and not set(want.get("by", [])) <= set(got["by"])):
        yield f"illegal: want {want}, got {got}"


def _objects(expect, result):
    for name, claim in expect.get("objects", {}).items():
        rest = {field: want for field, want in claim.items() if field != "counters"}
        yield from board_faults({"objects": {name: rest}}, result)
        if "counters" in claim and _miscounted(
            claim["counters"], result["objects"][name]["counters"]
        ):
            yield f"{name}.counters: got {result['objects'][name]['counters']}"
    for claim in expect.get("counts", []):
        filters = {"zone": "battlefield"} | {
            k: v for k, v in claim.items() if k not in ("name", "count")
        }
        named = (
            o
            for o in result["objects"].values()
            if o["name"] in (claim["name"], f"{claim['name']} Token")
        )
        if (count := sum(filters.items() <= each.items() for each in named)) != claim["count"]:
            yield f"counts: want {claim}, got {count}"


def _symbols(cost):
    symbols = re.findall(r"{(.*?)}", cost)
    return Counter(s for each in symbols for s in (["1"] * int(each) if each.isdigit() else [each]))


def _totals(expect, result):
    for key in ("life", "drawn", "triggered"):
        if key in expect and _miscounted(expect[key], result[key]):
            yield f"{key}: want {expect[key]}, got {result[key]}"
    for key in ("mana", "player_counters"):
        for player, counts in expect.get(key, {}).items():
            if _miscounted(counts, result[key][player]):
                yield f"{key}: want {expect[key]}, got {result[key]}"
    if sorted(expect.get("lost", result["lost"])) != sorted(result["lost"]):
        yield f"lost: got {result['lost']}"
    if expect.get("draw", result["draw"]) != result["draw"]:
        yield f"draw: got {result['draw']}"
    for spell, cost in expect.get("costs", {}).items():
        if spell not in result["costs"] or _symbols(cost) != _symbols(result["costs"][spell]):
            yield f"costs: want {cost} for {spell}, got {result['costs']}"
