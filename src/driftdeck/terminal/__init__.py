"""Play, and read records, in a terminal."""
