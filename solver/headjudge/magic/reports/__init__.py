"""Answers as text and pages for a person, and as reports for other tools."""
