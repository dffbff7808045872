"""Short ways to write a board, and to read its result."""

import headjudge


def solved(*board, **keys):
    return headjudge.solve({"board": list(board), **keys})


def aura(name, host, **keys):
    return {"card": name, "attached_to": host, **keys}


def enchantment(name, text, type_line="Enchantment"):
    return {"name": name, "type_line": type_line, "oracle_text": text}


def actions(result):
    return [(each.object, each.action, each.rule) for each in result.state_based_actions]


def order(result, layer):
    return [(step.effect, step.part) for step in result.steps if step.layer == layer]


def edges(result):
    return {
        (edge.effect, edge.depends_on, *edge.because): edge.witness
        for step in reversed(result.steps)
        for edge in step.dependencies
    }
