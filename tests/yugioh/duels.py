"""Short ways of writing a duel in a test."""

from pathlib import Path

from headjudge import yugioh
from headjudge.core.files import parse_yaml

ROOT = Path(__file__).parents[2]


def document(you="", opponent="", plays="", more=""):
    text = f"game: yugioh\nstate:\n  you: {{{you}}}\n  opponent: {{{opponent}}}\nplays: [{plays}]\n"
    return parse_yaml(text + more, "duel.yaml")


def solve(*parts, **named):
    return yugioh.solve(document(*parts, **named))
