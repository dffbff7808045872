"""Cards as the facts that `encodings/yugioh/input.lp` declares."""
