"""A solver for card-game rules."""
