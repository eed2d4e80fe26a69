"""One client: frames come in through its session, and go out through its outbox."""
