"""A Magic result for a person: the answer, what it assumes, and how each layer got there."""

from collections import defaultdict
from collections.abc import Mapping

from headjudge.core.text import WIDTH, counted, in_order, listed, names, page, wrap
from headjudge.magic.layers.readings import MISTAKES
from headjudge.magic.layers.result import ObjectState, Result
from headjudge.magic.reports.object_words import aspects, other_abilities, rows, size, summary
from headjudge.magic.reports.relabelling import relabelled
from headjudge.magic.reports.steps_report import layer_sections

_SMALL_BOARD = 12  # objects; past it, each gets less room
_MOST_TIMESTAMPS = 40
_CONTROLLED = ("battlefield", "stack")  # 108.4
IGNORED = "Not followed, so a game may differ from this answer"
AS_PLAYS = (
    'To have all of it followed, make what happens a play, such as {cast: CARD}, under "plays".'
)
NOT_ASKED = (
    'Triggers, replacement effects, costs and "can\'t" were not asked: only characteristics were.'
    ' Add "plays" to ask.'
)
ACTIONS = {
    "graveyard": "goes to the graveyard",
    "unattach": "becomes unattached",
    "legend_rule": "falls under the legend rule",
    "world_rule": "goes to the graveyard by the world rule",
    "role_rule": "goes to the graveyard, for a newer Role",
    "cancel_counters": "loses its +1/+1 and -1/-1 counters in pairs",
    "remove_damage": "is saved by umbra armor",
}


def render_result(result: Result, width: int = WIDTH, at_terminal: bool = True) -> str:
    """Only a reader who is `at_terminal` is told of options."""
    result = relabelled(result, result)
    return page(
        [
            wrap(result.title or "", width, indent=0),
            _partial(result, width),
            _answer(result, width),
            _ignored(result, width),
            contested_lines(result, width, at_terminal),
            _actions(result, "State-based actions, not yet applied above", width),
            *_rounds(result, width),
            *_after_each(result, width),
            _assumed(result, width),
            *layer_sections(result, width),
        ]
    )


def left_out_lines(result: Result, width: int) -> list[list[str]]:
    return [_partial(result, width), _ignored(result, width)]


def _partial(result: Result, width: int) -> list[str]:
    texts = dict.fromkeys(f'{item.card}: "{item.text}"' for item in result.unsupported)
    lines = [line for text in texts for line in wrap(text, width)]
    return lines and ["Partial answer, which may be wrong: this wording was left out", *lines]


def ignored_lines(result: Result) -> list[str]:
    """Return what was not followed, on the board or in a round of state-based actions."""
    found = (each for r in (result, *(m.result for m in result.rounds)) for each in r.ignored)
    return list(dict.fromkeys(f"{each.card}: {each.text}" for each in found))


def forbidden_lines(result: Result) -> dict[str, list[str]]:
    """Return, by object, what is said of its abilities that cannot be activated."""
    lines: dict[str, list[str]] = {}
    for each in result.cannot_activate:
        lines.setdefault(each.object, []).append(
            f'"{each.ability}" cannot be activated: by {each.by}, {each.effect} ({each.rule})'
        )
    return lines


def not_asked(result: Result) -> str:
    return NOT_ASKED.replace("and ", "and any other ", 1) if result.cannot_activate else NOT_ASKED


def changes_nothing(result: Result) -> bool:
    return not any(step.alterations for step in result.steps)


def _ignored(result: Result, width: int) -> list[str]:
    lines = [line for text in ignored_lines(result) for line in wrap(text, width)]
    return lines and [IGNORED, *lines, *wrap(AS_PLAYS, width)]


def contested_lines(result: Result, width: int, at_terminal: bool = True) -> list[str]:
    if not result.contested:
        return []
    heading = "Contested: judges or engines differ on this board"
    opening = "Rule 613.8 can be read in more than one way."
    if result.reading in MISTAKES:
        heading, opening = "Mistaken: judges rule otherwise on this board", "Rule 613.8 is misread."
    told = (
        f"{opening} This answer is by the {result.reading} reading;"
        f" {listed(result.contested)} would give this board other characteristics."
    ) + f" To see: --reading {result.contested[0]}" * at_terminal
    return [heading, *(line for text in (told, *result.partings) for line in wrap(text, width))]


def _answer(result: Result, width: int) -> list[str]:
    altered: defaultdict[str, set[str]] = defaultdict(set)
    for step in result.steps:
        for alteration in step.alterations:
            for each in alteration.objects:
                altered[each].add(alteration.field)
    small = len(result.objects) <= _SMALL_BOARD
    # On a small board, that an effect left an object as it was may be the very answer.
    affected = {each for step in result.steps for each in step.applied_to}
    forbidden = forbidden_lines(result)
    shown = {
        each: state
        for each, state in result.objects.items()
        if each in altered
        or each in forbidden
        or state.enters
        or (small and (each in affected or not altered))
    }
    lines = (
        []
        if altered
        else ["  No effect changes any object.", *wrap(not_asked(result), width, hang=0)]
    )
    controllers = {state.controller for state in result.objects.values()}
    by_controller = len(controllers) > 1 or any(step.layer == "2" for step in result.steps)
    for player in dict.fromkeys([*result.players, *(s.controller for s in shown.values())]):
        for holds, is_controlled in (("Controlled", True), ("Owned", False)):
            described = {
                each: _describe(state, altered.get(each, set()), small) + forbidden.get(each, [])
                for each, state in shown.items()
                if (state.controller if is_controlled else state.owner) == player
                and (state.zone in _CONTROLLED) == is_controlled
            }
            if described and by_controller:
                lines += [f"  {holds} by {player}:", *rows(described, width, indent=4)]
            else:
                lines += rows(described, width)
    if rest := [each for each in result.objects if each not in shown]:
        if small:
            sizes = ((each, size(result.objects[each])) for each in rest)
            rest = [f"{each} ({stats})" if stats else each for each, stats in sizes]
        lines += wrap(f"Unchanged: {names(rest, 20)}.", width, hang=4)
    return ["Answer", *lines]


def _describe(state: ObjectState, altered: set[str], small: bool) -> list[str]:
    line = summary(state, colorless="colors" in altered or state.power is not None)
    if "name" in altered:
        line = f"{f'named {state.name}' if state.name else 'no name'}; {line}"
    if state.enters:
        line += "; its own abilities on entering: " + listed(state.enters).replace("_", " ")
    in_full = small and altered & {"abilities", "text"}
    return [line, *(other_abilities(state, plain_mana=False) if in_full else [])]


def _actions(result: Result, heading: str, width: int) -> list[str]:
    described: defaultdict[str, list[str]] = defaultdict(list)
    for action in result.state_based_actions:
        described[action.object].append(f"{ACTIONS[action.action]} ({action.rule})")
    lines = rows({each: [listed(found)] for each, found in described.items()}, width)
    return lines and [heading, *lines]


def _rounds(result: Result, width: int) -> list[list[str]]:
    sections, before = [], result
    for number, moment in enumerate(result.rounds, start=1):
        changes = _differences(before.objects, moment.result.objects, width)
        sections.append([f"After round {number} of state-based actions", *changes])
        sections.append(_actions(moment.result, "State-based actions that follow", width))
        before = moment.result
    if sections and not before.state_based_actions:
        sections[-2].append("  No state-based action is left.")
    return sections


def _after_each(result: Result, width: int) -> list[list[str]]:
    sections = []
    before: Mapping[str, ObjectState] = {}
    for moment in result.after_each:
        changes = _differences(before, moment.result.objects, width)
        sections.append([f"After {moment.after}", *changes])
        before = moment.result.objects
    return sections


def _differences(
    before: Mapping[str, ObjectState], after: Mapping[str, ObjectState], width: int
) -> list[str]:
    described = {each: ["ceases to exist"] for each in before if each not in after}
    for each, state in after.items():
        if each not in before or before[each].zone != state.zone:
            described[each] = [summary(state)]
        elif state != before[each]:
            old = aspects(before[each])
            new = aspects(state).items()
            if changes := [f"{key} {old[key]} → {now}" for key, now in new if now != old[key]]:
                described[each] = ["; ".join(changes)]
    return rows(described, width) or ["  No object changes."]


def timestamps_sentence(result: Result) -> str:
    """On a large board, only the entries that make an effect are named."""
    order = result.order
    if 0 < len(order) <= _SMALL_BOARD:
        return f"Timestamps, oldest first: {in_order(order)}."
    sources = {each.effect for each in result.steps} | {e.effect for e in result.never_applied}
    effects = [each for each in order if each in sources]
    if not effects:
        return "No entry makes an effect, so timestamps do not order any."
    if len(effects) > _MOST_TIMESTAMPS:
        effects[_MOST_TIMESTAMPS:] = [f"then {len(effects) - _MOST_TIMESTAMPS:,} more, as given"]
    return f"Timestamps of the effects, oldest first: {in_order(effects)}."


def reading_sentence(result: Result) -> list[str]:
    mistake = ", which is a mistake that engines make" * (result.reading in MISTAKES)
    told = f"Rule 613.8 is taken by the {result.reading} reading{mistake}."
    return [told] if result.reading != "default" else []


def _assumed(result: Result, width: int) -> list[str]:
    told = [timestamps_sentence(result), _control(result), *_unresolved(result)]
    told += reading_sentence(result)
    lines = (wrap(sentence, width) for sentence in (*told, *result.assumptions))
    return ["Assumed", *(line for paragraph in lines for line in paragraph)]


def _unresolved(result: Result) -> list[str]:
    """Whoever lists an instant or a sorcery among permanents most likely means its effect."""
    spells = [
        each
        for each, state in result.objects.items()
        if state.zone == "battlefield" and {"Instant", "Sorcery"} & set(state.types)
    ]
    if not spells:
        return []
    how = "For a spell's effect, write {resolve: CARD, targets: [ID]}."
    return [f"Listed as a card, and not as resolved: {names(spells)}. {how}"]


def _control(result: Result) -> str:
    """Say who controls what before any effect, and whose turn it is."""
    first = {id: each.controller for id, each in result.objects.items() if each.zone in _CONTROLLED}
    for step in reversed(result.steps):
        for change in step.alterations:
            if change.field == "controller" and change.lost:
                first |= dict.fromkeys(first.keys() & change.objects, change.lost[0])
    shares = []
    for player in result.players:
        if ids := [each for each in first if first[each] == player]:
            share = names(ids) if len(first) <= _SMALL_BOARD else counted(len(ids), "object")
            if len(ids) == len(result.order):
                share = "everything"
            elif len(ids) == len(first) > 1:
                on_stack = any(result.objects[each].zone == "stack" for each in ids)
                share = share if on_stack else "every permanent"
            verb = "control" if player == "you" else "controls"
            shares.append(f"{player} {verb} {share}")
    turn = "It is your turn." if result.active == "you" else f"It is {result.active}'s turn."
    return f"Before any effect, {'; '.join(shares)}. {turn}" if shares else turn
