"""The rules of the games: pure, with time, chance and the seats handed in."""
