"""Which encodings each kind of step loads."""

Files = tuple[str, ...]

_STATE = ("core/state", "show")
_CARDS = (*_STATE, *(f"core/{name}" for name in ("words", "selectors", "amounts", "lasting")))
_CHANGES = (*_CARDS, "core/changes", "core/history", "core/unread")
_JUDGING = (
    *("legality/attempts", "legality/timing", "legality/triggers"),
    *("actions/options", "actions/summonable"),
)
_ACTIVATIONS = ("legality/restrictions", "legality/costs", "core/clash")
_DEEDS = ("legality/deeds", "legality/attacks", "actions/any_summon")
_PLAYING = (*_CHANGES, *_JUDGING, "legality/meaning", "plays/priority", "actions/moving")
_RESOLVING = (
    *("tasks/resolve", "actions/options", "actions/summonable", "actions/moving"),
    *("actions/lasting", "actions/damage", "actions/summoning", "actions/any_summon"),
)

OFFERS = (*_CARDS, *_JUDGING, *_ACTIVATIONS, *_DEEDS, "core/unread", "legality/offers")
ACTIVATING = (*_PLAYING, *_ACTIVATIONS, "plays/activate")
DOING = (*_PLAYING, *_DEEDS, "plays/deeds")
PASSING = (*_CARDS, "legality/triggers", "plays/priority")
VERDICT = ("legality/verdict",)
REFRESHING = (*_CARDS, "tasks/refresh")
# In the order in which they are taken up, when several are due.
TASKS: dict[str, Files] = {
    "match": (*_CHANGES, "legality/triggers", "tasks/match"),
    "go_on": (*_CHANGES, *_RESOLVING),
    "react": (*_STATE, "tasks/react"),
    "resolve": (*_CHANGES, *_RESOLVING),
    "clear_chain": (*_CHANGES, "tasks/clear_chain"),
    "finish_summon": (*_CHANGES, "tasks/finish_summon"),
    "end_phase": (*_CHANGES, "tasks/end_phase", "tasks/battle", "core/clash", "actions/damage"),
    "check_triggers": (*_CARDS, "legality/triggers", "tasks/check_triggers"),
}
