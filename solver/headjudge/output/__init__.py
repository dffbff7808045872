"""Answers as text for a person, and as reports for other tools."""
