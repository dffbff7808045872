"""The matcher, on a grammar of no game."""

from headjudge.core.grammar.matcher import Chart, Grammar, Shaped, Tree

RULES = """
order: [DIGITS] dish+ "to go" -> takeaway
    | [DIGITS] dish+ "to go"?
?dish: DISH | "the usual" -> usual
"""


def whole(text):
    terminals = {"DISH": {"soup": 1, "fried rice": 2}, "DIGITS": Shaped(str.isdecimal)}
    grammar = Grammar(RULES, terminals, lambda phrase: tuple(phrase.split()))
    return Chart(grammar, tuple(text.split())).whole("order")


def test_the_first_alternative_that_takes_every_word_wins():
    assert whole("3 Soup fried rice to go") == Tree("takeaway", ("3", 1, 2))
    assert whole("the usual") == Tree("order", (None, Tree("usual", ())))
    assert whole("soup to stay") is None


def test_a_tree_finds_its_parts():
    assert len(list(whole("the usual soup the usual").find("usual"))) == 2
