"""A game over time: a match, its record, its story, and the scripted match that is a guide."""
