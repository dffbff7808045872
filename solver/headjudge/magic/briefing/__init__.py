"""`briefing`: the interactions of layered effects that some decks can bring about."""
