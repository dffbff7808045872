"""The text of an ability, which it carries in place of a script until its whole face is read."""

from typing import NamedTuple

from headjudge.magic.cards.effects import Ability, Condition
from headjudge.magic.cards.scripting import is_scripting
from headjudge.magic.oracle import effect_terms as t
from headjudge.magic.oracle.meaning.context import Source


class Line(NamedTuple):
    text: str
    source: Source
    modes: tuple[str, ...] = ()
    is_keyword: bool = False
    only_if: Condition | None = None  # it works only while this holds


def with_line(abilities: list[Ability], line: Line) -> list[Ability]:
    """Give a line to each of its keywords, and to the first of its other abilities."""
    if not is_scripting():
        return abilities
    first = next((each for each in abilities if not each.keyword), None)
    return [
        t.changed(each, script=line._replace(is_keyword=bool(each.keyword)))
        if each.keyword or each is first
        else each
        for each in abilities
    ]
