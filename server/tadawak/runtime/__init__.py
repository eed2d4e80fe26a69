"""Runs the rooms: one task for each, and a connection for each client."""
