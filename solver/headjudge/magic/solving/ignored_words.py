"""Our own words for the wording that was not followed, each with what to write instead."""

from collections.abc import Sequence

from headjudge.core.messages import Messages, term, tr
from headjudge.core.text import listed
from headjudge.magic.cards.effects import IgnoredPart

_MOST_NAMES = 4
_TOLD = Messages(
    {
        "put_counters": "It also puts {counters} on {whom}."
        " Add {{put_counters: {put}, targets: [ID]}}.",
        "change_counters": "It also changes the {counters} on {whom}."
        ' Write the number that results under "counters" on the object itself.',
        "tap": 'It also taps {whom}. Write "tapped: true".',
        "untap": 'It also untaps {whom}. Leave out "tapped".',
        "attach": "It also attaches {whom}. Add {{attach: ID, to: ID}}.",
        "transform": "It also transforms {whom}. Add {{transform: ID}}.",
        "phase_out": "It also phases out {whom}. Leave out what is phased out (702.26b).",
        "damage": 'It also deals damage to {whom}. Write it under "damage".',
        "move": "It also puts {whom} {into}. Add {{leaves: ID, to: {zone}}}.",
        "bring": "It may also put a card onto the battlefield. List that card after it.",
        "create": 'It also creates {tokens}. List each as a card, with "token: true".',
        "change_life": "It also changes a life total that is read here."
        ' State "life" under "players".',
        "move_cards": "It also moves cards to or from a {zones}, which is counted here."
        ' List those cards after it, each with its "zone".',
        "enters_with_counters": "By it, {whom} may enter with {counters}, and none are listed."
        ' Write "counters: {put}", with 0 if there are none.',
        "enters_as_copy": 'By it, {whom} may enter as a copy. Give it a "copy_of" if it did.',
        "enters_tapped": 'It has {whom} enter tapped. On an object that is "entering", write'
        ' "tapped: true".',
        "enters_untapped": 'It has {whom} enter untapped, whatever "enters" or "tapped" says.',
        "enters_otherwise": "It may change how {whom} enters, or keep it from entering."
        " List it where it ends up.",
        "more_counters": "It makes more {counters} be put on {whom}."
        ' Write the number that results under "counters" on the object itself.',
        "fewer_counters": "It makes fewer {counters} be put on {whom}."
        ' Write the number that results under "counters" on the object itself.',
        "no_counters": "It keeps {counters} from being put on {whom}. Leave them out, or list them"
        " before it.",
        "other_tokens": "It changes which tokens are created, or how many: {whom}."
        " List the tokens that result before it.",
        "moves_elsewhere": "It replaces the move of {whom} to {places}."
        " Say where it goes instead, as with {{leaves: ID, to: exile}}.",
        "not_destroyed": 'It replaces the destruction of {whom}. Leave out the "damage".',
    }
)
_TOLD_AS = {"copy_with_counters": "enters_with_counters"}
_INTO = Messages({"battlefield": "onto the battlefield", "exile": "into exile"})


def told(part: IgnoredPart, ids: Sequence[str]) -> str:
    """`ids` are the objects that it bears on, or those among which a player chose."""
    first = next(iter(part.words), None)
    chosen = part.scope in ("some", "a_target") and len(ids) > 1
    kinds, zone = listed([*map(term, part.words)]), term(str(first))
    return _TOLD[_TOLD_AS.get(part.op, part.op)].format(
        whom=listed(ids, _MOST_NAMES, "or" if chosen else "and"),
        counters=tr("{kinds} counters", kinds=kinds) if first else tr("counters"),
        put=f'{{"{first}": N}}' if first else "{KIND: N}",
        zone=first,
        zones=listed([*map(term, part.words)], last="or"),
        into=_INTO.get(str(first), tr("into a {zone}", zone=zone)),
        places=tr("a {noun}", noun=zone) if len(part.words) == 1 else tr("another zone"),
        tokens=tr("{kind} tokens", kind=term(first)) if first else tr("tokens"),
    )


def finality() -> str:
    return tr(
        "Its finality counter exiles it instead of its dying (122.1h). Say so with a "
        '"leaves" that has "to: exile".'
    )


def own_card(name: str, listed_as: str | None) -> str:
    entry = f'{{leaves: "{listed_as}"}}' if listed_as else f'{{card: "{name}", zone: graveyard}}'
    return tr(
        "Its card goes to the graveyard as it resolves (608.2n), which changes this answer."
        " Add {entry} after it.",
        entry=entry,
    )
