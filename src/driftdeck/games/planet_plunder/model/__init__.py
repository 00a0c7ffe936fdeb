"""The pieces, the position and the moves."""
