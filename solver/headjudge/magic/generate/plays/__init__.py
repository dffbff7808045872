"""Finds boards of real cards whose plays show one point of the rules. See `docs/generate.md`."""
