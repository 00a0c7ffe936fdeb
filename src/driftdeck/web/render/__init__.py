"""Draws pages and frames from templates."""
