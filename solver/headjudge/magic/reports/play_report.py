"""The result of plays for a person: how they end, and the story of how that came about."""

from collections.abc import Iterator, Mapping
from itertools import groupby

from headjudge.core.files import dump_yaml
from headjudge.core.text import WIDTH, counted, listed, names, page, wrap
from headjudge.magic.plays.result import LogEntry, OpenChoice, PlayedObject, PlayResult
from headjudge.magic.proofs.play_verdicts import LegalDeclarations, PlayOutcomes
from headjudge.magic.reports.object_words import rows, summary
from headjudge.magic.reports.result_report import contested_lines, left_out_lines

TRUSTED = (
    "The mana is there, the moment suits each card's type, and a land drop is left. "
    "An attack or a block that the plays leave out is not made, even if it is required."
)
_MATTERS = {
    True: 'Another way to make these choices ends otherwise. "headjudge outcomes" lists them.',
    False: "Every other way to make these choices ends the same.",
    None: 'There are too many other ways to try here. "headjudge verify" and "outcomes" try more.',
}
_ZONES = {
    "gone": "no longer exists",
    "exile": "in exile",
    "stack": "on the stack",
    "command": "in the command zone",
}
_MOST_LINES = 200  # of a story; the JSON has them all
_MOST_OUTCOMES = 30
_MOST_LISTINGS = 5


def render_play_result(result: PlayResult, width: int = WIDTH) -> str:
    ending = [line for text in ending_sentences(result) for line in wrap(text, width, hang=4)]
    objects = rows(
        {id: [object_words(state, result)] for id, state in result.objects.items()}, width
    )
    story = [
        line
        for depth, text in story_lines(result)
        for line in wrap(text, width, 2 + 2 * depth, hang=4)
    ]
    choices = [line for text in choice_sentences(result) for line in wrap(text, width)]
    return page(
        [
            wrap(result.title or "", width, indent=0),
            *left_out_lines(result, width),
            ["Answer", *ending, *objects],
            story and ["What happens", *story],
            choices and ["Choices that the plays leave open", *choices],
            contested_lines(result, width),
            [
                "Assumed",
                *(line for text in (TRUSTED, *result.assumptions) for line in wrap(text, width)),
            ],
        ]
    )


def ending_sentences(result: PlayResult) -> Iterator[str]:
    """Yield all that the result says, but for its objects."""
    if illegal := result.illegal:
        yield f"Play {illegal.play} is illegal: {illegal.message} ({illegal.rule})."
        yield "This is the position before it."
    if result.draw:
        yield "The game is a draw."
    elif result.lost:
        yield f"Lost the game: {listed(result.lost)}."
    yield f"Life: {_counts(result.life)}."
    for heading, counts in (("Cards drawn", result.drawn), ("Times triggered", result.triggered)):
        yield from [f"{heading}: {_counts(counts, skip_zero=True)}."] * any(counts.values())
    for heading, of_players in (("Counters", result.player_counters), ("Mana added", result.mana)):
        told = [f"{player}: {_counts(counts)}" for player, counts in of_players.items() if counts]
        yield from [f"{heading} of {'; '.join(told)}."] * bool(told)
    if result.stack:
        yield f"Still on the stack, from the top: triggers of {names(result.stack)}."


def _counts(counts: Mapping[str, int], skip_zero: bool = False) -> str:
    return "; ".join(f"{name} {count}" for name, count in counts.items() if count or not skip_zero)


def object_words(state: PlayedObject, result: PlayResult) -> str:
    counters = [counted(count, f"{kind} counter") for kind, count in state.counters.items()]
    if state.zone != "battlefield":
        whose = "your" if state.owner == "you" else f"{state.owner}'s"
        return "; ".join([_ZONES.get(state.zone, f"in {whose} {state.zone}"), *counters])
    notes = ["phased out"] * state.phased_out + ["tapped"] * state.tapped + counters
    notes += [f"{state.damage} damage"] * bool(state.damage)
    notes += [f"controlled by {state.controller}"] * (state.controller != result.players[0])
    return "; ".join([summary(state), *notes])


def story_lines(result: PlayResult) -> Iterator[tuple[int, str]]:
    """Yield each line with its depth: a play, and under it what came of it."""
    shown = result.log[:_MOST_LINES]
    for play, entries in groupby(shown, key=lambda entry: entry.play):
        told = list(entries)
        first = told.pop(0).text if told[0].kind == "play" else "before the first play"
        yield 0, f"{play}. {first}" if play else first
        yield from ((1, _entry(entry)) for entry in told)
    if rest := len(result.log) - len(shown):
        yield 0, f"... and {counted(rest, 'more line')}, which --json has."


def _entry(entry: LogEntry) -> str:
    return (
        ("in response, " if entry.kind == "play" else "")
        + entry.text
        + f" ({entry.rule})" * bool(entry.rule)
    )


def choice_sentences(result: PlayResult) -> list[str]:
    told = list(dict.fromkeys(map(_choice, result.open_choices)))
    shown = told[:_MOST_OUTCOMES] + [f"... and {len(told) - _MOST_OUTCOMES} more."] * (
        len(told) > _MOST_OUTCOMES
    )
    return [*shown, _MATTERS[result.choices_matter]] if told else []


def _choice(choice: OpenChoice) -> str:
    answer = "; ".join(choice.answer) or "none"
    return f"Play {choice.play}, {choice.player}, {choice.question}: {answer}."


def render_play_outcomes(found: PlayOutcomes, width: int = WIDTH) -> str:
    """Each result is told by what sets it apart from the others."""
    results = [each.result for each in found.outcomes]
    told = [
        [
            *ending_sentences(r),
            *(f"{id}: {object_words(state, r)}" for id, state in r.objects.items()),
        ]
        for r in results
    ]
    shared = set(told[0]).intersection(*told[1:]) if len(told) > 1 else set()
    heading = counted(len(results), "result") + (
        "" if found.complete else " so far: the search was stopped, so there may be more"
    )
    sections = [[heading, *wrap(f"Scope: {found.scope}.", width)]]
    for number, (outcome, sentences) in enumerate(
        zip(found.outcomes[:_MOST_OUTCOMES], told, strict=False), 1
    ):
        lines = [
            line for text in sentences if text not in shared for line in wrap(text, width, hang=4)
        ]
        choices = [
            line
            for text in dict.fromkeys(map(_choice, outcome.choices))
            for line in wrap(text, width, 4)
        ]
        is_reordered = outcome.example["board"] != found.outcomes[0].example["board"]
        board = [
            f"  {line}" for line in dump_yaml({"board": outcome.example["board"]}).splitlines()
        ]
        sections.append(
            [
                f"Result {number}",
                *lines,
                *["  It comes of:"] * bool(choices),
                *choices,
                *board * is_reordered,
            ]
        )
    if rest := len(results) - len(sections) + 1:
        sections.append([f"... and {counted(rest, 'more result')}, which --json has."])
    listings = [_declaration_lines(each, width) for each in found.declarations[:_MOST_LISTINGS]]
    if rest := len(found.declarations) - len(listings):
        listings.append([f"... and {counted(rest, 'more list')} of these, which --json has."])
    return page([*listings, *sections])


def _declaration_lines(found: LegalDeclarations, width: int) -> list[str]:
    count = counted(len(found.legal), f"legal {found.kind}")
    heading = f"Play {found.play} has {count}" + (
        " that are unlike" * bool(found.alike and len(found.legal) > 1)
        if found.complete
        else " so far: the list was cut at its limit, so there may be more"
    )
    told = [f"After: {_choice(each)}" for each in found.after]
    told += [f"Swapping any of these gives others: {names(group)}." for group in found.alike]
    for declared in found.legal[:_MOST_OUTCOMES]:
        sharing: dict[str, list[str]] = {}
        for id, others in declared.items():
            sharing.setdefault(others if isinstance(others, str) else listed(others), []).append(id)
        parts = [
            f"{names(ids)} {found.kind}{'s' * (len(ids) == 1)} {other}"
            for other, ids in sharing.items()
        ]
        told.append(f"- {'; '.join(parts) or f'no {found.kind}'}")
    if (rest := len(found.legal) - _MOST_OUTCOMES) > 0:
        told.append(f"... and {rest:,} more, which --json has.")
    return [heading, *(line for text in told for line in wrap(text, width, hang=4))]
