"""One server process: its rooms, and who gets in."""
