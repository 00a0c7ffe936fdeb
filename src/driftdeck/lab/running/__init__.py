"""Plays a run's games: here, in worker processes or on a cluster."""
