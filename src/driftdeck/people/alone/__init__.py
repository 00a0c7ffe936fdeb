"""What one person comes back for: the daily deals, and challenges."""
