"""A custom set as Cockatrice keeps it: its card database in XML, of version 3 or 4."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from xml.parsers import expat

from headjudge.core.errors import Problem, Refusal
from headjudge.core.files import Document, Place
from headjudge.magic.cards.printed import plain_loyalty_costs

_START = re.compile(rb"(?s)(?:\xef\xbb\xbf)?\s*(?:<[?!][^>]*>\s*)*<cockatrice_carddatabase")
_FIELDS = {
    "name",
    "text",
    "manacost",
    "type",
    "pt",
    "loyalty",
    "defense",
    "colors",
    "color",
    "token",
}


@dataclass(frozen=True)
class CardSet(Document):
    """A scenario with only `cards`. A fault in one is laid to its line of the XML."""

    lines: tuple[int, ...] = ()

    def problem(self, place: Place, message: str, hint: str | None = None) -> Problem:
        match place:
            case ["cards", int(number), *_]:
                return self.problem_at_line(self.lines[number], message, hint)
        return Problem(message, self.name, hint=hint)


def is_card_set(content: bytes) -> bool:
    return bool(_START.match(content[:4_000]))


def from_card_set(text: str, name: str) -> CardSet:
    """Each half of a split card becomes a card. Of two with one name, the first is kept."""
    cards: dict[str, tuple[int, dict[str, object]]] = {}
    for line, fields in _records(text, name):
        if not fields.get("name"):
            raise Refusal(Problem("this card has no <name>", name, line))
        for card in _cards(fields):
            cards.setdefault(str(card["name"]).casefold(), (line, card))
    if not cards:
        raise Refusal(Problem("the set has no <card>", name))
    data = {"cards": [card for _, card in cards.values()], "board": []}
    return CardSet(data, name, text, lines=tuple(line for line, _ in cards.values()))


def _records(text: str, name: str) -> list[tuple[int, dict[str, str]]]:
    parser = expat.ParserCreate("utf-8")
    body = text.lstrip("\ufeff \t\r\n")
    skipped = text[: len(text) - len(body)].count("\n")
    records: list[tuple[int, dict[str, list[str]]]] = []
    tags: list[str] = []

    def start(tag: str, _: object) -> None:
        tags.append(tag.lower())
        if tags[1:] == ["cards", "card"]:
            records.append((parser.CurrentLineNumber + skipped, {}))

    def characters(data: str) -> None:
        if tags[1:3] == ["cards", "card"] and tags[-1] in _FIELDS:
            records[-1][1].setdefault(tags[-1], []).append(data)

    def refuse_entities(*_: object) -> None:
        raise Refusal(Problem("a set may not define XML entities", name))

    parser.StartElementHandler, parser.EndElementHandler = start, lambda _: tags.pop()
    parser.CharacterDataHandler, parser.EntityDeclHandler = characters, refuse_entities
    try:
        parser.Parse(body.encode(errors="replace"), True)
    except expat.ExpatError as error:
        cause = f"this is not valid XML: {expat.ErrorString(error.code)}"
        raise Refusal(Problem(cause, name, error.lineno + skipped)) from None
    return [(line, {tag: "".join(x).strip() for tag, x in each.items()}) for line, each in records]


def _cards(fields: dict[str, str]) -> Iterator[dict[str, object]]:
    names = fields["name"].split(" // ")
    texts = re.split(r"\s*\n\s*(?:-{3,}|//)\s*\n\s*", fields.get("text", ""))
    if len(texts) != len(names):
        names, texts = [fields["name"]], [fields.get("text", "")]
    for half, (name, text) in enumerate(zip(names, texts, strict=True)):
        own = {tag: value.split(" // ")[: half + 1][-1].strip() for tag, value in fields.items()}
        kind = own.get("type", "")
        is_token = own.get("token") in ("1", "true") and not kind.lower().startswith("token")
        power, _, toughness = own.get("pt", "").partition("/")
        card = {
            "name": name,
            "mana_cost": re.sub(
                r"(?<![{/])([WUBRGC2]/[WUBRGP])(?![}/])", r"{\1}", own.get("manacost", "")
            ),
            "type_line": "Token " * is_token + kind,
            "oracle_text": plain_loyalty_costs(text),
            "colors": own.get("colors") or own.get("color") if len(names) == 1 else None,
            "power": power,
            "toughness": toughness,
            "loyalty": own.get("loyalty"),
            "defense": own.get("defense"),
        }
        yield {key: value for key, value in card.items() if value}
