"""What knows no game: the clingo driver, files, refusals and plain text."""
