"""A keyword that we do not know, read from its reminder text."""

import re
from collections.abc import Iterator

from headjudge.magic.cards.effects import Ability
from headjudge.magic.cards.unread import unread_in
from headjudge.magic.oracle import effect_terms as t
from headjudge.magic.oracle.abilities import read_line
from headjudge.magic.oracle.meaning.context import Source
from headjudge.magic.oracle.words import paragraphs

_REMINDED = re.compile(
    r"^(?P<line>(?P<name>[A-Z][a-z-]+)(?: (?P<cost>\d+|(?:\{[^{}]*\})+))?)"
    r" \((?P<text>[^()\n]+)\)$",
    re.MULTILINE,
)


def with_reminders(abilities: list[Ability], text: str, source: Source) -> Iterator[Ability]:
    """Yield the abilities, with each unread keyword as its reminder text defines it, if it does."""
    reminded = {match["line"]: match for match in _REMINDED.finditer(text)}
    for ability in abilities:
        match = reminded.get(ability.unread or "")
        yield (match and _defined(match, source)) or ability


def _defined(match: re.Match[str], source: Source) -> Ability | None:
    meant = [ability for line in paragraphs(match["text"]) for ability in read_line(line, source)]
    if len(meant) != 1 or meant[0].kind not in ("static", "triggered"):
        return None
    # A text change would reach the words of our reading, and does not reach reminder text (612.2).
    parts = t.parts_of((*meant[0].effects, *meant[0].options))
    if [*unread_in(meant[0])] or any(getattr(part, "op", None) == "words" for part in parts):
        return None
    keyword = {"keyword": match["name"].lower(), "cost": match["cost"], "acts_as": meant[0].kind}
    return t.changed(meant[0], kind="keyword", **keyword)
