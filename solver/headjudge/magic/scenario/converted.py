"""A board that was made from a text which is no scenario, such as a deck list."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from headjudge.core.errors import Problem
from headjudge.core.files import Document, Place

HOW_TO_EDIT = '"headjudge solve --save FILE" writes this board as a scenario, which you can edit.'


@dataclass(frozen=True)
class Converted(Document):
    lines: tuple[int, ...] = ()  # of each entry
    has_no_choices: bool = False  # its format cannot say what was chosen

    def problem(self, place: Place, message: str, hint: str | None = None) -> Problem:
        match place:
            case ["board", int(index), *_] if index < len(self.lines):
                return self.problem_at_line(self.lines[index], message, hint)
        return Problem(message, self.name, hint=hint)


def card_entry(name: str) -> dict[str, Any]:
    """Return the entry for a card with no stated zone: in play, or in the hand if it cannot be."""
    from headjudge.magic.library.lookup import find

    card = find(name)
    is_spell = card and {"Instant", "Sorcery"} & set(card.faces[0].types)
    return {"card": name, "zone": "hand"} if is_spell else {"card": name}


def numbered_lines(text: str) -> Iterator[tuple[int, str]]:
    """Yield each line that is neither blank nor a comment, with its number."""
    for number, line in enumerate(re.split(r"\r?\r?\n|\r", text), 1):
        if (bare := " ".join(line.split())) and not bare.startswith(("#", "//")):
            yield number, bare


def with_notes(data: dict[str, Any], notes: Iterable[str]) -> dict[str, Any]:
    """Keep what was left out with the scenario, for when it is saved."""
    note = " ".join(notes)
    return data | {"note": note} if note else data
