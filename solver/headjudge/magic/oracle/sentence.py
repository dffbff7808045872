"""One sentence, screened for words of change; and the terminals that depend on its words."""

from collections.abc import Iterator
from functools import cache, cached_property, lru_cache
from pathlib import Path

from headjudge.core.grammar.matcher import Chart, Grammar, Scanner, Shaped, Skipped, Terminal
from headjudge.magic.oracle.lexicon import TABLES
from headjudge.magic.oracle.scanners import SHAPES, place
from headjudge.magic.oracle.screen import kind_of
from headjudge.magic.oracle.words import Words, split_words

_NOT_PAST = frozenset({"red", "multicolored", "monocolored", "named", "speed", *TABLES["KEYWORD"]})
_CONJUNCTIONS = ("and", "or", "and/or")


class Sentence(Chart):
    def __init__(self, grammar: Grammar, words: Words) -> None:
        super().__init__(grammar, words)
        self.screen = Chart(grammar, words)  # for matches made before the changes are known

    @cached_property
    def breaks(self) -> list[int]:
        """Return the places where a clause can end: the last, and each comma not in a list."""
        commas = [at for at, each in enumerate(self.words) if each == ","]
        return [at for at in commas if not self._in_list(at)] + [len(self.words)]

    def _in_list(self, comma: int) -> bool:
        if self.lower[comma + 1] in _CONJUNCTIONS:
            return True
        return any(
            comma + 1 < end and self.screen.matches(f"{kind}_item", start).get(comma) is not None
            for kind in ("adjective", "negation", "noun", "other")
            for end in self.screen.matches(f"{kind}_list", comma)
            for start in range(max(comma - 3, 0), comma)
        )

    def next_break(self, start: int) -> int:
        return next((at for at in self.breaks if at > start), len(self.words))

    @cached_property
    def changes(self) -> list[int]:
        """Return the places of the words of change that no harmless phrase accounts for."""
        found: list[int] = []
        at = excused = 0
        if not any(self.screen.matches("any_change", at) for at in range(len(self.words))):
            return found
        while at < len(self.words):
            if self.screen.matches("subordinator", at):
                excused = self.next_break(at)  # it has a verb of its own before that
                if (
                    _opens_clause(self, at)
                    and self.lower[at - 1] != "and"
                    and excused < len(self.words)
                ):
                    at, excused = excused, 0
                    continue
            if self.screen.matches("sure_change", at):
                found.append(at)
            elif harmless := self.screen.matches("harmless", at):
                at = max(harmless) - 1
            elif self.screen.matches("change_word", at):
                if at >= excused:
                    found.append(at)
                excused = excused if self._goes_on(at, excused) else 0
            at += 1
        return found

    def _goes_on(self, start: int, end: int) -> bool:
        """Tell whether a subordinate clause has a second verb: "if it's red or has flying"."""
        return any(self.screen.matches("second_test", at) for at in range(start, end))

    def is_inert(self) -> bool:
        """Tell whether it has no word of change, and the screen accounts for all of it."""
        return not self.changes and kind_of(self.words) is not None


def _opens_clause(chart: Chart, at: int) -> bool:
    return at == 0 or chart.lower[at - 1] in (",", "then", "and")


def _free_words(stop_rule: str | None) -> Scanner:
    """Match words, as few as will do, short of a word of change and of `stop_rule`."""

    def scan(chart: Chart, start: int) -> Iterator[tuple[int, Words]]:
        for at in range(start, len(chart.words)):
            known = isinstance(chart, Sentence) and chart
            stops = at in known.changes if known else chart.matches("change_word", at)
            if stops or (stop_rule and chart.matches(stop_rule, at)):
                return
            yield at + 1, Skipped(chart.words[start : at + 1])

    return scan


def _to_break(chart: Chart, start: int) -> Iterator[tuple[int, Words]]:
    assert isinstance(chart, Sentence)
    if start < len(chart.words):
        end = chart.next_break(start)
        yield end, Skipped(chart.words[start:end])


_SCANNERS: dict[str, Terminal] = {
    "WORD": Shaped(lambda each: each[0].isalnum()),
    "PAST": Shaped(lambda each: each.endswith("ed") and each.islower() and each not in _NOT_PAST),
    "POSSESSOR": Shaped(
        lambda each: each.lower() not in ("it", "he", "she", "that", "there", "who")
    ),
    "HERE": place(lambda chart, at: True),  # before another alternative, it makes that optional
    "START": place(_opens_clause),
    "END": place(lambda chart, at: chart.lower[at] in ("", ",", "and")),
    "UNCHANGING": place(lambda chart, at: isinstance(chart, Sentence) and at not in chart.changes),
    "TO_BREAK": _to_break,
    "FREE": _free_words(None),
    "UNSCOPED": _free_words("scope_word"),
    "UNJOINED": _free_words("join_word"),
    "DETAIL": _free_words("detail_end"),
}


@cache
def grammar() -> Grammar:
    files = sorted(Path(__file__).with_name("grammar").glob("*.lark"))
    text = "\n".join(file.read_text(encoding="utf-8") for file in files)
    return Grammar(text, TABLES | SHAPES | _SCANNERS, split_words)


@lru_cache(maxsize=2048)
def sentence_of(words: Words) -> Sentence:
    return Sentence(grammar(), words)
