"""Matching words against rules in Lark's notation. It knows no game and no language."""
