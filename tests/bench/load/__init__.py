"""Many rooms at once, beside a Socket.IO relay that sends the same frames."""
