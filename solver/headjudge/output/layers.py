"""The steps of a Magic result in words: what each layer changed, and what waited and why."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby

from headjudge.magic.result import Alteration, Dependency, NeverApplied, Result, Step
from headjudge.output.objects import color_words, rows, subtype_words
from headjudge.output.text import listed, names, wrap

LAYERS = {
    "1a": "copy effects",
    "1b": "face-down status",
    "2": "control",
    "3": "text",
    "4": "types",
    "5": "colors",
    "6": "abilities",
    "7a": "power and toughness, as defined",
    "7b": "power and toughness, as set",
    "7c": "power and toughness, as modified",
    "7d": "power and toughness, as switched",
}
CLAUSES = {  # 613.8a(b)
    "text": "its text",
    "existence": "whether it exists",
    "applies_to": "what it applies to",
    "what_it_does": "what it does",
}
_MOST_ROWS = 6  # of changes, for one step
_MOST_NAMES = 4


class _Labels:
    """Names effects by their entry, with a number where it has several in one layer."""

    def __init__(self, steps: Sequence[Step]) -> None:
        self._effects = Counter(effect for effect, _ in {(s.effect, s.part) for s in steps})

    def __call__(self, effect: str, part: int) -> str:
        return f"{effect} (effect {part})" if self._effects[effect] > 1 else effect


def layer_sections(result: Result, width: int) -> list[list[str]]:
    """Return a section for each layer that did something, and one for the effects that did not."""
    sections, idle = [], []
    for layer, group in groupby(result.steps, key=lambda step: step.layer):
        steps = list(group)
        told = [step for step in steps if _matters(step, steps)]
        idle += [step for step in steps if step not in told]
        if told:
            lines = _layer(steps, told, width)
            sections.append([f"Layer {layer}: {LAYERS[layer]}", *lines])
    never = [line for effect in result.never_applied for line in wrap(_never(effect), width)]
    return [*sections, never and ["Never applied", *never], _idle(idle, result.steps, width)]


def _matters(step: Step, layer: Sequence[Step]) -> bool:
    return bool(step.alterations) or any(
        (step.effect, step.part) in _ends(edge) for other in layer for edge in other.dependencies
    )


def _ends(edge: Dependency) -> tuple[tuple[str, int], tuple[str, int]]:
    return (edge.effect, edge.part), (edge.depends_on, edge.depends_on_part)


def _layer(steps: Sequence[Step], told: Sequence[Step], width: int) -> list[str]:
    label = _Labels(steps)
    lines: list[str] = []
    number = 0
    for index, step in enumerate(steps):
        for note in _dependency_notes(steps, index, label):
            lines += wrap(note, width)
        if step in told:
            number += 1
            marker = f"{number}. "
            heading = f"{marker}{label(step.effect, step.part)}{step.text and ': '}{step.text}"
            lines += wrap(heading, width, hang=len(marker) + 4)
            lines += _changes(step, width, indent=len(marker) + 4)
    return lines


def _dependency_notes(steps: Sequence[Step], index: int, label: _Labels) -> Iterator[str]:
    """Tell what is new among the dependencies as the step at `index` is picked."""
    turn = {(step.effect, step.part): at for at, step in enumerate(steps)}
    step, earlier = steps[index], steps[index - 1] if index else None
    before = {_ends(edge) for edge in earlier.dependencies} if earlier else set()
    now = {_ends(edge): edge for edge in step.dependencies}
    for effect, other in sorted(before - now.keys()):
        if min(turn.get(effect, -1), turn.get(other, -1)) >= index:
            yield f"{label(*effect)} no longer depends on {label(*other)} (613.8c)."
    for (effect, other), edge in now.items():
        if (effect, other) not in before:
            clauses = listed([CLAUSES.get(clause, clause) for clause in edge.because])
            witness = f", as seen on {names(edge.witness, _MOST_NAMES)}" if edge.witness else ""
            yield (
                f"{label(*effect)} {'now depends' if earlier else 'depends'} on {label(*other)},"
                f" which would change {clauses}{witness} (613.8{'c' if earlier else 'a'})."
                + (" It waits (613.8b)." if _waits(edge, step, turn) else "")
            )
    for loop in step.loops:
        if not earlier or loop not in earlier.loops:
            yield f"{listed(loop)} form a dependency loop, so timestamps order them (613.8b)."


def _waits(edge: Dependency, step: Step, turn: dict[tuple[str, int], int]) -> bool:
    effect, other = _ends(edge)
    in_a_loop = any({edge.effect, edge.depends_on} <= set(loop) for loop in step.loops)
    return not in_a_loop and turn.get(other, len(turn)) < turn.get(effect, len(turn))


def _changes(step: Step, width: int, indent: int) -> list[str]:
    phrases: defaultdict[str, list[str]] = defaultdict(list)
    for alteration in step.alterations:
        if phrase := _phrase(alteration):
            for each in alteration.objects:
                phrases[each].append(phrase)
    described = {each: ("; ".join(found),) for each, found in phrases.items()}
    common = Counter(described.values()).most_common()
    kept = {text for text, _ in (common if len(common) <= _MOST_ROWS + 1 else common[:_MOST_ROWS])}
    lines = rows({each: text for each, text in described.items() if text in kept}, width, indent)
    if others := [each for each, text in described.items() if text not in kept]:
        lines += wrap(f"It also changes {names(others, _MOST_NAMES)}.", width, indent)
    if not described:
        lines += wrap(f"No change: {_why_idle(step)}.", width, indent)
    if rules := [rule for rule in step.rules if not rule.startswith("613.8")]:
        lines += wrap(f"See {listed(rules)}.", width, indent)
    return lines


def _phrase(alteration: Alteration) -> str:
    field, gained, lost = alteration.field, alteration.gained, alteration.lost
    if field in ("size", "text"):
        return ", ".join(gained)
    if field == "cannot_have":
        return f"can't have {listed(gained, last='or')}"
    if field == "colors":
        gained, lost = color_words(gained), color_words(lost)
    elif field == "subtypes":
        gained, lost = subtype_words(gained), subtype_words(lost)
    elif field == "abilities":
        gained, lost = ([_quoted(text) for text in texts] for texts in (gained, lost))
    elif field == "mana":
        gained, lost = ([f"{{{mana}}}" for mana in each] for each in (gained, lost))
    elif field not in ("supertypes", "types", "keywords"):
        change = " → ".join(", ".join(each) or "none" for each in (lost, gained))
        return f"{field.replace('_', ' ')} {change}"
    verbs = (("gains", gained), ("loses", lost))
    return ", ".join(f"{verb} {listed(words, 6)}" for verb, words in verbs if words)


def _quoted(ability: str) -> str:
    return f'"{ability}"' if ability.endswith(".") or ":" in ability else ability


def _never(effect: NeverApplied) -> str:
    what = f"{effect.effect} ({effect.text})" if effect.text else effect.effect
    return (
        f"{what} would have begun in layer {effect.layer}, but {effect.removed_by} had removed"
        f" its ability in layer {effect.removed_in} ({effect.rule})."
    )


def _why_idle(step: Step) -> str:
    if step.switched_off:
        return "its condition is false"
    return "what it says is already so" if step.applied_to else "it has nothing to apply to"


def _idle(idle: Sequence[Step], steps: Sequence[Step], width: int) -> list[str]:
    label = _Labels(steps)
    layers: defaultdict[tuple[str, str], list[str]] = defaultdict(list)
    for step in idle:
        layers[label(step.effect, step.part), _why_idle(step)].append(step.layer)
    sharing: defaultdict[str, list[str]] = defaultdict(list)
    for (effect, why), found in layers.items():
        sharing[f"in layer{'s' * (len(found) > 1)} {listed(found)}, {why}"].append(effect)
    lines = [
        line
        for why, effects in sharing.items()
        for line in wrap(f"{names(effects, 12)}: {why}.", width)
    ]
    return lines and ["Changed nothing", *lines]
