"""The built-in cards, and the notation in which they and inline cards are written."""
