"""What happens on a board: its plays, followed step by step. `docs/plays.md` tells how."""
