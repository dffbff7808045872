"""The predicates that cross between Python and `encodings/magic/audit`."""

from collections import namedtuple

# Comparing readings.
Goal = namedtuple("Goal", "goal")
Plain = namedtuple("Plain", "object")
Finds = namedtuple("Finds", "goal")
Used = namedtuple("Used", "object")
Dropped = namedtuple("Dropped", "entry")
MoreThan = namedtuple("MoreThan", "most")

# The census.
Surveyed = namedtuple("Surveyed", "text")
Occupies = namedtuple("Occupies", "text layer")
InLayer = namedtuple("InLayer", "text number layer")
Telling = namedtuple("Telling", "layer word")
Exposed = namedtuple("Exposed", "text layer")
Remover = namedtuple("Remover", "text layer")
MayUpset = namedtuple("MayUpset", "other text layer")
Examined = namedtuple("Examined", "layer")
Candidates = namedtuple("Candidates", "filling other")
FillingText = namedtuple("FillingText", "filling text")
Blank = namedtuple("Blank", "object")
Twin = namedtuple("Twin", "object original number")
Offers = namedtuple("Offers", "ability")
Word = namedtuple("Word", "aspect word")
Settable = namedtuple("Settable", "status")
Dial = namedtuple("Dial", "sort quantity number")
Seeking = namedtuple("Seeking", "aim")
Sought = namedtuple("Sought", "clause")
Assisted = namedtuple("Assisted", "")
Picked = namedtuple("Picked", "holder detail")
