"""Yu-Gi-Oh! results as plain text for a person."""

import json
from collections.abc import Iterator

from headjudge.core.text import counted
from headjudge.yugioh.cards.file_words import listed
from headjudge.yugioh.duel.account import OUTCOMES, what_became_of
from headjudge.yugioh.duel.result import (
    Branch,
    Chain,
    ChainOutcomes,
    ChainResult,
    ChainVerdict,
    Ending,
)
from headjudge.yugioh.duel.wording import in_words
from headjudge.yugioh.english.cards import PHASES

MOST_PLAYS_SHOWN = 12

WINDOWS = {
    "open": "open game state",
    "response": "response window",
    "summon_negation": "Summon negation window",
    "chain": "chain being built",
    "triggers": "triggers waiting",
}


def render_result(result: ChainResult) -> str:
    sections = [
        list(_plays(result)),
        *(list(_chain(number, chain)) for number, chain in enumerate(result.chains, 1)),
        list(_standing(result)),
        list(_ruling(result)),
        [f"Not weighed, of {item.card}: {item.text}" for item in result.ignored],
    ]
    return "\n\n".join("\n".join(lines) for lines in sections if lines)


def render_verdict(verdict: ChainVerdict) -> str:
    if verdict.verdict == "unknown":
        return "Unknown: the check was stopped before it had an answer."
    lines = [f"The ruling {'holds' if verdict.verdict == 'holds' else 'is refuted'}"]
    lines[0] += f" on {verdict.scope}."
    for failure in verdict.failures:
        want, got = (
            json.dumps(value, ensure_ascii=False, default=str)
            for value in (failure.want, failure.got)
        )
        lines.append(f"  {failure.claim}: expected {want}, but it is {got}")
    return "\n".join(lines)


def render_outcomes(found: ChainOutcomes) -> str:
    if found.force:
        return _render_forcing(found)
    if found.goal is None:
        head = counted(len(found.outcomes), "result")
    elif found.reachable:
        head = f'The shortest line for "{found.goal}", with both players helping'
    else:
        head = f'{"There is no line" if found.complete else "No line was found"} for "{found.goal}"'
    sections = [f"{head}.\nSearched: {found.scope}."]
    if not found.complete:
        why = f", since {found.unsettled}" if found.unsettled else ""
        sections[0] += f"\nThe search is incomplete{why}: there may be other lines."
    for number, ending in enumerate(found.outcomes, 1):
        title = [] if found.goal else [f"Result {number}, by {counted(ending.count, 'line')}"]
        sections.append("\n".join([*title, *_ending(ending)]))
    return "\n\n".join(sections)


def _render_forcing(found: ChainOutcomes) -> str:
    goal = f'"{found.goal}"'
    if found.forced is None:
        head = f"Whether {found.force} can force {goal} is not settled"
        head += f": {found.unsettled}" if found.unsettled else ""
    else:
        head = f"{goal} {'can' if found.forced else 'cannot'} be forced by {found.force}"
    lines = [f"{head}.", f"Searched: {found.scope}."]
    if found.strategy:
        lines += ["", "The answer to each reply:" if found.forced else "The reply to each try:"]
    return "\n".join([*lines, *_branches(found.strategy, 1)])


def _branches(branches: list[Branch], depth: int) -> Iterator[str]:
    """Where a player has a choice, each of its moves starts a block."""
    forks = len(branches) > 1
    for branch in branches:
        told, then = f"{branch.player}: " * bool(branch.player) + branch.move, branch.then
        while not forks and branch.move == "pass" and [each.move for each in then] == ["pass"]:
            told, then = "both: pass", then[0].then
        yield f"{'  ' * depth}{'- if ' * forks}{told}"
        yield from _branches(then, depth + 2 * forks)


def _plays(result: ChainResult) -> Iterator[str]:
    phase = None
    for made in result.log:
        if made.phase != phase:
            phase = made.phase
            yield f"In {PHASES[phase]}"
        held = f"; priority: {made.priority}" if made.priority else ""
        words = f"{made.player or 'both'}: {in_words(made.made)}"
        yield f"{made.play:>4}. {words}  [{WINDOWS[made.window]}{held}]"
        yield from (f"        {event}" for event in made.events)


def _chain(number: int, chain: Chain) -> Iterator[str]:
    yield f"Chain {number}, from the top"
    for link in reversed(chain.links):
        target = f", targeting {', '.join(listed(link.target))}" if link.target else ""
        played = f"{link.card} ({link.player}, speed {link.speed}{target})"
        yield f"{link.link:>4}  {played} {what_became_of(link)}"


def _standing(result: ChainResult) -> Iterator[str]:
    held = f"; priority: {result.priority}" if result.priority else f": {', '.join(result.waiting)}"
    yield f"Now: turn of {result.active}, {PHASES[result.phase]}, {WINDOWS[result.window]}{held}"
    yield "Life points: " + ", ".join(f"{player} {life}" for player, life in result.life.items())
    if 0 in result.life.values():
        yield "A player has no life points left; winning is not judged."
    for player in result.life:
        cards = [
            card + (" (Set)" if result.where[card] == "set" else "")
            for card, controller in result.controller.items()
            if controller == player
        ]
        yield f"Field of {player}: {', '.join(cards) or 'empty'}"


def _ruling(result: ChainResult) -> Iterator[str]:
    if illegal := result.illegal:
        attempted = in_words(illegal.attempted)
        yield f"Play {illegal.play} is illegal [{illegal.reason}]: {attempted}"
        yield f"  Why: {illegal.message}."
    else:
        yield "Every play is legal."
    yield "What could have been done instead:" if illegal else "What can be done next:"
    for player, plays in result.next_plays.items():
        yield from (f"  {player}: {in_words(play)}" for play in plays[:MOST_PLAYS_SHOWN])
        if len(plays) > MOST_PLAYS_SHOWN:
            yield f"  {player}: {len(plays) - MOST_PLAYS_SHOWN} more, which --json lists"
        offered = {play.activate for play in plays}
        if later := [card for card in result.can_activate[player] if card not in offered]:
            yield f"  {player}, after a pass: activate {' or '.join(later)}"


def _ending(ending: Ending) -> Iterator[str]:
    yield from (f"  {link.card} {OUTCOMES[link.outcome]}" for link in ending.links)
    yield from (f"  {change}" for change in ending.changes or ["nothing changes"])
    if ending.unfinished:
        yield f"  The line stops here: {ending.unfinished}."
    yield "  Plays to add:" if ending.lines[0] else "  No further play is needed."
    for play in ending.lines[0]:
        yield f"    - {json.dumps(play.model_dump(), ensure_ascii=False)}"
