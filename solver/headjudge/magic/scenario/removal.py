"""A board with some of its entries taken away."""

from collections.abc import Iterable, Sequence

from headjudge.magic.scenario.board import Item


def without_entries(items: Sequence[Item], ids: Iterable[str]) -> list[Item]:
    """Those that make no sense without them go too, such as an ability of a card that goes."""
    gone = set(ids)
    while needing := {item.id for item in items if _needs(item, gone)} - gone:
        gone |= needing
    return [_unlinked(item, gone) for item in items if item.id not in gone]


def _needs(item: Item, gone: set[str]) -> bool:
    entry = item.entry
    named = [*item.named(), *(entry.choices.object if entry.choices else ())]
    return not gone.isdisjoint(named)


def _unlinked(item: Item, gone: set[str]) -> Item:
    entry = item.entry
    if entry.exiled_with in gone:
        item = item.having(exiled_with=None, zone="exile")
    links = [link for link in ("attached_to", "paired_with") if getattr(entry, link) in gone]
    return item.having(**dict.fromkeys(links))


def from_entry_on(items: Sequence[Item], id: str) -> list[str]:
    """Return an entry and those after it, but for the objects that earlier ones name."""
    ids = [item.id for item in items]
    by_id, earlier = dict(zip(ids, items, strict=True)), ids[: ids.index(id)]
    for each in earlier:  # grows as it goes
        earlier += [n for n in by_id[each].named() if n in by_id and n not in (*earlier, id)]
    return [each for each in ids if each not in earlier]
