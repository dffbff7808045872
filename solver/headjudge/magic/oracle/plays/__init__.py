"""Oracle text, compiled into scripts: what abilities do in play. See docs/grammar.md."""
