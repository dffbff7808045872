"""Measurements of speed, each a ratio within one run. Run them with `python -m`."""
