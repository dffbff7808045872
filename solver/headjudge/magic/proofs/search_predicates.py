"""The predicates that cross between Python and `encodings/magic/search`."""

# One line for each: as classes, they would be five times as long.
# ruff: noqa: UP014

from typing import Any, NamedTuple

from headjudge.core.asp import Term

# Open orders and slots.
OpenOrder = NamedTuple("OpenOrder", [("run", Term)])
KeepsList = NamedTuple("KeepsList", [("run", Term)])
Before = NamedTuple("Before", [("entry", Term), ("other", Term)])
TimedInSettling = NamedTuple("TimedInSettling", [("entry", Term)])
Timed = NamedTuple("Timed", [("entry", Any)])
Older = NamedTuple("Older", [("run", Term), ("entry", Term), ("other", Term)])
Swapped = NamedTuple("Swapped", [("run", Term), ("entry", Term), ("other", Term)])
LacksTime = NamedTuple("LacksTime", [("entry", Term)])
Filling = NamedTuple("Filling", [("filling", Any), ("number", int)])
FillingId = NamedTuple("FillingId", [("filling", Any), ("id", Term)])
WouldState = NamedTuple("WouldState", [("filling", Any), ("input", Term)])
Fits = NamedTuple("Fits", [("slot", Term), ("filling", Any)])
Interchangeable = NamedTuple("Interchangeable", [("slot", Term), ("next", Term)])
Event = NamedTuple("Event", [("entry", Term), ("place", int)])
Follows = NamedTuple("Follows", [("filling", Any), ("id", Term)])
Requires = NamedTuple("Requires", [("filling", Any), ("id", Term)])
TakesHost = NamedTuple("TakesHost", [("filling", Any)])
Holds = NamedTuple("Holds", [("slot", Any), ("filling", Any)])
Filled = NamedTuple("Filled", [("slot", Term)])
SeeksHost = NamedTuple("SeeksHost", [("slot", Term)])
Suits = NamedTuple("Suits", [("slot", Term)])
LandsOn = NamedTuple("LandsOn", [("slot", Term), ("host", Any)])

# How far to search.
JudgesHosts = NamedTuple("JudgesHosts", [])
Proving = NamedTuple("Proving", [])
LeavesChoiceOpen = NamedTuple("LeavesChoiceOpen", [])
MayBeRefusedLate = NamedTuple("MayBeRefusedLate", [])

# Claims.
Refused = NamedTuple("Refused", [])
ClaimedObject = NamedTuple("ClaimedObject", [("object", Term)])
CreatureTypeShownAs = NamedTuple("CreatureTypeShownAs", [("type", str), ("word", Any)])
ShownAs = NamedTuple("ShownAs", [("aspect", str), ("value", Any), ("field", str), ("word", Any)])
MustShow = NamedTuple("MustShow", [("object", Term), ("field", str), ("word", Any)])
MustLack = NamedTuple("MustLack", [("object", Term), ("field", str), ("word", Any)])
Exactly = NamedTuple("Exactly", [("object", Term), ("field", str)])
MustCount = NamedTuple("MustCount", [("object", Term), ("keyword", str), ("instances", int)])
DependencyClaim = NamedTuple(
    "DependencyClaim", [("claim", int), ("sign", Term), ("entry", Term), ("other", Term)]
)
Claimed = NamedTuple("Claimed", [("claim", int), ("what", Term), ("value", Any)])
PartRank = NamedTuple("PartRank", [("effect", Term), ("rank", int)])
OrderClaim = NamedTuple("OrderClaim", [("layer", str), ("place", int), ("entry", Term)])
ClaimsLoops = NamedTuple("ClaimsLoops", [])
LoopClaim = NamedTuple("LoopClaim", [("loop", int), ("entry", Term)])
NeverClaim = NamedTuple("NeverClaim", [("entry", Term)])
ClaimsActions = NamedTuple("ClaimsActions", [("action", Term)])
ActionClaim = NamedTuple("ActionClaim", [("action", Term), ("object", Term)])

# Outcomes.
Trait = NamedTuple("Trait", [("object", Term), ("aspect", str), ("value", Any)])
OutcomeTrait = NamedTuple(
    "OutcomeTrait", [("outcome", int), ("object", Term), ("aspect", str), ("value", Any)]
)
Departs = NamedTuple("Departs", [("outcome", int)])
