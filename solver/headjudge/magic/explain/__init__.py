"""`explain`: one board's answer, told for teaching."""
