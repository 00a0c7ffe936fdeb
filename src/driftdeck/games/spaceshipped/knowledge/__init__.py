"""Who knows what, and saved positions."""
