"""A position as plain data and back, and the check that a position is a possible one."""
