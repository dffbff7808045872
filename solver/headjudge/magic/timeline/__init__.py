"""What each entry of a board finds and does at its place in the list."""
