"""Bringing cards into the user's data folder, from a file or by download."""

import os
import re
import shutil
import sys
import tempfile
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from datetime import date
from pathlib import Path
from typing import IO

from headjudge.core.errors import Problem, Refusal
from headjudge.core.model import Model
from headjudge.core.names import key
from headjudge.core.saving import remove_old_drafts, replace_whole
from headjudge.core.sorted_lines import as_lines
from headjudge.magic.cards.printed import Printing, keep_better
from headjudge.magic.library import imported, shipped_cards
from headjudge.magic.library.aliases import Aliases
from headjudge.magic.library.card_files import CardFile, Source

# Told what is being done, and how many bytes are done of how many, if that is known.
Progress = Callable[[str, int, int | None], None]

MAX_CARDS = 100_000
_UNCHANGED = "The card data that you had is unchanged."


class ImportReport(Model):
    source: Source
    date: str
    file: str  # where the cards are kept
    cards: int = 0  # read this time
    new: int = 0  # of those, not in the shipped library
    reworded: int = 0  # of those, in the shipped library with other wording
    skipped: int = 0  # tokens, art cards, and jokes that bear a real card's name
    up_to_date: bool = False  # this very download was imported before


def import_(file: str | os.PathLike[str], progress: Progress | None = None) -> ImportReport:
    """Import Scryfall's bulk file or MTGJSON's AtomicCards. `-` is standard input.

    Cards that were imported before stay, unless the file has a card of the same name.
    """
    with _leaving_data_whole():
        if file == "-":
            with tempfile.TemporaryFile(dir=_folder()) as copy:
                shutil.copyfileobj(sys.stdin.buffer, copy)
                return _import(copy, "standard input", str(date.today()), progress)
        try:
            opened = Path(file).open("rb")  # noqa: SIM115
        except OSError as error:
            raise Refusal(Problem(f"cannot read the file: {error.strerror}", str(file))) from None
        with opened:
            stamp = re.search(r"(20\d\d)(\d\d)(\d\d)\d{6}", Path(file).name)  # Scryfall's
            saved = date.fromtimestamp(os.fstat(opened.fileno()).st_mtime)
            day = "-".join(stamp.groups()) if stamp else str(saved)
            return _import(opened, str(file), day, progress)


def update(
    source: Source = "scryfall", url: str | None = None, progress: Progress | None = None
) -> ImportReport:
    """Download today's cards and import them. `url` stands in for the source's own address."""
    from headjudge.magic.library.download import Site

    with _leaving_data_whole(), Site(source, url) as site:
        offer, store = site.offer(), imported.store()
        if store and store.version() == offer.version:
            file = str(imported.path())
            return ImportReport(source=source, date=store.date(), file=file, up_to_date=True)
        del store  # or its file would still be mapped when it is replaced
        with tempfile.TemporaryFile(dir=_folder()) as copy:
            site.fetch(offer, copy, progress)
            day = offer.date or str(date.today())
            return _import(copy, offer.url, day, progress, offer.version)


def _import(
    file: IO[bytes], name: str, day: str, progress: Progress | None, version: str = ""
) -> ImportReport:
    size = file.seek(0, os.SEEK_END)
    card_file = CardFile(file, name)
    fresh: dict[str, Printing] = {}
    skipped = 0
    for card in card_file.cards():
        if card is None or _mimics_shipped(card):
            skipped += 1
        else:
            keep_better(fresh, key(card.name), card)
        if len(fresh) > MAX_CARDS:
            raise Refusal(Problem(f"it has more cards than the limit, {MAX_CARDS:,}", name))
        if progress:
            progress("Reading", file.tell(), size)
    if not fresh:
        only = ", only tokens, art cards or the like" if skipped else ""
        raise Refusal(Problem(f"there is no card in it{only}", name))
    if progress:
        progress("Storing", 0, None)
    cards = _with_earlier(fresh)
    day = card_file.date or day
    _replace_store(as_lines(_rows(cards, day, version)))
    shipped = [(card, shipped_cards.row(card_key)) for card_key, card in fresh.items()]
    return ImportReport(
        source=card_file.source,
        date=day,
        file=str(imported.path()),
        cards=len(fresh),
        new=sum(row is None for _, row in shipped),
        reworded=sum(row is not None and row.digest != card.digest() for card, row in shipped),
        skipped=skipped,
    )


def _with_earlier(fresh: Mapping[str, Printing]) -> dict[str, Printing]:
    """The store must not outlive this call: Windows cannot replace a file that is mapped."""
    cards, store = dict(fresh), imported.store()
    for record in store.records() if store else ():
        cards[record.key] = record.printing()
        if record.key in fresh:
            keep_better(cards, record.key, fresh[record.key])
    return cards


def _mimics_shipped(card: Printing) -> bool:
    """Tell whether this is a joke with the name of another, real card."""
    row = shipped_cards.row(key(card.name)) if card.joke else None
    return row is not None and shipped_cards.JOKE not in row.flags and row.digest != card.digest()


def _rows(cards: Mapping[str, Printing], day: str, version: str) -> Iterator[list[str]]:
    yield [imported.ABOUT, day, version]
    aliases = Aliases(cards, shipped_cards.simplified)
    for card_key, card in cards.items():
        yield [imported.CARD + card_key, card.digest(), card.model_dump_json(exclude_defaults=True)]
        for translation in card.translations:
            aliases.translate(card_key, translation)
    for name_key, *meant in aliases.rows():
        yield [imported.NAME + name_key, *meant]


def _replace_store(lines: Iterable[bytes]) -> None:
    target = _folder() / imported.path().name
    remove_old_drafts(target)
    imported.release()
    replace_whole(target, lines)


def _folder() -> Path:
    folder = imported.path().parent
    folder.mkdir(parents=True, exist_ok=True)
    return folder


@contextmanager
def _leaving_data_whole() -> Iterator[None]:
    """Add to any refusal that nothing was lost, and make one of a failure to write."""
    try:
        yield
    except BrokenPipeError:  # of the progress report
        raise
    except OSError as error:
        hint = f"{_UNCHANGED} HEADJUDGE_DATA can name another folder."
        cause = f"cannot store the cards: {error.strerror or error}"
        raise Refusal(Problem(cause, str(imported.path().parent), hint=hint)) from None
    except Refusal as refusal:
        (fault, *_) = refusal.problems
        hint = "\n".join(filter(None, [fault.hint, _UNCHANGED]))
        raise Refusal(Problem(fault.message, fault.file, hint=hint)) from None
