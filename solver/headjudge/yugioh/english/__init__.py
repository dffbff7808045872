"""Our reading of a card, in a player's words."""
