"""Files, text and worker processes. Nothing here knows of a game."""
