"""Runs the rooms: a hub for the node, a task for each room, a session for each client."""
