"""Audits of the rules themselves: their readings, their properties, and the card pool."""
