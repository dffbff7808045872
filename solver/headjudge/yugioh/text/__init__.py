"""From Problem-Solving Card Text to effects and rules. What it cannot read, it marks as a gap."""
