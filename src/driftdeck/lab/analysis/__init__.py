"""Turns games into figures, findings, reports and comparisons."""
