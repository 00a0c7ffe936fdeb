"""The map: how it is drawn, and what is picked on it."""
