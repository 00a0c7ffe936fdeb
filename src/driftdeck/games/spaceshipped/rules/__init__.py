"""A file for each phase or system."""
