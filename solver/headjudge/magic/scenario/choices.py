"""The `choices` of an entry, spelled as the card data spells them."""

from collections.abc import Iterable

from headjudge.core.errors import did_you_mean
from headjudge.core.names import key
from headjudge.magic.cards.card import Card
from headjudge.magic.cards.effects import Ability, Condition, WordKind
from headjudge.magic.cards.vocabulary import BASIC_LAND_TYPES, CARD_TYPES, COLORS, SUBTYPES
from headjudge.magic.english.pieces import WORD_KINDS
from headjudge.magic.facts.expressions import parts
from headjudge.magic.scenario.file_format import Choices

COLOR_LETTERS = {
    spelling.lower(): letter for letter, word in COLORS.items() for spelling in (letter, word)
}
_WORDS: dict[str, Iterable[str]] = {
    "creature_type": SUBTYPES["creature_type"],
    "land_type": SUBTYPES["land_type"],
    "card_type": CARD_TYPES,
}


class BadChoice(ValueError):
    """Its arguments are a message and a hint."""


def spelled(choice: str, word: str, custom_types: Iterable[str] = ()) -> str:
    """Return a chosen colour or type in its usual spelling."""
    if choice == "color":
        if key(word) not in COLOR_LETTERS:
            raise BadChoice(
                f'"{word}" is not a color', f"The colors are {', '.join(COLORS.values())}."
            )
        return COLOR_LETTERS[key(word)]
    if choice == "card_type" and key(word) == "tribal":  # its old name (308.3)
        return "Kindred"
    known = [*_WORDS[choice], *(custom_types if choice == "creature_type" else ())]
    if found := next((each for each in known if key(each) == key(word)), None):
        return found
    raise BadChoice(f'"{word}" is not a {choice.replace("_", " ")}', did_you_mean(word, known))


def replacement(old: str, new: str) -> tuple[str, str]:
    """Return the two words of a text change, which must be of one kind (612.2)."""
    for kind in WORD_KINDS:
        if _is_word_of(kind, old) and _is_word_of(kind, new):
            return spelled(kind, old), spelled(kind, new)
    raise BadChoice(
        f'"{old}" cannot be replaced with "{new}"',
        "Both must be colors, basic land types or creature types.",
    )


def replaced_words(ability: Ability, choices: Choices) -> Choices:
    """Check the words of a text change against the kinds that its card may replace."""
    effects = (effect for option in ability.options for effect in option.effects)
    for change in (c for effect in effects for c in effect.changes if c.word_kinds):
        if not choices.from_:
            break
        kinds = " or ".join(WORD_KINDS[kind] for kind in change.word_kinds)
        fitting = [kind for kind in change.word_kinds if _is_word_of(kind, choices.from_)]
        if not fitting:
            word = COLORS.get(choices.from_, choices.from_)
            raise BadChoice(f'this replaces only a {kinds}, and "{word}" is not one', None)
        if choices.to in change.barred_words:
            raise BadChoice(f'the new word cannot be "{choices.to}"', None)
        choices = choices.model_copy(update={"from_": spelled(fitting[0], choices.from_)})
    return choices


def _is_word_of(kind: WordKind, word: str) -> bool:
    try:
        found = spelled(kind, word)
    except BadChoice:
        return False
    return kind != "land_type" or found in BASIC_LAND_TYPES


def mode_among(typed: str, offers: Iterable[Card | Ability]) -> str:
    """Return the mode that is meant. Where only one makes an effect, any other word will do."""
    nodes = (node for offer in offers for node in parts(offer))
    modes = list(
        dict.fromkeys(str(n.name) for n in nodes if isinstance(n, Condition) and n.op == "chose")
    )
    exact = [mode for mode in modes if key(mode) == key(typed)]
    if found := exact or [mode for mode in modes if key(typed).startswith(f"{key(mode)} ")]:
        return found[0]
    if len(modes) > 1:
        if typed in (numbered := {str(number): mode for number, mode in enumerate(modes, 1)}):
            return numbered[typed]
        raise BadChoice(f'there is no mode "{typed}"', f"The modes are: {', '.join(modes)}.")
    return typed
