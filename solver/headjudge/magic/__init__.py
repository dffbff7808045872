"""Magic: from a scenario to facts, and from atoms to a result."""
