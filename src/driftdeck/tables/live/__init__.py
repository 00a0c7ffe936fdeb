"""One table in memory: its moves, its seats and who is at it."""
