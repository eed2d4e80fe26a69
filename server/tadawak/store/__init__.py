"""What is kept on disk, and the one thread that writes it."""
