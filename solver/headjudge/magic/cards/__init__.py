"""What a card is: its faces, abilities and effects, as plain data."""
