"""How big a pack and its cards may be."""

from tadawak.games.text import MAX_WORD

MEGABYTE = 1024 * 1024
MAX_BYTES = 5 * MEGABYTE
MAX_UNPACKED = 50 * MEGABYTE
MAX_ROWS = 20_000
MAX_CELLS = 2_000_000  # Of a workbook, with the empty ones between those that are filled.

# In characters as people count them. The back of a flashcard is often a whole sentence.
MAX_LENGTH = {"word": MAX_WORD, "answer": 200, "question": 300}
MAX_ANSWERS = 50
