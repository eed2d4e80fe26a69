"""One loaded room. Its whole life is in `task`."""
