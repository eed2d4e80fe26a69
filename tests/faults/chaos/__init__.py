"""Scripted players finish games while their links fail and the server is killed."""
