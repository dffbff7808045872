"""The cards that ship with the package: building, and looking up."""
