"""The predicates that cross between Python and `encodings/magic/search`."""

from collections import namedtuple

# Open orders and slots.
OpenOrder = namedtuple("OpenOrder", "run")
KeepsList = namedtuple("KeepsList", "run")
Before = namedtuple("Before", "entry other")
TimedInSettling = namedtuple("TimedInSettling", "entry")
Timed = namedtuple("Timed", "entry")
Older = namedtuple("Older", "run entry other")
Swapped = namedtuple("Swapped", "run entry other")
LacksTime = namedtuple("LacksTime", "entry")
Kit = namedtuple("Kit", "kit number")
KitId = namedtuple("KitId", "kit id")
WouldState = namedtuple("WouldState", "kit input")
Fits = namedtuple("Fits", "slot kit")
Interchangeable = namedtuple("Interchangeable", "slot next")
Event = namedtuple("Event", "entry place")
Requires = namedtuple("Requires", "kit id")
Roams = namedtuple("Roams", "kit")
Holds = namedtuple("Holds", "slot kit")
Filled = namedtuple("Filled", "slot")
Roaming = namedtuple("Roaming", "slot")
Suits = namedtuple("Suits", "slot")
LandsOn = namedtuple("LandsOn", "slot host")

# How far to search.
JudgesHosts = namedtuple("JudgesHosts", "")
Proving = namedtuple("Proving", "")
LeavesChoiceOpen = namedtuple("LeavesChoiceOpen", "")
MayBeRefusedLate = namedtuple("MayBeRefusedLate", "")

# Claims.
Refused = namedtuple("Refused", "")
ClaimedObject = namedtuple("ClaimedObject", "object")
CreatureTypeShownAs = namedtuple("CreatureTypeShownAs", "type word")
ShownAs = namedtuple("ShownAs", "aspect value field word")
MustShow = namedtuple("MustShow", "object field word")
MustLack = namedtuple("MustLack", "object field word")
Exactly = namedtuple("Exactly", "object field")
MustCount = namedtuple("MustCount", "object keyword instances")
DependencyClaim = namedtuple("DependencyClaim", "claim sign entry other")
Claimed = namedtuple("Claimed", "claim what value")
PartRank = namedtuple("PartRank", "effect rank")
OrderClaim = namedtuple("OrderClaim", "layer place entry")
ClaimsLoops = namedtuple("ClaimsLoops", "")
LoopClaim = namedtuple("LoopClaim", "loop entry")
NeverClaim = namedtuple("NeverClaim", "entry")
ClaimsActions = namedtuple("ClaimsActions", "action")
ActionClaim = namedtuple("ActionClaim", "action object")

# Outcomes.
Trait = namedtuple("Trait", "object aspect value")
OutcomeTrait = namedtuple("OutcomeTrait", "outcome object aspect value")
Departs = namedtuple("Departs", "outcome")
