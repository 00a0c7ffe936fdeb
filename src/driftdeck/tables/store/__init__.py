"""The database: its schema, and what it keeps of each table."""
