"""XMage's `init.txt`, whose lines are such as `battlefield:Human:Island:3`, as a board."""

import re
from typing import Any

from headjudge.core.errors import Refusal
from headjudge.core.files import Document
from headjudge.core.text import listed
from headjudge.magic.scenario.converted import Converted, numbered_lines, with_notes
from headjudge.magic.scenario.file_format import PLAYERS

_COMMAND = re.compile(r"(\w+):([^:]+):(?:[0-9A-Z]{2,7}-(?=[^a-z]))?(.+):(\d{1,9})")
_ZONES = {
    **{zone: zone for zone in ("battlefield", "hand", "graveyard", "library", "stack")},
    "exiled": "exile",
    "commander": "command",
}
_OUTSIDE = ("sideboard", "outside")
_CLASSES = ("token", "emblem", "plane", "loyalty")
_SEATS = dict(zip(("human", "computer"), PLAYERS, strict=True))


def is_init(text: str) -> bool:
    lines = (line for _, line in numbered_lines(text) if not line.startswith(("[", "@")))
    first = _COMMAND.fullmatch(next(lines, ""))
    return bool(first and first[1].lower() in (*_ZONES, *_OUTSIDE, *_CLASSES))


def from_init(text: str, name: str) -> Document:
    source = Document(None, name, text)
    entries: list[tuple[int, dict[str, Any]]] = []
    players: dict[str, None] = {}
    notes = ["The cards are taken to have entered in the order of their lines."]
    for number, line in _only_group(source):
        if not (command := _COMMAND.fullmatch(line)):
            hint = 'A line looks like "battlefield:Human:Island:3".'
            raise Refusal(source.problem_at_line(number, "this is no line of XMage's", hint))
        zone, player, card, count = (part.strip() for part in command.groups())
        zone, player = zone.lower(), _SEATS.get(player.lower(), player)
        if zone in _OUTSIDE:
            notes.append(f"Line {number} is left out: {card} is outside the game.")
            continue
        if zone not in _ZONES:
            fault = f'XMage\'s "{zone}" lines are not read'
            hint = f'Those of {listed(list(_ZONES))} are. Put "//" before it to leave it out.'
            raise Refusal(source.problem_at_line(number, fault, hint))
        players[player] = None
        entry = {"card": card, "count": int(count), "owner": player, "zone": _ZONES[zone]}
        entries.append((number, entry | ({"commander": True} if zone == "commander" else {})))
    # Each card is put on top of its library, which a scenario lists from the top.
    library = [each for each in entries if each[1]["zone"] == "library"]
    entries = [each for each in entries if each[1]["zone"] != "library"] + library[::-1]
    data: dict[str, Any] = {"board": [entry for _, entry in entries]}
    if not players.keys() <= set(PLAYERS):
        seated = sorted(players, key=lambda player: player != PLAYERS[0])
        seated += [each for each in PLAYERS[::-1] if each not in seated][: max(0, 2 - len(seated))]
        data = {"players": seated} | data
    lines = tuple(number for number, _ in entries)
    return Converted(
        with_notes(data, notes), name, text, lines, has_no_choices=True, notes=tuple(notes)
    )


def _only_group(source: Document) -> list[tuple[int, str]]:
    """Return the lines of the one `[group]` that has any. XMage would ask which to run."""
    groups: dict[tuple[int, str], list[tuple[int, str]]] = {}
    heading = (1, "the lines at the top")
    for number, line in numbered_lines(source.text or ""):
        if line.startswith("[") and line.endswith("]"):
            heading = number, line
        elif not heading[1].startswith("[@"):  # a command of XMage's own
            groups.setdefault(heading, []).append((number, line))
    if len(groups) > 1:
        titles = listed([title for _, title in groups], 5)
        fault = f"this file of XMage's has {len(groups)} boards: {titles}"
        raise Refusal(source.problem_at_line(list(groups)[1][0], fault, "Keep only one group."))
    return next(iter(groups.values()), [])
