"""A question as a forum has it: the board is the cards in its [[double brackets]]."""

import re

from headjudge.core.errors import Problem, Refusal
from headjudge.core.files import Document
from headjudge.core.messages import tr
from headjudge.core.text import in_order, listed
from headjudge.magic.scenario.converted import Converted, card_entry, numbered_lines, with_notes

# Chat bots take a sign before the name and a set after it. Markdown editors escape the brackets.
_MENTION = re.compile(r"\\?\[\\?\[[!$?#]?([^\[\]|\\]{1,400})(?:\\?\|[^\[\]]{0,40}?)?\\?\]\\?\]")
_SCENARIO = re.compile(
    r"\A\{|^[\"']?(?:board|plays|chain|game|expect|pool|timestamps)[\"']? ?:"
    r"|\b(?:before|loops|words)[\"']?: ?\[\[",
    re.IGNORECASE | re.MULTILINE,
)


def has_mention(text: str) -> bool:
    return bool(_MENTION.search(text))


def is_question(text: str) -> bool:
    """A scenario has `[[` in its lists of lists, and any file may have it in a comment."""
    lines = [line for _, line in numbered_lines(text)]
    body = "\n".join(x.partition(" #")[0] if re.match(r"- |\d", x) else x for x in lines)
    return has_mention(body) and not _SCENARIO.search(body)


def from_mentions(text: str, name: str | None) -> Document:
    """Take each card once, in the order of first mention."""
    from headjudge.magic.library.lookup import find, full_name

    first: dict[str, int] = {}  # the line of each card
    repeated: dict[str, None] = {}
    seen: dict[str, str] = {}
    line, position = 1, 0
    for mention in _MENTION.finditer(text):
        line, position = line + text.count("\n", position, mention.start()), mention.start()
        if typed := " ".join(mention[1].split()):
            card = find(typed)
            spelt = full_name(typed, card) if card else typed
            if spelt.casefold() in seen:
                repeated[seen[spelt.casefold()]] = None
            first.setdefault(seen.setdefault(spelt.casefold(), spelt), line)
    if not first:
        raise Refusal(Problem("there is no card's name between its brackets", name))
    board = list(map(card_entry, first))
    notes = [
        tr(
            "Only the cards in double brackets were taken, in the order of mention: "
            "{first}. The rest of the text was not read.",
            first=in_order(list(first)),
        )
    ]
    if repeated:
        notes.append(
            tr("Mentioned again, but taken once: {repeated}.", repeated=listed(list(repeated)))
        )
    if spells := [entry["card"] for entry in board if "zone" in entry]:
        cards = listed(spells)
        notes.append(
            tr(
                "In the hand, and not cast: {cards}. To cast a spell, write {{cast: CARD, "
                "targets: [ID]}} after the cards.",
                cards=cards,
            )
        )
    data = with_notes({"board": board}, notes[:1])
    lines = tuple(first.values()) if name else ()
    return Converted(data, name, text, lines, notes=tuple(notes))
