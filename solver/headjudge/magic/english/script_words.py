"""What an ability does in play, in our own words: enough to compare with the Oracle text."""

from collections.abc import Iterable

from headjudge.magic.cards.card import Face
from headjudge.magic.cards.effects import Ability
from headjudge.magic.cards.scripts import (
    Clause,
    Instruction,
    Mode,
    Pattern,
    Script,
    TargetSlot,
    is_playable,
)
from headjudge.magic.cards.vocabulary import COLORS
from headjudge.magic.english.pieces import capitalized, listed
from headjudge.magic.english.slot_words import SlotWords

# The parts of an instruction stand in braces. One in brackets is told only if it is there.
_INSTRUCTIONS = {
    "destroy": "destroy {objects}",
    "sacrifice": "[{who} ]sacrifice[s] {objects}",
    "discard": "discard {objects}",
    "mill": "mill {objects}",
    "counter": "counter {objects}[, and put it into the {zone}]",
    "move": "put {objects} {place}[ under the control of {players}]",
    "draw": "{who} draw[s] cards: {amount}",
    "damage": "{others} deals[ {amount}] damage to {both}",
    "fight": "{objects} fights {others}",
    "gain_life": "{who} gain[s] life: {amount}",
    "lose_life": "{who} lose[s] life: {amount}",
    "put_counters": "put[ {amount}][ {name}] counters on {both}[, the same as are on {others}]",
    "remove_counters": "remove {all_or_amount}[ {name}] counters from {both}",
    "proliferate": "give {both} one more of each kind of counter there",
    "create": "{who} create[s] tokens: {amount} of[ {token}][ a copy of {others}]",
    "tap": "tap {objects}",
    "untap": "untap {objects}",
    "add_mana": "{who} add[s] mana: {amount} of[ {options}][ {values}][ what {others} could add]",
    "attach": "attach {objects} to[ {others}][ {players}]",
    "unattach": "unattach {objects}",
    "transform": "transform {objects}",
    "phase_out": "phase out {objects}",
    "shuffle": "{who} shuffle[s]",
    "action": "that counts as “{name}” for {both}",
    "designate": "for {both}, “{name}” becomes {amount_or_one}",
    "win": "{who} win[s] the game",
    "lose": "{who} lose[s] the game",
    "pay_mana": "{who} pay[s] {name}[ times {amount}]",
    "heal": "remove all damage from {objects}",
    "remove_from_combat": "remove {objects} from combat",
    "join_combat": "{objects} is attacking",
    "copy_spell": "{who} make[s] copies of {objects}: {amount_or_one}",
    "retarget": "{who} may choose new targets for {objects}",
    "cast": "{who} cast[s] {objects}",
    "require": "only if {condition}",
    "bind": "call {both} “{result}”",
    "note": "let {result} be {amount}",
    "top": "take the top {amount} of the library of {players} as “{result}”",
    "pick": "{who} pick[s] {range} of[ {objects}][ {among}] as “{result}”",
    "choose": "{who} choose[s] a {name}[ among {options}][ among {among}]",
    "amend": "instead, [its {name} is ][{amount}][{both}][it goes {place}][it makes {options}]",
    "prevent": "prevent {all_or_amount} of it",
    "cancel": "that does not happen",
    "if": "if {condition}: ({then})[, else: ({otherwise})]",
    "may": "{who} may: ({then})",
    "either": "{who} choose[s] one: {ways}",
    "together": "all at once: ({then})",
    "block": "{then}",
    "each": "{then}",
    "repeat": "{amount} times: ({then})",
    "later": "afterwards, {then}",
    "effect": "{effect}",
    "lasting": "[with a shield of {amount}, ]{clause}",
    "reflexive": "this triggers: {clause}",
}
_RESULTS = {
    "bind": "those",
    "note": "N",
    "top": "the top",
    "pick": "the pick",
    "create": "the tokens",
    "copy_spell": "the copy",
    "damage": "the damage",
    "prevent": "the prevented damage",
    "gain_life": "the life gained",
    "lose_life": "the life lost",
    "draw": "what was drawn",
}
_MANNERS = {
    "bottom": "on the bottom",
    "shuffled": "shuffled in",
    "face_down": "face down",
    "until_source_leaves": "until this leaves the battlefield",
    "no_regeneration": "with no regeneration",
    "unpreventable": "which cannot be prevented",
    "new_targets": "with new targets if wanted",
    "free": "without paying its mana cost",
    "random": "at random",
    "mixed": "in any combination",
    "times": "times what it was",
    "commander": "a color of your commander",
    "as_produced": "a type that was produced",
    "colors_only": "colors only",
    "search": "by searching",
}
_DURATIONS = {
    "end_of_turn": "until end of turn",
    "end_of_combat": "until end of combat",
    "your_next_turn": "until your next turn",
    "end_of_your_next_turn": "until the end of your next turn",
    "next_untap": "through its controller's next untap step",
}
_CLAUSES = {
    "spell": "{modes}",
    "activated": "pay {cost}[, less {amount}][, only if {condition}]: {modes}",
    "trigger": "[when {events}, ][at chapter {chapters}, ][if {condition}, ]{modes}",
    "replacement": "as {events}: {modes}",
    "prevention": "as {events}: {modes}",
    "prohibition": "it cannot be that {events}",
    "unpreventable": "no prevention applies as {events}",
    "unregenerated": "no regeneration applies as {events}",
    "silence": "no ability[ of {objects}] triggers because {events}",
    "repetition": "an ability of {objects} triggers once more[ if that is because {events}]",
    "alternative": "in place of the mana cost, pay {cost}[ (“{label}”)], as {events}",
    "additional": "also pay {cost}[ if wanted (“{label}”)], as {events}",
    "cost_change": "as {events}, the cost changes by {mana}[ times {amount}]",
    "permission": "it is allowed that {events}",
    "requirement": "it is required, if able, that {events}",
    "quota": "of the cases where {events}, there are none or from {least} to {most}",
    "rule": "the exception “{label}” holds for {both}[, while {condition}]",
    "idle": "nothing that a play shows",
}
_WORDS = {
    "sorcery": "only as a sorcery",
    "once": "only once",
    "once_each_turn": "only once each turn",
    "anyone": "by any player",
    "any_number": "any number of times",
    "less": "less",
    "more": "more",
    "at_least": "as a minimum",
    "only_colored": "colored mana only",
    "not_below_one": "not below one mana",
    "not_alone": "and not alone",
    "back_face": "transformed",
    "mana_cost": "with its mana cost",
}


def describe_clause(clause: Clause) -> str:
    return _Writer().clause(clause)


def describe_instruction(instruction: Instruction) -> str:
    return _Writer().instruction(instruction)


def describe_events(patterns: Iterable[Pattern]) -> str:
    return _Writer().events(patterns)


def describe_script(ability: Ability) -> list[str]:
    """Return a sentence for each thing that an ability does in play."""
    clauses = ability.script.clauses if isinstance(ability.script, Script) else ()
    return [f"{capitalized(describe_clause(each))}." for each in clauses if each.kind != "tally"]


def describe_in_play(ability: Ability) -> str:
    """Describe an ability by what the layers and the plays make of it."""
    return _Writer().ability(ability)


def _filled(template: str, parts: dict[str, str]) -> str:
    text, *optional = template.split("[")
    for part, _, rest in (each.partition("]") for each in optional):
        name = part[part.find("{") + 1 : part.find("}")] if "{" in part else "is_third_person"
        text += part * bool(parts.get(name)) + rest
    return text.format_map(parts)


class _Writer(SlotWords):
    def clause(self, clause: Clause) -> str:
        if clause.unread is not None and (clause.kind != "trigger" or "static" in clause.words):
            return f"not followed in plays, at “{clause.unread}”"
        parts = {"events": self.events(clause.patterns)}
        parts |= {
            "cost": listed([*filter(None, [clause.mana]), *map(self.instruction, clause.cost)])
            or "nothing",
            "condition": self.condition(clause.condition) if clause.condition else "",
            "amount": self.amount(clause.amount) if clause.amount else "",
            "objects": self.either(clause.objects, None),
            "both": self.both(clause.objects, clause.players),
            "chapters": listed([*map(str, clause.chapters)]),
            "modes": self._modes(clause)
            or f"not followed in plays, at “{clause.unread}”" * bool(clause.unread),
            **{key: str(getattr(clause, key) or "") for key in ("label", "mana", "least", "most")},
        }
        notes = [_WORDS.get(word) or word * word.startswith("during ") for word in clause.words]
        is_usual = clause.zones in (("battlefield",), ("stack",)) or len(clause.zones) > 5
        notes += [f"works from the {listed(clause.zones, 'or')}"] * (not is_usual)
        notes += [f"if “{clause.label}” is paid"] * (clause.kind == "spell" and bool(clause.label))
        return _filled(_CLAUSES[clause.kind], parts) + "".join(
            f" ({each})" for each in notes if each
        )

    def _modes(self, clause: Clause) -> str:
        modes = [*map(self._mode, clause.modes)]
        if len(modes) < 2:
            return "".join(modes)
        count = f"{clause.least} to {clause.most}" if clause.least != clause.most else clause.most
        more = (
            f" (any number if {self.condition(clause.all_modes_if)})" if clause.all_modes_if else ""
        )
        return (
            f"choose {count}{more} of: "
            + " ".join(f"({n}) {each}." for n, each in enumerate(modes, 1))[:-1]
        )

    def _mode(self, mode: Mode) -> str:
        parts = [f"for {mode.mana} more"] * bool(mode.mana) + [*map(self._aim, mode.targets)]
        return "; ".join([*parts, *map(self.instruction, mode.instructions)]) or "nothing"

    def _aim(self, target: TargetSlot) -> str:
        what = self.either(target.objects, None if target.abilities else target.players)
        if target.abilities and target.players:
            whose = self.values(target.players, joiner="or")
            ability = f"an {listed(target.abilities, 'or')} ability of {whose}"
            what = listed([*filter(None, [what]), ability], "or")
        least, most = (each and self.amount(each) for each in (target.least, target.most))
        count = f" (from {least} to {most or 'any number'})" if least else ""
        count += f", dividing {self.amount(target.divides)}" if target.divides else ""
        count += f", only if {self.condition(target.condition)}" if target.condition else ""
        return f"{self.name(target.slot, 'the target')} is {what}{count}"

    def _steps(self, steps: Iterable[Instruction]) -> str:
        return "; ".join(map(self.instruction, steps))

    def instruction(self, step: Instruction) -> str:
        over = self.both(step.over_objects, step.over_players)
        lead = f"for each of {over}, as “{self.name(step.each, 'each one')}”: " if over else ""
        text = _filled(_INSTRUCTIONS[step.op], self._parts(step))
        manners = [_MANNERS.get(word) or word * word.startswith("from ") for word in step.words]
        manners += [f"arriving so: {self._steps(step.then)}"] * (
            step.op in ("move", "create", "amend") and bool(step.then)
        )
        manners += (
            [f"with {self.changes(step.effect.changes, False)}"]
            if step.op == "create" and step.effect and step.effect.changes[0].exceptions
            else []
        )
        text += "".join(f" ({each})" for each in manners if each)
        if step.duration == "while" and step.condition:
            return f"{lead}for as long as {self.condition(step.condition)}, {text}"
        return (
            lead + f"{_DURATIONS[step.duration]}, " + text
            if step.duration in _DURATIONS
            else lead + text
        )

    def _parts(self, step: Instruction) -> dict[str, str]:
        amount = self.amount(step.amount) if step.amount else ""
        least = self.amount(step.least) if step.least else ""
        who = self.values(step.players) if step.players else ""
        parts = {
            "objects": self.both(step.objects, None),
            "others": self.both(step.others, None),
            "both": self.both(step.objects, step.players),
            "players": who,
            "who": who,
            "is_third_person": "yes" * (who not in ("", "you", "all players", "your opponents")),
            "among": self.both(None, step.among),
            "amount": amount,
            "all_or_amount": amount or "all",
            "amount_or_one": amount or "1",
            "range": amount if least == amount else f"from {least} to {amount or 'any number'}",
            "condition": self.condition(step.condition) if step.condition else "",
            "values": self.values(step.values, "color", "or") if step.values else "",
            "options": listed([COLORS.get(each, each) for each in step.options], "or"),
            "name": (step.name or "").replace("_", " "),
            "zone": step.zone or "",
            "place": {None: "", "battlefield": "onto the battlefield", "exile": "into exile"}.get(
                step.zone, f"into its owner's {step.zone}"
            ),
            "token": self._token(step.token) if step.token else "",
        }
        parts["result"] = self.name(
            step.slot, _RESULTS.get(step.op, f"what underwent “{step.op.replace('_', ' ')}”")
        )
        if step.op == "either":
            parts["ways"] = " or ".join(f"({self.instruction(each)})" for each in step.then)
        elif step.op not in ("move", "create", "amend"):
            parts |= {"then": self._steps(step.then), "otherwise": self._steps(step.otherwise)}
        parts["clause"] = self.clause(step.clause) if step.clause else ""
        parts["effect"] = self._begun(step) if step.op == "effect" else ""
        return parts

    def _begun(self, step: Instruction) -> str:
        assert step.effect
        if not step.objects:
            return self.effect(step.effect).removesuffix(".")
        subject, plural = self.subject(step.objects)
        copied = f" (the original is {self.objects(step.others)})" if step.others else ""
        return f"{subject} {self.changes(step.effect.changes, plural)}{copied}"

    def _token(self, face: Face) -> str:
        size = [f"{face.power}/{face.toughness}"] * (face.power is not None)
        words = [
            *size,
            *(COLORS[each] for each in face.colors),
            *face.supertypes,
            *face.subtypes,
            *face.types,
        ]
        named = f" named {face.name}" * (not str(face.name).endswith("Token"))
        abilities = listed([f"“{self.ability(each).removesuffix('.')}”" for each in face.abilities])
        return " ".join(words) + named + f" with {abilities}" * bool(abilities)

    def ability(self, ability: Ability) -> str:
        """One that is granted is told with what it does in play."""
        said = describe_script(ability) if not ability.keyword else []
        if ability.keyword or not said:
            return super().ability(ability) + " (not followed in plays)" * bool(
                ability.keyword and not ability.unread and not is_playable(ability)
            )
        is_of_layers = ability.effects or (ability.options and not is_playable(ability))
        return " ".join([*[super().ability(ability)] * bool(is_of_layers), *said])
