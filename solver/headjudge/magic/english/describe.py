"""Abilities and effects in English, in our own words: enough to compare with the Oracle text."""

from collections.abc import Mapping
from itertools import groupby
from typing import assert_never, get_args

from headjudge.magic.cards.effects import (
    Ability,
    AbilityPattern,
    Amount,
    Change,
    Effect,
    Option,
    Selector,
    Zone,
)
from headjudge.magic.cards.vocabulary import COLORS
from headjudge.magic.english.phrases import Phrases
from headjudge.magic.english.pieces import (
    WORD_KINDS,
    article,
    aspect_name,
    capitalized,
    keyword_name,
    listed,
    plural_of,
)

__all__ = ["describe_ability", "describe_effect", "keyword_name"]

_DURATIONS = {
    "end_of_turn": "until end of turn",
    "your_next_turn": "until your next turn",
    "end_of_your_next_turn": "until the end of your next turn",
    "its_controllers_next_turn": "until its controller's next turn",
    "turned_face_down": "until this is turned face down",
    "other": "until a later event",
}
_ENTERS = {
    "as_it_enters": "Something is chosen or done as this enters.",
    "instead": "Something is done before this can enter.",
}
_ENTERS_HOW = {"tapped": "tapped", "with_counters": "with counters"}
_SINGULAR = {"are": "is", "have": "has", "switch": "switches"}
_CHAPTERS = ("I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X")


def describe_ability(ability: Ability, words: Mapping[str, str] | None = None) -> str:
    """Describe an ability. `words` holds text changes, such as `{"R": "U", "Forest": "Island"}`."""
    return Writer(words or {}).ability(ability)


def describe_effect(effect: Effect, words: Mapping[str, str] | None = None) -> str:
    """Describe an effect in one sentence."""
    return Writer(words or {}).effect(effect)


class Writer(Phrases):
    def ability(self, ability: Ability) -> str:
        sentences = self._sentences(ability)
        if ability.kind == "keyword":
            head = self._keyword(ability)
            return f"{head} ({' '.join(sentences)})" if sentences else head
        head = _head(ability)
        if sentences:
            return " ".join([f"{head}:", *sentences] if head else sentences)
        kind = "loyalty" if ability.loyalty else "chapter" if ability.chapters else ability.kind
        inert = f"{article(kind)} ability (changes no characteristic)"
        return f"{head}: {inert}" if ability.cost or ability.chapters else inert

    def effect(self, effect: Effect, conjunction: str = "if") -> str:
        subject, plural = self.subject(effect.subject)
        text = f"{subject} {self.changes(effect.changes, plural)}"
        if _is_exchange(effect):
            text, effect = f"control of {subject} is exchanged", _without_count(effect)
        if duration := _DURATIONS.get(effect.duration):
            excepting = effect.changes and effect.changes[-1].exceptions  # it would seem theirs
            text = f"{duration}, {text}" if excepting else f"{text} {duration}"
        if effect.lasts_while:
            lasting = self.condition(effect.lasts_while).replace(" is an object with ", " has ")
            text += f" for as long as {lasting}"
        if effect.condition:
            text = f"{conjunction} {self.condition(effect.condition)}, {text}"
        if effect.defining:
            text += " (characteristic-defining)"
        elif len(effect.zones) > 5:
            missing = [zone for zone in get_args(Zone) if zone not in effect.zones]
            text += f" (in every zone{' but the ' + listed(missing) if missing else ''})"
        elif effect.zones != ("battlefield",):
            text += f" (works from the {listed(effect.zones, 'or')})"
        text = capitalized(f"an emblem: {text}" if effect.emblem else text)
        return text if text.endswith(".”") else f"{text}."

    def _sentences(self, ability: Ability) -> list[str]:
        sentences = []
        if ability.mana:
            sentences.append(self._mana(ability))
        if ability.kind != "keyword":
            sentences += _entering(ability)
        if ability.enters_as_copy and not ability.options:
            sentences.append(f"This can enter as {self._copy(ability.enters_as_copy)}.")
        if ability.exempts_legends:
            sentences.append("It exempts permanents from the legend rule.")
        if ability.replaces_dying:
            sentences.append(f"It may replace the dying of {self.objects(ability.replaces_dying)}.")
        if ability.forbids_attachment:
            sentences.append("It limits what can be attached.")
        if ability.changes_arrival:
            how = "with this effect:" if ability.options else "as copies."
            if ability.arrival_counters:
                counters = self.amount(ability.arrival_counters)
                how = f"with +1/+1 counters equal to {counters} and {how}"
            sentences.append(f"It makes {self.objects(ability.changes_arrival)} enter {how}")
        if ability.excepts_from_rule:
            sentences.append(f"It makes an exception to rule {ability.excepts_from_rule}.")
        if ability.raises_devotion:
            sentences.append("Your devotion is one greater.")
        for copy in filter(None, (ability.token_copy, *ability.token_copies)):
            sentences.append(f"Makes a token that is {self._copy(copy)}.")
        sentences += [self.effect(effect, "as long as") for effect in ability.effects]
        if ability.lingers:
            sentences.append("If this leaves the battlefield, that goes on until end of turn.")
        for number, option in enumerate(ability.options, 1):
            text = self._option(option)
            sentences.append(f"({number}) {text}" if len(ability.options) > 1 else text)
        if ability.unread is not None:
            sentences.append(_unread(ability.unread))
        return sentences

    def _option(self, option: Option) -> str:
        outer, self.targets = self.targets, option.targets
        sentences = [self.effect(effect) for effect in option.effects]
        self.targets = outer
        if option.unread is not None:
            sentences.append(_unread(option.unread))
        return " ".join(sentences) or "Changes no characteristic."

    def _keyword(self, ability: Ability) -> str:
        keyword, parameter = ability.keyword or "keyword", ability.parameter
        if parameter is None:
            text = keyword
        elif parameter.op in ("words", "literal"):
            text = listed([keyword_name(keyword, item) for item in self.items(parameter)])
        elif keyword == "landwalk":
            text = f"landwalk of {self.values(parameter)}"
        else:
            text = keyword_name(keyword, self.values(parameter))
        if parameter is None and (ability.objects or ability.players):
            allowed = [self.an_object(ability.objects, placed=False)] if ability.objects else []
            allowed += [self.values(ability.players, joiner="or")] if ability.players else []
            allowed = [phrase.removeprefix("a ").removeprefix("an ") for phrase in allowed]
            text += f"{' ' if keyword == 'enchant' else ' from '}{listed(allowed, 'or')}"
        return f"{text} {ability.cost}" if ability.cost else text

    def _mana(self, ability: Ability) -> str:
        kinds: list[str] = []
        for values in ability.mana:
            if values.op in ("words", "literal"):
                symbols = [f"{{{item}}}" for item in self.items(values)]
                kinds += ["".join(symbols)] if ability.mana_together else symbols
            else:
                kinds.append(f"mana of {self.values(values)}")
        kinds = list(dict.fromkeys(kinds))
        every_color = sorted(kinds) == sorted(f"{{{color}}}" for color in COLORS)
        text = "mana of any color" if every_color else listed(kinds, "or")
        return f"Add {text}{' (at most: the board does not tell)' * ability.mana_varies}."

    def changes(self, changes: tuple[Change, ...], plural: bool) -> str:
        """Join the changes, saying a verb once for those in a row that share it."""
        clauses = []
        for verb, run in groupby(
            (self._change(c, plural) for c in changes), key=lambda pair: pair[0]
        ):
            first, _, rest = verb.partition(" ")
            first = first if plural else _SINGULAR.get(first, f"{first}s")
            clauses.append(" ".join(filter(None, [first, rest, listed([what for _, what in run])])))
        return listed(clauses)

    def _change(self, change: Change, plural: bool) -> tuple[str, str]:
        """Return a verb in the plural, and what follows it."""
        verb, what = self._instruction(change, plural)
        if change.if_type or change.if_fact:
            what += f" (if it is {change.if_fact or article(str(change.if_type))})"
        if change.unless_keyword:
            what += f" (unless it has {change.unless_keyword})"
        return verb, what

    def _instruction(self, change: Change, plural: bool) -> tuple[str, str]:
        other = self.objects(change.objects) if change.objects else "another object"
        match change.op:
            case "set" | "add" | "remove" | "keep":
                return self._aspect(change, plural)
            case "gain" | "gain_text" if change.ability:
                text = self.ability(change.ability)
                text = text if change.ability.kind == "keyword" else f"“{text}”"
                return ("gain", text) if change.op == "gain" else ("have the added text", text)
            case "lose":
                return "lose", self._abilities(change.pattern)
            case "forbid":
                return "lose and can't gain", self._abilities(change.pattern)
            case "borrow":
                return "gain", f"{self._abilities(change.pattern)} of {other}"
            case "define_size":
                return "have", self._size(change, "")
            case "set_size":
                return "have", self._size(change, "base ")
            case "modify_size":
                return "get", self._bonus(change.power, change.toughness)
            case "switch_size":
                return "switch", "power and toughness"
            case "copy":
                return "become", self._copy(change)
            case "enter_as":
                values = self.changes(change.exceptions, plural=False)
                return "have", f"copiable values by which it {values}"
            case "face_down":
                return "are", f"nothing but {self._identity(change.exceptions)} while face down"
            case "replace_word" if change.values and change.replacement:
                old, new = self.values(change.values), self.values(change.replacement)
                if kinds := [WORD_KINDS[kind] for kind in change.word_kinds]:
                    old = f"the chosen {listed(kinds, 'or')}"
                return "have", f"{old} replaced by {new} in the text"
            case "full_text":
                return "have", f"the full text of {other}"
            case "text_box":
                return "have", f"the text box of {other}"
            case "gain_this":
                return "gain", "this ability"
            case "gain" | "gain_text" | "replace_word":  # without the part that it needs
                return "gain", "nothing"
        assert_never(change.op)

    def _aspect(self, change: Change, plural: bool) -> tuple[str, str]:
        aspect, values, many = change.aspect, change.values, plural_of(aspect_name(change.aspect))
        if change.op == "keep":
            return (
                "keep",
                f"its own {aspect_name(aspect) if str(aspect).startswith('base_') else many}",
            )
        if aspect == "mana_cost":
            return "have", "no mana cost"
        if values is None:
            return ("become", "colorless") if aspect == "color" else ("lose", f"all {many}")
        text = self.values(values, aspect)
        if aspect == "controller":
            return "are controlled by", text
        if aspect == "name":
            return "are also named" if change.op == "add" else "are named", text
        if values.op in ("words", "literal") and aspect not in ("color", "supertype"):
            text = " ".join(self.words(values, aspect))
            text = plural_of(text) if plural else article(text)
        return {"set": "become", "add": "are also"}.get(change.op, "are no longer"), text

    def _abilities(self, pattern: AbilityPattern | None) -> str:
        if pattern is None or pattern.kind == "any":
            return "all abilities"
        if pattern.kind == "this":
            return "this ability"
        return self.keyword_of(pattern) if pattern.keyword else f"all {pattern.kind} abilities"

    def _copy(self, change: Change) -> str:
        text = f"a copy of {self.objects(change.objects)}" if change.objects else "a copy"
        if change.exceptions:
            text += f", except that it {self.changes(change.exceptions, plural=False)}"
        return text

    def _identity(self, changes: tuple[Change, ...]) -> str:
        """Write "a 2/2 Horror creature with flying"."""
        words, abilities = [], []
        for change in changes:
            if change.power and change.toughness:
                words.append(f"{change.power.number}/{change.toughness.number}")
            elif change.values:
                words += self.words(change.values, change.aspect)
            else:
                abilities.append(self._instruction(change, plural=False)[1])
        return article(" ".join(words)) + (f" with {listed(abilities)}" if abilities else "")

    def _size(self, change: Change, base: str) -> str:
        power, toughness = change.power, change.toughness
        if power and toughness and power.op == toughness.op == "number":
            return f"{base}power and toughness {power.number}/{toughness.number}"
        if power and power == toughness:
            return f"{base}power and toughness each equal to {self.amount(power)}"
        return listed(
            [
                f"{base}{name} {'equal to ' * (amount.op != 'number')}{self.amount(amount)}"
                for name, amount in (("power", power), ("toughness", toughness))
                if amount
            ]
        )

    def _bonus(self, *amounts: Amount | None) -> str:
        """Write `+2/+0`, or `+X/-X (X is ...)` with a letter for each amount that varies."""
        letters: dict[str, str] = {}
        halves = []
        for amount in amounts:
            factor, varying = _factored(amount)
            if varying is None:
                halves.append(f"{factor:+}")
                continue
            text = self.amount(varying)
            letter = "X" if text == "X" else "NM"[len(letters) % 2]
            letter = letter if text == "X" else letters.setdefault(text, letter)
            halves.append({1: "+", -1: "-"}.get(factor, f"{factor:+}") + letter)
        if any(half.startswith("-") for half in halves):
            halves = ["-0" if half == "+0" else half for half in halves]
        where = "; ".join(f"{letter} is {text}" for text, letter in letters.items())
        return "/".join(halves) + (f" ({where})" if where else "")


def _is_exchange(effect: Effect) -> bool:
    """Tell whether each object gets the controller of the one that is not it."""
    values = effect.changes[0].values if len(effect.changes) == 1 else None
    other = values.objects if values and values.aspect == "controller" else None
    return other is not None and Selector(op="not", of=(Selector(op="it"),)) in other.of


def _without_count(effect: Effect) -> Effect:
    """An exchange's last condition, that both objects are there, goes without saying."""
    whole = effect.condition
    rest = whole.model_copy(update={"of": whole.of[:-1]}) if whole and whole.op == "all" else None
    return effect.model_copy(update={"condition": rest})


def _entering(ability: Ability) -> list[str]:
    how = [_ENTERS_HOW[way] for way in ability.enters if way in _ENTERS_HOW]
    if how and ability.enters_depends and "instead" not in ability.enters:
        return [f"This might enter {listed(how)}."]  # which implies any choice as it enters
    sentences = [_ENTERS[way] for way in ability.enters if way in _ENTERS]
    verb = "might enter" if ability.enters_depends else "enters"
    return sentences + [f"This {verb} {listed(how)}."] * bool(how)


def _factored(amount: Amount | None) -> tuple[int, Amount | None]:
    """Return an amount as a number, times the rest of it if there is any."""
    if amount is None or amount.op == "number":
        return amount.number if amount else 0, None
    if amount.op in ("times", "minus"):
        (left, left_rest), (right, right_rest) = map(_factored, amount.of)
        if amount.op == "minus" and (left, left_rest) == (0, None):
            return -right, right_rest
        if amount.op == "times" and not (left_rest and right_rest):
            return left * right, (left_rest or right_rest) if left * right else None
    return 1, amount


def _head(ability: Ability) -> str:
    if ability.chapters:
        numerals = (_CHAPTERS[n - 1] if 0 < n <= 10 else str(n) for n in ability.chapters)
        return f"Chapter {', '.join(numerals)}"
    if ability.kind == "activated":
        return ability.cost or "When activated"
    return {"triggered": "When triggered", "spell": "On resolution"}.get(ability.kind, "")


def _unread(wording: str) -> str:
    return f"[not understood: {wording}]"
