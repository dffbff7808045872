"""The wording of cards as facts, and the predicates that cross to clingo."""
