"""`solve`: the answer for one board, with what it assumes and what it leaves out."""
