"""The game as people see and handle it."""
