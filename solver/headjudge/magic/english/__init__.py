"""Abilities and effects in English, in our own words."""
