"""A room as pure rules: devices, seats, the lobby and the match. Start at `engine`."""
