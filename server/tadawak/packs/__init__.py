"""Reading decks."""
