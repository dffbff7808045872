"""A board's characteristics: facts in, the layers grounded in turn, and atoms out."""
