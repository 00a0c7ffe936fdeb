"""The Alembic scripts that bring any earlier database up to `schema`."""
