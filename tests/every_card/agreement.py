"""A ruling over random cards, decided with the savings and card by card."""

import random
from functools import cache
from pathlib import Path

import yaml

import headjudge
from headjudge.core import switches
from headjudge.core.files import Document
from headjudge.magic.rulings.ranges import Ranges
from headjudge.magic.scenario.file_format import Scenario

RULINGS = [
    {"for": {"X": {"types": ["Creature"]}}} | each
    for each in yaml.safe_load(Path(__file__).with_name("general.yaml").read_text("utf-8"))
]


@cache
def _fitting(description):
    document = Document({"for": {"X": yaml.safe_load(description)}, "board": []})
    scenario = document.validate(Scenario)
    cards = Ranges(document, scenario, False).of("X", scenario.for_["X"])
    with_effects = [c for c in cards if any(a.effects for f in c.faces for a in f.abilities)]
    return [[each.name for each in some] for some in (cards, with_effects or cards)]


def narrowed(ruling, instances, seed):
    """Half of each variable's cards have static effects, where a class is likeliest to be wrong."""
    draw = random.Random(f"{ruling['title']} {seed}")
    half = max(1, round(instances ** (1 / len(ruling["for"])) / 2))
    ranges = {
        variable: {"cards": [n for some in _fitting(str(fits)) for n in draw.choices(some, k=half)]}
        for variable, fits in ruling["for"].items()
    }
    return ruling | {"for": ranges}


def _answer(scenario):
    try:
        verdict = headjudge.verify(scenario)
    except headjudge.Refusal as refusal:
        return refusal.problems[0].message
    skipped = [each.assignment for each in verdict.skipped]
    return verdict.verdict, dict(verdict.instances), verdict.exceptions, skipped


def both_answers(scenario):
    saving = _answer(scenario)
    with switches.without("classes"), switches.without("side_by_side"):
        return saving, _answer(scenario)
