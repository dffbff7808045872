"""What one step did to each object, in words."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from headjudge.core.messages import term, tr
from headjudge.core.text import clauses, commas, listed, sentences
from headjudge.magic.layers.result import Alteration, Step
from headjudge.magic.reports.object_words import ability_item, color_words, subtype_words, who

# The fields that gain and lose items, in the order in which they are told.
_SETS = ("colors", "supertypes", "types", "subtypes", "keywords", "abilities", "mana")
_MOST_ITEMS = 8


def changes_by_object(alterations: Sequence[Alteration]) -> dict[str, str]:
    found: defaultdict[str, list[int]] = defaultdict(list)
    for index, alteration in enumerate(alterations):
        for each in alteration.objects:
            found[each].append(index)
    texts = {
        indexes: clauses(_phrases([alterations[index] for index in indexes]))
        for indexes in set(map(tuple, found.values()))
    }
    return {each: texts[tuple(indexes)] for each, indexes in found.items()}


def step_wording(step: Step) -> str:
    """A card's "you" is its controller (109.5), who need not be the player of that name."""
    takers = {p for each in step.alterations if each.field == "controller" for p in each.gained}
    is_to_you = tr("are controlled by you").removeprefix("are ") in step.text
    if not is_to_you or len(takers) != 1 or "you" in takers:
        return step.text
    return sentences([step.text, tr('Here "you" is {player}.', player=who(takers.pop()))])


def _phrases(alterations: Sequence[Alteration]) -> Iterator[str]:
    values = {each.field: each for each in alterations if each.field not in _SETS}
    if "base_power" in values and "base_toughness" in values:
        power, toughness = values.pop("base_power"), values.pop("base_toughness")
        old, new = (
            "/".join([*first, *second]) or tr("none")
            for first, second in ((power.lost, toughness.lost), (power.gained, toughness.gained))
        )
        yield tr("base {old} → {new}", old=old, new=new)
    for each in alterations:
        if each.field in values:
            yield _value_phrase(each)
    sets = [each for field in _SETS for each in alterations if each.field == field]
    gained = [word for each in sets for word in _words(each.field, each.gained)]
    lost = [word for each in sets for word in _words(each.field, each.lost)]
    if gained:
        yield tr("gains {items}", items=listed(gained, _MOST_ITEMS))
    if lost:
        yield tr("loses {items}", items=listed(lost, _MOST_ITEMS))


def _value_phrase(alteration: Alteration) -> str:
    if alteration.field in ("size", "text"):
        return commas(" → ".join(map(term, each.split(" → "))) for each in alteration.gained)
    if alteration.field == "cannot_have":
        return tr("can't have {items}", items=listed([*map(term, alteration.gained)], last="or"))
    old, new = (
        commas(map(term, each)) or tr("none") for each in (alteration.lost, alteration.gained)
    )
    return f"{term(alteration.field.replace('_', ' '))} {old} → {new}"


def _words(field: str, items: Sequence[str]) -> list[str]:
    if field == "colors":
        return color_words(items)
    if field == "subtypes":
        return subtype_words(items)
    if field == "mana":
        return [f"{{{mana}}}" for mana in items]
    return [ability_item(item) for item in items]
