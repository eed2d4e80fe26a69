"""The thin FastAPI layer."""
