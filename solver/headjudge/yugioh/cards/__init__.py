"""What a card is, and the notation in which one may be written by hand."""
