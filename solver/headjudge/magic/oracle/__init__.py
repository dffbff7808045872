"""Oracle text, compiled into abilities and effects. docs/grammar.md tells how."""

from headjudge.magic.oracle.faces import compile_card, compile_effect

__all__ = ["compile_card", "compile_effect"]
