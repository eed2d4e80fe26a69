"""A self-hosted server for party games."""
