"""The clumsy guest: plays whole games in real pages, by what is on the screen, and slips up."""
