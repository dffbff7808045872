"""Long runs: pieces of work that are done side by side, and saved."""
