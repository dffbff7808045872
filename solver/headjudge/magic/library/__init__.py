"""Where cards come from: the shipped library, imports, tokens and deck lists."""
