"""Rulings about every card: `for`, and the catalogue of official rulings."""
