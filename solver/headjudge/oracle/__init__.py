"""Oracle text, compiled into abilities and effects. docs/grammar.md tells how."""

from headjudge.oracle.faces import compile_card, compile_effect

__all__ = ["compile_card", "compile_effect"]
