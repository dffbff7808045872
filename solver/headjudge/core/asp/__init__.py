"""The clingo driver, and the one codec between Python values and terms."""

from headjudge.core.asp.clock import Clock, Overtime, check_time, in_time
from headjudge.core.asp.program import ENCODINGS, Answer, Program
from headjudge.core.asp.slice import Written
from headjudge.core.asp.terms import (
    MAX_INTEGER,
    Fact,
    Function,
    Name,
    Part,
    Term,
    as_text,
    encode,
    predicate_name,
    term,
)

__all__ = [
    "ENCODINGS",
    "MAX_INTEGER",
    "Answer",
    "Clock",
    "Fact",
    "Function",
    "Name",
    "Overtime",
    "Part",
    "Program",
    "Term",
    "Written",
    "as_text",
    "check_time",
    "encode",
    "in_time",
    "predicate_name",
    "term",
]
