"""Boards as a JUnit class for XMage: a script that plays each out, and its assertions."""
