"""The predicates that cross between Python and `encodings/magic`, which say what each means."""

# One line for each: as classes, they would be five times as long.
# ruff: noqa: UP014

from typing import Any, NamedTuple
from typing import Literal as OneOf

from headjudge.core.asp import Function, Term

# The wording of abilities and effects.
Values = NamedTuple("Values", [("node", int), ("op", Term)])
Item = NamedTuple("Item", [("node", int), ("item", Term)])
Amount = NamedTuple("Amount", [("node", int), ("op", Term)])
Clause = NamedTuple("Clause", [("selector", int), ("clause", int)])
Anchor = NamedTuple("Anchor", [("clause", int), ("anchor", Term)])
Lead = NamedTuple("Lead", [("clause", int), ("aspect", Term), ("values", int)])
Literal = NamedTuple("Literal", [("clause", int), ("sign", Term), ("test", Term)])
Child = NamedTuple("Child", [("node", int), ("child", int)])
Binds = NamedTuple("Binds", [("node", int), ("inner", int)])
Stage = NamedTuple("Stage", [("node", int), ("stage", int)])
AboutIt = NamedTuple("AboutIt", [("node", int)])
StatedStatus = NamedTuple("StatedStatus", [("name", str | None)])
Subject = NamedTuple("Subject", [("text", int), ("selector", int)])
Condition = NamedTuple("Condition", [("text", int), ("condition", int)])
Defining = NamedTuple("Defining", [("text", int)])
WorksIn = NamedTuple("WorksIn", [("text", int), ("zone", str)])
Duration = NamedTuple("Duration", [("text", int), ("duration", Term)])
LastsWhile = NamedTuple("LastsWhile", [("text", int), ("condition", int)])
Change = NamedTuple("Change", [("text", int), ("number", int), ("change", Term)])
Operand = NamedTuple("Operand", [("text", int), ("number", int), ("node", int)])
Originals = NamedTuple("Originals", [("text", int), ("change", Term), ("node", int)])
IsException = NamedTuple("IsException", [("text", int), ("number", int)])
OnlyIfType = NamedTuple("OnlyIfType", [("text", int), ("number", int), ("type", str)])
OnlyIfFact = NamedTuple("OnlyIfFact", [("text", int), ("number", int), ("name", str)])
OnlyWithout = NamedTuple("OnlyWithout", [("text", int), ("number", int), ("kind", Term)])
OnEntry = NamedTuple("OnEntry", [("text", int)])
Parameter = NamedTuple("Parameter", [("ability", int), ("parameter", Term)])
AbilityKind = NamedTuple("AbilityKind", [("ability", int), ("kind", Term)])
AbilityEffect = NamedTuple("AbilityEffect", [("ability", int), ("number", int), ("text", int)])
AddsMana = NamedTuple("AddsMana", [("ability", int), ("values", int)])
Concerns = NamedTuple("Concerns", [("ability", int), ("node", int)])
Spares = NamedTuple("Spares", [("ability", int), ("node", int)])
ExemptsLegends = NamedTuple("ExemptsLegends", [("ability", int), ("node", int)])
Chapter = NamedTuple("Chapter", [("ability", int), ("number", int)])
ReplacesDying = NamedTuple("ReplacesDying", [("ability", int), ("node", int)])
ForbidsAttachment = NamedTuple("ForbidsAttachment", [("ability", int), ("node", int)])
MakesEnter = NamedTuple("MakesEnter", [("ability", int), ("node", int), ("way", Term)])
ChangesArrival = NamedTuple("ChangesArrival", [("ability", int), ("node", int), ("counters", int)])
ExceptsFromRule = NamedTuple("ExceptsFromRule", [("ability", int), ("rule", str | None)])
Lingers = NamedTuple("Lingers", [("ability", int)])
RaisesDevotion = NamedTuple("RaisesDevotion", [("ability", int)])
IsDevotion = NamedTuple("IsDevotion", [("node", int)])
FaceDownAs = NamedTuple("FaceDownAs", [("text", int), ("face", int)])
ChangesEntry = NamedTuple("ChangesEntry", [("ability", int), ("way", str)])
Unread = NamedTuple("Unread", [("ability", int)])
FaceValue = NamedTuple("FaceValue", [("face", int), ("aspect", Term), ("value", Any)])
FaceAbility = NamedTuple("FaceAbility", [("face", int), ("rank", int), ("ability", int)])
Symbol = NamedTuple("Symbol", [("face", int), ("number", int), ("color", str)])
VariableSymbol = NamedTuple("VariableSymbol", [("face", int), ("number", int)])
IsCreatureType = NamedTuple("IsCreatureType", [("word", Term)])
CreatureTypes = NamedTuple("CreatureTypes", [("total", int)])
PrintedAbility = NamedTuple("PrintedAbility", [("ability", int)])
CanMake = NamedTuple("CanMake", [("ability", int), ("text", int)])

# The board.
Run = NamedTuple("Run", [("run", Term)])
Reading = NamedTuple("Reading", [("run", Term), ("name", str)])
AlsoConsidered = NamedTuple("AlsoConsidered", [("run", Term), ("name", str)])
OnlyResults = NamedTuple("OnlyResults", [])
AsListed = NamedTuple("AsListed", [("run", Term)])
Seat = NamedTuple("Seat", [("player", Term), ("seat", int)])
FirstActive = NamedTuple("FirstActive", [("player", Term)])
Life = NamedTuple("Life", [("player", Term), ("life", int)])
StartingLife = NamedTuple("StartingLife", [("life", int)])
Stated = NamedTuple("Stated", [("holder", Term), ("name", str), ("number", int)])
Listed = NamedTuple("Listed", [("entry", Any), ("place", int)])
Object = NamedTuple("Object", [("object", Term)])
Layout = NamedTuple("Layout", [("object", Term), ("layout", Term)])
CardFace = NamedTuple("CardFace", [("object", Term), ("number", int), ("face", int)])
ListedFace = NamedTuple("ListedFace", [("object", str), ("number", int)])
ListedZone = NamedTuple("ListedZone", [("object", Term), ("zone", str)])
ListedStatus = NamedTuple("ListedStatus", [("object", str), ("status", Term)])
Owner = NamedTuple("Owner", [("object", Term), ("player", Term)])
Controller = NamedTuple("Controller", [("entry", Term), ("player", Term)])
Damage = NamedTuple("Damage", [("object", str), ("amount", int)])
Attaches = NamedTuple("Attaches", [("entry", str), ("object", str), ("host", Term)])
ExiledWith = NamedTuple("ExiledWith", [("card", str), ("object", str)])
PairedWith = NamedTuple("PairedWith", [("object", str), ("other", str)])
Puts = NamedTuple("Puts", [("entry", Term), ("object", Any), ("kind", str), ("number", int)])
CounterVariant = NamedTuple("CounterVariant", [("kind", str), ("plain", str)])
CounterSize = NamedTuple("CounterSize", [("kind", str), ("power", int), ("toughness", int)])
Choice = NamedTuple("Choice", [("entry", str), ("key", str), ("value", Any)])
Leaves = NamedTuple("Leaves", [("event", str), ("object", str), ("zone", str)])
Turns = NamedTuple("Turns", [("event", str), ("object", str), ("way", Term)])
Transforms = NamedTuple("Transforms", [("event", str), ("object", str)])
CancelsCounters = NamedTuple("CancelsCounters", [("event", str), ("object", str)])
EndsTurn = NamedTuple("EndsTurn", [("event", str)])
Makes = NamedTuple("Makes", [("entry", Term), ("number", int), ("text", int)])
Source = NamedTuple("Source", [("entry", Term), ("object", Term)])
SourceGrantedBy = NamedTuple("SourceGrantedBy", [("entry", str), ("object", str)])
Target = NamedTuple("Target", [("entry", str), ("number", int), ("slot", int), ("target", Term)])
Fixed = NamedTuple("Fixed", [("entry", str), ("number", int)])
FixedObject = NamedTuple("FixedObject", [("entry", str), ("number", int), ("object", str)])
FixedValue = NamedTuple(
    "FixedValue", [("entry", str), ("number", int), ("it", Term), ("node", int), ("value", Any)]
)
FixedWord = NamedTuple("FixedWord", [("entry", str), ("word", str), ("now", str)])
Copied = NamedTuple("Copied", [("entry", str), ("number", int), ("it", Term), ("face", int)])
CopiedReverse = NamedTuple("CopiedReverse", [("token", str), ("number", int), ("face", int)])
ShowsReverse = NamedTuple("ShowsReverse", [("object", str)])
ChoseToCopy = NamedTuple("ChoseToCopy", [("object", str), ("face", int)])
EndedFor = NamedTuple("EndedFor", [("entry", str), ("number", int), ("object", str)])
AsksAbout = NamedTuple("AsksAbout", [("entry", str), ("number", int), ("text", int)])
WatchesOver = NamedTuple(
    "WatchesOver", [("entry", str), ("number", int), ("text", int), ("object", str)]
)
HasHeld = NamedTuple("HasHeld", [("entry", str), ("number", int), ("object", str)])
EndIsStated = NamedTuple("EndIsStated", [("entry", str), ("number", int)])
AboutToBegin = NamedTuple("AboutToBegin", [("entry", str)])
Was = NamedTuple("Was", [("fact", Function)])
AboutToLeave = NamedTuple("AboutToLeave", [("object", str)])
TurnBegins = NamedTuple("TurnBegins", [])
NeedsAspect = NamedTuple("NeedsAspect", [("aspect", Term)])
MayHaveLeft = NamedTuple("MayHaveLeft", [("number", int)])
ChosenToKeep = NamedTuple("ChosenToKeep", [("object", str)])

# Wording that is not followed: see `ignored.lp`.
Part = NamedTuple("Part", [("part", int), ("op", Term), ("scope", Term)])
PartWord = NamedTuple("PartWord", [("part", int), ("word", str)])
PartIs = NamedTuple("PartIs", [("part", int), ("quality", Term)])
PartNames = NamedTuple("PartNames", [("part", int), ("node", int)])
PartNeeds = NamedTuple("PartNeeds", [("part", int), ("condition", int)])
PartReads = NamedTuple("PartReads", [("part", int), ("name", str)])
PartMayName = NamedTuple("PartMayName", [("part", int), ("node", int)])
TokenPart = NamedTuple("TokenPart", [("token", str), ("part", int)])
AbilityPart = NamedTuple("AbilityPart", [("ability", int), ("part", int)])
ResolvedPart = NamedTuple("ResolvedPart", [("entry", str), ("part", int)])
SpellCard = NamedTuple("SpellCard", [("entry", str), ("name", str), ("player", Term)])
Dies = NamedTuple("Dies", [("object", str), ("rule", str)])
LifeAssumed = NamedTuple("LifeAssumed", [])
LookAt = NamedTuple("LookAt", [("moment", Any)])
SolvedAs = NamedTuple("SolvedAs", [("moment", Any), ("board", Term)])
Fits = NamedTuple("Fits", [("holder", str), ("part", int), ("object", Any)])
InForce = NamedTuple("InForce", [("holder", str), ("part", int)])
ComesWith = NamedTuple("ComesWith", [("entry", str), ("object", str), ("kind", Term)])
FitsOn = NamedTuple("FitsOn", [("board", Term), ("holder", str), ("part", int), ("object", Any)])
InForceOn = NamedTuple("InForceOn", [("board", Term), ("holder", str), ("part", int)])
UnlistedCard = NamedTuple("UnlistedCard", [("entry", str)])
Bears = NamedTuple("Bears", [("holder", str), ("part", Any), ("object", Any)])

# What the driver asks of the grounder.
Busy = NamedTuple("Busy", [("step", int), ("layer", str)])
Sighted = NamedTuple("Sighted", [("effect", Any), ("layer", str)])
StepLayer = NamedTuple("StepLayer", [("step", int), ("layer", str)])
InTurn = NamedTuple("InTurn", [("step", int)])
MustDecide = NamedTuple("MustDecide", [("step", int)])
MayBatch = NamedTuple("MayBatch", [("step", int)])
Rivalry = NamedTuple("Rivalry", [("step", int)])
Searching = NamedTuple("Searching", [])
Look = NamedTuple(
    "Look", [("task", Any), ("world", Any), ("step", Any), ("effect", Any), ("text", Any)]
)
Watches = NamedTuple("Watches", [("step", Any), ("effect", Any), ("aspect", str), ("key", Any)])
Upsets = NamedTuple("Upsets", [("step", Any), ("other", Any), ("effect", Any)])
Supposing = NamedTuple("Supposing", [("step", int)])
AsksAtLast = NamedTuple("AsksAtLast", [])
Nesting = NamedTuple("Nesting", [("asking", Term)])
Staged = NamedTuple("Staged", [("task", Any), ("stage", int), ("part", Term)])
HasStage = NamedTuple("HasStage", [("stage", int)])

# What is read back.
Touches = NamedTuple("Touches", [("ability", int), ("layer", str)])
Unanswerable = NamedTuple("Unanswerable", [("entry", Any), ("why", Any)])
Final = NamedTuple("Final", [("run", Term), ("object", str), ("aspect", str), ("value", Any)])
Action = NamedTuple("Action", [("run", Term), ("object", str), ("action", str), ("rule", str)])
MayReplaceDying = NamedTuple("MayReplaceDying", [("run", Term), ("object", str), ("source", str)])
Active = NamedTuple("Active", [("player", Term)])
PartsWays = NamedTuple("PartsWays", [("run", Term), ("reading", str)])
Took = NamedTuple("Took", [("step", int), ("layer", str), ("effect", Any), ("text", Any)])
TookOn = NamedTuple("TookOn", [("step", int), ("effect", Any), ("object", str)])
StayedOff = NamedTuple("StayedOff", [("step", int), ("effect", Any)])
Altered = NamedTuple(
    "Altered",
    [
        ("step", int),
        ("effect", Any),
        ("object", str),
        ("aspect", str),
        ("way", str),
        ("value", Any),
    ],
)
Cites = NamedTuple("Cites", [("step", int), ("effect", Any), ("rule", str)])
Ended = NamedTuple(
    "Ended",
    [
        ("layer", str),
        ("effect", Any),
        ("text", Any),
        ("first_layer", str),
        ("remover", Any),
        ("rule", str),
    ],
)
Queued = NamedTuple("Queued", [("step", int), ("place", int), ("effect", Any)])
Depends = NamedTuple(
    "Depends", [("step", Any), ("effect", Any), ("other", Any), ("clause", str), ("witness", str)]
)
InLoop = NamedTuple("InLoop", [("step", Any), ("effect", Any), ("other", Any)])
Assumed = NamedTuple("Assumed", [("holder", Term), ("name", str), ("number", int)])
CountedZone = NamedTuple("CountedZone", [("zone", str)])
TakenAs = NamedTuple("TakenAs", [("object", str), ("state", str)])
ReadLife = NamedTuple("ReadLife", [("player", Term)])
TellingType = NamedTuple("TellingType", [("type", str)])
Consulted = NamedTuple("Consulted", [("name", str)])
WordedBy = NamedTuple("WordedBy", [("via", Any), ("entry", str)])
ChosenBy = NamedTuple("ChosenBy", [("via", Any), ("entry", str)])
GrantedBy = NamedTuple("GrantedBy", [("via", Any), ("object", str)])
Happens = NamedTuple("Happens", [("task", Any)])
FindsObject = NamedTuple("FindsObject", [("task", Any), ("object", str)])
FindsValue = NamedTuple("FindsValue", [("task", Any), ("it", Term), ("node", int), ("value", Any)])
FindsCopy = NamedTuple(
    "FindsCopy", [("task", Any), ("it", Term), ("original", Any), ("layer", str)]
)
CopiableValue = NamedTuple(
    "CopiableValue", [("task", Any), ("original", Any), ("aspect", str), ("value", Any)]
)
FindsAbility = NamedTuple(
    "FindsAbility", [("task", Any), ("change", int), ("lender", Any), ("instance", Any)]
)
NextState = NamedTuple("NextState", [("member", Term), ("fact", Function)])
NowHolds = NamedTuple("NowHolds", [("entry", str), ("number", int), ("object", str)])
TakenToLast = NamedTuple("TakenToLast", [("entry", str)])
FindsReverse = NamedTuple("FindsReverse", [("task", Any), ("number", OneOf[0, 1])])
NeverChose = NamedTuple("NeverChose", [("via", Any)])
CastForNoX = NamedTuple("CastForNoX", [("object", str)])
EntersUnder = NamedTuple("EntersUnder", [("source", str), ("instance", Any), ("counters", int)])
NoticesArrivals = NamedTuple("NoticesArrivals", [])
EndsFor = NamedTuple("EndsFor", [("entry", str), ("number", int), ("object", str)])
NeedsLayer = NamedTuple("NeedsLayer", [("layer", str)])
InLayer = NamedTuple("InLayer", [("text", int), ("number", int), ("layer", str)])
Scans = NamedTuple("Scans", [("text", int), ("zone", str)])
TellsApart = NamedTuple("TellsApart", [("text", int), ("zone", str)])
Sees = NamedTuple("Sees", [("text", int), ("aspect", str)])
SeesAllWording = NamedTuple("SeesAllWording", [("text", int)])
NamesEveryType = NamedTuple("NamesEveryType", [("text", int)])
ReadBefore = NamedTuple("ReadBefore", [("what", str), ("event", str)])
MayRespond = NamedTuple("MayRespond", [("entry", str)])
Performs = NamedTuple("Performs", [("object", str), ("action", str)])
MustKeepOne = NamedTuple("MustKeepOne", [("player", Term), ("name", str), ("object", str)])
MustChooseUmbra = NamedTuple("MustChooseUmbra", [("object", str)])
MayNotDie = NamedTuple("MayNotDie", [("object", str)])


# For the readings of 613.8a.


class Focus(NamedTuple):
    object: str


class Forced(NamedTuple):
    number: int
    effect: Term


class Foreseen(NamedTuple):
    number: int
    effect: Term
    other: Term
    clause: Term
    witness: Term
