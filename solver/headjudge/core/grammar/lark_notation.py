"""Reading rules in Lark's notation.

Lark's own loader would add a third of a second to each run that compiles a card. A test has Lark
parse the same files.
"""

import re
from collections import deque
from typing import NamedTuple

_TOKEN = re.compile(r'//.*|"[^"]*"|^(?:%\w+ )?[?!]?\w+(?:\.\d)?:|\w+|->|\S', re.MULTILINE)
_CLOSING = {"(": ")", "[": "]"}


class Node(NamedTuple):
    """`op` is `|`, a space for a sequence, `[`, `?`, `*` or `+`; or else a name or a literal."""

    op: str
    parts: tuple["Node", ...] = ()
    alias: str | None = None


class Rule(NamedTuple):
    alternatives: tuple[Node, ...]
    inline: bool  # `?rule`
    as_words: bool  # `!rule`
    longest_first: bool  # `rule.1`


def read_rules(text: str) -> dict[str, Rule]:
    tokens = deque(token for token in _TOKEN.findall(text) if not token.startswith("//"))
    tokens.append(":")
    rules: dict[str, Rule] = {}
    while (head := tokens.popleft()) != ":":
        directive, _, head = head.rpartition(" ")
        name, _, priority = head.strip("?!:").partition(".")
        if (name in rules) != bool(directive) or not head.endswith(":"):
            raise ValueError(f"the grammar has a stray or repeated {head}")
        alternatives = _alternatives(tokens)
        if directive == "%extend":
            rules[name] = rules[name]._replace(alternatives=alternatives + rules[name].alternatives)
        else:
            rules[name] = Rule(alternatives, head[0] == "?", head[0] == "!", bool(priority))
    return rules


def _alternatives(tokens: deque[str]) -> tuple[Node, ...]:
    parts, alias = [], None
    while tokens[0] not in ("|", ")", "]", "->") and not tokens[0].endswith(":"):
        parts.append(_item(tokens))
    if tokens[0] == "->":
        _, alias = tokens.popleft(), tokens.popleft()
    sequence = Node(" ", tuple(parts), alias)
    if tokens[0] != "|":
        return (sequence,)
    tokens.popleft()
    return (sequence, *_alternatives(tokens))


def _item(tokens: deque[str]) -> Node:
    node = Node(tokens.popleft())
    if node.op in _CLOSING:
        inner = Node("|", _alternatives(tokens))
        if tokens.popleft() != _CLOSING[node.op]:
            raise ValueError(f"the grammar has an unclosed {node.op} before {tokens[0]}")
        node = inner if node.op == "(" else Node("[", (inner,))
    return Node(tokens.popleft(), (node,)) if tokens[0] in ("?", "*", "+") else node
