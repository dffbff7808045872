"""From a file, card names or a deck list to a board whose names are all checked."""
