"""Which column is which, whether a sheet or a text file held them."""
