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
Filling = namedtuple("Filling", "filling number")
FillingId = namedtuple("FillingId", "filling id")
WouldState = namedtuple("WouldState", "filling input")
Fits = namedtuple("Fits", "slot filling")
Interchangeable = namedtuple("Interchangeable", "slot next")
Event = namedtuple("Event", "entry place")
Follows = namedtuple("Follows", "filling id")
Requires = namedtuple("Requires", "filling id")
TakesHost = namedtuple("TakesHost", "filling")
Holds = namedtuple("Holds", "slot filling")
Filled = namedtuple("Filled", "slot")
SeeksHost = namedtuple("SeeksHost", "slot")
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
