"""A simulation's folder: writing it, reading it, and replaying its games."""
