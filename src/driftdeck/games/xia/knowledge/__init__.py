"""Who knows what: views, samples and saved positions."""
