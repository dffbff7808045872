"""From a transcript to the state of a duel, play by play."""
