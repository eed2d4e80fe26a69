"""The built-in decks, and the packs of cards that hosts bring."""
