"""Deck lists, as Arena, MTGO, Moxfield, Archidekt, Forge, XMage and spreadsheets write them."""

import csv
import re
from collections.abc import Sequence
from typing import Literal, NamedTuple

from headjudge.core.errors import Problem, Refusal
from headjudge.core.names import key
from headjudge.magic.library import lookup

Section = Literal["main", "sideboard", "commander", "companion", "maybeboard"]

MAX_COPIES = 2_000
MAX_LINES = 40_000  # room for a list of every card
_MAX_PROBLEMS = 20
_MAX_TRAILERS = 8
_SIDEBOARD_SIZE = 15  # 100.4a

_SECTIONS: dict[str, Section] = {
    **dict.fromkeys(("deck", "main", "main deck", "maindeck", "mainboard", "套牌"), "main"),
    **dict.fromkeys(("sideboard", "side board", "side", "sb", "备牌", "備牌"), "sideboard"),
    **dict.fromkeys(("commander", "commanders", "指挥官", "指揮官"), "commander"),
    **dict.fromkeys(("companion", "行侣", "行侶"), "companion"),
    **dict.fromkeys(("maybeboard", "maybe", "considering", "tokens"), "maybeboard"),
}
_NOT_CARDS = ("about", "metadata")
_GROUP = re.compile(
    r"(?:(?:other |basic |nonbasic )?(?:creature|land|spell|instant|sorcery|sorcerie|artifact"
    r"|enchantment|planeswalker|battle|other)s?(?: and | & | ?/ ?|, )?)+"
)
_HEADING = re.compile(
    r"[\W_]*+(?:\d+ )?(?P<word>[^\W\d_]++(?:[ &/,]++[^\W\d_]++)*+)[\W_]*+(?:\d+(?: cards?)?\W*)?"
)
_COMMENT = ("#", ";", "//")
_BOOKKEEPING = re.compile(
    r"(?:name|author|format|layout \w+) ?[:=].*|total:? \d+(?: cards)?"
    r"|\d+ cards(?: total)?|[-=_*]+",
    re.IGNORECASE,
)
_COUNT = re.compile(r"(?P<count>-?\d[\d.,]*?)(?: ?[x×] |[x×](?=[A-Z])|[,;] ?| )(?P<name>.+)", re.A)
_COUNT_LAST = re.compile(r"(?P<name>.+) [x×] ?(?P<count>\d+)", re.A)
# What may follow a name: a note, a label, categories, a finish, a set and number, Forge's fields.
_TRAILER = re.compile(
    r" #.*|\|.*| \^[^^]*\^| \[[^\[\]]*\]| <[^<>]*>| \*\w+\*| \(\w{0,8}\)(?: [^ ()]{1,12})?|\+"
)
_LAST_TRAILER = re.compile(f"(?:{_TRAILER.pattern})$")
# The headings of a table's columns.
_NAME_COLUMNS = ("name", "card name", "card")
_COUNT_COLUMNS = ("count", "quantity", "qty", "amount", "copies")
_SECTION_COLUMNS = ("section", "board", "category", "categories")
_SCENARIO_KEY = re.compile(r"^\s*[\"']?(?:board|chain|game|expect)[\"']?\s*:", re.I | re.M)


class DeckLine(NamedTuple):
    name: str  # as the list spells it: it may not be a card's
    count: int  # type: ignore[assignment]
    section: Section
    line: int


def is_deck_list(text: str) -> bool:
    """Tell a deck list from a scenario in YAML or JSON."""
    lines = [line for line in _lines(text)[:200] if line and not line.startswith(_COMMENT)]
    if not lines or lines[0].startswith("{") or _SCENARIO_KEY.search("\n".join(lines)):
        return False
    if _table_head(text):
        return True
    if lines[0].startswith("<") or any(_COUNT.match(line) or _section(line) for line in lines):
        return not lines[0].startswith("- ")
    return not re.match(r"[-\[%]|\S+ ?:( |$)", lines[0]) or _is_card(lines[0])


def read_deck(text: str, name: str | None = None) -> list[DeckLine]:
    """Return a deck list's cards in order, or refuse it by line. `name` is the file's."""
    lines = _lines(text)
    if len(lines) > MAX_LINES:
        raise Refusal(Problem(f"the list is longer than the limit, {MAX_LINES:,} lines", name))
    reader = _Reader(lines, name)
    if next(filter(None, lines), "").startswith("<"):
        reader.read_xml(text)
    elif head := _table_head(text):
        reader.read_table(text, *head)
    else:
        reader.read_text()
    if reader.problems:
        raise Refusal(*reader.problems[:_MAX_PROBLEMS])
    if not reader.cards:
        hint = 'A deck list has a line for each card, such as "4 Opt".'
        raise Refusal(Problem("the deck list has no cards", name, hint=hint))
    return reader.cards


class _Reader:
    def __init__(self, lines: Sequence[str], name: str | None) -> None:
        self._lines, self._name = lines, name
        self.cards: list[DeckLine] = []
        self.problems: list[Problem] = []

    def read_text(self) -> None:
        section: Section | None = "main"  # `None`: one that holds no cards
        gaps: list[int] = []  # the cards of the main deck that follow a bare blank line
        after_blank = is_marked = has_counts = False
        first = self._after_title()
        for number, line in enumerate(self._lines[first:], first + 1):
            word = _heading(line)
            if not line:
                after_blank = True
                continue
            if word in _SECTIONS:
                section = _SECTIONS[word]
                is_marked |= section == "sideboard" or line.startswith("[")
            elif word in _NOT_CARDS or re.fullmatch(r"\[[^\[\]]+\]", line):
                section = "main" if _GROUP.fullmatch(word) else None
            elif _GROUP.fullmatch(word):
                section = section if section in ("sideboard", "maybeboard") else "main"
            elif line.startswith(_COMMENT) or (_BOOKKEEPING.fullmatch(line) and not _is_card(line)):
                pass
            elif section or (self._lines[first].casefold() == "about" and _COUNT.match(line)):
                follows = self.cards[-1].section if self.cards and after_blank else None
                if not section or (follows == section and section in ("commander", "companion")):
                    section = "main"
                elif follows == section == "main":
                    gaps.append(len(self.cards))
                has_counts |= bool(_COUNT.match(line))
                self._read_card(line, section, number)
            after_blank = False
        is_marked |= any(card.section == "sideboard" for card in self.cards)
        if has_counts and not is_marked and not self.problems:
            self._split_at([gap for gap in gaps if gap < len(self.cards)])

    def read_table(self, text: str, skipped: int, delimiter: str) -> None:
        """Read CSV, or rows copied from a spreadsheet, by the headings of the columns."""
        rows = csv.reader((f"{line}\n" for line in _raw_lines(text)[skipped:]), delimiter=delimiter)
        try:
            section: Section = "main"
            headings = [cell.strip().casefold() for cell in next(rows)]
            for row in rows:
                cells = {h: " ".join(cell.split()) for h, cell in zip(headings, row, strict=False)}
                if any(cell.strip() for cell in row[len(headings) :]):
                    hint = f'Put quotes around a name that has "{delimiter}" in it.'
                    self._fault(rows.line_num + skipped, "this row has too many cells", hint)
                elif _heading(whole := " ".join(cells.values()).strip()) in _SECTIONS:
                    section = _SECTIONS[_heading(whole)]
                elif whole and not _GROUP.fullmatch(_heading(whole)):
                    self._read_row(cells, section, rows.line_num + skipped)
        except csv.Error as error:
            self._fault(rows.line_num + skipped, f"this is not valid CSV: {error}")

    def _read_row(self, cells: dict[str, str], section: Section, number: int) -> None:
        name, count, category = (
            next((cells[heading] for heading in headings if heading in cells), absent)
            for headings, absent in (
                (_NAME_COLUMNS, ""),
                (_COUNT_COLUMNS, "1"),
                (_SECTION_COLUMNS, ""),
            )
        )
        if name.casefold() in _NAME_COLUMNS or (name or count).casefold() == "total":
            return  # the headings again, or a sum
        section = _section(category) or _category(f"[{category}]") or section
        if cells.get("sideboarded", cells.get("sideboard", "")).casefold() in ("yes", "true"):
            section = "sideboard"
        self._add(name, count.removesuffix(".0"), section, number)

    def read_xml(self, text: str) -> None:
        """Read MTGO's `.dek` or Cockatrice's `.cod`."""
        from xml.parsers import expat

        parser = expat.ParserCreate("utf-8")
        body = text.lstrip("\ufeff \t\r\n")
        skipped = len(_lines(text)) - len(_lines(body))
        zone: Section = "main"

        def start(tag: str, attributes: dict[str, str]) -> None:
            nonlocal zone
            fields = {name.lower(): value.strip() for name, value in attributes.items()}
            if tag.lower() == "zone":
                zone = _SECTIONS.get(fields.get("name", "").lower(), "maybeboard")
            elif tag.lower() in ("cards", "card"):
                section = "sideboard" if fields.get("sideboard", "").lower() == "true" else zone
                count = fields.get("quantity", fields.get("number", "1"))
                self._add(
                    fields.get("name", ""), count, section, parser.CurrentLineNumber + skipped
                )

        def refuse_entities(*_: object) -> None:
            raise Refusal(Problem("a deck list may not define XML entities", self._name))

        parser.StartElementHandler, parser.EntityDeclHandler = start, refuse_entities
        try:
            parser.Parse(body.encode(errors="replace"), True)
        except expat.ExpatError as error:
            cause = expat.ErrorString(error.code)
            self._fault(error.lineno + skipped, f"this is not valid XML: {cause}")

    def _after_title(self) -> int:
        """Return the index of the first line that is not blank or a title above the list."""
        lines = self._lines
        filled = [n for n, line in enumerate(lines) if line and not line.startswith(("#", ";"))]
        starts = (n for n in filled if _COUNT.match(lines[n]) or _is_heading(lines[n]))
        start = next(starts, None)
        above = [n for n in filled if start and n < start and not lines[n].startswith("//")]
        if start is None or len(above) > 3 or not any(map(_COUNT.match, lines[start:])):
            return filled[0] if filled else 0
        for index in above:
            if lookup.is_near_a_name(_bare_name(lines[index])):
                if not lines[index + 1] or _is_heading(lines[index + 1]):
                    hint = 'Put "1" before a card, or "//" before a title.'
                    self._fault(index + 1, "this may be a card or the deck's title", hint)
                return index
        return start

    def _read_card(self, line: str, section: Section, number: int) -> None:
        if line[:3].upper() == "SB:":
            line, section = line[3:].strip(), "sideboard"
        if len(line) > lookup.MAX_NAME:
            self._fault(number, f"the line is longer than the limit, {lookup.MAX_NAME} characters")
            return
        counted = _COUNT.match(line) or _COUNT_LAST.fullmatch(line)
        # A name may start with a number, as 1996 World Champion does.
        if counted and len(counted["count"]) > 1 and _is_card(_bare_name(line)):
            counted = None
        rest = re.sub(r"^\[[^\[\]]*\] ?", "", counted["name"] if counted else line)
        name = _bare_name(rest)
        section = _category(rest[len(name) :]) or section
        quoted = re.fullmatch(r'"([^"]+)"', name)
        self._add(
            quoted[1] if quoted else name, counted["count"] if counted else "1", section, number
        )

    def _add(self, name: str, count: str, section: Section, number: int) -> None:
        if not key(name) or name.isdecimal():
            self._fault(number, "the card's name is missing")
        elif not re.fullmatch("[0-9]+", count):
            self._fault(number, f'the count must be a whole number, but is "{count:.20}"')
        elif len(count) > 9 or int(count) > MAX_COPIES:
            self._fault(number, f"the count is above the limit, {MAX_COPIES:,}")
        elif int(count):
            self.cards.append(DeckLine(name, int(count), section, number))

    def _split_at(self, gaps: Sequence[int]) -> None:
        """With no heading to mark a sideboard, tell from the sizes what the blank lines mean."""
        cards = self.cards

        def size(part: Sequence[DeckLine]) -> int:
            return sum(card.count for card in part if card.section in ("main", "commander"))

        def move(start: int, end: int, section: Section) -> None:
            cards[start:end] = [
                card._replace(section=section) if card.section == "main" else card
                for card in cards[start:end]
            ]

        total = size(cards)
        if len(gaps) == 1:
            gap, before = gaps[0], size(cards[: gaps[0]])
            if total == 100 and before <= 2:  # 903.5a
                move(0, gap, "commander")
            elif total == 100 and before >= 98:
                move(gap, len(cards), "commander")
            elif before >= 40 or (total - before <= _SIDEBOARD_SIZE and total not in (40, 60)):
                move(gap, len(cards), "sideboard")
        elif gaps and total > 60 and total not in (80, 99, 100):
            # Groups of cards, then perhaps a sideboard after a deck of a usual size.
            tail = [gap for gap in gaps[-_SIDEBOARD_SIZE:] if size(cards[gap:]) <= _SIDEBOARD_SIZE]
            if usual := [gap for gap in tail if size(cards[:gap]) in (60, 80, 100)]:
                move(usual[0], len(cards), "sideboard")
            elif tail:
                hint = 'Put a line "Sideboard" above the sideboard, or at the end if there is none.'
                self._fault(cards[tail[-1]].line, "the sideboard may or may not start here", hint)

    def _fault(self, number: int, message: str, hint: str | None = None) -> None:
        excerpt = "".join(self._lines[number - 1 : number])[:160]
        self.problems.append(Problem(message, self._name, number, excerpt, hint))


def _raw_lines(text: str) -> list[str]:
    return re.split(r"\r?\r?\n|\r", text.replace("\ufeff", ""))


def _lines(text: str) -> list[str]:
    return [" ".join(line.split()) for line in _raw_lines(text)]


def _table_head(text: str) -> tuple[int, str] | None:
    """Return the index of a row of headings near the top, and what separates its cells."""
    for index, line in enumerate(_raw_lines(text)[:10]):
        for delimiter in ",;\t":
            cells = {cell.strip('" \xa0').casefold() for cell in line.split(delimiter)}
            if cells & set(_NAME_COLUMNS) and cells & {*_COUNT_COLUMNS, *_SECTION_COLUMNS}:
                return index, delimiter
    return None


def _heading(line: str) -> str:
    """Return a line without what decorates a heading: `// Sideboard (15):` is `sideboard`."""
    found = _HEADING.fullmatch(line) if len(line) < 50 else None
    return found["word"].casefold() if found else ""


def _section(line: str) -> Section | None:
    return _SECTIONS.get(_heading(line))


def _is_heading(line: str) -> bool:
    word = _heading(line)
    return bool(word in _SECTIONS or word in _NOT_CARDS or _GROUP.fullmatch(word) or line[0] == "[")


def _is_card(name: str) -> bool:
    return lookup.stored(name) is not None


def _bare_name(text: str) -> str:
    """Strip what follows a name. A name may itself end in brackets, as Hazmat Suit (Used) does."""
    text = text[: lookup.MAX_NAME]
    for _ in range(_MAX_TRAILERS):
        trailer = _LAST_TRAILER.search(text)
        if not trailer or (text.endswith(")") and _is_card(text)):
            break
        text = text[: trailer.start()].rstrip()
    return text


def _category(trailer: str) -> Section | None:
    """Return the section that Archidekt's categories, or a commander's mark, put a card in."""
    trailer = trailer.casefold()
    if "*cmdr*" in trailer or "#!commander" in trailer:
        return "commander"
    found = re.search(r"\[([^\[\]]*)\]", trailer)
    categories = found[1].split(",") if found else []
    names = [category.split("{")[0].strip() for category in categories]
    for section in ("commander", "sideboard", "companion", "maybeboard"):
        if section in names:
            return _SECTIONS[section]
    return "maybeboard" if categories and "{nodeck}" in categories[0] else None
