"""A briefing for a person: as text, and as one page that needs nothing else."""

from headjudge.core.files import dump_yaml
from headjudge.core.text import counted, listed, page, wrap
from headjudge.magic.briefing.decks import SEEN
from headjudge.magic.briefing.results import Briefing, Interaction
from headjudge.magic.layers.result import ObjectState, Result
from headjudge.magic.reports.audit_report import CLAUSES, STOPPED, board_text
from headjudge.magic.reports.object_words import other_abilities, summary
from headjudge.magic.reports.pages import filled
from headjudge.magic.reports.result_report import render_result

_TITLES = {
    "contested": "the readings of 613.8 differ",
    "loop": "a dependency loop",
    "dependency": "a dependency overrides timestamps",
    "timestamps": "the order matters",
    "outlasts": "an effect outlasts its ability",
}
_MOST_OBJECTS, _MOST_UNDECIDED = 4, 10
_SCOPE = (
    "Only continuous effects were tried, on small boards of the decks' own cards. Not tried:"
    " copies, tokens, characteristic-defining abilities, replacement effects and triggers as such."
)


def render_briefing(found: Briefing, width: int) -> str:
    def wrapped(lines: list[str]) -> list[str]:
        return [line for each in lines for line in wrap(each, width)]

    sections = [[f"Briefing: {listed(found.decks)}", *wrapped(_opening(found))]]
    for number, each in enumerate(found.interactions, 1):
        heading = wrap(f"{number}. {_heading(each)}", width, indent=0, hang=4)
        sections.append([*heading, *wrapped([*_setting(each), *_ruling(each)])])
    return page([*sections, ["Left out", *wrapped(_left_out(found))]])


def briefing_page(found: Briefing) -> str:
    return filled(
        "briefing.html",
        found=found,
        title=f"Briefing: {listed(found.decks)}",
        opening=_opening(found),
        left_out=_left_out(found),
        heading=_heading,
        setting=_setting,
        ruling=_ruling,
        steps=lambda each: render_result(each.result, at_terminal=False),
        yaml=dump_yaml,
    )


def _opening(found: Briefing) -> list[str]:
    return [
        *[STOPPED] * (not found.complete),
        f"{counted(len(found.interactions), 'interaction')}, from {counted(found.tried, 'set')} of"
        f" cards tried. The likeliest are first, if each player sees {SEEN} cards in a game."
        " Those that timestamps settle come after the rest.",
    ]


def _left_out(found: Briefing) -> list[str]:
    lines = [_SCOPE]
    if found.untried:
        more = " Raise --most to try them." * found.complete
        lines.append(f"Less likely, and not tried: {counted(found.untried, 'set')} of cards.{more}")
    if found.undecided:
        sets = listed([" with ".join(each) for each in found.undecided], _MOST_UNDECIDED)
        lines.append(f"No board was found with all their effects in force: {sets}.")
    if found.unread_cards:
        lines.append(f"Not understood, and so on no board: {listed(found.unread_cards)}.")
    return lines


def _heading(each: Interaction) -> str:
    return f"{listed(each.cards)}: {_TITLES[each.kind]}"


def _setting(each: Interaction) -> list[str]:
    first, *other = each.decks
    where = f"Between {first} (you) and {other[0]} (opponent)" if other else f"Within {first}"
    chance = f"about {each.chance:.0%}" if each.chance >= 0.01 else "under 1%"
    return [
        f"{where}. The cards turn up together in {chance} of games.",
        f"Board, oldest first: {board_text(each.board)}",
    ]


def _ruling(each: Interaction) -> list[str]:
    result = each.result
    rival = {
        "dependency": "By timestamps alone",
        "contested": f"By {''.join(result.contested[-1:])}",
    }
    changed = (name for x in result.steps for one in x.alterations for name in one.objects)
    names = list(each.otherwise or dict.fromkeys(changed))
    lines = _reasons(each)
    for name in names[:_MOST_OBJECTS]:
        ours, theirs = result.objects[name], each.otherwise.get(name)
        in_full = theirs is not None and summary(ours) == summary(theirs)
        lines.append(f"{name}: {_told(ours, in_full)}.")
        if theirs:
            otherwise = rival.get(each.kind, "In the other order")
            lines[-1] += f" {otherwise} it would be: {_told(theirs, in_full)}."
    return lines + [f"Not followed: {x.card}: {x.text}" for x in result.ignored]


def _told(state: ObjectState, in_full: bool) -> str:
    more = [f"controlled by {state.controller}", *other_abilities(state)] if in_full else []
    return "; ".join([summary(state), *more])


def _reasons(each: Interaction) -> list[str]:
    result = each.result
    match each.kind:
        case "contested":
            return result.partings
        case "loop":
            return [*_dependencies(result), "That is a loop, so they go by timestamp (613.8b)."]
        case "dependency":
            return [*_dependencies(result), "The dependent effect waits, even if older (613.8b)."]
        case "timestamps":
            return _dependencies(result) or [
                "Neither depends on the other, so the newer applies last (613.7)."
            ]
    return [
        "The effect has applied in an earlier layer by the time its ability goes (613.1, 613.6)."
    ]


def _dependencies(result: Result) -> list[str]:
    told = (
        f"In layer {step.layer}, {edge.effect} depends on {edge.depends_on}, which would change"
        f" {listed([CLAUSES[clause] for clause in edge.because])} (613.8a)."
        for step in result.steps
        for edge in step.dependencies
    )
    return list(dict.fromkeys(told))
