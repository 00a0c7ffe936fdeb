"""Measures what each card causes, by giving it to one seat in one game of each pair."""
