"""Magic: The Gathering. `docs/architecture.md` says what each folder is for."""
