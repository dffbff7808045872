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
_SMALLEST_DECK = 40  # 100.2b
_COMMANDER_DECK_SIZES = (60, 100)  # 903.12d, 903.5a

_HEADINGS: dict[Section, str] = {
    "main": "deck, main, main deck, maindeck, mainboard, hauptdeck, mazo, mazzo, baralho, колода, "
    "套牌, 主牌, デッキ, メインデッキ, 덱",
    "sideboard": "sideboard, side board, side, sb, réserve, reserva, banquillo, резерв, "
    "дополнительная колода, 备牌, 備牌, サイドボード, 사이드보드",
    "commander": "commander, commanders, kommandeur, commandant, comandante, командир, "
    "指挥官, 指揮官, 統率者, 커맨더, 사령관",
    "companion": "companion, gefährte, compagnon, compañero, compagno, companheiro, спутник, "
    "行侣, 行侶, 相棒, 단짝",
    "maybeboard": "maybeboard, maybe, considering, tokens",
}
_SECTIONS: dict[str, Section] = {
    heading: section for section, headings in _HEADINGS.items() for heading in headings.split(", ")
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
_TIMES = re.compile(r"\d+x ")  # how each of Archidekt's cards begins
# What may follow a name: a note, a label, categories, a finish, a set and number, and the fields
# of Forge and XMage.
_TRAILER = re.compile(
    r" #.*|\|.*| ;;.*| \^[^^]*\^| \[[^\[\]]*\]| <[^<>]*>| \*\w+\*"
    r"| \(\w{0,8}\)(?: [^ ()]{1,12})?|\+"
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
    return _with_commander(reader.cards)


def _with_commander(cards: list[DeckLine]) -> list[DeckLine]:
    """XMage and Cockatrice keep the commander in the sideboard, so the deck is that much short."""
    side = [card for card in cards if card.section == "sideboard"]
    aside = sum(card.count for card in side)
    total = aside + sum(card.count for card in cards if card.section == "main")
    if aside > 2 or total not in _COMMANDER_DECK_SIZES:
        return cards
    if any(card.section == "commander" for card in cards):
        return cards
    found = (lookup.find(card.name) for card in side)
    if not all(card and "Legendary" in card.faces[0].supertypes for card in found):
        return cards
    return [card._replace(section="commander") if card in side else card for card in cards]


class _Reader:
    def __init__(self, lines: Sequence[str], name: str | None) -> None:
        self._lines, self._name = lines, name
        self.cards: list[DeckLine] = []
        self.problems: list[Problem] = []

    def read_text(self) -> None:
        section: Section | None = "main"  # `None`: one that holds no cards
        gaps: list[int] = []  # the cards of the main deck that follow a bare blank line
        after_blank = is_marked = has_counts = False
        first, categories = self._after_title(), self._categories()
        for number, line in enumerate(self._lines[first:], first + 1):
            word = _heading(line)
            if not line:
                after_blank = True
                continue
            if number - 1 in categories:
                section = "main"
            elif word in _SECTIONS:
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

    def _categories(self) -> set[int]:
        """Return the indexes of Archidekt's headings for parts of the deck. They may be any words.

        Each stands between a blank line and a card, and every card has a count such as `1x`.
        """
        lines = self._lines
        counted = [line for line in lines if _COUNT.match(line)]
        if not counted or not all(map(_TIMES.match, counted)):
            return set()
        above = {
            index: lines[index + 1]
            for index, line in enumerate(lines[:-1])
            if line and _TIMES.match(lines[index + 1]) and not (index and lines[index - 1])
            if not _COUNT.match(line) and not line.startswith((*_COMMENT, "[", "SB:"))
        }
        own = [index for index in above if not _is_heading(lines[index])]
        like_cards = [
            index
            for index in own
            if _COUNT_LAST.fullmatch(lines[index])
            or lookup.is_near_a_name(_bare_name(lines[index]))
        ]
        is_export = any(map(_LAST_TRAILER.search, above.values())) and len(above) > 1
        found = {index for index in own if index not in like_cards}
        is_export |= bool(found - {min(above, default=0)})  # the first may be a title
        for index in like_cards:
            if is_export or found or f"[{lines[index]}" in above[index]:
                found.add(index)
            elif len(above) > len(like_cards):
                hint = 'Put "1x" before a card, or "//" before a heading.'
                self._fault(index + 1, "this may be a card or a heading", hint)
        for index, card in above.items() if is_export else ():
            # "Sorcery" follows "Maybeboard" by the alphabet, and "Tokens" are cards that make them.
            word = _heading(lines[index])
            are_cards = word == "tokens" and _is_card(_bare_name(card.partition(" ")[2]))
            if _GROUP.fullmatch(word) or are_cards:
                found.add(index)
        return found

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
            elif before >= _SMALLEST_DECK:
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
    if "commander" in names:
        return "commander"
    if names and names[0] in ("sideboard", "companion", "maybeboard"):  # only the first counts
        return _SECTIONS[names[0]]
    return "maybeboard" if categories and "{nodeck}" in categories[0] else None
