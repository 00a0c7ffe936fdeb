"""Who knows what: views, samples and saves."""
