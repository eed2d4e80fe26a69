"""A room as pure rules: seats, the captain, the lobby, the pause and the wire messages."""
